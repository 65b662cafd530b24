"""One message as an action sees it, and the base of every action."""

import asyncio
import logging
import secrets
from abc import ABC, abstractmethod
from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import FollowupAction, SlotSet
from rasa_sdk.executor import CollectingDispatcher

from actions import wording
from actions.contact import find_contact
from actions.desk import Desk, current_desk
from actions.evidence import evidence
from kbqa_engine import KbqaError, Reply, signals
from kbqa_engine.language import Language, Phrase, detect_language
from kbqa_engine.suggesting import related_questions

logger = logging.getLogger(__name__)

FORM = "handoff_form"
MISSES_BEFORE_OFFER = 2
SURE = 0.7  # above the confidence that bot/config.yml gives to nlu_fallback
_NOT_UNDERSTOOD = ("empty_message", "empty_graph", "unknown_entity", "unknown_fact", "out_of_scope")


def language_of(tracker: Tracker) -> Language:
    """The language to reply in. A signal or an email address shows none, and keeps the one before."""
    message = tracker.latest_message
    before: Language = tracker.get_slot("language") or message.get("platform_language") or "en"
    text = message.get("text") or ""
    return before if signals.intent(text) else detect_language(text.replace(find_contact(text) or "", ""), before)


class Exchange:
    def __init__(self, desk: Desk, dispatcher: CollectingDispatcher, tracker: Tracker) -> None:
        self.desk = desk
        self.tracker = tracker
        self.text: str = tracker.latest_message.get("text") or ""
        self.intent: str = tracker.latest_message["intent"]["name"]
        self.language = language_of(tracker)
        self.events: list[dict[str, Any]] = []
        self._dispatcher = dispatcher
        self._consultation: tuple[Reply | None, dict[str, Any] | None] | None = None

    def set(self, **slots: Any) -> None:
        self.events += [SlotSet(name, value) for name, value in slots.items()]

    def say(self, text: Phrase | str, kind: str, buttons: list[dict[str, str]] | None = None, **data: Any) -> None:
        """Sends one message, in the shape that `bot.messages.BotMessage` describes."""
        text = text.say(self.language) if isinstance(text, Phrase) else text
        self._dispatcher.utter_message(
            text, buttons=buttons, json_message={"kind": kind, "language": self.language, **data}
        )
        if self.language != self.tracker.get_slot("language"):
            self.set(language=self.language)

    @property
    def reply(self) -> Reply | None:
        """What the engine would say; looking changes nothing. None if it is down or the message is a signal."""
        return self._consult()[0]

    @property
    def engine_takes_it(self) -> bool:
        """Whether the engine answers, asks back or takes a choice, all of which outrank the intent."""
        if self.reply is None or self.reply.reason in _NOT_UNDERSTOOD:
            return False
        # To a plain "never mind", the FAQ's nearest questions are only a guess.
        return not (self.stands_alone and self.reply.kind == "clarify")

    @property
    def stands_alone(self) -> bool:
        """Whether the message is surely neither a follow-up nor a choice, as "thanks" is not."""
        engine = self.tracker.get_slot("engine")
        could_be_a_choice = engine and engine["has_options"] and self.intent in ("agree", "refuse", "give_contact")
        is_sure = self.tracker.latest_message["intent"]["confidence"] >= SURE
        return is_sure and self.intent != "question" and not could_be_a_choice

    def answer(self) -> None:
        """Says the engine's reply and moves on to its state. A second miss in a row offers a person."""
        reply, state = self._consult()
        missed = reply is None or reply.missed
        if reply is None:
            self.say(wording.UNAVAILABLE, "error", missed="unavailable")
        else:
            self.language = reply.language
            buttons = [{"title": option.label, "payload": option.payload} for option in reply.options]
            self.say(reply.text, reply.kind, buttons, **_data(reply), **self._extras(reply))
            self.set(engine=state)
        # Asking back settles nothing, so the count waits for its outcome.
        settled = reply is not None and reply.kind in ("answer", "faq")
        misses = 0 if settled else self.tracker.get_slot("misses") + missed
        self.set(misses=misses)
        if missed and misses >= MISSES_BEFORE_OFFER and self.desk.handoff_url:
            self.open_form("offered")

    def open_form(self, why: str) -> None:
        self.set(handoff=why, contact=None, misses=0, language=self.language)
        self.events.append(FollowupAction(FORM))

    def _extras(self, reply: Reply) -> dict[str, Any]:
        """Related questions and, for the page that draws it, the evidence. The reply is worth giving without them."""
        extras: dict[str, Any] = {"related": []}
        if reply.kind in ("answer", "faq"):
            try:
                knowledge = self.desk.knowledge()
                extras["related"] = related_questions(knowledge, reply)
                if self.tracker.sender_id.startswith("web:"):
                    extras["why"] = evidence(knowledge, reply)
            except KbqaError as error:
                logger.error("%s", error)
        return extras

    def _consult(self) -> tuple[Reply | None, dict[str, Any] | None]:
        # Not a cached_property: in Python 3.10 that holds one lock for all users.
        if self._consultation is None:
            self._consultation = None, None
            try:
                if not signals.intent(self.text):
                    state = None if self.stands_alone else self.tracker.get_slot("engine")
                    self._consultation = self.desk.respond(self.text, state)
            except KbqaError as error:
                logger.error("%s", error)
        return self._consultation


def _data(reply: Reply) -> dict[str, Any]:
    return {
        "answers": list(reply.answers),
        "options": [option.entity for option in reply.options if option.entity],
        "faq_id": reply.faq_id,
        "confidence": float(reply.confidence),
        "reason": reply.reason,
        "missed": reply.reason if reply.missed else None,
        "reply_id": secrets.token_hex(8) if reply.kind in ("answer", "faq") else None,
    }


class ThreadedAction(Action, ABC):
    """An action whose work, inference and database calls among it, stays off the event loop."""

    @abstractmethod
    def handle(self, exchange: Exchange) -> None: ...

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> list[dict[str, Any]]:
        exchange = Exchange(current_desk(), dispatcher, tracker)
        await asyncio.to_thread(self.handle, exchange)
        return exchange.events
