"""From the ledger's statements to facts."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from kbqa_engine.importing.aliases import ALIAS
from kbqa_engine.importing.file import tidy
from kbqa_engine.importing.namesakes import Traits, name_nodes, node_of
from kbqa_engine.importing.notes import Notes, counted
from kbqa_engine.importing.rdf import terms
from kbqa_engine.importing.rdf.statements import BLANK
from kbqa_engine.knowledge.names import PREDICATE_ALIAS
from kbqa_engine.knowledge.store import Triple

MAX_NESTING = 4  # of unnamed nodes, such as an offer's price's currency
FIRST, REST, NIL = (terms.RDF + name for name in ("first", "rest", "nil"))

_is_label = lru_cache(maxsize=10_000)(terms.is_label)


class _Statement(NamedTuple):
    predicate: str
    value: str
    language: str | None  # None if the value is a resource


class Resources:
    """All the ledger's statements, with a name for each resource."""

    def __init__(self, connection: sqlite3.Connection, languages: dict[int, str | None]) -> None:
        self._connection, self._languages = connection, languages
        self._node = lru_cache(maxsize=50_000)(partial(node_of, connection, "rdf"))
        self._words = lru_cache(maxsize=50_000)(self._find_words)
        self._kinds = lru_cache(maxsize=50_000)(self._find_kinds)
        self._predicates = {
            predicate for (predicate,) in connection.execute("SELECT DISTINCT predicate FROM statements")
        }
        name_nodes(connection, "rdf", self._names(), self._traits)

    def facts(self, source: int, notes: Notes) -> Iterator[Triple]:
        kinds: Counter[str] = Counter()
        resources = 0
        rows = self._connection.execute(
            "SELECT subject, predicate, value, language FROM statements WHERE source = ? ORDER BY subject", (source,)
        )
        for subject, own in groupby(rows, itemgetter(0)):
            statements = [_Statement(*row[1:]) for row in own]
            labels = [label.text for label in _labels(statements)]
            if subject in self._predicates:
                words = self._words(subject)
                yield from (Triple(words, PREDICATE_ALIAS, label) for label in labels if label != words)
            elif node := self._node(subject):
                resources += 1
                aliases = (
                    label for label in labels if label != node and not node.startswith((f"{label} (", f"{label}（"))
                )
                yield from (Triple(node, ALIAS, alias) for alias in aliases)
                for predicate, value in self._told(statements):
                    if predicate == "type":
                        kinds[value] += 1
                    yield Triple(node, predicate, value)
        if lost := self._count_unreachable(source):
            notes.warn(f"nodes left out, having no name and being no named resource's: {lost:,}")
        notes.understood.append(f"RDF about {counted(resources, 'resource')}")
        if kinds:
            notes.understood.append(
                f"  types: {', '.join(f'{kind} ({size:,})' for kind, size in kinds.most_common(8))}"
            )

    def _count_unreachable(self, source: int) -> int:
        [(count,)] = self._connection.execute(
            """SELECT count(DISTINCT subject) FROM statements WHERE subject GLOB :blank
               AND subject NOT IN (SELECT id FROM nodes WHERE family = 'rdf' AND id GLOB :blank)
               AND subject NOT IN (SELECT value FROM statements WHERE value GLOB :blank)""",
            {"blank": f"{BLANK}{source}:*"},
        )
        return count

    def _told(self, statements: list[_Statement], depth: int = 0) -> Iterator[tuple[str, str]]:
        """Predicates with their values. An unnamed node is told whole, and in parts: `address`, `address city`."""
        for predicate, value, language in statements:
            words = self._words(predicate)
            if language is not None:
                if not _is_label(predicate):
                    yield words, value
            elif terms.is_schema(predicate, value) or value == NIL:
                continue
            elif predicate == terms.TYPE:
                yield from ((words, kind) for kind in self._kinds(value) if not depth)
            elif node := self._node(value):
                yield words, node
            elif not value.startswith(BLANK):
                yield words, terms.address(predicate, value) or terms.local_name(value)
            elif depth < MAX_NESTING and predicate != terms.SUBCLASS:
                if members := list(self._members(value)):
                    yield from self._told([member._replace(predicate=predicate) for member in members], depth + 1)
                elif parts := list(self._told(self._about(value), depth + 1)):
                    yield words, ", ".join(dict.fromkeys(text for _, text in parts))
                    yield from ((f"{words} {part}", text) for part, text in parts if not depth and len(parts) > 1)

    def _members(self, head: str) -> Iterator[_Statement]:
        seen = set()
        while head not in seen and FIRST in (cell := {one.predicate: one for one in self._about(head)}):
            seen.add(head)
            yield cell[FIRST]
            head = cell[REST].value if REST in cell else NIL

    def _about(self, subject: str) -> list[_Statement]:
        rows = self._connection.execute(
            "SELECT predicate, value, language FROM statements WHERE subject = ?", (subject,)
        )
        return list(map(_Statement._make, rows))

    def _names(self) -> Iterator[tuple[str, str]]:
        rows = self._connection.execute("SELECT subject, source, predicate, value, language FROM statements ORDER BY 1")
        for subject, group in groupby(rows, itemgetter(0)):
            own = list(group)
            statements = [_Statement(*row[2:]) for row in own]
            labels = _labels(statements)
            if subject in self._predicates or any(map(_is_vocabulary, statements)):
                continue
            if labels or not subject.startswith(BLANK):
                yield subject, tidy(terms.best_name(subject, labels, self._languages[own[0][1]]))

    def _traits(self, subject: str) -> Traits:
        statements = self._about(subject)
        details: dict[str, str] = defaultdict(str)
        for predicate, value, language in statements:
            if language is None and not value.startswith(BLANK) and not terms.is_schema(predicate, value):
                details[predicate] = details[predicate] or self._words(value)
            elif language is not None and not _is_label(predicate) and not value[0].isdigit():
                details[predicate] = details[predicate] or value
        own = "" if subject.startswith(BLANK) else terms.local_name(subject)
        return Traits(details.pop(terms.TYPE, ""), {**details, "": own})

    def _find_words(self, iri: str) -> str:
        language = next(filter(None, self._languages.values()), None)
        return terms.WORDS.get(iri) or tidy(terms.best_name(iri, _labels(self._about(iri)), language))

    def _find_kinds(self, kind: str) -> list[str]:
        """A class and all above it: a laptop is listed among the products."""
        classes = [kind]
        for one in classes:
            above = (value for predicate, value, _ in self._about(one) if predicate == terms.SUBCLASS)
            classes += [value for value in above if value not in classes and not terms.is_schema(terms.TYPE, value)]
        return [self._node(one) or terms.local_name(one) for one in classes if not one.startswith(BLANK)]


def _labels(statements: list[_Statement]) -> list[terms.Label]:
    return [
        terms.Label(predicate, value, language)
        for predicate, value, language in statements
        if language is not None and _is_label(predicate)
    ]


def _is_vocabulary(statement: _Statement) -> bool:
    """Whether its subject is an ontology's own header, or a property that nothing uses."""
    is_standard = statement.predicate == terms.TYPE and terms.is_schema(terms.TYPE, statement.value)
    return is_standard and statement.value.endswith(("Property", "Ontology"))
