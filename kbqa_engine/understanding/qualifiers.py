"""The words beside a name that say which of its bearers is meant: `演员张伟`, `Springfield in Illinois`."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from kbqa_engine.knowledge.names import is_alias
from kbqa_engine.knowledge.store import Step
from kbqa_engine.models.inputs import Question, Vectors
from kbqa_engine.text import key, keys_of, normalise, predicate_words, split_sense, units
from kbqa_engine.understanding.likeness import weight

TYPE_PREDICATES = frozenset({"type", "类型"})
LONGEST_QUALIFIER = 12  # units
LONGEST_HINT = 3
MOST_HINTED = 15  # namesakes; each description has to be embedded
ALIKE = 0.85
CLEAR_LEAD = 0.15
LONGEST_VALUE = 40  # characters

Steps = Mapping[Step, str]

_LINK_BEFORE = re.compile(r"(?:\W|的|版|那个|叫|名为|'s|\b(?:called|named)\b)*$")
_LINK_AFTER = re.compile(r"^(?:\W|[这那][个位部本首家款座种]|\b(?:the|in|from|by)\b)*")
_PHRASE = re.compile(r"(.*)\n.*(?<![a-z0-9])\1s?(?![a-z0-9])")
_CODE = re.compile(r"\d[a-z]|[a-z]\d")
_SAYS_NOTHING = re.compile(r"(?:\W|\b(?:the|an?|of|in|on|is|was|for|to|by|and|from|with)\b|[的是在有])*")


def is_type(predicate: str) -> bool:
    return predicate_words(predicate) in TYPE_PREDICATES


def types(steps: Steps) -> list[str]:
    return [value for step, value in steps.items() if is_type(step.predicate) and not step.inverse]


def is_called(question: str, kind: str) -> bool:
    """Whether a question refers back to a thing of this type: `这家公司`, `that city`."""
    return bool(re.search(rf"(?:[这那该].?|\b(?:this|that|the) ){re.escape(normalise(kind))}", question))


def description(node: str, steps: Steps) -> str:
    """What a node is, by its sense and its type."""
    return normalise(" ".join(dict.fromkeys(filter(None, [split_sense(node)[1], *types(steps)]))))


def described(phrases: Iterable[str], bearers: Mapping[str, Steps]) -> list[str]:
    """The bearers that the first fitting phrase describes: it is part of their description, or one of their values."""
    if not (phrases := [words for words in phrases if _says_something(words)]):
        return []
    descriptions = {node: description(node, steps) for node, steps in bearers.items()}
    facts = [
        (node, split_sense(value)[0])
        for node, steps in bearers.items()
        for step, value in steps.items()
        if not step.inverse and len(value) < LONGEST_VALUE and not is_alias(step.predicate)
    ]
    holders = defaultdict(set)
    for (node, _), value_key in zip(facts, keys_of([value for _, value in facts]), strict=True):
        holders[value_key.removesuffix("市")].add(node)
    for words in map(str.strip, phrases):
        holding = holders[key(words)]
        if fitting := [node for node in bearers if node in holding or has_phrase(descriptions[node], words)]:
            return fitting
    return []


def qualified(question: Question, bearers: Mapping[str, Steps]) -> list[str]:
    """The bearers that the longest fitting qualifier describes; all of them if there is none."""
    predicates = set(map(predicate_words, {step.predicate for steps in bearers.values() for step in steps}))
    # In `X导演是谁`, 导演 is what is asked, though one X may be a director.
    phrases = [words for words, is_before in _neighbouring_words(question) if is_before or words not in predicates]
    return described(sorted(phrases, key=lambda words: -weight(key(words))), bearers) or list(bearers)


def hinted_at(question: Question, descriptions: Sequence[str], vectors: Vectors) -> list[bool]:
    """Which descriptions the words before the name mean, in other words: `the movie X` for `X (film)`."""
    phrases = [
        w.strip() for w, is_before in _neighbouring_words(question, LONGEST_HINT) if is_before and _says_something(w)
    ]
    if not phrases or len(descriptions) > MOST_HINTED:
        return [False] * len(descriptions)
    likeness = (vectors(descriptions) @ vectors(phrases).T).max(axis=1)
    return [bool(likeness.max() >= ALIKE and own >= likeness.max() - CLEAR_LEAD) for own in likeness]


def _says_something(words: str) -> bool:
    """`1gb` and `作家` do; `the`, `的` and a lone character do not."""
    return (weight(key(words)) > 1 or bool(_CODE.search(words))) and not _SAYS_NOTHING.fullmatch(words)


def has_phrase(text: str, words: str) -> bool:
    # One pattern for all words, since compiling one takes longer than a question's search.
    return words in text and bool(_PHRASE.match(f"{words}\n{text}"))


def _neighbouring_words(question: Question, longest: int = LONGEST_QUALIFIER) -> Iterator[tuple[str, bool]]:
    before, after = _LINK_BEFORE.sub("", question.before[-80:]), _LINK_AFTER.sub("", question.after)
    yield from ((before[start:], True) for start, _ in units(before)[-longest:])
    yield from ((after[:end], False) for _, end in units(after)[:longest])
