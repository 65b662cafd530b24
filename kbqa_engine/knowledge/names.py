"""The name index: from what people call things to the graph's nodes. It is derived, and local for every store."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from enum import IntEnum
from itertools import chain, islice, repeat
from pathlib import Path

from kbqa_engine.knowledge import grams
from kbqa_engine.knowledge.patterns import Patterns
from kbqa_engine.knowledge.sqlite_file import BusyError, SqliteFile, insert
from kbqa_engine.knowledge.store import GraphStore, Triple
from kbqa_engine.text import SENSE_ENDS, keys_of, predicate_words, sound, split_sense

FORMAT_VERSION = 1
ALIAS_PREDICATES = frozenset({"alias", "aliases", "also known as", "别名", "别称", "又名"})
PREDICATE_ALIAS = "predicate alias"  # `price, predicate alias, 售价` gives the predicate `price` another name
LONGEST_VALUE = 60  # characters; a longer value is a description, which nobody types as a name
NEAR_KEYS = 150  # of each sort of near match, shortest first
MOST_BEARERS = 1000  # of one key, the surest first
BATCH = 20_000
REMEMBERED = 1_000_000  # values or predicates, so that a popular one is not looked at again for each of its facts
# In a source with more namings than this, something resembles anything. Its values are not found by their pieces.
LARGE_SOURCE = 1_000_000
SAMPLED_NAMES = 3000  # of a source, for its statistics

# A key's sound comes first, so that one table serves both ways of looking it up.
SCHEMA = f"""
CREATE TABLE sources (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, revision TEXT NOT NULL, is_large INTEGER);
CREATE TABLE names (
    sound TEXT, key TEXT, kind INTEGER, node TEXT, source INTEGER, PRIMARY KEY (sound, key, kind, node, source)
) WITHOUT ROWID;
CREATE TABLE synonyms (predicate TEXT, words TEXT, source INTEGER);
{grams.SCHEMA}
"""
# Few of a question's spans are names, so it first finds those that are.
_OF_WANTED = "FROM names WHERE sound = wanted.value AND names.key = wanted.key"
BEARERS = f"""
SELECT wanted.key, (
    SELECT json_group_array(json_array(node, kind))
    FROM (SELECT DISTINCT node, kind {_OF_WANTED} ORDER BY kind, node LIMIT ?2)
) FROM json_each(?1) AS wanted WHERE EXISTS (SELECT 1 {_OF_WANTED})
"""


class Naming(IntEnum):
    """How a key names a node, the surest way first."""

    NAME = 0
    ALIAS = 1
    VALUE = 2  # the node is the object of some fact


_NAMINGS = tuple(Naming)
Named = dict[str, dict[str, Naming]]  # key → node → how


class NameIndex:
    def __init__(self, path: Path, store: GraphStore) -> None:
        self._file = SqliteFile(path, FORMAT_VERSION, SCHEMA)
        self._store = store
        self.patterns = Patterns(path.with_stem(f"{path.stem}-patterns"), store)
        self.is_followed = False  # by a server's own thread, so that no question has to index a change
        self._followed: dict[str, str] | None = None
        self._synonyms: dict[str, list[str]] = {}

    @contextmanager
    def changing(self) -> Iterator[None]:
        """To be held while the store is changed, so that the importer and not a running bot indexes the change."""
        with self._file.writing() as connection:
            yield
            self._follow(connection)
        self.refresh()

    def refresh(self, wait: bool = True) -> bool:
        """Catches up with the sources that changed, whoever changed them. Tells whether the graph has any facts.

        Someone else may be at that work for minutes. A caller that does not wait for them gets the old names.
        """
        revisions = self._store.sources()
        if revisions != self._followed and (wait or not self.is_followed or self._is_current(revisions)):
            if not self._is_current(revisions):
                with nullcontext() if wait else suppress(BusyError), self._file.writing(wait) as connection:
                    self._follow(connection)
            synonyms = defaultdict(list)
            with self._file.reading() as connection:
                for predicate, words in connection.execute("SELECT DISTINCT predicate, words FROM synonyms"):
                    synonyms[predicate].append(words)
                self._synonyms, indexed = synonyms, _revisions(connection)
            self._followed = indexed if self.patterns.refresh(indexed, self.sample, wait) else None
        return bool(revisions)

    def wordings(self, predicate: str) -> list[str]:
        """A predicate's own words, then those of its synonyms."""
        words = predicate_words(predicate)
        return [words, *self._synonyms.get(words, ())]

    def exact(self, keys: Collection[str]) -> Named:
        rows = self._file.rows(BEARERS, json.dumps({name_key: sound(name_key) for name_key in keys}), MOST_BEARERS)
        return {
            name_key: {node: _NAMINGS[kind] for node, kind in sorted(dict(json.loads(bearers)[::-1]).items())}
            for name_key, bearers in rows
        }

    def near(self, mention_key: str) -> set[str]:
        """Keys that sound like this one, hold all of it, or hold all but one stretch of it."""
        with self._file.reading() as connection:
            rows = connection.execute(
                "SELECT key FROM names WHERE sound = ? GROUP BY key ORDER BY length(key), key LIMIT ?",
                (sound(mention_key), NEAR_KEYS),
            )
            found = {name_key for (name_key,) in rows} | grams.search(connection, mention_key, NEAR_KEYS)
        return found - {mention_key}

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        """For look-ups that are written elsewhere."""
        return self._file.reading()

    def close(self) -> None:
        self.patterns.close()
        self._file.close()

    def _is_current(self, revisions: dict[str, str]) -> bool:
        with self._file.reading() as connection:
            return _revisions(connection) == revisions

    def sample(self, source: str) -> list[str]:
        """The nodes of a source's names, or of some that are spread evenly over them."""
        with self._file.reading() as connection:
            [(first, last)] = connection.execute(
                "SELECT min(first), max(last) FROM segments JOIN sources ON source = id WHERE name = ?", (source,)
            )
            ids = range(first, last + 1, 1 + (last - first) // SAMPLED_NAMES) if first else ()
            rows = connection.execute(
                "SELECT key FROM keys WHERE id IN (SELECT value FROM json_each(?))", (json.dumps(list(ids)),)
            )
            keys = [name_key for (name_key,) in rows]
        return sorted({node for bearers in self.exact(keys).values() for node in islice(bearers, 4)})

    def _follow(self, connection: sqlite3.Connection) -> None:
        indexed, revisions = _revisions(connection), self._store.sources()
        for source, _ in indexed.items() - revisions.items():
            _remove(connection, source)
        for source, revision in sorted(revisions.items() - indexed.items()):
            _add(connection, source, revision, self._store.names(source))


def is_alias(predicate: str) -> bool:
    return predicate_words(predicate) in ALIAS_PREDICATES


def _revisions(connection: sqlite3.Connection) -> dict[str, str]:
    return dict(connection.execute("SELECT name, revision FROM sources"))


def _remove(connection: sqlite3.Connection, source: str) -> None:
    [(number, is_large)] = connection.execute("SELECT id, is_large FROM sources WHERE name = ?", (source,))
    connection.create_function("sound", 1, sound)
    by_key = "" if is_large else f"AND (sound, key) IN (SELECT sound(key), key {grams.KEYS_OF_SOURCE} ORDER BY 1)"
    for statement in (
        f"DELETE FROM names WHERE source = :source {by_key}",
        "DELETE FROM synonyms WHERE source = :source",
        "DELETE FROM sources WHERE id = :source",
    ):
        connection.execute(statement, {"source": number})
    grams.remove(connection, number)


def _add(connection: sqlite3.Connection, source: str, revision: str, triples: Iterator[Triple]) -> None:
    connection.execute("CREATE TEMP TABLE arrived (sound, key, kind, node)")
    gatherer = _Gatherer()
    for first in triples:
        for naming, texts, nodes in gatherer.namings(chain([first], islice(triples, BATCH))):
            keys = keys_of(texts)
            sounds = sound("\n".join(keys)).split("\n")
            insert(connection, "arrived", zip(sounds, keys, repeat(naming.value), nodes))

    [(is_large,)] = connection.execute("SELECT count(*) > ? FROM arrived", (LARGE_SOURCE,))
    [(number,)] = connection.execute("SELECT coalesce(max(id), 0) + 1 FROM sources")
    connection.execute("INSERT INTO sources VALUES (?, ?, ?, ?)", (number, source, revision, is_large))
    connection.executemany(f"INSERT INTO synonyms VALUES (?, ?, {number})", gatherer.synonyms)
    named = "FROM arrived WHERE key != ''"
    connection.execute(f"INSERT OR IGNORE INTO names SELECT *, {number} {named} ORDER BY sound, key")
    grams.add(connection, number, f"{named} AND kind != {Naming.VALUE:d}" if is_large else named)
    connection.execute("DROP TABLE arrived")


class _Gatherer:
    """Picks the names out of one source's facts, a batch at a time. Predicates' synonyms are put aside on the way."""

    def __init__(self) -> None:
        self.synonyms: list[tuple[str, str]] = []
        self._seen_values: set[str] = set()
        self._plain_predicates: set[str] = set()

    def namings(self, triples: Iterable[Triple]) -> list[tuple[Naming, list[str], list[str]]]:
        """For each way of naming, the texts and the nodes that they name."""
        seen, plain = self._seen_values, self._plain_predicates
        for remembered in (seen, plain):
            if len(remembered) > REMEMBERED:
                remembered.clear()
        entities, aliases, aliased, values = [], [], [], []
        entity, name = None, ""
        for subject, predicate, value in triples:
            if predicate == PREDICATE_ALIAS:
                self.synonyms.append((predicate_words(subject), predicate_words(value)))
                continue
            if subject != entity:  # a store gives an entity's facts together
                entity, name = subject, split_sense(subject)[0]
                entities.append(subject)
            if predicate not in plain:
                if is_alias(predicate):
                    own = [alias for alias in value.split("、") if len(alias) <= LONGEST_VALUE]
                    aliases += own
                    aliased += [subject] * len(own)
                    continue
                plain.add(predicate)
            if value not in seen and value != name and len(value) <= LONGEST_VALUE:
                seen.add(value)
                values.append(value)
        return [
            (Naming.NAME, *_with_and_without_sense(entities)),
            (Naming.ALIAS, aliases, aliased),
            (Naming.VALUE, *_with_and_without_sense(values)),
        ]


def _with_and_without_sense(nodes: list[str]) -> tuple[list[str], list[str]]:
    bracketed = [node for node in nodes if node.endswith(SENSE_ENDS)]
    return nodes + [split_sense(node)[0] for node in bracketed], nodes + bracketed
