"""Times a suite's questions through the Python API on one core, and reports the process's peak memory."""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

import click

from kbqa_engine import KnowledgeBase
from kbqa_engine.settings import Settings
from kbqa_engine.suites import read_rows


@click.command(help=__doc__)
@click.argument("suite", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--split", default="test", show_default=True)
@click.option("--limit", default=2000, show_default=True)
def main(suite: Path, split: str, limit: int) -> None:
    rows = read_rows(suite, split)
    questions = [row.question for row in Random(0).sample(rows, min(limit, len(rows)))]
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    with tempfile.TemporaryDirectory() as home:
        # In another process, so that the peak is that of answering.
        variables = {name: value for name, value in os.environ.items() if not name.startswith("NEO4J_")}
        command = [sys.executable, "-m", "bot", "import", suite / "kb.tsv"]
        subprocess.run(command, env=variables | {"KBQA_HOME": home}, stdout=subprocess.DEVNULL, check=True)
        with KnowledgeBase(home, Settings(model=Settings.from_environment().model)) as knowledge:
            times = []
            for question in questions:  # each is asked once, with nothing warmed up
                started = time.perf_counter()
                knowledge.ask(question)
                times.append(1000 * (time.perf_counter() - started))
    click.echo(f"median {statistics.median(times):.1f} ms")
    click.echo(f"mean {statistics.mean(times):.1f} ms")
    click.echo(f"99th percentile {statistics.quantiles(times, n=100)[-1]:.1f} ms")
    click.echo(f"peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
