"""What is said without an action: by a channel, or when an action fails."""

from kbqa_engine.language import Phrase

SLOW_DOWN = Phrase(
    "You're sending messages faster than I can answer. Please wait a minute, then ask again.",
    "消息发得太快了，请过一分钟再问。",
)
NOT_YOUR_BUTTONS = Phrase(
    "These buttons are for the person who asked. Ask me yourself to get your own.",
    "这些按钮只有提问的人能用，你可以直接向我提问。",
)
YOU_COULD_ASK = Phrase("You could also ask:", "你还可以问：")
FAILED = Phrase("Sorry, something went wrong on my side. Please try again.", "抱歉，我这边出了点问题，请再试一次。")
