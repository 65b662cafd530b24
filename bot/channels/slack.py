"""Slack, by the Events API and by Socket Mode."""

import asyncio
import html
import json
import logging
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, ClassVar

from sanic import HTTPResponse, Request, response
from sanic.exceptions import Unauthorized
from slack_sdk.errors import SlackApiError
from slack_sdk.signature import SignatureVerifier
from slack_sdk.socket_mode.aiohttp import SocketModeClient
from slack_sdk.socket_mode.request import SocketModeRequest
from slack_sdk.web.async_client import AsyncWebClient
from slack_sdk.web.async_slack_response import AsyncSlackResponse

from bot.channels.layout import Bubble, Press, bubbles
from bot.channels.platform import CALL_SECONDS, MALFORMED, Platform, PlatformError, keep_doing
from bot.channels.relay import Relay
from bot.messages import BotMessage
from bot.wording import NOT_YOUR_BUTTONS
from kbqa_engine import signals
from kbqa_engine.errors import KbqaError, SettingsError
from kbqa_engine.language import detect_language
from kbqa_engine.records.inbox import Message, Part

logger = logging.getLogger(__name__)

SECTION_CHARACTERS = 3000  # the most text in a section block
SCOPES = ("app_mentions:read", "chat:write", "im:history")  # the manifest's others only spare repeating a mention
_WRITTEN_BY_A_PERSON = (None, "file_share", "thread_broadcast", "me_message")  # not edits, joins or bots' posts
_MARKUP = re.compile(r"<([^<>|]*)(?:\|([^<>]*))?>")
_COPY_TOKEN = "Copy SLACK_BOT_TOKEN (xoxb-…) from the app's OAuth & Permissions page."
# The SDK would log the socket's address, which holds a ticket. `_stay_connected` reports failures instead.
_SILENT = logging.Logger("slack_sdk.socket_mode", logging.CRITICAL)


class Slack(Platform):
    name = "slack"
    title = "Slack"
    required = ("SLACK_BOT_TOKEN",)
    optional = ("SLACK_SIGNING_SECRET", "SLACK_APP_TOKEN")
    default_api_url = "https://slack.com/api"
    passing_codes = ("ratelimited", "internal_error", "fatal_error", "service_unavailable", "request_timeout")
    advice: ClassVar = {
        **dict.fromkeys(["invalid_auth", "token_revoked", "account_inactive", "not_allowed_token_type"], _COPY_TOKEN),
        "missing_scope": "Give the app the scopes of the manifest, and install it again.",
        "not_in_channel": "Invite the bot to the channel.",
    }

    def __init__(self, environment: Mapping[str, str]) -> None:
        super().__init__(environment)
        self._app_token = self.settings["SLACK_APP_TOKEN"]
        signing_secret = self.settings["SLACK_SIGNING_SECRET"]
        if not signing_secret and not self._app_token:
            raise self.half_configured("SLACK_APP_TOKEN (for Socket Mode) or SLACK_SIGNING_SECRET (for the Events API)")
        self._verifier = SignatureVerifier(signing_secret) if signing_secret else None

    async def receive(self, request: Request, relay: Relay) -> HTTPResponse:
        # The verifier also refuses a request that is over five minutes old.
        if not self._verifier or not self._verifier.is_valid_request(request.body, request.headers):
            raise Unauthorized("The signature is wrong or too old.")
        is_form = request.content_type.startswith("application/x-www-form-urlencoded")
        payload = json.loads(request.form.get("payload", "{}") if is_form else request.body)
        if payload.get("type") == "url_verification":
            return response.json({"challenge": payload["challenge"]})
        await self._take(payload, relay)
        return response.text("")  # due within 3 seconds

    async def listen(self, relay: Relay) -> None:
        if self._app_token:
            await keep_doing(lambda: self._stay_connected(relay))

    def render(self, message: Message, replies: list[BotMessage]) -> list[Part]:
        as_written = {"mrkdwn": False, "parse": "none", "unfurl_links": False, "unfurl_media": False}
        return [
            _call("chat.postMessage", **message.address, **as_written, text=_escape(b.text), blocks=_blocks(b))
            for b in bubbles(replies, message.person, SECTION_CHARACTERS, lambda text: len(_escape(text)))
        ]

    async def send(self, part: Part) -> None:
        await self._ask(part["method"], part["arguments"])

    async def check(self) -> str:
        me = await self._ask("auth.test")
        granted = me.headers.get("X-OAuth-Scopes")
        if granted and (missing := [scope for scope in SCOPES if scope not in granted]):
            raise SettingsError(f"The Slack app lacks {', '.join(missing)}. {self.advice['missing_scope']}")
        if self._app_token:
            await self._socket_address()
        way = "Socket Mode" if self._app_token else "the Events API (only an event can test the signing secret)"
        return f"@{me['user']} in {me['team']}, by {way}"

    async def _take(self, payload: Any, relay: Relay) -> None:
        match payload:
            case {"type": "event_callback", "event": {"type": "message" | "app_mention", "user": str(), "ts": str()}}:
                bots = [grant["user_id"] for grant in payload.get("authorizations", ()) if grant.get("is_bot", True)]
                await _take_message(payload["event"], bots[0] if bots else None, relay)
            case {"type": "block_actions", "actions": [{"value": str()} as action], "message": dict()}:
                await _take_press(payload, action, relay)

    async def _stay_connected(self, relay: Relay) -> None:
        """One connection's life. Left to reconnect by itself, the SDK can try an expired address for ever."""

        async def take(client: Any, request: SocketModeRequest) -> None:
            try:
                with suppress(*MALFORMED):
                    await self._take(request.payload, relay)
                await client.send_socket_mode_response({"envelope_id": request.envelope_id})
            except KbqaError as error:
                logger.error("%s", error)  # without an acknowledgement, Slack sends it again

        address = await self._socket_address()
        client = SocketModeClient(self._app_token, _SILENT, self._client(), auto_reconnect_enabled=False)
        client.wss_uri = address
        client.socket_mode_request_listeners.append(take)
        try:
            with self.reaching():
                await asyncio.wait_for(client.connect(), CALL_SECONDS)
            logger.info("Connected to Slack.")
            await asyncio.sleep(1)
            while await client.is_connected():
                await asyncio.sleep(1)
        finally:
            await client.close()

    async def _socket_address(self) -> str:
        try:
            return (await self._ask("apps.connections.open", token=self._app_token))["url"]
        except PlatformError as error:
            if error.passing or not error.code:
                raise
            remedy = "Make one (xapp-…) with the scope connections:write on the app's Basic Information page."
            raise PlatformError(f"Slack refused SLACK_APP_TOKEN: {error.code}. {remedy}") from None

    async def _ask(self, method: str, arguments: Any = None, token: str | None = None) -> AsyncSlackResponse:
        try:
            with self.reaching():
                return await self._client(token).api_call(method, json=arguments)
        except SlackApiError as error:
            reply = error.response  # aiohttp's own, if the body is not JSON
            status = getattr(reply, "status_code", None) or reply.status
            code = reply.data.get("error") if isinstance(getattr(reply, "data", None), dict) else None
            raise self.refusal(status, code, retry_after=reply.headers.get("Retry-After")) from None
        except MALFORMED:
            raise self.refusal(200) from None

    def _client(self, token: str | None = None) -> AsyncWebClient:
        token = token or self.settings["SLACK_BOT_TOKEN"]
        return AsyncWebClient(token, f"{self.api_url}/", session=self.session, retry_handlers=[])


