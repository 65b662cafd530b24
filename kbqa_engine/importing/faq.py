"""A sheet of questions and answers."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from kbqa_engine.importing import headings
from kbqa_engine.importing.escaping import FAQ_HEADER, unescaped
from kbqa_engine.importing.layouts.remarks import remark_in, section_column, section_title
from kbqa_engine.importing.notes import Notes
from kbqa_engine.importing.sheets.sheet import SEVERAL, TOO_MANY_CELLS, Row, Sheet, width_of
from kbqa_engine.records.faq import MAX_ROWS, FaqRow
from kbqa_engine.text import HAN, normalise

MAX_QUESTION_CHARACTERS = 2_000

_BETWEEN_QUESTIONS = re.compile(f"[\n|;；{SEVERAL}]|##")


class _Line(NamedTuple):
    number: int
    id: str
    question: str
    answer: str


def read_questions(sheet: Sheet, header: Row | None, notes: Notes) -> list[FaqRow]:
    """Every question with its answer, in the sheet's order."""
    rows = list(_with_answers(list(_lines(sheet, header, notes)), notes))
    notes.settle()
    if not rows:
        raise notes.error("it has a header but no questions")
    return rows


def _lines(sheet: Sheet, header: Row | None, notes: Notes) -> Iterator[_Line]:
    titles = header[1] if header else FAQ_HEADER[1:]
    fields = headings.fields("faq", titles) if headings.is_header_of("faq", titles) else list(FAQ_HEADER[1:])
    for field in FAQ_HEADER:
        if header and fields.count(field) > 1:
            raise notes.error(f"more than one column is headed as the {field}", header[0])
    width = width_of(titles)
    if others := [title for column, title in enumerate(titles) if title and not any(fields[column : column + 1])]:
        notes.warn(f"columns left out, being no id, question or answer: {', '.join(others)}")
    sections = section_column(sheet, header) if header else None

    for count, (number, cells) in enumerate(sheet.below(header), 1):
        if count > MAX_ROWS:
            raise notes.error(f"an FAQ holds at most {MAX_ROWS:,} rows", number)
        cell = dict(zip(fields, map(unescaped, cells) if titles == FAQ_HEADER else cells, strict=False))
        similar = (text for field, text in zip(fields, cells, strict=False) if field == "similar")
        others = [question for text in similar for question in _BETWEEN_QUESTIONS.split(text) if question.strip()]
        questions = [" ".join(question.split()) for question in (*cell.get("question", "").split(SEVERAL), *others)]
        is_title = section_title(cells, sections) and not questions[0].endswith(("?", "？"))
        if is_title or (not cell.get("answer") and remark_in(cells) == "footnotes"):
            notes.count("titles and footnotes left out", number)
        elif any(cells[width:]):
            notes.bad_row(number, TOO_MANY_CELLS)
        elif sheet.separator and not cell.keys() >= {"question", "answer"}:
            notes.bad_row(number, f"it needs a question and an answer, with {sheet.separator!r} between cells")
        elif not all(map(normalise, questions)):
            notes.bad_row(number, "the question is empty")
        elif max(map(len, questions)) > MAX_QUESTION_CHARACTERS:
            notes.bad_row(number, f"the question is longer than {MAX_QUESTION_CHARACTERS:,} characters")
        elif cells != titles:  # joined files repeat their header
            answer = cell.get("answer", "").replace(SEVERAL, "\n")
            yield from (_Line(number, cell.get("id", ""), question, answer) for question in questions)


def _with_answers(lines: list[_Line], notes: Notes) -> Iterator[FaqRow]:
    """A blank answer is that of the row's id or, without an id, of the row above. An id has one in each language."""
    answered: dict[str, dict[bool, _Line]] = {}
    for line in lines:
        if line.id and line.answer:
            answered.setdefault(line.id, {}).setdefault(bool(HAN.search(line.answer)), line)

    above = None
    for line in lines:
        if line.id in answered:
            by_language = answered[line.id]
            above = by_language.get(bool(HAN.search(line.answer or line.question))) or next(iter(by_language.values()))
            if line.answer and line.answer.split() != above.answer.split():
                notes.bad_row(line.number, f"the id {line.id!r} has another answer at {notes.unit} {above.number}")
                continue
        elif line.answer:
            above = line
        elif line.id or not above:
            notes.bad_row(line.number, "the answer is empty, and no other row gives it")
            continue
        else:
            notes.count("rows given the answer above them", line.number)
        yield FaqRow(above.id or None, line.question, above.answer)
