"""Messages that a button or a channel sends in the user's name. Each is ASCII and at most 32 bytes.

A user who types one gains nothing that a button would not give them.
"""

import re

from kbqa_engine.language import Phrase

WELCOME = "bot:welcome"  # someone has opened the chat: Telegram's /start, a WeChat subscription
HELP = "bot:help"
NOT_TEXT = "bot:not-text"  # the user sent a picture, a sticker or a voice message
HANDOFF = "bot:human"
CANCEL = "bot:cancel"

# The reply to NOT_TEXT, whichever bot is behind the channel.
PLEASE_TYPE = Phrase(
    "Sorry, I can only read text. Please type your question.", "抱歉，我只能看懂文字，请把问题打出来。"
)

VOTE = re.compile(r"bot:(?P<vote>up|down):(?P<reply_id>[0-9a-f]{16})")
# A thumb of any colour, also as Slack and WeChat spell it.
_TRIMMING = r"(?:[\U0001f3fb-\U0001f3ff\ufe0f !！]|:skin-tone-\d:)*"
_THUMBS_UP = re.compile(rf"(?:(?:👍|:\+1:|:thumbsup:|\[[强強]\]|/:strong){_TRIMMING})+")
_THUMBS_DOWN = re.compile(rf"(?:(?:👎|:-1:|:thumbsdown:|\[弱\]|/:weak){_TRIMMING})+")
_INTENTS = {WELCOME: "greet", HELP: "ask_help", NOT_TEXT: "not_text", HANDOFF: "ask_person", CANCEL: "refuse"}


def vote(reply_id: str, helpful: bool) -> str:
    """A vote on one reply, however long ago it was given. It counts only in the conversation that got the reply."""
    return f"bot:{'up' if helpful else 'down'}:{reply_id}"


def intent(text: str) -> str | None:
    """The Rasa intent that a signal stands for. The classifier and the engine never see a signal."""
    if pressed := VOTE.fullmatch(text):
        return "praise" if pressed["vote"] == "up" else "complain"
    if _THUMBS_UP.fullmatch(text):
        return "praise"
    if _THUMBS_DOWN.fullmatch(text):
        return "complain"
    return _INTENTS.get(text)
