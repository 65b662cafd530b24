"""The stored FAQ, with a matcher that follows its changes."""

import threading
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from kbqa_engine.errors import InputError
from kbqa_engine.faq.matcher import FORMATS, Embed, Matcher
from kbqa_engine.faq.taught import entries_of, taught_rows
from kbqa_engine.records.database import Database
from kbqa_engine.records.faq import MAX_ROWS, FaqRecords, FaqRow, digest
from kbqa_engine.records.fixes import SOURCE as TAUGHT
from kbqa_engine.records.fixes import Fix, FixRecords
from kbqa_engine.text import key, normalise

MOST_MATCHES = 3
LEAST_ROWS_REUSED = 500  # a fix leaves the space of an FAQ this large as it is, and embeds only its own texts


@dataclass(frozen=True)
class FaqMatch:
    id: str
    question: str  # of the entry's questions, the nearest to the message
    answer: str
    confidence: float  # the chance that this entry is the wanted one


class _Contents:
    """All sources at one moment."""

    def __init__(self, sources: Mapping[str, Sequence[FaqRow]]) -> None:
        self.digests = {name: digest(rows) for name, rows in sources.items() if rows}
        self.rows = list(dict.fromkeys(row for name in sorted(sources) for row in sources[name]))
        self.matcher: Matcher | None = None
        self.imported = _imported(sources)
        taught = set(sources.get(TAUGHT, ()))
        self.taught = {key(normalise(row.question)): index for index, row in enumerate(self.rows) if row in taught}

    @cached_property
    def ids(self) -> list[str]:
        """Each row's id, made from its answer if it has none, and lengthened if other entries have it too."""
        entries = dict.fromkeys((row.id, row.answer) for row in self.rows)
        uses = Counter(given for given, _ in entries)
        ids = {
            (given, answer): given if given and uses[given] == 1 else f"{given or ''}~{digest(answer)[:12]}"
            for given, answer in entries
        }
        return [ids[row.id, row.answer] for row in self.rows]

    @cached_property
    def first_rows(self) -> dict[str, int]:
        return {entry_id: index for index, entry_id in reversed(list(enumerate(self.ids)))}

    def at(self, index: int, confidence: float) -> FaqMatch:
        return FaqMatch(self.ids[index], self.rows[index].question, self.rows[index].answer, confidence)


def _imported(sources: Mapping[str, Sequence[FaqRow]]) -> list[FaqRow]:
    return [row for name in sorted(sources) if name != TAUGHT for row in sources[name]]


class Faq:
    def __init__(self, records: Database, embed: Embed, model_id: str, fixes: Database | None = None) -> None:
        self._fixes = FixRecords(fixes or records)
        self._records, self._embed, self._model_id = FaqRecords(records), embed, model_id
        self._contents = _Contents({})
        self._lock = threading.Lock()

    @contextmanager
    def replacing(self, sources: Mapping[str, Sequence[FaqRow]]) -> Iterator[None]:
        """Does all that can fail or take time first, and stores the sources only if the block then succeeds.

        The rows that the owner has taught are made again with them, so that a paraphrase never has an old answer.
        """
        fixes = self._fixes.all()
        sources = {**sources, TAUGHT: taught_rows(fixes, _imported(self.sources() | dict(sources))) if fixes else []}
        stored = self._records.digests()
        changed = {name: rows for name, rows in sources.items() if stored.get(name, digest([])) != digest(rows)}
        if not changed:
            yield
            return
        contents = _Contents(self.sources() | changed)
        if len(contents.rows) > MAX_ROWS:
            raise InputError(
                f"With {', '.join(changed)} the FAQ would have {len(contents.rows):,} rows; {MAX_ROWS:,} fit."
            )
        # If another import ends meanwhile, this matcher's stamp is out of date, and the next message refits it.
        before = self._current()
        is_a_touch = changed.keys() == {TAUGHT} and len(before.rows) >= LEAST_ROWS_REUSED
        earlier = (before.rows, self._matcher(before)) if is_a_touch else None
        matcher = Matcher.fit(contents.rows, self._embed, earlier).to_bytes() if contents.rows else b""
        yield
        self._records.save(self._stamp(contents), matcher, changed)

    def sources(self) -> dict[str, list[FaqRow]]:
        return self._records.sources()

    def is_empty(self) -> bool:
        return not self._records.digests()

    def match(self, message: str) -> list[FaqMatch]:
        """The likeliest entries, best first. A wording that the owner has taught is certain."""
        contents = self._current()
        if not contents.rows or not (text := normalise(message)):
            return []
        if (taught := contents.taught.get(key(text))) is not None:
            return [contents.at(taught, 1.0)]
        return [contents.at(*found) for found in self._matcher(contents).rank(message, self._embed)[:MOST_MATCHES]]

    def answer(self, entry_id: str) -> FaqMatch | None:
        """The entry that a user chose, unless it has been removed since."""
        contents = self._current()
        return contents.at(contents.first_rows[entry_id], 1.0) if entry_id in contents.first_rows else None

    def rows_of(self, entry_id: str) -> list[FaqRow]:
        contents = self._current()
        return [row for row, own in zip(contents.rows, contents.ids, strict=True) if own == entry_id]

    def ids_of(self, fixes: Sequence[Fix]) -> dict[int, str]:
        """The entry of each fix that has one."""
        contents = self._current()
        ids = {(row.id, row.answer): own for row, own in zip(contents.rows, contents.ids, strict=True)}
        return {fix: ids.get((row.id, row.answer), "") for fix, row in entries_of(fixes, contents.imported).items()}

    def search(self, text: str, limit: int) -> list[FaqMatch]:
        """The entries that hold the text, and then those that it may be asking for."""
        contents, wanted = self._current(), text.strip().casefold()
        holding = (
            contents.at(index, 0.0)
            for index, row in enumerate(contents.rows)
            if wanted in row.question.casefold() or wanted in row.answer.casefold()
        )
        found: dict[str, FaqMatch] = {}
        for match in chain(holding, self.match(text)):
            if len(found) == limit:
                break
            found.setdefault(match.id, match)
        return list(found.values())

    def _current(self) -> _Contents:
        with self._lock:
            if self._records.digests() != self._contents.digests:
                self._contents = _Contents(self._records.sources())
            return self._contents

    def _stamp(self, contents: _Contents, version: int = FORMATS[0]) -> str:
        return digest([version, self._model_id, sorted(contents.digests.items())])

    def _matcher(self, contents: _Contents) -> Matcher:
        with self._lock:
            if contents.matcher is None:
                stamps = (self._stamp(contents, version) for version in FORMATS)
                if stored := next(filter(None, map(self._records.matcher, stamps)), None):
                    contents.matcher = Matcher.from_bytes(stored)
                else:
                    contents.matcher = Matcher.fit(contents.rows, self._embed)
                    self._records.save(self._stamp(contents), contents.matcher.to_bytes(), {})
            return contents.matcher
