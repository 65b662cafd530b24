"""Whole conversations, which must not depend on the store. The examples are model-written."""

from dataclasses import replace

import pytest

from kbqa_engine import KnowledgeBase
from kbqa_engine.knowledge import neo4j_batches
from tests.dialogue.test_complex_questions import harbour  # noqa: F401

CONVERSATIONS = [
    ["What is the nationality of the founder of the manufacturer of Skua?"],
    ["What is the cheapest kayak?", "how much does it weigh?"],
    ["How many kayaks were released after 2020?"],
    ["Which kayaks are not made by Tern Boats?"],
    ["What is the average price of the kayaks?"],
    ["Which is heavier, Petrel or Skua?"],
    ["Is the Petrel made by Orca Craft?"],
    ["Which kayaks does Tern Boats make?", "which of those is the most expensive?"],
    ["Who founded the manufacturer of Mercury?", "the paddle"],
    ["Which buoys cost more than $15?", "more"],
    ["Which kayak has the highest customer rating?"],
    ["哪个城市的桥最多"],
    ["临江最长的桥是哪座", "那云溪呢"],
    ["青石桥所在城市的人口是多少"],
]


def replies(knowledge):
    for conversation in CONVERSATIONS:
        state = None
        for message in conversation:
            reply, state = knowledge.respond(message, state)
            yield replace(reply, options=[option.label for option in reply.options])  # payloads are random


@pytest.mark.parametrize("hub_edges", [neo4j_batches.HUB_EDGES, 2], ids=["plain", "through hubs"])
def test_the_replies_are_those_on_sqlite(harbour, settings, login, hub_edges, monkeypatch):  # noqa: F811
    monkeypatch.setattr(neo4j_batches, "HUB_EDGES", hub_edges)
    expected = list(replies(harbour))
    assert sum(bool(reply.routes) for reply in expected) > len(CONVERSATIONS) / 2
    with KnowledgeBase(settings=replace(settings, neo4j=login)) as knowledge:
        knowledge.load(harbour.settings.home / "facts.tsv")
        assert list(replies(knowledge)) == expected
