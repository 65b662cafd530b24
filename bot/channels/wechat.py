"""A WeChat Official Account.

A reply goes in the response to WeChat's request, or to one of its retries, which every kind of account may do.
What is later or longer than that goes as customer-service messages, which only a verified account may send.
"""

import asyncio
import logging
import re
import time
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any, ClassVar

from sanic import HTTPResponse, Request, response
from sanic.exceptions import InvalidUsage, PayloadTooLarge, SanicException, Unauthorized

from bot.channels.envelope import Envelope, read_xml, signature, write_xml
from bot.channels.layout import related_questions, split
from bot.channels.platform import Platform, PlatformError, same_secret
from bot.channels.relay import Relay
from bot.messages import BotMessage
from bot.wording import YOU_COULD_ASK
from kbqa_engine import signals
from kbqa_engine.errors import SettingsError
from kbqa_engine.records.inbox import Message, Part

logger = logging.getLogger(__name__)

TRY_SECONDS, TRIES = 5, 3  # WeChat hangs up after 5 seconds and tries again, three times in all
TRAVEL_SECONDS = 1  # what is left of a try for the network
FRESH_SECONDS = 300  # WeChat states no window for its timestamp; this is Slack's
TEXT_BYTES = 2048
BODY_BYTES = 64 * 1024  # less than the server takes, since the XML has to be parsed to check its signature
TOKEN_MARGIN_SECONDS = 120  # WeChat issues the next access token in the last five minutes of the old one
_STALE_TOKEN = (40001, 40014, 42001)
_ELLIPSIS = "…"
# A sticker of the user's own comes as this text.
_UNSUPPORTED = re.compile(r"[\[【](收到不支持的消息类型，暂无法显示|Unsupported Message)[\]】]")
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_LINK_TAG = re.compile(r"<(?=a\s)", re.IGNORECASE)


