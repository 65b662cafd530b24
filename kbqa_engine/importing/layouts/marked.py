"""An FAQ in one column, whose rows are marked `Q:` and `A:`."""

import re
from collections.abc import Iterator
from dataclasses import replace

from kbqa_engine.importing.escaping import FAQ_HEADER
from kbqa_engine.importing.layouts.layout import Layout
from kbqa_engine.importing.sheets.sheet import Row, Sheet

_MARK = re.compile(
    r"(?:\d+[.、)] ?)?(?:(?P<question>q|question|问|問|问题)|a|answer|答|答案|回答) ?\d*[:：]\s*", re.IGNORECASE
)


def as_marked_faq(sheet: Sheet) -> tuple[Sheet, Layout] | None:
    """An unmarked row straight under an answer goes on with it. Any other is a title."""
    marks = (_MARK.match("".join(cells)) for _, cells in sheet.top)
    if {bool(mark["question"]) for mark in marks if mark} != {True, False}:
        return None

    def rows() -> Iterator[Row]:
        yield 0, FAQ_HEADER[1:]
        entry: Row | None = None
        answered_at = 0
        for number, cells in sheet.rows():
            mark = _MARK.match(text := " ".join(filter(None, cells)))
            if mark and mark["question"]:
                yield from filter(None, [entry])
                entry, answered_at = (number, [text[mark.end() :], ""]), 0
            elif entry and (mark or number == answered_at + 1):
                entry[1][1] = f"{entry[1][1]}\n{text[mark.end() if mark else 0 :]}".strip()
                answered_at = number
        yield from filter(None, [entry])

    return replace(sheet, rows=rows), Layout("faq", next(rows()))
