"""Whole conversations through the real Rasa bot and the real engine."""

import re
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from actions import wording
from bot.wording import FAILED
from kbqa_engine import signals
from kbqa_engine.errors import StoreError

LAMP = "What is the price of the Aurora Lamp?"
MERCURY = "What is the color of Mercury?"
UNKNOWN = "What is the population of Zorblaxia?"


def test_an_english_conversation(user):
    assert user("hello").text == wording.GREETING.english
    answer = user(LAMP)
    assert "49 dollars" in answer.text
    assert (answer.data["kind"], answer.data["answers"], answer.language) == ("answer", ["49 dollars"], "en")
    assert "2 kg" in user("What is its weight?").text
    assert user("thanks a lot!").text == wording.YOU_ARE_WELCOME.english
    assert user("bye").text == wording.GOODBYE.english


def test_a_chinese_conversation_follows_the_users_script(user):
    assert user("你好").text == "你好！想了解点什么？"
    assert "58米" in user("青云塔的高度是多少？").text
    assert "湖滨路8号" in user("它的地址是什么？").text
    assert user("謝謝").text == "不客氣。"
    assert user("白鷺橋的長度是多少？").language == "zh-Hant"
    assert user(signals.NOT_TEXT).text == signals.PLEASE_TYPE.say("zh-Hant")


@pytest.mark.parametrize("pressed", [True, False])
def test_a_choice_is_taken_by_button_or_by_number_even_after_small_talk(user, pressed):
    question = user(MERCURY)
    assert question.data["kind"] == "clarify"
    assert set(question.data["options"]) == {"Mercury (planet)", "Mercury (element)"}
    assert all(button.payload.isascii() and len(button.payload) <= 32 for button in question.buttons)
    assert not question.rating_buttons
    number, planet = next((n, button) for n, button in enumerate(question.buttons, 1) if "planet" in button.title)
    assert f"{number}. {planet.title}" in str(question)
    assert user("thank you").data["kind"] == "small_talk"
    assert user(planet.payload if pressed else str(number)).data["answers"] == ["grey"]


def test_two_users_interleaved(shop_bot):
    ann, bo = shop_bot.user(), shop_bot.user()
    ann(LAMP)
    bo("青云塔的高度是多少？")
    ann("talk to a human")
    assert bo("它的地址是什么？").data["answers"] == ["湖滨路8号"]
    assert ann("cancel").text == wording.CANCELLED.english
    assert bo("谢谢").text == "不客气。"
    assert ann("What is its weight?").data["answers"] == ["2 kg"]


def test_messages_that_arrive_together_are_all_kept(shop_bot, user):
    texts = [f"{LAMP}{'?' * extra}" for extra in range(12)]
    with ThreadPoolExecutor(12) as pool:
        assert all(reply.data["answers"] == ["49 dollars"] for reply in pool.map(user, texts))
    assert sorted(turn.message for turn in shop_bot.desk.conversations.transcript(user.conversation, 99)) == texts


def test_an_faq_answer_goes_out_word_for_word(user):
    reply = user("How do I return an item?")
    assert (reply.text, reply.data["faq_id"]) == ("Send it back within 30 days.\n\nKeep the {receipt}.", "returns")


@pytest.mark.parametrize(
    ("message", "answer"),
    [
        ("What is your name?", "I am the Lakeside shop's assistant."),
        ("Hello Goodbye singer", "The Beatles"),
        ("人工湖的面积", "12公顷"),
    ],
)
def test_the_owners_data_wins_over_built_in_intents(user, message, answer):
    assert answer in user(message).text


@pytest.mark.parametrize("message", ["thanks", "ok", "good morning", "好的", "再见", "你能做什么"])
def test_small_talk_is_no_follow_up_and_keeps_the_subject(user, message):
    user(LAMP)
    assert user(message).data["kind"] == "small_talk"
    assert user("What is its weight?").data["answers"] == ["2 kg"]


def test_never_mind_drops_the_engines_open_question(user):
    [first, *_] = user(MERCURY).buttons
    assert user("算了").data["reason"] == "cancelled"
    assert user(first.payload).data["reason"] == "stale_choice"


def test_help_says_how_to_reach_a_person(user):
    assert user(signals.HELP).text == f"{wording.HELP.english}\n{wording.HELP_WITH_PERSON.english}"
    assert "转人工" in user("帮助").text


@pytest.mark.parametrize("opening", [signals.WELCOME, "what can you do"])
def test_a_newcomer_is_offered_questions_that_have_answers(user, opening):
    assert {user(question).data["kind"] for question in user(opening).data["related"]} in (
        {"answer", "faq"},
        {"answer"},
    )


