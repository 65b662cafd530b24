"""What a sheet holds. It may be several tables, each under a blank row and with a header of its own."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import dropwhile, pairwise

from kbqa_engine.importing import headings
from kbqa_engine.importing.layouts.details import as_details
from kbqa_engine.importing.layouts.layout import Layout, layout_of
from kbqa_engine.importing.layouts.marked import as_marked_faq
from kbqa_engine.importing.notes import Notes
from kbqa_engine.importing.options import Options
from kbqa_engine.importing.sheets.sheet import Row, Sheet, filled
from kbqa_engine.quantities import parse


def parts_of(sheets: list[Sheet], options: Options, notes: Notes) -> list[tuple[Sheet, Layout]]:
    """A cover or a page of remarks has one column."""
    parts, left_out = [], []
    for sheet in sheets:
        if any(filled(cells) > 1 for _, cells in sheet.top):
            parts += _parts(sheet, options)
        elif options.kind in (None, "faq") and (marked := as_marked_faq(sheet)):
            parts.append(marked)
        else:
            left_out.append(sheet)
    parts = parts or _parts(left_out.pop(0), options)  # which says what is wrong with it
    notes.warnings += [f"{sheet.place}: left out, having one column." for sheet in left_out]
    return parts


def _parts(sheet: Sheet, options: Options) -> list[tuple[Sheet, Layout]]:
    """The sheet itself, as a rule. An owner who says what its rows are, or where its header is, means all of it."""
    if not (options.kind or options.header) and (details := as_details(sheet)):
        return [details]
    kind, header, _ = layout = layout_of(sheet, options)
    if kind != "table" or not header or options.kind or options.header or sheet.has_keys:
        return [(sheet, layout)]
    names = {0: sheet.name} | dict(_later_tables(sheet, header))
    if len(names) == 1:
        return [(sheet, layout)]
    parts = [
        replace(sheet, name=names[start], rows=[row for row in sheet.top if start <= row[0] < end].__iter__)
        for start, end in pairwise(names)
    ]
    parts.append(replace(sheet, name=names[max(names)], rows=partial(_rows_from, sheet, max(names))))
    return [(parts[0], layout), *((part, layout_of(part, options)) for part in parts[1:])]


def _later_tables(sheet: Sheet, header: Row) -> Iterator[tuple[int, str]]:
    """The number of each one's first row, and its name: its title, or else its first heading."""
    rows = [row for row in sheet.top if row[0] >= header[0]]
    for at in range(2, len(rows) - 1):
        (earlier, _), (last, _), (number, cells) = rows[at - 2 : at + 1]
        if number == last + 1 or last != earlier + 1:  # a blank row says nothing where every row has one
            continue
        below = rows[at + (filled(cells) == 1) :]
        if len(below) > 1 and _is_another_header(below[0][1], header[1]):
            first = next(filter(None, cells))
            whose = headings.stem(first, headings.NAME)
            yield number, sheet.name if whose == "" else whose or first


def _is_another_header(cells: list[str], titles: list[str]) -> bool:
    if filled(cells) < 2 or [*filter(None, cells)] == [*filter(None, titles)] or any(map(parse, cells)):
        return False
    first = next(filter(None, cells))
    whose = headings.stem(first, headings.NAME)
    heads_names = whose == "" or headings.compact(whose or first) in headings.THINGS
    return heads_names or bool(headings.known_header(cells)) or any(cell in titles for cell in cells if cell)


def _rows_from(sheet: Sheet, start: int) -> Iterator[Row]:
    return dropwhile(lambda row: row[0] < start, sheet.rows())
