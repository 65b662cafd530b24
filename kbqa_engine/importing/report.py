"""What an import or a removal did."""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from kbqa_engine.importing.notes import Notes, counted
from kbqa_engine.knowledge.store import Triple
from kbqa_engine.records.faq import FaqRow

FIRST_FAQ_ROWS = 30


@dataclass
class Outcome:
    """For one source."""

    source: str
    remark: str = ""
    facts: int = 0
    first_facts: list[Triple] = field(default_factory=list)
    faq: list[FaqRow] = field(default_factory=list)
    notes: list[Notes] = field(default_factory=list)

    def __str__(self) -> str:
        told = ", ".join(filter(None, [sizes(self.facts, self.faq), self.remark])) or "no facts of its own"
        path = Path(self.source)
        return "\n  ".join([f"{path.name if path.is_absolute() else self.source}: {told}", *self.understood()])

    def first_entries(self) -> list[tuple[str, str]]:
        """Each of the first answers, after the first question that has it."""
        questions: dict[str, str] = {}
        for row in self.faq[:FIRST_FAQ_ROWS]:
            questions.setdefault(row.answer, row.question)
        return [(question, answer) for answer, question in questions.items()]

    def understood(self) -> list[str]:
        by_part: dict[str, list[str]] = defaultdict(list)
        for notes in self.notes:
            by_part[notes.part] += notes.understood
        lines = by_part.pop("", [])
        for part, understood in by_part.items():
            lines += [f"{part}:", *(f"  {line}" for line in understood)] if understood else []
        return lines


@dataclass
class Report:
    outcomes: list[Outcome]

    def __str__(self) -> str:
        return "\n".join(map(str, self.outcomes))


def count_entries(faq: list[FaqRow]) -> int:
    return len({(row.id, row.answer) for row in faq})


def sizes(facts: int, faq: list[FaqRow]) -> str:
    entries = count_entries(faq)
    both = [counted(facts, "fact") if facts else "", counted(entries, "FAQ entry", "FAQ entries") if entries else ""]
    return " and ".join(filter(None, both))
