"""The Rasa agent, with its stores, its actions and its guard against typed commands."""

import asyncio
import gc
import time
from typing import Any, get_args

import bot.patches  # noqa: F401

# isort: split
from rasa.core.agent import Agent
from rasa.core.channels.channel import UserMessage

from actions.desk import Desk
from bot.endpoint import ActionEndpoint
from bot.operations.locks import SharedLockStore
from bot.stores import QueueLockStore, WindowTrackerStore
from bot.training import trained_model
from kbqa_engine import signals
from kbqa_engine.errors import ModelError
from kbqa_engine.language import Language

# More than the engine takes as a question, so it still says that such a message is too long.
MAX_CHARACTERS = 4096
_CLASSIFIED_CHARACTERS = 300


class Bot(Agent):
    def __init__(self, desk: Desk) -> None:
        """Loads the Rasa model, training it first if need be. Rasa's own loader would carry on without one."""
        super().__init__(
            lock_store=SharedLockStore(desk.records) if desk.records.is_shared else QueueLockStore(),
            action_endpoint=ActionEndpoint(desk),
        )
        # Rasa would wrap it, and meet a moment's failure of the database by starting the conversation afresh.
        self.tracker_store = WindowTrackerStore(desk.conversations)
        model = trained_model()
        try:
            self.load_model(model)
            asyncio.run(self.parse_message("hello"))  # a damaged classifier loads without complaint
        except Exception as error:
            raise ModelError(
                f"Cannot load the Rasa model {model}: {error} Delete it to have it trained again."
            ) from error
        gc.freeze()  # or each full collection would walk all of Rasa in the middle of a turn

    async def handle_message(self, message: UserMessage) -> Any:
        # JSON and terminals can deliver half of a surrogate pair, which no database stores.
        message.text = (message.text or "")[:MAX_CHARACTERS].encode(errors="replace").decode()
        message.metadata = {**(message.metadata or {}), "arrived": time.time()}
        language = message.metadata.get("language")
        # With the parse data given, Rasa does not read the text again.
        message.parse_data = {
            **await self._understand(message.text),
            "text": message.text,
            "platform_language": language if language in get_args(Language) else None,
        }
        return await super().handle_message(message)

    async def _understand(self, text: str) -> dict[str, Any]:
        if intent := signals.intent(text):
            return {"intent": {"name": intent, "confidence": 1.0}, "entities": []}
        # Rasa takes /intent{"slot": ...} as a command. It finds none without the slash.
        return await self.parse_message(text[:_CLASSIFIED_CHARACTERS].replace("/", " "))
