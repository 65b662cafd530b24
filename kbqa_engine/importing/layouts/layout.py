"""Tells triples, tables, FAQs and aliases apart, and finds the header under a title."""

from collections import Counter
from itertools import pairwise, zip_longest
from typing import NamedTuple

from kbqa_engine.errors import InputError
from kbqa_engine.importing import headings
from kbqa_engine.importing.notes import quoted
from kbqa_engine.importing.options import Kind, Options
from kbqa_engine.importing.sheets.sheet import Row, Sheet, filled, width_of
from kbqa_engine.quantities import DATE, parse

HEADER_WITHIN_ROWS = 20
FEW_ROWS = 5


class Layout(NamedTuple):
    kind: Kind
    header: Row | None = None
    doubt: str | None = None


def layout_of(sheet: Sheet, options: Options) -> Layout:
    if not (rows := sheet.top):
        raise InputError(f"{sheet.place} is empty.")
    if options.header or sheet.has_keys:
        header = rows[0] if sheet.has_keys else next((row for row in rows if row[0] == options.header), None)
        if not header:
            raise InputError(f"{sheet.place} has no header at {sheet.unit} {options.header}.")
        kind = options.kind or _kind_by_header(header[1])
        return Layout(kind, header) if kind else _table_or_faq(sheet, header)
    for row in rows[:HEADER_WITHIN_ROWS] if options.header is None else ():
        kind = _kind_by_header(row[1])
        if kind and options.kind in (None, kind) and _has_only_a_title_above(row, kind, rows):
            return Layout(kind, row)

    layout = Layout(options.kind) if options.kind else _by_content(sheet, options.header is None)
    if layout.kind != "table":
        return layout
    if options.header == 0 or not (header := _table_header(rows)):
        raise InputError(
            f"{sheet.place} needs a header that names its columns, such as name,price or question,answer. It starts"
            f" {quoted(' → '.join(rows[0][1]))}. If it has one, point to it with --header"
            f"{', or pass --separator' if sheet.separator else ''}."
        )
    return Layout("table", header) if options.kind else _table_or_faq(sheet, header)


def _table_or_faq(sheet: Sheet, header: Row) -> Layout:
    """An FAQ may be headed in its owner's own words."""
    rows = [cells for number, cells in sheet.top if number > header[0]]
    for column, heading in enumerate(header[1][:2]):
        if sum("".join(cells[column : column + 1]).endswith(("?", "？")) for cells in rows) > len(rows) / 2:
            if not column and filled(header[1]) == filled(header[1][:2]):
                return Layout("faq", header)
            raise InputError(
                f"{sheet.place} has questions under {quoted(heading)}."
                " If it is an FAQ, head its columns `question` and `answer`; if not, pass --as table."
            )
    return Layout("table", header)


def _kind_by_header(cells: list[str]) -> Kind | None:
    """Over `attribute, value`, any first heading is the subject's; so is `source` in `source, relation, target`."""
    parts = headings.fields("triples", cells)
    ends = {headings.compact(cell) for cell in cells[0:3:2]}
    has_ends = parts[2:3] == ["object"] or ends in ({"source", "target"}, {"from", "to"})
    if filled(cells) == 3 and parts[1] == "predicate" and has_ends:
        return "triples"
    return headings.known_header(cells)


def _has_only_a_title_above(header: Row, kind: Kind, rows: list[Row]) -> bool:
    """Otherwise it is a fact that looks like a header, or the header of a file that was joined on."""
    above = sum(filled(cells) >= max(filled(header[1]), 3) for number, cells in rows if number < header[0])
    return above <= (kind == "faq") and (kind != "aliases" or header == rows[0])


def _by_content(sheet: Sheet, may_have_header: bool) -> Layout:
    rows = [cells for _, cells in sheet.top]
    widths = Counter(map(width_of, rows))
    width = max(widths, key=lambda width: (widths[width] * (width > 1), width))
    if sheet.separator == "|||":
        return Layout("aliases" if sum(len(cells) == 2 for cells in rows) > len(rows) / 2 else "triples")
    if width == 2 and rows[0][0].endswith(("?", "？")):
        return Layout("faq")
    if not may_have_header:
        return Layout("triples")
    full = [cells[:3] for cells in rows if filled(cells) == filled(cells[:3]) == 3]
    if width != 3 or not full or any(filled(cells) > 3 for cells in rows[:HEADER_WITHIN_ROWS] if len(full) < FEW_ROWS):
        return Layout("table")
    return _triples_or_table(sheet, full[0], [cells for cells in full[1:] if cells != full[0]])


