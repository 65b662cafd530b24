"""Writes a network as ONNX graphs, the large ones in int8."""

import logging
import tempfile
import warnings
from pathlib import Path

import numpy as np
import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from kbqa_engine.models.growing import FACTS, LIKENESSES, STANDING, TRAILS, WIDTH
from kbqa_engine.models.inputs import (
    Inputs,
    Profile,
    Question,
    Relation,
    entity_inputs,
    graph_inputs,
    predicate_inputs,
    stack,
)
from kbqa_engine.training.network import Network
from kbqa_engine.training.queries.heads import QueryHeads

_TOKENS = {0: "batch", 1: "tokens"}
_CANDIDATES = {0: "candidates"}


def export(network: Network, inputs: Inputs, folder: Path) -> None:
    network.cpu().eval()
    relations, profiles = [Relation("price", False, "1", ("size",))] * 2, [Profile("", ("price",))] * 2
    rankings = [inputs.ranking(Question("how much is ", "it", after), relations, profiles) for after in ("", " now")]
    size = network.trunk.words.shape[1]
    ids, roles, positions, segments = map(torch.as_tensor, stack([ranking.tokens for ranking in rankings]).values())
    states = torch.zeros(*ids.shape, size)
    for_entity = entity_inputs(rankings)
    for_predicate = predicate_inputs(rankings, lambda texts: np.ones((len(texts), size), dtype=np.float32))

    def write(name: str, outputs: list[str], candidates: dict[str, np.ndarray], **tokens: Tensor) -> None:
        axes = dict.fromkeys(tokens, _TOKENS) | dict.fromkeys(candidates, _CANDIDATES)
        sample = tokens | {name: torch.as_tensor(array) for name, array in candidates.items()}
        module = network.get_submodule(name)
        write_graph(
            module, sample, axes, outputs, folder / f"{name.rpartition('.')[2]}.onnx", int8=hasattr(module, "layers")
        )

    write("trunk", ["output"], {}, ids=ids, positions=positions, segments=segments)
    write("tuned", ["output"], {}, hidden=states, roles=roles, segments=segments)
    write("sentence", ["output"], {}, hidden=states, segments=segments)
    write("mention", ["emissions", "acts", "sought"], {}, states=states, segments=segments)
    write("entity", ["output"], for_entity, states=states)
    write("predicate", ["output"], for_predicate, states=states)
    if hasattr(network, "glance"):
        write("glance", ["emissions", "sought", "needs", "bar"], {}, hidden=states, roles=roles, segments=segments)
    if isinstance(queries := getattr(network, "queries", None), QueryHeads):
        write("queries.router", ["output"], {}, states=states, segments=segments)
        write("queries.graph", ["output"], graph_inputs(rankings), states=states)
        _write_grower(queries, states[:1], folder / "grower.onnx")


def _write_grower(queries: QueryHeads, states: Tensor, path: Path) -> None:
    _, tokens, size = states.shape
    graphs, moves, terms = 2, 3, 4
    shapes = {
        "terms": ((1, terms, size), {1: "terms"}),
        "likenesses": ((1, terms, tokens, LIKENESSES), {1: "terms", 2: "tokens"}),
        "memory": ((graphs, WIDTH), {0: "graphs"}),
        "trail": ((graphs, tokens, TRAILS), {0: "graphs", 1: "tokens"}),
        "standing": ((graphs, STANDING), {0: "graphs"}),
        "moves": ((graphs, moves, 5), {0: "graphs", 1: "moves"}),
        "facts": ((graphs, moves, FACTS), {0: "graphs", 1: "moves"}),
    }
    sample = {"states": states} | {name: torch.zeros(shape) for name, (shape, _) in shapes.items()}
    sample["moves"] = sample["moves"].long()
    axes = {"states": {1: "tokens"}} | {name: own for name, (_, own) in shapes.items()}
    write_graph(queries.grower, sample, axes, ["scores", "memories", "trails"], path, int8=False)


def write_graph(
    module: nn.Module,
    sample: dict[str, Tensor],
    axes: dict[str, dict[int, str]],
    outputs: list[str],
    path: Path,
    int8: bool,
) -> None:
    with tempfile.TemporaryDirectory() as scratch, warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")  # the tracer warns of itself, and of shapes that the tests show to be dynamic
        full = Path(scratch) / path.name if int8 else path
        torch.onnx.export(
            module,
            tuple(sample.values()),
            full,
            input_names=list(sample),
            output_names=outputs,
            dynamic_axes=axes,
            opset_version=17,
            dynamo=False,
        )
        if int8:
            logging.disable(logging.WARNING)  # advice to pre-process, which the runtime does as it loads
            # Seven bits a weight: with eight, processors without VNNI overflow and give other answers.
            quantize_dynamic(full, path, ["MatMul"], per_channel=True, reduce_range=True, weight_type=QuantType.QInt8)
            logging.disable(logging.NOTSET)
        else:
            _halve(path)


def _halve(path: Path) -> None:
    """Stores a graph's matrices in half precision. The runtime widens them once, as it loads."""
    model = onnx.load(path)
    for stored in model.graph.initializer:
        if stored.data_type == onnx.TensorProto.FLOAT and len(stored.dims) > 1:
            cast = onnx.helper.make_node("Cast", [f"{stored.name}.half"], [stored.name], to=onnx.TensorProto.FLOAT)
            stored.CopyFrom(
                onnx.numpy_helper.from_array(onnx.numpy_helper.to_array(stored).astype(np.float16), cast.input[0])
            )
            model.graph.node.insert(0, cast)
    onnx.save(model, path)
