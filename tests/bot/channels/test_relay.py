"""What a relay does when the bot or its process fails. The inbox and the channel are real."""

import asyncio
import time
from contextlib import closing

import pytest

from bot.channels import courier
from bot.channels.relay import Relay
from bot.channels.telegram import Telegram
from bot.wording import FAILED
from kbqa_engine.errors import StoreError
from kbqa_engine.records.database import Database
from kbqa_engine.records.inbox import Message
from kbqa_engine.settings import Settings
from tests.bot.channels.fakes.base import NO_PROXY
from tests.bot.channels.fakes.telegram import FakeTelegram

CHAT = 7


@pytest.fixture
def telegram(monkeypatch):
    for name, value in NO_PROXY.items():
        monkeypatch.setenv(name, value)
    with FakeTelegram() as fake:
        yield fake


@pytest.fixture
def run(telegram, tmp_path):
    """`await run(bot, texts, until)` is one process's life: it takes the texts, and stops once `until` is done."""

    async def life(bot, texts, until, turn_seconds=300):
        platform = Telegram(telegram.variables)
        with closing(Database(tmp_path)) as records:
            under_test = Relay(platform, records, Settings(rate_limit=1000, turn_seconds=turn_seconds))
            async with platform.connected(), under_test.running(bot):
                for text in texts:
                    await under_test.accept(Message(text, "ann", "ann", text, address={"chat_id": CHAT}))
                return await until

    return life


def heard(telegram, count):
    return asyncio.to_thread(lambda: [telegram.next(CHAT).text for _ in range(count)])


async def echo(message):
    if message.text == "raise":
        raise RuntimeError
    if message.text == "hang":
        await asyncio.Event().wait()
    if message.text != "say nothing":
        await message.output_channel.send_response(message.sender_id, {"text": message.text})


def test_a_turn_that_fails_or_hangs_gets_an_apology_and_holds_up_nothing(run, telegram, monkeypatch):
    monkeypatch.setattr(courier, "STUCK_SHARE", 300)
    replies = asyncio.run(run(echo, ["raise", "hang", "say nothing", "next"], heard(telegram, 3), 1))
    assert replies == [FAILED.english, FAILED.english, "next"]


def test_what_a_stopped_process_left_is_answered_by_the_next(run, telegram, monkeypatch):
    monkeypatch.setattr(courier, "STOP_SECONDS", -300)
    monkeypatch.setattr(courier, "CLAIM_SECONDS", 2)
    in_a_turn = asyncio.Event()

    async def stuck(message):
        in_a_turn.set()
        await asyncio.Event().wait()

    asyncio.run(run(stuck, ["one", "two"], in_a_turn.wait()))
    assert asyncio.run(run(echo, ["two", "three"], heard(telegram, 3))) == ["one", "two", "three"]


def test_two_processes_that_get_the_same_messages_answer_each_once(run, telegram):
    texts = [str(number) for number in range(8)]

    async def both():
        replies = asyncio.ensure_future(heard(telegram, len(texts)))
        return await asyncio.gather(run(echo, texts, replies), run(echo, texts, replies))

    assert asyncio.run(both())[0] == texts
    assert len(telegram.attempts[CHAT]) == len(texts)


def test_when_turns_hang_the_queue_behind_them_is_not_tried_in_full(telegram, tmp_path, monkeypatch):
    monkeypatch.setattr(courier, "TURNS_AT_ONCE", 1)
    monkeypatch.setattr(courier.Clerk, "_time_left", lambda _: 60)
    tried = []

    async def hang(message):
        tried.append(message.text)
        await asyncio.Event().wait()

    async def scene(platform, records):
        relay = Relay(platform, records, Settings(turn_seconds=1))
        messages = [Message(name, name, name, name, address={"chat_id": CHAT}) for name in ("ann", "bob", "cy")]
        async with platform.connected(), relay.running(hang):
            for message in messages:
                await relay.accept(message)
            return await heard(telegram, 3)

    with closing(Database(tmp_path)) as records:
        assert asyncio.run(scene(Telegram(telegram.variables), records)) == [FAILED.english] * 3
    assert tried == ["ann"]


def test_a_request_that_waits_gets_a_reply_whenever_the_database_is_lost(telegram, tmp_path):
    async def scene(platform, records):
        relay, message = Relay(platform, records, Settings(turn_seconds=300)), Message("1", "ann", "ann", "hi")
        message.address["chat_id"] = CHAT
        async with platform.connected(), relay.running(echo):
            entry = await relay.answered(await relay.accept(message), time.time() + 60)
            with records.transaction() as connection:
                connection.exec_driver_sql("ALTER TABLE inbox RENAME TO lost")
            collected = await relay.collect(entry)
            apology = await relay.answered(message, time.time() + 60)
            with records.transaction() as connection:
                connection.exec_driver_sql("ALTER TABLE lost RENAME TO inbox")
        return collected["text"], apology.parts[0]["text"]

    with closing(Database(tmp_path)) as records:
        assert asyncio.run(scene(Telegram(telegram.variables), records)) == ("hi", FAILED.english)


def test_a_request_that_waits_takes_its_apology_though_the_database_is_back_at_once(telegram, tmp_path):
    async def scene(platform, records):
        relay, released = Relay(platform, records, Settings(turn_seconds=300)), asyncio.Event()
        async with platform.connected(), relay.running(lambda _: released.wait()):
            message = await relay.accept(Message("1", "ann", "ann", "hi", address={"chat_id": CHAT}))
            request = asyncio.ensure_future(relay.answered(message, time.time() + 60))
            await asyncio.sleep(0)
            await relay._inbox_failed(StoreError("Lost for a moment."))
            entry = await request
            released.set()
        return entry.parts[0]["text"]

    with closing(Database(tmp_path)) as records:
        assert asyncio.run(scene(Telegram(telegram.variables), records)) == FAILED.english
