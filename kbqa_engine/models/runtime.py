"""Runs a model folder on ONNX Runtime."""

import json
import math
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from kbqa_engine.errors import ModelError
from kbqa_engine.models.crf import Crf, Spans
from kbqa_engine.models.inputs import (
    Act,
    Arrays,
    GraphText,
    Inputs,
    Question,
    Ranking,
    Tagging,
    Tokens,
    entity_inputs,
    graph_inputs,
    left_over,
    predicate_inputs,
    stack,
)

FORMAT = 1
SHIPPED = Path(__file__).parent / "weights"
GRAPHS = ("trunk", "tuned", "sentence", "mention", "entity", "predicate")
QUERY_GRAPHS = ("router", "grower", "graph")  # a folder without them answers one fact at a time
PAPER_CONFIG = "paper.json"  # a folder that has it is of the `paper` profile
CACHED_VECTORS = 30_000  # 45 MB
SENTENCES_A_PASS = 32
ASKS_A_FACT = np.eye(len(Act))[Act.FACT]


class Tagged(NamedTuple):
    """What one pass over a question tells."""

    spans: Spans  # the likeliest mentions
    no_mention: float  # the log-probability that it names nothing
    acts: np.ndarray  # the probability of each Act
    sought: np.ndarray  # see inputs.shortlist_inputs
    complexity: float = 0.0  # the chance that it asks for more than one fact
    states: np.ndarray = np.empty(0)  # of its tokens, if the model can search for a query graph


class Glanced(NamedTuple):
    """What the trunk and a small head tell of a question, if it should be a plain one."""

    tagged: Tagged
    tagging: Tagging
    needs: np.ndarray  # for each token, the log-odds that a predicate loses by not accounting for it
    bar: float

    def doubts(self, question: Question, predicates: Sequence[str]) -> np.ndarray:
        """A quick score less this is the log-odds that the question asks for that predicate and for nothing more."""
        return left_over(question, self.tagging, predicates) @ self.needs + self.bar

    def greatest_need(self, question: Question, predicate: str) -> float:
        """Of the words that a predicate leaves over."""
        return float((left_over(question, self.tagging, [predicate])[0] * self.needs)[1:].max())


