"""Which reader a file needs, by its ending or else by how it starts."""

import re
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path

from kbqa_engine.importing.faq import read_questions
from kbqa_engine.importing.file import File
from kbqa_engine.importing.layouts.layout import layout_of
from kbqa_engine.importing.notes import Notes
from kbqa_engine.importing.options import Options
from kbqa_engine.importing.sheets.delimited import delimited_sheet
from kbqa_engine.importing.sheets.json_records import is_json_lines, json_lines_sheet, json_sheets
from kbqa_engine.importing.sheets.sheet import Row, Sheet
from kbqa_engine.importing.triples import read_facts
from kbqa_engine.knowledge.store import Triple
from kbqa_engine.records.faq import FaqRow

RDF_FORMATS = ("ttl", "nt", "nq", "trig", "n3", "rdf", "jsonld")
WORKBOOKS = ("xlsx", "xlsm", "xls", "ods")  # the last two only to be refused by name
ENDINGS = (*RDF_FORMATS, *WORKBOOKS, "owl", "json", "jsonl", "ndjson", "csv", "tsv", "tab", "txt", "kb", "mention2id")

_STARTS = {
    "rdf": re.compile(r"<\?xml|<rdf:|<!DOCTYPE rdf"),
    "ttl": re.compile(r"(?:#.*\n\s*)*(?:@prefix |@base |PREFIX \w*:|(?:<\w+:\S+>|_:\w+)\s+(?:a|<\w+:\S+>)\s)"),
    "jsonld": re.compile(r'[\[{\s]+"@(?:context|graph|id|type)"'),
    "json": re.compile(r'\{\s*["}]|\[\s*[\[{]\s*["\]}]'),
}


def format_of(file: File, options: Options) -> str:
    ending = (options.format or file.name.suffix).lower().lstrip(".")
    if options.format or ending in RDF_FORMATS:
        return ending
    with file.open() as raw:
        if raw.read(4) in (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"):  # zip, and Office's older container
            return "xlsx"
    top = next(file.blocks(), "").lstrip()
    found = next((name for name, start in _STARTS.items() if start.match(top)), ending)
    if found == "json" and '"@context"' in top:
        return "jsonld"
    if top and found == "json" and ((ending in ("jsonl", "ndjson") and top[0] == "{") or is_json_lines(file)):
        return "jsonl"
    return "ttl" if found == "owl" else found


def sheets_of(file: File, file_format: str, options: Options, notes: Notes, open_files: ExitStack) -> list[Sheet]:
    if file_format in WORKBOOKS:
        from kbqa_engine.importing.sheets.workbook import workbook_sheets  # openpyxl is slow to import

        return list(workbook_sheets(file, open_files.enter_context(file.open()), notes))
    if file_format in ("jsonl", "ndjson"):
        return [json_lines_sheet(file, notes)]
    return list(json_sheets(file, notes)) if file_format == "json" else [delimited_sheet(file, options, notes)]


def read_triples(path: Path | str) -> Iterable[Triple]:
    """The facts of a text file that is known to hold triples."""
    return read_facts(*_known(Path(path), Options(kind="triples")))


def read_faq(path: Path | str) -> list[FaqRow]:
    """The rows of a text file that is known to hold an FAQ."""
    return read_questions(*_known(Path(path), Options(kind="faq")))


def _known(path: Path, options: Options) -> tuple[Sheet, Row | None, Notes]:
    notes = Notes(str(path))
    sheet = delimited_sheet(File(path), options, notes)
    return sheet, layout_of(sheet, options).header, notes
