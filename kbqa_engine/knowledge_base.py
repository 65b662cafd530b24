"""The Python API: open a knowledge base, load files, ask."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from kbqa_engine.dialogue import policy
from kbqa_engine.dialogue.state import State
from kbqa_engine.errors import StoreError
from kbqa_engine.faq import Faq
from kbqa_engine.importing.export import export
from kbqa_engine.importing.options import Options
from kbqa_engine.importing.report import Report
from kbqa_engine.importing.sources import Sources
from kbqa_engine.importing.synonyms import Synonyms
from kbqa_engine.knowledge import attached
from kbqa_engine.knowledge.names import NameIndex
from kbqa_engine.knowledge.opening import open_store
from kbqa_engine.models.adapted import models_of
from kbqa_engine.models.runtime import Models
from kbqa_engine.records.database import Database
from kbqa_engine.reply import Reply
from kbqa_engine.settings import Settings
from kbqa_engine.shipped import DATA
from kbqa_engine.teaching.fixes import Fixes
from kbqa_engine.understanding.reader import Reader

DEMO = DATA / "demo"
DEMO_FILES = ("world.tsv", "shop.tsv", "faq.csv")


class KnowledgeBase:
    """A graph and an FAQ, kept in a folder. One instance may serve many threads."""

    def __init__(
        self, home: Path | str | None = None, settings: Settings | None = None, fixes: Database | None = None
    ) -> None:
        """`fixes` are another knowledge base's records, if this one is to follow the fixes kept there."""
        settings = settings or Settings.from_environment()
        self.settings = replace(settings, home=Path(home).expanduser()) if home else settings
        try:
            self.settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)  # it holds what users have said
        except OSError as error:
            raise StoreError(f"Cannot keep a knowledge base in {self.settings.home}: {error.strerror}.") from error
        self.records = Database(self.settings.home, self.settings.database_url)
        models = models_of(self.settings, fixes or self.records)
        self.store = open_store(self.settings)
        self.index = NameIndex(self.settings.local_file("names"), self.store)
        self.faq = Faq(self.records, models.embed, models.id, fixes)
        self.synonyms = Synonyms(self.records, self.store, self.index)
        parts = self.store, self.index, self.faq, self.synonyms
        self.fixes = Fixes(fixes or self.records, *parts)
        self.sources = Sources(self.settings.local_file("imports"), *parts, then=self.fixes.follow)
        self._read_with(models)

    def _read_with(self, models: Models) -> None:
        self.models = models
        self.reader = Reader(self.models, self.index, self.store)
        self._knowledge = policy.Knowledge(self.store, self.index, self.reader, self.faq, self.settings.min_confidence)

    def answering_with(self, models: Models) -> "KnowledgeBase":
        """A view of the same knowledge, for trying a model that has the same sentence encoder. It needs no closing."""
        view = copy(self)
        view._read_with(models)
        return view

    def load(self, *paths: Path | str, dry_run: bool = False, **options: Any) -> Report:
        """Imports files and folders, all or nothing, in place of what the same sources gave before.

        The options are the fields of `importing.options.Options`. Printed, the report says what was understood.
        """
        return self.sources.load(list(map(Path, paths)), Options(**options), dry_run)

    def load_demo(self) -> Report:
        reports = [self.load(DEMO / name, source=f"demo/{name}") for name in DEMO_FILES]
        return Report([outcome for report in reports for outcome in report.outcomes])

    def export(self, folder: Path | str, sources: Sequence[str] = ()) -> dict[str, int]:
        """Writes the sources, by default all but an attached graph, and counts the rows of each file."""
        imported = self.sources.describe().keys() - attached.describe(self.settings.home).keys()
        return export(Path(folder), self.sources.find(sources) or sorted(imported), self.store, self.faq.sources())

    def ask(self, question: str, history: Sequence[str] = ()) -> Reply:
        """The reply in a new conversation, in which `history` is said first."""
        state = None
        for message in history:
            _, state = self.respond(message, state)
        return self.respond(question, state)[0]

    def respond(self, message: str, state: dict[str, Any] | None = None) -> tuple[Reply, dict[str, Any]]:
        """The reply, and the JSON state to pass in with the conversation's next message."""
        reply, after = policy.respond(message, State.from_json(state), self._knowledge)
        return reply, after.to_json()

    def is_empty(self) -> bool:
        return not self.store.sources() and self.faq.is_empty()

    def check(self) -> None:
        """Reaches the graph and readies the indexes, or raises a KbqaError that says what is wrong."""
        self.index.refresh()
        self.reach()
        self.ask("ready?")

    def reach(self) -> None:
        """The quick part of `check`: the graph and what is attached to it can be read."""
        self.store.sources()
        for source in attached.describe(self.settings.home):  # its names are local, so nothing else would reach it
            self.store.steps({fact.object for fact in islice(self.store.names(source), 10)})

    def close(self) -> None:
        self.index.close()
        self.store.close()
        self.records.close()

    def __enter__(self) -> "KnowledgeBase":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