class Models:
    def __init__(self, location: str | Path | None = None) -> None:
        folder = _fetch(location)
        try:
            config = json.loads((folder / "config.json").read_text("utf-8"))
            if config["format"] != FORMAT:
                raise ValueError(f"it has format {config['format']}, and this kbqa reads format {FORMAT}")
            self.id: str = config["sentence_encoder"]
            self.weights: dict[str, dict[str, float]] = config["weights"]
            self._tagger = Crf(config["transitions"])
            self._glancer = Crf(config["glance_transitions"]) if "glance_transitions" in config else None
            self.inputs = Inputs(Tokenizer.from_file(str(folder / "tokenizer.json")))
            names = GRAPHS + QUERY_GRAPHS * ("graph" in self.weights) + ("glance",) * bool(self._glancer)
            self._graphs = {name: open_graph(folder / f"{name}.onnx") for name in names}
        except Exception as error:  # tokenizers and onnxruntime raise plain Exception
            raise ModelError(f"Cannot load the model in {folder}: {error}") from error
        self._vectors: dict[str, np.ndarray] = {}
        self._opened = lru_cache(maxsize=16)(self._open)  # a question that is not plain is tagged after its glance

    def glance(self, normalised: str) -> Glanced | None:
        """None if the model has no such head."""
        if not self._glancer:
            return None
        tagging, opened = self._opened(normalised)
        [emissions], [sought], [needs], bar = self._graphs["glance"].run(None, opened)
        tagged = Tagged(*self._glancer.beliefs(emissions, tagging), ASKS_A_FACT, sought)
        return Glanced(tagged, tagging, needs, bar.item())

    def tag(self, normalised: str) -> Tagged:
        tagging, opened = self._opened(normalised)
        states, segments = self._run("tuned", **opened), opened["segments"]
        [emissions], [acts], [sought] = self._graphs["mention"].run(None, {"states": states, "segments": segments})
        tagged = Tagged(*self._tagger.beliefs(emissions, tagging), np.exp(acts - np.logaddexp.reduce(acts)), sought)
        if "router" not in self._graphs:
            return tagged
        [odds] = self._run("router", states=states, segments=segments).tolist()
        return tagged._replace(complexity=(1 + math.tanh(odds / 2)) / 2, states=states)

    def grow(self, **inputs: np.ndarray) -> list[np.ndarray]:
        """The score of each move on offer, with the memory and the trail that it would leave."""
        return self._graphs["grower"].run(None, inputs)

    def rank_graphs(self, question: Question, texts: Sequence[GraphText]) -> list[float]:
        packed = self.inputs.graphs(question, texts)
        return self._run("graph", states=self._states([packed.tokens]), **graph_inputs([packed])).tolist()

    def rank(self, rankings: Sequence[Ranking]) -> tuple[list[float], list[float]]:
        """The score of every relation and of every profile, in order."""
        states = self._states([ranking.tokens for ranking in rankings])
        relations = self._run("predicate", states=states, **predicate_inputs(rankings, self.vectors))
        if not any(ranking.profiles for ranking in rankings):
            return relations.tolist(), []
        return relations.tolist(), self._run("entity", states=states, **entity_inputs(rankings)).tolist()

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        """Three unit vectors for each text, end to end. The first is its meaning."""
        return self._pools(texts).reshape(len(texts), -1)

    def _pools(self, texts: Sequence[str]) -> np.ndarray:
        sentences = [self.inputs.sentence(text) for text in texts]
        order = sorted(range(len(texts)), key=lambda index: len(sentences[index].ids))
        parts = []
        for start in range(0, len(order), SENTENCES_A_PASS):
            batch = self._trunk([sentences[index] for index in order[start : start + SENTENCES_A_PASS]])
            parts.append(self._run("sentence", hidden=batch["hidden"], segments=batch["segments"]))
        return np.concatenate(parts)[np.argsort(order)]

    def vectors(self, predicates: Sequence[str]) -> np.ndarray:
        """The meaning of each short text, remembered."""
        if len(self._vectors) > CACHED_VECTORS:
            self._vectors = {}
        known = self._vectors  # another thread may swap it meanwhile
        if new := [words for words in dict.fromkeys(predicates) if words not in known]:
            known.update(zip(new, self._pools(new)[:, 0].copy(), strict=True))
        return np.array([known[words] for words in predicates])

    def _open(self, normalised: str) -> tuple[Tagging, Arrays]:
        tagging = self.inputs.tagging(normalised)
        return tagging, self._trunk([tagging.tokens])

    def _states(self, sequences: Sequence[Tokens]) -> np.ndarray:
        return self._run("tuned", **self._trunk(sequences))

    def _trunk(self, sequences: Sequence[Tokens]) -> Arrays:
        """What the branches and the glance read."""
        ids, roles, positions, segments = stack(sequences).values()
        hidden = self._run("trunk", ids=ids, positions=positions, segments=segments)
        return {"hidden": hidden, "roles": roles, "segments": segments}

    def _run(self, graph: str, **inputs: np.ndarray) -> np.ndarray:
        return self._graphs[graph].run(None, inputs)[0]


@lru_cache(maxsize=2)
def load_models(location: str | None) -> Models:
    """Knowledge bases that use one model share one copy of it."""
    folder = _fetch(location)
    if (folder / PAPER_CONFIG).is_file():
        from kbqa_engine.models.paper import PaperModels  # it builds on this module

        return PaperModels(folder)
    return Models(folder)


def open_graph(path: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # inputs this short gain nothing from more
    options.enable_cpu_mem_arena = False  # an arena would keep the memory of the longest input for good
    options.log_severity_level = 4
    return onnxruntime.InferenceSession(path, options)


def _fetch(location: str | Path | None) -> Path:
    folder = Path(location or SHIPPED).expanduser()
    if folder.is_dir() or not location:
        return folder
    from huggingface_hub import snapshot_download

    try:
        return Path(snapshot_download(str(location)))
    except (OSError, ValueError) as error:
        raise ModelError(f"The model {location} is neither a folder nor a repository on the hub.") from error
