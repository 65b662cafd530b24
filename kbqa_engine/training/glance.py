"""The glance: a small reader on the frozen trunk, which learns to be sure only of plain questions.

A question is plain if it names one thing, asks for one of that thing's own facts, and says nothing else that matters.
"""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

import torch
from torch import Tensor, nn
from torch.nn.functional import softplus

from kbqa_engine.models.growing import piled
from kbqa_engine.models.inputs import ROLES, Inputs, Question, Tagging, Vectors, left_over, padded
from kbqa_engine.query.graph import one_fact
from kbqa_engine.text import normalise, overlap, predicate_words, terms, units
from kbqa_engine.training.batches import by_length, pooled
from kbqa_engine.training.examples import Example, is_chinese
from kbqa_engine.training.heads import NEVER, Crf
from kbqa_engine.training.network import Network, bio_tags, mean_of_rows
from kbqa_engine.training.queries.questions import Asked
from kbqa_engine.training.stages import GLANCE

WIDTH = 160
COMPLEX = 0.2  # the share of examples that come from questions with query graphs
PADDED = 0.07  # the share that are given a word too many
SYNONYMS = 4
RIVALS = 16


class Glance(nn.Module):
    """BiLSTM-CRF. It also tells how much each word needs accounting for, and sets a bar for the quick scores."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.narrow = nn.Sequential(nn.Dropout(0.05), nn.Linear(size, WIDTH))
        self.roles = nn.Embedding(ROLES, WIDTH)
        self.lstm = nn.LSTM(WIDTH, WIDTH // 2, batch_first=True, bidirectional=True)
        self.mix = nn.Sequential(nn.Linear(2 * WIDTH, WIDTH), nn.ReLU())
        self.tokens = nn.Linear(WIDTH, 5)  # three tags, a need and a focus
        self.crf = Crf()
        self.sought = nn.Linear(WIDTH, size + 1)
        self.bar = nn.Linear(WIDTH, 1)
        with torch.no_grad():
            self.roles.weight *= 0.2
            self.sought.bias[-1] = 5

    def forward(self, hidden: Tensor, roles: Tensor, segments: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        present = (segments >= 0)[..., None]
        narrow = (self.narrow(hidden) + self.roles(roles)) * present
        states = self.mix(torch.cat([narrow, self.lstm(narrow)[0]], -1)) * present
        emissions, needs, focus = self.tokens(states).split([3, 1, 1], -1)
        gist = (focus.masked_fill(~present, NEVER).softmax(1) * states).sum(1)
        return emissions[:, 1:-1], self.sought(gist), softplus(needs[..., 0]), self.bar(states.amax(1))


def glance_losses(
    network: Network, glance: Glance, stream: Iterator[Example], inputs: Inputs, vectors: Vectors, random: Random
) -> Iterator[dict[str, Tensor]]:
    while pool := pooled(stream, GLANCE):
        for rows in by_length([(example, inputs.tagging("".join(example.question))) for example in pool], random):
            yield _losses(network, glance, rows, vectors)


def _losses(
    network: Network, glance: Glance, rows: list[tuple[Example, Tagging]], vectors: Vectors
) -> dict[str, Tensor]:
    hidden, roles, segments = network.trunk_states([tagging.tokens for _, tagging in rows])
    emissions, sought, needs, bar = glance(hidden.float(), roles, segments)
    scores, right = network.quick_scores([example for example, _ in rows], sought, vectors)
    left = network.tensor(piled([left_over(example.question, tagging, example.words) for example, tagging in rows]))
    scores = scores - (left @ needs[..., None])[..., 0] - bar
    return {
        "mention": 0.5 * glance.crf.loss(emissions, network.tensor(padded([bio_tags(*row) for row in rows], -1))),
        "right": mean_of_rows(softplus(-scores), right),
        "wrong": softplus(scores.masked_fill(right, NEVER).logsumexp(1)).mean(),
    }


def glance_examples(simple: Iterator[Example], asked: Iterator[Asked], random: Random) -> Iterator[Example]:
    """Only a plain question has right words."""
    spare_words = {False: ["old"], True: ["旧"]}
    while True:
        example = _from_graph(next(asked)) if random.random() < COMPLEX else _trimmed(next(simple), random)
        chinese = is_chinese(example.question.rest)
        if example.right_words and random.random() < PADDED:
            padded_question = _with_word(example.question, random.choice(spare_words[chinese]), random)
            yield Example(padded_question, wrong_words=example.words)
        elif example.words:
            yield example
        for words in example.wrong_words[-1:]:
            spare_words[is_chinese(words)].append(words)


def _trimmed(example: Example, random: Random) -> Example:
    """With the synonyms and rivals that share most with the question, since a glance is for those."""
    said = terms(example.question.rest)

    def closest(listed: list[str], count: int) -> list[str]:
        return sorted(listed, key=lambda words: -overlap(words, said) - random.random() / 2)[:count]

    right = closest(example.right_words, random.randint(1, SYNONYMS))
    hardest = [one.words for one in example.relations if one.words in example.wrong_words or not right]
    wrong = list(dict.fromkeys(hardest + closest(example.wrong_words, RIVALS)))
    if example.is_backwards or not example.question.mention:
        right, wrong = [], right + wrong
    return replace(example, right_words=right, wrong_words=wrong)


def _from_graph(asked: Asked) -> Example:
    name = next((name for name in map(normalise, asked.names) if name and name in asked.text), "")
    question = Question(*asked.text.partition(name)) if name else Question(asked.text)
    words = [predicate_words(move.step.predicate) for move in asked.graph if move.step.predicate]
    is_plain = name and one_fact(asked.graph) and asked.is_answerable and not asked.graph[1].step.inverse
    return Example(question, right_words=words) if is_plain else Example(question, wrong_words=words)


def _with_word(question: Question, word: str, random: Random) -> Question:
    """A word that no predicate accounts for, which makes it another question."""
    part, start = random.choice([(part, start) for part in (0, 2) for start, _ in units(question[part])] or [(2, 0)])
    parts = list(question)
    parts[part] = parts[part][:start] + word + " " * (not is_chinese(word)) + parts[part][start:]
    return Question(*parts)
