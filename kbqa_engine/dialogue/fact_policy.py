"""Replies to a question for one fact, or for an overview."""

from collections.abc import Sequence
from dataclasses import replace

from kbqa_engine.dialogue import asking, wording
from kbqa_engine.dialogue.conditions import is_of_another_time, picks_from_a_set, takes_two_hops
from kbqa_engine.dialogue.deciding import WORTH_SUGGESTING, Verdict, best_of_each_node, decide
from kbqa_engine.dialogue.state import OVERVIEW
from kbqa_engine.dialogue.turn import Turn
from kbqa_engine.knowledge.store import Query
from kbqa_engine.models.inputs import Act, Question
from kbqa_engine.reply import Reply
from kbqa_engine.understanding.candidates import Reading
from kbqa_engine.understanding.linking import Link
from kbqa_engine.understanding.reader import Reader, Understanding


class FactPolicy:
    def __init__(self, turn: Turn, reader: Reader, min_confidence: float) -> None:
        self._turn, self._state, self._reader, self._min_confidence = turn, turn.state, reader, min_confidence

    def verdict(self, understood: Understanding) -> Verdict:
        return decide(understood.readings, self._state, self._min_confidence)

    def fact(self, understood: Understanding, verdict: Verdict | None = None) -> Reply:
        turn, language, verdict = self._turn, self._state.language, verdict or self.verdict(understood)
        if verdict.doubt == "all":
            reply = self.decline(understood, verdict.readings)
            reply = replace(reply, answers=turn.best_guess(verdict.queries), confidence=verdict.confidence)
        elif self._has_unmet_condition(verdict.readings[0]) or any(map(takes_two_hops, understood.readings)):
            reply = replace(turn.decline_complex(verdict.queries[0].node), answers=turn.best_guess(verdict.queries))
        elif verdict.doubt == "spelling":
            reply = turn.ask(asking.spelling_menu(verdict.queries, turn.store, language), verdict.confidence)
        elif verdict.doubt == "predicate":
            reply = turn.ask(asking.predicate_menu(verdict.queries, language), verdict.confidence)
        else:
            meant = self._reader.hinted_at(verdict.readings)
            reply = turn.tell_or_ask([reading.query for reading in meant], verdict.confidence)
        if reply.reason != "out_of_scope":
            self._state.question = understood.question
        return reply

    def overview(self, understood: Understanding) -> Reply:
        links = [link for link in understood.links if link.probability >= min(WORTH_SUGGESTING, self._min_confidence)]
        if not links:
            return self.decline(understood)
        self._state.question = understood.question
        if links[0].probability < self._min_confidence or len(links) > 1:
            queries = [Query(node, OVERVIEW) for link in links for node in link.bearers]
            return self._turn.ask(asking.spelling_menu(queries, self._turn.store, self._state.language))
        return self._turn.tell_or_ask([Query(node, OVERVIEW) for node in self._meant(links[0])], links[0].probability)

    def decline(self, understood: Understanding, closest: Sequence[Reading] = ()) -> Reply:
        turn = self._turn
        if understood.act == Act.OTHER:
            return turn.decline("out_of_scope", wording.OUT_OF_SCOPE)
        if understood.is_linked:
            link = understood.links[0]
            has_a_set = any(reading.query.step.inverse for reading in understood.readings)
            if has_a_set and picks_from_a_set(link.question):
                return turn.decline_complex(understood.readings[0].query.node)
            is_follow_up = closest and not link.question.mention
            return turn.decline_fact([closest[0].query.node] if is_follow_up else self._meant(link))
        if completed := self._with_whole_names(understood):
            return turn.ask(asking.spelling_menu(completed, turn.store, self._state.language))
        name = understood.question.mention
        if picks_from_a_set(Question(understood.text)):
            return turn.decline_complex(None if name else self._state.subject)
        return turn.decline_name(name) if name else turn.decline("out_of_scope", wording.NO_SUBJECT)

    def _with_whole_names(self, understood: Understanding) -> list[Query]:
        """People leave the `18V` off `Cordless drill 18V`. It may be another drill, so it is only offered."""
        begun = [
            link for link in understood.links if link.begins_the_name and link.question == understood.links[0].question
        ]
        if not begun or understood.names_nothing:
            return []
        again = self._reader.reread(begun[0].question, [replace(link, probability=1.0) for link in begun])
        return [reading.query for reading in best_of_each_node(again.readings) if reading.fit >= self._min_confidence]

    def _has_unmet_condition(self, reading: Reading) -> bool:
        query = reading.query
        picks = picks_from_a_set(reading.link.question, query.step.predicate)
        is_a_set = picks and (query.step.inverse or len(self._turn.best_guess([query])) > 1)
        return is_a_set or is_of_another_time(reading)

    def _meant(self, link: Link) -> list[str]:
        """The bearers of a name that the user may mean: entities rather than mere values."""
        entities = [node for node, steps in link.bearers.items() if any(not step.inverse for step in steps)]
        return self._state.settled(entities or list(link.bearers))
