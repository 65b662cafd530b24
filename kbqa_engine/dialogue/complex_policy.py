"""Decides whether a question takes a query graph, and whether one is sure enough to run."""

import math
from dataclasses import replace

from kbqa_engine.dialogue.carrying import those, with_another_name
from kbqa_engine.dialogue.complex_turn import ComplexTurn
from kbqa_engine.dialogue.conditions import (
    completes_the_name,
    counts_unasked,
    drops_a_name,
    leaves_something_out,
    lists_unasked,
    takes_two_hops,
)
from kbqa_engine.dialogue.deciding import CLOSE, Verdict
from kbqa_engine.dialogue.turn import Turn
from kbqa_engine.knowledge.store import Query
from kbqa_engine.models.inputs import Question
from kbqa_engine.query import numbers
from kbqa_engine.query.graph import Move, Op, QueryGraph, one_fact
from kbqa_engine.query.search import Candidate
from kbqa_engine.reply import Reply
from kbqa_engine.understanding.linking import Link
from kbqa_engine.understanding.reader import Reader, Understanding

# By the router's chance that a question asks for more than one fact:
WORTH_A_SEARCH = 0.1
WORTH_A_SEARCH_IF_STUCK = 0.02
COMPLEX = 0.5  # from here on, one fact would be the answer to an easier question
SURELY_COMPLEX = 0.9
GROWN = 0.6  # of the least confidence: what the grower must believe by itself, since it alone sees words left over
SURE_FOLLOW_UP = 0.7

_LIST_SIGNS = set("、,，;；")


class ComplexPolicy:
    def __init__(self, turn: Turn, reader: Reader, min_confidence: float) -> None:
        self._turn, self._state, self._reader, self._min_confidence = turn, turn.state, reader, min_confidence

    def reply(self, understood: Understanding, simple: Verdict) -> Reply | None:
        """None leaves the question to its reading as one fact, which is `simple`."""
        complexity = understood.tagged.complexity
        may_want_one_kind = any(self._reader.leads_to_several_kinds(query.step) for query in simple.queries[:1])
        least = WORTH_A_SEARCH if simple.doubt == "none" else WORTH_A_SEARCH_IF_STUCK
        if complexity < least and not may_want_one_kind:
            return None
        candidates = self._reader.search(understood, self._state.topics, those(self._state))
        if not (pooled := _pooled(candidates)):
            return self._turn.decline_complex(None) if complexity >= COMPLEX and simple.doubt != "all" else None
        best, confidence = pooled[0]
        graph = _as_meant(best)
        grown = sum(math.exp(one.belief) for one in candidates if one.finding == best.finding)
        is_sure = confidence >= self._min_confidence and grown >= GROWN * self._min_confidence
        is_sure &= complexity >= COMPLEX or (best.spells_its_kinds and not lists_unasked(best))
        knows_the_name = is_sure and completes_the_name(best, understood)
        if not knows_the_name and _is_one_fact_enough(graph, confidence if is_sure else 0, simple, complexity):
            return None

        close = {one.graph: chance for one, chance in pooled if chance >= CLOSE * confidence}
        is_unknown = drops_a_name(best, understood)
        is_easier = (
            is_unknown
            or grown < GROWN * self._min_confidence / len(close)
            or leaves_something_out(best, understood.text)
            or (graph == best.graph and counts_unasked(best))
        )
        if is_easier or sum(close.values()) < self._min_confidence:
            is_likelier_simple = simple.confidence * (1 - complexity) > confidence * complexity
            guess = (
                self._turn.best_guess(simple.queries)
                if is_likelier_simple
                else ComplexTurn(self._turn).best_guess(best.graph)
            )
            name = understood.question.mention
            declined = self._turn.decline_name(name) if is_unknown else self._turn.decline_complex(None)
            return replace(declined, answers=guess)
        self._state.question = (
            Question.cut(understood.text, *best.anchor.span) if best.anchor else Question(understood.text)
        )
        if len(close) > 1:
            return ComplexTurn(self._turn).ask_which_reading(list(close), confidence)
        return self._tell_or_ask(graph, confidence)

    def repeated_for(self, link: Link) -> Reply | None:
        graph = with_another_name(self._state.graph, link)
        return self._tell_or_ask(graph, link.probability) if graph else None

    def _tell_or_ask(self, graph: QueryGraph, confidence: float) -> Reply:
        start, follow, *_ = graph
        steps = self._turn.store.steps(start.nodes) if one_fact(graph) else {}
        if holders := [node for node in start.nodes if follow.step in steps.get(node, ())]:
            return self._turn.tell_or_ask(
                [Query(node, follow.step) for node in self._state.settled(holders)], confidence
            )
        return ComplexTurn(self._turn).tell_or_ask(graph, confidence)


def _pooled(candidates: list[Candidate]) -> list[tuple[Candidate, float]]:
    """Graphs that give one answer are no rivals."""
    groups: dict[object, list[Candidate]] = {}
    for candidate in candidates:
        groups.setdefault(candidate.finding, []).append(candidate)
    chances = [(own[0], min(sum(one.probability for one in own), 1.0)) for own in groups.values()]
    return sorted(chances, key=lambda pair: -pair[1])


def _is_one_fact_enough(graph: QueryGraph, confidence: float, simple: Verdict, complexity: float) -> bool:
    """The models for one fact know better when a name or fact is missing, so the search needs a reason to overrule."""
    start, follow, *rest = graph
    is_settled = simple.doubt == "none"
    agrees = is_settled and any(node in start.nodes and step == follow.step for node, step in simple.queries)
    if complexity < COMPLEX:
        narrows = agrees and [move.op for move in rest] == [Op.OF_KIND, Op.LIST]
        uses_more = any(move.nodes or move.number for move in graph[1:])
        return not confidence or not (narrows or uses_more or (not one_fact(graph) and not is_settled))
    if one_fact(graph):
        return agrees and bool(confidence or complexity < SURELY_COMPLEX)
    # Follow-ups are chatty, and their spare words pass for further steps.
    is_chain = start.op == Op.TOPIC and all(move.op in (Op.FOLLOW, Op.OF_KIND, Op.LIST) for move in graph[1:])
    is_sure = is_settled and simple.confidence >= SURE_FOLLOW_UP
    return is_chain and is_sure and not any(map(takes_two_hops, simple.readings))


def _as_meant(best: Candidate) -> QueryGraph:
    """One value that is itself a number or a list is the answer to "how many", and is not counted as 1.

    And whoever asks "are there any?" wants to hear which.
    """
    *moves, end = best.graph
    values = best.place.found.values if best.place.found else ()
    is_counted = end.op == Op.COUNT and moves[-1].op == Op.FOLLOW and not moves[-1].step.inverse and len(values) == 1
    says_how_many = is_counted and (numbers.measure(values[0]) or _LIST_SIGNS & set(values[0]))
    asks_for_any = end.op == Op.WHETHER and moves[-1].op in (Op.FOLLOW, Op.OF_KIND, Op.EVERY) and values
    return (*moves, Move(Op.LIST)) if says_how_many or asks_for_any else best.graph