class WeChat(Platform):
    name = "wechat"
    title = "WeChat"
    required: ClassVar[tuple[str, ...]] = ("WECHAT_APP_ID", "WECHAT_APP_SECRET", "WECHAT_TOKEN")
    optional: ClassVar[tuple[str, ...]] = ("WECHAT_AES_KEY",)
    default_api_url = "https://api.weixin.qq.com"
    collection_seconds = TRIES * TRY_SECONDS
    passing_codes: ClassVar[tuple[int, ...]] = (-1, 45011)  # busy; too many calls in a minute
    advice: ClassVar[Mapping[Any, str]] = {
        40013: "Copy WECHAT_APP_ID again from the account's developer settings.",
        **dict.fromkeys([40001, 40125], "Copy WECHAT_APP_SECRET again from the account's developer settings."),
        40164: "Add this server's address to the account's IP whitelist (IP白名单).",
        48001: "Only a verified account can send a slow answer, or the rest of a long one.",
    }
    most_parts: ClassVar[int] = 5  # the customer-service messages that one message from a user allows
    send_path: ClassVar[str] = "/cgi-bin/message/custom/send"
    no_reply: ClassVar[str] = "success"  # the response that shows the user nothing, and ends the tries

    def __init__(self, environment: Mapping[str, str]) -> None:
        super().__init__(environment)
        self._prefix = self.name.upper()
        self.account, self.app_secret, self._token, key = (
            self.settings[f"{self._prefix}_{name}"] for name in ("APP_ID", "APP_SECRET", "TOKEN", "AES_KEY")
        )
        if key and not re.fullmatch(r"[A-Za-z0-9+/]{43}", key):
            raise SettingsError(f"{self._prefix}_AES_KEY must be the 43 letters and digits of the EncodingAESKey.")
        self._envelope = Envelope(self._token, key, self.account) if key else None
        self._access_token, self._renew_at = "", 0.0
        self._renewing = asyncio.Lock()

    async def receive(self, request: Request, relay: Relay) -> HTTPResponse:
        arrived = time.time()
        timestamp = request.args.get("timestamp", "")
        if not re.fullmatch(r"[0-9]{1,12}", timestamp) or abs(arrived - int(timestamp)) > FRESH_SECONDS:
            raise Unauthorized("The timestamp is missing or too old.")
        if len(request.body) > BODY_BYTES:
            raise PayloadTooLarge(f"The limit is {BODY_BYTES} bytes.")
        if request.method == "GET":
            return response.text(self.echo(request))
        message = self._message(self._fields(request))
        accepted = message and await relay.accept(message)
        part = accepted and await self._reply_in_time(accepted, arrived, relay)
        if not message or not part:
            return response.text(self.no_reply)
        reply = write_xml(
            {
                "ToUserName": message.sender,
                "FromUserName": message.address["account"],
                "CreateTime": int(time.time()),
                "MsgType": "text",
                "Content": part["text"]["content"],
            }
        )
        return response.text(self._envelope.seal(reply) if self._envelope else reply, content_type="application/xml")

    def render(self, message: Message, replies: list[BotMessage]) -> list[Part]:
        text = _harmless("\n\n".join(map(str, replies)))
        if related := related_questions(replies):
            more = _harmless("\n• ".join([f"\n\n{YOU_COULD_ASK.say(replies[-1].language)}", *related]))
            text += more if _utf8_length(text + more) <= TEXT_BYTES else ""  # they are not worth a second message
        pieces = split(text, TEXT_BYTES, _utf8_length)
        if len(pieces) > self.most_parts:
            last = split(pieces[self.most_parts - 1], TEXT_BYTES - _utf8_length(_ELLIPSIS), _utf8_length)[0]
            pieces[self.most_parts - 1 :] = [last + _ELLIPSIS]
        return [{"touser": message.sender, "msgtype": "text", "text": {"content": piece}} for piece in pieces]

    async def send(self, part: Part) -> None:
        token = await self._current_token()
        try:
            await self.ask("POST", self.send_path, params={"access_token": token}, json=part)
        except PlatformError as error:
            if error.code not in _STALE_TOKEN:
                raise
            await self.ask("POST", self.send_path, params={"access_token": await self._current_token(token)}, json=part)

    async def check(self) -> str:
        await self._current_token()
        if self._envelope:
            return f"{self.account}, encrypted"
        return f"{self.account}, in plain mode, whose signature does not cover the message: prefer WECHAT_AES_KEY"

    def secrets(self) -> list[str]:
        return [secret for secret in [*super().secrets(), self._access_token] if secret]

    def echo(self, request: Request) -> str:
        """The answer to the check that is made when the owner saves the address."""
        self._verify(request)
        return request.args.get("echostr", "")

    async def new_token(self) -> dict[str, Any]:
        # Unlike /cgi-bin/token, this does not cancel the token that another process holds.
        login = {"grant_type": "client_credential", "appid": self.account, "secret": self.app_secret}
        return await self.ask("POST", "/cgi-bin/stable_token", json=login)

    async def ask(self, verb: str, path: str, **options: Any) -> dict[str, Any]:
        status, body = await self.fetch(verb, path, **options)
        if status != HTTPStatus.OK or body.get("errcode"):
            raise self.refusal(status, body.get("errcode"), body.get("errmsg", ""))
        return body

    def opened(self, request: Request, encrypted: str) -> bytes:
        assert self._envelope
        self._verify(request, encrypted)
        try:
            return self._envelope.open(encrypted)
        except ValueError:
            raise self._mismatch(f"check {self._prefix}_AES_KEY and {self._prefix}_APP_ID") from None

    def _verify(self, request: Request, *encrypted: str) -> None:
        signed = signature(self._token, request.args.get("timestamp"), request.args.get("nonce", ""), *encrypted)
        if not same_secret(request.args.get("msg_signature" if encrypted else "signature"), signed):
            raise Unauthorized("The signature is wrong.")

    def _fields(self, request: Request) -> dict[str, str]:
        if self._envelope and "msg_signature" in request.args:
            return read_xml(self.opened(request, read_xml(request.body).get("Encrypt", "")))
        self._verify(request)
        if self._envelope:
            raise self._mismatch(f"it is not encrypted, so choose safe mode (安全模式) or unset {self._prefix}_AES_KEY")
        fields = read_xml(request.body)
        if "Encrypt" in fields and "MsgType" not in fields:
            raise self._mismatch(f"it is encrypted, so set {self._prefix}_AES_KEY")
        return fields

    def _mismatch(self, remedy: str) -> SanicException:
        """For a request that was rightly signed, so that no stranger can fill the log."""
        logger.error("A message from %s was refused: %s.", self.title, remedy)
        return InvalidUsage("The message is not encrypted as this server expects.")

    def _message(self, fields: dict[str, str]) -> Message | None:
        match fields:
            case {"MsgType": "event", "Event": "subscribe"}:
                text = signals.WELCOME
            case {"MsgType": "event"}:
                return None
            case {"MsgType": "text", "Content": text} if not _UNSUPPORTED.fullmatch(text):
                pass
            case _:
                text = signals.NOT_TEXT
        user = fields["FromUserName"]
        key = f"{user}:{fields.get('MsgId') or fields['CreateTime']}"  # an event has no id
        return Message(
            key, user, user, text, "zh-Hans", {"account": fields["ToUserName"], "agent": int(fields.get("AgentID", 0))}
        )

    async def _reply_in_time(self, message: Message, arrived: float, relay: Relay) -> Part | None:
        entry = await relay.answered(message, arrived + TRY_SECONDS - TRAVEL_SECONDS)
        if entry.parts is not None:
            return await relay.collect(entry)
        if arrived - entry.message.arrived > (TRIES - 1.5) * TRY_SECONDS:
            return None  # the last try: silence would show the user that the account is out of order
        # Any response would end the tries, so this one is left to run out.
        await asyncio.sleep(arrived + TRY_SECONDS + TRAVEL_SECONDS - time.time())
        raise SanicException("There is no reply yet.", HTTPStatus.GATEWAY_TIMEOUT)

    async def _current_token(self, stale: str | None = None) -> str:
        async with self._renewing:
            if self._access_token == stale or time.time() >= self._renew_at:
                grant = await self.new_token()
                if "access_token" not in grant:
                    raise self.refusal(HTTPStatus.OK)
                self._access_token = grant["access_token"]
                self._renew_at = time.time() + grant["expires_in"] - TOKEN_MARGIN_SECONDS
        return self._access_token


def _harmless(text: str) -> str:
    """WeChat shows <a href=…> as a link under any words. An invisible space keeps it text."""
    return _LINK_TAG.sub("<\u200b", _NOT_XML.sub("", text))


def _utf8_length(text: str) -> int:
    return len(text.encode())
