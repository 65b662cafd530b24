"""The quick way for plain questions, which must never settle one that needs the full reading."""

from dataclasses import replace
from itertools import product
from unittest.mock import patch

import pytest

from kbqa_engine import KnowledgeBase
from kbqa_engine.explanation import explanation
from kbqa_engine.models.inputs import Question, left_over


@pytest.mark.parametrize(
    ("question", "answer"),
    [("望江塔的高度是多少？", "88米"), ("What is the nationality of Odile Varga?", "Hungary")],
)
def test_a_plain_question_needs_no_pass_of_the_tuned_encoder(town, question, answer):
    with patch.object(town.models, "tag", side_effect=AssertionError), patch.object(town.models, "rank", None):
        reply = town.ask(question)
    assert (reply.kind, reply.answers) == ("answer", (answer,))
    assert "glance" in explanation(town, question, reply)


@pytest.mark.parametrize(
    "question",
    [
        "望江塔的设计师的籍贯是哪里",
        "What is the birthplace of the founder of Kestrel Works?",
        "When was the founder of Kestrel Works born?",
        "Whose founder is Odile Varga?",
        "What is the population of Fairview?",
        "陈默的出生日期是什么",
        "What is the price of the Trail 3?",
        "Who is the founder of Kestral Works?",
        "What is the revenue of Kestrel Works?",
        "望江塔的海拔高度是多少",
        "What is the price and the weight of the Trail 2?",
        "望江塔和栖霞阁的高度是多少",
        "Is the price of the Trail 2 over $100?",
        "How old is the founder of Kestrel Works?",
        "望江塔的门票怎么退",
        "What is its price?",
    ],
)
def test_any_other_is_left_to_the_full_reading(town, question):
    assert town.reader.glance(question) is None


def test_what_it_settles_the_full_reading_settles_alike(town, town_file):
    facts = [line.split("\t") for line in town_file.read_text("utf-8").splitlines()]
    names, predicates = (sorted({fact[column] for fact in facts}) for column in (0, 1))
    forms = ("What is the {1} of {0}?", "{0}的{1}是什么？")
    questions = [form.format(*pair) for form in forms for pair in product(names, predicates)]
    settled = {question: glanced for question in questions if (glanced := town.reader.glance(question))}
    assert len(settled) > 30
    for question, glanced in settled.items():
        assert town.reader.read(question).readings[0].query == glanced.readings[0].query, question


def test_a_predicate_accounts_for_its_words_once(town):
    question = Question("", "甲", "的父的父")
    table = left_over(question, town.models.inputs.tagging("".join(question)), ["父", "父亲", "甲"])
    assert table.tolist() == [[0, 0, 1, 0.5, 1, 0.5, 0], [1, 0, 1, 0.5, 1, 0.5, 0], [1, 0, 1, 1, 1, 1, 0]]


def test_a_strict_owner_gets_the_full_reading_and_no_refusal(town):
    question = "谁能告诉我望江塔的地址啊"
    [glanced], [read, *_] = town.reader.glance(question).readings, town.reader.read(question).readings
    assert glanced.probability < read.probability
    with KnowledgeBase(settings=replace(town.settings, min_confidence=read.probability - 0.01)) as strict:
        assert strict.ask(question).kind == "answer"


def test_a_word_that_may_rank_gets_the_full_reading(knowing):
    knowledge, question = knowing(("Varn", "highest elevation", "1085")), "What is the highest elevation of Varn?"
    assert knowledge.reader.glance(question)
    assert "glance" not in explanation(knowledge, question, knowledge.ask(question))
