"""Telegram, by long polling or by webhook."""

import asyncio
import json
import logging
import re
from collections.abc import Mapping
from typing import Any, ClassVar

import aiohttp
from sanic import HTTPResponse, Request, response
from sanic.exceptions import Unauthorized

from bot.channels.layout import Press, bubbles
from bot.channels.platform import CALL_SECONDS, MALFORMED, Platform, keep_doing, same_secret
from bot.channels.relay import Relay
from bot.messages import BotMessage
from bot.wording import NOT_YOUR_BUTTONS
from kbqa_engine import signals
from kbqa_engine.errors import SettingsError
from kbqa_engine.language import Language, detect_language
from kbqa_engine.records.inbox import Message, Part

logger = logging.getLogger(__name__)

MESSAGE_CHARACTERS = 4096  # counted in UTF-16, as Telegram counts offsets, which is never too generous
POLL_SECONDS = 25
_UPDATES = ["message", "callback_query"]
_COMMANDS = {"/start": signals.WELCOME, "/help": signals.HELP}
_NOT_TEXT = {"animation", "audio", "contact", "dice", "document", "location", "photo", "poll", "sticker", "story"}
_NOT_TEXT |= {"video", "video_note", "voice"}
_PRIVACY = " To use it in groups, disable /setprivacy with @BotFather."
_REGISTER = "Register https://<your host>/webhooks/telegram/webhook with setWebhook, as docs/channels/telegram.md shows"


