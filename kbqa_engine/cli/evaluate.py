"""kbqa eval"""

import tempfile
from pathlib import Path
from random import Random

import click

from kbqa_engine.cli.opening import taught_knowledge
from kbqa_engine.errors import InputError
from kbqa_engine.settings import Settings


@click.command("eval")
@click.argument(
    "suite", required=False, type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path)
)
@click.option("--split", default="test", show_default=True)
@click.option("--limit", type=click.IntRange(min=1), help="Score a fixed random sample of this size.")
def evaluate(suite: Path | None, split: str, limit: int | None) -> None:
    """Check that your fixes still hold, or score the model on a suite.

    Without SUITE, it asks every question that you have fixed in the console, and exits with 1 if any reply is not as
    you meant. SUITE is a folder that holds kb.tsv and SPLIT.jsonl. Your own knowledge base is not changed.
    """
    if suite:
        _score_suite(suite, split, limit)
    elif limit or split != "test":
        raise click.UsageError("--split and --limit need a SUITE.")
    elif not _fixes_hold():
        raise SystemExit(1)


def _fixes_hold() -> bool:
    from kbqa_engine.teaching.regression import check

    with taught_knowledge() as knowledge:
        results = [(case, *check(knowledge, case)) for case in knowledge.fixes.cases()]
    if not results:
        click.echo("There is nothing to check yet. Each question that you fix in the console joins the regression set.")
        return True
    failed = [(case, reply) for case, passed, reply in results if not passed]
    for case, reply in failed:
        click.echo(f"Fix {case.fix} does not answer {case.question!r}. The reply is {reply.text!r}")
    click.echo(f"{len(results) - len(failed):,} of {len(results):,} fixed questions are answered as meant.")
    return not failed


def _score_suite(suite: Path, split: str, limit: int | None) -> None:
    from tqdm import tqdm

    from kbqa_engine import KnowledgeBase, evaluation
    from kbqa_engine.suites import read_rows

    if not (rows := read_rows(suite, split)):
        raise InputError(f"{suite / split}.jsonl has no question that stands alone and has answers.")
    rows = Random(0).sample(rows, min(limit, len(rows))) if limit else rows
    settings = Settings.from_environment()
    with tempfile.TemporaryDirectory() as home, KnowledgeBase(settings=settings.apart(Path(home))) as knowledge:
        knowledge.load(suite / "kb.tsv")
        figures = evaluation.evaluate(knowledge, tqdm(rows, "Asking", disable=None, leave=False))
    click.echo(f"{suite.name}, {split}, {len(rows):,} questions")
    for name, figure in figures.items():
        click.echo(f"{name:<24}{figure:7.2f}")
