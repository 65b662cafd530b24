"""The one layer that adapting tunes: `PredicateHead.expect`, from a question to the meaning of its predicate.

A candidate's score holds that layer's output times the candidate's vector, so a change to the layer adds
`vector @ change @ question` to the score, and nothing else in the model moves.
"""

import shutil
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnx
from onnx.numpy_helper import from_array, to_array

from kbqa_engine.models.inputs import Question, Relation, predicate_inputs
from kbqa_engine.models.runtime import Models, open_graph

HEAD = "predicate.onnx"
WEIGHT, BIAS = "expect.weight", "expect.bias"


class TappedModels(Models):
    """A model that also tells what the layer is given."""

    def __init__(self, folder: Path, scratch: Path) -> None:
        super().__init__(folder)
        head = onnx.load(folder / HEAD)
        [given] = [node.input[0] for node in head.graph.node if WEIGHT in node.input]
        head.graph.output.append(onnx.ValueInfoProto(name=given))
        onnx.save(head, scratch / HEAD)
        self._tapped = open_graph(scratch / HEAD)

    def score(self, question: Question, relations: Sequence[Relation]) -> tuple[np.ndarray, np.ndarray]:
        """Each relation's score, and the question as the layer sees it."""
        ranking = self.inputs.ranking(question, relations, [])
        states = self._states([ranking.tokens])
        scores, seen = self._tapped.run(None, {"states": states, **predicate_inputs([ranking], self.vectors)})
        return scores, seen[0]


def write_changed(base: Path, weight: np.ndarray, bias: np.ndarray, folder: Path) -> None:
    """Copies a model folder, and adds to the layer."""
    folder.mkdir()
    for path in base.iterdir():
        shutil.copyfile(path, folder / path.name)  # without permissions, as an installed package may be read-only
    head = onnx.load(folder / HEAD)
    stored = {tensor.name.removesuffix(".half"): tensor for tensor in head.graph.initializer}
    for name, change in ((WEIGHT, weight), (BIAS, bias)):
        before = to_array(stored[name])
        stored[name].CopyFrom(from_array((before + change).astype(before.dtype), stored[name].name))
    onnx.save(head, folder / HEAD)
