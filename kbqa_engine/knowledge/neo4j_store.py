"""The graph store on a Neo4j server."""

import logging
import re
import sqlite3
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import chain
from typing import Any

import neo4j
from neo4j.exceptions import AuthError, ClientError, ConfigurationError, DriverError, Neo4jError

from kbqa_engine.errors import StoreError
from kbqa_engine.knowledge import cypher, cypher_writes, neo4j_batches, stepwise
from kbqa_engine.knowledge.cypher_routes import compile_routes
from kbqa_engine.knowledge.neo4j_sessions import open_driver, open_session
from kbqa_engine.knowledge.recent import Recent
from kbqa_engine.knowledge.sqlite_file import ScratchFile
from kbqa_engine.knowledge.staging import Staged, StagingStore, stage
from kbqa_engine.knowledge.store import MOST_CROSSED, MOST_VALUES, Found, Query, Route, Step, Triple
from kbqa_engine.settings import Neo4jLogin

READ_SECONDS = 5  # left alone, a query may run for ever
WRITE_SECONDS = 60
READ_ATTEMPTS = 5
QUERIES_AT_ONCE = 2_000  # so that no read nears its time-out
LEASE_MILLISECONDS = 5 * 60_000  # an import that is silent for this long was killed
DELETED_AT_ONCE = 10_000

BOLT_ADDRESS = re.compile(r"(bolt|neo4j)(\+s|\+ssc)?://[^@\s]+", re.IGNORECASE)

_log = logging.getLogger(__name__)


