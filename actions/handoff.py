"""The hand-off form: opening it, asking for a contact, reading the reply, and filing the ticket."""

from rasa_sdk.events import ActionExecutionRejected, ActiveLoop

from actions import wording
from actions.answers import is_a_vote, take_vote
from actions.contact import could_be_an_order_number, find_contact
from actions.exchange import FORM, Exchange, ThreadedAction
from kbqa_engine import signals
from kbqa_engine.records.conversations import Turn
from kbqa_engine.text import key, normalise

TRANSCRIPT_TURNS = 50


class StartHandoff(ThreadedAction):
    def name(self) -> str:
        return "action_start_handoff"

    def handle(self, exchange: Exchange) -> None:
        if exchange.engine_takes_it:
            # The owner may have their own entry for this. Even so, the way to a person stays open.
            exchange.answer()
            if exchange.desk.handoff_url:
                exchange.open_form("offered")
        elif exchange.desk.handoff_url:
            exchange.open_form("requested")
        else:
            exchange.say(wording.NO_PERSON, "handoff", missed="no_person")


class AskContact(ThreadedAction):
    def name(self) -> str:
        return "action_ask_contact"

    def handle(self, exchange: Exchange) -> None:
        why = exchange.tracker.get_slot("handoff")
        exchange.language = exchange.tracker.get_slot("language") or exchange.language
        if why == "offered":
            exchange.say(wording.OFFER_PERSON, "handoff")  # no button: the reply before it may have numbered its own
        else:
            cancel = {"title": wording.CANCEL.say(exchange.language), "payload": signals.CANCEL}
            exchange.say(wording.ASK_CONTACT if why == "requested" else wording.ASK_CONTACT_AGAIN, "handoff", [cancel])


class ReadContact(ThreadedAction):
    def name(self) -> str:
        return f"validate_{FORM}"

    def handle(self, exchange: Exchange) -> None:
        if not exchange.tracker.get_slot("requested_slot"):
            return  # Rasa also calls this as the form opens
        # Each branch that stays in the form sets a slot of its own; otherwise Rasa passes the message to the rules.
        why = exchange.tracker.get_slot("handoff")
        if contact := _contact_given(exchange):
            exchange.set(contact=contact)
        elif exchange.intent == "refuse" or (why != "offered" and _is_all_of(exchange.text, "1")):
            exchange.set(contact=None, requested_slot=None)
        elif exchange.intent == "ask_person" and _graph_answers(exchange):
            _leave(exchange, why)  # a question that only sounds like a request
        elif exchange.intent == "ask_person" or (why == "offered" and exchange.intent == "agree"):
            exchange.set(handoff="requested")
        elif exchange.intent in ("praise", "complain") and is_a_vote(exchange):
            take_vote(exchange)
            exchange.set(handoff=why)
        elif _tries_to_fill_in(exchange, why):
            exchange.set(handoff="retried")
        else:
            _leave(exchange, why)


class FinishHandoff(ThreadedAction):
    def name(self) -> str:
        return "action_finish_handoff"

    def handle(self, exchange: Exchange) -> None:
        desk, conversation = exchange.desk, exchange.tracker.sender_id
        contact = exchange.tracker.get_slot("contact")
        exchange.set(handoff=None, contact=None)
        if not contact:
            exchange.say(wording.CANCELLED, "handoff")
        elif not desk.handoff_url:  # the address was removed while the form was open
            exchange.say(wording.NO_PERSON, "handoff", missed="no_person")
        else:
            transcript = [
                *desk.conversations.transcript(conversation, TRANSCRIPT_TURNS),
                Turn(conversation, exchange.text, ""),
            ]
            ticket = desk.tickets.open(conversation, contact, exchange.language, transcript)
            exchange.say(
                wording.TICKET_FILED.say(exchange.language, ticket=ticket, contact=contact), "handoff", ticket=ticket
            )


def _contact_given(exchange: Exchange) -> str | None:
    """The contact in the message, unless that is a question with a number or an address in it."""
    contact = find_contact(exchange.text)
    if not contact or _is_all_of(exchange.text, contact) or exchange.intent == "give_contact":
        return contact
    # "My order is late, write to ann@example.com" fills the form, though it reads like a question.
    doubtful = could_be_an_order_number(contact) or "?" in normalise(exchange.text)
    return None if doubtful and (exchange.intent == "question" or _graph_answers(exchange)) else contact


def _graph_answers(exchange: Exchange) -> bool:
    """The FAQ is no witness here: a page on contacting the shop matches any phone number, and any request."""
    return exchange.reply is not None and exchange.reply.kind == "answer"


def _is_all_of(text: str, part: str) -> bool:
    return key(normalise(text)) == key(normalise(part))


def _tries_to_fill_in(exchange: Exchange, why: str) -> bool:
    """A mistyped contact or a stray remark gets one more try, and only one: the form never holds a user."""
    if exchange.intent == "give_contact" or key(normalise(exchange.text)).lstrip("+").isdigit():
        return why == "requested" or (why == "offered" and not exchange.engine_takes_it)
    return why == "requested" and exchange.intent not in ("question", "goodbye") and not exchange.engine_takes_it


def _leave(exchange: Exchange, why: str) -> None:
    """Closes the form. The rules then take the message as if there had been none."""
    if why != "offered":
        exchange.say(wording.LEFT_FORM, "notice")
    exchange.set(handoff=None, requested_slot=None)
    exchange.events += [ActiveLoop(None), ActionExecutionRejected(FORM)]