async def _take_message(event: dict[str, Any], bot: str | None, relay: Relay) -> None:
    user, written = event["user"], event.get("text") or ""
    is_a_bot = event.get("bot_id") or user in (bot, "USLACKBOT")
    if is_a_bot or event.get("edited") or event.get("subtype") not in _WRITTEN_BY_A_PERSON:
        return
    is_direct = event.get("channel_type") == "im" or event["channel"].startswith("D")
    unaddressed, mentions = re.subn(rf"<@{bot or '[A-Z0-9]+'}(\|[^<>]*)?>[:,：，]?", " ", written)
    addressed = is_direct or event["type"] == "app_mention" or bool(bot and mentions)
    if not addressed and ("thread_ts" not in event or "<@" in written):
        return
    text = signals.NOT_TEXT if event.get("files") else _as_typed(unaddressed) or signals.HELP
    thread = event.get("thread_ts") or (None if is_direct else event["ts"])
    # A mention comes as two events with different ids, but they share the message's own.
    await relay.accept(_message(event["ts"], event["channel"], thread, user, text), addressed)


async def _take_press(payload: dict[str, Any], action: dict[str, Any], relay: Relay) -> None:
    user, channel, shown = payload["user"]["id"], payload["channel"]["id"], payload["message"]
    press, thread = Press.read(action["value"]), shown.get("thread_ts")
    if thread == shown["ts"]:
        thread = None  # someone has started a thread under a reply in a direct chat
    if press.owner != user:
        note = NOT_YOUR_BUTTONS.say(detect_language(shown.get("text", "")))
        relay.send_at_once(_call("chat.postEphemeral", **_address(channel, thread), user=user, text=note))
        return
    title = action.get("text", {}).get("text", "")
    chosen = {"type": "context", "elements": [{"type": "plain_text", "text": f"✓ {title}"}]}
    blocks = [chosen if block.get("block_id") == press.group else block for block in shown.get("blocks", ())]
    settle = _call("chat.update", channel=channel, ts=shown["ts"], text=shown.get("text"), blocks=blocks, parse="none")
    text = press.message(_as_typed(title))
    await relay.accept(_message(f"{shown['ts']}:{press.group}", channel, thread, user, text, settle))


def _message(key: str, channel: str, thread: str | None, user: str, text: str, *before_reply: Part) -> Message:
    sender = ":".join(filter(None, [channel, thread, user]))
    return Message(f"{channel}:{key}", sender, user, text, None, _address(channel, thread), list(before_reply))


def _address(channel: str, thread: str | None) -> dict[str, str]:
    return {"channel": channel, "thread_ts": thread} if thread else {"channel": channel}


def _call(method: str, **arguments: Any) -> Part:
    return {"method": method, "arguments": arguments}


def _as_typed(text: str) -> str:
    """Undoes Slack's markup: it turns `ann@example.com` into `<mailto:ann@example.com|ann@example.com>`."""
    text = _MARKUP.sub(lambda link: link[2] or link[1], text)
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&").strip()


def _escape(text: str) -> str:
    return html.escape(text, quote=False)


def _plain(text: str) -> dict[str, Any]:
    return {"type": "plain_text", "text": _escape(text), "emoji": False}


def _blocks(bubble: Bubble) -> list[dict[str, Any]]:
    blocks: list[dict[str, Any]] = [{"type": "section", "text": _plain(bubble.text)}]
    for buttons in filter(None, [bubble.choices, bubble.votes, bubble.related]):
        elements = [
            {"type": "button", "action_id": str(number), "text": _plain(button.title), "value": button.payload}
            for number, button in enumerate(buttons)
        ]
        blocks.append({"type": "actions", "block_id": Press.read(buttons[0].payload).group, "elements": elements})
    return blocks
