"""Which model a home answers with."""

import json
import shutil

import pytest
from click.testing import CliRunner

from kbqa_engine import KnowledgeBase
from kbqa_engine.cli import main
from kbqa_engine.models import adapted
from kbqa_engine.models.runtime import SHIPPED, load_models
from kbqa_engine.settings import Settings


def switch_to_a_copy(home, fixes=()):
    adapted.adapted_in(home).mkdir(exist_ok=True)
    return adapted.switch(home, shutil.copytree(SHIPPED, home / "draft"), fixes)


def models_in(home, model=None):
    with KnowledgeBase(home, Settings(model=model)) as knowledge:
        return knowledge.models


def restamp(home, **changes):
    stamp = home / "adapted" / "adapted.json"
    stamp.write_text(json.dumps(json.loads(stamp.read_text()) | changes))


@pytest.fixture
def folder(tmp_path):
    """An adapted model in the home `tmp_path`, which learnt from its one fix."""
    with KnowledgeBase(tmp_path, Settings()) as knowledge:
        fix = knowledge.fixes.add_fact("Oslo", "country", "Norway", ["Where is Oslo?"])
    return switch_to_a_copy(tmp_path, [fix.id])


def test_the_latest_adapted_model_is_used_unless_another_is_named(tmp_path, folder):
    latest = switch_to_a_copy(tmp_path)
    assert not folder.exists()
    assert models_in(tmp_path) is load_models(str(latest))
    assert models_in(tmp_path, str(SHIPPED)) is load_models(str(SHIPPED))


def test_one_that_a_release_without_the_glance_made_still_answers(tmp_path, folder, town_file, caplog):
    config = json.loads((folder / "config.json").read_text())
    del config["glance_transitions"]
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "glance.onnx").unlink()
    restamp(tmp_path, shipped="another")
    with KnowledgeBase(tmp_path, Settings()) as knowledge:
        knowledge.load(town_file)
        assert knowledge.models is load_models(str(folder))
        assert knowledge.ask("What is the price of the Trail 2?").answers == ("$240",)
    assert "another release" in caplog.text


def undo_the_fix(home, *_):
    assert CliRunner().invoke(main, ["fixes", "undo", "1"], env={"KBQA_HOME": str(home)}).exit_code == 0


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (undo_the_fix, "fix 1, which has been undone"),
        (lambda home, *_: restamp(home, format=2), "format 2"),
        (lambda home, *_: (home / "adapted" / "adapted.json").write_text("{"), "damaged"),
        (lambda _, folder, __: shutil.rmtree(folder), "damaged"),
        (lambda _, folder, __: (folder / "tokenizer.json").write_text(""), "Cannot load"),
    ],
)
def test_a_stale_or_damaged_model_is_set_aside_with_a_warning(tmp_path, folder, monkeypatch, caplog, spoil, cause):
    spoil(tmp_path, folder, monkeypatch)
    assert models_in(tmp_path) is load_models(None)
    assert cause in caplog.text
    assert "kbqa train --adapt" in caplog.text


def test_undo_goes_back_to_the_shipped_model(tmp_path, folder, caplog):
    def undo():
        return CliRunner().invoke(main, ["train", "--adapt", "--undo"], env={"KBQA_HOME": str(tmp_path)}).output

    assert "shipped model again" in undo()
    assert not folder.exists()
    assert models_in(tmp_path) is load_models(None)
    assert not caplog.text
    assert "no adapted model" in undo()
