"""Text with a separator between its cells: CSV, TSV and NLPCC's `|||`."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice

from kbqa_engine.errors import InputError
from kbqa_engine.importing.file import MAX_LINE_CHARACTERS, File
from kbqa_engine.importing.headings import known_header
from kbqa_engine.importing.layouts.layout import HEADER_WITHIN_ROWS, layout_of
from kbqa_engine.importing.notes import Notes
from kbqa_engine.importing.options import Options
from kbqa_engine.importing.sheets.sheet import Row, Sheet

BARS = "|||"
SEPARATORS = (BARS, "\t", ";", ",", "|", "，")  # of those that fit equally, the first
SEPARATOR_WITHIN_LINES = 200

# A spreadsheet wraps a cell in quotes and doubles the quotes inside it, while dumps of triples leave quotes bare.
# The csv module cannot read both: it takes the quotes off `"Heroes" tour`.
_INSIDE = '[^"]*(?:""[^"]*)*'
_QUOTED_CELL = re.compile(f'"{_INSIDE}"')
_CELL = re.compile(rf'(?:^|\t)( *"{_INSIDE}" *(?=\t|\Z)|[^\t]*)')
_OPENS_CELL = re.compile(rf'(?:^|\t)"{_INSIDE}\Z')
_CLOSES_CELL = re.compile(r'[^"\t]*(?:""[^"\t]*)*"(?:\t.*| *)')
_NEEDS_QUOTES = re.compile(r'["\t\n,;]')

csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE_CHARACTERS))


def delimited_sheet(file: File, options: Options, notes: Notes) -> Sheet:
    top = [line for line in islice(file.lines(), SEPARATOR_WITHIN_LINES) if line.strip()]
    used = (separator for separator in SEPARATORS if any(separator in line for line in top))
    separator = options.separator or max(used, key=partial(_fit, top, file.name.suffix.lower()), default=",")
    rows = partial(_split_rows, file, separator) if len(separator) > 1 else _CsvRows(file, separator, top, notes)
    sheet = Sheet(file.name.stem, notes.place, rows, separator=separator)
    if separator == "\t":
        bare = replace(sheet, rows=lambda: _bare_rows(file.lines()))
        with suppress(InputError):  # what is wrong with it is said when it is read as a table
            if layout_of(bare, options).kind == "triples":
                return bare
    return sheet


def _roughly_split(lines: list[str], separator: str) -> list[list[str]]:
    if separator in (BARS, "\t"):
        return [line.split(separator) for line in lines]
    rows: list[list[str]] = []
    with suppress(csv.Error):
        rows += csv.reader(lines, delimiter=separator)
    return rows


def _fit(top: list[str], ending: str, separator: str) -> tuple[bool, bool, float, bool, int]:
    """The best separator gives a known header; else it suits the file's ending; else it gives most rows one width."""
    rows = _roughly_split(top, separator)
    [(width, count)] = Counter(len(row) for row in rows if len(row) > 1).most_common(1) or [(0, 0)]
    has_header = any(map(known_header, rows[:HEADER_WITHIN_ROWS]))
    is_rare_in_text = separator in (BARS, "\t")
    return has_header, is_rare_in_text and ending == ".tsv", count / max(len(rows), 1), is_rare_in_text, width


def _split_rows(file: File, separator: str) -> Iterator[Row]:
    for number, line in enumerate(file.lines(), 1):
        if any(cells := [*map(str.strip, line.split(separator))]):
            yield number, cells


class _CsvRows:
    """Some writers quote nothing. In `7,Pavlova, Ltd.,Sydney` the space shows which comma is only a comma."""

    def __init__(self, file: File, separator: str, top: list[str], notes: Notes) -> None:
        self._file, self._separator, self._notes = file, separator, notes
        rows = [row for row in _roughly_split(top, separator) if len(row) > 1]
        [(width, _)] = Counter(len(self._rejoined(row)) for row in rows).most_common(1) or [(0, 0)]
        # Without such a row to go by, the spaces are only the way that the file was typed.
        self._width = width if any(len(row) == len(self._rejoined(row)) == width for row in rows) else 0
        self._last_mended = 0

    def __call__(self) -> Iterator[Row]:
        lines = (line + "\n" for line in self._file.lines())
        reader = csv.reader(lines, delimiter=self._separator, skipinitialspace=not self._width, strict=True)
        number = 1
        try:
            for row in reader:
                if len(row) > self._width and self._separator != "\t":
                    row = self._mended(number, row)
                if any(cells := [*map(str.strip, row)]):
                    yield number, cells
                number = reader.line_num + 1
        except csv.Error as error:
            advice = "A cell that starts with a quote must end with one, and the quotes inside it are doubled"
            raise self._notes.error(f"the row cannot be read ({error}). {advice}", number) from None

    def _mended(self, number: int, row: list[str]) -> list[str]:
        if len(rejoined := self._rejoined(row)) != self._width:
            return row
        if number > self._last_mended:  # the top rows are read more than once
            self._notes.count(f"rows with an unquoted '{self._separator} ' that was kept as text", number)
            self._last_mended = number
        return rejoined

    def _rejoined(self, row: list[str]) -> list[str]:
        cells = row[:1]
        for cell in row[1:]:
            if cell.startswith(" ") and cell.strip():
                cells[-1] += self._separator + cell
            else:
                cells.append(cell)
        return cells


def _bare_rows(lines: Iterable[str]) -> Iterator[Row]:
    for number, line in _with_line_breaks_in_cells(lines):
        if '"' not in line:
            cells = [*map(str.strip, line.split("\t"))]
        else:
            cells = [cell.strip() for cell in _CELL.findall(line)]
            # `"Heroes"` among bare cells is a title in quotes: a spreadsheet quotes every text, or only what it must.
            # The predicate tells which, since it is never a number.
            all_quoted = any(map(_QUOTED_CELL.fullmatch, [cell for cell in cells if cell][1:2]))
            cells = [_unquoted(cell, all_quoted) for cell in cells]
        if any(cells):
            yield number, cells


def _unquoted(cell: str, all_quoted: bool) -> str:
    inside = cell[1:-1]
    if _QUOTED_CELL.fullmatch(cell) and (all_quoted or not inside.strip() or _NEEDS_QUOTES.search(inside)):
        return inside.replace('""', '"').strip()
    return cell


def _with_line_breaks_in_cells(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Joins the lines of a quoted cell. A quote that is still open when the next fact begins was only a character."""
    held: list[tuple[int, str]] = []
    room = 0
    for number, line in enumerate(lines, 1):
        if held:
            room -= len(line) + 1
            if room >= 0 and line.strip().count("\t") < 2:
                held.append((number, line))
                if _CLOSES_CELL.fullmatch(line):
                    yield held[0][0], "\n".join(text for _, text in held)
                    held = []
                continue
            yield from held
            held = []
        if '"' in line and _OPENS_CELL.search(line):
            held, room = [(number, line)], MAX_LINE_CHARACTERS - len(line)
        else:
            yield number, line
    yield from held
