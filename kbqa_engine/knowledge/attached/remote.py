"""What kbqa asks of a server whose graph it does not own. A handle is how that server finds a thing again."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from kbqa_engine.knowledge.attached.attachment import Attachment
from kbqa_engine.knowledge.attached.privacy import Privacy
from kbqa_engine.knowledge.store import Route

NO_LIMIT = 2**31 - 1
CROWD = 200  # a node with more edges than this on one side is a hub, whose steps are noted when it is synced
HIDDEN = ""  # the predicate of edges that crowd a hub and are never followed


class Entity(NamedTuple):
    handle: str
    name: str
    kind: str  # its most telling type, or nothing
    mark: str  # sets it apart from namesakes of its kind, at every sync; classes have none, and merge by name
    aliases: tuple[str, ...] = ()


class Value(NamedTuple):
    """A name that is no entity, such as a label or a country. Questions can go back from it."""

    handle: str
    text: str


class Synonym(NamedTuple):
    predicate: str
    words: str


class Fan(NamedTuple):
    """Edges along one step. Those of the same step add up. Every step on a hub's crowded side has to be told."""

    handle: str
    inverse: bool
    predicate: str
    size: int


class Probe(NamedTuple):
    handle: str
    inverse: bool
    predicate: str | None = None  # None is every predicate


class Reference(NamedTuple):
    """An edge's end that is a thing on the server, by each handle that a sync may have given it."""

    handles: tuple[str, ...]


End = Reference | str
Edge = tuple[str, End]  # a predicate, and where it leads
Finding = Entity | Value | Synonym | Fan
Handles = Mapping[str, Sequence[str]]  # by node


class Edges(NamedTuple):
    read: list[Edge]
    may_be_more: bool  # what is hidden takes up room too, so their number does not tell


class Paths(NamedTuple):
    """Each row has a start and where it is after each part, as far as that can be trusted. None is a dead end."""

    statement: str
    rows: Sequence[Sequence[End | None]]


class Remote(ABC):
    """It never writes, gives nothing that is hidden, and raises only StoreError."""

    read_seconds = 10  # for a question's query; a server that has just started takes some to plan it

    def __init__(self, attachment: Attachment, notes: dict[str, Any]) -> None:
        self.attachment, self.privacy = attachment, Privacy(attachment.hide, attachment.show)
        self.notes = notes  # what `survey` learnt of the schema, as JSON; the other calls rely on it

    @abstractmethod
    def survey(self) -> Iterator[Finding]:
        """Streams the names and the hubs of the whole graph."""

    @abstractmethod
    def follow(self, probes: Sequence[Probe], limit: int) -> list[Edges]:
        """Each probe's edges, or about `limit` of them. A handle whose thing is gone has none."""

    @abstractmethod
    def walk(self, route: Route, handles: Handles, limit: int) -> Paths | None:
        """Walks as much of a route as one statement can. None if that is no step, or gives `limit` paths.

        Each start has one handle, and each value of a condition has some.
        """

    @abstractmethod
    def count(self, probes: Sequence[Probe]) -> list[int]:
        """How many edges each probe has."""

    @abstractmethod
    def describe(self, references: Collection[Reference]) -> dict[Reference, Entity | str]:
        """What the things that the last sync did not name are now: entities, or only text. Hidden ones are left out."""

    @abstractmethod
    def close(self) -> None: ...
