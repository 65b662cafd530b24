"""kbqa backup and restore"""

from pathlib import Path

import click

from kbqa_engine.settings import Settings


@click.command()
@click.argument("folder", type=click.Path(path_type=Path))
def backup(folder: Path) -> None:
    """Copy the graph, the FAQ and all records into a new FOLDER. The bot may be running."""
    from kbqa_engine.backup import back_up

    back_up(Settings.from_environment(), folder)
    click.echo(f"Backed up to {folder}.")


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--replace", is_flag=True, help="Drop the data that this kbqa holds.")
def restore(folder: Path, replace: bool) -> None:
    """Bring back a backup, into whichever databases are configured. Stop the bot first."""
    from kbqa_engine.backup import restore

    restore(folder, Settings.from_environment(), replace)
    click.echo(f"Restored {folder}.")
