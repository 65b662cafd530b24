"""kbqa import"""

from pathlib import Path
from typing import Any

import click

from kbqa_engine.cli.opening import own_knowledge

FORMATS = ["csv", "xlsx", "json", "jsonl", "ttl", "nt", "nq", "trig", "n3", "rdf", "jsonld"]


def _separator(_context: click.Context, _option: click.Parameter, value: str | None) -> str | None:
    if value is not None and (not value or set(value) & set('"\r\n')):
        raise click.BadParameter("it cannot be empty, a quote or a line break.")
    return "\t" if value in ("tab", r"\t") else value


@click.command("import")
@click.argument("paths", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--demo", is_flag=True, help="Load the demo graph and FAQ.")
@click.option("--dry-run", is_flag=True, help="Show what is understood, and store nothing.")
@click.option("--skip-bad-rows", is_flag=True, help="Leave out bad rows, where one would stop the import.")
@click.option("--source", metavar="NAME", help="Call the source this, not by the file's path.")
@click.option("--as", "kind", type=click.Choice(["triples", "table", "faq", "aliases"]), help="What the rows are.")
@click.option("--format", type=click.Choice(FORMATS), metavar="ENDING", help=f"One of {', '.join(FORMATS)}.")
@click.option("--encoding", metavar="NAME", help="Such as gbk, big5, utf-16 or cp1252.")
@click.option("--separator", callback=_separator, help="What stands between cells; `tab` for a tab.")
@click.option("--header", type=click.IntRange(min=0), metavar="LINE", help="Where the header is; 0 for none.")
@click.option("--type", metavar="TYPE", help="What a table's rows are, if its name does not say.")
@click.option("--name", "names", multiple=True, metavar="COLUMN", help="The column that names the rows.")
@click.option("--key", "keys", multiple=True, metavar="COLUMN", help="The column that other tables refer to.")
@click.option("--link", "links", multiple=True, metavar="COLUMN=TABLE", help="Link a column; with no table, do not.")
@click.option("--hide", multiple=True, metavar="COLUMN", help="Leave a column out.")
@click.option("--show", multiple=True, metavar="COLUMN", help="Include a column that looks like a secret.")
@click.option("--language", metavar="TAG", help="Name RDF resources by their labels in this language.")
def load(paths: tuple[Path, ...], demo: bool, dry_run: bool, **options: Any) -> None:
    """Import files or folders: triples, tables, RDF and FAQs.

    Importing a file again replaces what it gave before. If any file is bad, nothing changes. The options replace
    guesses; a COLUMN may be written TABLE.COLUMN.
    """
    if bool(paths) == demo or (demo and dry_run):
        raise click.UsageError("Name the files or folders to import, or pass --demo by itself.")
    from kbqa_engine.importing.samples import sample_questions, trial_questions

    with own_knowledge() as knowledge:
        report = knowledge.load_demo() if demo else knowledge.load(*paths, dry_run=dry_run, **options)
        click.echo(report)
        if questions := trial_questions(knowledge.settings, report) if dry_run else sample_questions(knowledge, report):
            click.echo("\n  ".join(["\nQuestions that it answers:", *questions]))
    if dry_run:
        click.echo("\nThis was a dry run: nothing is stored.")
