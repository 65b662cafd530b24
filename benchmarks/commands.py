"""Times the commands on the demo and on SUITE, a folder with kb.tsv and test.jsonl."""

import json
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import click

from benchmarks.compare.processes import KBQA, Cost, free_port, listening, run
from kbqa_engine.shipped import DATA
from kbqa_engine.suites import read_rows

BATCH = 200


@click.command(help=__doc__)
@click.argument("suite", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(suite: Path) -> None:
    questions = [row.question for row in Random(0).sample(read_rows(suite, "test"), BATCH)]
    with TemporaryDirectory() as folder:
        demo, own, batch = Path(folder, "demo"), Path(folder, "own"), Path(folder, "batch.jsonl")
        batch.write_text("".join(json.dumps({"question": question}) + "\n" for question in questions))
        run([*KBQA, "import", *(DATA / "demo").glob("*.[ct]sv")], KBQA_HOME=demo)
        click.echo("| Command | Time | CPU time | Memory |\n|---|---|---|---|")
        for name, home, arguments in [
            ("`kbqa --help`", demo, ["--help"]),
            ("`kbqa ask`, the demo", demo, ["ask", "What is the capital of France?"]),
            (f"`kbqa import`, {suite.name}", own, ["import", suite / "kb.tsv"]),
            (f"`kbqa ask`, {suite.name}", own, ["ask", questions[0]]),
            (f"`kbqa ask --batch`, {BATCH} of its questions", own, ["ask", "--batch", batch]),
            ("`kbqa chat`, from start to end", demo, ["chat"]),
        ]:
            show(name, run([*KBQA, *arguments], KBQA_HOME=home))
        port, started = free_port(), time.perf_counter()
        with listening([*KBQA, "serve", "--port", port], port, KBQA_HOME=demo) as server:
            cost = Cost(time.perf_counter() - started, server.cpu_seconds(), server.megabytes())
        show("`kbqa serve`, until it answers", cost)


def show(name: str, cost: Cost) -> None:
    click.echo(f"| {name} | {cost.seconds:.2f} s | {cost.cpu_seconds:.2f} s | {cost.megabytes:.0f} MB |")


if __name__ == "__main__":
    main()
