"""JSON and JSON Lines. Numbers keep their spelling, and a nested key is joined to its parent's."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import Any

import ijson

from kbqa_engine.importing.file import File, tidy
from kbqa_engine.importing.notes import Notes
from kbqa_engine.importing.sheets.sheet import SEVERAL, Row, Sheet

MAX_NESTING = 50
MAX_KEYS = 2000

_Records = Callable[[], Iterator[tuple[int, Any]]]
_WRAPPERS = ("data", "rows", "records", "results", "items", "list")
_decode = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=lambda _: None).decode


def json_lines_sheet(file: File, notes: Notes) -> Sheet:
    def records() -> Iterator[tuple[int, Any]]:
        for number, line in enumerate(file.lines(), 1):
            try:
                if line.strip():
                    yield number, _decode(line)
            except (ValueError, RecursionError) as error:
                raise notes.error(f"it is not JSON ({getattr(error, 'msg', 'nested too deeply')})", number) from None

    return _sheet(file.name.stem, Notes(notes.place), records)


def json_sheets(file: File, notes: Notes) -> Iterator[Sheet]:
    """A list of records, an object that holds such lists, or an object that holds each record under its name."""

    def parsed(parser: Callable[..., Iterator[Any]], *arguments: str) -> Iterator[Any]:
        try:
            yield from parser(ijson.from_iter(block.encode() for block in file.blocks() if block), *arguments)
        except (ijson.JSONError, UnicodeError) as error:
            raise notes.error(f"it is not JSON: {' '.join(str(error).split())[:200]}") from None

    lists: dict[str, None] = {}
    outer: dict[str, bool] = {}  # the first outermost keys, and whether each holds an object
    for path, event, _ in parsed(ijson.parse):
        if event in ("start_map", "start_array"):
            if (depth := path.count(".")) > MAX_NESTING:
                raise notes.error(f"it is nested more than {MAX_NESTING} deep")
            is_wrapped = depth < 2 or (depth == 2 and path.startswith(_WRAPPERS))
            if is_wrapped and (path == "item" or (path.endswith(".item") and not path.startswith("item."))):
                lists[path] = None
        if path and "." not in path and len(outer) < MAX_KEYS:
            outer.setdefault(path, event == "start_map")

    def listed(path: str) -> Iterator[tuple[int, Any]]:
        return enumerate(parsed(ijson.items, path), 1)

    def named() -> Iterator[tuple[int, Any]]:
        return enumerate(({"name": name, **record} for name, record in parsed(ijson.kvitems, "")), 1)

    if lists and (others := [key for key in outer if not any(f"{path}.".startswith(f"{key}.") for path in lists)]):
        notes.warn(f"keys left out, being no list of records: {', '.join(others[:10])}")
    for path in lists:
        key = path.removesuffix("item").rstrip(".").rpartition(".")[2]
        place = f"{notes.place}, list {key!r}" if key else notes.place
        yield _sheet(
            key if key and key not in _WRAPPERS else file.name.stem, Notes(place, "record"), partial(listed, path)
        )
    if not lists:
        yield _sheet(
            file.name.stem, Notes(notes.place, "record"), named if all(outer.values()) else partial(listed, "")
        )


def is_json_lines(file: File) -> bool:
    top = [line for line in islice(next(file.blocks()).strip().split("\n"), 2) if line]
    try:
        return len(top) > 1 and isinstance(_decode(top[0]), dict | list)
    except (ValueError, RecursionError):
        return False


def _sheet(name: str, notes: Notes, records: _Records) -> Sheet:
    def cells(number: int, record: Any) -> dict[str, str]:
        if not isinstance(record, dict):
            raise notes.error("it is no record with keys, as the first is", number)
        return dict(_flat(record))

    def by_key() -> Iterator[Row]:
        yield 0, list(keys)
        for number, record in records():
            if any((found := cells(number, record)).values()):
                yield number, [found.get(key, "") for key in keys]

    def by_position() -> Iterator[Row]:
        for number, record in records():
            if any(row := [_text(value) for value in (record if isinstance(record, list) else [record])]):
                yield number, row

    if not isinstance(next(records(), (0, None))[1], dict):
        return Sheet(name, notes.place, by_position, notes.unit)
    keys: dict[str, str] = {}
    for number, record in records():
        try:
            keys |= cells(number, record)
        except RecursionError:
            raise notes.error("it is nested too deeply", number) from None
        if len(keys) > MAX_KEYS:
            raise notes.error(f"the records have more than {MAX_KEYS:,} different keys", number)
    return Sheet(name, notes.place, by_key, notes.unit, has_keys=True)


def _flat(record: dict[str, Any], parent: str = "") -> Iterator[tuple[str, str]]:
    for key, value in record.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{parent}{key} ")
        else:
            yield tidy(parent + key), _text(value)


def _text(value: Any) -> str:
    if isinstance(value, list):
        return SEVERAL.join(filter(None, map(_text, value)))
    if isinstance(value, dict):
        return ", ".join(f"{key}: {text.replace(SEVERAL, ' / ')}" for key, text in _flat(value) if text)
    return "" if value is None else str(value).lower() if isinstance(value, bool) else tidy(str(value))
