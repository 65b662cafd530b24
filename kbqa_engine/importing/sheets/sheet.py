"""Rows of cells: what text files, workbooks and JSON have in common."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import dropwhile, islice

TOP_ROWS = 1000
SEVERAL = "\x1f"  # between the values of a cell that was a JSON list
TOO_MANY_CELLS = "it has more cells than the header. Put quotes around a cell that holds a separator"

Row = tuple[int, list[str]]  # its number, and its cells without spaces round them


@dataclass(frozen=True)
class Sheet:
    name: str
    place: str  # where the owner finds it
    rows: Callable[[], Iterator[Row]]  # those that are not blank, from the start at each call
    unit: str = "line"  # what a row's number counts
    separator: str = ""
    has_keys: bool = False  # its first row is the keys of JSON records, and thus surely a header
    hidden_columns: frozenset[int] = frozenset()  # by the owner, who may not want them told

    @cached_property
    def top(self) -> list[Row]:
        """The rows that guesses rest on."""
        return list(islice(self.rows(), TOP_ROWS))

    def below(self, header: Row | None) -> Iterator[Row]:
        return dropwhile(lambda row: row[0] <= header[0], self.rows()) if header else self.rows()


def filled(cells: list[str]) -> int:
    return sum(map(bool, cells))


def width_of(cells: list[str]) -> int:
    """Up to the last that is filled."""
    return max(column for column, cell in enumerate(cells) if cell) + 1
