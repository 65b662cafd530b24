"""Mends a message's English typos with the FAQ's own words. To the encoder, `warrenty` means nothing."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA
from spellchecker import SpellChecker

from kbqa_engine.text import normalise

_WORD = re.compile(r"(?<![a-z0-9'’])[a-z]{4,24}(?![a-z0-9'’])")  # not a part of a code or of `doesn't`


class Vocabulary:
    def __init__(self, words: Sequence[str]) -> None:
        self._words = frozenset(words)
        self._by_initial: dict[str, list[str]] = {}
        for word in words:
            self._by_initial.setdefault(word[0], []).append(word)

    def mend(self, message: str) -> str:
        """The message as it is compared, with each typo read as the commonest word that is one slip away."""
        return _WORD.sub(lambda found: self._meant(found[0]), normalise(message))

    def _meant(self, word: str) -> str:
        if word in self._words:
            return word
        found = process.extractOne(word, self._by_initial.get(word[0], ()), scorer=OSA.distance, score_cutoff=1)
        if not found:  # mostly so, and the dictionary takes a fifth of a second to load
            return word
        # A real word is never a typo: `changed` must not become `charged`, nor `wasnt` become `want`.
        return word if _english().known([word, f"{word[:-1]}'{word[-1]}"]) else found[0]


def words_of(texts: Iterable[str]) -> list[str]:
    """The commonest first."""
    return [
        word for word, _ in Counter(word for text in texts for word in _WORD.findall(normalise(text))).most_common()
    ]


@cache
def _english() -> SpellChecker:
    return SpellChecker()
