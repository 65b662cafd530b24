"""The embedded graph store."""

import json
import sqlite3
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from kbqa_engine.knowledge.sql_routes import compile_route
from kbqa_engine.knowledge.sqlite_file import SqliteFile
from kbqa_engine.knowledge.staging import Staged, StagingStore, as_triple, stage
from kbqa_engine.knowledge.store import (
    HUB_EDGES,
    MOST_CROSSED,
    MOST_INVERSE_STEPS,
    MOST_VALUES,
    Found,
    Query,
    Route,
    Step,
    Triple,
)

FORMAT_VERSION = 1
LARGE_CHANGE = 0.1  # of all facts; past it, looking at every node is quicker than looking up those that it touches

# A fact is two edges, one from each end. A node's edges lie together and in the order that answers are given,
# since SQLite compares UTF-8 bytes, which is code point order. `subjects` finds a source's facts without a full scan.
# `hubs` sums up the steps of each hub over all sources, so that no read has to walk its edges.
SCHEMA = """
CREATE TABLE sources (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, revision TEXT NOT NULL, size INTEGER NOT NULL);
CREATE TABLE subjects (source INTEGER, node TEXT, PRIMARY KEY (source, node)) WITHOUT ROWID;
CREATE TABLE edges (
    inverse INTEGER, node TEXT, predicate TEXT, value TEXT, source INTEGER,
    PRIMARY KEY (inverse, node, predicate, value, source)
) WITHOUT ROWID;
CREATE TABLE hubs (
    inverse INTEGER, node TEXT, predicate TEXT, first TEXT, total INTEGER, PRIMARY KEY (inverse, node, predicate)
) WITHOUT ROWID;
"""

REVISIONS = "SELECT name, revision FROM sources ORDER BY name"
_OF_SOURCE = """
FROM sources CROSS JOIN subjects CROSS JOIN edges
WHERE name = :source AND subjects.source = id AND inverse = 0 AND edges.node = subjects.node AND edges.source = id
"""
FACTS_OF_SOURCE = f"SELECT edges.node, predicate, value {_OF_SOURCE}"
NOTE_TOUCHED_ENDS = f"""
INSERT OR IGNORE INTO touched SELECT 0, edges.node {_OF_SOURCE} UNION ALL SELECT 1, value {_OF_SOURCE}
"""

STEPS_OF_NODE = "UNION ALL".join(
    f"""
    SELECT predicate, inverse, first FROM hubs WHERE inverse = {inverse} AND node = ?1
    UNION ALL
    SELECT predicate, inverse, min(value) FROM edges WHERE inverse = {inverse}
    AND node = (SELECT ?1 WHERE NOT EXISTS (SELECT * FROM hubs WHERE inverse = {inverse} AND node = ?1))
    GROUP BY predicate
    """
    for inverse in (0, 1)
)

_OF_QUERY = "WHERE inverse = ?1 AND node = ?2 AND predicate = ?3"
VALUES = f"SELECT DISTINCT value FROM edges {_OF_QUERY} ORDER BY value LIMIT ?4"
TOTAL = f"""
SELECT coalesce((SELECT total FROM hubs {_OF_QUERY}), (SELECT count(DISTINCT value) FROM edges {_OF_QUERY}))
"""
SOURCES_OF_FACT = """
SELECT name FROM edges CROSS JOIN sources
WHERE inverse = 0 AND node = ? AND predicate = ? AND value = ? AND id = source ORDER BY name
"""

SUM_UP_HUB = """
INSERT INTO hubs SELECT ?1, ?2, predicate, min(value), count(DISTINCT value) AS total
FROM edges WHERE inverse = ?1 AND node = ?2 GROUP BY predicate ORDER BY total DESC, predicate LIMIT ?3
"""


