"""Chooses among the entries of one language, and tells the chance that a choice is the wanted one."""

from abc import ABC, abstractmethod
from typing import NamedTuple

import numpy as np

from kbqa_engine.faq.points import Neighbours, in_floats
from kbqa_engine.faq.regression import kernel, solve

NO_ENTRY = -1  # the label of the background messages
CANDIDATES = 8
ENTRY_NOISE = 0.02
BACKGROUND_NOISE = 0.3  # higher, so that an owner's own "hello" outweighs the background's

# Rows taken from chat logs are often filed under the wrong entry, and are then better not followed so closely.
MISFILED_NOISE = 0.2
MISFILED_SCALE = 1.35  # such rows and their noise shrink every score, which would understate the confidence
TRIAL_ROWS = 2_500
LEAST_GAIN = 20  # trial rows; fewer may be luck

# One regression over all rows is the most accurate, but it takes rows² of memory to fit and rows × entries to keep.
MOST_ROWS = 16_500
MOST_COEFFICIENTS = 16_000_000
NEAREST_ROWS = 200

# A weight for each column of evidence, as printed by `python -m kbqa_engine.faq.calibrate`.
WEIGHTS = np.array([0.02, -1.43, -0.03, 0.23, 6.45, 1.91, 1.46])


class _Scored(NamedTuple):
    rows: np.ndarray  # that the message was compared with
    similarities: np.ndarray
    entries: np.ndarray  # of those rows
    scores: np.ndarray


class Classifier(ABC):
    """It has some rows of the points and of their labels."""

    def __init__(self, labels: np.ndarray, rows: np.ndarray) -> None:
        self._labels, self._entries = labels, _entries(labels[rows])
        # What a score is worth depends on the FAQ's shape. The caps are the largest shapes that were calibrated.
        depth = np.log(min(np.sum(labels[rows] != NO_ENTRY) / len(self._entries), 100))
        breadth = np.log(min(len(self._entries), 150))
        self._shape = [1, depth, breadth, depth * breadth]

    def rank(self, point: np.ndarray) -> list[tuple[int, float]]:
        """The likeliest entries, best first: the nearest row of each, and its chance."""
        rows, evidence = self.candidates(point)
        return sorted(zip(rows.tolist(), chances(evidence @ WEIGHTS).tolist(), strict=True), key=lambda pair: -pair[1])

    def candidates(self, point: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """For each of the entries that score highest: its nearest row, and a row of evidence."""
        rows, similarities, entries, scores = self._score(point)
        best = np.argsort(-scores)[:CANDIDATES]
        nearest = np.where(self._labels[rows] == entries[best, None], similarities, -np.inf).argmax(axis=1)
        evidence = np.empty((len(best), len(WEIGHTS)))
        evidence[:, :-3] = self._shape
        evidence.T[-3:] = scores[best], np.log(np.maximum(scores[best], 0) + 0.05), similarities[nearest]
        return rows[nearest], evidence

    @abstractmethod
    def _score(self, point: np.ndarray) -> _Scored: ...


class WholeClassifier(Classifier):
    """One regression over all rows, solved beforehand."""

    def __init__(self, points: np.ndarray, labels: np.ndarray, rows: np.ndarray, coefficients: np.ndarray) -> None:
        super().__init__(labels, rows)
        self._rows, self._points, self._coefficients = rows, in_floats(points[rows]), coefficients

    def _score(self, point: np.ndarray) -> _Scored:
        similarities = _similarities(self._points, point)
        return _Scored(self._rows, similarities, self._entries, kernel(similarities.copy()) @ self._coefficients)


class LocalClassifier(Classifier):
    """Each message gets a regression of its own, over the background and the rows nearest to it."""

    def __init__(self, points: np.ndarray, labels: np.ndarray, rows: np.ndarray) -> None:
        super().__init__(labels, rows)
        self._points, self._background = points, rows[labels[rows] == NO_ENTRY]
        self._neighbours = Neighbours(points, rows[labels[rows] != NO_ENTRY])

    def _score(self, point: np.ndarray) -> _Scored:
        nearest = self._neighbours.nearest(point, NEAREST_ROWS)
        rows = np.concatenate([nearest, self._background])
        points, labels = in_floats(self._points[rows]), self._labels[rows]
        similarities = _similarities(points, point)
        # Solving for the message, and not for each entry, gives what each row adds to its entry's score.
        shares = solve(points, _noise(labels, ENTRY_NOISE), kernel(similarities[:, None].copy()))[: len(nearest), 0]
        entries, entry_of_row = np.unique(labels[: len(nearest)], return_inverse=True)
        return _Scored(rows, similarities, entries, np.bincount(entry_of_row, shares))


def suits_one_regression(labels: np.ndarray) -> bool:
    return len(labels) <= MOST_ROWS and len(labels) * len(_entries(labels)) <= MOST_COEFFICIENTS


def fit_coefficients(points: np.ndarray, labels: np.ndarray) -> np.ndarray:
    trial = np.random.default_rng(0).permutation(len(labels))[:TRIAL_ROWS]
    usual, smoother = (_hits(points[trial], labels[trial], noise) for noise in (ENTRY_NOISE, MISFILED_NOISE))
    noise, scale = (MISFILED_NOISE, MISFILED_SCALE) if smoother - usual >= LEAST_GAIN else (ENTRY_NOISE, 1)
    return scale * solve(points, _noise(labels, noise), _targets(labels))


def chances(logits: np.ndarray) -> np.ndarray:
    """A softmax over the candidates and "none of them", whose logit is zero."""
    odds = np.exp(logits)
    return odds / (1 + odds.sum(axis=-1, keepdims=True))


def _similarities(points: np.ndarray, point: np.ndarray) -> np.ndarray:
    """A translation's point is stretched, and could pass one."""
    return np.minimum(points @ point, 1)


def _entries(labels: np.ndarray) -> np.ndarray:
    return np.unique(labels[labels != NO_ENTRY])


def _noise(labels: np.ndarray, of_entries: float) -> np.ndarray:
    return np.where(labels == NO_ENTRY, BACKGROUND_NOISE, of_entries)


def _targets(labels: np.ndarray) -> np.ndarray:
    return (labels[:, None] == _entries(labels)).astype(np.float32)


def _hits(points: np.ndarray, labels: np.ndarray, noise: float) -> int:
    """How many rows are predicted rightly, when each is left out in turn."""
    inverse, targets = solve(points, _noise(labels, noise), np.eye(len(labels), dtype=np.float32)), _targets(labels)
    left_out = targets - inverse @ targets / inverse.diagonal()[:, None]
    return int(np.sum(_entries(labels)[left_out.argmax(axis=1)] == labels))
