"""What is told to the owner about one file or sheet: progress, what was understood, doubts and bad rows."""

import re
import sys
from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from tqdm import tqdm

from kbqa_engine.errors import InputError

BAD_ROWS_SHOWN = 10

T = TypeVar("T")


class Notes:
    def __init__(self, place: str, unit: str = "line", skip_bad_rows: bool = False) -> None:
        self.place, self.unit, self._skip_bad_rows = place, unit, skip_bad_rows
        self.understood: list[str] = []
        self.warnings: list[str] = []
        self._bad: list[str] = []
        self._counts: Counter[str] = Counter()
        self._first: dict[str, int] = {}

    @property
    def part(self) -> str:
        """Which of its file's sheets or lists it is about, if the file has such."""
        found = re.search(r", ((?:sheet|list) ['\"].*)", self.place)
        return found[1] if found else ""

    def warn(self, doubt: str) -> None:
        self.warnings.append(f"{self.place}: {doubt}.")

    def count(self, what: str, number: int) -> None:
        """A doubt that many rows may share, and that is told once."""
        self._counts[what] += 1
        self._first.setdefault(what, number)

    def bad_row(self, number: int, cause: str) -> None:
        """Reading goes on, so that the owner can mend several rows at once."""
        if len(self._bad) < BAD_ROWS_SHOWN:
            self._bad.append(str(self.error(cause, number)))
        elif not self._skip_bad_rows:
            self.settle()
        self.count("bad rows skipped", number)

    def error(self, cause: str, number: int | None = None) -> InputError:
        return InputError(f"{self.place}{f', {self.unit} {number}' if number else ''}: {cause}.")

    def settle(self) -> None:
        """Ends a reading, with an error if it met bad rows."""
        if self._bad and not self._skip_bad_rows:
            raise InputError("\n".join([*self._bad, "Mend such rows, or leave them out with --skip-bad-rows."]))
        self.warnings += self._bad
        for what, count in self._counts.items():
            self.warn(f"{what}: {count:,}, the first at {self.unit} {self._first[what]}")
        self._bad, self._counts = [], Counter()


def with_progress(items: Iterable[T], name: str, unit: str) -> Iterable[T]:
    """Shown only on a terminal, and only once the work has taken a while."""
    return tqdm(items, name, unit=f" {unit}", unit_scale=True, delay=1, leave=False) if sys.stderr.isatty() else items


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def quoted(text: str) -> str:
    return repr(text if len(text) <= 60 else text[:59] + "…")
