"""From the rows of tables to facts."""

import re
import sqlite3
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from kbqa_engine.importing.aliases import ALIAS, split_aliases
from kbqa_engine.importing.headings import KEY, compact, stem
from kbqa_engine.importing.namesakes import Traits, name_nodes, node_of
from kbqa_engine.importing.notes import Notes
from kbqa_engine.importing.sheets.sheet import SEVERAL
from kbqa_engine.importing.tables.linking import Tables
from kbqa_engine.importing.tables.shape import Link, Shape, is_code
from kbqa_engine.importing.tables.summary import summary
from kbqa_engine.importing.tables.table import kept_tables
from kbqa_engine.knowledge.names import is_alias
from kbqa_engine.knowledge.store import Triple
from kbqa_engine.quantities import parse

_TRANSLATED_NAME = re.compile("(?:english|chinese|short)name|name(?:en|zh|cn)|[英中外]文名[称字]?|简称")


def table_facts(connection: sqlite3.Connection) -> Iterator[tuple[str, Notes, Iterator[Triple]]]:
    """Each table's source, notes and facts."""
    linker = _Linker(connection)
    return ((shape.table.source, shape.table.notes, linker.facts(shape)) for shape in linker.tables.shapes)


class _Linker:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self.tables = Tables(connection, kept_tables(connection))
        self._shapes = {shape.table.id: shape for shape in self.tables.shapes}
        self._linked = lru_cache(maxsize=50_000)(self._follow)
        name_nodes(connection, "table", self._names(), self._traits)

    def facts(self, shape: Shape) -> Iterator[Triple]:
        table, ends, has_entities = shape.table, shape.ends, shape.has_entities
        # What names the subject is no fact about it.
        naming: list[int | None] = [*shape.names] if len(shape.names) == 1 else []
        if not has_entities:
            naming = [shape.key, *(at for at, link in shape.links.items() if link.role == shape.links[ends[0]].role)]
        columns = [(column, heading) for column, heading in enumerate(table.headings) if column not in naming]
        alias_columns = [column for column, heading in columns if is_alias(heading)]
        translations = [column for column, heading in columns if _TRANSLATED_NAME.fullmatch(compact(heading))]
        count = 0
        for count, (number, cells) in enumerate(table.rows(), 1):  # noqa: B007
            if has_entities:
                subject = self._node(shape, number)
                if (shape.names or shape.key is not None) and not shape.name(cells):
                    table.notes.count("rows left out because they have no name", number)
                    continue
                yield Triple(subject, "type", table.type)
                yield from (Triple(subject, ALIAS, alias) for alias in _aliases(shape, cells, translations))
                if shape.is_join and all(pair := [self._linked(shape.links[end], cells[end]) for end in ends]):
                    yield Triple(pair[0], shape.links[ends[1]].predicate, pair[1])
            elif not (subject := self._linked(shape.links[ends[0]], cells[ends[0]])):
                table.notes.count(f"rows left out because their {table.headings[ends[0]]} is no single row's", number)
                continue
            for column, heading in columns:
                for value in split_aliases(cells[column]) if column in alias_columns else cells[column].split(SEVERAL):
                    if value and (link := shape.links.get(column)):
                        yield self._link_fact(subject, shape, link, heading, value, number)
                    elif value:
                        yield Triple(subject, heading, value)
        table.notes.settle()
        table.notes.understood += summary(shape, count)

    def _link_fact(self, subject: str, shape: Shape, link: Link, heading: str, value: str, number: int) -> Triple:
        if node := self._linked(link, value):
            return Triple(subject, link.predicate, node)
        shape.table.notes.count(
            f"values of {heading} kept as they are, being no single {link.target.table.type}'s", number
        )
        return Triple(subject, link.predicate if link.by == "name" else heading, value)

    def _follow(self, link: Link, value: str) -> str:
        numbers = self.tables.find(link, value)
        return self._node(link.target, numbers[0]) if len(numbers) == 1 else ""

    def _node(self, shape: Shape, number: int) -> str:
        return node_of(self._connection, "table", _thing(shape, number)) or ""

    def _names(self) -> Iterator[tuple[str, str]]:
        for shape in (shape for shape in self.tables.shapes if shape.has_entities):
            is_nameless, ends = not shape.names and shape.key is None, shape.ends
            for count, (number, cells) in enumerate(shape.table.rows(), 1):
                name = shape.name(cells)
                if is_nameless:
                    linked = [self._linked_name(shape.links[end], cells[end]) for end in ends]
                    is_pair = len(linked) == 2 and all(linked)
                    name = " / ".join(linked) if is_pair else f"{shape.table.type} {count}"
                if name:
                    yield _thing(shape, number), name

    def _linked_name(self, link: Link, value: str) -> str:
        numbers = self.tables.find(link, value)
        return link.target.name(link.target.table.row(numbers[0])) if len(numbers) == 1 else ""

    def _traits(self, thing: str) -> Traits:
        sheet, number = map(int, thing.split())
        shape = self._shapes[sheet]
        table, cells = shape.table, shape.table.row(number)
        details = {
            heading: self._linked_name(shape.links[column], cell) if column in shape.links else cell
            for column, (heading, cell) in enumerate(zip(table.headings, cells, strict=True))
            if column in shape.links or _is_a_word(heading, cell)
        }
        key = "" if shape.key is None else f"{table.type} {cells[shape.key]}"
        return Traits(table.type, {**details, "": key, "/": table.name, "//": Path(table.source).parent.name})


def _thing(shape: Shape, number: int) -> str:
    return f"{shape.table.id} {number:012}"  # ids sort as their rows do


def _is_a_word(heading: str, cell: str) -> bool:
    """Whether a user could tell namesakes apart by it."""
    return (
        stem(heading, KEY) is None
        and not cell[:1].isdigit()
        and not parse(cell)
        and not re.search(f"[@{SEVERAL}]", cell)
    )


def _aliases(shape: Shape, cells: list[str], translations: list[int]) -> list[str]:
    aliases = [cells[column] for column in translations]
    aliases += [alias for column in shape.names for alias in cells[column].split(SEVERAL)[1:]]
    if shape.key is not None:
        key = cells[shape.key]
        if is_code(key) or (not shape.names and len(key) > 3):
            aliases.append(key)
    return [alias for alias in aliases if alias and alias != shape.name(cells)]