class Telegram(Platform):
    name = "telegram"
    title = "Telegram"
    required = ("TELEGRAM_BOT_TOKEN",)
    optional = ("TELEGRAM_WEBHOOK_SECRET",)
    default_api_url = "https://api.telegram.org"
    advice: ClassVar = {
        **dict.fromkeys([401, 404], "Copy TELEGRAM_BOT_TOKEN again from @BotFather."),
        409: "Another program uses this token: stop it, or give each its own bot.",
    }

    def __init__(self, environment: Mapping[str, str]) -> None:
        super().__init__(environment)
        self._webhook_secret = self.settings["TELEGRAM_WEBHOOK_SECRET"]
        if not re.fullmatch(r"[\w-]{0,256}", self._webhook_secret):
            raise SettingsError("TELEGRAM_WEBHOOK_SECRET may hold only letters, digits, _ and -, and at most 256.")
        self._me: dict[str, Any] = {}
        self._asking_who = asyncio.Lock()
        self._offset: int | None = None

    async def receive(self, request: Request, relay: Relay) -> HTTPResponse:
        if not same_secret(request.headers.get("X-Telegram-Bot-Api-Secret-Token"), self._webhook_secret):
            raise Unauthorized("The secret token is wrong.")
        await self._take(json.loads(request.body), relay)
        return response.text("")

    async def listen(self, relay: Relay) -> None:
        if not self._webhook_secret:
            await keep_doing(lambda: self._poll(relay))

    def render(self, message: Message, replies: list[BotMessage]) -> list[Part]:
        parts = []
        for bubble in bubbles(replies, message.person, MESSAGE_CHARACTERS, _utf16_length):
            rows = filter(None, [*zip(bubble.choices), bubble.votes, *zip(bubble.related)])
            keyboard = [[{"text": button.title, "callback_data": button.payload} for button in row] for row in rows]
            # Without a parse_mode, no character is markup.
            part = {"method": "sendMessage", **message.address, "text": bubble.text}
            part["link_preview_options"] = {"is_disabled": True}
            parts.append({**part, "reply_markup": {"inline_keyboard": keyboard}} if keyboard else part)
        return parts

    async def send(self, part: Part) -> None:
        await self._ask(**part)

    async def check(self) -> str:
        me, webhook = await self._who_am_i(), await self._ask("getWebhookInfo")
        name, privacy = f"@{me['username']}", "" if me.get("can_read_all_group_messages") else _PRIVACY
        if not self._webhook_secret:
            takeover = " `kbqa serve` will remove its webhook." if webhook.get("url") else ""
            return f"{name}, by long polling.{takeover}{privacy}"
        if not webhook.get("url"):
            raise SettingsError(f"Telegram has no webhook for {name}. {_REGISTER}, or unset TELEGRAM_WEBHOOK_SECRET.")
        # Telegram remembers its last error long after it has passed.
        if webhook.get("pending_update_count") and (problem := webhook.get("last_error_message")):
            raise SettingsError(f"Telegram cannot deliver to the webhook: {problem}. {_REGISTER}.")
        return f"{name}, by webhook.{privacy}"

    def secrets(self) -> list[str]:
        return [secret.rpartition(":")[2] or secret for secret in super().secrets()]  # an address may show : as %3A

    async def _poll(self, relay: Relay) -> None:
        if self._offset is None:
            await self._ask("deleteWebhook")  # Telegram refuses to be polled while it has one
            self._offset = 0
        updates = await self._ask("getUpdates", offset=self._offset, timeout=POLL_SECONDS, allowed_updates=_UPDATES)
        self._offset = 0  # it has been heard, and after a quiet week Telegram numbers its updates anew
        for update in updates:
            try:
                await self._take(update, relay)
            except MALFORMED:
                logger.warning("Telegram's update %s could not be read.", update["update_id"])
            self._offset = update["update_id"] + 1  # the acknowledgement, so it comes after storing

    async def _take(self, update: Any, relay: Relay) -> None:
        match update:
            case {"message": {"from": {"id": int()} as user, "chat": dict()} as message}:
                if not user.get("is_bot") and "sender_chat" not in message:
                    await self._take_message(update["update_id"], message, relay)
            case {"callback_query": {"data": str(), "message": dict()} as query}:
                await self._take_press(query, relay)

    async def _take_message(self, update_id: int, message: dict[str, Any], relay: Relay) -> None:
        me = await self._who_am_i()
        written = message.get("text") or message.get("caption") or ""
        text, mentions = re.subn(rf"(?ai)@{me['username']}\b[:,：，]?", "", written)
        replied_to = message.get("reply_to_message", {}).get("from", {}).get("id")
        if message["chat"]["type"] != "private" and not mentions and replied_to != me["id"]:
            return
        if _NOT_TEXT & message.keys():
            text = signals.NOT_TEXT  # with a caption too: "this one" in it would be taken for the last topic
        elif "text" not in message:
            return  # a pin, a new member or the like
        text = _COMMANDS.get(text.split()[0].lower(), text.strip()) if text.strip() else signals.HELP
        # An album comes as a message for each picture, and gets one note.
        key = f"album:{message['media_group_id']}" if "media_group_id" in message else update_id
        await relay.accept(_message(f"{me['id']}:{key}", message, message["from"], text))

    async def _take_press(self, query: dict[str, Any], relay: Relay) -> None:
        shown, press = query["message"], Press.read(query["data"])
        stop_spinner = {"method": "answerCallbackQuery", "callback_query_id": query["id"]}
        if press.owner != str(query["from"]["id"]):
            note = NOT_YOUR_BUTTONS.say(detect_language(shown.get("text", "")))
            relay.send_at_once({**stop_spinner, "text": note, "show_alert": True})
            return
        relay.send_at_once(stop_spinner)
        rows = shown.get("reply_markup", {}).get("inline_keyboard", ())
        settle = {
            "method": "editMessageReplyMarkup",
            "chat_id": shown["chat"]["id"],
            "message_id": shown["message_id"],
            "reply_markup": {
                "inline_keyboard": [row for row in rows if Press.read(row[0]["callback_data"]).group != press.group]
            },
        }
        key = f"{(await self._who_am_i())['id']}:{shown['message_id']}:{press.group}"
        title = next((b["text"] for row in rows for b in row if b["callback_data"] == query["data"]), "")
        await relay.accept(_message(key, shown, query["from"], press.message(title), settle))

    async def _who_am_i(self) -> dict[str, Any]:
        async with self._asking_who:  # those who wait go on in order
            self._me = self._me or await self._ask("getMe")
        return self._me

    async def _ask(self, method: str, **arguments: Any) -> Any:
        path = f"/bot{self.settings['TELEGRAM_BOT_TOKEN']}/{method}"
        timeout = aiohttp.ClientTimeout(CALL_SECONDS + arguments.get("timeout", 0))
        status, body = await self.fetch("POST", path, json=arguments, timeout=timeout)
        if not body.get("ok"):
            retry_after = body.get("parameters", {}).get("retry_after")
            raise self.refusal(status, body.get("error_code"), body.get("description", ""), retry_after)
        return body["result"]


def _message(key: str, about: dict[str, Any], user: dict[str, Any], text: str, *before_reply: Part) -> Message:
    """What `user` said in, or pressed under, the message `about`."""
    chat = about["chat"]["id"]
    address = {"chat_id": chat}
    if about.get("is_topic_message"):  # elsewhere a thread is only a chain of replies
        address["message_thread_id"] = about["message_thread_id"]
    sender = ":".join(map(str, [*address.values(), user["id"]]))
    if about["chat"].get("type") != "private":
        address["reply_parameters"] = {"message_id": about["message_id"], "allow_sending_without_reply": True}
    language = _language(user.get("language_code", "").lower())
    return Message(f"{chat}:{key}", sender, str(user["id"]), text, language, address, list(before_reply))


def _language(tag: str) -> Language | None:
    if not tag.startswith("zh"):
        return None
    return "zh-Hant" if tag.startswith(("zh-hant", "zh-tw", "zh-hk", "zh-mo")) else "zh-Hans"


def _utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
