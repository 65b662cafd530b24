"""Weighs the readings of a question: is one sure enough to tell, and if not, what is in doubt?"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from kbqa_engine.dialogue.state import State
from kbqa_engine.knowledge.store import Query
from kbqa_engine.quantities import same_value
from kbqa_engine.text import predicate_words, terms
from kbqa_engine.understanding.candidates import Reading
from kbqa_engine.understanding.qualifiers import is_called, types

CLOSE = 0.5  # a rival with this share of the best reading's chance is worth asking about
CLOSE_VARIANT = 0.1
WORTH_SUGGESTING = 0.25
SYNONYMS = 0.92  # predicates whose meanings are this close
TIED = 0.9

_PERSON = re.compile(r"\b(?:he|she|him|his|her|they|their)\b|(?<!其)[他她]|[这那]个?人")
_WHO = re.compile(r"\bwhom?\b|谁(?!知道)|哪位")


@dataclass(frozen=True)
class Verdict:
    doubt: Literal["none", "spelling", "predicate", "all"]
    readings: list[Reading]  # with no doubt, those of the namesakes that fit; the best first
    confidence: float

    @property
    def queries(self) -> list[Query]:
        return [reading.query for reading in self.readings]


def decide(readings: Sequence[Reading], state: State, min_confidence: float) -> Verdict:
    if readings and not readings[0].link.question.mention:
        readings = _of_the_referent(readings, state)
    if not readings:
        return Verdict("all", [], 0.0)
    best = readings[0]
    namesakes = best_of_each_node([reading for reading in readings if _is_namesake(reading, best)])
    agreeing = [reading for reading in readings if reading in namesakes or _says_the_same(reading, best)]
    confidence = min(sum(reading.probability for reading in agreeing), 1.0)
    rivals = [reading for reading in readings if reading not in agreeing and _is_close(reading, best)]
    together = confidence + sum(reading.probability for reading in rivals)

    if confidence >= min_confidence and not rivals:
        return Verdict("none", _narrowed(namesakes, state), confidence)
    other_nodes = any(reading.link is not best.link for reading in rivals)
    if together >= (min(WORTH_SUGGESTING, min_confidence) if best.link.is_near else min_confidence):
        if best.link.is_near or other_nodes:
            return Verdict("spelling", best_of_each_node(namesakes + rivals), confidence)
        if len(namesakes) > 1:
            return Verdict("none", namesakes, confidence)
        same_node = all(reading.query.node == best.query.node for reading in rivals)
        return Verdict("predicate" if same_node else "spelling", [best, *rivals], confidence)
    return Verdict("all", [best], confidence)


def _is_namesake(reading: Reading, best: Reading) -> bool:
    """Whether it reads the question as well as the best does, of another bearer of the name."""
    if reading.link is not best.link or reading.query.step.inverse != best.query.step.inverse:
        return False
    return _same_step(reading, best) or (reading.fit >= 0.5 and reading.probability >= CLOSE / 2 * best.probability)


def _says_the_same(reading: Reading, best: Reading) -> bool:
    """Nobody can choose between an entity's `release date` and its `date of release`."""
    same_way = reading.query.node == best.query.node and reading.query.step.inverse == best.query.step.inverse
    return same_value(reading.value, best.value) or (same_way and reading.meaning @ best.meaning >= SYNONYMS)


def _is_close(reading: Reading, best: Reading) -> bool:
    # `Curie` is as much Pierre as Marie, however much more like one of the names it is spelt.
    shares_the_part = all(r.link.features.get("whole_parts") for r in (reading, best)) and _same_step(reading, best)
    if shares_the_part and reading.link.question == best.link.question:
        return True
    return reading.probability >= (CLOSE_VARIANT if _are_variants(reading, best) else CLOSE) * best.probability


def _are_variants(reading: Reading, best: Reading) -> bool:
    """`成人票价` and `儿童票价`, when the question says only `票价`."""
    if reading.query.node != best.query.node:
        return False
    said, own, other = terms(best.link.question.rest), terms(reading.words), terms(best.words)
    return own & said == other & said == own & other and len(own) == len(other) <= 2 * len(own & said) < 2 * len(own)


def _same_step(reading: Reading, other: Reading) -> bool:
    one, two = reading.query.step, other.query.step
    return one.inverse == two.inverse and predicate_words(one.predicate) == predicate_words(two.predicate)


def best_of_each_node(readings: Sequence[Reading]) -> list[Reading]:
    best: dict[str, Reading] = {}
    for reading in readings:
        best.setdefault(reading.query.node, reading)
    return list(best.values())


def _narrowed(namesakes: list[Reading], state: State) -> list[Reading]:
    """The namesakes that the conversation leaves open."""
    if namesakes[0].link.question.mention:
        settled = state.settled([reading.query.node for reading in namesakes])
        namesakes = [reading for reading in namesakes if reading.query.node in settled]
    # Of those that fit about equally, the one with the most facts tends to be the best known.
    tie = TIED * namesakes[0].probability
    return sorted(namesakes, key=lambda r: (-min(r.probability, tie), -len(r.link.bearers[r.query.node])))


def _of_the_referent(readings: Sequence[Reading], state: State) -> Sequence[Reading]:
    """A follow-up is about the last subject, unless it points to the last answer or only that has the fact."""
    best = readings[0]
    text, bearers = best.link.question.before, best.link.bearers

    def of(*nodes: str | None) -> list[Reading]:
        """The readings about these, which now have the chance that the other referent had."""
        kept = [reading for reading in readings if reading.link is best.link and reading.query.node in nodes]
        freed = sum(reading.probability for reading in readings if reading.link is best.link and reading not in kept)
        return [replace(reading, probability=reading.probability / max(1 - freed, 1e-6)) for reading in kept]

    called = [node for node, steps in bearers.items() if any(is_called(text, kind) for kind in types(steps))]
    if len(called) == 1:
        return of(*called)
    subject_fits = any(_is_namesake(reading, best) for reading in of(state.subject))
    if state.answer and _PERSON.search(text) and state.question and _WHO.search(state.question.rest):
        # After "who is her husband?", either of the two may be meant; after "who founded it?", only the answer.
        both_have_it = all(best.query.step in steps for steps in bearers.values())
        return of(state.subject, state.answer) if both_have_it else of(state.answer)
    return of(state.subject) if subject_fits or best.fit < 0.5 else of(best.query.node)
