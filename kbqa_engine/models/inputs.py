"""Turns text into what the encoder reads. Training and answering both go through here, so they cannot drift apart."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

import numpy as np
import rjieba
from tokenizers import Tokenizer

from kbqa_engine.text import HAN, normalise, overlap, term, terms, units

CLS, PAD, SEP, UNKNOWN, MASK = range(5)
SENTENCE_TOKENS = 128  # what the base encoder was trained on
QUESTION_TOKENS = 96
PREDICATE_TOKENS = 11
VALUE_TOKENS = 4
DESCRIPTION_TOKENS = 10
PROFILE_TOKENS = 24
RELATION_TOKENS = 1 + PREDICATE_TOKENS + VALUE_TOKENS
ANSWER_PREDICATES = 6
GRAPH_TOKENS = 48
PIECE_TOKENS = 6  # of one predicate, kind or name in a graph's text

Arrays = dict[str, np.ndarray]
Vectors = Callable[[Sequence[str]], np.ndarray]

_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")


class Act(IntEnum):
    """What a message does."""

    FACT = 0  # asks for a fact, of a named thing or of the one under discussion
    OVERVIEW = 1  # "tell me about X"
    LIKEWISE = 2  # "and X?"
    CORRECTION = 3  # "no, I meant X"
    OTHER = 4


class Role(IntEnum):
    """What a token is part of. Each is followed by its forms for a token that the question has in part or whole."""

    WORD_START = 0
    WORD_REST = 3
    QUESTION = 6
    PREDICATE = 9
    INVERSE_PREDICATE = 12
    VALUE = 15
    DESCRIPTION = 18
    ENTITY_PREDICATE = 21


ROLES = max(Role) + 3


class Question(NamedTuple):
    """A normalised question, cut at its mention. One that names nothing is all `before`."""

    before: str
    mention: str = ""
    after: str = ""

    @classmethod
    def cut(cls, text: str, start: int, end: int) -> "Question":
        return cls(text[:start], text[start:end], text[end:])

    @property
    def rest(self) -> str:
        return f"{self.before} {self.after}"


class Relation(NamedTuple):
    """A candidate predicate, as the predicate model sees it."""

    words: str
    inverse: bool
    value: str
    answer_predicates: tuple[str, ...] = ()


class Profile(NamedTuple):
    """A candidate entity, as the entity model sees it. Namesakes share their name, so it is left out."""

    description: str
    predicates: tuple[str, ...]


class GraphText(NamedTuple):
    """A query graph, as the encoder sees it. Each part is some words with their roles, and a separator follows it."""

    types: list[tuple[str, Role]]
    entities: list[tuple[str, Role]]
    times: list[tuple[str, Role]]  # and other comparisons
    ordinals: list[tuple[str, Role]]
    path: list[tuple[str, Role]]  # and a few answers


@dataclass
class Tokens:
    """One sequence. A token sees segment 0 and its own, so packed candidates do not see each other."""

    ids: list[int] = field(default_factory=list)
    roles: list[int] = field(default_factory=list)
    positions: list[int] = field(default_factory=list)
    segments: list[int] = field(default_factory=list)

    def add(self, ids: Sequence[int], roles: Sequence[int]) -> range:
        """Appends a segment and tells where it lies. Positions restart after the first."""
        start, first_position = len(self.ids), self.segments.count(0)
        self.segments += [self.segments[-1] + 1 if start else 0] * len(ids)
        self.positions += range(first_position, first_position + len(ids))
        self.ids += ids
        self.roles += roles
        return range(start, len(self.ids))


class Tagging(NamedTuple):
    tokens: Tokens
    starts: dict[int, int]  # token → character, for the tokens that begin a unit; the first after CLS is 0
    ends: dict[int, int]  # the same, for those that end one


class Ranking(NamedTuple):
    tokens: Tokens
    question: Question
    relations: list[tuple[Relation, range]]
    profiles: list[range]  # of entities, or of query graphs


class Inputs:
    def __init__(self, tokenizer: Tokenizer) -> None:
        self._tokenizer = tokenizer
        self._pieces = lru_cache(maxsize=50_000)(self._split)

    def sentence(self, text: str) -> Tokens:
        ids = [CLS, *self._ids(normalise(text[: 20 * SENTENCE_TOKENS]))[: SENTENCE_TOKENS - 2], SEP]
        tokens = Tokens()
        tokens.add(ids, [Role.QUESTION] * len(ids))
        return tokens

    def tagging(self, text: str) -> Tagging:
        """A question in pieces that never cross a unit, each marked with jieba's word boundaries."""
        word_starts = {start for _, start, _ in rjieba.tokenize(text)}
        ids: list[int] = []
        roles: list[int] = []
        starts, ends = {}, {}
        for start, end in units(text):
            spaced = (start == 0 or text[start - 1] == " ") and not HAN.match(text[start])
            pieces = self._pieces("▁" * spaced + text[start:end])
            starts[len(ids)] = start
            ids += [piece_id for piece_id, _ in pieces]
            roles += [Role.WORD_START if start in word_starts else Role.WORD_REST]
            roles += [Role.WORD_REST] * (len(pieces) - 1)
            ends[len(ids) - 1] = end
        tokens = Tokens()
        tokens.add([CLS, *ids, SEP], [Role.QUESTION, *roles, Role.QUESTION])
        return Tagging(tokens, starts, ends)

    def ranking(self, question: Question, relations: Sequence[Relation], profiles: Sequence[Profile]) -> Ranking:
        """The question with a placeholder for its mention, then every candidate."""
        tokens = self._asked(question)

        def add(*parts: tuple[str, Role, int]) -> range:
            marked = [token for part in parts for token in self._marked(*part, question)]
            return tokens.add(*zip(*[(SEP, parts[0][1]), *marked][:PROFILE_TOKENS], strict=True))

        placed_relations = [
            (
                relation,
                add(
                    (relation.words, Role.INVERSE_PREDICATE if relation.inverse else Role.PREDICATE, PREDICATE_TOKENS),
                    (_shape(relation.value), Role.VALUE, VALUE_TOKENS),
                ),
            )
            for relation in relations
        ]
        placed_profiles = [
            add(
                (profile.description, Role.DESCRIPTION, DESCRIPTION_TOKENS),
                (" ".join(profile.predicates), Role.ENTITY_PREDICATE, PROFILE_TOKENS),
            )
            for profile in profiles
        ]
        return Ranking(tokens, question, placed_relations, placed_profiles)

    def graphs(self, question: Question, texts: Sequence[GraphText]) -> Ranking:
        """The question, then every query graph."""
        tokens, placed = self._asked(question), []
        for text in texts:
            marked: list[tuple[int, int]] = []
            for part in text:
                for words, role in part:
                    is_answer = role == Role.VALUE
                    marked += self._marked(
                        _shape(words) if is_answer else words, role, 2 if is_answer else PIECE_TOKENS, question
                    )
                marked.append((SEP, Role.DESCRIPTION))
            placed.append(tokens.add(*zip(*marked[:GRAPH_TOKENS], strict=True)))
        return Ranking(tokens, question, [], placed)

    def _asked(self, question: Question) -> Tokens:
        ids = self._ids(question.before)
        if question.mention:
            ids += [MASK, *self._ids(question.after, spaced=question.after.startswith(" "))]
        ids = [CLS, *ids[-QUESTION_TOKENS:], SEP]
        tokens = Tokens()
        tokens.add(ids, [Role.QUESTION] * len(ids))
        return tokens

    def _marked(self, text: str, role: Role, limit: int, question: Question) -> list[tuple[int, int]]:
        pieces = [piece for piece in self._words(text) if piece[1]][:limit]
        return [(piece_id, role + _presence(piece, question.rest)) for piece_id, piece in pieces]

    def _ids(self, text: str, spaced: bool = True) -> list[int]:
        return [piece_id for piece_id, _ in self._words(text, spaced)]

    def _words(self, text: str, spaced: bool = True) -> list[tuple[int, str]]:
        words = enumerate(text.split())
        return [piece for number, word in words for piece in self._pieces("▁" * (spaced or number > 0) + word)]

    def _split(self, word: str) -> list[tuple[int, str]]:
        return [(piece.id, piece.value.lstrip("▁")) for piece in self._tokenizer.model.tokenize(word)]


