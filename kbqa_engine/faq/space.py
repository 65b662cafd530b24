"""Turns a text into one point, so that a dot product weighs both its meaning and its spelling."""

import zlib
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from kbqa_engine.faq.points import steps
from kbqa_engine.text import HAN, normalise

SPELLING_SHARE = 0.15  # spelling catches the product names and typos that the encoder does not know
SPELLING_WIDTH = 256  # character n-grams are folded into this many signed sums, which keeps the points dense
RARITY_SLOTS = 2**18


class Space(NamedTuple):
    centre: np.ndarray
    spread: np.ndarray
    rarity: np.ndarray  # the inverse document frequency of each n-gram, by its hash

    @classmethod
    def of(cls, texts: Sequence[str], vectors: np.ndarray) -> "Space":
        counts = np.zeros(RARITY_SLOTS, np.float32)
        for text in texts:
            counts[_grams(text) % RARITY_SLOTS] += 1
        return cls(vectors.mean(axis=0), vectors.std(axis=0) + 1e-6, 1 + np.log((1 + len(texts)) / (1 + counts)))

    def place(self, texts: Sequence[str], vectors: np.ndarray) -> np.ndarray:
        """A point of unit length for each text, in half precision, as it is stored."""
        points = np.empty((len(texts), len(self.centre) + SPELLING_WIDTH), np.float16)
        for step in steps(texts):
            meaning = _with_square((vectors[step] - self.centre) / self.spread, 1 - SPELLING_SHARE)
            spelling = _with_square(np.array([self._spelling(text) for text in texts[step]]), SPELLING_SHARE)
            points[step] = np.hstack([meaning, spelling])
        return points

    def _spelling(self, text: str) -> np.ndarray:
        grams = _grams(text)
        signs = 1 - 2 * (grams >> 31)
        return np.bincount(grams % SPELLING_WIDTH, signs * self.rarity[grams % RARITY_SLOTS], SPELLING_WIDTH)


def _with_square(rows: np.ndarray, square: float) -> np.ndarray:
    """The rows, scaled so that each one's dot product with itself is `square`."""
    return rows * (square**0.5 / (np.linalg.norm(rows, axis=1, keepdims=True) + 1e-9))


def _grams(text: str) -> np.ndarray:
    return np.fromiter({gram for word in normalise(text).split() for gram in _word_grams(word)}, np.int64)


@lru_cache(maxsize=10_000)
def _word_grams(word: str) -> list[int]:
    sizes, word = (1, 2) if HAN.search(word) else (2, 3, 4), f" {word} "
    return [zlib.crc32(word[at : at + size].encode()) for size in sizes for at in range(len(word) - size + 1)]