class SqliteStore(StagingStore):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self._file = SqliteFile(path, FORMAT_VERSION, SCHEMA)

    def replace(self, sources: Mapping[str, Iterable[Triple]]) -> dict[str, int]:
        with self._file.writing() as connection:
            arrived, revisions = stage(connection, sources), dict(connection.execute(REVISIONS))
            changed = {source: new for source, new in arrived.items() if revisions.get(source) != new.revision}
            with _summing_up_hubs(connection, changed):
                for source, staged in changed.items():
                    _remove(connection, source)
                    if staged.size:
                        _add_staged(connection, source, staged)
        self._keep(changed)
        return {source: staged.size for source, staged in arrived.items()}

    def sources(self) -> dict[str, str]:
        return dict(self._file.rows(REVISIONS))

    def triples(self, source: str) -> Iterator[Triple]:
        with self._file.reading() as connection:
            yield from map(as_triple, connection.execute(FACTS_OF_SOURCE, {"source": source}))

    def steps(self, nodes: Collection[str]) -> dict[str, dict[Step, str]]:
        with self._file.reading() as connection:
            return {
                node: {Step(predicate, bool(inverse)): value for predicate, inverse, value in rows}
                for node in nodes
                if (rows := sorted(connection.execute(STEPS_OF_NODE, (node,))))
            }

    def run(self, queries: Sequence[Query], limit: int) -> list[Found]:
        with self._file.reading() as connection:
            return [_find(connection, query, limit) for query in queries]

    def walk(self, routes: Sequence[Route], limit: int, budget: int) -> list[Found | None]:
        with self._file.reading() as connection:
            rows = [connection.execute(*compile_route(route, limit, budget)).fetchone() for route in routes]
        return [None if gave_up else Found(tuple(json.loads(ends)), total) for ends, total, gave_up in rows]

    def explain(self, route: Route) -> str:
        text, parameters = compile_route(route, MOST_VALUES, MOST_CROSSED)
        return f"{text}\n-- parameters: {json.dumps(parameters, ensure_ascii=False)}"

    def origins(self, facts: Sequence[Triple]) -> list[list[str]]:
        with self._file.reading() as connection:
            return [[name for (name,) in connection.execute(SOURCES_OF_FACT, fact)] for fact in facts]

    def close(self) -> None:
        self._keep({})
        self._file.close()


def _find(connection: sqlite3.Connection, query: Query, limit: int) -> Found:
    key = (query.step.inverse, query.node, query.step.predicate)
    values = tuple(value for (value,) in connection.execute(VALUES, (*key, limit)))
    return Found(values, len(values) if len(values) < limit else connection.execute(TOTAL, key).fetchone()[0])


@contextmanager
def _summing_up_hubs(connection: sqlite3.Connection, changed: dict[str, Staged]) -> Iterator[None]:
    """Brings `hubs` up to date with a change made inside."""
    sizes = dict(connection.execute("SELECT name, size FROM sources"))
    if sum(sizes.get(source, 0) + new.size for source, new in changed.items()) > LARGE_CHANGE * sum(sizes.values()):
        yield
        connection.execute("DELETE FROM hubs")
        hubs = "SELECT inverse, node FROM edges GROUP BY inverse, node HAVING count(*) > ?"
    else:
        connection.execute("CREATE TEMP TABLE touched (inverse INTEGER, node TEXT, PRIMARY KEY (inverse, node))")
        connection.executemany(NOTE_TOUCHED_ENDS, [{"source": source} for source in changed])
        yield
        connection.executemany(NOTE_TOUCHED_ENDS, [{"source": source} for source in changed])
        connection.execute("DELETE FROM hubs WHERE (inverse, node) IN (SELECT * FROM touched)")
        hubs = """SELECT * FROM touched WHERE (
                  SELECT 1 FROM edges WHERE inverse = touched.inverse AND node = touched.node LIMIT 1 OFFSET ?)"""
    for inverse, node in connection.execute(hubs, (HUB_EDGES,)):
        connection.execute(SUM_UP_HUB, (inverse, node, MOST_INVERSE_STEPS if inverse else -1))


def _remove(connection: sqlite3.Connection, source: str) -> None:
    source_id = "(SELECT id FROM sources WHERE name = :source)"
    for statement in (
        f"""DELETE FROM edges WHERE inverse = 1 AND source = {source_id}
            AND (node, predicate, value) IN (SELECT value, predicate, edges.node {_OF_SOURCE} ORDER BY 1, 2, 3)""",
        f"""DELETE FROM edges WHERE inverse = 0 AND node IN (SELECT node FROM subjects WHERE source = {source_id})
            AND source = {source_id}""",
        f"DELETE FROM subjects WHERE source = {source_id}",
        "DELETE FROM sources WHERE name = :source",
    ):
        connection.execute(statement, {"source": source})


def _add_staged(connection: sqlite3.Connection, source: str, staged: Staged) -> None:
    added = connection.execute("INSERT INTO sources VALUES (NULL, ?, ?, ?)", (source, staged.revision, staged.size))
    for statement in (
        f"INSERT OR IGNORE INTO subjects SELECT ?, subject {staged.facts}",
        f"INSERT INTO edges SELECT 0, subject, predicate, object, ? {staged.facts}",
        f"INSERT INTO edges SELECT 1, object, predicate, subject, ? {staged.facts} ORDER BY object, predicate, subject",
    ):
        connection.execute(statement, (added.lastrowid,))
