"""Importing a file from the browser. It is sent once to be looked at and again to be stored, so none is ever kept."""

import os
import re
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, cast, get_args

from sanic import Request
from sanic.exceptions import PayloadTooLarge

from actions.desk import Desk
from bot.console.given import Given
from kbqa_engine.errors import InputError
from kbqa_engine.importing.options import Kind, Options
from kbqa_engine.importing.report import count_entries
from kbqa_engine.importing.samples import sample_questions, trial_questions

MOST_BYTES = 50 * 2**20
LONGEST_NAME = 200  # bytes
FACTS_SHOWN = 8
ENTRIES_SHOWN = 4


@asynccontextmanager
async def received(request: Request, given: Given) -> AsyncIterator[Path]:
    """The body, as a file with the name that the owner gave it: that says what a table's rows are."""
    name = given.text("name")
    if not name.strip(". ") or set(name) & set("/\\\0") or len(name.encode()) > LONGEST_NAME:
        raise InputError(f"`name` must be a file's name, without its folder and of at most {LONGEST_NAME} bytes.")
    too_large = PayloadTooLarge(f"An upload holds at most {MOST_BYTES // 2**20} MB. `kbqa import` takes any size.")
    if int(request.headers.get("Content-Length", 0)) > MOST_BYTES:
        raise too_large
    with tempfile.TemporaryDirectory() as folder:
        with (path := Path(folder, name)).open("wb") as file:
            async for block in cast(Any, request.stream):
                if file.tell() + len(block) > MOST_BYTES:
                    raise too_large
                file.write(block)
        yield path


def load(desk: Desk, given: Given, file: Path) -> Any:
    """Stores nothing without `confirm=1`."""
    own, is_confirmed = desk.own, bool(given.number("confirm", 0, 1, 0))

    def told(text: str) -> str:
        return text.replace(f"{file.parent}{os.sep}", "")

    before = own.sources.describe()
    try:
        report = own.sources.upload(file, _options(given), dry_run=not is_confirmed)
    except InputError as error:
        raise InputError(told(str(error))) from None
    outcome = report.outcomes[0]
    return {
        "source": outcome.source,
        "replaces": before.get(outcome.source),
        "facts": outcome.facts,
        "entries": count_entries(outcome.faq),
        "understood": outcome.understood(),
        "warnings": [told(line) for notes in outcome.notes for line in notes.warnings],
        "first_facts": outcome.first_facts[:FACTS_SHOWN],
        "first_entries": outcome.first_entries()[:ENTRIES_SHOWN],
        "questions": sample_questions(own, report) if is_confirmed else trial_questions(own.settings, report),
    }


def _options(given: Given) -> Options:
    if (kind := given.text("kind", "")) not in ("", *get_args(Kind)):
        raise InputError(f"`kind` must be one of {', '.join(get_args(Kind))}.")

    def columns(name: str) -> tuple[str, ...]:
        return tuple(filter(None, map(str.strip, re.split("[,，、]", given.text(name, "")))))

    return Options(
        kind=cast(Kind, kind) or None,
        encoding=given.text("encoding", "") or None,
        hide=columns("hide"),
        show=columns("show"),
        skip_bad_rows=bool(given.number("skip_bad_rows", 0, 1, 0)),
    )
