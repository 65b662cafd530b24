"""Fits replies into a platform's messages, and ties their buttons to the person who asked."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import regex

from bot.messages import BotMessage, Button
from kbqa_engine import signals

# Slack allows 75 characters on a button, but neither it nor Telegram shows many more than these.
TITLE_CHARACTERS = 30
MOST_CHOICES = 25  # Slack's limit for a block of buttons; Telegram's is 100
MOST_RELATED = 2  # more would crowd a chat
RELATED_CHARACTERS = 75  # Slack's limit for a button's title
# No question fits a payload, so such a button asks its own title. Each has a number after this.
_ASKS_ITS_TITLE = "ask:"
_PAUSE = regex.compile(r"[\s。！？；，、]")


def split(text: str, limit: int, size: Callable[[str], int] = len) -> list[str]:
    """Cuts text into pieces whose size is within the limit: at a line's end or a pause if one is near."""
    pieces: list[str] = []
    piece: list[str] = []
    used = 0
    for character in _characters(text, limit, size):
        while used + size(character) > limit:
            cut = _best_cut(piece)
            pieces.append("".join(piece[:cut]))
            piece = piece[cut:]
            used -= size(pieces[-1])
        piece.append(character)
        used += size(character)
    # No platform takes a message that is all space.
    return [kept for kept in [*pieces, "".join(piece)] if kept.strip()]


def _characters(text: str, limit: int, size: Callable[[str], int]) -> Iterator[str]:
    """Characters as a reader sees them, so that a flag or an accented letter stays whole if it can."""
    for cluster in regex.findall(r"\X", text):
        yield from [cluster] if size(cluster) <= limit else cluster


def _best_cut(characters: list[str]) -> int:
    def merit(cut: int) -> tuple[bool, bool, int]:
        return "\n" in characters[cut - 1], bool(_PAUSE.match(characters[cut - 1])), cut

    return max(range(len(characters) // 2 + 1, len(characters) + 1), key=merit)


@dataclass(frozen=True)
class Press:
    """What a button carries. A 20-digit owner and a 32-byte payload are within Telegram's 64 bytes."""

    owner: str
    payload: str

    @classmethod
    def read(cls, value: str) -> "Press":
        owner, _, payload = value.partition(":")
        return cls(owner, payload)

    @property
    def group(self) -> str:
        """Buttons of one group settle together: a vote leaves the choices open."""
        if self.payload.startswith(_ASKS_ITS_TITLE):
            return f"{self.owner}:related"
        return f"{self.owner}:{'vote' if signals.VOTE.fullmatch(self.payload) else 'choice'}"

    def message(self, title: str) -> str:
        """What a press of the button with this title says to the bot."""
        return title if self.payload.startswith(_ASKS_ITS_TITLE) else self.payload

    def __str__(self) -> str:
        return f"{self.owner}:{self.payload}"


@dataclass(frozen=True)
class Bubble:
    """One message on a platform that has buttons."""

    text: str
    choices: tuple[Button, ...] = ()
    votes: tuple[Button, ...] = ()
    related: tuple[Button, ...] = ()


def related_questions(replies: list[BotMessage]) -> list[str]:
    """Those of the last reply. If the bot has gone on to ask for something, they would only distract."""
    related = replies[-1].data.get("related", ()) if replies else ()
    return [question for question in related if len(question) <= RELATED_CHARACTERS][:MOST_RELATED]


def bubbles(replies: list[BotMessage], owner: str, limit: int, size: Callable[[str], int]) -> Iterator[Bubble]:
    """Each reply in as many messages as it needs, with its buttons under the last."""

    def owned(buttons: tuple[Button, ...]) -> tuple[Button, ...]:
        return tuple(Button(button.title, str(Press(owner, button.payload))) for button in buttons)

    for reply in replies:
        text, choices = reply.text, reply.buttons
        fit = len(choices) <= MOST_CHOICES and all(0 < len(choice.title) <= TITLE_CHARACTERS for choice in choices)
        if not fit or not text.strip():
            # Shortened titles may look alike, so the text lists them whole, by number.
            text = str(reply)
            choices = tuple(_numbered(n, choice) for n, choice in enumerate(choices[:MOST_CHOICES], 1))
        if pieces := split(text, limit, size):
            yield from map(Bubble, pieces[:-1])
            questions = related_questions(replies) if reply is replies[-1] else []
            related = tuple(Button(question, f"{_ASKS_ITS_TITLE}{n}") for n, question in enumerate(questions))
            yield Bubble(pieces[-1], owned(choices), owned(reply.rating_buttons), owned(related))


def _numbered(number: int, choice: Button) -> Button:
    start, *rest = split(f"{number}. {choice.title}", TITLE_CHARACTERS - 1)
    return Button(start.rstrip() + "…" * bool(rest), choice.payload)
