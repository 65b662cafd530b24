"""What passes between a channel and the bot.

`kbqa serve` calls `bot.channels.configured(os.environ, records)` before it loads a model, and mounts each channel's
`blueprint(on_new_message)` at `/webhooks/<name>`. A channel starts and stops its background tasks with Sanic listeners
on its blueprint. The bot answers from `before_server_start` until every `before_server_stop` listener has returned.

A channel hands each message to `converse` and shows the `BotMessage`s that come back. It need not inspect the text:
a typed `/intent{...}` is plain text to the bot, and an empty or overlong message, or an action that fails, gets a
reply. For events that are not text it sends one of `kbqa_engine.signals`: `WELCOME`, `HELP` or `NOT_TEXT`.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any

from rasa.core.channels.channel import OutputChannel, UserMessage

from kbqa_engine import signals
from kbqa_engine.language import Language

OnNewMessage = Callable[[UserMessage], Awaitable[Any]]


@dataclass(frozen=True)
class Button:
    title: str  # plain text of any length
    payload: str  # ASCII, at most 32 bytes, never a /intent; a press sends it back as the user's text


@dataclass(frozen=True)
class BotMessage:
    """One thing that the bot says.

    `data` is JSON for programs, Rasa's `custom`. It always has `kind` and `language`. The engine's kinds (`answer`,
    `faq`, `clarify`, `abstain`) add `answers`, `options` (entities by full name), `faq_id`, `confidence`, `reason`,
    `missed` and `reply_id`. The bot's own kinds are `small_talk`, `handoff`, `feedback`, `notice` and `error`.
    """

    text: str  # plain text without the buttons; the channel escapes and splits it
    buttons: tuple[Button, ...] = ()  # the bot also takes a button's number, counted from 1, as a message
    data: dict[str, Any] = field(default_factory=dict)

    @property
    def language(self) -> Language:
        return self.data.get("language", "en")

    @property
    def rating_buttons(self) -> tuple[Button, ...]:
        """👍 and 👎 for an answer or an FAQ reply, else nothing. They have no number, so plain text omits them."""
        if not (reply_id := self.data.get("reply_id")):
            return ()
        return Button("👍", signals.vote(reply_id, True)), Button("👎", signals.vote(reply_id, False))

    def __str__(self) -> str:
        """The text with numbered choices, for a channel that has no buttons."""
        return "\n".join([self.text, *(f"{number}. {button.title}" for number, button in enumerate(self.buttons, 1))])


class _Collector(OutputChannel):
    """Keeps each message whole. Rasa's own collector splits text at blank lines and parts it from its data."""

    def __init__(self) -> None:
        self.messages: list[BotMessage] = []

    async def send_response(self, recipient_id: str, message: dict[str, Any]) -> None:
        buttons = tuple(Button(button["title"], button["payload"]) for button in message.get("buttons") or ())
        self.messages.append(BotMessage(message.get("text") or "", buttons, message.get("custom") or {}))


async def converse(
    on_new_message: OnNewMessage, channel: str, sender: str, text: str, language: Language | None = None
) -> list[BotMessage]:
    """Says `text` to the bot and returns its messages: one, or two as the hand-off form opens or closes.

    The conversation's id is `<channel>:<sender>`, so no channel reaches another's conversations. One conversation's
    messages are handled one at a time, in the order of the calls. `language` is the platform's guess at the user's
    language; it counts only until they write in one.
    """
    output = _Collector()
    await on_new_message(
        UserMessage(text, output, f"{channel}:{sender}", input_channel=channel, metadata={"language": language})
    )
    return output.messages
