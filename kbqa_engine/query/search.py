"""Beam search for the query graphs that a question may mean, and their ranking."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from kbqa_engine.knowledge.names import NameIndex
from kbqa_engine.models.growing import TRAILS, WIDTH, Glossary, piled
from kbqa_engine.models.inputs import GraphText, Question
from kbqa_engine.models.runtime import Models, Tagged
from kbqa_engine.query import numbers
from kbqa_engine.query.anchors import Anchor, Span, anchors_in
from kbqa_engine.query.exploring import Explorer
from kbqa_engine.query.graph import COMPARISONS, ORDINALS, TOTALS, Move, Op, QueryGraph, one_fact
from kbqa_engine.query.lookout import Clues, Lookout
from kbqa_engine.query.moves import Moves
from kbqa_engine.query.places import Place, advanced
from kbqa_engine.query.text import graph_text
from kbqa_engine.text import predicate_words
from kbqa_engine.understanding.linking import LEAST_BELIEF, Link
from kbqa_engine.understanding.scoring import Features, floored_log, log_shares, probabilities

MOST_MOVES = 10
RANKED = 6  # graphs that the encoder reads
SEARCH_BUDGET = 2000  # triples that one step may cross while searching


class Beam(NamedTuple):
    width: int
    margin: float  # log-odds behind the best, past which a graph is dropped


BEAM = Beam(5, 7.0)


@dataclass(eq=False)
class Candidate:
    graph: QueryGraph
    place: Place  # before its end
    belief: float  # the grower's log-probability
    anchor: Anchor | None  # that it starts from
    features: Features = field(default_factory=dict)
    probability: float = 0.0
    spells_its_kinds: bool = True  # whether the question has the words of each kind that it narrows to
    spoken: float = 1.0  # roughly, how far the question speaks of the kind or the step that it starts with

    @property
    def finding(self) -> object:
        """The same for two graphs that give one answer."""
        found, end = self.place.found, self.graph[-1]
        asked = [move.step for move in self.graph if move.op == Op.AND]
        return (end, found, *asked) if found and found.total else self.graph


class _Growth(NamedTuple):
    place: Place
    belief: float
    memory: np.ndarray
    trail: np.ndarray


class Search:
    """For one question."""

    def __init__(
        self,
        text: str,
        tagged: Tagged,
        links: Sequence[Link],
        models: Models,
        index: NameIndex,
        explorer: Explorer,
        topics: Sequence[str] = (),
        earlier: QueryGraph = (),
    ) -> None:
        self._text, self._tagged, self._models, self._index = text, tagged, models, index
        self.explorer = explorer
        glossary = Glossary(text, models.inputs.tagging(text), models.vectors)
        self.clues = Clues(glossary, anchors_in(text, tagged.spans, links, index, self.explorer), topics, earlier)
        self._lookout = Lookout(self.clues, explorer, index)
        self._moves = Moves(self._lookout)

    def grown(self, beam: Beam = BEAM) -> list[Candidate]:
        """Finished graphs, by the grower's belief alone."""
        trail = np.zeros((self._tagged.states.shape[1], TRAILS), dtype=np.float32)
        growths = [_Growth(Place(), 0.0, np.zeros(WIDTH, dtype=np.float32), trail)]
        finished: list[Candidate] = []
        for _ in range(MOST_MOVES):
            opens = [self._moves.open_at(growth.place) for growth in growths]
            if not any(opens):
                break
            arrays = [self.clues.glossary.offers([offer for _, offer in own]) for own in opens]
            scores, memories, trails = self._models.grow(
                states=self._tagged.states,
                **{name: table[None] for name, table in self.clues.glossary.table().items()},
                memory=np.array([growth.memory for growth in growths]),
                trail=np.array([growth.trail for growth in growths]),
                standing=np.array([growth.place.standing for growth in growths], dtype=np.float32),
                moves=piled([own["moves"] for own in arrays], -1),
                facts=piled([own["facts"] for own in arrays]),
            )
            beliefs = scores - np.logaddexp(0, np.logaddexp.reduce(scores, axis=1, keepdims=True))
            beliefs += np.array([growth.belief for growth in growths])[:, None]
            floor = max([beliefs.max(), *(candidate.belief for candidate in finished)]) - beam.margin
            taken: list[tuple[tuple[Place, Move, Span], tuple[float, np.ndarray, np.ndarray]]] = []
            for row, column in sorted(np.argwhere(beliefs > floor).tolist(), key=lambda at: -beliefs[at[0], at[1]]):
                (move, offer), place, belief = opens[row][column], growths[row].place, float(beliefs[row, column])
                if move.is_end:
                    finished.append(Candidate((*place.graph, move), place, belief, self._anchor(place)))
                elif len(taken) < beam.width:
                    taken.append(((place, move, offer.span), (belief, memories[row, column], trails[row, column])))
            places = advanced([move for move, _ in taken], self.explorer, self.clues.earlier)
            growths = [_Growth(place, *rest) for place, (_, rest) in zip(places, taken, strict=True)]
        finished.sort(key=lambda candidate: -candidate.belief)
        return [candidate for candidate in finished if candidate.belief > finished[0].belief - beam.margin]

    def ranked(self) -> list[Candidate]:
        """The likeliest graphs, best first."""
        if not (candidates := self.grown()[:RANKED]):
            return []
        scores = self._models.rank_graphs(*self.texts(candidates))
        for candidate, score, share in zip(candidates, scores, log_shares(scores), strict=True):
            candidate.features = self._features(candidate) | {
                "behind": candidate.belief - candidates[0].belief,
                "text": max(share, LEAST_BELIEF),
                "text_over_none": math.tanh(score / 6),
            }
        chances = probabilities([candidate.features for candidate in candidates], self._models.weights["graph"])
        glossary = self.clues.glossary
        for candidate, probability in zip(candidates, chances, strict=True):
            kinds = [move.kind.name for move in candidate.graph if move.op == Op.OF_KIND and move.kind]
            candidate.spells_its_kinds = all(glossary.overlap(predicate_words(kind)) == 1 for kind in kinds)
            start, second, *_ = candidate.graph
            candidate.spoken = glossary.affinity(
                predicate_words(start.kind.name if start.kind else second.step.predicate)
            )
            candidate.probability = probability
        return sorted(candidates, key=lambda candidate: -candidate.probability)

    def texts(self, candidates: Sequence[Candidate]) -> tuple[Question, list[GraphText]]:
        """What the encoder reads. The first candidate's name gives way to a placeholder."""
        anchor = candidates[0].anchor
        question = Question.cut(self._text, *anchor.span) if anchor else Question(self._text)
        return question, [
            graph_text(
                one.graph,
                one.place.found.values if one.place.found else (),
                self._lookout.words,
                anchor.nodes if anchor else (),
            )
            for one in candidates
        ]

    def _anchor(self, place: Place) -> Anchor | None:
        start = place.graph[0]
        return next((a for a in self.clues.anchors if a.span in place.used[:1] and a.nodes == start.nodes), None)

    def _features(self, candidate: Candidate) -> Features:
        graph, place, anchor = candidate.graph, candidate.place, candidate.anchor
        total = place.found.total if place.found else SEARCH_BUDGET
        span, belief = next(iter(self._tagged.spans.items()))
        complexity = self._tagged.complexity
        is_left_out = not place.has_used(span)

        def how_many(*ops: Op) -> int:
            return sum(move.op in ops for move in graph)

        return {
            "bias": 1.0,
            "grown": max(candidate.belief, 2 * LEAST_BELIEF),
            "grown_certainty": math.exp(candidate.belief),
            "link": anchor.belief if anchor else 0.0,
            "routed": floored_log(1 - complexity if one_fact(graph) else complexity),
            "one_fact": one_fact(graph),
            "near": bool(anchor and anchor.link),
            "name_left_out": math.exp(belief) * is_left_out,
            "numbers_left_out": sum(not place.has_used(n.span) for n in self.clues.numbers),
            "entities": sum(bool(move.nodes) for move in graph),
            "types": how_many(Op.EVERY, Op.OF_KIND),
            "times": sum(map(_is_of_time, graph)),
            "comparisons": how_many(*COMPARISONS),
            "superlatives": how_many(*ORDINALS),
            "totals": how_many(Op.COUNT, *TOTALS),
            "steps": how_many(Op.FOLLOW),
            "answers": math.log1p(total),
            "no_answers": total == 0 and graph[-1].op != Op.WHETHER,
            "none_to_count": total == 0 and graph[-1].op == Op.COUNT,
            "bigrams": self._bigrams(place),
        }

    def _bigrams(self, place: Place) -> float:
        """The log-probability of a graph's steps, each after the last."""
        if not place.before:
            return 0.0
        move, before = place.graph[-1], place.before
        kinds = {kind for own in self.explorer.kinds(before.sample[:1]).values() for kind in own}
        is_counted = move.op == Op.FOLLOW and (before.came_by or kinds)
        chance = self._index.patterns.likelihood(move.step, before.came_by, kinds) if is_counted else 1
        return math.log(max(chance, 0.01)) + self._bigrams(before)


def _is_of_time(move: Move) -> bool:
    return move.op in COMPARISONS and bool((bound := numbers.measure(move.number)) and numbers.is_time(bound))
