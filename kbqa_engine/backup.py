"""Backing up and restoring. A backup is a home folder with everything in SQLite, whatever it was kept in before."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from kbqa_engine.errors import InputError, StoreError
from kbqa_engine.importing.ledger import ledger_file
from kbqa_engine.knowledge import attached
from kbqa_engine.knowledge.names import NameIndex
from kbqa_engine.knowledge.opening import open_store
from kbqa_engine.records.database import Database, all_tables
from kbqa_engine.settings import Settings

FORMAT = 1
STAMP = "backup.json"
ATTACHED = "attached.sqlite"


def back_up(settings: Settings, folder: Path) -> None:
    """The bot may be running. The folder appears only once it is whole."""
    if folder.exists():
        raise InputError(f"{folder} exists already. Name a new folder.")
    if not (settings.home.exists() or settings.neo4j or settings.database_url):
        raise InputError(f"There is nothing in {settings.home} to back up.")
    with _writing_to(folder):
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".kbqa-backup-", dir=folder.parent) as scratch:
            draft = settings.apart(Path(scratch, "home"))
            # Imports take turns at the ledger, so none comes between the graph and the FAQ.
            with ledger_file(settings.local_file("imports")).writing():
                _copy(settings, draft)
            (draft.home / STAMP).write_text(json.dumps({"format": FORMAT}))
            draft.home.rename(folder)


def restore(folder: Path, settings: Settings, replace: bool = False) -> None:
    """If it is cut short, it can be run again with `replace`."""
    _verify(folder)
    if folder.resolve() == settings.home.resolve():
        raise InputError(f"{folder} is KBQA_HOME itself.")
    with _writing_to(settings.home), closing(open_store(settings)) as store:
        with closing(Database(settings.home, settings.database_url)) as records:
            is_in_use = store.sources() or _has_rows(records, "faq_sources", "turns", "tickets", "fixes")
        if is_in_use and not replace:
            raise InputError("This kbqa holds data already. Give --replace to put the backup in place of all of it.")
        with closing(NameIndex(settings.local_file("names"), store)) as index, index.changing():
            _copy(settings.apart(folder), settings)


def _has_rows(records: Database, *names: str) -> bool:
    tables = [table for table in all_tables() if table.name in names]
    records.create(*tables)
    with records.transaction() as connection:
        return any(connection.execute(table.select().limit(1)).first() for table in tables)


def _verify(folder: Path) -> None:
    """Finds what is wrong with a backup before anything is replaced."""
    try:
        found = int(json.loads((folder / STAMP).read_bytes())["format"])
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise InputError(f"{folder} is not a backup: its {STAMP} is missing or damaged.") from error
    if found > FORMAT:
        raise InputError(f"{folder} has format {found}, which is newer than this kbqa reads. Upgrade kbqa.")
    for path in (folder / name for name in ("graph.sqlite", "records.sqlite", "imports.sqlite", ATTACHED)):
        try:
            if not path.stat().st_size:
                raise sqlite3.Error("it is empty")
            with closing(sqlite3.connect(path)) as connection:
                if (finding := connection.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
                    raise sqlite3.Error(finding)
        except (OSError, sqlite3.Error) as error:
            raise InputError(f"The backup's {path} is missing or damaged: {error}.") from error
    ledger_file(folder / "imports.sqlite")  # which refuses a newer format, as the others do when they are opened


def _copy(source: Settings, target: Settings) -> None:
    target.home.mkdir(mode=0o700, parents=True, exist_ok=True)
    with ExitStack() as opened:
        graph, new_graph = (opened.enter_context(closing(open_store(place))) for place in (source, target))
        records, new_records = (
            opened.enter_context(closing(Database(place.home, place.database_url))) for place in (source, target)
        )
        # Without the inbox: a reply that was due at the backup must not be sent at the restore.
        tables = [table for table in all_tables() if table.name != "inbox"]
        if source.neo4j or target.neo4j:
            facts = {name: graph.triples(name) for name in graph.sources().keys() - attached.describe(source.home)}
            new_graph.replace({**dict.fromkeys(new_graph.sources(), ()), **facts})
        else:
            _copy_file(source.home / "graph.sqlite", target.home / "graph.sqlite")
        new_records.create(*tables)
        with new_records.transaction() as connection:
            records.copy_to(connection, tables)
        _copy_file(source.local_file("imports"), target.local_file("imports"))
        _copy_file(source.home / ATTACHED, target.home / ATTACHED)


def _copy_file(source: Path, target: Path) -> None:
    with closing(sqlite3.connect(source)) as original, closing(sqlite3.connect(target)) as copy:
        original.backup(copy)


@contextmanager
def _writing_to(folder: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"Cannot copy the knowledge base to {folder}: {error}.") from error
