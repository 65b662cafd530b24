"""Many users' conversations through `kbqa serve`: is any reply wrong or crossed, and does its memory stay flat?

Each user asks about a product of their own and follows up, so a crossed reply or conversation gives a wrong value.
KBQA_DATABASE_URL and Neo4j's variables are passed on, and must name empty databases. Exits with 1 if a reply is not
right, or the server logs a warning or an error.
"""

import asyncio
import os
import re
import secrets
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import aiohttp
import click

from benchmarks.compare.processes import KBQA, Served, free_port, listening, run
from kbqa_engine.settings import NEO4J_VARIABLES
from tests.bot.channels.shop import FACTS, PRODUCTS

TOKEN = secrets.token_hex(16)
AT_ONCE = 16
REPORTS = 10


@click.command(help=__doc__)
@click.option("--users", type=click.IntRange(min=REPORTS), default=5000, show_default=True)
@click.option("--turns", type=click.IntRange(1, 60), default=10, show_default=True, help="From each user.")
def main(users: int, turns: int) -> None:
    port = free_port()
    with TemporaryDirectory() as home:
        settings = {name: os.environ.get(name, "") for name in ("KBQA_DATABASE_URL", *NEO4J_VARIABLES)}
        settings |= {"KBQA_HOME": home, "KBQA_API_TOKEN": TOKEN}
        Path(home, "shop.tsv").write_text("".join("\t".join(fact) + "\n" for fact in FACTS), encoding="utf-8")
        run([*KBQA, "import", Path(home, "shop.tsv")], **settings)
        with listening([*KBQA, "serve", "--port", port], port, **settings) as server:
            began = time.monotonic()
            outcomes = asyncio.run(soak(server, port, users, turns))
            seconds = time.monotonic() - began
            complaints = re.findall(r" (?:WARNING|ERROR) .*", server.output())
    click.echo(f"\n{users:,} users: {dict(outcomes)} in {seconds:.0f} s; {len(complaints)} complaints logged.")
    for complaint in complaints[:5]:
        click.echo(complaint)
    sys.exit(set(outcomes) != {"right"} or bool(complaints))


async def soak(server: Served, port: int, users: int, turns: int) -> Counter[str]:
    outcomes: Counter[str] = Counter()

    async def speak(client: aiohttp.ClientSession, lane: int) -> None:
        # Every user has a turn before any has the next, so all conversations are open at once.
        for turn in range(turns):
            for user in range(lane, users, AT_ONCE):
                outcome = await take_turn(client, user, turn)
                outcomes[outcome] += 1
                if (done := outcomes.total()) % (users * turns // REPORTS) == 0:
                    used = f"{server.megabytes():.0f} MB | {server.num_fds()} | {server.cpu_seconds():.0f} s"
                    click.echo(f"| {done:,} | {done - outcomes['right']:,} | {used} |")

    click.echo("| Turns | Not right | Memory | Open files | CPU time |\n|---|---|---|---|---|")
    headers = {"Authorization": f"Bearer {TOKEN}"}
    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}", headers=headers) as client:
        await asyncio.gather(*(speak(client, lane) for lane in range(AT_ONCE)))
    return outcomes


async def take_turn(client: aiohttp.ClientSession, user: int, turn: int) -> str:
    name, price, weight = PRODUCTS[(user + 37 * (turn // 2)) % len(PRODUCTS)]
    message, expected = ("What is its weight?", weight) if turn % 2 else (f"What is the price of the {name}?", price)
    async with client.post("/webhooks/rest/webhook", json={"sender": user, "message": message}) as response:
        if not response.ok:
            return f"HTTP {response.status}"
        reply = (await response.json())[0]
    if reply["custom"]["kind"] != "answer":
        return reply["custom"]["kind"]
    return "right" if (reply["recipient_id"], reply["custom"]["answers"]) == (str(user), [expected]) else "wrong"


if __name__ == "__main__":
    main()
