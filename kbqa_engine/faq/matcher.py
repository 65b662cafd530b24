"""Finds the questions of an FAQ that a message asks, preferring those in its own language."""

import io
import json
from collections import defaultdict
from collections.abc import Callable, Sequence

import numpy as np

from kbqa_engine.faq.background import BACKGROUND
from kbqa_engine.faq.classifier import (
    NO_ENTRY,
    Classifier,
    LocalClassifier,
    WholeClassifier,
    fit_coefficients,
    suits_one_regression,
)
from kbqa_engine.faq.particulars import Particulars, particulars_of
from kbqa_engine.faq.points import in_bytes, in_floats, steps
from kbqa_engine.faq.space import SPELLING_SHARE, Space
from kbqa_engine.faq.typos import Vocabulary, words_of
from kbqa_engine.records.faq import FaqRow
from kbqa_engine.text import HAN

Embed = Callable[[Sequence[str]], np.ndarray]

# Those that are read, the one that is written first. A change to the space, the regression or the background that
# outdates stored matchers needs a new one, alone.
FORMATS = (2, 1)
LANGUAGES = ("en", "zh")
LEAST_LANGUAGE_SHARE = 0.25  # a stray "ok" among an entry's Chinese questions does not make it an English entry
TRANSLATION_CHANCE = 0.5
SWAPPED_SHARE = 0.5  # of its chance, what an entry about another number or name keeps: at best a near miss
# An answer counts as one more wording of its entry, which matters most where the entry has a single question.
LEAST_ANSWER_BYTES = 20  # "Yes, we do." tells nothing of its subject
MOST_ENTRIES_WITH_ANSWERS = 2_000  # answers are long, and more of them would take minutes to embed


class Matcher:
    """Each language has a classifier of its own, so that an entry and its translation do not share one chance."""

    def __init__(self, arrays: dict[str, np.ndarray]) -> None:
        self._arrays = arrays
        self._space = Space(*(arrays[name] for name in Space._fields))
        self._points, self._labels, self.row_of_point = arrays["points"], arrays["labels"], arrays["row_of_point"]
        self._vocabulary = Vocabulary(arrays["words"].tolist())
        self._particulars: dict[str, list] = json.loads(arrays["particulars"].tobytes())
        self.classifiers = {language: self._classifier(language) for language in LANGUAGES if language in arrays}

    @classmethod
    def fit(
        cls, rows: Sequence[FaqRow], embed: Embed, earlier: "tuple[Sequence[FaqRow], Matcher] | None" = None
    ) -> "Matcher":
        """With a matcher that was fitted to nearly the same rows, its space and its points are used again."""
        texts, arrays = _texts(rows), _lay_out(rows)
        space, points = earlier[1]._place_beside(_texts(earlier[0]), texts, embed) if earlier else _place(texts, embed)
        spoken = [language for language in LANGUAGES if language in arrays]
        whole = [language for language in spoken if suits_one_regression(arrays["labels"][arrays[language]])]
        arrays["points"] = points = points if whole == spoken else in_bytes(points)
        for language in whole:
            own = arrays[language]
            arrays[f"{language}_coefficients"] = fit_coefficients(in_floats(points[own]), arrays["labels"][own])
        return cls({**space._asdict(), "words": np.array(words_of(texts)), **arrays})

    @classmethod
    def from_bytes(cls, stored: bytes) -> "Matcher":
        return cls(dict(np.load(io.BytesIO(stored), allow_pickle=False)))

    def to_bytes(self) -> bytes:
        np.savez(stored := io.BytesIO(), **self._arrays)
        return stored.getvalue()

    def points_of(self, messages: Sequence[str], embed: Embed) -> np.ndarray:
        messages = [self._vocabulary.mend(message) for message in messages]
        return in_floats(self._space.place(messages, embed(messages)))

    def rank(self, message: str, embed: Embed) -> list[tuple[int, float]]:
        """The likeliest entries, best first: the index of each one's nearest row, and its chance."""
        [asked] = self.points_of([message], embed)
        language = language_of(message)
        own = self.classifiers.get(language)
        ranking = own.rank(asked) if own else []
        for other in self.classifiers.keys() - {language}:
            # A translation shares no spelling, so its meaning has to count for the whole.
            foreign = self.classifiers[other].rank(asked / (1 - SPELLING_SHARE))
            if not own or (foreign[0][1] > ranking[0][1] and not self._is_translated(foreign[0][0], own)):
                ranking = foreign
        found = [(int(self.row_of_point[point]), chance * self._share(point, message)) for point, chance in ranking]
        return sorted(found, key=lambda pair: -pair[1])

    def _classifier(self, language: str) -> Classifier:
        own = self._points, self._labels, self._arrays[language]
        coefficients = self._arrays.get(f"{language}_coefficients", np.empty(0))
        return WholeClassifier(*own, coefficients) if coefficients.size else LocalClassifier(*own)

    def _place_beside(self, own_texts: list[str], texts: list[str], embed: Embed) -> tuple[Space, np.ndarray]:
        known = {text: in_floats(point).astype(np.float16) for text, point in zip(own_texts, self._points, strict=True)}
        if new := [text for text in texts if text not in known]:
            known.update(zip(new, self._space.place(new, embed(new)), strict=True))
        return self._space, np.array([known[text] for text in texts])

    def _share(self, point: int, message: str) -> float:
        stored = self._particulars.get(str(self._labels[point]), [])
        return SWAPPED_SHARE if any(Particulars(*fields).are_swapped_in(message) for fields in stored) else 1

    def _is_translated(self, point: int, into: Classifier) -> bool:
        gist = in_floats(self._points[self._labels == self._labels[point]]).mean(axis=0)
        return into.rank(gist / np.linalg.norm(gist))[0][1] >= TRANSLATION_CHANCE


