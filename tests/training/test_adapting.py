"""`kbqa train --adapt`, with the shipped model on a small model-written graph."""

import shutil
from dataclasses import replace
from importlib import import_module
from random import Random

import numpy as np
import pytest
from click.testing import CliRunner

pytest.importorskip("onnx", reason="Training needs the train extra: uv run --extra train pytest")

from kbqa_engine import KnowledgeBase
from kbqa_engine.cli import main
from kbqa_engine.knowledge.store import Step, Triple
from kbqa_engine.models.inputs import Question, Relation
from kbqa_engine.models.runtime import SHIPPED, Models
from kbqa_engine.settings import Settings
from kbqa_engine.shipped import DATA
from kbqa_engine.training.adapting import pipeline
from kbqa_engine.training.adapting.exam import MISSING, ORDINARY, REWORDED, UNKNOWN, Exam, Marks
from kbqa_engine.training.adapting.layer import TappedModels, write_changed
from kbqa_engine.training.adapting.outcome import Outcome, Result
from kbqa_engine.training.adapting.questions import Asked, Asker, facts_of, fixed_questions
from kbqa_engine.training.domains import read_domains

KITES = {"Skua": "Brigg", "Fulmar": "Dunlin", "Petrel": "Brigg", "Gannet": "Dunlin", "Merlin": "Brigg"}
JARGON = "which beaufort suits {}"  # only the owner knows that the column `k7` holds it


def train(home, *options, model=None):
    return CliRunner().invoke(main, ["train", *options], env={"KBQA_HOME": str(home), "KBQA_MODEL": model})


def open_kites(home):
    knowledge = KnowledgeBase(home, Settings())
    triples = [Triple("Puffin", "price", "$15"), Triple("Puffin", "weight", "90 g")]
    for number, (kite, maker) in enumerate(KITES.items(), 3):
        facts = {"price": f"${number}0", "weight": f"{number}00 g", "manufacturer": maker, "k7": str(number)}
        triples += [Triple(kite, *fact) for fact in facts.items()]
    knowledge.store.replace({"kites": triples})
    knowledge.index.refresh()
    return knowledge


@pytest.fixture(scope="module")
def adapted_home(tmp_path_factory):
    home = tmp_path_factory.mktemp("kites")
    with open_kites(home) as knowledge:
        knowledge.fixes.add_fact("Skua", "k7", "3", [JARGON.format("Skua")])
        before = knowledge.ask(JARGON.format("Petrel"))
    assert (before.kind, before.answers) != ("answer", ("5",))
    result = train(home, "--adapt")
    assert "now uses the tuned model" in result.output, result.output
    assert "restart" in result.output
    return home


def test_a_fixed_wording_carries_over_to_other_entities_and_no_further(adapted_home):
    with KnowledgeBase(adapted_home, Settings()) as knowledge:
        for question, answer in {JARGON.format("Petrel"): "5", "How much does Gannet cost?": "$60"}.items():
            reply = knowledge.ask(question)
            assert (reply.kind, reply.answers) == ("answer", (answer,))
        for question in (JARGON.format("Puffin"), JARGON.format("Zorblat"), "When was Petrel born?"):
            assert knowledge.ask(question).kind != "answer", question


def test_a_model_that_is_no_better_is_not_kept(adapted_home, monkeypatch):
    # A second real fit may gain a point by chance. One that learns nothing cannot beat the adapted model.
    monkeypatch.setattr(pipeline, "_tune", lambda *given: shutil.copytree(SHIPPED, given[-1]))
    before = sorted((adapted_home / "adapted").iterdir())
    result = train(adapted_home, "--adapt")
    assert "Nothing has changed: the held-out score did not improve" in result.output
    assert sorted((adapted_home / "adapted").iterdir()) == before


def test_only_fixes_that_name_a_predicate_are_learnt_from(tmp_path):
    with open_kites(tmp_path) as knowledge:
        forward = knowledge.fixes.add_synonym("k7", "wind", ["What wind suits Fulmar?", "What wind suits Zorblat?"])
        backward = knowledge.fixes.add_fact("Puffin", "manufacturer", "Dunlin", ["What does Dunlin sew?"])
        knowledge.fixes.add_alias("Skua", "Big Bird", ["How heavy is Big Bird?"])
        knowledge.fixes.add_entry("Yes.", ["Does Skua come with lines?"])
        assert fixed_questions(knowledge, knowledge.fixes.cases()) == [
            Asked("what wind suits {}?", "Fulmar", Step("k7"), forward.id),
            Asked("what does {} sew?", "Dunlin", Step("manufacturer", inverse=True), backward.id),
        ]


