"""Scores each candidate entity with each of its likely predicates."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence

from kbqa_engine.knowledge.names import NameIndex
from kbqa_engine.knowledge.store import GraphStore, Step
from kbqa_engine.models.inputs import Act, Profile, Question, Relation
from kbqa_engine.models.runtime import Models, Tagged
from kbqa_engine.text import normalise, overlap, predicate_words, split_sense, terms
from kbqa_engine.understanding.candidates import Reading, candidates_of
from kbqa_engine.understanding.linking import Link
from kbqa_engine.understanding.qualifiers import description
from kbqa_engine.understanding.scoring import floored_log, log_shares, probabilities

# The heads see only a shortlist, so their cost is flat however many predicates or namesakes there are.
RELATIONS = 6
ENTITIES = 3
MENTIONS = 2
SHORTLIST_MARGIN = 5.0  # log-odds behind the best, past which the heads all but never turn the tables
PROFILE_PREDICATES = 3
BACKWARDS_HANDICAP = 2.0  # log-odds


class Ranker:
    def __init__(self, models: Models, index: NameIndex, store: GraphStore) -> None:
        self._models, self._index, self._store = models, index, store

    def rank(self, links: Sequence[Link], tagged: Tagged) -> list[Reading]:
        """The readings worth weighing, likeliest first."""
        candidates = candidates_of(links, tagged, self._index, self._models.vectors)
        readings = _shortlist(candidates)
        if not readings:
            return []
        relation_scores, entity_scores = self._run_heads(readings, candidates)
        entity_shares = {named: log_shares([score])[0] for named, score in entity_scores.items()}

        by_node: dict[tuple[Question, str], list[Reading]] = defaultdict(list)
        for reading in readings:
            by_node[reading.link.question, reading.query.node].append(reading)
        best_quick = max(reading.quick for reading in readings)
        verbatim = {node for question, node in by_node if normalise(split_sense(node)[0]) in "".join(question)}
        for (question, node), own in by_node.items():
            scores = [relation_scores[question, reading.query.step] - _handicap(reading) for reading in own]
            entity = entity_shares.get((question, node), min(entity_shares.values(), default=0.0))
            for reading, score, share in zip(own, scores, log_shares(scores), strict=True):
                reading.fit, reading.entity = math.exp(share), math.exp(entity)
                shared_words = overlap(reading.words, terms(question.rest))
                reading.features = {
                    "bias": 1.0,
                    "link": floored_log(reading.link.probability),
                    "link_certainty": reading.link.probability,
                    "near": reading.link.is_near,
                    "entity": entity,
                    "predicate": share,
                    "predicate_over_none": math.tanh(score / 8),
                    "inverse": reading.query.step.inverse,
                    "shortlist": reading.quick - best_quick,
                    "overlap": shared_words,
                    # A "no" from the model, to a predicate that the question spells out, is no mere doubt.
                    "overlap_refused": shared_words * (1 - reading.fit),
                    "spelt_otherwise": bool(verbatim) and node not in verbatim,
                    "follow_up": not question.mention,
                    "asks_a_fact": floored_log(tagged.acts[Act.FACT]),
                }
        return weighed(readings, self._models.weights["reading"])

    def _run_heads(
        self, readings: list[Reading], candidates: list[Reading]
    ) -> tuple[dict[tuple[Question, Step], float], dict[tuple[Question, str], float]]:
        """One packed pass. Namesakes that share a step share its score, and a sole entity needs none."""
        room = ENTITIES if len({reading.query.node for reading in readings}) > 1 else 0
        answers = self._store.forward_steps({reading.value for reading in readings[: 4 * RELATIONS]})
        relations: dict[Question, dict[Step, Relation]] = defaultdict(dict)
        profiles: dict[Question, dict[str, Profile]] = defaultdict(dict)
        for reading in readings:
            question, (node, step) = reading.link.question, reading.query
            reading.onward = answers.get(reading.value, {})
            if step not in relations[question]:
                own = (predicate_words(onward.predicate) for onward in reading.onward)
                relations[question][step] = Relation(reading.words, step.inverse, reading.value, tuple(own))
            if node not in profiles[question] and sum(map(len, profiles.values())) < room:
                likeliest = [candidate.words for candidate in candidates if candidate.query.node == node]
                described = description(node, reading.link.bearers[node])
                profiles[question][node] = Profile(described, tuple(dict.fromkeys(likeliest))[:PROFILE_PREDICATES])
        pack = self._models.inputs.ranking
        relation_scores, entity_scores = self._models.rank(
            [pack(question, [*own.values()], [*profiles[question].values()]) for question, own in relations.items()]
        )
        return (
            dict(zip([(q, step) for q in relations for step in relations[q]], relation_scores, strict=True)),
            dict(zip([(q, node) for q in relations for node in profiles[q]], entity_scores, strict=True)),
        )


def weighed(readings: list[Reading], weights: Mapping[str, float]) -> list[Reading]:
    """The readings with their probabilities, likeliest first."""
    for reading, probability in zip(readings, probabilities([r.features for r in readings], weights), strict=True):
        reading.probability = probability
    return sorted(readings, key=lambda reading: -reading.probability)


def _handicap(reading: Reading) -> float:
    """Where a predicate leads both to and from a node, people mostly ask forwards. Training shows both as often."""
    node, (predicate, inverse) = reading.query
    return BACKWARDS_HANDICAP * (inverse and Step(predicate) in reading.link.bearers[node])


def _shortlist(candidates: list[Reading]) -> list[Reading]:
    """The readings along the few best steps, whichever namesake they start from."""
    steps: dict[Question, set[Step]] = {}
    for reading in candidates:
        is_far_behind = reading.estimate <= candidates[0].estimate - SHORTLIST_MARGIN
        if is_far_behind or sum(map(len, steps.values())) == RELATIONS:
            break
        if reading.link.question in steps or len(steps) < MENTIONS:
            steps.setdefault(reading.link.question, set()).add(reading.query.step)
    return [reading for reading in candidates if reading.query.step in steps.get(reading.link.question, ())]
