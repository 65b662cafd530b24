"""From a base encoder and suite folders to a model folder, and back into torch."""

import json
import math
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
import torch
import transformers
from torch import nn

from kbqa_engine.errors import ModelError
from kbqa_engine.models.inputs import Arrays
from kbqa_engine.models.paper import FORMAT, Graph
from kbqa_engine.models.paper_inputs import Marks, PaperInputs
from kbqa_engine.models.runtime import PAPER_CONFIG
from kbqa_engine.training.export import write_graph
from kbqa_engine.training.loop import fit
from kbqa_engine.training.paper.batches import Batches
from kbqa_engine.training.paper.networks import NETWORKS, MentionNetwork
from kbqa_engine.training.recipe import Recipe
from kbqa_engine.training.stages import Stage
from kbqa_engine.training.suite_examples import SuiteExamples

LENGTHS = {"mention": 0.05, "entity": 0.0714, "predicate": 1.0}  # as shares of the recipe's steps
SMALL_WIDTH = 384  # of the encoder that the loop's learning rates suit; a wider one needs lower rates
WEIGHTS = {"entity": 0.5, "predicate": 1.0}  # of the two log-odds


def train(recipe: Recipe, folder: Path, checkpoint: Path, lengths: Mapping[str, float] = LENGTHS) -> None:
    transformers.logging.set_verbosity_error()
    try:
        # Training ends before it has seen a question twice, so dropout would only cost time.
        config = transformers.BertConfig.from_pretrained(
            recipe.base, attention_probs_dropout_prob=0.0, hidden_dropout_prob=0.0
        )
        tokenizer = transformers.AutoTokenizer.from_pretrained(recipe.base)
    except (OSError, ValueError) as error:
        raise ModelError(f"Cannot load the base encoder {recipe.base}: {error}") from error
    marks, random = Marks(tokenizer.cls_token_id, tokenizer.sep_token_id, tokenizer.mask_token_id), Random()
    inputs = PaperInputs(tokenizer.backend_tokenizer, marks, recipe.without)
    batches = Batches([SuiteExamples(suite) for suite in recipe.suites], inputs, random)
    described = {"format": FORMAT, "command": str(recipe), "marks": marks, "without": recipe.without}
    folder.mkdir(parents=True, exist_ok=True)

    for name, length in lengths.items():
        random.seed(recipe.seed)
        torch.manual_seed(recipe.seed)
        network = NETWORKS[name](transformers.BertModel.from_pretrained(recipe.base, config=config))
        if isinstance(network, MentionNetwork) and "crf" in recipe.without:
            network.drop_crf()
        stage = Stage(name, length, min(1, (SMALL_WIDTH / config.hidden_size) ** 2), 0, False)
        steps, saved = math.ceil(length * recipe.steps), Path(f"{checkpoint}.{name}")
        network.to("cuda" if torch.cuda.is_available() else "cpu")
        fit(network, map(network.losses, getattr(batches, name)()), random, steps, stage, saved, str(recipe))
        _save(network.cpu(), next(getattr(batches, name)())[0], folder / name)
        if isinstance(network, MentionNetwork):
            described["transitions"] = network.head.crf.transitions().tolist()

    config.save_pretrained(folder)
    tokenizer.backend_tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    (folder / PAPER_CONFIG).write_text(json.dumps(described | {"weights": {"reading": WEIGHTS}}, indent=2), "utf-8")


def in_torch(folder: Path) -> dict[str, Graph]:
    """A folder's three models in full precision, to take the place of its int8 graphs."""
    graphs: dict[str, Graph] = {}
    for name, make in NETWORKS.items():
        network = make(transformers.BertModel(transformers.BertConfig.from_pretrained(folder)))
        network.load_state_dict(torch.load(folder / f"{name}.pt"))
        graphs[name] = partial(_output, network.eval())
    return graphs


@torch.inference_mode()
def _output(network: nn.Module, inputs: Arrays) -> np.ndarray:
    return network(*map(torch.as_tensor, inputs.values())).numpy()


def _save(network: nn.Module, inputs: Arrays, path: Path) -> None:
    torch.save(network.state_dict(), path.with_suffix(".pt"))
    sample = {name: torch.as_tensor(array[:2]) for name, array in inputs.items()}
    axes = {name: {0: "batch", 1: "answers" if name == "answer_ids" else "tokens"} for name in sample}
    write_graph(network, sample, axes, ["output"], path.with_suffix(".onnx"), int8=True)
