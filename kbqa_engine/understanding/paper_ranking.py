"""The published ranking: every bearer of the name is scored, then every predicate of the best three."""

import heapq
import math
from collections.abc import Mapping, Sequence

from kbqa_engine.knowledge.store import GraphStore, Query, only_forward
from kbqa_engine.models.paper import PaperModels
from kbqa_engine.models.paper_inputs import Candidate
from kbqa_engine.models.runtime import Tagged
from kbqa_engine.text import predicate_words
from kbqa_engine.understanding.candidates import Reading
from kbqa_engine.understanding.linking import Link
from kbqa_engine.understanding.qualifiers import Steps
from kbqa_engine.understanding.ranking import weighed
from kbqa_engine.understanding.scoring import log_shares

TOP = 3


class PaperRanker:
    def __init__(self, models: PaperModels, store: GraphStore) -> None:
        self._models, self._store = models, store

    def rank(self, links: Sequence[Link], tagged: Tagged) -> list[Reading]:
        """The readings of the likeliest name that has facts of its own, likeliest first."""
        for link in links:
            if facts := only_forward(link.bearers):
                return weighed(self._readings(link, facts), self._models.weights["reading"])
        return []

    def _readings(self, link: Link, facts: Mapping[str, Steps]) -> list[Reading]:
        entities = [Candidate(node, _words(steps)) for node, steps in facts.items()]
        entity_scores = dict(zip(facts, self._models.entity_scores(link.question, entities), strict=True))
        nodes = heapq.nlargest(TOP, facts, key=entity_scores.__getitem__)

        onward = self._store.forward_steps({value for node in nodes for value in facts[node].values()})
        candidates = {
            Query(node, step): Candidate(predicate_words(step.predicate), _words(onward.get(value, {})))
            for node in nodes
            for step, value in facts[node].items()
        }
        distinct = list(dict.fromkeys(candidates.values()))  # namesakes that share a predicate share its pass
        scores = dict(zip(distinct, self._models.predicate_scores(link.question, distinct), strict=True))

        readings = []
        for node in nodes:
            queries = [Query(node, step) for step in facts[node]]
            for query in heapq.nlargest(TOP, queries, key=lambda query: scores[candidates[query]]):
                value, words = facts[node][query.step], candidates[query].text
                features = {"entity": entity_scores[node], "predicate": scores[candidates[query]]}
                reading = Reading(link, query, value, words, self._models.vectors([words])[0], 0.0, features=features)
                reading.onward = onward.get(value, {})
                reading.entity, reading.fit = (math.exp(log_shares([score])[0]) for score in features.values())
                readings.append(reading)
        return readings


def _words(steps: Steps) -> tuple[str, ...]:
    return tuple(predicate_words(step.predicate) for step in steps)
