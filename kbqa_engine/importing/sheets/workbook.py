"""Excel workbooks. openpyxl opens them, but its cells are slow to make, and its streams omit merged ones."""

import re
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice, takewhile
from typing import IO
from xml.etree.ElementTree import Element, iterparse

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS, BUILTIN_FORMATS_MAX_SIZE
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils import column_index_from_string, range_boundaries
from openpyxl.utils.datetime import from_ISO8601
from openpyxl.xml.constants import SHEET_MAIN_NS

from kbqa_engine.errors import InputError
from kbqa_engine.importing.file import BLOCK, File, tidy
from kbqa_engine.importing.notes import Notes
from kbqa_engine.importing.sheets.cell_formats import showing, shown_moment
from kbqa_engine.importing.sheets.sheet import TOP_ROWS, Row, Sheet

MOST_COLUMNS = 16_384  # Excel's own limit

_UNNAMED = re.compile(r"(?:sheet|工作表|tabelle|feuil|hoja) ?\d*", re.IGNORECASE)
_MERGED = re.compile(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
_COLUMN, _ROW, _CELL, _VALUE, _TEXT, _FORMULA = (
    f"{{{SHEET_MAIN_NS}}}{tag}" for tag in ("col", "row", "c", "v", "t", "f")
)
# Chinese Excel and WPS save 2024年1月2日 and the like by these numbers alone, and openpyxl does not know them.
_FORMATS = BUILTIN_FORMATS | dict.fromkeys([*range(27, 37), *range(50, 59)], "yyyy-mm-dd")


def workbook_sheets(file: File, raw: IO[bytes], notes: Notes) -> Iterator[Sheet]:
    """The sheets can be read for as long as `raw` is open."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and charts that it would lose on saving
            workbook = _Workbook(raw, notes)
    except Exception as error:  # a damaged workbook can fail in any of the parsers inside
        raise notes.error(f"it is no .xlsx workbook ({error}). Save it as .xlsx or CSV, with no password") from None
    spare_names = [file.name.stem]  # it suits one sheet at most
    for title, is_visible, part in workbook.sheets:
        if not is_visible:
            notes.warn(f"the hidden sheet {title!r} is left out")
            continue
        place = f"{file.path}, sheet {title!r}"
        rows, hidden = partial(workbook.rows, part, place), workbook.hidden_columns(part, place)
        if top := list(islice(rows(), TOP_ROWS)):
            name = spare_names.pop() if spare_names and _UNNAMED.fullmatch(title) else title
            margin = min(cells.index(next(filter(None, cells))) for _, cells in top)
            hidden = frozenset(column - margin for column in hidden)
            yield Sheet(name, place, partial(_without_margin, rows, margin), "row", hidden_columns=hidden)


def _without_margin(rows: Callable[[], Iterator[Row]], margin: int) -> Iterator[Row]:
    return ((number, inside) for number, cells in rows() if any(inside := cells[margin:]))


class _Workbook:
    def __init__(self, raw: IO[bytes], notes: Notes) -> None:
        reader = ExcelReader(raw, read_only=True, keep_links=False)
        reader.read_manifest()
        reader.read_strings()
        reader.read_workbook()
        apply_stylesheet(reader.archive, book := reader.wb)
        formats = _FORMATS | dict(enumerate(book._number_formats, BUILTIN_FORMATS_MAX_SIZE))
        self._styles = [showing(formats.get(style.numFmtId, "General"), book.epoch) for style in book._cell_styles]
        self._archive, self._strings = reader.archive, reader.shared_strings
        self._notes, self._lacks_results = notes, False
        self.sheets = [
            (sheet.name, sheet.state == "visible", link.target)
            for sheet, link in reader.parser.find_sheets()
            if link.target in reader.valid_files
        ]

    def rows(self, part: str, place: str) -> Iterator[Row]:
        with _reading(place):
            yield from _with_merged_cells(self._stored_rows(part), self._merged(part))

    def hidden_columns(self, part: str, place: str) -> frozenset[int]:
        with _reading(place), self._archive.open(part) as xml:
            above_rows = takewhile(lambda element: element.tag != _ROW, (element for _, element in iterparse(xml)))
            hidden = [one.attrib for one in above_rows if one.tag == _COLUMN and one.get("hidden") in ("1", "true")]
            spans = {range(int(one["min"]) - 1, min(int(one["max"]), MOST_COLUMNS)) for one in hidden}
            return frozenset().union(*spans)

    def _stored_rows(self, part: str) -> Iterator[Row]:
        number = 0
        with self._archive.open(part) as xml:
            for _, row in iterparse(xml):
                if row.tag != _ROW:
                    continue
                number = int(float(row.get("r", number + 1)))
                cells: list[str] = []
                for cell in row.findall(_CELL):
                    if letters := cell.get("r", "").rstrip("0123456789"):
                        cells += [""] * (column_index_from_string(letters) - 1 - len(cells))
                    cells.append(self._shown(cell))
                row.clear()
                yield number, cells

    def _shown(self, cell: Element) -> str:
        kind, value = cell.get("t", "n"), cell.findtext(_VALUE)
        if kind == "inlineStr":
            return tidy("".join([run.text or "" for run in cell.iter(_TEXT)]))
        if not value:
            if kind == "n" and not self._lacks_results and cell.find(_FORMULA) is not None:
                self._lacks_results = True
                self._notes.warn("formulas saved without their results are left out. Open it in Excel and save it")
            return ""
        if kind == "n":
            return self._styles[int(cell.get("s") or 0)](value)
        if kind == "b":
            return "true" if int(value) else "false"
        if kind == "d":
            return shown_moment(from_ISO8601(value if ":" in value else f"{value}T00:00:00"))
        return tidy(self._strings[int(value)] if kind == "s" else value)

    def _merged(self, part: str) -> dict[int, list[tuple[range, int]]]:
        """By first row: each merged cell's columns and last row. They are listed after the rows."""
        merged, tail = defaultdict(list), b""
        with self._archive.open(part) as xml:
            while block := xml.read(BLOCK):
                for reference in _MERGED.findall(tail + block):
                    left, top, right, bottom = range_boundaries(reference.decode())
                    merged[top].append((range(left - 1, right), bottom))
                tail = block[-50:]
        return merged


@contextmanager
def _reading(place: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise InputError(f"{place} is damaged: {error}.") from None


def _with_merged_cells(rows: Iterator[Row], merged: dict[int, list[tuple[range, int]]]) -> Iterator[Row]:
    """A merged cell holds for each of its rows, and for each column that has a heading or values of its own.

    One that begins its row is a title or a label, and stays in its first column.
    """
    carried: dict[int, tuple[int, str]] = {}  # by column: the last row and the text
    in_use: set[int] = set()
    for number, cells in rows:
        if not any(cells):
            continue
        for columns, last in merged.get(number, ()):
            covered = in_use.intersection(columns) if any(cells[: columns[0]]) else ()
            carried |= dict.fromkeys([columns[0], *covered], (last, "".join(cells[columns[0] : columns[0] + 1])))
        if merged:
            in_use.update(column for column, cell in enumerate(cells) if cell)
        for column, (last, text) in carried.items():
            if number <= last:
                cells += [""] * (column + 1 - len(cells))
                cells[column] = text
        yield number, cells
