"""What was understood of a table: its key, the columns that name its rows, and its links."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from kbqa_engine.importing.headings import compact
from kbqa_engine.importing.sheets.sheet import SEVERAL
from kbqa_engine.importing.tables.table import Table

MOSTLY = 0.8
SERIAL_HEADINGS = ("序号", "no", "number", "#")

_CODE = re.compile(r"(?=.*\d)(?=.*[A-Za-z])[\w./-]{3,30}")


class Link(NamedTuple):
    target: "Shape"
    by: str  # `key` or `name`
    predicate: str

    @property
    def role(self) -> tuple["Shape", str]:
        """What an id and a name that point to the same row have in common."""
        return self.target, self.predicate


@dataclass(eq=False)
class Shape:
    table: Table
    key: int | None = None
    names: list[int] = field(default_factory=list)
    links: dict[int, Link] = field(default_factory=dict)

    @cached_property
    def word(self) -> str:
        return compact(self.table.type)

    @cached_property
    def ends(self) -> list[int]:
        """The first linking column of each role."""
        return sorted({link.role: column for column, link in reversed(self.links.items())}.values())

    @cached_property
    def is_join(self) -> bool:
        return not self.names and len(self.ends) == 2 and (self.key is None or not self._own_columns)

    @cached_property
    def has_entities(self) -> bool:
        """Not if its rows only pair the rows of other tables, or only say more about them."""
        if self.is_join:
            return self._own_columns > 0
        if self.names or self.key is not None or len(self.ends) != 1:
            return True
        return self._own_columns > 1 and self.table.repeats(self.ends[0])

    @property
    def _own_columns(self) -> int:
        return len(set(range(len(self.table.headings))) - {self.key, *self.links})

    def name(self, cells: list[str]) -> str:
        """A row's own name, if it has one. A bare number would be one node with every price and count like it."""
        if name := " ".join(part for column in self.names for part in cells[column].split(SEVERAL)[0].split()):
            return name
        key = "" if self.key is None else cells[self.key]
        return key if not key or is_code(key) else f"{self.table.type} {key}"


def is_code(value: str) -> bool:
    """Whether a key such as `A-100` means one thing wherever it stands."""
    return bool(_CODE.fullmatch(value))
