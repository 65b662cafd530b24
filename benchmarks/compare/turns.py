"""Whole turns over HTTP: `kbqa serve` against a stock Rasa bot, and a long conversation against a short one."""

import asyncio
import secrets
import sys
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from itertools import cycle, islice
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

import aiohttp
import click

from benchmarks.compare import countries, rivals
from benchmarks.compare.countries import Question
from benchmarks.compare.pair import Pair
from benchmarks.compare.processes import KBQA, Served, free_port, listening, run, use_cores

STOCK = "a stock Rasa bot"
TOKEN = secrets.token_hex(16)
USERS = 50
CONVERSATION_TURNS = 10  # short, since the stock bot slows down as a conversation grows
LONG_CONVERSATION_TURNS = 1000
WARM_UP_TURNS = 20
ROUNDS = 2
CONVERSATIONS_EACH = 4  # in a round, one after the other, so that the load is steady
LEAST_RIGHT = 0.9  # below it a bot would be timed for something other than answering


@dataclass
class Server:
    name: str
    port: int
    processes: list[Served]
    rights: list[bool] = field(default_factory=list)

    async def ask(self, client: aiohttp.ClientSession, sender: str, question: Question) -> float:
        """The milliseconds that the reply took."""
        url, started = f"http://127.0.0.1:{self.port}/webhooks/rest/webhook", time.perf_counter()
        async with client.post(url, json={"sender": sender, "message": str(question)}) as response:
            replies = await response.json()
        self.rights.append(any(question.answer in reply.get("text", "") for reply in replies))
        return 1000 * (time.perf_counter() - started)

    def megabytes(self) -> float:
        return sum(process.megabytes() for process in self.processes)


def against_a_stock_bot(size: int) -> list[Pair]:
    use_cores(2)
    with kbqa() as ours, stock_bot() as theirs:
        return asyncio.run(_side_by_side([ours, theirs], size))


def late_against_early(size: int) -> list[Pair]:
    use_cores(2)
    with kbqa() as server:
        return asyncio.run(_late_and_early(server, max(size // CONVERSATION_TURNS, 1)))


@contextmanager
def kbqa() -> Iterator[Server]:
    port = free_port()
    with TemporaryDirectory() as home:
        run([*KBQA, "import", countries.GRAPH], KBQA_HOME=home)
        settings = {"KBQA_HOME": home, "KBQA_API_TOKEN": TOKEN, "KBQA_RATE_LIMIT": 10**6}
        with listening([*KBQA, "serve", "--port", port], port, **settings) as process:
            yield Server("kbqa", port, [process])


@contextmanager
def stock_bot() -> Iterator[Server]:
    """With Rasa's default stores, which keep nothing on disk."""
    project, action_port, port = rivals.country_bot().folder, free_port(), free_port()
    with TemporaryDirectory() as scratch:
        endpoints = Path(scratch, "endpoints.yml")
        endpoints.write_text(f"action_endpoint:\n  url: http://127.0.0.1:{action_port}/webhook\n")
        actions = [sys.executable, "-m", "rasa_sdk", "--actions", "stock_actions", "--port", action_port]
        bot = [*rivals.RASA, "run", "-m", "model.tar.gz", "--endpoints", endpoints, "-i", "127.0.0.1", "-p", port]
        with (
            listening(actions, action_port, project, SANIC_HOST="127.0.0.1") as action_server,
            listening(bot, port, project, **rivals.QUIET) as process,
        ):
            yield Server(STOCK, port, [process, action_server])


async def _side_by_side(servers: list[Server], size: int) -> list[Pair]:
    """The bots take turns, so that whatever else the machine is doing slows both."""
    questions = cycle(countries.questions()[1])
    times: list[list[float]] = [[] for _ in servers]
    loaded_seconds = [0.0 for _ in servers]
    turns_each = max(size // USERS, 1)
    async with _client(servers) as client:
        for number, question in enumerate(islice(questions, WARM_UP_TURNS + size)):
            for server, taken in zip(servers, times, strict=True):
                taken.append(await server.ask(client, f"alone{number // CONVERSATION_TURNS}", question))
        for round_ in range(ROUNDS):
            scripts = {
                f"user{round_}.{user}": [list(islice(questions, turns_each)) for _ in range(CONVERSATIONS_EACH)]
                for user in range(USERS)
            }
            for index, server in enumerate(servers):
                started = time.perf_counter()
                await asyncio.gather(*(_talk_anew(server, client, *script) for script in scripts.items()))
                loaded_seconds[index] += time.perf_counter() - started
    medians = [median(taken[WARM_UP_TURNS:]) for taken in times]
    rates = [ROUNDS * USERS * CONVERSATIONS_EACH * turns_each / seconds for seconds in loaded_seconds]
    memory = [server.megabytes() for server in servers]
    return [
        Pair("A whole turn over HTTP, median", STOCK, *medians, "ms", "ratio", at_most=0.5),
        Pair(f"Turns a second, {USERS} users, two cores", STOCK, *rates, "", "ratio", at_least=4),
        Pair(f"Memory after {USERS} users", STOCK, *memory, "MB", "ratio", at_most=0.8),
    ]


async def _late_and_early(server: Server, samples: int) -> list[Pair]:
    """Each question is put to the long conversation and, as its tenth turn, to a new one; they go first in turn."""
    questions = cycle(countries.questions()[1])
    late: list[float] = []
    early: list[float] = []
    async with _client([server]) as client:
        await _talk(server, client, "long", list(islice(questions, LONG_CONVERSATION_TURNS - 1)))
        for number in range(samples):
            await _talk(server, client, f"short{number}", list(islice(questions, CONVERSATION_TURNS - 1)))
            question = next(questions)
            for sender, times in [("long", late), (f"short{number}", early)][:: (-1) ** number]:
                times.append(await server.ask(client, sender, question))
    return [Pair("Turn 1,000 of a conversation", "turn 10", median(late), median(early), "ms", "ratio", at_most=1.2)]


async def _talk(server: Server, client: aiohttp.ClientSession, sender: str, questions: list[Question]) -> None:
    for question in questions:
        await server.ask(client, sender, question)


async def _talk_anew(server: Server, client: aiohttp.ClientSession, user: str, scripts: list[list[Question]]) -> None:
    for number, questions in enumerate(scripts):
        await _talk(server, client, f"{user}.{number}", questions)


@asynccontextmanager
async def _client(servers: list[Server]) -> AsyncIterator[aiohttp.ClientSession]:
    """On leaving, checks that the replies held the graph's answers."""
    async with aiohttp.ClientSession(headers={"Authorization": f"Bearer {TOKEN}"}, raise_for_status=True) as client:
        yield client
    for server in servers:
        click.echo(f"{server.name}: {sum(server.rights):,} of {len(server.rights):,} replies were right.", err=True)
        if mean(server.rights) < LEAST_RIGHT:
            raise click.ClickException(f"Too few of the replies of {server.name} were right for it to be timed.")
