"""Rows under a header that hold no data: totals, footnotes and the titles of sections."""

import re

from kbqa_engine.importing.sheets.sheet import Row, Sheet, filled

_TOTAL = re.compile(r"(?:(?:grand |sub)?totals?|sum|合 *计|总 *计|小 *计|合計|總計)[:：]?", re.IGNORECASE)
_FOOTNOTE = re.compile(
    r"[*※]|(?:notes?|n\.?b\.?|source|(?:prepared|checked|approved) by|(?:last )?updated"
    r"|[备備附]?[注註]|注意(?:事项)?|[说說]明|温馨提示|(?:制表|填表|审核)人?|更新(?:日期|时间)) ?[:：]",
    re.IGNORECASE,
)


def remark_in(cells: list[str]) -> str | None:
    """What such rows are called, if this is one."""
    first = next(filter(None, cells))
    if _TOTAL.fullmatch(first) and not any(cell[:1].isalpha() for cell in cells[cells.index(first) + 1 :]):
        return "rows of totals"
    if _FOOTNOTE.match(first) and (filled(cells) == 1 or first.rstrip(":：") != first or _has_only_labels(cells)):
        return "footnotes"
    return None


def section_column(sheet: Sheet, header: Row) -> int | None:
    """Where the titles of sections stand, if the rows begin with one, another follows, and each has rows under it."""
    rows = [cells for number, cells in sheet.top if number > header[0] and not remark_in(cells)]
    lone = {at for at, cells in enumerate(rows[:-1]) if filled(cells) == 1}
    if 0 not in lone or len(lone) < 2 or any(at + 1 in lone for at in lone):
        return None
    return next(column for column, cell in enumerate(rows[0]) if cell)


def section_title(cells: list[str], column: int | None) -> str:
    return "".join(cells[column : column + 1]) if column is not None and filled(cells) == 1 else ""


def _has_only_labels(cells: list[str]) -> bool:
    return all(":" in cell or "：" in cell for cell in cells if cell)
