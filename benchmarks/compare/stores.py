"""The same questions on Neo4j and on SQLite."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import median
from subprocess import DEVNULL, PIPE, Popen
from tempfile import TemporaryDirectory

import click

from benchmarks.compare.pair import Pair
from benchmarks.compare.processes import environment, free_port, use_cores
from kbqa_engine import KnowledgeBase
from kbqa_engine.settings import Neo4jLogin, Settings
from kbqa_engine.suites import read_rows

NEO4J = Path(__file__).parents[2] / "scripts" / "neo4j"
# Java compiles its code only once that has run some ten thousand times, so a new server is slower than one in service.
WARM_UP_QUESTIONS = 500
WARM_UP_READS = 20_000


@contextmanager
def running_neo4j(home: Path) -> Iterator[Neo4jLogin]:
    """The script prints the login once the database is ready, which is later than its port opens."""
    with Popen([NEO4J, "--port", str(free_port()), "--home", home], stdout=PIPE, stderr=DEVNULL, text=True) as server:
        try:
            login = [server.stdout.readline().strip().partition("=")[2] for _ in range(3)]
            if not all(login):
                raise click.ClickException(f"Neo4j did not start. Run {NEO4J} to see why.")
            yield Neo4jLogin(*login)
        finally:
            server.kill()


def neo4j_against_sqlite(suite: Path, size: int) -> list[Pair]:
    use_cores(2)
    questions = [row.question for row in read_rows(suite, "test")]
    Random(0).shuffle(questions)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        login, model = stack.enter_context(running_neo4j(folder)), Settings.from_environment(environment()).model
        on_sqlite, on_neo4j = (
            stack.enter_context(KnowledgeBase(folder / name, Settings(model=model, neo4j=server)))
            for name, server in (("on_sqlite", None), ("on_neo4j", login))
        )
        on_sqlite.load(suite / "kb.tsv")
        on_neo4j.load(suite / "kb.tsv")
        for question in questions[size : size + WARM_UP_QUESTIONS]:
            on_neo4j.ask(question)
        for node in islice(cycle(row.subject for row in read_rows(suite, "train") if row.subject), WARM_UP_READS):
            on_neo4j.store.sources()
            on_neo4j.store.steps([node])
        for question in questions[:size]:  # the two share the predicates' vectors, so the first would pay for both
            on_sqlite.ask(question)
        times: dict[KnowledgeBase, list[float]] = {on_neo4j: [], on_sqlite: []}
        for number, question in enumerate(questions[:size]):
            answers = set()
            for knowledge in list(times)[:: (-1) ** number]:
                started = time.perf_counter()
                answers.add(frozenset(knowledge.ask(question).answers))
                times[knowledge].append(1000 * (time.perf_counter() - started))
            if len(answers) > 1:
                click.echo(f"The stores disagree on: {question}", err=True)
    return [
        Pair("A question on Neo4j, median", "on SQLite", *map(median, times.values()), "ms", "difference", at_most=4)
    ]
