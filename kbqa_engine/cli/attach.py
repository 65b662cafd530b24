"""kbqa attach, sync and detach"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

import click

from kbqa_engine.cli.opening import own_knowledge
from kbqa_engine.settings import Settings

if TYPE_CHECKING:
    from kbqa_engine.knowledge.attached.attaching import Summary

KINDS_SHOWN = 15
T = TypeVar("T")


@click.command()
@click.argument("address")
@click.option("--user", help="Log in as this user (Neo4j: neo4j). The password is KBQA_ATTACH_PASSWORD, or asked for.")
@click.option("--token", is_flag=True, help="Send the password to a SPARQL endpoint as a bearer token, with no user.")
@click.option("--database", help="The Neo4j database, if not the user's default.")
@click.option("--hide", multiple=True, metavar="NAME", help="Leave out a property, a relationship or a whole type.")
@click.option("--show", multiple=True, metavar="NAME", help="Include one that looks like a secret, or was hidden.")
@click.option("--name", "names", multiple=True, metavar="PROPERTY", help="Name things by this property.")
@click.option("--language", metavar="TAG", help="Name RDF resources by their labels in this language, such as zh.")
def attach(
    address: str,
    user: str | None,
    token: bool,
    database: str | None,
    hide: tuple[str, ...],
    show: tuple[str, ...],
    names: tuple[str, ...],
    language: str | None,
) -> None:
    """Answer from an existing Neo4j database or a SPARQL endpoint, read-only.

    ADDRESS is bolt://host:7687, neo4j+s://host or https://host/sparql. Only names are copied; facts are read live.
    Run it again to add options: the login and the earlier options are kept.
    """
    from kbqa_engine.knowledge.attached import attaching, describe
    from kbqa_engine.knowledge.attached.attachment import Attachment

    settings = Settings.from_environment()
    attachment = Attachment(address, database=database, hide=hide, show=show, names=names, language=language)
    if token and (user or attachment.is_neo4j):
        raise click.UsageError("--token is for a SPARQL endpoint, and goes without --user.")
    if attachment.is_neo4j and not user and not describe(settings.home):
        user = "neo4j"
    if user or token:
        prompt = f"Password of {user}" if user else "Token"
        password = settings.attach_password or click.prompt(prompt, "", hide_input=True, show_default=False, err=True)
        attachment = replace(attachment, username=user, password=password)
    with _changing():
        summary = attaching.attach(attachment, settings, _with_progress)
    _report("Attached", summary)


@click.command()
def sync() -> None:
    """Copy the attached graph's names again, after things were added or renamed."""
    from kbqa_engine.knowledge.attached import attaching

    with _changing() as settings:
        summary = attaching.sync(settings, _with_progress)
    _report("Synced", summary)


@click.command()
def detach() -> None:
    """Forget the attached graph, its names and its login. The graph itself is not touched."""
    from kbqa_engine.knowledge.attached import attaching

    with _changing() as settings:
        address = attaching.detach(settings)
    click.echo(f"Detached {address}")


def _report(verb: str, summary: "Summary") -> None:
    click.echo(f"{verb} {summary.address}: {sum(kind.size for kind in summary.kinds):,} names")
    for kind in summary.kinds[:KINDS_SHOWN]:
        click.echo(f"{kind.size:>11,}  {kind.name or 'without a type'}, such as {kind.example[:60]}")
    if len(summary.kinds) > KINDS_SHOWN:
        click.echo(f"{'':>11}  and {len(summary.kinds) - KINDS_SHOWN:,} more types")
    if summary.nameless:
        counts = ", ".join(f"{size:,} {kind or 'without a type'}" for kind, size in summary.nameless.items())
        click.echo(f"Without a name: {counts}. --name PROPERTY gives them one.")
    if summary.left_out:
        click.echo(f"Left out: {', '.join(summary.left_out)}. --show NAME includes one.")


@contextmanager
def _changing() -> Iterator[Settings]:
    """The names are indexed here, so that no question waits for that."""
    with own_knowledge() as knowledge:
        with knowledge.index.changing():
            yield knowledge.settings
        knowledge.synonyms.follow()
        knowledge.fixes.follow()


def _with_progress(findings: Iterable[T]) -> Iterable[T]:
    from tqdm import tqdm

    return tqdm(findings, "Reading", unit=" names", unit_scale=True, delay=1, disable=None, leave=False)
