"""An `About us` sheet, with its labels down the side. It is an FAQ, since `your address` names no entity."""

import re
from collections.abc import Iterator
from dataclasses import replace

from kbqa_engine.importing.escaping import FAQ_HEADER
from kbqa_engine.importing.headings import compact
from kbqa_engine.importing.layouts.layout import Layout
from kbqa_engine.importing.sheets.sheet import Row, Sheet, filled, width_of
from kbqa_engine.text import HAN, predicate_words

_CONTACT = re.compile(
    "(?:contact|business|company|联系|公司|店铺|门店|客服)?"
    "(?:address|(?:tele)?phone(?:number)?|email(?:address)?|website|openinghours|地址|电话|邮箱|网址|官网|营业时间)"
)


def as_details(sheet: Sheet) -> tuple[Sheet, Layout] | None:
    """If it has two columns, and the first holds labels such as `address` and `phone`."""
    labels = {cells[0] for _, cells in sheet.top if filled(cells) > 1}
    if any(width_of(cells) > 2 for _, cells in sheet.top) or sum(map(_is_contact, labels)) < 2:
        return None

    def rows() -> Iterator[Row]:
        yield 0, FAQ_HEADER[1:]
        yield from ((number, [_question(cells[0]), *cells[1:]]) for number, cells in sheet.rows() if filled(cells) > 1)

    doubt = "read as details of your business, each an entry of the FAQ. If it is a table, pass --as table"
    return replace(sheet, rows=rows), Layout("faq", next(rows()), doubt)


def _is_contact(label: str) -> bool:
    return bool(_CONTACT.fullmatch(compact(label)))


def _question(label: str) -> str:
    if label.endswith(("?", "？")):
        return label
    return f"你们的{label.rstrip(':：')}是什么？" if HAN.search(label) else f"What is your {predicate_words(label)}?"
