"""The records database: SQLite in the home folder, or a PostgreSQL that replicas share.

Each module of this package declares its tables on `metadata`. Opening a database adds the tables, columns and indexes
that it lacks, so a new column must be nullable or have a `server_default`. An older kbqa still reads the result;
`FORMAT` rises only with a change that it would misread.
"""

import hashlib
import importlib
import logging
import pkgutil
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from threading import Lock
from typing import Any

import sqlalchemy as sql
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.engine import Connection, Engine
from sqlalchemy.schema import CreateColumn

from kbqa_engine.errors import StoreError

FORMAT = 1
FILE_NAME = "records.sqlite"
WAIT_SECONDS = 30  # for another writer, or for a free connection
CONNECTIONS = 15
# libpq's names. With them a host that has vanished is noticed in seconds, where TCP alone takes hours.
_PATIENCE = {"connect_timeout": 5, "keepalives_idle": 5, "keepalives_interval": 2, "tcp_user_timeout": 10_000}

metadata = sql.MetaData()
_format = sql.Table("format", metadata, sql.Column("version", sql.Integer, primary_key=True, autoincrement=False))
_STAMP = sql.select(sql.func.max(_format.c.version))
_log = logging.getLogger(__name__)


class Database:
    def __init__(self, home: Path | None, url: str | None = None) -> None:
        """With neither a home nor an address, it is in memory."""
        file = home and home / FILE_NAME
        self.is_shared = bool(url)
        self.place = "the PostgreSQL of KBQA_DATABASE_URL" if url else str(file or ":memory:")
        self.engine = _postgresql(url) if url else _sqlite(self.place)
        if not url:
            with self.transaction() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        self.create(_format)
        with self.transaction() as connection:
            found = connection.execute(_STAMP).scalar()
        if found is None:
            self._begin(home if url and file and file.exists() else None)
        elif found > FORMAT:
            raise StoreError(f"{self.place} has format {found}, which is newer than this kbqa reads. Upgrade kbqa.")
        self._bare = sqlite3.connect(file, WAIT_SECONDS, check_same_thread=False) if file and not url else None
        self._bare_in_use = Lock()

    def create(self, *tables: sql.Table) -> None:
        """Brings tables up to their declarations; safe when several processes start at once."""
        with self.transaction() as connection:
            is_current = not any(_changes(connection, table) for table in tables)
        if not is_current:
            with self.transaction(alone="schema") as connection:
                for table in tables:
                    for change in _changes(connection, table):
                        connection.execute(change)

    def insert(self, table: sql.Table) -> Any:
        """An INSERT that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
        return (postgresql if self.is_shared else sqlite).insert(table)

    @contextmanager
    def transaction(self, alone: str | None = None) -> Iterator[Connection]:
        """Transactions with the same `alone` take turns, whichever process they are in."""
        with self.reaching(), self.engine.begin() as connection:
            if alone and self.is_shared:
                connection.execute(sql.select(sql.func.pg_advisory_xact_lock(lock_number(alone))))
            elif alone:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def rows(self, query: str) -> list[Any]:
        """For a look that every message takes. On SQLite, SQLAlchemy would cost more than the query."""
        if self._bare:
            with suppress(sqlite3.Error), self._bare_in_use:
                return self._bare.execute(query).fetchall()
        with self.transaction() as connection:  # which names the cause of a failure
            return connection.exec_driver_sql(query).all()

    @contextmanager
    def reaching(self) -> Iterator[None]:
        """Replaces SQLAlchemy's errors, which quote the statement."""
        try:
            yield
        except sql.exc.IntegrityError:
            raise  # a broken constraint is the caller's to handle
        except (sql.exc.DBAPIError, sql.exc.TimeoutError) as error:
            cause = str(getattr(error, "orig", "no connection is free")).partition("\n")[0]
            raise StoreError(f"Cannot use {self.place}: {cause.rstrip('.')}.") from error

    def check(self) -> None:
        with self.transaction() as connection:
            connection.execute(_STAMP)

    def copy_to(self, target: Connection, tables: Sequence[sql.Table]) -> None:
        """Replaces the rows of the target's tables with these, all as they were at one moment."""
        self.create(*tables)
        with self.transaction() as source:
            source.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ" if self.is_shared else "BEGIN")
            for table in tables:
                target.execute(table.delete())
                is_bulky = any(isinstance(column.type, sql.LargeBinary) for column in table.columns)
                rows = source.execute(sql.select(table).execution_options(yield_per=1 if is_bulky else 1000))
                for batch in rows.mappings().partitions():
                    target.execute(table.insert(), [dict(row) for row in batch])
                if target.dialect.name == "postgresql" and (serial := table._autoincrement_column) is not None:
                    counter = sql.func.pg_get_serial_sequence(table.name, serial.name)
                    target.execute(sql.select(sql.func.setval(counter, sql.func.max(serial))))

    def close(self) -> None:
        if self._bare:
            with self._bare_in_use:
                self._bare.close()
        self.engine.dispose()

    def _begin(self, earlier_home: Path | None) -> None:
        """Stamps a new database. A new PostgreSQL takes over the records that were kept in SQLite until now."""
        if earlier_home:
            self.create(*all_tables())
        with self.transaction(alone="schema") as connection:
            if connection.execute(_STAMP).scalar() is None:
                connection.execute(_format.insert(), {"version": FORMAT})
                if earlier_home:
                    with closing(Database(earlier_home)) as earlier:
                        earlier.copy_to(connection, all_tables())
                    _log.warning("%s has been copied into %s, and is no longer used.", earlier.place, self.place)


