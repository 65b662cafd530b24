"""The example of docs/embedding.md in a project of an owner's own, run by Rasa's own commands."""

import asyncio
import re
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest
import yaml
from rasa_sdk import Tracker
from rasa_sdk.executor import CollectingDispatcher

from bot.embedding.action import AskKbqa
from tests.bot.channels.fakes.base import NO_PROXY
from tests.bot.channels.fakes.telegram import FakeTelegram
from tests.servers import free_port

PAGE = Path(__file__).parents[2] / "docs" / "embedding.md"
RASA = Path(sys.executable).with_name("rasa")
OWNERS_FILES = {
    # kbqa has a package, a module and an action of these names too. Neither folder has an __init__.py.
    "actions/handoff.py": """
from rasa_sdk import Action
from data.phrases import NOTED

class Feedback(Action):
    def name(self):
        return "action_feedback"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(NOTED)
        return []
""",
    "data/phrases.py": "NOTED = 'Noted by the owner.'",
    "data/own.yml": """
nlu: [{intent: greet, examples: "- howdy\\n- good day"}, {intent: praise, examples: "- splendid\\n- bravo"}]
rules:
  - {rule: Greet, steps: [intent: greet, action: utter_greet]}
  - {rule: Take praise, steps: [intent: praise, action: action_feedback]}
""",
    "config.yml": """
recipe: default.v1
assistant_id: own
language: en
pipeline: [name: KeywordIntentClassifier, name: FallbackClassifier]
policies: [name: RulePolicy]
""",
    "domain.yml": """
intents: [greet, praise]
actions: [action_feedback]
responses:
  utter_greet: [{text: Welcome to the shop., buttons: [{title: Praise us, payload: /praise}]}]
""",
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    files = dict(re.findall(r"^```\w+\n# (\S+)\n(.*?)^```", PAGE.read_text("utf-8"), re.DOTALL | re.MULTILINE))
    domain = yaml.safe_load(files["domain.yml"])
    for key, own in yaml.safe_load(OWNERS_FILES["domain.yml"]).items():
        domain[key] = domain[key] + own if isinstance(own, list) else domain[key] | own
    for name, content in {**OWNERS_FILES, **files, "domain.yml": yaml.safe_dump(domain)}.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(content, "utf-8")
    return folder


@pytest.fixture(scope="module")
def telegram(project, shop, kbqa_environment):
    with FakeTelegram() as fake, ExitStack() as stack:
        variables = {"SANIC_HOST": "127.0.0.1", "RASA_TELEMETRY_ENABLED": "false", "HOME": str(project)}
        place = {"cwd": project, "env": kbqa_environment(shop(), **fake.variables, **NO_PROXY, **variables)}

        def serve(*command):
            port = free_port()
            process = stack.enter_context(subprocess.Popen([*command, "--port", str(port)], **place))
            stack.callback(process.kill)
            deadline = time.monotonic() + 600
            while process.poll() is None and time.monotonic() < deadline:
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    return f"http://127.0.0.1:{port}"
                time.sleep(0.1)
            pytest.fail(f"{command} did not start.")

        actions = serve(sys.executable, "-m", "rasa_sdk", "--actions", "actions")  # what `rasa run actions` runs
        (project / "endpoints.yml").write_text(f"action_endpoint: {{url: '{actions}/webhook'}}")
        subprocess.run([RASA, "train"], check=True, stdin=subprocess.DEVNULL, **place)
        fake.bot = serve(RASA, "run", "--interface", "127.0.0.1")
        yield fake
        assert fake.violations == []


def test_the_knowledge_base_answers_and_follows_up_between_the_owners_turns(telegram):
    user = telegram.new_user()
    assert "49 dollars" in telegram.ask(user, "What is the price of the Aurora Lamp?").text
    assert telegram.ask(user, "splendid").text == "Noted by the owner."
    assert "2 kg" in telegram.ask(user, "what is its weight?").text
    assert "58米" in telegram.ask(user, "青云塔有多高？").text


def test_a_button_chooses_a_namesake(telegram):
    user = telegram.new_user()
    telegram.choose(user, telegram.ask(user, "What color is Mercury?"), "element")
    assert "silver" in telegram.hear(user).text


def test_start_brings_the_owners_greeting_whose_button_works(telegram):
    user = telegram.new_user()
    greeting = telegram.ask(user, "/start")
    assert greeting.text == "Welcome to the shop."
    telegram.choose(user, greeting, "Praise")
    assert telegram.hear(user).text == "Noted by the owner."


def test_a_picture_gets_a_request_to_type(telegram):
    user = telegram.new_user()
    telegram.deliver(telegram.picture(user))
    assert "type your question" in telegram.hear(user).text


def test_a_knowledge_base_that_cannot_open_brings_the_owners_apology(project, monkeypatch):
    monkeypatch.setenv("KBQA_HOME", str(project / "config.yml"))
    dispatcher, tracker = CollectingDispatcher(), Tracker.from_dict({"sender_id": "ann"})
    assert asyncio.run(AskKbqa().run(dispatcher, tracker, {})) == []
    [message] = dispatcher.messages
    assert message["response"] in yaml.safe_load((project / "domain.yml").read_text())["responses"]