def language_of(text: str) -> str:
    return "zh" if HAN.search(text) else "en"


def _place(texts: list[str], embed: Embed) -> tuple[Space, np.ndarray]:
    # In steps, since the encoder's many small results would leave the heap in pieces.
    vectors = np.concatenate([embed(texts[step]) for step in steps(texts)])
    space = Space.of(texts, vectors)
    return space, space.place(texts, vectors)


def _texts(rows: Sequence[FaqRow]) -> list[str]:
    """What has a point: the questions, then the answers, then the background."""
    return [*(row.question for row in rows), *_answers(rows), *BACKGROUND]


def _answers(rows: Sequence[FaqRow]) -> dict[str, int]:
    """Those that count as wordings, each with its first row."""
    first_rows: dict[str, int] = {}
    for index, row in enumerate(rows):
        first_rows.setdefault(row.answer, index)
    answers = first_rows if len(first_rows) <= MOST_ENTRIES_WITH_ANSWERS else {}
    return {answer: index for answer, index in answers.items() if len(answer.encode()) >= LEAST_ANSWER_BYTES}


def _lay_out(rows: Sequence[FaqRow]) -> dict[str, np.ndarray]:
    """The entry of each point, and who chooses among which."""
    # Entries with one answer are one choice to a user, whatever their ids, so they must not compete.
    first_rows: dict[str, int] = {}
    entries = np.array([first_rows.setdefault(row.answer, index) for index, row in enumerate(rows)])
    row_of_point = np.array([*range(len(rows)), *_answers(rows).values()])
    labels = np.concatenate([entries[row_of_point], np.full(len(BACKGROUND), NO_ENTRY)])
    arrays = {"labels": labels, "row_of_point": row_of_point, "particulars": _particulars(rows, entries.tolist())}

    languages = np.array([language_of(row.question) for row in rows])
    for language in set(languages.tolist()):
        spoken = np.bincount(entries, languages == language) > LEAST_LANGUAGE_SHARE * np.bincount(entries)
        if spoken.any():
            arrays[language] = np.flatnonzero(spoken[labels] | (labels == NO_ENTRY))
    return arrays


def _particulars(rows: Sequence[FaqRow], entries: list[int]) -> np.ndarray:
    """Those of each entry that has any, as the bytes of a JSON object."""
    questions = defaultdict(list)
    for entry, row in zip(entries, rows, strict=True):
        questions[entry].append(row.question)
    found = {entry: own for entry in questions if (own := particulars_of(questions[entry], rows[entry].answer))}
    return np.frombuffer(json.dumps(found).encode(), np.uint8)
