"""Breaks each part of the compose stack under load, and counts what the users hear.

It runs the tests' stack: real Neo4j, PostgreSQL, action server and two bots, with fake chat platforms. Exits with 1 if
anyone heard a wrong reply or none, or an import left a part of a graph.
"""

import sys
import time
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from itertools import product
from pathlib import Path
from random import Random
from subprocess import TimeoutExpired
from tempfile import TemporaryDirectory

import click

from tests.bot.channels.fakes.base import eventually
from tests.bot.faults.crowd import Question, all_have_heard, crowd, running_shop
from tests.bot.faults.stack import Stack
from tests.faults.imports import Editions

PAUSE_SECONDS = 1  # between one person's reply and their next question
PARTS = {"neo4j": "Neo4j", "postgres": "PostgreSQL", "actions": "The action server"}
FAULTS = {"hung": "hangs", "killed": "is killed"}
COLUMNS = ("Fault", "Messages", "Answers", "Apologies", "Errors", "Slack's acknowledgement, at most")
COLUMNS += ("A reply, at most", "Answering again after")


@click.command(help=__doc__)
@click.option("--people", default=5, show_default=True, help="On each of four channels; 0 leaves the servers out.")
@click.option("--seconds", default=15.0, show_default=True, help="How long a part stays broken.")
@click.option("--kills", default=20, show_default=True, help="Imports to kill, and as many to fill the disk under.")
def main(people: int, seconds: float, kills: int) -> None:
    errors = []
    if people:
        with TemporaryDirectory() as folder, running_shop(Path(folder)) as stack:
            show(COLUMNS)
            show("---" for _ in COLUMNS)
            for part, kind in product(PARTS, FAULTS):
                errors += outage(stack, part, kind, people, seconds)
            errors += crash(stack, people)
            errors += [f"{fake.name}: {said}" for fake in stack.platforms.values() for said in fake.violations]
    if kills:
        with TemporaryDirectory() as folder:
            imports(Path(folder), kills)
    click.echo(f"Errors, wrong replies and broken limits of the platforms: {dict(Counter(errors)) or 'none'}.")
    sys.exit(bool(errors))


def outage(stack: Stack, part: str, kind: str, people: int, seconds: float) -> list[str]:
    platforms = list(stack.platforms.values())
    with crowd(platforms, people, PAUSE_SECONDS) as questions:
        eventually(lambda: all_have_heard(questions, platforms, "answer", since=0))
        with stack.fault(part, kind):
            time.sleep(seconds)
        mended = time.monotonic()
        eventually(lambda: all_have_heard(questions, platforms, "answer", since=mended))
    outcomes = [question.outcome for question in questions]
    errors = errors_in([*outcomes, *heard_later(questions)])
    times = (
        max(q.acknowledged - q.asked for q in questions if q.acknowledged and q.platform.name == "slack"),
        max(q.replied - q.asked for q in questions if q.replied),
        min(q.replied for q in questions if q.outcome == "answer" and q.replied > mended) - mended,
    )
    counts = len(outcomes), outcomes.count("answer"), outcomes.count("apology"), len(errors)
    show([f"{PARTS[part]} {FAULTS[kind]}", *counts, *(f"{taken:.1f} s" for taken in times)])
    return errors


def crash(stack: Stack, people: int) -> list[str]:
    """The platforms' address moves to the other replica, as behind a load balancer."""
    platforms = [stack.platforms["slack"], stack.platforms["telegram"]]
    for platform in platforms:
        platform.bot = stack.bots[0].url
    with crowd(platforms, 2 * people, PAUSE_SECONDS) as questions:
        eventually(lambda: all_have_heard(questions, platforms, "answer", since=0))
        with stack.fault("actions", "hung"):  # or a turn would be over before the signal came
            held = time.monotonic()
            eventually(lambda: sum(q.asked > held for q in questions if q.acknowledged) >= people)
            stack.bots[0].end()
        for platform in platforms:
            platform.bot = stack.bots[1].url
        killed = time.monotonic()
        eventually(lambda: all_have_heard(questions, platforms, "answer", since=killed))
    taken = [question for question in questions if question.acknowledged]  # a platform brings the others again
    outcomes, later = [question.outcome for question in taken], heard_later(taken)
    orphans = [q.replied - killed for q in taken if q.replied and q.acknowledged < killed < q.replied]
    click.echo(
        f"\nA replica is killed: {len(taken)} messages acknowledged, {dict(Counter(outcomes))}, {len(later)} twice."
        f" The other replica replied to the {len(orphans)} in flight within {max(orphans, default=0):.1f} s."
    )
    return errors_in(outcomes + later)


def imports(folder: Path, kills: int) -> None:
    editions, random, outcomes = Editions(folder, 50_000), Random(0), Counter[str]()
    began = time.monotonic()
    editions.start_import(0).communicate()
    took, before = time.monotonic() - began, editions.stored()
    for edition in range(1, 2 * kills + 1):
        is_killed = edition % 2
        importing = editions.start_import(edition, -1 if is_killed else random.randrange(30_000, 4_000_000))
        with suppress(TimeoutExpired):
            importing.communicate(timeout=random.uniform(0.3, 1) * took if is_killed else None)
        importing.kill()
        importing.wait()
        after = editions.stored()
        graph, faq = ({old: "old", edition: "new"}[now] for old, now in zip(before, after, strict=True))
        ending = "finished" if importing.returncode == 0 else "killed" if is_killed else "disk full"
        outcomes[f"{ending}: {graph} graph, {faq} FAQ"] += 1
        before = after
    click.echo(f"Imports, each leaving both whole: {dict(outcomes)}.")


def heard_later(questions: list[Question]) -> list[str]:
    return [outcome for question in questions for outcome in question.heard_later()]


def errors_in(outcomes: list[str]) -> list[str]:
    return [outcome for outcome in outcomes if outcome not in ("answer", "apology")]


def show(cells: Iterable[object]) -> None:
    click.echo(f"| {' | '.join(map(str, cells))} |")


if __name__ == "__main__":
    main()
