"""Whether a glance is enough: the question names one thing, asks for one of its own facts, and says no more."""

import math
import re

from kbqa_engine.knowledge.names import NameIndex
from kbqa_engine.knowledge.store import GraphStore
from kbqa_engine.models.inputs import Vectors
from kbqa_engine.models.runtime import Glanced
from kbqa_engine.understanding.candidates import Reading, candidates_of
from kbqa_engine.understanding.linking import Link
from kbqa_engine.understanding.scoring import log_shares

# Chosen on kept-back training questions and on the calibration domains, so that the full reading all but always agrees.
SURE_NAME = 0.9
SURE_STEP = 0.85
SURE_LAST_STEP = 0.98  # if the answer has facts of its own, one of which may be what is asked

_NUMBER = re.compile(r"\d+")


def plain_reading(
    link: Link, glanced: Glanced, index: NameIndex, store: GraphStore, vectors: Vectors
) -> Reading | None:
    if min(link.probability, 1 - math.exp(glanced.tagged.no_mention)) < SURE_NAME:
        return None
    if not (candidates := candidates_of([link], glanced.tagged, index, vectors, glanced.doubts)):
        return None
    best, fit = candidates[0], math.exp(log_shares([candidate.quick for candidate in candidates])[0])
    has_a_condition = any(number not in best.words for number in _NUMBER.findall(link.question.rest))
    if fit < SURE_STEP or best.query.step.inverse or has_a_condition:
        return None
    if fit < SURE_LAST_STEP and store.forward_steps([best.value]):
        return None
    best.fit, best.entity, best.probability = fit, 1.0, fit * link.probability
    return best
