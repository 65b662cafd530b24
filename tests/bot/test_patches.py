"""Each patch to Rasa, against the code that it replaces."""

import asyncio
import copy
import hashlib
import inspect
import subprocess
import sys
from contextlib import closing

import pytest
from jsonschema import ValidationError
from rasa.core.actions.action import RemoteAction
from rasa.core.processor import MessageProcessor
from rasa.engine.graph import GraphNode
from rasa.engine.runner.dask import DaskGraphRunner
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import Event
from rasa.shared.core.slots import CategoricalSlot
from rasa_sdk.events import ActiveLoop, SlotSet

from actions.desk import Desk
from bot import patches
from bot.agent import Bot
from bot.messages import converse


@pytest.mark.parametrize(
    ("code", "digest"),
    [
        (patches.stock_metadata, "ee3da9f0"),
        (patches.stock_run, "45f0f52f"),
        (DaskGraphRunner.__init__, "29f069a0"),
        (GraphNode.__call__, "66127a2b"),
        (patches.stock_validation, "f8cdb4be"),
        (patches.stock_is_empty, "884be90e"),
        (MessageProcessor, "d9c6c4a5"),
        (Event.resolve_by_type.__wrapped__, "b5cf570f"),
    ],
)
def test_rasas_code_is_that_which_the_patches_were_written_for(code, digest):
    assert hashlib.sha256(inspect.getsource(code).encode()).hexdigest()[:8] == digest


def test_the_graph_gives_what_dask_would(shop, kbqa_environment, monkeypatch):
    in_order, compared = DaskGraphRunner.run, []

    def both(runner, inputs, targets):
        results = in_order(runner, inputs, targets)
        compared.append((results, patches.stock_run(runner, inputs, targets)))
        return results

    async def talk(bot):
        for text in ("hello", "What is the price of the Aurora Lamp?", "talk to a human", "cancel"):
            await converse(bot.handle_message, "test", "ann", text)

    with closing(Desk(kbqa_environment(shop(), KBQA_HANDOFF_URL="http://127.0.0.1/never-used"))) as desk:
        bot = Bot(desk.open())
        monkeypatch.setattr(DaskGraphRunner, "run", both)
        asyncio.run(talk(bot))
    assert len(compared) >= 12
    for ours, dasks in compared:
        assert ours == dasks


@pytest.mark.parametrize(
    "events",
    [[], [SlotSet("misses", 1)], [SlotSet("engine", {"state": [None]}), ActiveLoop(None)], [SlotSet("misses", 1, 2.5)]],
)
def test_a_valid_result_passes(events):
    for validate in (patches.stock_validation, RemoteAction._validate_action_result):
        assert validate(RemoteAction("action_answer", None), {"events": events, "responses": [{"text": "Hi"}]})


@pytest.mark.parametrize(
    "result",
    [
        {"events": [{"event": "slot", "timestamp": None, "name": "misses"}], "responses": []},
        {"events": [SlotSet(1, 1)], "responses": []},
        {"events": [SlotSet("misses", 1, "now")], "responses": []},
        {"events": [SlotSet("misses", 1) | {"metadata": 1}], "responses": []},
        {"events": [{"event": "unheard_of"}], "responses": []},
        {"events": [], "responses": ["Hi"]},
        [],
    ],
)
def test_an_invalid_result_is_refused(result):
    for validate in (patches.stock_validation, RemoteAction._validate_action_result):
        with pytest.raises(ValidationError):
            validate(RemoteAction("action_answer", None), result)


@pytest.mark.parametrize("content", [{}, {"intents": ["greet"]}, {"actions": ["action_answer"]}])
def test_a_domain_is_empty_when_rasa_says_so(content):
    domain = Domain.from_dict(content)
    assert domain.is_empty() == patches.stock_is_empty(domain)


def test_a_copy_of_a_slot_is_whole_and_has_a_value_of_its_own():
    slot = CategoricalSlot("size", [], ["small", "large"], initial_value="small")
    twin = copy.copy(slot)
    assert (type(twin), vars(twin)) == (type(slot), vars(slot))
    twin.value = "large"
    assert slot.value == "small"


def test_tensorflow_is_loaded_only_for_those_who_need_it(kbqa_environment, shop):
    program = """
import sys
from bot.quiet import hush_rasa
hush_rasa()
import bot.server
from bot.cli import main
main(["chat"], standalone_mode=False)
print("tensorflow" in sys.modules)
from rasa.utils.train_utils import rank_and_mask
print("tensorflow" in sys.modules)
"""
    command, environment = [sys.executable, "-c", program], kbqa_environment(shop())
    said = subprocess.check_output(command, env=environment, input="What is the price of the Aurora Lamp?", text=True)
    assert "49 dollars" in said
    assert said.split()[-2:] == ["False", "True"]
