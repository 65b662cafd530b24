"""Rasa's REST shape, for the owner's own programs."""

import json
import secrets
import time
from http import HTTPStatus
from typing import Any, ClassVar

from sanic import HTTPResponse, Request, response
from sanic.exceptions import InvalidUsage, SanicException, Unauthorized

from bot.channels.courier import MINUTE
from bot.channels.platform import Platform, same_secret
from bot.channels.relay import Relay
from bot.messages import BotMessage
from bot.web.requests import bearer_token, json_body
from kbqa_engine.language import Language
from kbqa_engine.records.inbox import Message, Part

WAIT_SECONDS = 50  # Sanic gives up on a response at 60
ID_CHARACTERS = 200


class Rest(Platform):
    name = "rest"
    title = "a REST client"
    required: ClassVar[tuple[str, ...]] = ("KBQA_API_TOKEN",)
    sends = False

    async def receive(self, request: Request, relay: Relay) -> HTTPResponse:
        message = await self.read(request)
        if await relay.accept(message) != message:
            problem = f"A sender may send {relay.messages_a_minute} messages a minute. KBQA_RATE_LIMIT sets that."
            return response.json({"error": problem}, HTTPStatus.TOO_MANY_REQUESTS.value, {"Retry-After": str(MINUTE)})
        entry = await relay.answered(message, time.time() + WAIT_SECONDS)
        if entry.message != message:
            raise SanicException("This Idempotency-Key was used for another message.", HTTPStatus.UNPROCESSABLE_ENTITY)
        if entry.parts is None:
            raise SanicException("There is no reply yet.", HTTPStatus.GATEWAY_TIMEOUT)
        return response.json(entry.parts, dumps=json.dumps)

    async def read(self, request: Request) -> Message:
        """The message of a request that is allowed to bring one."""
        if not same_secret(bearer_token(request), self.settings["KBQA_API_TOKEN"]):
            raise Unauthorized("Send the header `Authorization: Bearer <KBQA_API_TOKEN>`.")
        match json_body(request):
            case {"sender": str() | int() as sender, "message": str(text)}:
                return keyed_message(request, _identifier(sender, "sender"), text)
        raise InvalidUsage('Send JSON such as {"sender": "ann", "message": "hello"}.')

    def render(self, message: Message, replies: list[BotMessage]) -> list[Part]:
        parts: list[Part] = []
        for reply in replies:
            parts.append({"recipient_id": message.sender, "text": reply.text, "custom": reply.data})
            if reply.buttons:
                parts[-1]["buttons"] = [{"title": button.title, "payload": button.payload} for button in reply.buttons]
        return parts

    async def send(self, part: Part) -> None:
        """The request that brought the message reads its reply from the inbox."""

    async def check(self) -> str:
        return "behind KBQA_API_TOKEN"


def keyed_message(request: Request, sender: str, text: str, language: Language | None = None) -> Message:
    key = _identifier(request.headers.get("Idempotency-Key") or secrets.token_hex(16), "Idempotency-Key")
    return Message(json.dumps([sender, key]), sender, sender, text, language)


def _identifier(value: Any, name: str) -> str:
    if not 0 < len(text := str(value)) <= ID_CHARACTERS or not text.isprintable():
        raise InvalidUsage(f"{name} must be 1 to {ID_CHARACTERS} printable characters.")
    return text
