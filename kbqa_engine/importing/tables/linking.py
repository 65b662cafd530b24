"""Guesses which columns refer to the rows of other tables, and finds those rows."""

import re
import sqlite3
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from kbqa_engine.importing.headings import KEY, NAME, compact, stem, type_of
from kbqa_engine.importing.sheets.sheet import SEVERAL
from kbqa_engine.importing.tables.naming import guess_key, guess_names, guess_type
from kbqa_engine.importing.tables.shape import SERIAL_HEADINGS, Link, Shape, is_code
from kbqa_engine.importing.tables.table import Table
from kbqa_engine.text import HAN, predicate_words

VALUES_TRIED = 30

_PARENT = re.compile("parent|manager|supervisor|boss|reportsto|上级|父|主管")


class Tables:
    """All the ledger's tables, each understood among its neighbours."""

    def __init__(self, connection: sqlite3.Connection, tables: list[Table]) -> None:
        self._connection = connection
        self.shapes = [Shape(table) for table in tables]
        self.find = lru_cache(maxsize=50_000)(self._find)
        near = {shape: self._neighbours(shape) for shape in self.shapes}
        types = {shape: frozenset(other.word for other in near[shape]) for shape in self.shapes}
        for shape in self.shapes:
            shape.key = guess_key(shape, types[shape])
            shape.names = shape.table.chosen_names or guess_names(shape, types[shape])
            shape.table.type = guess_type(shape)
        for shape in self.shapes:
            # Without names of its own, a table with another's key only adds columns to that one.
            if not shape.names and not shape.table.chosen_keys and shape.key is not None:
                heading = shape.table.headings[shape.key]
                if any(other.names and _is_key_of(other, heading) for other in near[shape]):
                    shape.key = None

        connection.execute(
            "CREATE TEMP TABLE handles (sheet, way, value, number, PRIMARY KEY (sheet, way, value, number))"
        )
        for shape in self.shapes:
            connection.executemany("INSERT INTO handles VALUES (?, ?, ?, ?)", _handles(shape))
        for shape in self.shapes:
            for column in range(len(shape.table.headings)):
                if link := self._link(shape, column, near[shape], types[shape]):
                    shape.links[column] = link

    def _find(self, link: Link, value: str) -> list[int]:
        """The numbers of the rows that a cell may mean; two stand for many."""
        rows = self._connection.execute(
            "SELECT number FROM handles WHERE sheet = ? AND way = ? AND value = ? LIMIT 2",
            (link.target.table.id, link.by, _spelling(value)),
        )
        return [number for (number,) in rows]

    def _neighbours(self, shape: Shape) -> list[Shape]:
        """The tables that it may link to, nearest first. An id means nothing in an unrelated folder."""
        own = shape.table
        others = [
            other
            for other in self.shapes
            if own.folder.is_relative_to(other.table.folder) or other.table.folder.is_relative_to(own.folder)
        ]

        def nearness(other: Shape) -> tuple[bool, int]:
            shared = set(Path(own.source).parents) & set(Path(other.table.source).parents)
            return other.table.source == own.source, len(shared)

        return sorted(others, key=nearness, reverse=True)

    def _link(self, shape: Shape, column: int, near: list[Shape], types: frozenset[str]) -> Link | None:
        heading = shape.table.headings[column]
        cells = dict.fromkeys(value for cell in shape.table.values(column) for value in cell.split(SEVERAL))
        values = list(cells)[:VALUES_TRIED]
        of_key = stem(re.sub("(?i)(?<=id)s$", "", heading), KEY, types)
        words = of_key or stem(heading, NAME, types) or predicate_words(heading)
        # An id is spelt for machines; a heading that is already a word stays as the owner wrote it.
        predicate = heading if words == predicate_words(heading) else words

        def linked(target: Shape, predicate: str) -> Link | None:
            links = [Link(target, by, predicate) for by in ("key", "name")]
            found = {link: sum(bool(self.find(link, value)) for value in values) for link in links}
            return max(found, key=found.__getitem__) if any(found.values()) else None

        if (chosen := shape.table.chosen_links.get(heading)) is not None:
            called = (other for other in (*near, *self.shapes) if other.word == compact(type_of(chosen)))
            link = next(filter(None, (linked(other, predicate) for other in called)), None) if chosen else None
            if chosen and not link:
                shape.table.notes.warn(f"{heading} is not linked: no table {chosen!r} has its values")
            return link
        if column == shape.key or column in shape.names:
            return None
        for target in near:
            ends_so = of_key and (words.endswith(f" {target.table.type}") or _ends_in_chinese(words, target.word))
            is_parent = target is shape and _PARENT.match(compact(words))
            if (compact(words) == target.word or ends_so or is_parent) and (link := linked(target, predicate)):
                return link
        for target in near:
            if _is_key_of(target, heading) and (link := linked(target, target.table.type)):
                return link
            link = Link(target, "key", predicate)
            if values and all(is_code(value) and self.find(link, value) for value in values):
                return link
        if of_key and predicate_words(heading).endswith(("id", "编号")):
            shape.table.notes.warn(f"{heading} is kept as it is: no table imported from its folder has such ids")
        return None


def _is_key_of(shape: Shape, heading: str) -> bool:
    """Whether it heads the table's key too, and says more than `id`."""
    is_same = shape.key is not None and compact(shape.table.headings[shape.key]) == compact(heading)
    return is_same and compact(heading) not in ("id", "code", "key", "编号", "编码", "代码", *SERIAL_HEADINGS)


def _ends_in_chinese(words: str, word: str) -> bool:
    return bool(HAN.search(word)) and words.endswith(word)


def _handles(shape: Shape) -> Iterator[tuple[int, str, str, int]]:
    for number, cells in shape.table.rows():
        if shape.key is not None and cells[shape.key]:
            yield shape.table.id, "key", _spelling(cells[shape.key]), number
        if shape.names and (name := shape.name(cells)):
            yield shape.table.id, "name", _spelling(name), number


def _spelling(value: str) -> str:
    """pandas writes the id 7 as 7.0 in a column that has gaps."""
    return " ".join(value.casefold().removesuffix(".0").split())
