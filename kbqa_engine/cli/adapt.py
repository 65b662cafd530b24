"""kbqa train --adapt"""

import click

from kbqa_engine.cli.opening import taught_knowledge

RESTART = "A bot that is running keeps its model until you restart it."


def adapt_model(seed: int) -> None:
    from kbqa_engine.training.adapting.pipeline import adapt

    with taught_knowledge() as knowledge:
        outcome = adapt(knowledge, seed)
    click.echo(outcome)
    if outcome.objections:
        click.echo(f"Nothing has changed: {', and '.join(outcome.objections)}.")
    else:
        click.echo(f"kbqa now uses the tuned model. {RESTART} `kbqa train --adapt --undo` goes back.")


def undo_adapting() -> None:
    from kbqa_engine.models import adapted

    with taught_knowledge() as knowledge:
        was_adapted = adapted.remove(knowledge.settings.home)
    click.echo(f"kbqa uses the shipped model again. {RESTART}" if was_adapted else "There is no adapted model.")
