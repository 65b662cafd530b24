"""The demo's countries, and the questions about them that both bots are asked."""

from collections import defaultdict
from dataclasses import dataclass
from random import Random

from kbqa_engine.shipped import DATA

GRAPH = DATA / "demo" / "world.tsv"
ATTRIBUTES = ("capital", "currency", "area", "continent", "calling code")
WORDINGS = (
    "What is the {attribute} of {country}?",
    "Tell me the {attribute} of {country}",
    "Do you know the {attribute} of {country}?",
)


@dataclass(frozen=True)
class Question:
    wording: str
    country: str
    attribute: str
    answer: str

    def __str__(self) -> str:
        return self.wording.format(country=self.country, attribute=self.attribute)


def countries() -> dict[str, dict[str, str]]:
    """Those that have one value for each attribute."""
    values: dict[str, dict[str, list[str]]] = defaultdict(lambda: {attribute: [] for attribute in ATTRIBUTES})
    for line in GRAPH.read_text("utf-8").splitlines():
        subject, predicate, value = line.split("\t")
        if predicate in ATTRIBUTES and "(" not in subject:
            values[subject][predicate].append(value)
    return {
        country: {attribute: value for attribute, [value] in facts.items()}
        for country, facts in values.items()
        if all(len(found) == 1 for found in facts.values())
    }


def questions() -> tuple[list[Question], list[Question]]:
    """The stock bot's training examples, one for each country, and all the other questions, shuffled."""
    every = [
        Question(wording, country, attribute, value)
        for country, facts in countries().items()
        for attribute, value in facts.items()
        for wording in WORDINGS
    ]
    Random(0).shuffle(every)
    taught = list({question.country: question for question in every}.values())
    return taught, [question for question in every if question not in taught]
