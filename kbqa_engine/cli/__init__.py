"""The engine's command line. Each command imports what it needs, so that `--help` is quick."""

from typing import Any

import click

from kbqa_engine.cli.ask import ask
from kbqa_engine.cli.attach import attach, detach, sync
from kbqa_engine.cli.backup import backup, restore
from kbqa_engine.cli.evaluate import evaluate
from kbqa_engine.cli.fixes import fixes
from kbqa_engine.cli.load import load
from kbqa_engine.cli.sources import export, remove, sources, synonyms
from kbqa_engine.cli.train import train
from kbqa_engine.errors import KbqaError


class _Commands(click.Group):
    def invoke(self, context: click.Context) -> Any:
        try:
            return super().invoke(context)
        except KbqaError as error:
            raise click.ClickException(str(error)) from error


_KNOWLEDGE = [load, sources, remove, export, synonyms, fixes, attach, sync, detach, backup, restore]


@click.group(
    cls=_Commands,
    commands=[*_KNOWLEDGE, ask, train, evaluate],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="kbqa")
def main() -> None:
    """Answers Chinese and English questions from a knowledge graph and an FAQ.

    All that it stores is in the folder KBQA_HOME, by default ~/.kbqa.
    """
