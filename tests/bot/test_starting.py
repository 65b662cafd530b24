"""Training, caching and loading the Rasa model, the demo, and the action server."""

import shutil
import socket
import subprocess
import sys
import time
from contextlib import closing

import pytest
from rasa.telemetry import is_telemetry_enabled

from actions import wording
from actions.desk import Desk
from bot import training
from bot.agent import Bot
from bot.wording import FAILED
from kbqa_engine import signals
from kbqa_engine.errors import ModelError

LAMP = "What is the price of the Aurora Lamp?"


@pytest.fixture
def project(tmp_path):
    for folder in ("bot", "data/nlu"):
        shutil.copytree(training.ROOT / folder, tmp_path / folder)
    return tmp_path


@pytest.mark.parametrize("name", ["bot/rules.yml", "bot/domain.yml", "bot/nlu.py", "data/nlu/owners_own.yml"])
def test_a_change_to_the_project_calls_for_a_new_model(project, name):
    before = training.fingerprint(project)
    with (project / name).open("a") as file:
        file.write("# changed\n")
    assert training.fingerprint(project) != before


def test_a_project_that_cannot_be_trained_says_why_and_leaves_no_model(project, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(project / "cache"))
    (project / "bot/config.yml").write_text("recipe: no_such_recipe\n")
    with pytest.raises(ModelError, match="no_such_recipe"):
        training.trained_model(project)
    assert not list(project.glob("cache/**/*.tar.gz"))


OWNERS_DATA = """
version: "3.1"
nlu:
  - regex: guests
    examples: |
      - [0-9]+
  - intent: book_a_table
    examples: |
      - book a table for [2](guests)
      - please reserve a table for [4](guests)
      - I want to book a table
rules:
  - rule: Book a table
    steps:
      - intent: book_a_table
      - action: utter_booked
"""
OWNERS_DOMAIN = """
entities: [guests]
responses:
  utter_booked: [{text: "Booked for {guests}."}]
slots:
  guests: {type: any, mappings: [{type: from_entity, entity: guests}]}
"""


def test_an_owners_intent_entity_and_rule_work_beside_the_engine(project, start_bot, shop, monkeypatch):
    def edit(name, old, new):
        (project / name).write_text((project / name).read_text().replace(old, new, 1))

    (project / "data/nlu/owners_own.yml").write_text(OWNERS_DATA)
    edit("bot/domain.yml", "\nintents:\n", "\nintents:\n  - book_a_table\n")
    edit("bot/domain.yml", "\nslots:\n", OWNERS_DOMAIN)
    edit("bot/config.yml", "pipeline:\n", "pipeline:\n  - name: WhitespaceTokenizer\n  - name: RegexEntityExtractor\n")
    monkeypatch.setattr("bot.agent.trained_model", lambda: training.trained_model(project))
    with start_bot(shop()) as bot:
        user = bot.user()
        assert user(LAMP).data["answers"] == ["49 dollars"]
        assert user("book a table for 6 please").text == "Booked for 6."
        assert user("What is its weight?").data["answers"] == ["2 kg"]


def test_a_damaged_model_stops_the_start(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    model = tmp_path / "kbqa" / f"rasa-{training.fingerprint(training.ROOT)}.tar.gz"
    model.parent.mkdir()
    model.write_text("not a model")
    with closing(Desk({"KBQA_HOME": str(tmp_path)})) as desk, pytest.raises(ModelError, match=model.name):
        Bot(desk)


def test_telemetry_is_off():
    assert not is_telemetry_enabled()


def test_the_bot_leaves_the_demo_when_data_is_imported(start_bot, shop, tmp_path):
    with start_bot(tmp_path) as bot:
        user = bot.user()
        for greeting in (signals.WELCOME, "你好"):
            suggested = [line[2:] for line in user(greeting).text.splitlines() if line.startswith("• ")]
            assert len(suggested) > 1
            assert {bot.user()(question).data["kind"] for question in suggested} <= {"answer", "faq", "clarify"}
        user(suggested[0])
        shop(tmp_path)
        assert user(LAMP).data["answers"] == ["49 dollars"]
        assert user("hello").text == wording.GREETING.english
        assert user(suggested[0]).data["kind"] != "answer"


def test_the_actions_run_in_an_action_server_and_its_loss_is_apologised_for(start_bot, shop, kbqa_environment):
    home = shop()
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, "-m", "rasa_sdk", "--actions", "actions", "--port", str(port)]
    with (
        subprocess.Popen(command, env=kbqa_environment(home, SANIC_HOST="127.0.0.1")) as server,
        start_bot(home, KBQA_ACTION_SERVER_URL=f"http://127.0.0.1:{port}/webhook") as bot,
    ):
        try:
            user, deadline = bot.user(), time.monotonic() + 120
            while user("hello").data["kind"] == "error":
                assert server.poll() is None and time.monotonic() < deadline
                time.sleep(0.2)
            assert user(LAMP).data["answers"] == ["49 dollars"]
            assert user("What is its weight?").data["answers"] == ["2 kg"]
        finally:
            server.kill()
            server.wait()
        assert user(LAMP).text == FAILED.english