def _shape(value: str) -> str:
    """A value shows what sort of thing a predicate holds; its digits add nothing to that."""
    return _NUMBER.sub("1", normalise(value[:24]))


def _presence(piece: str, question: str) -> int:
    """2 if the question has the piece, 1 if it has one of its Chinese characters, else 0."""
    if not HAN.match(piece):
        return 2 * (len(piece) > 2 and piece in question)
    return 2 if piece in question else any(character in question for character in piece)


def padded(rows: Sequence[Sequence[int]], filler: int, width: int | None = None) -> np.ndarray:
    width = width or max(map(len, rows))
    return np.array([[*row, *[filler] * (width - len(row))] for row in rows], dtype=np.int64).reshape(len(rows), width)


def stack(sequences: Sequence[Tokens]) -> Arrays:
    return {
        "ids": padded([tokens.ids for tokens in sequences], PAD),
        "roles": padded([tokens.roles for tokens in sequences], Role.QUESTION),
        "positions": padded([tokens.positions for tokens in sequences], 0),
        "segments": padded([tokens.segments for tokens in sequences], -1),
    }


def _places(spans: Sequence[Sequence[range]], rankings: Sequence[Ranking], width: int) -> np.ndarray:
    """Each candidate's tokens as indices into the flattened batch, and -1 past its end."""
    length = max(len(ranking.tokens.ids) for ranking in rankings)
    rows = [range(row * length + s.start, row * length + s.stop) for row, own in enumerate(spans) for s in own]
    return padded(rows, -1, width)


