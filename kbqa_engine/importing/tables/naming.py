"""Guesses a table's key, the columns that name its rows, and their type. `types` are those of the tables near it."""

import re
from enum import IntEnum, auto

from kbqa_engine.importing.headings import KEY, NAME, THINGS, compact, stem, type_of
from kbqa_engine.importing.sheets.sheet import filled
from kbqa_engine.importing.tables.shape import MOSTLY, SERIAL_HEADINGS, Shape, is_code
from kbqa_engine.knowledge.names import LONGEST_VALUE, is_alias
from kbqa_engine.quantities import parse
from kbqa_engine.text import HAN

_FIRST_NAME, _LAST_NAME = re.compile("(?:first|given|fore)name"), re.compile("(?:last|family|sur)name")
_OWN_NAME = re.compile("(?:full|display|common|中文|[品书片人店菜药地])?")
_OTHERS_NAME = re.compile("contact|user|file|job|ship|nick|middle|domain|联系|负责|用户|文件|排|别|签")
_REMARK = re.compile("(?:note|remark|comment)s?|备注")
_DESCRIPTION = re.compile("(?:item|product|[商产]品|物料)?(?:description|desc|描述)")
_DOCUMENT = re.compile(
    r"\b(?:price|pricing|pricelist|stock take|stocktake|inventory|catalog(?:ue)?|menu)\b|价目|价格|报价|库存|盘点|菜单"
)
_GROUPS = ("brand", "make", "category", "type", "品牌", "分类", "类别", "类型")


def guess_key(shape: Shape, types: frozenset[str]) -> int | None:
    if shape.table.chosen_keys:
        return shape.table.chosen_keys[0]
    ranks = {}
    for column, heading in enumerate(shape.table.headings):
        if (whose := stem(heading, KEY, types)) is None or _distinct(shape.table.values(column)) < MOSTLY:
            continue
        if compact(heading) in SERIAL_HEADINGS:
            ranks[column] = 3
        elif compact(whose) in (shape.word, ""):
            ranks[column] = 0 if whose else 1
        elif compact(whose) not in types and (column == 0 or ranks.get(column - 1) == 3):
            ranks[column] = 2
    return min(ranks, key=ranks.__getitem__, default=None)


class _Sign(IntEnum):
    """What shows that a column names the rows, the surest first."""

    OWN_NAME = auto()  # `name`, or `productName` among products
    OWN_TYPE = auto()  # `city` among cities
    PERSON = auto()  # a first and a last name
    TITLE = auto()
    SOME_NAME = auto()  # `companyName` among suppliers
    FIRST_COLUMN = auto()
    THING = auto()
    DISTINCT = auto()
    DESCRIPTION = auto()  # beside a code, as in a stock list
    REPEATED_NAME = auto()  # `drinkName`, with a row for each size
    REPEATED = auto()  # a first column that may only group the rows


def guess_names(shape: Shape, types: frozenset[str]) -> list[int]:
    compacts = [compact(heading) for heading in shape.table.headings]
    person = tuple(at for part in (_FIRST_NAME, _LAST_NAME) for at, one in enumerate(compacts) if part.fullmatch(one))
    signs = {(column,): _sign(shape, column, types) for column in range(len(compacts))}
    found: list[tuple[_Sign, tuple[int, ...]]] = [(sign, columns) for columns, sign in signs.items() if sign]
    found += [(_Sign.PERSON, person)] if len(person) == 2 else []
    return list(min(found)[1]) if found else []


def guess_type(shape: Shape) -> str:
    """The rows of a `Price list` are no prices, but what their names are headed."""
    table = shape.table
    if len(shape.names) != 1 or table.type != type_of(table.name) or not _DOCUMENT.search(table.type):
        return table.type
    heading = table.headings[shape.names[0]]
    whose = stem(heading, NAME, THINGS)
    if _DESCRIPTION.fullmatch(compact(heading)) or (whose is not None and len(whose) < 2):
        return "商品" if HAN.search(heading) else "item"
    return type_of(whose or heading)


def _sign(shape: Shape, column: int, types: frozenset[str]) -> _Sign | None:
    table, others = shape.table, types - {shape.word}
    heading, values = table.headings[column], table.values(column)
    whose = stem(heading, NAME, types | THINGS)
    if not values or is_alias(heading) or compact(whose or heading) in others:
        return None
    if whose is not None and (compact(whose) == shape.word or _OWN_NAME.fullmatch(whose)):
        return _Sign.TITLE if compact(heading).endswith(("title", "label", "标题")) else _Sign.OWN_NAME
    if not _are_short_texts(values) or _REMARK.fullmatch(compact(heading)):
        return None
    if compact(heading) == shape.word:
        return _Sign.OWN_TYPE
    is_distinct = len(set(values)) >= MOSTLY * sum(filled(cells) > 1 for cells in table.top)
    is_some_name = whose is not None and not _OTHERS_NAME.match(whose)
    if is_distinct and is_some_name:
        return _Sign.SOME_NAME
    has_codes = shape.key is not None and all(map(is_code, table.values(shape.key)))
    if is_distinct and has_codes and _DESCRIPTION.fullmatch(compact(heading)):
        return _Sign.DESCRIPTION

    # Rows with ids may have no names at all: an order's status, or its product, is not its name.
    ids = [table.headings[at] for at in {0, shape.key or 0} if compact(table.headings[at]) not in SERIAL_HEADINGS]
    owners = {compact(owner) for one in ids if (owner := stem(one, KEY, types)) is not None}
    has_ids = bool(owners) or compact(table.headings[0]) in others
    is_first = not column and not has_ids
    if not is_distinct or compact(heading) in _GROUPS:
        if is_some_name and not has_ids:
            return _Sign.REPEATED_NAME
        return _Sign.REPEATED if is_first else None
    if is_first:
        return _Sign.FIRST_COLUMN
    if compact(heading) in THINGS and shape.word not in owners and (column < 2 or not has_ids):
        return _Sign.THING
    return _Sign.DISTINCT if column < 3 and not has_ids else None


def _distinct(values: list[str]) -> float:
    return len(set(values)) / len(values) if values else 0


def _are_short_texts(values: list[str]) -> bool:
    texts = [value for value in values[:100] if len(value) <= LONGEST_VALUE and not parse(value)]
    return sum("@" not in text and "://" not in text for text in texts) > len(values[:100]) / 2
