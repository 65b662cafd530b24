"""WeChat and WeCom. The fakes sign, encrypt and decrypt with wechatpy."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from actions import wording
from kbqa_engine import signals
from tests.bot.channels.fakes.base import eventually
from tests.bot.channels.shop import DESK, DESK_PRICE, LAMP, LAMP_PRICE, MERCURY, TERMS, WARRANTY
from tests.bot.channels.ways import on

ENTITIES = """<!DOCTYPE xml [<!ENTITY question "{question}">]><xml><ToUserName>gh_shop</ToUserName>
<FromUserName>{user}</FromUserName><MsgType>text</MsgType><MsgId>1</MsgId><Content>&question;</Content></xml>"""


def hear_the_terms(platform, person):
    text = platform.ask(person, "服务条款有哪些").text
    while len(text) < len(TERMS):
        text += platform.hear(person).text
    assert text == TERMS


@on("wechat", "plain", "wecom")
def test_the_address_check(platform):
    assert platform.check_address("5837397520665436492").text == "5837397520665436492"
    assert platform.check_address("5837397520665436492", secret="wrong").status_code == 401


@on("wechat", "plain", "wecom")
def test_subscribing_gets_one_welcome_and_other_events_nothing(platform, person):
    subscription = platform.event(person, MsgType="event", Event="subscribe")
    for fields in (subscription, subscription, platform.event(person, MsgType="event", Event="LOCATION")):
        platform.deliver(fields)
    assert platform.hear(person).text.startswith(wording.GREETING.chinese)
    assert LAMP_PRICE in platform.ask(person, LAMP).text
    assert len(platform.said(platform.conversation(person))) == 2


@on("wechat", "wecom")
def test_choices_are_numbered_and_come_in_the_response(platform, person):
    question = platform.ask(person, MERCURY)
    assert [line[:3] for line in question.text.splitlines()[1:3]] == ["1. ", "2. "]
    assert question.raw["way"] == "in the response"


@on("wechat")
def test_a_voice_message_and_a_sticker_get_a_note(platform, person):
    platform.deliver({**platform.picture(person), "MsgType": "voice"})
    platform.deliver(platform.message(person, "[收到不支持的消息类型，暂无法显示]"))
    assert [platform.hear(person).text for _ in range(2)] == [signals.PLEASE_TYPE.chinese] * 2


@on("wechat")
def test_a_slow_answer_comes_on_a_retry(platform, person):
    with ThreadPoolExecutor() as background, platform.busy_with(person):
        background.submit(platform.deliver, platform.message(person, LAMP))
        eventually(lambda: platform.tries[person] == 2)
    answer = platform.hear(person)
    assert LAMP_PRICE in answer.text and answer.raw["way"] == "in the response"
    assert platform.said(platform.conversation(person)) == [LAMP]


def test_an_answer_that_misses_every_retry_is_sent(public):
    def ask_slowly(platform):
        person = platform.new_user()
        with platform.busy_with(person):
            platform.deliver(platform.message(person, LAMP))
        answer = platform.hear(person)
        return platform.tries[person], LAMP_PRICE in answer.text, answer.raw["way"]

    with ThreadPoolExecutor() as both:
        assert list(both.map(ask_slowly, [public["wechat"], public["wecom"]])) == [(3, True, "sent")] * 2


@on("wechat", "wecom")
def test_an_expired_token_is_replaced_and_a_busy_platform_is_tried_again(platform, person):
    platform.access_token, logins = None, platform.logins
    platform.faults[person] += [429, None, 502]
    hear_the_terms(platform, person)
    assert platform.logins == logins + 1


@on("plain")
def test_a_token_is_renewed_before_it_expires(platform, person):
    platform.access_token, platform.lifetime, logins = None, 60, platform.logins
    hear_the_terms(platform, person)
    platform.lifetime = 7200
    assert platform.logins > logins + 1


@on("wechat")
def test_a_reply_past_the_quota_of_messages_shows_that_it_was_cut(platform, person):
    text = platform.ask(person, "保修政策是怎样的").text + "".join(platform.hear(person).text for _ in range(4))
    assert text.endswith("…") and WARRANTY.startswith(text[:-1])
    assert DESK_PRICE in platform.ask(person, DESK).text


@on("wechat")
def test_an_unverified_account_gets_the_first_part_and_the_log_says_why(platform, person):
    platform.faults[person] += [403] * 4
    assert TERMS.startswith(platform.ask(person, "服务条款有哪些").text)
    assert DESK_PRICE in platform.ask(person, DESK).text
    assert "Only a verified account" in platform.server.log.read_text(encoding="utf-8")


@on("wechat", "wecom")
@pytest.mark.parametrize("wrong", [{"plain": True}, {"key": "x" * 43}, {"account": "wxanother"}], ids=str)
def test_with_a_key_only_what_it_encrypted_for_this_account_is_taken(platform, person, wrong):
    assert platform.post(platform.message(person, LAMP), **wrong).status_code in (400, 401)
    assert platform.said(platform.conversation(person)) == []


@on("plain")
def test_safe_mode_without_a_key_names_the_variable(platform, person):
    assert platform.post(platform.message(person, LAMP), plain=False).status_code == 400
    assert "so set WECHAT_AES_KEY" in platform.server.log.read_text(encoding="utf-8")


@on("wechat", "plain", "wecom")
def test_entities_and_damaged_or_oversized_xml_are_refused(platform, person):
    for document in (ENTITIES.format(question=LAMP, user=person), "<xml><a></xml>", "<xml/>"):
        assert platform.post(document).status_code == 400
        assert platform.post("<xml/>", data=document).status_code in (400, 401)  # in place of the envelope
    assert platform.post(platform.message(person, "a" * 70_000)).status_code == 413
    assert platform.said(platform.conversation(person)) == []
