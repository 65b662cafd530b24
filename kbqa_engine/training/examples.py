"""What the models learn from, and the variations that every source of examples shares."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import TypeVar

import yaml

from kbqa_engine.models.inputs import Act, Profile, Question, Relation, Vectors, shortlist_inputs
from kbqa_engine.text import HAN, normalise

NEGATIVES = 4  # the shortlist leaves about as many rivals when answering
MISSING_FACT = 0.15  # the share of questions whose predicate is left out, so that "none" is learnt
WITH_ENTITIES = 0.2

Item = TypeVar("Item")


@dataclass
class Example:
    question: Question
    act: Act = Act.FACT
    relations: list[Relation] = field(default_factory=list)
    gold: Relation | None = None  # None when no relation answers
    right_words: list[str] = field(default_factory=list)  # for the shortlist: the predicate and its synonyms
    wrong_words: list[str] = field(default_factory=list)
    profiles: list[tuple[Profile, bool]] = field(default_factory=list)
    is_complex: bool = False
    is_backwards: bool = False  # it starts from a value

    @property
    def words(self) -> list[str]:
        return self.right_words + self.wrong_words


class Bilingual:
    """Items in both languages, from strings such as `price | 价格`."""

    def __init__(self, *lines: str) -> None:
        self.all = [item.strip() for line in lines for item in str(line).split(" | ") if item.strip()]
        self._in = {chinese: [item for item in self.all if is_chinese(item) == chinese] for chinese in (False, True)}

    def pick(self, random: Random, chinese: bool) -> str:
        return random.choice(self._in[chinese] or self.all)

    def pick_usual(self, random: Random, chinese: bool) -> str:
        return pick_early(random, self._in[chinese] or self.all)


def pick_early(random: Random, items: Sequence[Item]) -> Item:
    """Lists begin with what is commonest, so the first item is picked three times as often as the last."""
    return random.choices(items, [3 - 2 * index / len(items) for index in range(len(items))])[0]


def is_chinese(text: str) -> bool:
    return bool(HAN.search(text))


class Phrases:
    """The wording that surrounds a question, whatever it is about."""

    def __init__(self, path: Path, random: Random) -> None:
        self._lists = {name: Bilingual(*lines) for name, lines in yaml.safe_load(path.read_text("utf-8")).items()}
        self._random = random

    def pick(self, name: str, chinese: bool, **values: str) -> str:
        phrase = self._lists[name].pick(self._random, chinese)
        for slot, value in values.items():
            phrase = phrase.replace(f"{{{slot}}}", value)
        return phrase

    def without_name(self, template: str, kind: str) -> str:
        """The question as a follow-up: with a pronoun, or with no subject at all."""
        chinese = is_chinese(template)
        if chinese and (roll := self._random.random()) < 0.5:
            return (
                template.replace("{}", kind) if kind and roll < 0.12 else template.replace("{}的", "").replace("{}", "")
            )
        if "{}'s" in template:
            return template.replace("{}'s", self._random.choice(["its", "his", "her", "their"]))
        return template.replace("{}", self.pick("pronouns", chinese, kind=kind))

    def chatty(self, template: str, chinese: bool, share: float) -> str:
        space = "" if chinese else " "
        template = template.rstrip("?？。. ")
        if self._random.random() < share:
            template = self.pick("openers", chinese) + space + template
        if self._random.random() < share / 3:
            closer = self.pick("closers", chinese)
            template += closer if closer.startswith(",") else space + closer
        return template + self._random.choice(["", "", "?", "?", "?", "。" if chinese else "."])


def fill(template: str, name: str) -> Question:
    before, slot, after = normalise(template).partition("{}")
    return Question(before, normalise(name), after) if slot else Question(before)


def hardest_first(question: Question, gold: str, others: list[str], vectors: Vectors, random: Random) -> list[int]:
    """Wrong predicates roughly as a shortlist would order them: those close in meaning or in spelling come first."""
    table = shortlist_inputs(question, [gold, *others], vectors)
    hardness = table[1:, :-1] @ table[0, :-1] + table[1:, -1]
    return sorted(range(len(others)), key=lambda index: -hardness[index] - 0.6 * random.random())


def entity_examples(
    random: Random, gold: str, others: list[str], descriptions: list[str]
) -> list[tuple[Profile, bool]]:
    """An entity that has the predicate asked about, and one that lacks it."""

    def profile(description: str, predicates: list[str]) -> Profile:
        predicates += random.sample(others, min(len(others), 3 - len(predicates)))
        return Profile(description, tuple(random.sample(predicates, len(predicates))))

    return [(profile(descriptions[0], [gold]), True), (profile(descriptions[1], []), False)]
