"""Fits the classifier's WEIGHTS on simulated traffic to FAQs of many shapes. Only a new encoder calls for it."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np
from scipy.optimize import minimize

from kbqa_engine.faq.classifier import CANDIDATES, chances
from kbqa_engine.faq.matcher import Embed, Matcher, language_of
from kbqa_engine.importing.formats import read_faq
from kbqa_engine.records.faq import FaqRow

BREADTHS = (1, 3, 10, 20, 50, 150)  # entries
DEPTHS = (1, 3, 10, 30, 100)  # questions an entry
MESSAGES_OF_A_KIND = 200
NEIGHBOURING_SHARE = 0.6  # of the messages out of scope, those about the FAQ's own subject
PADDING = {
    "en": ("hi {}", "hello sir {}", "i want to know {}", "ok but {}", "{} pls", "{} thanks", "{} plz reply", "{} ??"),
    "zh": ("你好{}", "请问一下{}", "亲，{}", "那{}", "{}啊", "{}，谢谢", "{}，快点回复", "{}？？"),
}


class Trials(NamedTuple):
    """A row for each simulated message, and a column for each of its candidates."""

    evidence: np.ndarray
    present: np.ndarray
    wanted: np.ndarray
    weight: np.ndarray


def out_of_scope_share(rows: Sequence[FaqRow]) -> float:
    """An assumption: an FAQ of some dozen entries covers half of its messages, a tiny one fewer, a large one more."""
    entries = len({row.answer for row in rows})
    return 1 - entries / (entries + 2) * (1 - 0.5 / (1 + len(rows) / 1_000) ** 0.5)


def simulate(rows: Sequence[FaqRow], unrelated: Sequence[str], embed: Embed) -> Trials:
    """Traffic to many parts of one FAQ. Its weights add up to one."""
    by_language: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for row in rows:
        by_language[language_of(row.question)][row.answer].append(row.question)
    chance, episodes = random.Random(0), list[Trials]()
    for by_answer in by_language.values():
        entries = [answer for answer, questions in by_answer.items() if len(questions) > 2]
        breadths = {min(breadth, len(entries) * 9 // 10) for breadth in BREADTHS} - {0}
        depths = {min(depth, max(map(len, by_answer.values()))) for depth in DEPTHS}
        for breadth, depth, is_novel in product(sorted(breadths), sorted(depths), (False, True)):
            chance.shuffle(entries)
            splits = {answer: _split(by_answer[answer], is_novel, embed, chance) for answer in entries[:breadth]}
            known = [FaqRow(None, text, answer) for answer, (kept, _) in splits.items() for text in kept[:depth]]
            in_scope = [(text, answer) for answer, (_, held) in splits.items() for text in held]
            neighbouring = [(text, answer) for answer in entries[breadth:] for text in by_answer[answer]]
            traffic = [in_scope, neighbouring, [(text, "") for text in unrelated]]
            episodes += _episode(known, traffic, embed, chance)
    trials = _joined(episodes)
    return trials._replace(weight=trials.weight / trials.weight.sum())


def fit(simulations: Sequence[Trials]) -> np.ndarray:
    """The weights under which the simulated outcomes are likeliest."""
    evidence, present, wanted, weight = _joined(simulations)

    def loss_and_slope(weights: np.ndarray) -> tuple[float, np.ndarray]:
        logits = np.where(present, evidence @ weights, -np.inf)
        loss = np.log1p(np.exp(logits).sum(axis=1)) - logits.sum(axis=1, where=wanted)
        return weight @ loss, np.einsum("m,mc,mce->e", weight, chances(logits) - wanted, evidence)

    return minimize(loss_and_slope, np.zeros(evidence.shape[-1]), jac=True).x


def _split(questions: list[str], is_novel: bool, embed: Embed, chance: random.Random) -> tuple[list[str], list[str]]:
    """Questions to keep and to hold out. Customers use wordings that an owner never tried: `is_novel` mimics that."""
    questions, held = chance.sample(questions, len(questions)), max(len(questions) // 4, 1)
    if is_novel:
        vectors = embed(questions)
        questions = [questions[index] for index in np.argsort(-vectors @ vectors[0])]
    return chance.sample(questions[held:], len(questions) - held), questions[:held]


def _episode(
    known: list[FaqRow], traffic: list[list[tuple[str, str]]], embed: Embed, chance: random.Random
) -> Iterator[Trials]:
    matcher = Matcher.fit(known, embed)
    [classifier] = matcher.classifiers.values()
    outside = out_of_scope_share(known)
    shares = (1 - outside, outside * NEIGHBOURING_SHARE, outside * (1 - NEIGHBOURING_SHARE))
    for share, pool in zip(shares, traffic, strict=True):
        sample = chance.sample(pool, min(len(pool), MESSAGES_OF_A_KIND))
        asked = matcher.points_of([_as_typed(message) for message, _ in sample], embed)
        for (_, answer), point in zip(sample, asked, strict=True):
            points, evidence = classifier.candidates(point)
            rows = matcher.row_of_point[points]
            missing = (0, CANDIDATES - len(rows))
            yield Trials(
                np.pad(evidence, (missing, (0, 0)))[None],
                np.pad(np.ones(len(rows), bool), missing)[None],
                np.pad([known[row].answer == answer for row in rows], missing)[None],
                np.array([share / len(sample)]),
            )


def _as_typed(message: str) -> str:
    """Now and then with a lost letter or some padding; always the same for one message."""
    chance = random.Random(message)
    if chance.random() < 0.2 and len(message) > 8:
        lost = chance.randrange(len(message))
        message = message[:lost] + message[lost + 1 :]
    return chance.choice(PADDING[language_of(message)]).format(message) if chance.random() < 0.2 else message


def _joined(parts: Sequence[Trials]) -> Trials:
    return Trials(*map(np.concatenate, zip(*parts, strict=True)))


@click.command()
@click.argument("faqs", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--unrelated", required=True, type=click.File(encoding="utf-8-sig"), help="Other messages, one a line.")
@click.option("--model", help="A model folder. Default: the shipped one.")
def main(faqs: tuple[Path, ...], unrelated: Iterator[str], model: str | None) -> None:
    """Prints WEIGHTS, fitted on FAQ files that have several questions an entry."""
    from kbqa_engine.models.runtime import Models

    models, vectors = Models(model), dict[str, np.ndarray]()

    def embed(texts: Sequence[str]) -> np.ndarray:
        if new := sorted(set(texts) - vectors.keys()):
            vectors.update(zip(new, models.embed(new), strict=True))
        return np.array([vectors[text] for text in texts])

    messages = [line.strip() for line in unrelated if line.strip()]
    click.echo(fit([simulate(read_faq(path), messages, embed) for path in faqs]).round(2).tolist())


if __name__ == "__main__":
    main()
