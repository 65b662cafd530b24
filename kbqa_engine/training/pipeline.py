"""From a base encoder and suite folders to a model folder."""

import copy
import json
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
import torch
import transformers
from tokenizers import Tokenizer
from tqdm import tqdm

from kbqa_engine.errors import ModelError
from kbqa_engine.importing.formats import read_triples
from kbqa_engine.models.inputs import Inputs, Vectors
from kbqa_engine.models.runtime import FORMAT, Models
from kbqa_engine.shipped import DATA
from kbqa_engine.text import normalise
from kbqa_engine.training.batches import batches, examples
from kbqa_engine.training.calibration import Suite, calibrate
from kbqa_engine.training.card import CARD, checksum, suite_row
from kbqa_engine.training.domain_examples import DomainExamples
from kbqa_engine.training.domain_suite import conversation_rows, domain_suite
from kbqa_engine.training.domains import read_domains
from kbqa_engine.training.encoder import TRUNK_LAYERS, TUNED_LAYERS
from kbqa_engine.training.examples import Phrases
from kbqa_engine.training.export import export
from kbqa_engine.training.glance import Glance, glance_examples, glance_losses
from kbqa_engine.training.loop import fit
from kbqa_engine.training.network import Batch, Network
from kbqa_engine.training.queries.calibration import weigh_graphs
from kbqa_engine.training.queries.course import Course
from kbqa_engine.training.queries.heads import QueryHeads
from kbqa_engine.training.queries.lessons import Lessons
from kbqa_engine.training.queries.sources import RealQuestions, asked_without_search
from kbqa_engine.training.recipe import Recipe
from kbqa_engine.training.stages import GLANCE, REPLAY, STAGES, Stage
from kbqa_engine.training.suite_examples import SuiteExamples
from kbqa_engine.training.vocabulary import cut_vocabulary

Weights = dict[str, dict[str, float]]
# Until the sums are fitted, each goes by its main model alone.
SEARCHING_WEIGHTS: Weights = {
    "link": {"bias": 3, "belief": 1, "near": -10},
    "reading": {"link": 1, "predicate": 1},
    "graph": {"grown": 1},
}


def train(recipe: Recipe, folder: Path, checkpoint: Path) -> None:
    random = Random(recipe.seed)
    torch.manual_seed(recipe.seed)
    suites = [SuiteExamples(suite) for suite in tqdm(recipe.suites, "Reading suites")]
    domains = read_domains(DATA / "training" / "domains")
    attributes = [attribute for domain in domains for attribute in domain.attributes]
    predicates = {words for suite in suites for words in suite.predicates()}
    predicates.update(words for attribute in attributes for words in attribute.words)
    questions = [
        normalise(text)
        for attribute in attributes
        for text in attribute.ask.all + attribute.back.all + attribute.chat.all
    ]

    base, base_tokenizer = load_base(recipe.base)
    tokenizer, kept_pieces = cut_vocabulary(base_tokenizer, [*predicates, *questions])
    inputs = Inputs(tokenizer)
    network = Network(base, kept_pieces).to("cuda" if torch.cuda.is_available() else "cpu").eval()
    vectors = _vector_table(network, inputs, predicates)

    phrases = Phrases(DATA / "training" / "phrases.yaml", random)
    names = [question.mention for suite in suites for question, _, _ in suite.questions]
    generated = DomainExamples(domains, names, phrases, vectors, random)
    one_fact_recipe = str(replace(recipe, complex_suites=()))

    def one_fact(stage: Stage) -> Iterator[Batch]:
        return batches(examples(stage, suites, generated, phrases, vectors, random), stage, inputs, random)

    for number, stage in enumerate(STAGES, 1):
        losses, steps = (network.losses(batch, vectors) for batch in one_fact(stage)), stage.length * recipe.steps
        fit(network, losses, random, math.ceil(steps), stage, Path(f"{checkpoint}.{number}"), one_fact_recipe)

    def exported(stage: int) -> Models:
        return _export(network, tokenizer, Path(f"{checkpoint}.{stage}.model"), SEARCHING_WEIGHTS)

    graphs = Path(f"{checkpoint}.graphs")
    real = [RealQuestions.read(suite, graphs / suite.name) for suite in tqdm(recipe.complex_suites, "Loading graphs")]
    vectors = _with_new_words(vectors, predicates, exported(len(STAGES)))
    network.queries = QueryHeads(base.config.hidden_size, network.mention.sought).to(network.trunk.words.device)
    course = Course(Lessons(network, network.queries, inputs, vectors, random), suites, real, checkpoint, str(recipe))
    course.run(recipe.steps, one_fact(REPLAY), exported)

    network.glance = glance = Glance(base.config.hidden_size).to(network.trunk.words.device)
    simple = examples(GLANCE, suites, generated, phrases, vectors, random)
    stream = glance_examples(simple, asked_without_search(real, names, random), random)
    glances = glance_losses(network, glance, stream, inputs, vectors, random)
    steps = GLANCE.length * recipe.steps
    fit(glance, glances, random, math.ceil(steps), GLANCE, Path(f"{checkpoint}.glance"), str(recipe))

    models = _export(network, tokenizer, folder, SEARCHING_WEIGHTS)
    calibrate(models, _calibration_suites(suites, Random(recipe.seed)), Random(recipe.seed))
    models.weights["graph"] = weigh_graphs(models, real, suites, recipe.steps)
    _write_config(folder, network, models.weights)
    card = CARD.format(
        base=recipe.base,
        command=recipe,
        suites="\n".join(suite_row(suite.folder, len(suite.questions)) for suite in suites),
        generated=sum(s.generated * s.length for s in STAGES) / sum(s.length for s in STAGES),
        domains=len(domains),
        templates=len(questions),
        complex_suites="\n".join(
            suite_row(f, len(own.labels)) for f, own in zip(recipe.complex_suites, real, strict=True)
        ),
        schemas=len(list((DATA / "training" / "schemas").glob("*.yaml"))),
    )
    (folder / "README.md").write_text(card, "utf-8")