def test_a_longer_name_does_not_swallow_the_fixed_words(tmp_path):
    with open_kites(tmp_path) as knowledge:
        knowledge.store.replace({"more": [Triple(name, "k7", "4") for name in ("Storm Kite 25", "Storm Kite 25 Lite")]})
        fix = knowledge.fixes.add_synonym("k7", "bft", ["Storm Kite 25 bft", "Storm Kite 25"])
        assert fixed_questions(knowledge, knowledge.fixes.cases()) == [
            Asked("{} bft", "Storm Kite 25", Step("k7"), fix.id)
        ]


def test_the_exam_repeats_nothing_taught_and_its_missing_facts_are_missing(tmp_path):
    with open_kites(tmp_path) as knowledge:
        graph, random = facts_of(knowledge, list(KITES)), Random(0)
        asker = Asker(knowledge, graph, read_domains(DATA / "training" / "calibration"), random)
        fixed = [Asked(JARGON, "Skua", Step("k7"), 1)]
        taught = [asked for _ in range(15) for asked in asker.by_label(Step("price"))]
        exam = Exam(asker, graph, fixed, taught, random)
        triples = exam.triples(knowledge.index.wordings)
    assert all(exam.parts.values())
    examined = {asked.template for questions in exam.parts.values() for asked in questions}
    assert examined.isdisjoint(asked.template for asked in taught)
    meant = {asked.template: asked.step.predicate for asked in exam.parts[REWORDED] + exam.parts[ORDINARY]}
    twins = [asked for asked in exam.parts[MISSING] if asked.node not in KITES]
    assert twins
    for asked in twins:
        own = {triple.predicate for triple in triples if triple.subject == asked.node}
        assert own == {"price", "weight", "manufacturer", "k7"} - {meant[asked.template]}


def test_a_change_to_the_layer_moves_the_scores_as_the_fit_assumes(tmp_path):
    models = TappedModels(SHIPPED, tmp_path)
    question, relations = Question("how heavy is ", "skua"), [Relation(w, False, "1") for w in ("weight", "price")]
    scores, seen = models.score(question, relations)
    random = np.random.default_rng(0)
    weight, bias = random.normal(0, 0.05, (len(seen), len(seen))), random.normal(0, 1, len(seen))
    write_changed(SHIPPED, weight, bias, tmp_path / "changed")
    changed, _ = Models(tmp_path / "changed").rank([models.inputs.ranking(question, relations, [])])
    assert changed == pytest.approx(scores + models.vectors(["weight", "price"]) @ (weight @ seen + bias), abs=0.02)


BEFORE = Result(Marks({REWORDED: 5, ORDINARY: 9, MISSING: 9, UNKNOWN: 9}, told_wrong=1), frozenset({"old"}))


@pytest.mark.parametrize(
    ("right", "told_wrong", "holding", "objection"),
    [
        ({}, 1, {"old", "new"}, None),
        ({ORDINARY: 5}, 1, {"old"}, "did not improve"),
        ({}, 2, {"old"}, "more wrong answers"),
        ({MISSING: 8}, 1, {"old"}, "missing facts"),
        ({UNKNOWN: 8}, 1, {"old"}, "unknown names"),
        ({}, 1, {"new", "newer"}, "no longer answered 'old'"),
    ],
)
def test_a_better_score_excuses_no_other_loss(right, told_wrong, holding, objection):
    after = replace(BEFORE, marks=Marks(BEFORE.marks.right | {REWORDED: 9} | right, told_wrong), holding=holding)
    objections = Outcome(BEFORE, after, {}, 0, 0, 0).objections
    assert [objection in found for found in objections] == [True] * bool(objection)


@pytest.mark.parametrize(
    ("options", "model", "cause"),
    [
        (["--adapt"], None, "no graph to adapt"),
        (["--adapt"], str(SHIPPED), "KBQA_MODEL is set"),
        (["--adapt", "--steps", "5"], None, "takes only --seed or --undo"),
        (["--undo"], None, "--undo needs --adapt"),
        ([], None, "Give SUITES and --out, or --adapt"),
    ],
)
def test_what_cannot_be_done_is_refused_with_its_cause(tmp_path, options, model, cause):
    result = train(tmp_path, *options, model=model)
    assert result.exit_code != 0
    assert cause in result.output


def test_without_the_extra_it_says_how_to_install_it(tmp_path, monkeypatch):
    monkeypatch.setattr(import_module("kbqa_engine.cli.train"), "find_spec", lambda package: None)
    assert 'pip install ".[train]"' in train(tmp_path, "--adapt").output
