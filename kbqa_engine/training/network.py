"""The encoder and its heads as one trainable network, with its losses."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, softplus
from transformers import BertModel

from kbqa_engine.models.crf import BEGIN, INSIDE, OUTSIDE
from kbqa_engine.models.growing import piled
from kbqa_engine.models.inputs import (
    Arrays,
    Ranking,
    Tagging,
    Tokens,
    Vectors,
    entity_inputs,
    overlaps,
    padded,
    predicate_inputs,
    stack,
)
from kbqa_engine.training.encoder import SentenceBranch, Trunk, TunedBranch
from kbqa_engine.training.examples import Example
from kbqa_engine.training.heads import NEVER, EntityHead, MentionHead, PredicateHead


class Batch(NamedTuple):
    tagged: list[tuple[Example, Tagging]]
    ranked: list[tuple[Example, Ranking]]


class Network(nn.Module):
    def __init__(self, base: BertModel, kept_pieces: list[int]) -> None:
        super().__init__()
        size = base.config.hidden_size
        self.trunk = Trunk(base, kept_pieces)
        self.tuned = TunedBranch(base)
        self.sentence = SentenceBranch(base)
        self.mention = MentionHead(size)
        self.entity = EntityHead(size)
        self.predicate = PredicateHead(size)

    def train(self, mode: bool = True) -> "Network":
        super().train(mode)
        self.trunk.eval()
        self.sentence.eval()
        return self

    @torch.no_grad()
    def sentence_vectors(self, sentences: Sequence[Tokens]) -> np.ndarray:
        hidden, _, segments = self.trunk_states(sentences)
        with self._autocast():
            return self.sentence(hidden, segments)[:, 0].float().cpu().numpy()

    def losses(self, batch: Batch, vectors: Vectors, tagged: tuple[Tensor, Tensor] | None = None) -> dict[str, Tensor]:
        """`tagged` are the states and segments of the batch's questions, if they are at hand."""
        tagged = tagged or self.states([tagging.tokens for _, tagging in batch.tagged])
        return self.tagging_losses(batch.tagged, vectors, *tagged) | self._ranking_losses(batch.ranked, vectors)

    def tagging_losses(
        self, rows: list[tuple[Example, Tagging]], vectors: Vectors, states: Tensor, segments: Tensor
    ) -> dict[str, Tensor]:
        emissions, acts, sought = self.mention(states, segments)
        tags = self.tensor(padded([bio_tags(*row) for row in rows], -1))
        losses = {
            "mention": 0.5 * self.mention.crf.loss(emissions, tags),
            "act": 0.5 * cross_entropy(acts, self.tensor(np.array([example.act for example, _ in rows]))),
        }
        if any(example.right_words for example, _ in rows):
            scores, right = self.quick_scores([example for example, _ in rows], sought, vectors)
            # Each synonym on its own must beat all the wrong predicates.
            best_wrong = scores.masked_fill(right, NEVER).logsumexp(1, keepdim=True)
            losses["shortlist"] = 0.7 * mean_of_rows(softplus(best_wrong - scores), right)
        return losses

    def quick_scores(self, examples: list[Example], sought: Tensor, vectors: Vectors) -> tuple[Tensor, Tensor]:
        """The shortlist's score for each of an example's words, and whether they are right ones."""
        places = {words: place for place, words in enumerate(dict.fromkeys(chain(*(e.words for e in examples))))}
        columns = self.tensor(padded([[places[words] for words in example.words] for example in examples], -1))
        shared = self.tensor(piled([overlaps(example.question, example.words) for example in examples]))
        meanings = (sought[:, :-1] @ self.tensor(vectors([*places])).T).gather(1, columns.clamp(min=0))
        right = self.tensor(padded([[1] * len(example.right_words) for example in examples], 0, columns.shape[1]))
        return (meanings + sought[:, -1:] * shared).masked_fill(columns < 0, NEVER), right.bool()

    def _ranking_losses(self, rows: list[tuple[Example, Ranking]], vectors: Vectors) -> dict[str, Tensor]:
        examples, rankings = [example for example, _ in rows], [ranking for _, ranking in rows]
        states, _ = self.states([ranking.tokens for ranking in rankings])
        scores = self.predicate(states, **self._tensors(predicate_inputs(rankings, vectors)))
        with_none = [nn.functional.pad(own, (1, 0)) for own in scores.split([len(e.relations) for e in examples])]
        golds = [example.relations.index(example.gold) + 1 if example.gold else 0 for example in examples]
        table = nn.utils.rnn.pad_sequence(with_none, batch_first=True, padding_value=NEVER)
        losses = {"predicate": cross_entropy(table, self.tensor(np.array(golds)))}
        if fits := [float(fit) for example in examples for _, fit in example.profiles]:
            scores = self.entity(states, **self._tensors(entity_inputs(rankings)))
            losses["entity"] = 0.3 * binary_cross_entropy_with_logits(scores, scores.new_tensor(fits))
        return losses

    def states(self, sequences: Sequence[Tokens]) -> tuple[Tensor, Tensor]:
        hidden, roles, segments = self.trunk_states(sequences)
        with self._autocast():
            return self.tuned(hidden, roles, segments).float(), segments

    def trunk_states(self, sequences: Sequence[Tokens]) -> tuple[Tensor, Tensor, Tensor]:
        """With the tokens' roles and segments."""
        ids, roles, positions, segments = self._tensors(stack(sequences)).values()
        with self._autocast():
            return self.trunk(ids, positions, segments), roles, segments

    def _autocast(self) -> torch.autocast:
        return torch.autocast(self.trunk.words.device.type, torch.bfloat16)

    def tensor(self, array: np.ndarray) -> Tensor:
        return torch.as_tensor(array, device=self.trunk.words.device)

    def _tensors(self, arrays: Arrays) -> dict[str, Tensor]:
        return {name: self.tensor(array) for name, array in arrays.items()}


def mean_of_rows(losses: Tensor, counted: Tensor) -> Tensor:
    """Each row weighs the same, however many of its losses count."""
    return ((losses * counted).sum(1) / counted.sum(1).clamp(min=1)).mean()


def bio_tags(example: Example, tagging: Tagging) -> list[int]:
    start = len(example.question.before)
    inside = [token for token, character in tagging.starts.items() if character >= start]
    closed = [token for token, character in tagging.ends.items() if character <= start + len(example.question.mention)]
    tags = [OUTSIDE] * (len(tagging.tokens.ids) - 2)
    if example.question.mention and inside and closed and inside[0] <= closed[-1]:
        tags[inside[0] : closed[-1] + 1] = [BEGIN] + [INSIDE] * (closed[-1] - inside[0])
    return tags
