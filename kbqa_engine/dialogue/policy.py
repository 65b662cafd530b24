"""The dialogue policy: one function of a message and a state."""

from dataclasses import dataclass, replace

from kbqa_engine.dialogue import asking, choosing, wording
from kbqa_engine.dialogue.complex_turn import ComplexTurn
from kbqa_engine.dialogue.conditions import is_anothers, picks_from_a_set
from kbqa_engine.dialogue.graph_policy import GraphPolicy
from kbqa_engine.dialogue.state import PAGE, Menu, State
from kbqa_engine.dialogue.turn import Turn
from kbqa_engine.faq import Faq, FaqMatch
from kbqa_engine.knowledge.names import NameIndex
from kbqa_engine.knowledge.store import GraphStore
from kbqa_engine.language import Language, detect_language
from kbqa_engine.models.inputs import Question
from kbqa_engine.reply import Reply
from kbqa_engine.text import HAN, key, normalise
from kbqa_engine.understanding.reader import Reader, Understanding

LONGEST_MESSAGE = 2000  # characters
NEAR_MISS = 0.2  # from this confidence on, an FAQ entry is worth offering
GENERAL_ENTRY = 0.65  # its share of its confidence, against the graph's reply about a thing that it does not name


@dataclass(frozen=True)
class Knowledge:
    """What the policy can draw on."""

    store: GraphStore
    index: NameIndex
    reader: Reader
    faq: Faq
    min_confidence: float


def respond(message: str, state: State, knowledge: Knowledge) -> tuple[Reply, State]:
    turn = Turn(knowledge.store, replace(state))
    if button := choosing.PAYLOAD.fullmatch(message.strip()):
        if state.menu and (pick := choosing.pressed(state.menu, button)):
            return _take(pick, state.menu, turn, knowledge), turn.state
        return turn.decline("stale_choice", wording.STALE_CHOICE), state
    if len(message) > LONGEST_MESSAGE:
        turn.state.language = detect_language(message[:LONGEST_MESSAGE], state.language)
        return turn.decline("too_long", wording.TOO_LONG, limit=LONGEST_MESSAGE), turn.state
    if not key(normalise(message)):
        return turn.decline("empty_message", wording.EMPTY_MESSAGE), state
    if state.menu and (pick := choosing.plainly_picked(state.menu, message)):
        return _take(pick, state.menu, turn, knowledge), turn.state

    reply, after = _new_question(message, state, knowledge)
    is_unanswered = reply.kind == "abstain"
    if (
        is_unanswered
        and state.menu
        and (pick := choosing.loosely_picked(state.menu.choices, message, knowledge.reader.vectors))
    ):
        return _take(pick, state.menu, turn, knowledge), turn.state
    return reply, after


def _new_question(message: str, state: State, knowledge: Knowledge) -> tuple[Reply, State]:
    """The graph and the FAQ each have their say, and the surer one is heard."""
    graph = Turn(knowledge.store, replace(state, menu=None, language=detect_language(message, state.language)), message)
    matches, question = knowledge.faq.match(message), Question(message)
    if knowledge.index.refresh(wait=False):
        reader = knowledge.reader
        understood = _glance(message, matches, knowledge) or reader.read(message, state.topics)
        graph.state.language = _language(message, understood, state.language)
        reply = GraphPolicy(graph, reader, knowledge.min_confidence).reply(understood)
        question = understood.question
    elif knowledge.faq.is_empty():
        reply = graph.decline("empty_graph", wording.EMPTY_GRAPH)
    else:
        reply = graph.decline("out_of_scope", wording.OUT_OF_SCOPE)
    if not matches:
        return reply, graph.state
    faq = Turn(knowledge.store, replace(state, menu=None, language=graph.state.language))
    if better := _from_faq(matches, reply, question, faq, knowledge.min_confidence):
        return replace(better, answers=reply.answers, faq_id=matches[0].id), faq.state
    return replace(reply, faq_id=matches[0].id), graph.state


def _glance(message: str, matches: list[FaqMatch], knowledge: Knowledge) -> Understanding | None:
    """It takes the full reading to outbid an FAQ entry, and to tell whether `highest` ranks or is a predicate's."""
    if matches and matches[0].confidence >= NEAR_MISS:
        return None
    glanced = knowledge.reader.glance(message)
    is_sure = glanced and glanced.readings[0].probability >= knowledge.min_confidence
    return glanced if glanced and is_sure and not picks_from_a_set(glanced.question) else None


def _from_faq(
    matches: list[FaqMatch], from_graph: Reply, question: Question, turn: Turn, min_confidence: float
) -> Reply | None:
    best = matches[0]
    is_general = key(question.mention) not in key(normalise(best.question))
    bid = best.confidence * (GENERAL_ENTRY if is_general else 1)
    is_sure = best.confidence >= min_confidence and not (is_general and is_anothers(question, best.question))
    is_taught = best.confidence == 1  # which is how an owner overrules the graph
    if is_taught or (is_sure and (from_graph.kind == "abstain" or bid > from_graph.confidence)):
        return turn.tell_faq(best)
    if best.confidence >= NEAR_MISS and from_graph.kind == "abstain":
        near = [match for match in matches if match.confidence >= NEAR_MISS / 4]
        return turn.ask(asking.faq_menu(near, turn.state.language), best.confidence)
    return None


def _take(pick: choosing.Pick, menu: Menu, turn: Turn, knowledge: Knowledge) -> Reply:
    turn.state.menu = None
    if pick == "more" and menu.kind == "list" and (graph := menu.choices[0].graph):
        return ComplexTurn(turn).tell_or_ask(graph, 1.0, menu.page + 1)
    if pick == "more":
        return turn.turn_page(menu)
    if pick == "none":
        return turn.decline("none_fits", wording.NONE_FITS)
    if pick == "cancel":
        return turn.decline("cancelled", wording.CANCELLED)
    choices = menu.shown if isinstance(pick, str) else pick
    queries = [query for choice in choices for query in choice.queries]
    if pick != "all" and len(choices) > 1:
        return turn.ask(Menu(menu.kind, menu.text, choices))
    if menu.kind == "faq":
        entries = [entry for choice in choices if (entry := knowledge.faq.answer(choice.faq_id or ""))]
        if not entries:
            return turn.decline("stale_choice", wording.STALE_CHOICE)
        return replace(turn.tell_faq(entries[0]), text="\n\n".join(entry.answer for entry in entries), confidence=1.0)
    if len(queries) == 1:
        turn.state.remember(queries[0].node)
    if choices[0].graph:
        return ComplexTurn(turn).tell_each([choice.graph for choice in choices])
    return turn.tell(queries, 1.0) if pick == "all" and len(queries) <= PAGE else turn.tell_or_ask(queries, 1.0)


def _language(message: str, understood: Understanding, before: Language) -> Language:
    """That of the words around the name, which may well be in the other language."""
    around = understood.question.rest
    return detect_language(message if HAN.search(around) or not key(around) else around, before)
