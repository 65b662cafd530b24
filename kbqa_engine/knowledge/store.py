"""The graph port: all that the engine asks of a database."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

# A value such as `none` is the object of tens of thousands of predicates, and no question can weigh them all.
MOST_INVERSE_STEPS = 200
HUB_EDGES = MOST_INVERSE_STEPS  # a node with more edges one way is a hub that way, and the stores sum up its steps
MOST_VALUES = 1000  # of one answer; the rest are only counted
MOST_CROSSED = 100_000  # triples, by one step of a question's route


class Triple(NamedTuple):
    """A fact. A node is its text, so an object that equals a subject is that entity."""

    subject: str
    predicate: str
    object: str


class Step(NamedTuple):
    """A way out of a node: along a predicate or, when inverse, from its object back to its subject."""

    predicate: str
    inverse: bool = False

    @property
    def back(self) -> "Step":
        return Step(self.predicate, not self.inverse)


class Query(NamedTuple):
    """The nodes that one step leads to."""

    node: str
    step: Step

    def facts(self, values: Iterable[str]) -> tuple[Triple, ...]:
        """The stored triples by which it leads to these values."""
        node, (predicate, inverse) = self
        return tuple(Triple(value, predicate, node) if inverse else Triple(node, predicate, value) for value in values)


@dataclass(frozen=True)
class Has:
    """Keeps the nodes from which a step leads to one of these values or, with none given, anywhere."""

    step: Step
    values: tuple[str, ...] = ()
    negated: bool = False


@dataclass(frozen=True)
class Among:
    """Keeps the nodes that are one of these."""

    nodes: tuple[str, ...]
    negated: bool = False


Part = Step | Has | Among


class Route(NamedTuple):
    """From some nodes, along steps and through conditions, in order.

    A step never goes straight back over the stored triple that it came by, whatever conditions lie between the two.
    Nodes and triples may otherwise repeat, and a condition may look along any triple. A start need not be in the graph.
    """

    start: tuple[str, ...]
    parts: tuple[Part, ...] = ()

    def then(self, *parts: Part) -> "Route":
        return Route(self.start, (*self.parts, *parts))

    def first(self, count: int) -> "Route":
        return Route(self.start, self.parts[:count])

    @property
    def turns_back(self) -> bool:
        """Whether its last step is the opposite of the step before."""
        steps = [part for part in self.parts if isinstance(part, Step)]
        return len(steps) > 1 and steps[-1] == steps[-2].back


class Found(NamedTuple):
    values: tuple[str, ...]  # distinct, in code point order, up to the limit asked for
    total: int


def only_forward(steps: Mapping[str, Mapping[Step, str]]) -> dict[str, dict[Step, str]]:
    """The own facts of each node that has any."""
    return {node: own for node in steps if (own := {s: v for s, v in steps[node].items() if not s.inverse})}


class GraphStore(ABC):
    """Reads take batches, to save round trips. Calls may come from several threads, and raise only StoreError."""

    @abstractmethod
    def replace(self, sources: Mapping[str, Iterable[Triple]]) -> dict[str, int]:
        """Makes these the facts of each source, all sources or none, and counts each one's distinct facts.

        The sources are read one after another, in order. A source without facts is removed.
        """

    @abstractmethod
    def sources(self) -> dict[str, str]:
        """Each source's revision, which changes whenever its facts do and never recurs for other facts."""

    @abstractmethod
    def triples(self, source: str) -> Iterator[Triple]:
        """Streams the facts of a source."""

    def names(self, source: str) -> Iterator[Triple]:
        """The facts of a source that the name index is built from. An empty subject names nothing."""
        return self.triples(source)

    @abstractmethod
    def steps(self, nodes: Collection[str]) -> dict[str, dict[Step, str]]:
        """For each node that exists: its steps in order, each with the first value that it leads to.

        Of its inverse steps, a store may keep to the MOST_INVERSE_STEPS that have the most values.
        """

    def forward_steps(self, nodes: Collection[str]) -> dict[str, dict[Step, str]]:
        """Of `steps`, those along predicates, for each node that has any. A store may know them for less."""
        return only_forward(self.steps(nodes))

    @abstractmethod
    def run(self, queries: Sequence[Query], limit: int) -> list[Found]:
        """What each query finds."""

    @abstractmethod
    def walk(self, routes: Sequence[Route], limit: int, budget: int) -> list[Found | None]:
        """Where each route ends. None if the store gave up, as it may once one step crosses over `budget` triples."""

    @abstractmethod
    def explain(self, route: Route) -> str:
        """The statement that `walk` sends for this route alone, with its parameters."""

    @abstractmethod
    def origins(self, facts: Sequence[Triple]) -> list[list[str]]:
        """For each fact, the sources that state it, in code point order."""

    @abstractmethod
    def close(self) -> None: ...
