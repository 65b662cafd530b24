"""A SPARQL endpoint's default graph. A query holds only terms that the endpoint itself gave, never a user's text."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict
from functools import cached_property
from itertools import takewhile
from typing import Any

from kbqa_engine.importing.rdf.terms import (
    TYPE,
    WORDS,
    XSD,
    Label,
    address,
    best_name,
    is_schema,
    literal_text,
    local_name,
)
from kbqa_engine.knowledge.attached.attachment import Attachment
from kbqa_engine.knowledge.attached.remote import (
    CROWD,
    NO_LIMIT,
    Edge,
    Edges,
    End,
    Entity,
    Finding,
    Handles,
    Paths,
    Probe,
    Reference,
    Remote,
)
from kbqa_engine.knowledge.attached.sparql_endpoint import Row, SparqlEndpoint, Term, iri
from kbqa_engine.knowledge.attached.sparql_routes import NOWHERE, compile_route
from kbqa_engine.knowledge.attached.sparql_survey import survey
from kbqa_engine.knowledge.attached.sparql_vocabulary import ALIAS, Vocabulary, among
from kbqa_engine.knowledge.attached.values import description
from kbqa_engine.knowledge.store import Among, Has, Route, Step

BINARY = (XSD + "base64Binary", XSD + "hexBinary")


class SparqlRemote(Remote):
    def __init__(self, attachment: Attachment, notes: dict[str, Any]) -> None:
        super().__init__(attachment, notes)
        self._endpoint = SparqlEndpoint(attachment)

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        return Vocabulary(**self.notes)

    def survey(self) -> Iterator[Finding]:
        self.notes = asdict(Vocabulary.read(self._endpoint, self.attachment, self.privacy))
        return survey(self._endpoint, self._vocabulary, self.privacy)

    def follow(self, probes: Sequence[Probe], limit: int) -> list[Edges]:
        rows = self._rows(dict(enumerate(probes)), limit)
        # A blank node cannot be named in another query, so its own facts have to come with it.
        blank = {at: probes[at] for at, own in rows.items() if any(row["end"].type == "bnode" for row in own)}
        inside = f"FILTER isBlank(?end) ?end ?q ?x {self._visible('?end', '?q', '?x')}"
        details = self._rows(blank, limit, inside)
        return [
            Edges(
                [*self._edges(rows[at]), *self._described(details[at])], max(len(rows[at]), len(details[at])) >= limit
            )
            for at in range(len(probes))
        ]

    def walk(self, route: Route, handles: Handles, limit: int) -> Paths | None:
        sent = route.first(len([*takewhile(self._can_send, map(route.first, range(1, len(route.parts) + 1)))]))
        steps = {at: part for at, part in enumerate(sent.parts, 1) if isinstance(part, Step)}
        if not steps:
            return None
        query = compile_route(sent, handles, self._vocabulary)
        names = [f"n{at}" for at in range(len(sent.parts) + 1)]
        rows = [[row[name] for name in names] for row in self._endpoint.select(query, self.read_seconds, limit)]
        for at, step in steps.items():
            predicate = Term("uri", self._vocabulary.iris[step.predicate][0])
            if not all(end.type != "bnode" and self._word(predicate, end) for end in {row[at] for row in rows}):
                return None
        paths = [[None if end == NOWHERE else _shown(end) for end in ends] for ends in rows]
        return Paths(f"{query} LIMIT {limit}", paths) if len(rows) < limit else None

    def count(self, probes: Sequence[Probe]) -> list[int]:
        pattern = self._pattern(dict(enumerate(probes)))
        query = f"SELECT ?at (COUNT(DISTINCT ?end) AS ?size) {{ {pattern} }} GROUP BY ?at"
        sizes = {
            int(row["at"].value): int(row["size"].value) for row in self._endpoint.select(query, self.read_seconds)
        }
        return [sizes.get(at, 0) for at in range(len(probes))]

    def describe(self, references: Collection[Reference]) -> dict[Reference, Entity | str]:
        resources = {reference.handles[0][1:-1]: reference for reference in references}
        rows: dict[str, list[Row]] = defaultdict(list)
        for row in self._endpoint.select(self._vocabulary.about(resources), self.read_seconds):
            rows[row["s"].value].append(row)
        return {
            reference: self._vocabulary.entity(resource, self._labels(own, "o"), (row["o"].value for row in own))
            if (own := rows[resource])
            else address("", resource) or resource
            for resource, reference in resources.items()
        }

    def close(self) -> None:
        self._endpoint.close()

    def _can_send(self, route: Route) -> bool:
        """Whether the server would do with its last part what kbqa does. It knows nothing of implied types."""
        if isinstance(part := route.parts[-1], Among):
            return True
        step = part.step if isinstance(part, Has) else part
        match self._vocabulary.iris.get(step.predicate):
            case [predicate] if predicate == TYPE:
                return not step.inverse if isinstance(part, Has) else step.inverse and len(route.parts) == 1
            case [predicate]:
                return step.predicate != ALIAS and not is_schema(predicate, "")
        return False

    def _rows(self, probes: Mapping[int, Probe], limit: int, further: str = "") -> dict[int, list[Row]]:
        rows: dict[int, list[Row]] = defaultdict(list)
        if not (pattern := self._pattern(probes, further)):
            return rows
        room = min(limit + CROWD * (len(probes) - 1), NO_LIMIT)
        found = list(self._endpoint.select(f"SELECT ?at ?p ?end ?q ?x {{ {pattern} }}", self.read_seconds, room))
        if len(found) == room and len(probes) > 1:  # a hub has left no room for the others
            listed = list(probes.items())
            for half in (listed[::2], listed[1::2]):
                rows |= self._rows(dict(half), limit, further)
            return rows
        for row in found:
            rows[int(row["at"].value)].append(row)
        return rows

    def _pattern(self, probes: Mapping[int, Probe], further: str = "") -> str:
        """A branch for each direction, with and without a given predicate, so that each can use an index."""
        branches: dict[tuple[bool, str], list[str]] = defaultdict(list)
        for at, (handle, inverse, word) in probes.items():
            if word is None:
                branches[inverse, "?at ?start"].append(f"({at} {handle})")
            for predicate in self._vocabulary.iris.get(word, ()):
                branches[inverse, "?at ?start ?p"].append(f"({at} {handle} {iri(predicate)})")
            for kind in self._vocabulary.below.get(handle, ()) if inverse and word in (None, WORDS[TYPE]) else ():
                branches[inverse, "?at ?start ?p"].append(f"({at} {kind} {iri(TYPE)})")
        patterns = []
        for (inverse, variables), values in branches.items():
            triple = ("?end", "?p", "?start") if inverse else ("?start", "?p", "?end")
            given = f"VALUES ({variables}) {{ {' '.join(values)} }}"
            patterns.append(f"{{ {given} {' '.join(triple)} {self._visible(*triple)} {further} }}")
        return " UNION ".join(patterns)

    def _visible(self, subject: str, predicate: str, value: str) -> str:
        hidden = f"FILTER (!({among(predicate, self._vocabulary.hidden)}))"
        return f"{hidden} {self._vocabulary.bars(subject, predicate, value)}"

    def _word(self, predicate: Term, value: Term) -> str | None:
        """What the predicate is called, if this statement may be told."""
        names = self._vocabulary.predicates.get(predicate.value)
        if not names or is_schema(predicate.value, value.value) or not _is_readable(value):
            return None
        return self._vocabulary.word(predicate.value) if self.privacy.allows(*names, value=value.value) else None

    def _labels(self, rows: Iterable[Row], variable: str) -> list[Label]:
        labels = (self._vocabulary.label(row["p"].value, row[variable]) for row in rows)
        return [label for label in labels if label]

    def _edges(self, rows: list[Row]) -> Iterator[Edge]:
        name = best_name("", self._labels(rows, "end"), self._vocabulary.language)
        for row in rows:
            for end in self._vocabulary.implied(row["p"].value, row["end"]):
                if (word := self._word(row["p"], end)) and end.type != "bnode" and (word, end.value) != (ALIAS, name):
                    yield word, _shown(end)

    def _described(self, rows: list[Row]) -> Iterator[Edge]:
        facts: dict[tuple[str, Term], list[tuple[str, str]]] = defaultdict(list)
        kinds: dict[Term, str] = {}
        for row in rows:
            end, value = row["end"], row["x"]
            if (word := self._word(row["p"], end)) and (inner := self._word(row["q"], value)) and value.type != "bnode":
                own = facts[word, end]
                if row["q"].value == TYPE:
                    kinds[end] = self._vocabulary.classes.get(value.value, "")
                else:
                    text = (
                        (address(row["q"].value, value.value) or local_name(value.value))
                        if value.is_iri
                        else _text(value)
                    )
                    own.append(("" if inner == ALIAS else inner, text))
        return ((word, description(kinds.get(end, ""), own)) for (word, end), own in facts.items())


def _is_readable(term: Term) -> bool:
    return term.type != "triple" and term.datatype not in BINARY and bool(term.value.strip())


def _shown(term: Term) -> End:
    return Reference((str(term),)) if term.is_iri else _text(term)


def _text(literal: Term) -> str:
    return literal_text(literal.value, literal.datatype or XSD + "string")
