"""kbqa fixes"""

import click

from kbqa_engine.cli.opening import taught_knowledge


@click.group(invoke_without_command=True)
@click.pass_context
def fixes(context: click.Context) -> None:
    """List or undo the fixes made in the console."""
    if not context.invoked_subcommand:
        with taught_knowledge() as knowledge:
            click.echo("\n".join(map(str, knowledge.fixes.all())) or "None yet. `kbqa serve` has the console.")


@fixes.command()
@click.argument("number", type=int)
def undo(number: int) -> None:
    """Take a fix back."""
    with taught_knowledge() as knowledge:
        click.echo(f"Undone: {knowledge.fixes.undo(number)}")
