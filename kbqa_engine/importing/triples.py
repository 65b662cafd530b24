"""A sheet with one fact a row."""

import re
from collections.abc import Iterable, Iterator
from itertools import product

from kbqa_engine.importing import headings
from kbqa_engine.importing.escaping import GRAPH_HEADER, unescaped
from kbqa_engine.importing.notes import Notes, quoted
from kbqa_engine.importing.sheets.sheet import SEVERAL, Row, Sheet, filled
from kbqa_engine.knowledge.store import Triple
from kbqa_engine.text import HAN, split_sense

_OPEN_GRAPH_HEADER = ["实体", "属性", "值"]
_SQUARE_SENSE = re.compile(rf"([^\[\]]+)\[([^\[\]]*{HAN.pattern}[^\[\]]*)\]")


def read_facts(sheet: Sheet, header: Row | None, notes: Notes) -> Iterable[Triple]:
    """Streams the facts. An InputError can come at any point, so nothing may be kept before the last is read."""
    facts: Iterable[Triple] = _facts(sheet, header, notes)
    if not sheet.separator:
        facts = (Triple(*parts) for fact in facts for parts in product(*(part.split(SEVERAL) for part in fact)))
    if header and header[1][:3] == GRAPH_HEADER:
        return (Triple(*map(unescaped, fact)) if "'" in "".join(fact) else fact for fact in facts)
    return _with_our_senses(facts) if header and header[1] == _OPEN_GRAPH_HEADER else facts


def _facts(sheet: Sheet, header: Row | None, notes: Notes) -> Iterator[Triple]:
    titles = header[1] if header else GRAPH_HEADER
    columns = _columns(titles) or [0, 1, 2]
    known = [column for column, heading in enumerate(titles) if heading] + columns
    if others := [titles[column] for column in known if column not in columns]:
        notes.warn(f"columns left out, being no subject, predicate or object: {', '.join(others)}")
    is_in_order, has_facts = columns == [0, 1, 2], False
    # Joined files repeat their header, and looking each predicate up in this set is the quick way to see one.
    words = {*headings.FIELDS["triples"]["predicate"].split(), *titles}
    like_headings = {spelling for word in words for spelling in (word, word.title(), word.upper())}
    make = tuple.__new__  # twice as quick as the constructor

    for number, cells in sheet.below(header):
        if is_in_order and len(cells) == 3 and all(cells) and cells[1] not in like_headings:
            has_facts = True
            yield make(Triple, cells)
        elif filled(cells) == 1 or (sheet.separator and len(cells) <= max(columns)):
            notes.bad_row(number, _too_few_columns(cells, is_first=not header and number == sheet.top[0][0]))
        elif (repeated := _columns(cells) if like_headings.intersection(cells) else None) or cells == titles:
            if repeated and repeated != columns:
                raise notes.error("this header puts the columns in another order than the rows above it", number)
        elif any(cell for column, cell in enumerate(cells) if column not in known):
            notes.bad_row(number, "it has text outside the three columns of subject, predicate and object")
        elif all(parts := ["".join(cells[column : column + 1]) for column in columns]):
            has_facts = True
            yield Triple(*parts)
        elif all(parts[:2]):
            notes.count("rows skipped because their object is empty", number)
        else:
            notes.bad_row(number, f"the {'predicate' if parts[0] else 'subject'} is empty")
    notes.settle()
    if not has_facts:
        raise notes.error("it holds no facts. Each row needs a subject, a predicate and an object")


def _columns(cells: list[str]) -> list[int] | None:
    """If the row is a header: where it puts subject, predicate and object."""
    found = headings.fields("triples", cells)
    return [found.index(part) for part in GRAPH_HEADER] if set(found) >= set(GRAPH_HEADER) else None


def _too_few_columns(cells: list[str], is_first: bool) -> str:
    cause = f"it needs a subject, a predicate and an object, but reads {quoted(' → '.join(filter(None, cells)))}"
    # Only a header shows that a short row above it is a title, and not a fact that lost a separator.
    return f"{cause}. If it is a title, remove it or add a header row" if is_first else cause


def _with_our_senses(facts: Iterable[Triple]) -> Iterator[Triple]:
    """The open Chinese graphs write a namesake as `名字[义项]`, and list a name's senses as if they were facts."""
    for subject, predicate, value in facts:
        subject, value = _with_round_brackets(subject), _with_round_brackets(value)
        if predicate == "歧义关系":
            if subject not in (value, split_sense(value)[0]):
                yield Triple(value, "别名", subject)
        elif predicate != "歧义权重":
            yield Triple(subject, predicate, value)


def _with_round_brackets(node: str) -> str:
    found = node.endswith("]") and len(node) < 200 and _SQUARE_SENSE.fullmatch(node)
    return f"{found[1]}（{found[2]}）" if found else node
