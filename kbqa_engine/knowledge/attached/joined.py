"""One graph made of kbqa's own store and whatever is attached at the moment."""

from bisect import insort
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property, partial

from kbqa_engine.errors import StoreError
from kbqa_engine.knowledge import stepwise
from kbqa_engine.knowledge.attached.catalogue import Catalogue, CatalogueFile, Record
from kbqa_engine.knowledge.attached.connecting import connect, keep_apart, recalled
from kbqa_engine.knowledge.attached.graph import MOST_READ, AttachedGraph, Walked
from kbqa_engine.knowledge.attached.remote import Remote
from kbqa_engine.knowledge.store import MOST_CROSSED, Among, Found, GraphStore, Has, Part, Query, Route, Step, Triple
from kbqa_engine.settings import Settings


class _Link:
    """One sync's record, and the connection that goes with it."""

    def __init__(self, record: Record, settings: Settings) -> None:
        keep_apart(settings, record.notes)
        self.record, self._settings = record, settings

    @cached_property
    def remote(self) -> Remote:
        return connect(recalled(self.record, self._settings), self.record.notes)


class JoinedStore(GraphStore):
    """Every call looks at the catalogue first, so the own store is never touched if it is the attached database."""

    def __init__(self, own: GraphStore, settings: Settings) -> None:
        self._own, self._settings = own, settings
        self._file = CatalogueFile(settings.home)
        self._link: _Link | None = None

    def replace(self, sources: Mapping[str, Iterable[Triple]]) -> dict[str, int]:
        """To remove the attached source is to detach it."""
        address = self._attached()
        if not address or address not in sources:
            return self._own.replace(sources)
        if next(iter(sources[address]), None):
            raise StoreError(f"{address} is attached, and kbqa never writes to it.")
        counts = self._own.replace({**sources, address: ()})
        with self._file.writing() as catalogue:
            catalogue.clear()
        return counts

    def sources(self) -> dict[str, str]:
        if self._is_alone():
            return self._own.sources()
        with self._reading() as (_, link):
            return self._own.sources() | ({link.record.address: link.record.revision} if link else {})

    def triples(self, source: str) -> Iterator[Triple]:
        with self._reading() as (catalogue, link):
            if link and source == link.record.address:
                return (yield from AttachedGraph(catalogue, link.remote).triples())
        yield from self._own.triples(source)

    def names(self, source: str) -> Iterator[Triple]:
        with self._reading() as (catalogue, link):
            if link and source == link.record.address:
                return (yield from catalogue.names())
        yield from self._own.names(source)

    def steps(self, nodes: Collection[str]) -> dict[str, dict[Step, str]]:
        if self._is_alone():
            return self._own.steps(nodes)
        with self._reading() as (catalogue, link):
            attached = AttachedGraph(catalogue, link.remote).steps(nodes) if link else {}
        found = self._own.steps(nodes)
        if not attached:
            return found
        for node, steps in attached.items():
            pairs = sorted([*steps.items(), *found.get(node, {}).items()], reverse=True)
            found[node] = dict(sorted(dict(pairs).items()))  # with the lesser value of a step that both have
        return {node: found[node] for node in nodes if node in found}

    def forward_steps(self, nodes: Collection[str]) -> dict[str, dict[Step, str]]:
        return self._own.forward_steps(nodes) if self._is_alone() else super().forward_steps(nodes)

    def run(self, queries: Sequence[Query], limit: int, in_order: bool = True) -> list[Found]:
        if self._is_alone():
            return self._own.run(queries, limit)
        with self._reading() as (catalogue, link):
            attached = AttachedGraph(catalogue, link.remote).run(queries, limit, in_order) if link else []
        own = self._own.run(queries, limit)
        if not attached:
            return own
        # In full, so that a fact that both state is counted once.
        shared = [at for at, found in enumerate(own) if attached[at].total and len(found.values) < found.total]
        for at, found in zip(shared, self._own.run([queries[at] for at in shared], max(limit, MOST_READ)), strict=True):
            own[at] = found
        return [_united(*pair, limit) for pair in zip(attached, own, strict=True)]

    def walk(self, routes: Sequence[Route], limit: int, budget: int) -> list[Found | None]:
        if self._is_alone():
            return self._own.walk(routes, limit, budget)
        # A search's many routes take a statement for each depth, which is far fewer than one each.
        walked = self._walk_attached(routes[0], budget) if len(routes) == 1 else None
        reached = {routes[0].first(done): place for done, place in enumerate(walked.places)} if walked else {}
        return stepwise.walk(partial(self.run, in_order=False), routes, limit, budget, reached)

    def explain(self, route: Route) -> str:
        if self._is_alone():
            return self._own.explain(route)
        walked = self._walk_attached(route, MOST_CROSSED)
        if not walked:
            return f"Looked up step by step, from {', '.join(route.start)}:{_listed(route.parts)}"
        rest = route.parts[len(walked.places) - 1 :]
        return walked.statement + f"\nThen looked up step by step:{_listed(rest)}" * bool(rest)

    def origins(self, facts: Sequence[Triple]) -> list[list[str]]:
        address, own = self._attached(), self._own.origins(facts)
        if not address:
            return own
        # From both ends, since a hub's list is not read in full.
        ends = [Query(*end) for s, p, o in facts for end in ((s, Step(p)), (o, Step(p, inverse=True)))]
        with self._reading() as (catalogue, link):
            found = AttachedGraph(catalogue, link.remote).run(ends, 0) if link else []
        for fact, sources, objects, subjects in zip(facts, own, found[::2], found[1::2], strict=False):
            if fact.object in objects.values or fact.subject in subjects.values:
                insort(sources, address)
        return own

    def close(self) -> None:
        self._link = None  # which ends its connection
        self._file.close()
        self._own.close()

    def _is_alone(self) -> bool:
        """The quick way for the calls that every question makes."""
        return not self._link and self._file.is_empty()

    def _attached(self) -> str | None:
        with self._reading() as (_, link):
            return link.record.address if link else None

    def _walk_attached(self, route: Route, budget: int) -> Walked | None:
        """What the attached server walks by itself, up to the first part on which an imported fact bears."""
        with self._reading() as (catalogue, link):
            walked = AttachedGraph(catalogue, link.remote).walk(route, budget) if link else None
        if walked and self._own.sources():
            for done, (place, part) in enumerate(zip(walked.places[:-1], route.parts, strict=False)):
                if any(found.total for found in self._own.run(stepwise.queries(place, part), 0)):
                    del walked.places[done + 1 :]
                    break
        return walked if walked and len(walked.places) > 1 else None

    @contextmanager
    def _reading(self) -> Iterator[tuple[Catalogue, _Link | None]]:
        with self._file.reading() as catalogue:
            link = self._link
            if catalogue.synced() != (link and link.record.synced):
                record = catalogue.record()
                link = self._link = _Link(record, self._settings) if record else None
            yield catalogue, link


def _united(first: Found, second: Found, limit: int) -> Found:
    values = sorted({*first.values, *second.values})
    unread = first.total - len(first.values) + second.total - len(second.values)
    return Found(tuple(values[:limit]), len(values) + unread)


def _listed(parts: Sequence[Part]) -> str:
    def worded(part: Part) -> str:
        match part:
            case Has(step, values, negated):
                return f"{'without' if negated else 'with'} {worded(step)} {' or '.join(values)}".rstrip()
            case Among(nodes, negated):
                return f"{'not ' * negated}among {len(nodes):,} nodes"
        return f"{'←' if part.inverse else '→'} {part.predicate}"

    return "".join(f"\n  {worded(part)}" for part in parts)
