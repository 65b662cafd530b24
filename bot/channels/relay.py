"""Takes a platform's messages to the bot and the replies back: once each, in order, and across restarts.

While the records database is down or hangs, a second courier with an inbox in memory apologises. A message that was
stored before that is answered as well, once the database is back.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

from bot.channels.courier import MINUTE, Courier, notice
from bot.channels.platform import Platform
from bot.messages import BotMessage, OnNewMessage, converse
from bot.wording import FAILED
from kbqa_engine.errors import StoreError
from kbqa_engine.records.database import Database
from kbqa_engine.records.inbox import Entry, Inbox, Message, Part
from kbqa_engine.settings import Settings

APOLOGIES_KEPT_SECONDS = 10 * MINUTE


class Relay(Courier):
    def __init__(self, platform: Platform, records: Database, settings: Settings) -> None:
        super().__init__(platform, Inbox(records, platform.name), settings)
        self._memory = Database(None)
        self._spare_inbox = Inbox(self._memory, platform.name)
        self._spare = Courier(platform, self._spare_inbox, settings)
        self._spare.kept_seconds = APOLOGIES_KEPT_SECONDS

    @asynccontextmanager
    async def running(self, on_new_message: OnNewMessage) -> AsyncIterator[None]:
        async def respond(message: Message) -> list[BotMessage]:
            return await converse(on_new_message, self._platform.name, message.sender, message.text, message.language)

        with closing(self._memory):
            async with self._spare.working(_apologise), self.working(respond):
                yield

    async def accept(self, message: Message, addressed: bool = True) -> Message | None:
        try:
            return await super().accept(message, addressed)
        except StoreError:
            if not addressed:
                raise  # only the database knows whether it is for the bot, so the platform must bring it again
            return await self._spare.accept(message)

    async def answered(self, message: Message, deadline: float) -> Entry:
        try:
            return await super().answered(message, deadline)
        except StoreError:
            return await self._spare.answered(await self._spare.accept(message) or message, deadline)

    async def collect(self, entry: Entry) -> Part | None:
        try:
            return await (self._spare.collect(entry) if entry.inbox is self._spare_inbox else super().collect(entry))
        except StoreError:  # a reply that comes twice is better than none
            return entry.parts[0] if entry.parts else None

    async def _inbox_failed(self, error: StoreError) -> None:
        await super()._inbox_failed(error)
        owed, self._owed = self._owed, {}
        for messages in owed.values():
            for message in messages.values():
                await self._spare.accept(message)
                if awaited := self._answered.pop(message.key, None):
                    awaited.cancel()  # its request takes the apology now, even if the database is back already


async def _apologise(message: Message) -> list[BotMessage]:
    return [notice(FAILED, message)]
