"""Tells a new question from one that repeats or corrects the last, and hands it to the policy for its kind."""

from kbqa_engine.dialogue import choosing
from kbqa_engine.dialogue.complex_policy import COMPLEX, ComplexPolicy
from kbqa_engine.dialogue.deciding import WORTH_SUGGESTING
from kbqa_engine.dialogue.fact_policy import FactPolicy
from kbqa_engine.dialogue.state import OVERVIEW, Choice
from kbqa_engine.dialogue.turn import Turn
from kbqa_engine.knowledge.store import Query
from kbqa_engine.models.inputs import Act, Question
from kbqa_engine.reply import Reply
from kbqa_engine.text import HAN, key, split_sense
from kbqa_engine.understanding.candidates import Reading
from kbqa_engine.understanding.linking import Link
from kbqa_engine.understanding.qualifiers import description
from kbqa_engine.understanding.reader import Reader, Understanding

MAY_REPEAT = 0.15
SURELY_REPEATS = 0.9
SAME_MEANING = 0.8


class GraphPolicy:
    def __init__(self, turn: Turn, reader: Reader, min_confidence: float) -> None:
        self._turn, self._state, self._reader, self._min_confidence = turn, turn.state, reader, min_confidence
        self._simple, self._complex = (
            FactPolicy(turn, reader, min_confidence),
            ComplexPolicy(turn, reader, min_confidence),
        )

    def reply(self, understood: Understanding) -> Reply:
        act, earlier = understood.act, self._state.question
        if act == Act.CORRECTION and (corrected := self._other_namesake(self._turn.message)):
            return corrected
        if repeated := self._repeated_for_an_odd_name(understood):
            return repeated
        if act in (Act.FACT, Act.OTHER) or understood.tagged.complexity >= COMPLEX:
            verdict = self._simple.verdict(understood)
            return self._complex.reply(understood, verdict) or self._simple.fact(understood, verdict)
        # "What about X?" may open a conversation, but in the middle of one it repeats the question.
        may_repeat = act != Act.OVERVIEW or understood.tagged.acts[Act.LIKEWISE] >= MAY_REPEAT
        repeats = may_repeat and earlier and self._state.step != OVERVIEW
        if repeats and not understood.names_nothing:
            return self._same_question(understood)
        if repeats or self._is_answerable(understood):
            return self._simple.fact(understood)
        return self._simple.overview(understood)

    def _is_answerable(self, understood: Understanding) -> bool:
        return self._simple.verdict(understood).doubt == "none"

    def _same_question(self, understood: Understanding) -> Reply:
        """`And Canada?` asks the last question of another entity; `and the price?` asks another of the same."""
        state, links = self._state, [link for link in understood.links if link.question.mention]
        assert state.question
        if links and links[0].probability >= self._min_confidence:
            if state.graph:
                return self._complex.repeated_for(links[0]) or self._simple.decline(understood)
            nodes = state.settled([node for node, steps in links[0].bearers.items() if state.step in steps])
            if state.step and nodes:
                return self._turn.tell_or_ask([Query(node, state.step) for node in nodes], links[0].probability)
            again = self._reader.reread(state.question, links)
            if self._is_answerable(again):
                return self._simple.fact(again)
        if state.subject and (words := understood.question.mention):
            spelt_out = Question("", "它", f"的{words}") if HAN.search(words) else Question(f"the {words} of ", "it")
            about_subject = self._reader.read_of(spelt_out, state.subject)
            if self._is_answerable(about_subject) and self._means(words, about_subject.readings[0]):
                return self._simple.fact(about_subject)
        if links and links[0].probability >= WORTH_SUGGESTING:
            return self._simple.fact(self._reader.reread(state.question, links))
        return self._simple.decline(understood)

    def _repeated_for_an_odd_name(self, understood: Understanding) -> Reply | None:
        """The tagger may see no name in `and C#?`, though the graph has one that the last question suits."""
        step = self._state.step
        if not step or not understood.names_nothing:
            return None
        for link in (link for link in understood.links if link.question.mention and not link.is_near):
            queries = [Query(node, step) for node, steps in link.bearers.items() if step in steps]
            chance = float(self._reader.with_a_plain_name(link.question).acts[Act.LIKEWISE]) if queries else 0
            if chance >= SURELY_REPEATS:
                return self._turn.tell_or_ask(queries, chance)
        return None

    def _means(self, words: str, reading: Reading) -> bool:
        """Whether words are a predicate's. An unknown name must not pass for one."""
        return words in reading.words or self._reader.vectors([words])[0] @ reading.meaning >= SAME_MEANING

    def _other_namesake(self, message: str) -> Reply | None:
        """`No, I meant the film`."""
        state = self._state
        if not state.subject or not state.question:
            return None
        others = self._reader.namesakes(state.subject)
        choices = [
            Choice(f"{split_sense(node)[0]} ({description(node, others[node])})", [Query(node, OVERVIEW)])
            for node in others
        ]
        picked = choosing.labelled(choices, key(choosing.bare(message)))
        picked = picked or choosing.loosely_picked(choices, message, self._reader.vectors)
        nodes = [choice.queries[0].node for choice in picked]
        if choosing.OTHER_ONE.search(message.lower()):
            nodes = nodes or list(others)
        if not (nodes := [node for node in nodes if node != state.subject]):
            return None
        if len(nodes) == 1:
            state.remember(nodes[0])
        step, state.subject = state.step, None
        if step and (queries := [Query(node, step) for node in nodes if step in (OVERVIEW, *others[node])]):
            return self._turn.tell_or_ask(queries, 1.0)
        link = Link(state.question, {node: others[node] for node in nodes}, {}, 1.0)
        return self._simple.fact(self._reader.reread(state.question, [link]))
