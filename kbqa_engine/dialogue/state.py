"""What the bot remembers of a conversation. It travels as JSON, in a Rasa slot or in the caller's hands."""

import secrets
import time
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, Literal

from kbqa_engine.knowledge.store import Query, Step
from kbqa_engine.language import Language
from kbqa_engine.models.inputs import Question
from kbqa_engine.query.graph import QueryGraph, graph_from_json

FORMAT = 1
TIME_OUT_SECONDS = 30 * 60
REMEMBERED_CHOICES = 20
PAGE = 5

OVERVIEW = Step("")  # stands for "tell me about it"; no graph has an empty predicate


@dataclass
class Choice:
    label: str
    queries: list[Query] = field(default_factory=list)  # several, when the choice is of a group of namesakes
    faq_id: str | None = None
    graph: QueryGraph = ()  # if it is run instead of the queries


@dataclass
class Menu:
    """An open question to the user. For a `list`, the only thing to choose is its next page."""

    kind: Literal["namesakes", "spelling", "predicate", "reading", "faq", "list"]
    text: str
    choices: list[Choice]
    page: int = 0
    id: str = field(default_factory=lambda: secrets.token_hex(4))

    @property
    def shown(self) -> list[Choice]:
        return [] if self.kind == "list" else self.choices[self.page * PAGE : (self.page + 1) * PAGE]

    @property
    def has_more(self) -> bool:
        return self.kind == "list" or len(self.choices) > (self.page + 1) * PAGE


@dataclass
class State:
    language: Language = "en"
    question: Question | None = None  # the last one about the graph
    subject: str | None = None
    step: Step | None = None
    answer: str | None = None  # the last answer, if it was a single short value
    graph: QueryGraph = ()  # the last one told, if the last question was complex
    chosen: list[str] = field(default_factory=list)  # the namesakes that the user has picked, latest first
    menu: Menu | None = None

    def turn_to(self, subject: str | None) -> None:
        """Makes this the subject, with nothing told of it yet."""
        self.subject, self.step, self.answer, self.graph = subject, None, None, ()

    @property
    def topics(self) -> list[str]:
        """What a question that names nothing may be about."""
        return [node for node in (self.subject, self.answer) if node]

    def remember(self, node: str) -> None:
        self.chosen = list(dict.fromkeys([node, *self.chosen]))[:REMEMBERED_CHOICES]

    def settled(self, namesakes: list[str]) -> list[str]:
        """The namesake that the conversation is about or that the user has picked; failing that, all of them."""
        return [node for node in (self.subject, *self.chosen) if node and node in namesakes][:1] or namesakes

    def to_json(self) -> dict[str, Any]:
        return {"format": FORMAT, "time": int(time.time()), **_plain(self)}

    @classmethod
    def from_json(cls, saved: dict[str, Any] | None) -> "State":
        if not saved or saved.get("format") != FORMAT:
            return cls()
        if time.time() - saved["time"] > TIME_OUT_SECONDS:
            return cls(saved["language"])
        return cls(
            language=saved["language"],
            question=saved["question"] and Question(*saved["question"]),
            subject=saved["subject"],
            step=saved["step"] and Step(*saved["step"]),
            answer=saved["answer"],
            graph=graph_from_json(saved.get("graph", [])),
            chosen=list(saved["chosen"]),
            menu=saved["menu"] and Menu(**saved["menu"] | {"choices": list(map(_choice, saved["menu"]["choices"]))}),
        )


def _choice(saved: dict[str, Any]) -> Choice:
    queries = [Query(node, Step(*step)) for node, step in saved["queries"]]
    return Choice(saved["label"], queries, saved["faq_id"], graph_from_json(saved.get("graph", [])))


def _plain(value: Any) -> Any:
    """With lists for named tuples, so that the state equals itself after a trip through JSON."""
    if isinstance(value, (State, Menu, Choice)):
        return {name: _plain(item) for name, item in vars(value).items()}
    if isinstance(value, IntEnum):
        return int(value)
    return [_plain(item) for item in value] if isinstance(value, (list, tuple)) else value
