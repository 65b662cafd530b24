"""Runs a model folder of the `paper` profile: three whole encoders, and a pass for each candidate."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from kbqa_engine.errors import ModelError
from kbqa_engine.models.crf import Crf
from kbqa_engine.models.inputs import Arrays, Question
from kbqa_engine.models.paper_inputs import Candidate, Marks, PaperInputs
from kbqa_engine.models.runtime import ASKS_A_FACT, PAPER_CONFIG, Models, Tagged, open_graph

FORMAT = 1
GRAPHS = ("mention", "entity", "predicate")
CANDIDATES_A_PASS = 64

Graph = Callable[[Arrays], np.ndarray]


class PaperModels(Models):
    """The paper has no FAQ and no dialogue, so these keep the shipped sentence encoder."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        try:
            config = json.loads((folder / PAPER_CONFIG).read_text("utf-8"))
            if config["format"] != FORMAT:
                raise ValueError(f"it has format {config['format']}, and this kbqa reads format {FORMAT}")
            self.weights = self.weights | config["weights"]
            self._tagger, self._glancer = Crf(config["transitions"]), None
            tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
            self._pairs = PaperInputs(tokenizer, Marks(*config["marks"]), config["without"])
            self.graphs: dict[str, Graph] = {
                name: partial(_output, open_graph(folder / f"{name}.onnx")) for name in GRAPHS
            }
        except Exception as error:  # tokenizers and onnxruntime raise plain Exception
            raise ModelError(f"Cannot load the model in {folder}: {error}") from error

    def tag(self, normalised: str) -> Tagged:
        """Every message is taken to ask for a fact."""
        tagging = self._pairs.tagging(normalised)
        [emissions] = self.graphs["mention"](self._pairs.mentions([tagging]))
        return Tagged(*self._tagger.beliefs(emissions, tagging), ASKS_A_FACT, np.empty(0))

    def entity_scores(self, question: Question, entities: Sequence[Candidate]) -> list[float]:
        return self._scores("entity", self._pairs.entities, [(question, entity) for entity in entities])

    def predicate_scores(self, question: Question, predicates: Sequence[Candidate]) -> list[float]:
        return self._scores("predicate", self._pairs.predicates, [(question, predicate) for predicate in predicates])

    def _scores(self, graph: str, inputs: Callable[..., Arrays], rows: list[tuple[Question, Candidate]]) -> list[float]:
        batches = (rows[start : start + CANDIDATES_A_PASS] for start in range(0, len(rows), CANDIDATES_A_PASS))
        return [score for batch in batches for score in self.graphs[graph](inputs(batch)).tolist()]


def _output(session: onnxruntime.InferenceSession, inputs: Arrays) -> np.ndarray:
    return session.run(None, inputs)[0]
