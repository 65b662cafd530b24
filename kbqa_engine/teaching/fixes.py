"""The owner's fixes. Only the owner makes them: nothing that a user says or clicks ever becomes one."""

from collections.abc import Sequence
from dataclasses import replace

from kbqa_engine.errors import InputError, KbqaError
from kbqa_engine.faq import Faq
from kbqa_engine.importing.faq import MAX_QUESTION_CHARACTERS
from kbqa_engine.importing.file import tidy
from kbqa_engine.importing.headings import compact
from kbqa_engine.importing.synonyms import Synonyms
from kbqa_engine.knowledge.names import NameIndex
from kbqa_engine.knowledge.store import GraphStore, Triple
from kbqa_engine.records.database import Database
from kbqa_engine.records.failures import Failures
from kbqa_engine.records.fixes import SOURCE, Fix, FixRecords
from kbqa_engine.records.synonyms import Synonym
from kbqa_engine.teaching.regression import Case, cases_of

MOST_QUESTIONS = 100
LONGEST_NAME = 60  # the name index takes no longer alias
LONGEST_ANSWER = 10_000
ANCHORS = 20


class Fixes:
    """Each `add_` method takes the questions that the fix is meant to answer, which join the regression set."""

    def __init__(self, records: Database, store: GraphStore, index: NameIndex, faq: Faq, synonyms: Synonyms) -> None:
        self._database, self._records = records, FixRecords(records)
        self._store, self._index, self._faq, self._synonyms = store, index, faq, synonyms

    def all(self) -> list[Fix]:
        """Oldest first."""
        return self._records.all()

    def cases(self) -> list[Case]:
        """The regression set."""
        fixes = self.all()
        return cases_of(fixes, self._faq.ids_of(fixes))

    def add_entry(self, answer: str, questions: Sequence[str]) -> Fix:
        return self._add(Fix("entry", _text(answer, "answer", LONGEST_ANSWER), _questions(questions, least=1)))

    def add_paraphrases(self, faq_id: str, questions: Sequence[str]) -> Fix:
        if not (rows := self._faq.rows_of(faq_id)):
            raise InputError(f"The FAQ has no entry {faq_id!r}.")
        fix = Fix("paraphrase", rows[0].answer, _questions(questions, least=1), entry_id=rows[0].id)
        return self._add(replace(fix, entry_questions=[row.question for row in rows[:ANCHORS]]))

    def add_alias(self, entity: str, alias: str, questions: Sequence[str] = ()) -> Fix:
        if not (node := self._synonyms.entity(tidy(entity))):
            raise InputError(f"The graph has no entity {entity!r}.")
        return self._add(Fix("alias", _name(alias, "alias"), _questions(questions), node))

    def add_synonym(self, predicate: str, word: str, questions: Sequence[str] = (), example: str | None = None) -> Fix:
        """`example` is an entity that has the predicate, which saves a search through the whole graph."""
        node = self._synonyms.entity(tidy(example)) if example else None
        if example and not node:
            raise InputError(f"The graph has no entity {example!r}.")
        if not (known := self._synonyms.predicate(predicate, node)):
            raise InputError(f"{node or 'The graph'} has no predicate {predicate!r}.")
        return self._add(Fix("synonym", _name(word, "synonym"), _questions(questions), predicate=known))

    def add_fact(self, entity: str, predicate: str, value: str, questions: Sequence[str] = ()) -> Fix:
        """An entity or a predicate that the graph has keeps the graph's spelling."""
        entity = self._synonyms.entity(tidy(entity)) or _name(entity, "entity")
        predicate = self._synonyms.predicate(predicate, entity) or _name(predicate, "predicate")
        return self._add(Fix("fact", _text(value, "value", LONGEST_ANSWER), _questions(questions), entity, predicate))

    def undo(self, fix_id: int) -> Fix:
        """The questions that it settled are listed as failed again."""
        if not (fix := next((fix for fix in self.all() if fix.id == fix_id), None)):
            raise InputError(f"There is no fix {fix_id}. `kbqa fixes` lists them.")
        self._records.remove(fix_id)
        Failures(self._database).reopen(fix_id)
        self.follow()
        return fix

    def follow(self) -> None:
        """Brings the graph and the FAQ up to date with the fixes, and again if others came meanwhile."""
        written = None
        while (wanted := ((fixes := self.all()), self._facts(fixes))) != written:
            with self._faq.replacing({}):  # which always takes in the fixes
                if set(wanted[1]) != set(self._store.triples(SOURCE)):
                    self._store.replace({SOURCE: wanted[1]})
                    self._index.refresh()
            written = wanted

    def _add(self, fix: Fix) -> Fix:
        fix = replace(fix, id=self._records.add(fix))
        try:
            self.follow()
        except KbqaError:
            self._records.remove(fix.id)
            raise
        return fix

    def _facts(self, fixes: Sequence[Fix]) -> list[Triple]:
        names = [Synonym("entity", fix.entity or "", fix.text) for fix in fixes if fix.kind == "alias"]
        names += [Synonym("predicate", fix.predicate or "", fix.text) for fix in fixes if fix.kind == "synonym"]
        stated = [Triple(fix.entity or "", fix.predicate or "", fix.text) for fix in fixes if fix.kind == "fact"]
        return [*stated, *self._synonyms.facts(names)]


def _text(given: str, what: str, longest: int) -> str:
    if not (text := tidy(given.encode(errors="replace").decode())):
        raise InputError(f"The {what} is empty.")
    if len(text) > longest:
        raise InputError(f"The {what} has {len(text):,} characters; {longest:,} fit.")
    return text


def _name(given: str, what: str, longest: int = LONGEST_NAME) -> str:
    if not compact(name := _text(" ".join(given.split()), what, longest)):
        raise InputError(f"The {what} needs a letter or a digit.")
    return name


def _questions(given: Sequence[str], least: int = 0) -> list[str]:
    if isinstance(given, str) or not least <= len(given) <= MOST_QUESTIONS:
        raise InputError(f"This fix takes a list of {least} to {MOST_QUESTIONS} questions.")
    return list(dict.fromkeys(_name(question, "question", MAX_QUESTION_CHARACTERS) for question in given))