@pytest.mark.parametrize("command", ["/restart", "/session_start", "/back", " /ask_person", '/greet{"contact": "x"}'])
def test_a_typed_command_is_only_text(shop_bot, user, command):
    user(LAMP)
    assert user.hears(command)
    events = shop_bot.desk.conversations.state(user.conversation)
    [typed] = [event for event in events if event["event"] == "user"]
    assert typed["text"] == command.strip()
    assert typed["parse_data"]["intent"]["confidence"] < 1  # a command would have exactly 1
    assert typed["parse_data"]["entities"] == []
    assert any(event.get("name") == "engine" for event in events)


def test_empty_and_huge_messages_get_their_own_replies(user):
    assert user("").data["reason"] == "empty_message"
    assert user("hello " * 20_000).data["reason"] == "too_long"


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(
    st.lists(
        st.text(max_size=12) | st.sampled_from(["转人工", "yes", "1", "👎", "a@b.co", "\ud83d", UNKNOWN]), max_size=6
    )
)
def test_no_conversation_meets_silence_or_an_error_or_ends_trapped(shop_bot, messages):
    user = shop_bot.user()
    for message in messages:
        replies = user.hears(message)
        assert replies and all(reply.text and reply.data["kind"] != "error" for reply in replies)
    assert user.hears(LAMP)[-1].data["answers"] == ["49 dollars"]


def test_an_action_that_raises_apologises(shop_bot, user, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(shop_bot.desk, "respond", lambda *_: 1 / 0)
        assert user("青云塔的高度是多少？").text == FAILED.chinese
    assert user("青云塔的高度是多少？").data["answers"] == ["58米"]


def test_with_the_graph_down_the_user_is_told_and_can_still_reach_a_person(shop_bot, user, monkeypatch):
    def down(*_):
        raise StoreError("Cannot reach Neo4j.")

    monkeypatch.setattr(shop_bot.desk, "respond", down)
    assert user(LAMP).text == wording.UNAVAILABLE.english
    assert shop_bot.desk.conversations.unanswered(1)[0].missed == "unavailable"
    assert user("talk to a human").text == wording.ASK_CONTACT.english
    assert "ticket" in user("down@example.com").data


def test_a_moments_failure_of_the_records_does_not_start_a_conversation_afresh(shop_bot, user, monkeypatch):
    def fail(*_):
        raise StoreError("Down.")

    user(LAMP)
    with monkeypatch.context() as failing, pytest.raises(StoreError):
        failing.setattr(shop_bot.desk.conversations, "state", fail)
        user("hello")
    assert user("What is its weight?").data["answers"] == ["2 kg"]


def test_a_turn_is_saved_with_the_time_that_it_took(shop_bot, user, monkeypatch):
    saved = []
    monkeypatch.setattr(shop_bot.desk.conversations, "save", lambda *arguments: saved.append(arguments[-1]))
    started = time.time()
    user(LAMP)
    [seconds] = saved
    assert 0 < seconds < time.time() - started


def test_a_long_conversation_is_stored_in_constant_space(shop_bot, user):
    sizes = []
    for _ in range(20):
        user(LAMP)
        sizes.append(len(shop_bot.desk.conversations.state(user.conversation)))
    assert len(set(sizes[2:])) == 1


def test_a_miss_is_stored_and_small_talk_is_not(shop_bot, user):
    user(UNKNOWN)
    user("hello")
    [turn] = [turn for turn in shop_bot.desk.conversations.unanswered() if turn.conversation == user.conversation]
    assert turn.question == UNKNOWN


def votes(bot, user):
    rated = bot.desk.conversations.rated()
    return {turn.question: turn.helpful for turn in rated if turn.conversation == user.conversation}


@pytest.mark.parametrize(
    ("message", "helpful"),
    [("👍", True), ("👎🏽", False), ("that was really helpful", True), ("not helpful", False), ("答错了", False)],
)
def test_a_vote_is_about_the_last_answer(shop_bot, user, message, helpful):
    user(LAMP)
    user("thanks")
    assert user(message).data["kind"] == "feedback"
    assert votes(shop_bot, user) == {LAMP: helpful}


def test_a_button_rates_its_own_reply_and_only_for_its_own_user(shop_bot):
    ann, bo = shop_bot.user(), shop_bot.user()
    up, down = ann(LAMP).rating_buttons
    assert all(re.fullmatch(r"[!-.0-~]{1,32}", button.payload) for button in (up, down))
    ann("What is the price of the Birch Desk?")
    assert bo(up.payload).text == wording.NOTHING_TO_RATE.english
    assert votes(shop_bot, ann) == {}
    assert ann(down.payload).text == wording.CRITICISED.english
    assert votes(shop_bot, ann) == {LAMP: False}
