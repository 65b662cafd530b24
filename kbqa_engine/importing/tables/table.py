"""A table as the ledger keeps it: without its title, its totals and the columns that must not be told."""

import json
import re
import sqlite3
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from pathlib import Path

from kbqa_engine.importing.headings import KEY, NAME, compact, stem, type_of
from kbqa_engine.importing.layouts.remarks import remark_in, section_column, section_title
from kbqa_engine.importing.notes import Notes, with_progress
from kbqa_engine.importing.options import Options
from kbqa_engine.importing.sheets.sheet import TOO_MANY_CELLS, TOP_ROWS, Row, Sheet, filled, width_of
from kbqa_engine.knowledge.attached.privacy import Privacy
from kbqa_engine.text import HAN

_NOTHING = re.compile(r"NULL|null|\\N|NaN|nan|#(?:N/A|REF!|DIV/0!|VALUE!|NAME\?|NUM!|NULL!)")
_BINARY = re.compile(r"0x[0-9A-Fa-f]{100}|\\x[0-9a-f]{100}|data:[\w/+.-]+;base64,")
_SAYS_NOTHING = re.compile(r"(?:data|export|table|sheet|book|untitled|数据|导出|表格|工作[簿表])?\d*")


@dataclass(eq=False)
class Table:
    connection: sqlite3.Connection
    id: int
    source: str
    folder: Path
    name: str
    type: str
    headings: list[str]
    notes: Notes
    # What the owner chose.
    chosen_names: list[int]
    chosen_keys: list[int]
    chosen_links: dict[str, str]  # heading → table

    def rows(self) -> Iterator[Row]:
        rows = self.connection.execute("SELECT number, cells FROM rows WHERE sheet = ? ORDER BY number", (self.id,))
        return ((number, json.loads(cells)) for number, cells in rows)

    def row(self, number: int) -> list[str]:
        [(cells,)] = self.connection.execute("SELECT cells FROM rows WHERE sheet = ? AND number = ?", (self.id, number))
        return json.loads(cells)

    @cached_property
    def top(self) -> list[list[str]]:
        return [cells for _, cells in islice(self.rows(), TOP_ROWS)]

    def values(self, column: int) -> list[str]:
        """Those of the top rows."""
        return [cells[column] for cells in self.top if cells[column]]

    def repeats(self, column: int) -> bool:
        distinct = "SELECT count(*) > count(DISTINCT json_extract(cells, ?)) FROM rows WHERE sheet = ?"
        return bool(self.connection.execute(distinct, (f"$[{column}]", self.id)).fetchone()[0])


def kept_tables(connection: sqlite3.Connection) -> list[Table]:
    tables = []
    for number, source, folder, description in connection.execute(
        """SELECT tables.id, name, folder, description FROM tables JOIN sources ON sources.id = source
           ORDER BY name, tables.id"""
    ):
        about = json.loads(description)
        notes = Notes(about.pop("place"), about.pop("unit"))
        tables.append(Table(connection, number, source, Path(folder), notes=notes, **about))
    return tables


def keep_table(
    connection: sqlite3.Connection, source: int, sheet: Sheet, header: Row, options: Options, notes: Notes
) -> set[str]:
    """Returns the options' columns that it has."""
    header = _with_its_corner_headed(sheet, header)
    kind = options.type or _guessed_type(sheet.name, header[1])

    def meant(choices: Iterable[str], among: list[str]) -> list[str]:
        spelt = [(one, {compact(table + one) for table in ("", sheet.name, kind)}) for one in among]
        return [one for choice in choices for one, spellings in spelt if compact(choice) in spellings]

    folded = {title for column, title in enumerate(header[1]) if column in sheet.hidden_columns}
    privacy = Privacy([*options.hide, *folded.difference(meant(options.show, header[1]))], options.show)
    sheet, header = _with_sections_as_a_column(sheet, header)
    columns = _columns(sheet, header, privacy, kind, notes)
    headings = [" ".join(header[1][column].split()) for column in columns]
    links = dict(link.partition("=")[::2] for link in options.links)
    description = {
        "name": sheet.name,
        "type": kind,
        "headings": headings,
        "place": notes.place,
        "unit": notes.unit,
        "chosen_names": list(map(headings.index, meant(options.names, headings))),
        "chosen_keys": list(map(headings.index, meant(options.keys, headings))),
        "chosen_links": {one: target for choice, target in links.items() for one in meant([choice], headings)},
    }
    table = connection.execute("INSERT INTO tables VALUES (NULL, ?, ?)", (source, json.dumps(description))).lastrowid
    rows = with_progress(_rows(sheet, header, columns, notes), sheet.name, "rows")
    encode = json.JSONEncoder(ensure_ascii=False).encode
    kept = connection.executemany("INSERT INTO rows VALUES (?, ?, ?)", ((table, n, encode(cells)) for n, cells in rows))
    notes.settle()
    if kept.rowcount < 1:
        raise notes.error("it has a header but no rows")
    choices = (*options.names, *options.keys, *links, *options.hide, *options.show)
    return {choice for choice in choices if meant([choice], header[1])}


