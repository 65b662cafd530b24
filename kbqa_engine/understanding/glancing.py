"""Whether a glance is enough: the question names one thing, asks for one of its own facts, and says no more."""

import math
import re

from kbqa_engine.knowledge.names import NameIndex
from kbqa_engine.knowledge.store import GraphStore
from kbqa_engine.models.inputs import Vectors
from kbqa_engine.models.runtime import Glanced
from kbqa_engine.text import overlap, terms
from kbqa_engine.understanding.candidates import Reading, candidates_of
from kbqa_engine.understanding.linking import Link
from kbqa_engine.understanding.scoring import log_shares

# Chosen on kept-back training questions and on the calibration domains, so that the full reading all but always agrees.
SURE_NAME = 0.9
SURE_STEP = 0.9
SPELT_OUT = 0.25  # less will do, by up to this much, as far as the question has the predicate's own words
SURE_PARAPHRASE = 0.96  # if a word that matters is not the predicate's own
SURE_LAST_STEP = 0.9  # if the answer has facts of its own, one of which may be what is asked
MATTERS = 1.4  # log-odds

_NUMBER_OR_CONJUNCTION = re.compile(r"\d+|\b(?:and|or)\b|[和与跟及或、]|还是")


def plain_reading(
    link: Link, glanced: Glanced, index: NameIndex, store: GraphStore, vectors: Vectors
) -> Reading | None:
    if min(link.probability, 1 - math.exp(glanced.tagged.no_mention)) < SURE_NAME:
        return None
    if not (candidates := candidates_of([link], glanced.tagged, index, vectors, glanced.doubts)):
        return None
    best, fit = candidates[0], math.exp(log_shares([candidate.quick for candidate in candidates])[0])
    if fit < SURE_STEP - SPELT_OUT * overlap(best.words, terms(link.question.rest)):
        return None
    if best.query.step.inverse or _asks_for_more(best) or _has_a_twin(best, candidates[1:]):
        return None
    if fit < SURE_PARAPHRASE and glanced.greatest_need(link.question, best.words) >= MATTERS:
        return None
    if fit < SURE_LAST_STEP and store.forward_steps([best.value]):
        return None
    best.fit, best.entity, best.probability = fit, 1.0, fit * link.probability
    return best


def _asks_for_more(reading: Reading) -> bool:
    return any(word not in reading.words for word in _NUMBER_OR_CONJUNCTION.findall(reading.link.question.rest))


def _has_a_twin(best: Reading, rivals: list[Reading]) -> bool:
    """Whether the question has as much of another fact's words: `票价`, of `成人票价` and `儿童票价`."""
    said = terms(best.link.question.rest)
    shared, own = terms(best.words) & said, overlap(best.words, said)
    return bool(shared) and any(shared <= terms(rival.words) and overlap(rival.words, said) >= own for rival in rivals)
