"""An endpoint's predicates and classes: what they are called, and which are left out."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from kbqa_engine.importing.rdf.terms import NAME_PREDICATES, SUBCLASS, TYPE, Label, best_name, is_label, local_name
from kbqa_engine.knowledge.attached.attachment import Attachment
from kbqa_engine.knowledge.attached.privacy import Privacy, spelling
from kbqa_engine.knowledge.attached.remote import Entity, Synonym
from kbqa_engine.knowledge.attached.sparql_endpoint import SparqlEndpoint, Term, iri

ALIAS = "alias"
BATCH = 500  # resources in one query


@dataclass
class Vocabulary:
    language: str | None
    predicates: dict[str, list[str]] = field(default_factory=dict)  # those that may be read, with the best name first
    labels: dict[str, str] = field(default_factory=dict)  # those that name things, with the standard one they count as
    classes: dict[str, str] = field(default_factory=dict)  # with their names, the rarest first
    above: dict[str, list[str]] = field(default_factory=dict)  # each class's superclasses, however far up
    hidden: list[str] = field(default_factory=list)  # predicates
    barred: list[tuple[str, str | None]] = field(default_factory=list)  # a class with a predicate, or as a whole

    @classmethod
    def read(cls, endpoint: SparqlEndpoint, attachment: Attachment, privacy: Privacy) -> "Vocabulary":
        self = cls(attachment.language)
        predicates = [row["p"].value for row in endpoint.select("SELECT DISTINCT ?p { ?s ?p ?o }") if row["p"].is_iri]
        self.labels = {predicate: predicate for predicate in predicates if is_label(predicate)}
        lineages: dict[str, list[str]] = defaultdict(list)
        for row in endpoint.select(
            f"""SELECT ?class ?above {{ {{ SELECT ?class (COUNT(*) AS ?size) {{ ?s a ?class }} GROUP BY ?class }}
                ?class {iri(SUBCLASS)}* ?above FILTER (isIRI(?class) && isIRI(?above)) }} ORDER BY ?size ?class"""
        ):
            lineages[row["class"].value].append(row["above"].value)
        self.above = {kind: [above for above in lineage if above != kind] for kind, lineage in lineages.items()}
        names = self._names(endpoint, {*predicates, *(above for own in lineages.values() for above in own)})
        chosen = set(map(spelling, attachment.names))
        for predicate in predicates:
            if not privacy.allows(*names[predicate]):
                self.hidden.append(predicate)
                self.labels.pop(predicate, None)
                continue
            self.predicates[predicate] = names[predicate]
            if chosen.intersection(map(spelling, names[predicate])):
                self.labels[predicate] = NAME_PREDICATES[0]
        for kind, lineage in lineages.items():
            self.classes[kind] = names[kind][0]
            if not all(privacy.allows(*names[above]) for above in lineage):
                self.barred.append((kind, None))
            called = tuple(name for above in lineage for name in names[above])
            if any(spelling(choice).startswith(spelling(name)) for choice in attachment.hide for name in called):
                self.barred += [
                    (kind, predicate)
                    for predicate, own in self.predicates.items()
                    if not privacy.allows(*own, kinds=called)
                ]
        return self

    def word(self, predicate: str) -> str | None:
        """What a predicate is in the graph. One that is newer than the last sync may be a secret, and is nothing."""
        return ALIAS if predicate in self.labels else self.predicates.get(predicate, [None])[0]

    @cached_property
    def iris(self) -> dict[str | None, list[str]]:
        """The predicates that each word stands for."""
        iris = defaultdict(list)
        for predicate in self.predicates:
            iris[self.word(predicate)].append(predicate)
        return dict(iris)

    @cached_property
    def below(self) -> dict[str, list[str]]:
        """The subclasses that have members, by their superclass's handle."""
        below = defaultdict(list)
        for kind, superclasses in self.above.items():
            for above in superclasses:
                below[iri(above)].append(iri(kind))
        return dict(below)

    def implied(self, predicate: str, value: Term) -> list[Term]:
        """A statement's object and, since a thing has every type above its own, those."""
        return [value, *(Term("uri", above) for above in self.above.get(value.value, ()) if predicate == TYPE)]

    def synonyms(self) -> Iterator[Synonym]:
        for predicate, (name, *others, _, _) in self.predicates.items():
            if predicate not in self.labels:
                yield from (Synonym(name, other) for other in others)

    def label(self, predicate: str, term: Term) -> Label | None:
        if predicate in self.labels and term.type not in ("uri", "bnode") and term.value.strip():
            return Label(self.labels[predicate], term.value, term.language)
        return None

    def entity(self, resource: str, labels: Collection[Label], classes: Iterable[str]) -> Entity:
        name = best_name(resource, labels, self.language)
        rarest = min((kind for kind in classes if kind in self.classes), key=self._rarity.__getitem__, default="")
        aliases = tuple(sorted({label.text for label in labels} - {name}))
        if resource in self.classes or iri(resource) in self.below:
            return Entity(iri(resource), name, "class", "", aliases)
        return Entity(iri(resource), name, self.classes.get(rarest, ""), local_name(resource), aliases)

    def about(self, resources: Iterable[str]) -> str:
        """A query for the labels and the classes of some resources."""
        return f"""SELECT ?s ?p ?o {{ VALUES ?s {{ {" ".join(map(iri, resources))} }} ?s ?p ?o
            FILTER ({among("?p", [TYPE, *self.labels])}) {self.bars("?s", "?p", "?o")} }}"""

    def bars(self, subject: str, predicate: str, value: str) -> str:
        """Filters for a triple's variables, which keep out what is hidden by its class."""
        filters = []
        for kind, barred in self.barred:
            if barred:
                filters.append(f"FILTER ({predicate} != {iri(barred)} || NOT EXISTS {{ {subject} a {iri(kind)} }})")
            else:
                filters += [f"FILTER NOT EXISTS {{ {end} a {iri(kind)} }}" for end in (subject, value)]
        return " ".join(filters)

    @cached_property
    def _rarity(self) -> dict[str, int]:
        return {kind: rank for rank, kind in enumerate(self.classes)}

    def _names(self, endpoint: SparqlEndpoint, resources: Collection[str]) -> dict[str, list[str]]:
        """For each: its best name, its other labels, its local name and its IRI."""
        labels: dict[str, list[Label]] = {resource: [] for resource in resources}
        ordered = sorted(resources)
        for start in range(0, len(ordered), BATCH):
            for row in endpoint.select(self.about(ordered[start : start + BATCH])):
                if label := self.label(row["p"].value, row["o"]):
                    labels[row["s"].value].append(label)
        entities = {resource: self.entity(resource, own, ()) for resource, own in labels.items()}
        return {
            resource: [own.name, *own.aliases, local_name(resource), resource] for resource, own in entities.items()
        }


def among(variable: str, resources: Iterable[str]) -> str:
    listed = ", ".join(map(iri, resources))
    return f"{variable} IN ({listed})" if listed else "false"  # not every server takes an empty list