def _with_its_corner_headed(sheet: Sheet, header: Row) -> Row:
    """Where the first column has texts and no heading, they name the rows."""
    number, titles = header
    firsts = [cells[0] for at, cells in sheet.top if at > number]
    has_names = sum(bool(first) and not first.isdigit() for first in firsts) > len(firsts) / 2
    if titles[0] or not has_names or any(stem(title, NAME) == "" for title in titles):
        return header
    return number, ["名称" if HAN.search("".join(titles)) else "name", *titles[1:]]


def _with_sections_as_a_column(sheet: Sheet, header: Row) -> tuple[Sheet, Row]:
    """Each row under the title `Green teas` has that for its category."""
    if filled(titles := header[1]) < 3 or (column := section_column(sheet, header)) is None:
        return sheet, header
    width = width_of(titles)
    words = ("分类", "分组") if HAN.search("".join(titles)) else ("category", "section")
    heading = words[words[0] in map(compact, titles)]

    def rows() -> Iterator[Row]:
        section = ""
        for number, cells in sheet.below(header):
            if remark_in(cells):
                yield number, cells
            elif title := section_title(cells, column):
                section = title
            elif cells[:width] != titles[:width]:
                yield number, [*(cells + [""] * width)[:width], section, *cells[width:]]

    return replace(sheet, rows=rows), (header[0], [*titles[:width], heading])


def _guessed_type(name: str, titles: list[str]) -> str:
    """Of `export.csv`, only a heading such as `productName` can tell what the rows are."""
    if not _SAYS_NOTHING.fullmatch(compact(name)):
        return type_of(name)
    telling = [title for title in titles if compact(title) != "序号"][:2]
    return next(filter(None, (stem(title, ending) for title in telling for ending in (KEY, NAME))), "item")


def _columns(sheet: Sheet, header: Row, privacy: Privacy, kind: str, notes: Notes) -> list[int]:
    top = [cells for number, cells in sheet.top if number > header[0]]
    columns, binary = [], []
    for column, heading in enumerate(header[1]):
        values = [cell for cells in top for cell in cells[column : column + 1] if cell]
        if not heading:
            if values and (column or not all(map(str.isdigit, values))):  # pandas numbers its rows
                notes.warn(f"column {column + 1} is left out, having no heading")
        elif any(map(_BINARY.match, values)):
            binary.append(heading)
        elif privacy.allows(heading, kinds=(sheet.name, kind), value=values):
            columns.append(column)
    if binary:
        notes.warn(f"columns left out, being pictures or other binary data: {', '.join(binary)}")
    if privacy.left_out:
        notes.warn(f"columns left out as hidden or secret: {', '.join(sorted(privacy.left_out))}. --show includes one")
    return columns


def _rows(sheet: Sheet, header: Row, columns: list[int], notes: Notes) -> Iterator[Row]:
    titles = header[1]
    width = width_of(titles)
    for number, cells in sheet.below(header):
        if remark := remark_in(cells):
            notes.count(f"{remark} left out", number)
        elif any(cells[width:]) and sheet.separator:
            notes.bad_row(number, TOO_MANY_CELLS)
        elif sheet.separator and len(cells) == 1 < filled(titles):
            notes.count("notes left out, having no separator", number)
        elif cells[:width] != titles[:width]:  # joined files repeat their header
            if any(cells[width:]):
                notes.count("rows whose cells beyond the last heading are left out", number)
            elif sheet.separator and len(cells) < width:
                notes.count("rows with fewer cells than the header, read from the left", number)
            cells = cells + [""] * (width - len(cells))
            if any(kept := ["" if _NOTHING.fullmatch(cells[column]) else cells[column] for column in columns]):
                yield number, kept
