"""Says what was understood of a table, and what each column holds."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from kbqa_engine.importing.notes import counted, quoted
from kbqa_engine.importing.sheets.sheet import SEVERAL, TOP_ROWS
from kbqa_engine.importing.tables.shape import MOSTLY, Shape
from kbqa_engine.quantities import DATE, parse


def summary(shape: Shape, count: int) -> Iterator[str]:
    table, ends = shape.table, shape.ends
    if shape.is_join:
        yield f"{counted(count, 'row')}, each joining its {' to its '.join(shape.links[end].predicate for end in ends)}"
    elif not shape.has_entities:
        yield f"{counted(count, 'row')}, each saying more about its {shape.links[ends[0]].target.table.type}"
    else:
        naming = shape.names or ([] if shape.key is None else [shape.key])
        by = " and ".join(table.headings[column] for column in naming) or "their number"
        yield f"{counted(count, 'row')} of the type {table.type!r}, named by {by}"
    for column, heading in enumerate(table.headings):
        if link := shape.links.get(column):
            yield f"  {heading}: the {link.predicate}, a row of {link.target.table.name}"
        elif column not in shape.names:
            yield f"  {heading}: {'the key' if column == shape.key else _held(table.values(column), count)}"


def _held(values: list[str], count: int) -> str:
    if not values:
        return "empty"
    by_unit = defaultdict(list)
    for value in values:
        if quantity := parse(value):
            by_unit[quantity.unit].append((quantity.amount, value))
    [(unit, size)] = Counter({unit: len(found) for unit, found in by_unit.items()}).most_common(1) or [("", 0)]
    if size < MOSTLY * len(values):
        return f"text, such as {quoted(values[0].replace(SEVERAL, ', '))}"
    held = f"{'dates' if unit == DATE else 'numbers'} from {min(by_unit[unit])[1]} to {max(by_unit[unit])[1]}"
    held += f", and {counted(len(values) - size, 'other value')}" if size < len(values) else ""
    return held + (f" (in the first {TOP_ROWS:,} rows)" if count > TOP_ROWS else "")