def all_tables() -> list[sql.Table]:
    for module in pkgutil.iter_modules([str(Path(__file__).parent)]):
        importlib.import_module(f"{__package__}.{module.name}")
    return [table for table in metadata.sorted_tables if table is not _format]


def lock_number(name: str) -> int:
    return int.from_bytes(hashlib.sha256(name.encode()).digest()[:8], "big", signed=True)


def _changes(connection: Connection, table: sql.Table) -> list[Any]:
    """The statements that give the database what it lacks of a table."""
    inspector = sql.inspect(connection)
    if not inspector.has_table(table.name):
        return [sql.schema.CreateTable(table), *map(sql.schema.CreateIndex, table.indexes)]
    columns = {column["name"] for column in inspector.get_columns(table.name)}
    indexes = {index["name"] for index in inspector.get_indexes(table.name)}
    added = [CreateColumn(column).compile(connection) for column in table.columns if column.name not in columns]
    return [
        *(sql.DDL(f"ALTER TABLE %(table)s ADD COLUMN {column}").against(table) for column in added),
        *(sql.schema.CreateIndex(index) for index in table.indexes if index.name not in indexes),
    ]


def _sqlite(path: str) -> Engine:
    engine = sql.create_engine(
        sql.engine.URL.create("sqlite", database=path),
        connect_args={"timeout": WAIT_SECONDS, "check_same_thread": False},
        poolclass=sql.pool.QueuePool,
        # In memory, each connection would have its own database. Else none is closed: a new one reads the schema anew.
        pool_size=1 if path == ":memory:" else CONNECTIONS,
        max_overflow=0,
        pool_use_lifo=True,
        hide_parameters=True,
        future=True,
    )
    sql.event.listen(engine, "connect", lambda connection, _: connection.execute("PRAGMA synchronous=NORMAL"))
    return engine


def _postgresql(url: str) -> Engine:
    address = sql.engine.make_url(url).set(drivername="postgresql+psycopg2")
    engine = sql.create_engine(
        address,
        connect_args={name: value for name, value in _PATIENCE.items() if name not in address.query},
        client_encoding="utf8",
        pool_pre_ping=True,
        pool_size=10,
        pool_timeout=WAIT_SECONDS,
        hide_parameters=True,
        future=True,
    )

    @sql.event.listens_for(engine, "before_cursor_execute", retval=True)
    def without_nul(_connection: Any, _cursor: Any, statement: str, parameters: Any, *_: Any) -> tuple[str, Any]:
        return statement, _storable(parameters)

    return engine


def _storable(value: Any) -> Any:
    """PostgreSQL's text cannot hold the NUL character, which a user can send."""
    if isinstance(value, dict):
        return {name: _storable(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return type(value)(map(_storable, value))
    return value.replace("\0", "\ufffd") if isinstance(value, str) else value
