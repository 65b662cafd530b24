"""Questions to try after an import. Each is put to the bot first, and shown only if it is answered right."""

import tempfile
from collections.abc import Iterator
from itertools import islice, zip_longest
from pathlib import Path

from kbqa_engine.importing.headings import KEY, stem
from kbqa_engine.importing.report import FIRST_FAQ_ROWS, Outcome, Report
from kbqa_engine.knowledge.names import LONGEST_VALUE, PREDICATE_ALIAS, is_alias
from kbqa_engine.knowledge_base import KnowledgeBase
from kbqa_engine.settings import Settings
from kbqa_engine.text import HAN, predicate_words, split_sense
from kbqa_engine.understanding.qualifiers import is_type

SHOWN = 4
TRIED = 20


def sample_questions(knowledge: KnowledgeBase, report: Report) -> list[str]:
    kinds = (kind for outcome in report.outcomes for kind in (_about_facts(outcome), outcome.first_entries()))
    in_turn = (found for each in zip_longest(*kinds) for found in each if found)
    right = (question for question, answer in islice(in_turn, TRIED) if _is_answered(knowledge, question, answer))
    return list(islice(right, SHOWN))


def trial_questions(settings: Settings, report: Report) -> list[str]:
    """For an import that was not stored: asked of a scratch knowledge base that holds the first facts of each file."""
    with tempfile.TemporaryDirectory() as home, KnowledgeBase(settings=settings.apart(Path(home))) as trial:
        with trial.faq.replacing({outcome.source: outcome.faq[:FIRST_FAQ_ROWS] for outcome in report.outcomes}):
            trial.store.replace({outcome.source: outcome.first_facts for outcome in report.outcomes})
        return sample_questions(trial, report)


def _is_answered(knowledge: KnowledgeBase, question: str, answer: str) -> bool:
    reply = knowledge.ask(question)
    return answer in reply.text if reply.kind == "faq" else reply.kind == "answer" and answer in reply.answers


def _about_facts(outcome: Outcome) -> Iterator[tuple[str, str]]:
    used: set[str] = set()
    for subject, predicate, value in outcome.first_facts:
        name, words = split_sense(subject)[0], predicate_words(predicate)
        is_plumbing = is_type(predicate) or is_alias(predicate) or predicate == PREDICATE_ALIAS
        is_dull = is_plumbing or stem(predicate, KEY) is not None or value == name or len(value) > LONGEST_VALUE
        if not is_dull and not used & {name, words}:
            used |= {name, words}
            yield f"{name}的{words}是什么？" if HAN.search(words) else f"What is the {words} of {name}?", value