def entity_inputs(rankings: Sequence[Ranking]) -> Arrays:
    return {"places": _places([ranking.profiles for ranking in rankings], rankings, PROFILE_TOKENS)}


def graph_inputs(rankings: Sequence[Ranking]) -> Arrays:
    return {"places": _places([ranking.profiles for ranking in rankings], rankings, GRAPH_TOKENS)}


def predicate_inputs(rankings: Sequence[Ranking], vectors: Vectors) -> Arrays:
    relations = [relation for ranking in rankings for relation, _ in ranking.relations]
    predicate_vectors = vectors([relation.words for relation in relations])
    answer_vectors = np.zeros((len(relations), ANSWER_PREDICATES, predicate_vectors.shape[1]), dtype=np.float32)
    for target, relation in zip(answer_vectors, relations, strict=True):
        if predicates := relation.answer_predicates[:ANSWER_PREDICATES]:
            target[: len(predicates)] = vectors(predicates)
    spans = [[span for _, span in ranking.relations] for ranking in rankings]
    return {
        "places": _places(spans, rankings, RELATION_TOKENS),
        "predicate_vectors": predicate_vectors,
        "answer_vectors": answer_vectors,
    }


def shortlist_inputs(question: Question, predicates: Sequence[str], vectors: Vectors) -> np.ndarray:
    """A row for each predicate; its product with the tagger's `sought` vector is the predicate's quick score."""
    return np.column_stack([vectors(predicates), overlaps(question, predicates)])


def overlaps(question: Question, predicates: Sequence[str]) -> np.ndarray:
    said = terms(question.rest)
    return np.array([overlap(words, said) for words in predicates], dtype=np.float32)


def left_over(question: Question, tagging: Tagging, predicates: Sequence[str]) -> np.ndarray:
    """For each predicate, a 1 at each token that begins a word which neither it nor the mention accounts for.

    It accounts for half of a word that is said twice. CLS has a 1 if the predicate has a word that is not said.
    """
    text, name = "".join(question), range(len(question.before), len(question.before) + len(question.mention))
    said: dict[str, list[int]] = defaultdict(list)
    for (token, start), end in zip(tagging.starts.items(), tagging.ends.values(), strict=True):
        if start not in name:
            said[term(text[start:end])].append(token + 1)
    table = np.zeros((len(predicates), len(tagging.tokens.ids)), dtype=np.float32)
    table[:, [0, *chain(*said.values())]] = 1
    for row, own in enumerate(map(terms, predicates)):
        if shared := [said[one] for one in own if one in said]:
            table[row, 0] = len(shared) < len(own)
            for tokens in shared:
                for token in tokens:
                    table[row, token] = 1 - 1 / len(tokens)
    return table
