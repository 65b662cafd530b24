"""Matching, with the shipped encoder. The examples are model-written."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kbqa_engine.faq import FaqRow, classifier
from kbqa_engine.faq.background import BACKGROUND
from kbqa_engine.faq.matcher import Matcher

ENGLISH = [
    FaqRow("cancel", "How do I cancel my membership?", "Tell the front desk a month ahead."),
    FaqRow("pool", "Do you have a swimming pool?", "Yes, with six lanes, on the ground floor."),
    FaqRow("park", "Where can I park my car?", "In the garage under the building."),
    FaqRow("child", "Can I bring my children?", "From the age of eight. The creche takes babies."),
    FaqRow("lost", "I lost my locker key", "Reception will open the locker for you."),
]
CHINESE = [
    FaqRow("退会", "怎么取消会员？", "请提前一个月告知前台。"),
    FaqRow("泳池", "你们有游泳池吗？", "有，在一楼，共六条泳道。"),
    FaqRow("停车", "车可以停在哪里？", "请停在大楼的地下车库。"),
    FaqRow("儿童", "可以带孩子来吗？", "八岁以上可以入场，婴儿可交给托儿室。"),
    FaqRow("丢失", "我的储物柜钥匙丢了", "前台会帮您打开储物柜。"),
]
IN_ENGLISH = [
    "i want to end my membership",
    "is there a pool to swim in",
    "where do i leave the car",
    "are kids allowed to come with me",
    "can't find the key to my locker",
]
IN_CHINESE = ["我想取消会员资格", "有沒有游泳池", "请问在哪停车", "能带小孩一起来吗", "柜子的钥匙找不到了"]
UNRELATED = [
    "who painted the Mona Lisa",
    "how deep is the Pacific",
    "长城有多长",
    "红楼梦的作者是谁",
    "good night",
    "?",
]


def told(faq, messages, least=0.5):
    return [best.id if best.confidence >= least else None for best, *_ in map(faq.match, messages)]


def ids(rows):
    return [row.id for row in rows]


@pytest.mark.parametrize("rows", [ENGLISH, CHINESE])
@pytest.mark.parametrize("messages", [IN_ENGLISH, IN_CHINESE])
def test_one_question_an_entry_serves_both_languages(faq, rows, messages):
    faq.replace("gym", rows)
    assert told(faq, messages) == ids(rows)


@pytest.mark.parametrize("rows", [ENGLISH[1:2], ENGLISH, CHINESE, ENGLISH + CHINESE])
def test_unrelated_messages_are_not_even_near_misses(faq, rows):
    faq.replace("gym", rows)
    assert told(faq, UNRELATED, least=0.2) == [None] * len(UNRELATED)


def test_a_single_entry_is_enough(faq):
    faq.replace("gym", ENGLISH[2:3])
    assert told(faq, IN_ENGLISH) == [None, None, "park", None, None]


def test_parallel_entries_answer_in_the_users_language_and_keep_their_confidence(faq):
    faq.replace("gym", ENGLISH + CHINESE)
    assert told(faq, IN_ENGLISH + IN_CHINESE, least=0.7) == ids(ENGLISH + CHINESE)
    assert {match.id for match in faq.match(IN_CHINESE[0])} <= set(ids(CHINESE))


def test_an_entry_without_a_translation_answers_the_other_language(faq):
    faq.replace("gym", ENGLISH[:3] + CHINESE[3:])
    assert told(faq, IN_ENGLISH) == told(faq, IN_CHINESE) == ids(ENGLISH[:3] + CHINESE[3:])


def test_the_words_of_an_answer_lead_to_it(faq):
    faq.replace("gym", ENGLISH)
    assert faq.match("is there a creche for babies")[0].question == "Can I bring my children?"


def test_typos_cost_nothing(faq):
    faq.replace("gym", ENGLISH)
    assert faq.match("Cancle my membrship") == faq.match("cancel my membership")
    assert told(faq, ["cancle my membrship", "any swiming pool?"]) == ["cancel", "pool"]


@pytest.mark.parametrize(
    ("question", "same", "swapped"),
    [
        ("What does error E12 mean?", "what is error e-12", "what does error E47 mean"),
        ("Is there a branch in Leeds?", "do you have a branch in leeds", "Is there a branch in Bristol?"),
        ("北京店几点开门？", "北京的店什么时候开门", "上海店几点开门"),
    ],
)
def test_another_number_or_name_is_only_a_near_miss(faq, question, same, swapped):
    faq.replace("gym", [*ENGLISH, *CHINESE, FaqRow("it", question, "See the sign.")])
    assert told(faq, [same, swapped]) == ["it", None]
    assert told(faq, [swapped], least=0.2) == ["it"]


def test_a_number_or_name_that_varies_or_that_the_answer_covers_is_no_obstacle(faq):
    questions = ("Where is order 1001?", "Has order 2750 been sent?")
    orders = [FaqRow("order", question, "See your account.") for question in questions]
    faq.replace("gym", [*ENGLISH, *orders, FaqRow("ship", "Do you ship to Canada?", "Yes, and to Mexico too.")])
    assert told(faq, ["Where is order 88?", "Do you ship to Mexico?"]) == ["order", "ship"]


def test_ids_with_one_answer_do_not_compete(faq):
    faq.replace("gym", [*ENGLISH, ENGLISH[2]._replace(id="again", question="Where can I park?")])
    best, *others = faq.match("where do i park")
    assert (best.id, best.question) == ("again", "Where can I park?")
    assert best.confidence > 0.9
    assert "park" not in ids(others)


def test_one_question_with_two_answers_is_a_near_miss(faq):
    faq.replace("gym", [*ENGLISH, ENGLISH[2]._replace(id="street", answer="On the street, for two hours.")])
    assert {match.id for match in faq.match(ENGLISH[2].question) if match.confidence >= 0.2} == {"park", "street"}


def test_an_owners_small_talk_outweighs_the_background(faq):
    faq.replace("gym", [*ENGLISH, FaqRow("bot", "are you a machine", "I am.")])
    assert told(faq, ["Are you a machine?"]) == ["bot"]


@pytest.mark.parametrize("limit", ["MOST_ROWS", "MOST_COEFFICIENTS"])
def test_an_faq_too_large_for_one_regression_matches_alike(faq, embed, monkeypatch, limit):
    monkeypatch.setattr(classifier, limit, 10)
    monkeypatch.setattr(classifier, "NEAREST_ROWS", 6)
    assert isinstance(Matcher.fit(ENGLISH, embed).classifiers["en"], classifier.LocalClassifier)
    faq.replace("gym", ENGLISH)
    assert told(faq, IN_ENGLISH + UNRELATED) == ids(ENGLISH) + [None] * len(UNRELATED)


def test_a_large_language_and_a_small_one_are_served_together(faq, monkeypatch):
    monkeypatch.setattr(classifier, "MOST_COEFFICIENTS", 4 * len(BACKGROUND))
    faq.replace("gym", ENGLISH + CHINESE[:2])
    assert told(faq, IN_ENGLISH + IN_CHINESE) == ids(ENGLISH + CHINESE[:2] + ENGLISH[2:])


def test_any_message_gets_at_most_three_chances_in_order(faq):
    faq.replace("gym", ENGLISH + CHINESE)
    assert faq.match(" \n") == []

    @settings(derandomize=True, deadline=None, max_examples=50)
    @given(st.text())
    def check(message):
        chances = [match.confidence for match in faq.match(message)]
        assert len(chances) <= 3
        assert chances == sorted(chances, reverse=True)
        assert 0 <= sum(chances) <= 1

    check()
