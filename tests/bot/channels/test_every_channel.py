"""What holds on every channel, through the running server."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from itertools import cycle, pairwise
from random import Random
from urllib.parse import urlsplit

from actions import wording
from bot.wording import NOT_YOUR_BUTTONS, SLOW_DOWN
from kbqa_engine import signals
from tests.bot.channels.fakes.base import PATIENCE, call, eventually
from tests.bot.channels.fakes.wechat import FakeWeChat
from tests.bot.channels.shop import DESK, DESK_PRICE, LAMP, LAMP_PRICE, MARKUP, MERCURY, PRODUCTS, TERMS
from tests.bot.channels.ways import ALL, BUTTONS, CHATS, RATE_LIMIT, WEBHOOKS, on


def said(platform, user):
    return platform.said(platform.conversation(user))


@on(*ALL)
def test_a_whole_conversation(platform, person, ticket_system):
    assert LAMP_PRICE in platform.ask(person, LAMP).text
    weight = platform.ask(person, "What is its weight?")
    assert "2 kg" in weight.text
    platform.dislike(person, weight)
    assert platform.hear(person).text == wording.CRITICISED.english
    platform.choose(person, platform.ask(person, MERCURY), "element")
    assert "silver" in platform.hear(person).text
    assert platform.ask(person, "How do I return an item?").text == "Send it back within 30 days."
    assert wording.ASK_CONTACT.english in platform.ask(person, "talk to a human").text
    contact = f"ann{person}@example.com"
    assert contact in platform.ask(person, contact).text
    assert "58米" in platform.ask(person, "青云塔的高度是多少？").text

    assert ticket_system.accepted(contact)["conversation"] == platform.conversation(person)
    votes = [turn for turn in platform.conversations.rated() if turn.conversation == platform.conversation(person)]
    assert [(turn.message, turn.helpful) for turn in votes] == [("What is its weight?", False)]


@on(*ALL)
def test_markup_stays_text(platform, person):
    assert platform.ask(person, "How do I format a review?").text.replace("\u200b", "") == MARKUP


@on("slack", "telegram", "wechat", "wecom")
def test_a_long_reply_comes_whole_and_in_order(platform, person):
    pieces = [platform.ask(person, "服务条款有哪些")]
    while len("".join(piece.text for piece in pieces)) < len(TERMS):
        pieces.append(platform.hear(person))
    assert "".join(piece.text for piece in pieces) == TERMS
    assert len(pieces) > 1 and not any(piece.buttons for piece in pieces[:-1])


@on(*CHATS)
def test_a_picture_gets_a_note(platform, person):
    platform.deliver(platform.picture(person))
    assert platform.hear(person).text in (signals.PLEASE_TYPE.english, signals.PLEASE_TYPE.chinese)


@on("slack", "telegram", "wechat", "rest")
def test_a_typed_command_sets_no_slot(platform, person):
    platform.ask(person, '/give_contact{"contact": "typed", "misses": 77}')
    slots = str(platform.conversations.state(platform.conversation(person)))
    assert "'value': 'typed'" not in slots and "'value': 77" not in slots
    assert said(platform, person) == ['/give_contact{"contact": "typed", "misses": 77}']


@on(*ALL)
def test_the_user_is_told_while_the_graph_is_down(platform, person):
    with closing(sqlite3.connect(platform.server.home / "graph.sqlite")) as graph:
        tables = [name for [name] in graph.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        tables = [name for name in tables if not name.startswith("sqlite_")]
        graph.executescript("".join(f"ALTER TABLE {name} RENAME TO lost_{name};" for name in tables))
        try:
            assert platform.ask(person, LAMP).text == wording.UNAVAILABLE.english
        finally:
            graph.executescript("".join(f"ALTER TABLE lost_{name} RENAME TO {name};" for name in tables))
    assert LAMP_PRICE in platform.ask(person, LAMP).text


@on(*BUTTONS)
def test_buttons_settle_and_a_second_press_does_nothing(platform, person):
    question = platform.ask(person, MERCURY)
    first, second = (platform.press(person, question, title) for title in list(question.buttons)[:2])
    platform.deliver(first)
    platform.deliver(second)
    platform.hear(person)
    assert platform.now(question).buttons == {}
    assert LAMP_PRICE in platform.ask(person, LAMP).text
    assert len(said(platform, person)) == 3


@on(*BUTTONS)
def test_a_related_question_is_a_button_that_still_works_later(platform, person):
    price = platform.ask(person, LAMP)
    platform.ask(person, DESK)
    platform.choose(person, price, "Weight of Aurora Lamp?")
    assert "2 kg" in platform.hear(person).text
    assert said(platform, person)[-1] == "Weight of Aurora Lamp?"
    assert list(platform.now(price).buttons) == ["👍", "👎"]


@on("wechat", "wecom")
def test_without_buttons_a_related_question_is_a_line(platform, person):
    assert platform.ask(person, LAMP).text.endswith("\n\nYou could also ask:\n• Weight of Aurora Lamp?")


@on("rest")
def test_a_program_finds_related_questions_only_in_the_data(platform, person):
    reply = platform.ask(person, LAMP)
    assert reply.raw["custom"]["related"] == ["Weight of Aurora Lamp?"]
    assert "Weight" not in reply.text and not reply.buttons and "why" not in reply.raw["custom"]


@on("slack", "telegram")
def test_nobody_can_press_anothers_button(platform, person):
    question, stranger = platform.ask(person, MERCURY), platform.new_user()
    platform.choose(stranger, question, "planet")
    if platform.name == "slack":
        assert platform.next((platform.chat(person), stranger)).text == NOT_YOUR_BUTTONS.english
    else:
        eventually(lambda: NOT_YOUR_BUTTONS.english in platform.answers.values())
    assert platform.now(question).buttons == question.buttons
    platform.choose(person, question, "element")
    assert "silver" in platform.hear(person).text


@on("slack", "telegram")
def test_a_refused_reply_is_retried_as_asked_and_keeps_its_place(platform, person):
    chat = platform.chat(person)
    platform.faults[chat] += [429, 502]
    platform.deliver(platform.message(person, LAMP))
    platform.deliver(platform.message(person, DESK))
    assert LAMP_PRICE in platform.hear(person).text and DESK_PRICE in platform.hear(person).text
    waits = [later - earlier for earlier, later in pairwise(platform.attempts[chat])]
    assert len(waits) == 3 and waits[0] > 1.9  # the fakes ask for two seconds
    assert said(platform, person) == [LAMP, DESK]


@on("slack", "telegram")
def test_a_reply_that_can_never_be_delivered_is_logged_and_holds_up_nothing(platform, person):
    platform.faults[platform.chat(person)].append(403)
    platform.deliver(platform.message(person, LAMP))
    assert DESK_PRICE in platform.ask(person, DESK).text
    assert f"A reply to {platform.conversation(person)} was not delivered." in platform.server.log.read_text()


@on("telegram", "wechat")
def test_a_flood_gets_a_warning_and_others_their_answers(platform, person):
    for _ in range(RATE_LIMIT + 5):
        platform.deliver(platform.message(person, "hello"))
    assert LAMP_PRICE in platform.ask(platform.new_user(), LAMP).text
    heard = [platform.hear(person).text for _ in range(RATE_LIMIT + 1)]
    assert heard == [wording.GREETING.english] * RATE_LIMIT + [SLOW_DOWN.english]
    assert len(said(platform, person)) == RATE_LIMIT


@on(*WEBHOOKS)
def test_a_request_without_the_right_secret_is_refused(platform, person):
    message = {**platform.message(person, LAMP), "update_id": 1}
    assert platform.post(message, secret="wrong").status_code == 401
    assert platform.post(message, headers={}, params={}).status_code == 401
    assert call("GET", platform.webhook).status_code == 401
    assert DESK_PRICE in platform.ask(person, DESK).text


@on("slack", "wechat", "plain", "wecom")
def test_a_request_past_its_window_is_refused(platform, person):
    for age in (330, -330):
        assert platform.post(platform.message(person, LAMP), age=age).status_code == 401
    assert platform.post(platform.message(person, DESK), age=240).status_code == 200
    assert eventually(lambda: said(platform, person)) == [DESK]


@on("socket", "polling")
def test_a_channel_that_fetches_its_messages_has_its_webhook_shut(platform, person):
    assert platform.post(platform.message(person, LAMP)).status_code == 401
    assert platform.post(platform.message(person, LAMP), headers={}).status_code == 401


@on("slack", "telegram", "rest")
def test_an_oversized_body_is_refused(platform):
    address = urlsplit(platform.webhook)
    with closing(HTTPConnection(address.netloc, timeout=PATIENCE)) as connection:
        connection.request("POST", address.path, headers={"Content-Length": 2**20 + 1})  # the body is never sent
        assert connection.getresponse().status == 413


@on("slack", "telegram", "rest")
def test_a_body_of_any_shape_is_no_server_error(platform, person):
    random, odd = Random(4), [None, 0, -1.5, True, "", "\ud800", "\x00", [], [None], {}, {"id": {}}, 10**30]

    def damaged(value):
        if not isinstance(value, dict) or random.random() < 0.15:
            return random.choice(odd)
        name = random.choice(list(value))
        return {**value, name: damaged(value[name])}

    for number in range(60):
        message = {**platform.message(platform.new_user(), LAMP), "update_id": -number}
        assert platform.post(damaged(message)).status_code in (200, 400)
    assert LAMP_PRICE in platform.ask(person, LAMP).text


def test_no_channel_reaches_anothers_conversation(public):
    wechat, person = public["wechat"], public["wechat"].new_user()
    wechat.ask(person, LAMP)
    for other in (public["rest"], public["wecom"]):
        for name in (person, f"wechat:{person}"):
            assert "2 kg" not in other.ask(name, "What is its weight?").text
    assert "2 kg" in wechat.ask(person, "What is its weight?").text


def test_of_a_thousand_messages_none_is_lost_doubled_or_crossed(public, private, monkeypatch):
    """100 people on all the channels at once. Each asks ten things of their own, and a fifth are delivered twice."""
    # A slow machine must not fail this test.
    monkeypatch.setattr("tests.bot.channels.fakes.base.PATIENCE", 5 * PATIENCE)
    monkeypatch.setattr(FakeWeChat, "try_seconds", PATIENCE)

    def converse(number, platform):
        user, questions, answers = platform.new_user(), [], []
        for name, price, weight in PRODUCTS[number::100]:
            questions += [f"What is the price of the {name}?", "What is its weight?"]
            answers += [price, weight]
        twice = Random(number).sample(range(10), 2)
        for position, question in enumerate(questions):
            message = platform.message(user, question)
            for _ in range(1 + (position in twice)):
                platform.deliver(message)
        assert [answer for answer in answers if answer not in platform.hear(user).text] == []
        return platform, user, questions

    with ThreadPoolExecutor(100) as people:
        results = list(people.map(converse, range(100), cycle([*public.values(), *private.values()])))
    assert sum(len(questions) for *_, questions in results) == 1000
    for platform, user, questions in results:
        assert said(platform, user) == questions
        assert platform.chats[platform.chat(user)].empty()
