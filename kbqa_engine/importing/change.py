"""One import or removal, gathered in full before anything is stored."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from itertools import chain, islice
from pathlib import Path

from kbqa_engine.errors import InputError
from kbqa_engine.importing.aliases import Entities, read_aliases
from kbqa_engine.importing.faq import read_questions
from kbqa_engine.importing.file import File
from kbqa_engine.importing.finding import LANDMARKS, likeness
from kbqa_engine.importing.formats import RDF_FORMATS, WORKBOOKS, format_of, sheets_of
from kbqa_engine.importing.layouts.layout import Layout
from kbqa_engine.importing.layouts.parts import parts_of
from kbqa_engine.importing.ledger import Family, Ledger
from kbqa_engine.importing.notes import Notes, quoted, with_progress
from kbqa_engine.importing.options import Options
from kbqa_engine.importing.rdf.resources import Resources
from kbqa_engine.importing.rdf.statements import keep_statements
from kbqa_engine.importing.report import Outcome
from kbqa_engine.importing.sheets.sheet import Sheet
from kbqa_engine.importing.tables.facts import table_facts
from kbqa_engine.importing.tables.table import keep_table
from kbqa_engine.importing.triples import read_facts
from kbqa_engine.knowledge.store import GraphStore, Triple

FIRST_FACTS = 300


class Change:
    def __init__(self, ledger: Ledger, store: GraphStore, open_files: ExitStack) -> None:
        self._ledger, self._store, self._open_files = ledger, store, open_files
        self.before = ledger.entries()
        self.outcomes: dict[str, Outcome] = {}
        self.relinked: dict[str, Outcome] = {}  # sources that were not named, and whose facts may change all the same
        self.columns_met: set[str] = set()
        self._facts: dict[str, list[Iterable[Triple]]] = defaultdict(list)
        self._aliases: dict[str, list[Iterable[Triple]]] = defaultdict(list)
        self._families: set[Family | None] = set()
        self._entities = Entities(ledger.connection)

    def drop(self, source: str, remark: str = "") -> Outcome:
        if entry := self.before.get(source):
            self._ledger.forget(entry)
            self._families.add(entry.family)
        self.outcomes[source] = Outcome(source, remark)
        return self.outcomes[source]

    def read(self, path: Path, source: str, folder: Path, options: Options) -> None:
        outcome, file, notes = self.drop(source), File(path, options.encoding), Notes(str(path))
        outcome.notes.append(notes)
        file_format = format_of(file, options)
        if file_format not in WORKBOOKS and file.doubt:
            notes.warn(file.doubt)
        if file_format in RDF_FORMATS:
            self._families.add("rdf")
            marks = likeness(path, next(file.blocks(), "").split())
            number = self._ledger.add(source, folder, "rdf", marks, options.lasting())
            keep_statements(self._ledger.connection, number, file, file_format, notes)
            return

        sheets = sheets_of(file, file_format, options, notes, self._open_files)
        if not sheets:
            raise InputError(f"{path} is empty.")
        layouts = parts_of(sheets, options, notes)
        family: Family | None = "table" if any(layout.kind == "table" for _, layout in layouts) else None
        self._families.add(family)
        marks = likeness(path, (cell for sheet, _ in layouts for _, cells in sheet.top[:LANDMARKS] for cell in cells))
        number = self._ledger.add(source, folder, family, marks, options.lasting())
        for sheet, layout in layouts:
            outcome.notes.append(self._read_sheet(sheet, layout, outcome, number, options))

    def facts(self) -> dict[str, Iterable[Triple]]:
        """What each changed source now states. They must be read in order, since aliases follow their entities."""
        entries = self._ledger.entries()
        tables: dict[str, list[Iterable[Triple]]] = defaultdict(list)
        if "table" in self._families:
            for source, notes, facts in table_facts(self._ledger.connection):
                self._outcome(source).notes.append(notes)
                tables[source].append(facts)
        if "rdf" in self._families:
            family = [entry for entry in entries.values() if entry.family == "rdf"]
            languages = {entry.id: Options().after(entry.options).language for entry in family}
            resources = Resources(self._ledger.connection, languages)
            for entry in family:
                self._outcome(entry.name).notes.append(notes := Notes(entry.name))
                self._facts[entry.name].append(resources.facts(entry.id, notes))

        changed = self.outcomes | self.relinked
        if self._aliases:
            for source in self._store.sources().keys() - changed.keys():
                deque(self._entities.noting(self._store.names(source)), 0)
        streams: dict[str, Iterable[Triple]] = {}
        for source in sorted(changed, key=lambda source: source in self._aliases):
            parts = [self._noted(part) for part in self._facts[source]] + self._aliases.get(source, [])
            if source in tables:
                parts = [
                    *map(self._noted, tables[source]),
                    self._ledger.beside_tables(entries[source].id, chain(*parts)),
                ]
            streams[source] = chain.from_iterable(_watched(chain(*parts), changed[source]))
        return streams

    def _read_sheet(self, sheet: Sheet, layout: Layout, outcome: Outcome, number: int, options: Options) -> Notes:
        notes = Notes(sheet.place, sheet.unit, options.skip_bad_rows)
        kind, header, doubt = layout
        if doubt:
            notes.warn(doubt)
        if header and header != sheet.top[0]:
            notes.understood.append(f"a header at {sheet.unit} {header[0]}; any title above it is left out")
        if kind == "faq":
            outcome.faq += (questions := read_questions(sheet, header, notes))
            notes.understood.append(f"an FAQ, with questions such as {quoted(questions[0].question)}")
        elif kind == "aliases":
            self._aliases[outcome.source].append(read_aliases(sheet, header, notes, self._entities))
            notes.understood.append("aliases of entities")
        elif kind == "table" and header:
            self.columns_met |= keep_table(self._ledger.connection, number, sheet, header, options, notes)
        else:
            self._facts[outcome.source].append(read_facts(sheet, header, notes))
            first = next((cells for _, cells in sheet.below(header)), [])
            notes.understood.append(f"triples, such as {quoted(' → '.join(filter(None, first)))}")
        return notes

    def _outcome(self, source: str) -> Outcome:
        return self.outcomes.get(source) or self.relinked.setdefault(source, Outcome(source, "linked again"))

    def _noted(self, facts: Iterable[Triple]) -> Iterable[Triple]:
        return self._entities.noting(facts) if self._aliases else facts


def _watched(facts: Iterator[Triple], outcome: Outcome) -> Iterator[Iterable[Triple]]:
    """The first facts, which are kept for sample questions, and then the rest."""
    outcome.first_facts = list(islice(facts, FIRST_FACTS))
    yield outcome.first_facts
    yield with_progress(facts, Path(outcome.source).name, "facts")
