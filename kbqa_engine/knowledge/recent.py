"""What was read lately, to spare a question round trips. Each question begins by asking whether the sources changed."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from time import monotonic

from kbqa_engine.knowledge.store import Query, Step

TRUSTED_SECONDS = 0.25  # after that check
MOST_NODES = 2_000


@dataclass
class Known:
    steps: dict[str, dict[Step, str]] = field(default_factory=dict)  # empty for a node that does not exist
    sole_values: dict[Query, str] = field(default_factory=dict)
    leaves: set[str] = field(default_factory=set)  # values that are the subject of no fact


class Recent:
    def __init__(self) -> None:
        self._version: Hashable = None
        self._kept, self._trusted_until = Known(), 0.0

    def checked(self, version: Hashable) -> None:
        if version != self._version:
            self._kept, self._version = Known(), version
        self._trusted_until = monotonic() + TRUSTED_SECONDS

    def known(self) -> Known:
        """Take it before a read, so that what a change overtakes is added to one that nobody uses any more."""
        if len(self._kept.steps) > MOST_NODES:
            self._kept = Known()
        return self._kept if monotonic() < self._trusted_until else Known()