def _calibration_suites(suites: list[SuiteExamples], random: Random) -> list[Suite]:
    phrases = Phrases(DATA / "training" / "phrases.yaml", random)
    kept_back: list[Suite] = [(read_triples(suite.folder / "kb.tsv"), suite.calibration_rows) for suite in suites]
    for domain in read_domains(DATA / "training" / "calibration"):
        for chinese in (False, True):
            triples, rows = domain_suite(domain, chinese, phrases, random)
            kept_back.append((triples, rows + conversation_rows(domain, rows, phrases, random)))
    return kept_back


def _export(network: Network, tokenizer: Tokenizer, folder: Path, weights: Weights) -> Models:
    folder.mkdir(parents=True, exist_ok=True)
    tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    export(copy.deepcopy(network), Inputs(tokenizer), folder)
    _write_config(
        folder, network, {name: own for name, own in weights.items() if name != "graph" or hasattr(network, "queries")}
    )
    return Models(folder)


def _write_config(folder: Path, network: Network, weights: Weights) -> None:
    config = {
        "format": FORMAT,
        "sentence_encoder": checksum([folder / name for name in ("tokenizer.json", "trunk.onnx", "sentence.onnx")]),
        "transitions": network.mention.crf.transitions().tolist(),
        "weights": weights,
    }
    if isinstance(glance := getattr(network, "glance", None), Glance):
        config["glance_transitions"] = glance.crf.transitions().tolist()
    (folder / "config.json").write_text(json.dumps(config, indent=2) + "\n", "utf-8")


def _with_new_words(table: Vectors, tabled: set[str], models: Models) -> Vectors:
    """Complex questions bring words without end, which are embedded as they come."""
    known: dict[str, np.ndarray] = {}

    def vectors(texts: Sequence[str]) -> np.ndarray:
        if new := [text for text in dict.fromkeys(texts) if text not in known]:
            for source, own in (
                (table, [t for t in new if t in tabled]),
                (models.vectors, [t for t in new if t not in tabled]),
            ):
                known.update(zip(own, source(own) if own else (), strict=True))
        return np.array([known[text] for text in texts])

    return vectors


def load_base(name: str) -> tuple[transformers.BertModel, Tokenizer]:
    transformers.logging.set_verbosity_error()
    try:
        base = transformers.BertModel.from_pretrained(name, attention_probs_dropout_prob=0.0)
        tokenizer = transformers.AutoTokenizer.from_pretrained(name).backend_tokenizer
    except (OSError, ValueError) as error:
        raise ModelError(f"Cannot load the base encoder {name}: {error}") from error
    if type(tokenizer.model).__name__ != "Unigram" or len(base.encoder.layer) < TRUNK_LAYERS + TUNED_LAYERS:
        raise ModelError(
            f"{name} must be a BERT of six layers or more with XLM-R's tokenizer, as multilingual MiniLM is."
        )
    return base, tokenizer


def _vector_table(network: Network, inputs: Inputs, predicates: Iterable[str]) -> Vectors:
    """The sentence branch never changes, so each predicate's vector is worked out once."""
    sentences = {words: inputs.sentence(words) for words in sorted(predicates)}
    ordered = sorted(sentences, key=lambda words: len(sentences[words].ids))
    table: dict[str, np.ndarray] = {}
    for start in tqdm(range(0, len(ordered), 256), "Embedding predicates"):
        chunk = ordered[start : start + 256]
        table.update(zip(chunk, network.sentence_vectors([sentences[words] for words in chunk]), strict=True))

    def vectors(texts: Sequence[str]) -> np.ndarray:
        return np.stack([table[text] for text in texts])

    return vectors
