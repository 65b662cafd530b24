"""`kbqa train` from end to end, on a tiny random encoder and a generated suite."""

import itertools
import json
import shutil
from dataclasses import asdict
from random import Random

import numpy as np
import pytest
from click.testing import CliRunner

torch = pytest.importorskip("torch", reason="Training needs the train extra: uv run --extra train pytest")

import transformers  # noqa: E402

from kbqa_engine import KnowledgeBase  # noqa: E402
from kbqa_engine.cli import main  # noqa: E402
from kbqa_engine.models.inputs import Profile, Question, Relation, predicate_inputs, stack  # noqa: E402
from kbqa_engine.models.runtime import SHIPPED, Models  # noqa: E402
from kbqa_engine.settings import Settings  # noqa: E402
from kbqa_engine.shipped import DATA  # noqa: E402
from kbqa_engine.training import loop, pipeline, vocabulary  # noqa: E402
from kbqa_engine.training.domain_suite import domain_suite  # noqa: E402
from kbqa_engine.training.domains import read_domains  # noqa: E402
from kbqa_engine.training.examples import Phrases  # noqa: E402
from kbqa_engine.training.heads import Crf  # noqa: E402
from kbqa_engine.training.network import Network  # noqa: E402
from kbqa_engine.training.queries import lessons, sources  # noqa: E402

STEPS = 60
torch.set_num_threads(1)  # on a busy machine, threads over tensors this small only wait for each other


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Holds a base encoder, a few domains and schemas, and a suite made from another domain."""
    folder = tmp_path_factory.mktemp("training")
    tokenizer = transformers.PreTrainedTokenizerFast(tokenizer_file=str(SHIPPED / "tokenizer.json"))
    tokenizer.save_pretrained(folder / "base")
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_attention_heads": 2, "num_hidden_layers": 6}
    transformers.BertModel(transformers.BertConfig(len(tokenizer), **sizes)).save_pretrained(folder / "base")

    def all_but_three(_, names):
        return sorted(names)[3:] if names[0].endswith(".yaml") and "phrases.yaml" not in names else []

    shutil.copytree(DATA / "training", folder / "training", ignore=all_but_three)
    [domain, *_], random = read_domains(folder / "training" / "held_out"), Random(0)
    triples, rows = domain_suite(domain, False, Phrases(DATA / "training" / "phrases.yaml", random), random)
    (folder / "suite").mkdir()
    (folder / "suite" / "kb.tsv").write_text("".join("\t".join(triple) + "\n" for triple in triples), "utf-8")
    (folder / "suite" / "train.jsonl").write_text("".join(json.dumps(asdict(row)) + "\n" for row in rows))
    return folder


@pytest.fixture(scope="module")
def train(folder):
    def run(*options):
        arguments = ["train", folder / "suite", "--base", folder / "base", "--out", folder / "model", *options]
        arguments += ["--complex", folder / "suite"]
        return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pipeline, "DATA", folder)
        patch.setattr(sources, "DATA", folder)
        patch.setattr(lessons, "POOL", 1)
        patch.setattr(lessons, "EPISODES", 8)
        patch.setattr(sources, "BEAMS", sources.BEAMS[:1])
        patch.setattr(sources, "MOST_ROWS", 20)
        patch.setattr(vocabulary, "ENGLISH_WORDS", str(folder / "base"))
        patch.setattr(loop, "CHECKPOINT_EVERY", STEPS // 2)
        yield run


@pytest.fixture(scope="module")
def trained(train):
    """The network, and each step's losses, from a run that is interrupted and then started again."""
    networks, history, losses = [], [], Network.losses

    def recorded(network, *arguments):
        networks.append(network)
        if len(networks) == STEPS // 2 + 1:
            raise KeyboardInterrupt
        found = losses(network, *arguments)
        history.append({name: loss.item() for name, loss in found.items()} | {"batch": str(arguments[0].tagged)})
        return found

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Network, "losses", recorded)
        assert [train("--steps", STEPS).exit_code for _ in range(2)] == [1, 0]
    return networks[-1], history


def test_training_goes_on_from_its_checkpoint_and_learns(trained):
    _, history = trained
    assert len(history) == len({step["batch"] for step in history}) > STEPS + STEPS // 4
    for name in ("mention", "act"):
        first, last = (np.mean([losses[name] for losses in part]) for part in (history[:5], history[-10:]))
        assert last < first


def test_another_recipe_does_not_take_over_the_checkpoint(train, trained):
    assert "was left by another command" in train("--steps", STEPS + 1).stderr


def test_the_folder_answers_and_has_a_card(trained, folder, tmp_path):
    with KnowledgeBase(settings=Settings(tmp_path, str(folder / "model"))) as knowledge:
        knowledge.load(folder / "suite" / "kb.tsv")
        row = json.loads((folder / "suite" / "train.jsonl").read_text().splitlines()[0])
        assert knowledge.reader.read_of(Question(row["question"]), row["subject"]).readings
        assert knowledge.models.glance(row["question"].lower()).tagged.spans
        assert knowledge.reader.search(knowledge.reader.read(row["question"]))
    assert f"--steps {STEPS}" in (folder / "model" / "README.md").read_text("utf-8")


def test_the_export_scores_as_the_network_does_and_packing_changes_nothing(trained, folder):
    network, models = trained[0], Models(folder / "model")
    inputs = models.inputs
    question, profiles = Question("who wrote ", "it"), [Profile("book", ("author",))]
    relations = [
        Relation("author", False, "Ann", ("age",)),
        Relation("出版社", True, "远帆"),
        Relation("size", False, ""),
    ]
    packed = [inputs.ranking(question, relations, profiles)]
    scores, _ = models.rank(packed)

    def in_torch(rankings):
        ids, roles, positions, segments = map(torch.as_tensor, stack([r.tokens for r in rankings]).values())
        states = network.tuned(network.trunk(ids, positions, segments), roles, segments)
        return network.predicate(states, *map(torch.as_tensor, predicate_inputs(rankings, models.vectors).values()))

    apart = [inputs.ranking(question, [relation], profiles) for relation in relations]
    assert in_torch(apart).tolist() == pytest.approx(in_torch(packed).tolist(), abs=1e-4)
    assert scores == pytest.approx(in_torch(packed).tolist(), abs=0.05)


def test_the_crfs_loss_is_a_distribution_whatever_the_padding():
    torch.manual_seed(0)
    crf, emissions = Crf(), torch.randn(1, 5, 3)
    torch.nn.init.normal_(crf.learnt)
    taggings = [torch.tensor([[*tags, -1, -1]]) for tags in itertools.product(range(3), repeat=3)]
    assert sum((-crf.loss(emissions, tags)).exp().item() for tags in taggings) == pytest.approx(1, abs=1e-4)


def test_no_domain_is_both_trained_on_and_set_aside():
    names = [(path.parent.name.endswith("schemas"), path.stem) for path in (DATA / "training").glob("*/*.yaml")]
    assert len(names) == len(set(names)) > 150
