"""A SQLite file with a format stamp, shared safely by threads and processes."""

import sqlite3
import time
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import Any
from weakref import WeakSet

from kbqa_engine.errors import StoreError

WRITER_WAIT_SECONDS = 600  # a writer waits this long for another, such as a large import
CREATION_ATTEMPTS = 20
ROWS_A_STATEMENT = 200
# Large pages keep the log of a large import short. The cache also sizes a sort's runs, which are fastest when they fit
# the processor's own cache. What is removed must not linger in free pages.
TUNING = """
PRAGMA page_size = 16384; PRAGMA cache_size = -4096;
PRAGMA temp.page_size = 16384; PRAGMA main.secure_delete = 1; PRAGMA temp.secure_delete = 0
"""


class BusyError(StoreError):
    """Another writer has the file."""


def insert(connection: sqlite3.Connection, table: str, rows: Iterable[Sequence[object]]) -> None:
    """Twice as fast as `executemany`."""
    rows = iter(rows)
    while batch := list(islice(rows, ROWS_A_STATEMENT)):
        places = f"({','.join('?' * len(batch[0]))})"
        connection.execute(f"INSERT INTO {table} VALUES {','.join([places] * len(batch))}", [*chain(*batch)])


class _Connection(sqlite3.Connection):
    """From Python 3.11, a cursor that is left half read outlasts a rollback and keeps the connection in the past."""

    def __init__(self, path: Path | str) -> None:
        super().__init__(path, timeout=WRITER_WAIT_SECONDS, isolation_level=None, check_same_thread=False)
        self.executescript(TUNING)
        self._cursors: WeakSet[sqlite3.Cursor] = WeakSet()

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        cursor = super().execute(sql, parameters)
        self._cursors.add(cursor)
        return cursor

    def rollback(self) -> None:
        for cursor in self._cursors:
            cursor.close()
        super().rollback()


class ScratchFile(_Connection):
    """A database in the temporary folder, which ends once nothing refers to it."""

    def __init__(self) -> None:
        super().__init__("")
        self.executescript("PRAGMA journal_mode = OFF; PRAGMA secure_delete = 0; BEGIN")

    def __del__(self) -> None:
        self.close()


class SqliteFile:
    """Opens the file, making it and its folder if need be. The schema runs when the file's stamp is below ours."""

    def __init__(self, path: Path, format_version: int, schema: str) -> None:
        self.path = path
        self._idle_readers: deque[sqlite3.Connection] = deque()
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            stamp = self._create(format_version, schema)
        except (OSError, sqlite3.Error) as error:
            raise self._failure(error) from error
        if stamp > format_version:
            raise StoreError(
                f"{path} has format {stamp}, from a newer kbqa; this one reads up to {format_version}. Upgrade kbqa."
            )

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """One snapshot of the file. It never waits for a writer."""
        try:
            connection = self._reader()
            connection.execute("BEGIN")
            try:
                yield connection
            finally:
                connection.rollback()
                self._idle_readers.append(connection)
        except (sqlite3.Error, UnicodeEncodeError) as error:
            raise self._failure(error) from error

    def rows(self, query: str, *parameters: object) -> list[Any]:
        """One statement is a snapshot by itself, and costs half as much without a transaction around it."""
        try:
            connection = self._reader()
            try:
                return sqlite3.Connection.execute(connection, query, parameters).fetchall()
            finally:
                self._idle_readers.append(connection)
        except (sqlite3.Error, UnicodeEncodeError) as error:
            raise self._failure(error) from error

    @contextmanager
    def writing(self, wait: bool = True) -> Iterator[sqlite3.Connection]:
        """One transaction, undone by any exception. The connection is new, so its temporary tables end with it."""
        try:
            with closing(_Connection(self.path)) as connection:
                if not wait:
                    connection.execute("PRAGMA busy_timeout = 0")
                connection.execute("PRAGMA journal_size_limit = 67108864")  # give back the log of a large import
                connection.execute("BEGIN IMMEDIATE")
                with connection:
                    yield connection
        except (sqlite3.Error, UnicodeEncodeError) as error:
            raise self._failure(error) from error

    def close(self) -> None:
        while self._idle_readers:
            self._idle_readers.pop().close()

    def _reader(self) -> sqlite3.Connection:
        try:
            return self._idle_readers.pop()
        except IndexError:
            return _Connection(self.path)

    def _create(self, format_version: int, schema: str, attempts: int = CREATION_ATTEMPTS) -> int:
        """The stamp that the file had."""
        try:
            with closing(_Connection(self.path)) as connection:
                (stamp,) = connection.execute("PRAGMA user_version").fetchone()
                if stamp < format_version:
                    connection.execute("PRAGMA journal_mode = WAL")
                    connection.executescript(f"BEGIN IMMEDIATE; {schema}; PRAGMA user_version = {format_version}; END")
                return stamp
        except sqlite3.OperationalError:
            # Two processes may make the file at once, and SQLite does not wait for the lock that turns WAL on.
            if attempts == 1:
                raise
            time.sleep(0.05)
            return self._create(format_version, schema, attempts - 1)

    def _failure(self, error: Exception) -> StoreError:
        kind = BusyError if str(error) == "database is locked" else StoreError
        return kind(f"Cannot use {self.path}: {error}.")
