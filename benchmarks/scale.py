"""Measures kbqa on a large graph: the one in KBQA_HOME, or on the server at NEO4J_URI if that is set.

Import a suite's kb.tsv and `ask`; then `generate` a graph, `import` it too, and `ask` again.
"""

import json
import resource
import statistics
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import TypeVar

import click
import numpy as np

from benchmarks.scale_graph import HUB, HUB_PREDICATE, POPULAR_NAME, write_graph
from kbqa_engine import KnowledgeBase
from kbqa_engine.evaluation import f1
from kbqa_engine.knowledge.store import Query, Step
from kbqa_engine.suites import Row, read_rows
from kbqa_engine.text import HAN, normalise, split_sense

ATTRIBUTES = ["出生地", "职业", "毕业院校", "类别", "作者", "面积", "人口", "别名", "地理位置", "成立时间"]
OF_NAMESAKES = [f"{POPULAR_NAME}是谁？", *(f"{POPULAR_NAME}的{attribute}是什么？" for attribute in ATTRIBUTES)]
OF_THE_HUB = [
    f"谁的{HUB_PREDICATE}是{HUB}？",
    f"{HUB_PREDICATE}是{HUB}的有哪些？",
    f"介绍一下{HUB}",
    *(f"{HUB}的{attribute}是什么？" for attribute in ATTRIBUTES),
]

_Result = TypeVar("_Result")
_suite = click.argument("suite", type=click.Path(exists=True, file_okay=False, path_type=Path))


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@_suite
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--facts", default=43_000_000, show_default=True)
def generate(suite: Path, file: Path, facts: int) -> None:
    """Write a graph that is worded like the suite's."""
    write_graph(file, facts, suite / "kb.tsv")


@main.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def load(file: Path) -> None:
    """Time `kbqa import`."""
    with file.open("rb") as lines:
        count = sum(1 for _ in lines)
    seconds = _run_alone("import", Path(sys.executable).with_name("kbqa"), "import", file)
    click.echo(f"{count:,} lines, {count / seconds:,.0f} a second")


@main.command()
@_suite
@click.option("--split", default="test", show_default=True)
@click.option("--limit", default=2000, show_default=True, help="The size of the fixed random sample.")
@click.option("--times", type=click.File("w", encoding="utf-8"), help="Write each question's time and reply here.")
def ask(suite: Path, split: str, limit: int, times) -> None:
    """Time the start, questions and a small import, and score the suite's questions."""
    _run_alone("start", sys.executable, "-c", "from kbqa_engine import KnowledgeBase; KnowledgeBase().check()")
    rows = read_rows(suite, split)
    rows = Random(0).sample(rows, min(limit, len(rows)))
    groups = {
        "suite": rows,
        "typos": list(_with_typos(rows[: limit // 4])),
        "namesakes": [Row(question, ()) for question in OF_NAMESAKES],
        "hub": [Row(question, ()) for question in OF_THE_HUB],
    }
    with KnowledgeBase() as knowledge:
        knowledge.check()
        everything: list[float] = []
        for group, asked in groups.items():
            replies, milliseconds = zip(*(_timed(partial(knowledge.ask, row.question)) for row in asked), strict=True)
            everything += milliseconds
            scores = [
                f1({*map(normalise, reply.answers)}, {*map(normalise, row.answers)})
                for reply, row in zip(replies, asked, strict=True)
                if row.answers
            ]
            score = f"F1 {100 * statistics.mean(scores):.2f}, " if scores else ""
            click.echo(f"{group}: {_spread(milliseconds)}; {score}{dict(Counter(reply.kind for reply in replies))}")
            for row, reply, taken in zip(asked, replies, milliseconds, strict=True) if times else ():
                record = {"ms": taken, "question": row.question, "gold": row.answers, "answers": reply.answers[:3]}
                print(json.dumps(record | {"kind": reply.kind}, ensure_ascii=False), file=times)
        click.echo(f"all: {_spread(everything)}; {_megabytes(resource.getrusage(resource.RUSAGE_SELF))}")
        _time_the_store(knowledge)


def _time_the_store(knowledge: KnowledgeBase) -> None:
    members = partial(knowledge.store.run, [Query(HUB, Step(HUB_PREDICATE, inverse=True))], 1000)
    click.echo(f"1,000 of the hub's {members()[0].total:,} values: {_spread([_timed(members)[1] for _ in range(20)])}")
    with TemporaryDirectory() as folder:
        file = Path(folder, "small.tsv")
        file.write_text(f"某人\t{HUB_PREDICATE}\t{HUB}\n", encoding="utf-8")
        click.echo(f"importing one more fact of the hub: {_timed(partial(knowledge.load, file))[1]:.0f} ms")
        knowledge.sources.remove([str(file)])


def _with_typos(rows: Sequence[Row]) -> Iterator[Row]:
    """In each name of four characters or more that the question spells out, one is swapped for a random other."""
    random, characters = Random(0), HAN.findall("".join(row.question for row in rows))
    for row in rows:
        name = split_sense(row.subject or "")[0]
        if len(name) >= 4 and name in row.question:
            place = random.randrange(len(name))
            slip = name[:place] + random.choice(characters) + name[place + 1 :]
            yield Row(row.question.replace(name, slip), row.answers)


def _run_alone(task: str, *command: str | Path) -> float:
    """Runs this process's only child, tells what it took, and gives its seconds."""
    seconds = _timed(partial(subprocess.run, command, check=True))[1] / 1000
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    click.echo(f"{task}: {seconds:.1f} s, {usage.ru_utime + usage.ru_stime:.1f} s of CPU, {_megabytes(usage)}")
    return seconds


def _timed(call: Callable[[], _Result]) -> tuple[_Result, float]:
    """The result, and the milliseconds that it took."""
    started = time.perf_counter()
    return call(), 1000 * (time.perf_counter() - started)


def _spread(milliseconds: Sequence[float]) -> str:
    median, tail, most = np.percentile(milliseconds, [50, 99, 100])
    return f"median {median:.1f} ms, 99th percentile {tail:.1f} ms, slowest {most:.1f} ms of {len(milliseconds):,}"


def _megabytes(usage: resource.struct_rusage) -> str:
    return f"at most {usage.ru_maxrss / (1e6 if sys.platform == 'darwin' else 1e3):.0f} MB"


if __name__ == "__main__":
    main()
