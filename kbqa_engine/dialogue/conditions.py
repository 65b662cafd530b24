"""Conditions in a question that a reading does not meet. To ignore them would be to answer an easier question."""

import math
import re
from collections.abc import Iterator

from kbqa_engine.models.inputs import Question
from kbqa_engine.query.graph import Op
from kbqa_engine.query.search import Candidate
from kbqa_engine.text import normalise, overlap, predicate_words, split_sense, terms
from kbqa_engine.understanding.candidates import Reading
from kbqa_engine.understanding.likeness import weight
from kbqa_engine.understanding.qualifiers import has_phrase, is_type
from kbqa_engine.understanding.reader import Understanding

SURELY_A_NAME = 0.7
SPOKEN = 0.65

_PICKS = re.compile(
    r"最(?!近)|[低高大小多少早晚长短]于|超过|不[到足]|以[上下内前后]|之[前后间]|除了|没有(?!什么|哪)(?<!有没有)|比.+[更还]"
    r"|\b(?:most|least|(?:cheap|bigg|larg|small|long|short|high|low|old|new|lat|earli|tall|light|heavi|fast|young)est"
    r"|than|except|without|not)\b|\b(?:under|over|above|below|before|after|since|between) \W?(?:\d|$)"
)
_OTHER_TIME = re.compile(r"\b(?:former|previous)\b|前任|上一任|(?<=\bin )[12]\d{3}\b|(?<!\d)[12]\d{3}(?=年)")
_YOURS = re.compile(r"\byour\b|你们|贵[店司公]")


def is_anothers(question: Question, entry: str) -> bool:
    """Whether it asks for `Tom's email` where an FAQ entry tells `your email`."""
    is_owned = question.before.endswith(" of ") or question.after.startswith(("'s", "’s", "的"))
    return is_owned and bool(_YOURS.search(normalise(entry))) and not _YOURS.search(question.rest)


def picks_from_a_set(question: Question, predicate: str = "") -> bool:
    """Whether a question has words that narrow or rank, and that are not its predicate's."""
    return any(words not in predicate_words(predicate) for words in _found(_PICKS, question))


def is_of_another_time(reading: Reading) -> bool:
    """Whether it asks of a year, or a former holder, of which the entity's facts say nothing."""
    node = reading.query.node
    known = (text for step, value in reading.link.bearers[node].items() for text in (node, step.predicate, value))
    times = list(_found(_OTHER_TIME, reading.link.question))
    return bool(times) and not any(time in normalise(text) for text in known for time in times)


def takes_two_hops(reading: Reading) -> bool:
    """Whether the question spells out this predicate, and then one of its value's: `X的作者的国籍`."""
    rest = reading.link.question.rest
    if reading.query.step.inverse or not reading.onward or not has_phrase(rest, reading.words):
        return False
    left, name = rest.replace(reading.words, " ", 1), split_sense(reading.value)[0]
    onward = (predicate_words(step.predicate) for step, value in reading.onward.items() if value != name)
    return any(weight(words) > 1 and not is_type(words) and has_phrase(left, words) for words in onward)


def leaves_something_out(candidate: Candidate, text: str) -> bool:
    """Whether a query graph has no use for a number in the question, or for words that narrow or rank."""
    graph, found = candidate.graph, candidate.place.found
    for start, end in candidate.place.used:
        text = text[:start] + " " * (end - start) + text[end:]
    own = " ".join(_own_words(candidate))
    if any(digits not in own for digits in re.findall(r"(?<![a-z\d])\d+", text)):
        return True
    is_unconstrained = all(move.op <= Op.OF_KIND or move.is_end for move in graph)
    return is_unconstrained and (not found or found.total > 1) and picks_from_a_set(Question(text), own)


def lists_unasked(candidate: Candidate) -> bool:
    """Whether a graph starts from a whole kind of which the question does not speak. There is always such a graph."""
    return candidate.graph[0].op == Op.EVERY and candidate.spoken < SPOKEN


def counts_unasked(candidate: Candidate) -> bool:
    """Whether it counts a thing's one value for a predicate of which the question does not speak."""
    found, is_count = candidate.place.found, [move.op for move in candidate.graph] == [Op.NAMED, Op.FOLLOW, Op.COUNT]
    return (
        is_count
        and not candidate.graph[1].step.inverse
        and found is not None
        and found.total == 1
        and candidate.spoken < SPOKEN
    )


def completes_the_name(candidate: Candidate, understood: Understanding) -> bool:
    """Whether a graph starts from a name that the tagger cut short, as it may at the 和 of `顾清和`."""
    name, anchor = understood.question.mention, candidate.anchor
    if not name or understood.is_linked or not anchor or anchor.link:
        return False
    return name in (spelt := understood.text[slice(*anchor.span)]) and name != spelt


def drops_a_name(candidate: Candidate, understood: Understanding) -> bool:
    """Whether a graph makes do without a name that the question surely has and the graph lacks."""
    name, belief = understood.question.mention, next(iter(understood.tagged.spans.values()))
    if (
        not name
        or understood.is_linked
        or completes_the_name(candidate, understood)
        or math.exp(belief) < SURELY_A_NAME
    ):
        return False
    return overlap(name, terms(" ".join(_own_words(candidate)))) < 0.5


def _own_words(candidate: Candidate) -> list[str]:
    return [predicate_words(words) for move in candidate.graph for words in (move.step.predicate, *(move.kind or ()))]


def _found(pattern: re.Pattern[str], question: Question) -> Iterator[str]:
    return (found[0] for part in (question.before, question.after) for found in pattern.finditer(part))
