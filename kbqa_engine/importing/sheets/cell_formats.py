"""A workbook's numbers, dates and durations, as their formats show them."""

import re
from collections.abc import Callable
from datetime import datetime, time, timedelta
from functools import lru_cache, partial

from openpyxl.styles.numbers import is_date_format, is_timedelta_format
from openpyxl.utils.datetime import from_excel

from kbqa_engine.importing.file import tidy

_FORMAT_PART = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|([#0,.]*[#0])|(.)')


def showing(number_format: str, epoch: datetime) -> Callable[[str], str]:
    """From the digits that a cell holds to its text."""
    if is_date_format(number_format):
        return partial(_shown_serial, epoch, is_timedelta_format(number_format))
    return partial(_shown_number, number_format)


def shown_moment(moment: datetime | time | timedelta) -> str:
    if isinstance(moment, timedelta):
        minutes, seconds = divmod(round(abs(moment.total_seconds())), 60)
        text = f"{'-' * (moment.days < 0)}{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    elif isinstance(moment, datetime):
        text = moment.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    else:
        text = moment.isoformat("seconds")
    return text.removesuffix(":00")


def _shown_serial(epoch: datetime, is_duration: bool, digits: str) -> str:
    try:
        return shown_moment(from_excel(float(digits), epoch, is_duration))
    except (OverflowError, ValueError):  # 20240102 or a phone number, typed into a column of dates
        return digits


def _shown_number(number_format: str, written: str) -> str:
    """With the format's unit, percent sign and zeros, but never rounded."""
    value = float(written)
    if not (parts := _number_format(number_format)):
        return written if written.isdigit() else f"{value:.15g}"
    before, digits, after = parts
    size = float(f"{abs(value) * (100 if '%' in after else 1):.15g}")
    whole, _, fraction = digits.partition(".")
    places = next((places for places in range(fraction.count("0"), 15) if round(size, places) == size), 15)
    number = f"{size:,.{places}f}" if "," in whole else f"{size:0{whole.count('0')}.{places}f}"
    return tidy(f"{'-' if value < 0 else ''}{before.lstrip()}{number}{after}")


@lru_cache(maxsize=1000)
def _number_format(number_format: str) -> tuple[str, str, str] | None:
    """The text before the digits, the digits and the text after, if the format is that plain."""
    parts = _FORMAT_PART.findall(number_format.partition(";")[0])
    places = [place for place, part in enumerate(parts) if part[3]]
    if len(places) != 1 or any(part[4] in ("E", "?", "/", ",", "!") for part in parts):
        return None
    texts = ["".join(part) for part in parts]
    return "".join(texts[: places[0]]), texts[places[0]], "".join(texts[places[0] + 1 :])
