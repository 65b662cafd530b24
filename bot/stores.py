"""Rasa's tracker store and lock store, made so that a turn costs the same however long or hasty the conversation."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any
from weakref import WeakValueDictionary

from rasa.core.lock_store import LockStore
from rasa.core.tracker_store import TrackerStore
from rasa.shared.core.constants import ACTION_LISTEN_NAME
from rasa.shared.core.events import ActionExecuted, ActiveLoop, BotUttered, Event, SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from kbqa_engine import signals
from kbqa_engine.records.conversations import Conversations, Turn

# Rasa replays all of a tracker's events several times a turn. Rules look back one turn; stories would need more.
WINDOW_TURNS = 1


class WindowTrackerStore(TrackerStore):
    """Keeps the slots, the open form and the latest turns in the records database, and adds to the transcript."""

    def __init__(self, conversations: Conversations) -> None:
        super().__init__(domain=None)
        self._conversations = conversations

    async def retrieve(self, sender_id: str) -> DialogueStateTracker | None:
        events = await asyncio.to_thread(self._conversations.state, sender_id)
        return None if events is None else DialogueStateTracker.from_dict(sender_id, events, self.domain.slots)

    async def save(self, tracker: DialogueStateTracker) -> None:
        events = list(tracker.events)
        starts = [position for position, event in enumerate(events) if isinstance(event, UserUttered)]
        if not starts:
            return
        cut = starts[-WINDOW_TURNS:][0]
        window = [event.as_dict() for event in [*self._summary(events[:cut]), *events[cut:]]]
        turn = _turn(tracker.sender_id, events[: starts[-1]], events[starts[-1] :])
        arrived = events[starts[-1]].metadata.get("arrived")  # a reminder has no such time
        seconds = time.time() - arrived if arrived else None
        await asyncio.to_thread(self._conversations.save, tracker.sender_id, window, turn, seconds)

    def _summary(self, events: list[Event]) -> list[Event]:
        """The fewest events that leave a tracker as these do."""
        before = DialogueStateTracker.from_events("", events, self.domain.slots)
        slots = [SlotSet(name, slot.value) for name, slot in before.slots.items() if slot.value != slot.initial_value]
        form = [ActiveLoop(before.active_loop_name)] if before.active_loop_name else []
        return [*slots, *form, ActionExecuted(ACTION_LISTEN_NAME)]


def _turn(conversation: str, earlier: list[Any], latest: list[Any]) -> Turn:
    """The turn as a person would read it: a pressed button stands as its title."""
    text = latest[0].text or ""
    titles = {button["payload"]: button["title"] for event in _said(earlier) for button in _buttons(event)}
    if vote := signals.VOTE.fullmatch(text):
        titles[text] = "👍" if vote["vote"] == "up" else "👎"
    lines = []
    for event in _said(latest):
        lines += [event.text or "", *(f"{n}. {button['title']}" for n, button in enumerate(_buttons(event), 1))]
    data = [event.data.get("custom") or {} for event in _said(latest)]
    main = next((item for item in data if item.get("kind") != "notice"), {})
    reply = "\n".join(lines)
    return Turn(conversation, titles.get(text, text), reply, main.get("kind"), main.get("reply_id"), main.get("missed"))


def _said(events: list[Any]) -> list[Any]:
    return [event for event in events if isinstance(event, BotUttered)]


def _buttons(event: BotUttered) -> list[dict[str, str]]:
    return event.data.get("buttons") or []


class QueueLockStore(LockStore):
    """Wakes a conversation's next message at once. Rasa's own lock store looks once a second."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def lock(self, conversation_id: str, *_: Any, **__: Any) -> AsyncIterator[Any]:
        async with self._locks.setdefault(conversation_id, asyncio.Lock()):
            yield
