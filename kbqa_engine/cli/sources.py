"""kbqa sources, remove, export and synonyms"""

from collections.abc import Iterable
from pathlib import Path

import click

from kbqa_engine.cli.opening import own_knowledge


@click.command()
def sources() -> None:
    """List what has been imported."""
    from kbqa_engine.knowledge import attached

    with own_knowledge() as knowledge:
        described = knowledge.sources.describe() | attached.describe(knowledge.settings.home)
    for source, line in described.items():
        click.echo(f"{source}: {line}" if line else source)
    if not described:
        click.echo("Nothing has been imported.")


@click.command()
@click.argument("names", metavar="SOURCE...", nargs=-1, required=True)
def remove(names: tuple[str, ...]) -> None:
    """Remove what a file, or all files of a folder, gave. The files themselves are not touched."""
    with own_knowledge() as knowledge:
        click.echo(knowledge.sources.remove(names))


@click.command()
@click.argument("folder", type=click.Path(path_type=Path))
@click.argument("names", metavar="[SOURCE]...", nargs=-1)
def export(folder: Path, names: tuple[str, ...]) -> None:
    """Write the graph and the FAQ, or some sources, to a new folder as CSV files that import back to the same."""
    with own_knowledge() as knowledge:
        for name, rows in knowledge.export(folder, names).items():
            click.echo(f"{folder / name}: {rows:,} rows")


@click.group(invoke_without_command=True)
@click.pass_context
def synonyms(context: click.Context) -> None:
    """List, add or remove your own names for entities and predicates. Imports keep them."""
    if not context.invoked_subcommand:
        with own_knowledge() as knowledge:
            click.echo(_listed("", knowledge.synonyms.all()) or "None yet. Add one: kbqa synonyms add NAME SYNONYM")


@synonyms.command("add")
@click.argument("name")
@click.argument("words", metavar="SYNONYM...", nargs=-1, required=True)
@click.option("--predicate", is_flag=True, help="NAME is a predicate, though an entity is so called too.")
def add_synonyms(name: str, words: tuple[str, ...], predicate: bool) -> None:
    """Give an entity or a predicate other names."""
    with own_knowledge() as knowledge:
        click.echo(_listed("Added ", knowledge.synonyms.add(name, words, predicate)))


@synonyms.command("remove")
@click.argument("name")
@click.argument("words", metavar="[SYNONYM]...", nargs=-1)
def remove_synonyms(name: str, words: tuple[str, ...]) -> None:
    """Take back some or all of the synonyms that you gave a name."""
    with own_knowledge() as knowledge:
        click.echo(_listed("Removed ", knowledge.synonyms.remove(name, words)))


def _listed(verb: str, found: Iterable[tuple[str, str, str]]) -> str:
    return "\n".join(f"{verb}{word} → the {kind} {name}" for kind, name, word in found)
