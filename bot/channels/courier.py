"""Works through an inbox: each message is answered once and in order, and its reply is sent until it arrives."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import ExitStack, asynccontextmanager, suppress
from dataclasses import replace
from typing import Any
from weakref import WeakValueDictionary

from bot.channels.clerk import Clerk
from bot.channels.platform import MALFORMED, Platform, PlatformError, backoff
from bot.messages import BotMessage
from bot.operations import metrics
from bot.wording import FAILED, SLOW_DOWN
from kbqa_engine.errors import KbqaError, StoreError
from kbqa_engine.language import Phrase, detect_language
from kbqa_engine.records.inbox import Entry, Inbox, Message, Part
from kbqa_engine.settings import Settings

logger = logging.getLogger(__name__)

MINUTE, HOUR = 60, 3600
TURNS_AT_ONCE = 8
CLAIM_SECONDS = 10  # how long a dead process holds up a conversation
LOOK_SECONDS = 0.5  # how soon work that was put off, or that another process did or left, is noticed
STOP_SECONDS = 5  # beyond a turn's time, for sending its reply
RETRY_SECONDS = HOUR
KEPT_SECONDS = 48 * HOUR  # Telegram repeats a message for 24 hours, the longest of any platform
OVERTAKING_SECONDS = 1  # the head start of a part that goes in an HTTP response over those that are sent
STUCK_SHARE = 0.2  # of a turn's time: by default 2 seconds, within Slack's 3 for an acknowledgement

Respond = Callable[[Message], Awaitable[list[BotMessage]]]


class Courier:
    kept_seconds: float = KEPT_SECONDS

    def __init__(self, platform: Platform, inbox: Inbox, settings: Settings) -> None:
        self.messages_a_minute = settings.rate_limit
        self._platform = platform
        self._inbox = inbox
        self._turn_seconds = settings.turn_seconds
        # One thread stores messages in the order of their arrival. An acknowledgement has a deadline, so it waits
        # neither behind the model nor behind the other thread, which records the progress of replies.
        self._intake = Clerk(f"{platform.name}-intake", STUCK_SHARE * self._turn_seconds)
        self._progress = Clerk(f"{platform.name}-progress", STUCK_SHARE * self._turn_seconds)
        self._turns = asyncio.Semaphore(TURNS_AT_ONCE)
        self._tasks: set[asyncio.Task[None]] = set()
        self._busy_senders: dict[str, bool] = {}  # whether more has come since the last look
        self._claimed: dict[str, Entry] = {}  # by sender
        self._owed: dict[str, dict[str, Message]] = {}  # by sender and key: accepted here, and not yet answered
        self._answered: WeakValueDictionary[str, asyncio.Future[Entry]] = WeakValueDictionary()
        self._respond: Respond | None = None
        self._inbox_works_since: float | None = time.time()
        self._turns_hang = False

    @asynccontextmanager
    async def working(self, respond: Respond) -> AsyncIterator[None]:
        """On leaving, gives the work in hand some time to finish. The rest stays in the inbox."""
        self._respond = respond
        upkeep = asyncio.create_task(self._keep_up())
        try:
            yield
        finally:
            if self._tasks:
                await asyncio.wait(self._tasks, timeout=self._turn_seconds + STOP_SECONDS)
            self._respond = None
            for task in (unfinished := [upkeep, *self._tasks]):
                task.cancel()
            await asyncio.wait(unfinished)

    async def accept(self, message: Message, addressed: bool = True) -> Message | None:
        """Stores a message, after which it may be acknowledged, and returns it for `answered`.

        Past the rate limit it gets the key of a warning, which all of the person's messages in that minute share.
        A message that is not `addressed` to the bot counts only in a conversation that has already begun.
        """
        if not addressed and not await self._intake.call(self._inbox.knows, message.person, message.sender):
            return None
        accepted, is_owed = await self._intake.call(self._admit, message)
        if is_owed:
            self._owed.setdefault(message.sender, {})[message.key] = message
        self._wake(message.sender)
        return accepted

    async def answered(self, message: Message, deadline: float) -> Entry:
        """Waits for the reply to an accepted message. The entry has no parts if the deadline comes first."""
        here = self._answered.setdefault(message.key, asyncio.Future())
        while True:
            # One that is queued here is not looked up, or the longer the queue, the more it would be slowed.
            if message.key not in self._owed.get(message.sender, ()) or time.time() >= deadline:
                if not (entry := await self._progress.call(self._inbox.find, message.key)):
                    raise StoreError("The message is not in the inbox.")
                if entry.parts is not None or time.time() >= deadline:
                    return entry
            await asyncio.wait([here], timeout=min(LOOK_SECONDS, deadline - time.time()))
            if here.cancelled():
                raise StoreError("The inbox has failed.")
            if here.done():
                return here.result()

    async def collect(self, entry: Entry) -> Part | None:
        """The first part of a reply, to go in an HTTP response. The others are sent after it."""
        if not entry.parts:
            return None
        is_taken = await self._progress.call(self._inbox.collect, entry, time.time() + OVERTAKING_SECONDS)
        self._wake(entry.message.sender)
        return entry.parts[0] if is_taken else None

    def send_at_once(self, part: Part) -> None:
        """For a courtesy that would be worthless later: it has one try, outside any conversation's order."""

        async def send() -> None:
            with suppress(PlatformError):
                await self._platform.send(part)

        self._start(send())

    def _admit(self, message: Message) -> tuple[Message, bool]:
        """The message as it is stored, and whether it is new and needs a turn."""
        now = time.time()
        if self._inbox.count(message.person, now - MINUTE) < self.messages_a_minute:
            return message, self._inbox.add(message)
        if not self._inbox.find(message.key):
            metrics.LIMITED.labels(self._platform.name).inc()
            message = replace(message, key=f"too-many:{message.person}:{now // MINUTE:.0f}")
            warning = self._platform.render(message, [notice(SLOW_DOWN, message)])
            self._inbox.add(message, warning, self._collection_ends(message))
        return message, False

    async def _keep_up(self) -> None:
        forgot_at = 0.0
        while True:
            try:
                if claimed := list(self._claimed.values()):
                    await self._progress.call(self._inbox.renew, claimed, time.time() + CLAIM_SECONDS)
                for sender in await self._progress.call(self._inbox.waiting):
                    self._wake(sender)
                if time.time() > forgot_at + MINUTE:  # often, so that it never has much to do
                    forgot_at = time.time()
                    await self._progress.call(self._inbox.forget_before, forgot_at - self.kept_seconds)
                self._inbox_works_since = self._inbox_works_since or time.time()
            except StoreError as error:
                await self._inbox_failed(error)
            await asyncio.sleep(LOOK_SECONDS)

    async def _inbox_failed(self, error: StoreError) -> None:
        if self._inbox_works_since:
            logger.error("%s", error)
        self._inbox_works_since = None

    def _wake(self, sender: str) -> None:
        if self._respond:
            if sender not in self._busy_senders:
                self._start(self._work_through(sender))
            self._busy_senders[sender] = True

    async def _work_through(self, sender: str) -> None:
        try:
            while self._busy_senders[sender]:
                self._busy_senders[sender] = False
                if await self._take_next(sender):
                    self._busy_senders[sender] = True
            self._owed.pop(sender, None)
        except StoreError as error:
            await self._inbox_failed(error)  # the claim runs out, and the message is taken up again
        finally:
            del self._busy_senders[sender]

    async def _take_next(self, sender: str) -> bool:
        with ExitStack() as holding:
            # Senders queue for each turn anew, so one with many messages does not hold up the others.
            async with self._turns:
                entry = await self._progress.call(lambda: self._inbox.claim(sender, time.time() + CLAIM_SECONDS))
                if not entry:
                    return False
                self._claimed[sender] = entry
                holding.callback(self._claimed.pop, sender)
                is_held = entry.parts is not None or await self._answer(entry)
            while is_held:
                is_held = await self._send_next(entry)
        return True

    async def _answer(self, entry: Entry) -> bool:
        """Stores the bot's reply, and says whether to send it now."""
        message, began = entry.message, time.time()
        try:
            replies = await self._turn(message)
            parts = self._platform.render(message, replies)
        except Exception as error:
            is_foreseen = isinstance(error, KbqaError | asyncio.TimeoutError)
            cause = str(error) or f"The turn took over {self._turn_seconds:g} seconds."
            logger.error("A message from %s got no answer. %s", self._platform.title, cause, exc_info=not is_foreseen)
            replies = [notice(FAILED, message)]
            parts = self._platform.render(message, replies)
        kind = next((reply.data.get("kind") for reply in replies if reply.data.get("kind") != "notice"), None)
        self._observe(message, kind or "other", began)
        entry.parts = message.before_reply + parts
        if not self._platform.sends:
            entry.sent = len(entry.parts)
        if kind == "error":  # if the database is the cause, this fails too, and the turn is taken again later
            is_held = await self._progress.call(self._inbox.save, entry, self._collection_ends(message))
        else:
            is_held = await self._insist(entry, self._collection_ends(message))
        self._owed.get(message.sender, {}).pop(message.key, None)
        if awaited := self._answered.pop(message.key, None):
            awaited.set_result(entry)
        return is_held

    async def _turn(self, message: Message) -> list[BotMessage]:
        """While turns hang, waiting for a turn counts against its time, or the last in line would wait for all."""
        assert self._respond
        waited = time.time() - max(message.arrived, self._inbox_works_since or 0) if self._turns_hang else 0
        return await asyncio.wait_for(self._respond(message), self._turn_seconds - waited)

    def _observe(self, message: Message, kind: str, began: float) -> None:
        channel, now = self._platform.name, time.time()
        self._turns_hang = kind == "error" and (self._turns_hang or now - began > STUCK_SHARE * self._turn_seconds)
        metrics.TURNS.labels(channel, kind).inc()
        metrics.TURN_SECONDS.labels(channel).observe(now - began)
        metrics.REPLY_SECONDS.labels(channel).observe(now - message.arrived)
        fields = {"channel": channel, "kind": kind, "milliseconds": round(1000 * (now - began))}
        logger.info("A turn on %(channel)s: %(kind)s in %(milliseconds)d ms.", fields, extra={"fields": fields})

    def _collection_ends(self, message: Message) -> float | None:
        end = message.arrived + self._platform.collection_seconds
        return end if end > time.time() else None

    async def _send_next(self, entry: Entry) -> bool:
        """Tries the next part, and says whether there is another to send now."""
        assert entry.parts
        channel, outcome = self._platform.name, "sent"
        try:
            await self._platform.send(entry.parts[entry.sent])
        except (PlatformError, *MALFORMED) as error:
            is_recent = time.time() < entry.message.arrived + RETRY_SECONDS
            if isinstance(error, PlatformError) and error.passing and is_recent:
                metrics.DELIVERIES.labels(channel, "put_off").inc()
                retry_at = time.time() + backoff(error, entry.failures)
                entry.failures += 1
                return await self._insist(entry, retry_at)
            outcome = "given_up"
            logger.error("A reply to %s:%s was not delivered. %s", channel, entry.message.sender, error)
        metrics.DELIVERIES.labels(channel, outcome).inc()
        entry.sent, entry.failures = entry.sent + 1, 0
        return await self._insist(entry)

    async def _insist(self, entry: Entry, put_off_until: float | None = None) -> bool:
        """Saves progress as soon as the database allows: without it a turn would be taken, or a part sent, twice."""
        while True:
            with suppress(StoreError):
                return await self._progress.call(self._inbox.save, entry, put_off_until)
            await asyncio.sleep(LOOK_SECONDS / 5)

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


def notice(phrase: Phrase, message: Message) -> BotMessage:
    language = detect_language(message.text, message.language or "en")
    return BotMessage(phrase.say(language), data={"kind": "error", "language": language})
