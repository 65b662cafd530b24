import pytest

from actions import wording
from kbqa_engine import signals
from tests.bot.channels.fakes.base import eventually, number
from tests.bot.channels.fakes.telegram import BOT
from tests.bot.channels.shop import DESK, DESK_PRICE, LAMP, LAMP_PRICE, MERCURY
from tests.bot.channels.ways import on

NAME = f"@{BOT['username']}"


@pytest.fixture
def group():
    return -1_000_000_000_000 - number()


@on("telegram", "polling")
def test_start_and_help(platform, person):
    assert platform.ask(person, "/start from-a-link").text == wording.GREETING.english
    assert platform.ask(person, "/help").text.startswith(wording.HELP.english)


@on("telegram")
@pytest.mark.parametrize(("tag", "language"), [("zh-hans", "zh-Hans"), ("zh-hant", "zh-Hant"), ("de", "en")])
def test_the_welcome_is_in_the_language_of_the_app(platform, person, tag, language):
    platform.deliver(platform.message(person, "/start", language=tag))
    assert platform.hear(person).text == wording.GREETING.say(language)


@on("telegram", "polling")
def test_in_a_group_it_answers_only_when_addressed(platform, person, group):
    for text in (DESK, "/help", "/help@another_bot", f"{NAME}_fan {DESK}"):
        platform.deliver(platform.message(person, text, group))
    platform.deliver(question := platform.message(person, f"{NAME.upper()}, {LAMP}", group))
    price = platform.next(group)
    assert LAMP_PRICE in price.text
    assert price.raw["reply_parameters"]["message_id"] == question["message"]["message_id"]
    platform.deliver(platform.message(person, "What is its weight?", group, reply_to_message=price.raw))
    assert "2 kg" in platform.next(group).text
    platform.deliver(platform.message(person, f"/help{NAME}", group))
    assert platform.next(group).text.startswith(wording.HELP.english)


@on("telegram")
def test_each_person_and_each_topic_has_a_conversation(platform, person, group):
    def ask(user, text, topic):
        fields = {"is_topic_message": True, "message_thread_id": topic}
        platform.deliver(platform.message(user, f"{NAME} {text}", group, **fields))
        reply = platform.next(group)
        assert reply.raw["message_thread_id"] == topic
        return reply

    other = platform.new_user()
    ask(person, LAMP, 1)
    ask(other, DESK, 1)
    question = ask(person, MERCURY, 2)
    assert "2 kg" in ask(person, "What is its weight?", 1).text
    assert "31 kg" in ask(other, "What is its weight?", 1).text
    platform.choose(person, question, "element")
    assert "silver" in platform.next(group).text
    assert "kg" not in platform.ask(person, "What is its weight?").text


@on("telegram")
def test_bots_channels_edits_and_pins_are_ignored(platform, person):
    from_a_bot = platform.message(person, LAMP)
    from_a_bot["message"]["from"]["is_bot"] = True
    platform.deliver(from_a_bot)
    platform.deliver(platform.message(person, LAMP, sender_chat={"id": -1}))
    platform.deliver({"edited_message": platform.message(person, LAMP)["message"]})
    platform.deliver(platform.message(person, None, pinned_message={}))
    assert DESK_PRICE in platform.ask(person, DESK).text


@on("telegram")
def test_a_sticker_a_voice_message_and_an_album_get_a_note_each(platform, person):
    album = {"photo": [{}], "media_group_id": str(number())}
    for fields in ({"sticker": {}}, {"voice": {}}, {**album, "caption": "How much is this?"}, album):
        platform.deliver(platform.message(person, None, **fields))
    assert [platform.hear(person).text for _ in range(3)] == [signals.PLEASE_TYPE.english] * 3
    assert DESK_PRICE in platform.ask(person, DESK).text


@on("telegram", "polling")
def test_a_press_is_acknowledged(platform, person):
    platform.deliver(press := platform.press(person, platform.ask(person, LAMP), "👍"))
    assert platform.hear(person).text == wording.PRAISED.english
    eventually(lambda: press["callback_query"]["id"] in platform.answers)


@on("polling")
def test_polling_outlasts_an_outage_and_an_unreadable_update(platform, person):
    platform.poll_faults.append(502)
    platform.deliver({"message": {"from": {"id": person}, "chat": {}}})
    assert LAMP_PRICE in platform.ask(person, LAMP).text
    assert platform.poll_faults == []
    eventually(lambda: not platform.updates)  # both were acknowledged