class Neo4jStore(StagingStore):
    """It connects on first use, and again after the server has been away."""

    def __init__(self, login: Neo4jLogin) -> None:
        super().__init__()
        self._login = login
        self._prepared = False
        self._sent: set[str] = set()
        self._recent = Recent()
        # The address is not quoted here, since its fault may be a password in it.
        bad_address = StoreError("NEO4J_URI must look like bolt://host:7687, with no user name or password.")
        if not BOLT_ADDRESS.fullmatch(login.uri):
            raise bad_address
        try:
            self._driver = open_driver(login.uri, (login.username, login.password), notifications_min_severity="OFF")
        except (ConfigurationError, ValueError):
            raise bad_address from None

    def replace(self, sources: Mapping[str, Iterable[Triple]]) -> dict[str, int]:
        self._prepare()  # fail before a long file is read
        with self._errors(), closing(ScratchFile()) as scratch:
            arrived, revisions = stage(scratch, sources), self.sources()
            changed = {source: new for source, new in arrived.items() if revisions.get(source) != new.revision}
            self._publish(scratch, changed)
        self._recent = Recent()
        self._keep(changed)
        self._tidy()
        return {source: staged.size for source, staged in arrived.items()}

    def sources(self) -> dict[str, str]:
        return {name: record["revision"] for name, record in sorted(self._source_records().items())}

    def triples(self, source: str) -> Iterator[Triple]:
        before = self._source_records().get(source)
        if before is None:
            return
        with self._errors(), open_session(self._driver, WRITE_SECONDS) as session:
            for subject, facts in session.run(cypher.FACTS_OF_GENERATION, generation=before["live"]):
                for predicate, value in facts:
                    yield Triple(subject, predicate, value)
        if self._source_records().get(source) != before:
            raise StoreError(f"{source} was imported again while it was being read from Neo4j. Try again.")

    def steps(self, nodes: Collection[str]) -> dict[str, dict[Step, str]]:
        known = self._recent.known()
        asked = [node for node in nodes if node not in known.steps]
        with self._errors():
            rows = self._read("steps", cypher.steps(asked)) if asked else []
        found: dict[str, dict[Step, str]] = {node: {} for node in asked}
        hubs = {(position, inverse) for position, inverse, is_hub, _ in rows if is_hub}
        for position, predicate, inverse, first, is_sole, is_leaf in sorted(
            (position, predicate, inverse, *rest) for position, inverse, _, own in rows for predicate, *rest in own
        ):
            node, step = asked[position], Step(predicate, inverse)
            found[node].setdefault(step, first)
            if is_sole and (position, inverse) not in hubs:
                known.sole_values[Query(node, step)] = first
            if is_leaf:
                known.leaves.add(first)
        known.steps.update(found)
        return {node: dict(known.steps[node]) for node in nodes if known.steps[node]}

    def forward_steps(self, nodes: Collection[str]) -> dict[str, dict[Step, str]]:
        leaves = self._recent.known().leaves
        return super().forward_steps([node for node in nodes if node not in leaves])

    def run(self, queries: Sequence[Query], limit: int) -> list[Found]:
        sole = self._recent.known().sole_values
        found = {query: Found((sole[query],)[:limit], 1) for query in queries if query in sole}
        found |= self._find([query for query in queries if query not in found], min(limit, cypher.KEPT_VALUES))
        # Only more values than its summary keeps are worth reading all of a hub's facts for.
        long = [query for query, (values, total) in found.items() if len(values) < min(limit, total)]
        found |= self._find(long, limit)
        return [found.get(query, Found((), 0)) for query in queries]

    def walk(self, routes: Sequence[Route], limit: int, budget: int) -> list[Found | None]:
        with self._errors():
            rows = self._read("walk", compile_routes(routes, limit, budget)) if routes else []
        found = {routes[position]: Found(tuple(ends[0]), ends[1]) if ends else None for position, *ends in rows}
        unfinished = [route for route in routes if route not in found]
        found.update(zip(unfinished, stepwise.walk(self.run, unfinished, limit, budget), strict=True))
        return [found[route] for route in routes]

    def explain(self, route: Route) -> str:
        return str(compile_routes([route], MOST_VALUES, MOST_CROSSED))

    def origins(self, facts: Sequence[Triple]) -> list[list[str]]:
        with self._errors():
            rows = self._read("origins", cypher.origins(facts)) if facts else []
        sources: list[list[str]] = [[] for _ in facts]
        for position, source in sorted(rows):
            sources[position].append(source)
        return sources

    def close(self) -> None:
        self._keep({})
        self._driver.close()

    def _prepare(self) -> None:
        if self._prepared:
            return
        with self._errors():
            stamps = self._send("format", cypher.READ_FORMAT)
            if not stamps:
                for text in cypher_writes.CREATE_SCHEMA:
                    # IF NOT EXISTS does not cover another process that makes the same index at the same moment.
                    with (
                        _ignoring("Neo.ClientError.Schema.EquivalentSchemaRuleAlreadyExists"),
                        open_session(self._driver, WRITE_SECONDS) as session,
                    ):
                        session.execute_write(lambda transaction, text: transaction.run(text).consume(), text)
                self._write(cypher.READ_FORMAT)  # the first write makes the stamp
            elif (stamp := stamps[0]["format"]) > cypher.FORMAT_VERSION:
                raise StoreError(
                    f"The graph in Neo4j at {self._login.uri} has format {stamp}, from a newer kbqa; "
                    f"this one reads up to {cypher.FORMAT_VERSION}. Upgrade kbqa."
                )
        self._prepared = True

    def _source_records(self) -> dict[str, neo4j.Record]:
        self._prepare()
        with self._errors():
            records = self._send("sources", cypher.SOURCES)
        self._recent.checked(frozenset(map(tuple, records)))
        return {record["name"]: record for record in records}

    def _find(self, queries: Sequence[Query], limit: int) -> dict[Query, Found]:
        found = {}
        for start in range(0, len(queries), QUERIES_AT_ONCE):
            with self._errors():
                rows = self._read("run", cypher.run(queries[start : start + QUERIES_AT_ONCE], limit))
            for position, lists, total in rows:
                found[queries[start + position]] = Found(tuple(sorted({*chain(*lists)})[:limit]), total)
        return found

    def _send(self, kind: str, text: str, parameters: dict[str, Any] | None = None) -> list[neo4j.Record]:
        seconds = READ_SECONDS if kind in self._sent else WRITE_SECONDS  # a server that has just started plans slowly
        with open_session(self._driver, seconds) as session:
            records = list(session.run(neo4j.Query(text, timeout=seconds), parameters))
        self._sent.add(kind)
        return records

    def _read(self, kind: str, statement: cypher.Statement) -> list[list[Any]]:
        self._prepare()
        for _ in range(READ_ATTEMPTS):
            with _ignoring("Neo.ClientError.Statement.EntityNotFound"):  # deleted under the read
                [(rows, current)] = self._send(kind, *statement)
                if current:
                    return rows
        raise StoreError("Imports keep changing the graph in Neo4j while it is read. Try again.")

    def _write(self, text: str, **parameters: Any) -> list[neo4j.Record]:
        @neo4j.unit_of_work(timeout=WRITE_SECONDS)
        def work(transaction: neo4j.ManagedTransaction) -> list[neo4j.Record]:
            transaction.run(cypher_writes.LOCK).consume()
            return list(transaction.run(text, parameters))

        with open_session(self._driver, WRITE_SECONDS) as session:
            return session.execute_write(work)

    def _publish(self, scratch: sqlite3.Connection, changed: dict[str, Staged]) -> None:
        """Writes the facts where no reader looks, then points the sources at them in one write."""
        filled = [source for source, staged in changed.items() if staged.size]
        [(ours,)] = self._write(cypher_writes.BEGIN_GENERATIONS, count=len(filled), lease=LEASE_MILLISECONDS)
        generations = dict(zip(filled, ours, strict=True))

        def write(text: str, **parameters: Any) -> None:
            if not self._write(text, generations=ours, lease=LEASE_MILLISECONDS, **parameters):
                raise StoreError("The import into Neo4j stalled for so long that it was given up. Run it again.")

        try:
            for source, generation in generations.items():
                for text, parameters in neo4j_batches.writes(scratch, changed[source]):
                    write(text, generation=generation, **parameters)
            switches = [
                {"name": source, "revision": staged.revision, "live": generations.get(source)}
                for source, staged in changed.items()
            ]
            write(cypher_writes.SWITCH, sources=switches)
        except BaseException:
            with suppress(DriverError, Neo4jError):  # then the lease runs out instead
                self._write(cypher_writes.ABANDON, generations=ours)
            raise

    def _tidy(self) -> None:
        """Readies the totals of shared hubs, and deletes the unseen facts of replaced, failed and killed imports."""
        try:
            with self._errors():
                for text in cypher_writes.COMPARE_HUBS:
                    while self._write(text):
                        pass
                for (generation,) in self._write(cypher_writes.DEAD_GENERATIONS):
                    for text in cypher_writes.DELETE_GENERATION:
                        while self._write(text, generation=generation, count=DELETED_AT_ONCE):
                            pass
        except StoreError as error:
            _log.warning("The import is complete, but tidying up after it is left to the next one. %s", error)

    @contextmanager
    def _errors(self) -> Iterator[None]:
        server = f"Neo4j at {self._login.uri}"
        try:
            yield
        except AuthError:
            raise StoreError(f"{server} refused the login. Check NEO4J_USERNAME and NEO4J_PASSWORD.") from None
        except Neo4jError as error:
            raise StoreError(f"{server} failed: {error.message} ({error.code})") from None
        except (sqlite3.Error, UnicodeEncodeError) as error:
            raise StoreError(f"Cannot prepare the data for {server}: {error}.") from error
        except DriverError as error:
            self._sent.clear()  # it may come back restarted, with every statement to plan again
            raise StoreError(f"Cannot reach {server}. Check that it is running and NEO4J_URI is right.") from error


@contextmanager
def _ignoring(code: str) -> Iterator[None]:
    try:
        yield
    except ClientError as error:
        if error.code != code:
            raise
