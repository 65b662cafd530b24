"""Every step that a question may ask for, with a quick score from cached vectors."""

import heapq
import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np

from kbqa_engine.knowledge.names import PREDICATE_ALIAS, NameIndex, is_alias
from kbqa_engine.knowledge.store import Query, Step
from kbqa_engine.models.inputs import Question, Vectors, shortlist_inputs
from kbqa_engine.models.runtime import Tagged
from kbqa_engine.text import key, overlap, split_sense, terms
from kbqa_engine.understanding.linking import Link
from kbqa_engine.understanding.qualifiers import Steps
from kbqa_engine.understanding.scoring import MARGIN, Features, floored_log

# A predicate is embedded when it is first met, and a hub or a popular name may bring thousands of rare ones.
PREDICATES = 40
PREDICATES_OF_UNLIKELY_LINK = 4
LIKELY = 0.1
OWN_PREDICATES = 1000  # a wide table's columns all count

Doubts = Callable[[Question, Sequence[str]], np.ndarray]


@dataclass(eq=False)
class Reading:
    """One way to take a question: this entity, along this step."""

    link: Link
    query: Query
    value: str  # the first that the step leads to
    words: str  # the predicate's own, or those of whichever of its synonyms suits the question best
    meaning: np.ndarray  # of those words
    quick: float  # the shortlist's score
    onward: Steps = field(default_factory=dict)  # the value's own facts, if it is an entity
    fit: float = 0.0  # by the predicate model, the chance that this is the step asked for, were it the entity
    entity: float = 0.0  # by the entity model, the chance that it is the entity
    features: Features = field(default_factory=dict)
    probability: float = 0.0

    @property
    def estimate(self) -> float:
        return self.quick + floored_log(self.link.probability)


def candidates_of(
    links: Sequence[Link], tagged: Tagged, index: NameIndex, vectors: Vectors, doubts: Doubts | None = None
) -> list[Reading]:
    """Every step of every plausible link, by the shortlist's estimate. `doubts` are taken off the quick scores."""
    candidates = []
    for place, link in enumerate(links):
        if link.probability < links[0].probability * math.exp(-MARGIN):
            break
        wordings = {step: index.wordings(step.predicate) for step in _worth_weighing(link, index, is_first=place == 0)}
        facts = [
            (node, step, value)
            for node, own in link.bearers.items()
            for step, value in own.items()
            if step in wordings and _tells_something(node, step, value)
        ]
        if not (all_words := list(dict.fromkeys([words for _, step, _ in facts for words in wordings[step]]))):
            continue
        table = shortlist_inputs(link.question, all_words, vectors)
        scores = table @ tagged.sought - (doubts(link.question, all_words) if doubts else 0)
        quick = dict(zip(all_words, scores.tolist(), strict=True))
        meanings = dict(zip(all_words, table[:, :-1], strict=True))
        for node, step, value in facts:
            words = max(wordings[step], key=quick.__getitem__)
            candidates.append(Reading(link, Query(node, step), value, words, meanings[words], quick[words]))
    return sorted(candidates, key=lambda reading: -reading.estimate)


def _worth_weighing(link: Link, index: NameIndex, is_first: bool) -> list[Step]:
    """All steps or, of too many, those that share words with the question, then the commonest and plainest."""
    steps = [step for own in link.bearers.values() for step in own]
    room = PREDICATES if is_first or link.probability >= LIKELY else PREDICATES_OF_UNLIKELY_LINK
    if len(steps) <= room:
        return steps
    if room == PREDICATES:
        widest = max(sum(not step.inverse for step in own) for own in link.bearers.values())
        room = max(PREDICATES, min(widest, OWN_PREDICATES) + PREDICATES // 2)
    bearers, said = Counter(steps), terms(link.question.rest)

    def promise(step: Step) -> tuple[float, bool, int, int]:
        shared = max(overlap(words, said) for words in index.wordings(step.predicate))
        return shared if shared >= 0.5 else 0, not step.inverse, bearers[step], -len(step.predicate)

    return list(bearers) if len(bearers) <= room else heapq.nlargest(room, bearers, key=promise)


def _tells_something(node: str, step: Step, value: str) -> bool:
    """Going back from a name to the entity that bears it answers nothing."""
    if not step.inverse:
        return step.predicate != PREDICATE_ALIAS
    return not is_alias(step.predicate) and key(split_sense(value)[0]) != key(split_sense(node)[0])
