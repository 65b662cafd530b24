import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kbqa_engine import KnowledgeBase


@pytest.mark.parametrize(
    ("message", "reason", "words"),
    [
        ("Who founded Orvane Labs?", "unknown_entity", "“Orvane Labs”"),
        ("听涛楼有多高？", "unknown_entity", "“听涛楼”"),
        ("What is the revenue of Kestrel Works?", "unknown_fact", "founder, headquarters"),
        ("栖霞阁是谁设计的？", "unknown_fact", "高度"),
        ("What is the population of Tallinn?", "unknown_fact", "headquarters of"),
        ("Who was born in Porto?", "unknown_fact", "headquarters of"),
        ("do you think it will snow tonight", "out_of_scope", "outside what I know"),
        ("how heavy is it?", "out_of_scope", "with its name"),
        ("Which tent made by Kestrel Works has the longest warranty?", "out_of_scope", "every part of that question"),
        ("What was the price of the Trail 2 in 2019?", "out_of_scope", "every part of that question"),
        ("临江市第一人民医院的前任院长是谁", "out_of_scope", "对应不上"),
        ("", "empty_message", "no question"),
        (" ？！ ", "empty_message", "no question"),
        pytest.param("why " * 25_000, "too_long", "2,000 characters", id="100 kB"),
    ],
)
def test_each_cause_has_its_own_reply(town, message, reason, words):
    reply = town.ask(message)
    assert (reply.kind, reply.reason) == ("abstain", reason)
    assert words in reply.text


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Where was the founder of Kestrel Works born?", "Szeged"),
        ("Kestrel Works founder nationality", "Hungary"),
        ("望江塔的设计师是哪里人？", "浙江绍兴"),
        ("望江塔设计师毕业院校", "同济大学"),
    ],
)
def test_two_hops_are_not_answered_with_the_first(town, question, answer):
    assert town.ask(question).answers == (answer,)
    assert town.ask(question.replace("Kestrel Works", "Pellam Foundry").replace("望江塔", "栖霞阁")).kind != "answer"


def test_an_empty_knowledge_base_says_how_to_fill_it(tmp_path):
    with KnowledgeBase(tmp_path) as knowledge:
        reply = knowledge.ask("Who founded Kestrel Works?")
    assert reply.reason == "empty_graph"
    assert "kbqa import" in reply.text


def test_one_setting_trades_coverage_for_precision(town):
    question = "Who founded Kestral Works?"
    reply = town.ask(question)
    with KnowledgeBase(settings=replace(town.settings, min_confidence=(1 + reply.confidence) / 2)) as strict:
        assert (reply.kind, strict.ask(question).kind) == ("answer", "clarify")


_PIECES = [
    "陈默",
    "Juniper",
    "望江塔",
    "Trail 2",
    "C++",
    "多高",
    "那",
    "呢",
    "不是，",
    "and ",
    "2",
    "more",
    "both",
    "'\"{}",
]
_MESSAGES = st.lists(st.sampled_from(_PIECES) | st.text(max_size=6) | st.just("\ud800"), max_size=4).map("".join)


@settings(max_examples=60)
@given(st.lists(_MESSAGES, min_size=1, max_size=4))
def test_any_conversation_gets_replies_that_rest_on_stored_facts(town, town_file, messages):
    stored, state = town_file.read_text("utf-8").splitlines(), None
    for message in messages:
        reply, state = town.respond(message, state)
        assert reply.text and 0 <= reply.confidence <= 1
        assert bool(reply.facts) == (reply.kind == "answer")
        assert all("\t".join(fact) in stored for fact in reply.facts)
        assert json.loads(json.dumps(state)) == state


@pytest.fixture
def groomer(knowing):
    services = {"Full groom": ("$45", "2:00"), "Nail trim": ("$8", "0:15"), "Puppy intro": ("$20", "0:45")}
    columns = ("type", "price", "duration")
    return knowing(
        *[(name, *pair) for name, cells in services.items() for pair in zip(columns, ("service", *cells), strict=True)],
        *[("Angle grinder", *pair) for pair in (("type", "item"), ("Item #", "HH-105"), ("Qty on hand", "4"))],
    )


@pytest.mark.parametrize(
    "message",
    ["thanks", "转人工", "Track my order", "check the order status", "mailing a new card to me takes how long"],
)
def test_a_kind_is_listed_only_if_the_message_speaks_of_it(groomer, message):
    assert groomer.ask(message).kind == "abstain"
    assert len(groomer.ask("what services do you have").answers) == 3


def test_one_value_is_not_counted_unless_it_is_asked_about(groomer):
    reply = groomer.ask("how many angle grinders do we have")
    assert reply.kind != "answer" or reply.answers == ("4",)