def _triples_or_table(sheet: Sheet, first: list[str], rest: list[list[str]]) -> Layout:
    """Three columns are a table if the first row is unlike the others and each column holds one sort of thing."""
    subjects, middles, values = ([cells[column] for cells in rest] for column in range(3))
    numbers = sum(parse(value) is not None for value in values)
    if first[0] in subjects or first[1] in middles:
        return Layout("triples")
    if sum(middle[0].isdigit() or parse(middle) is not None for middle in middles) > len(rest) / 2:
        return Layout("table")
    if any(map(parse, first[::2])):
        return Layout("triples")
    things = {*headings.THINGS, headings.compact(headings.type_of(sheet.name))}
    if any(map(_heads_names, first[::2])) or headings.compact(first[0]) in things:
        return Layout("table")
    if not rest or len({(subject, middle) for subject, middle, _ in rest}) > 1.2 * len(set(subjects)):
        return Layout("triples")

    looks_tabular = numbers == len(rest) or all(middle[0].isupper() for middle in middles)
    if sheet.separator == "\t":
        if not looks_tabular or len(rest) < FEW_ROWS:
            return Layout("triples", doubt="read as triples. If its first row is a header, pass --as table")
    elif looks_tabular:
        return Layout("table")
    elif len(rest) / 5 < numbers < len(rest) * 4 / 5:
        return Layout("triples")
    raise InputError(
        f"{sheet.place} may be a table headed {quoted(' → '.join(first))}, or triples without a header."
        " Say which with --as table or --as triples."
    )


def _heads_names(heading: str) -> bool:
    return any(headings.stem(heading, ending) is not None for ending in (headings.NAME, headings.KEY))


def _table_header(rows: list[Row]) -> Row | None:
    """The first row that spans the columns in use, unless one just below it heads a column of names and it does not."""
    uses = Counter(column for _, cells in rows for column, cell in enumerate(cells) if cell)
    used = [column for column, count in uses.items() if column and count > len(rows) / 2]  # pandas leaves 0 unheaded
    top = rows[:HEADER_WITHIN_ROWS]
    spanning = [
        (number, cells)
        for number, cells in [*(_as_one_header(*pair) or pair[0] for pair in pairwise(top)), top[-1]]
        if filled(cells) > 1 and sum(not any(cells[column : column + 1]) for column in used) <= len(used) // 4
    ]
    if not spanning:
        return None
    first = spanning[0]
    end = _end_of_figures(first, rows) or rows[-1][0]  # what follows may be another table
    named = (row for row in spanning if row[0] <= end and any(headings.stem(c, headings.NAME) == "" for c in row[1]))
    header = first if any(map(_heads_names, first[1])) else next(named, first)
    others = [cells for number, cells in rows if header[0] < number <= end and cells != header[1]]
    recurs = sum(any(cells[at : at + 1] == [cell] for cells in others) for at, cell in enumerate(header[1]) if cell)
    is_data = recurs or any(map(_is_measure, header[1]))
    return None if is_data and not any(map(_heads_names, header[1])) else header


def _end_of_figures(header: Row, rows: list[Row]) -> int | None:
    """The last row before a blank one, if several lie between and each has a number, which a title's would not."""
    below = enumerate((row for row in rows if row[0] > header[0]), header[0] + 1)
    run = [cells for expected, (number, cells) in below if number == expected]
    is_label = any(cell.endswith((":", "：")) for cell in header[1])
    has_figures = len(run) > 1 and all(filled(cells) > 2 and any(map(parse, cells)) for cells in run[:FEW_ROWS])
    return header[0] + len(run) if has_figures and not is_label else None


def _as_one_header(upper: Row, lower: Row) -> Row | None:
    """`price` over `small` and `large` heads `price small` and `price large`. The first heading spans both rows."""
    pairs = list(zip_longest(upper[1], lower[1], fillvalue=""))
    first, under_first = next(pair for pair in pairs if pair[0])
    has_groups = any(group and one and other and not gap for (group, one), (gap, other) in pairwise(pairs))
    if lower[0] != upper[0] + 1 or under_first not in ("", first) or not has_groups:
        return None
    joined, group = [], ""
    for over, under in pairs:
        group = over or (group if under else "")
        joined.append(" ".join(dict.fromkeys(filter(None, (group, under)))))
    return lower[0], joined


def _is_measure(cell: str) -> bool:
    """A number that heads no column, as a year or a month may."""
    quantity = parse(cell)
    return quantity is not None and quantity.unit not in (DATE, "月") and not 1900 <= quantity.amount <= 2100
