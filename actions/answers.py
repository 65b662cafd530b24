"""Answers, and the small talk and feedback that stand in when the engine has nothing to say."""

from contextlib import suppress

from actions import wording
from actions.exchange import Exchange, ThreadedAction
from kbqa_engine import KbqaError, signals
from kbqa_engine.demo import DEMO_QUESTIONS
from kbqa_engine.language import Language, detect_language, in_script
from kbqa_engine.suggesting import opening_questions

OUTRANKS_A_VOTE = 0.95

_SMALL_TALK = {
    "greet": wording.GREETING,
    "thank": wording.YOU_ARE_WELCOME,
    "goodbye": wording.GOODBYE,
    "ask_help": wording.HELP,
    "ask_identity": wording.IDENTITY,
    "agree": wording.ANYTHING_ELSE,
    "refuse": wording.ANYTHING_ELSE,
    "not_text": signals.PLEASE_TYPE,
}


class Answer(ThreadedAction):
    def name(self) -> str:
        return "action_answer"

    def handle(self, exchange: Exchange) -> None:
        exchange.answer()


class SmallTalk(ThreadedAction):
    def name(self) -> str:
        return "action_small_talk"

    def handle(self, exchange: Exchange) -> None:
        if exchange.engine_takes_it:
            exchange.answer()
            return
        lines = [_SMALL_TALK[exchange.intent].say(exchange.language)]
        related: list[str] = []
        if exchange.intent == "ask_help" and exchange.desk.handoff_url:
            lines.append(wording.HELP_WITH_PERSON.say(exchange.language))
        if exchange.intent in ("greet", "ask_help") and exchange.desk.is_on_demo():
            lines.append(demo_notice(exchange.language))
        elif exchange.intent == "ask_help" or exchange.text == signals.WELCOME:
            with suppress(KbqaError):  # help is worth giving without them
                related = [offer.text for offer in opening_questions(exchange.desk.knowledge(), exchange.language)]
        exchange.say("\n".join(lines), "small_talk", related=related)


class Feedback(ThreadedAction):
    def name(self) -> str:
        return "action_feedback"

    def handle(self, exchange: Exchange) -> None:
        if is_a_vote(exchange):
            take_vote(exchange)
        else:
            exchange.answer()


def is_a_vote(exchange: Exchange) -> bool:
    """Only a near-certain reply outranks a sure vote: "that's wrong" resembles any entry on wrong deliveries."""
    if exchange.reply is None or not exchange.engine_takes_it:
        return True
    return exchange.stands_alone and exchange.reply.confidence < OUTRANKS_A_VOTE


def take_vote(exchange: Exchange) -> None:
    helpful, button = exchange.intent == "praise", signals.VOTE.fullmatch(exchange.text)
    if exchange.desk.conversations.vote(exchange.tracker.sender_id, helpful, button["reply_id"] if button else None):
        exchange.say(wording.PRAISED if helpful else wording.CRITICISED, "feedback")
    else:
        exchange.say(wording.NOTHING_TO_RATE, "feedback")


def demo_notice(language: Language) -> str:
    """Suggests three questions in the user's language and one in the other."""
    english = [question for question in DEMO_QUESTIONS if detect_language(question) == "en"]
    chinese = [in_script(question, language) for question in DEMO_QUESTIONS if question not in english]
    own, other = (english, chinese) if language == "en" else (chinese, english)
    return wording.DEMO.say(language, questions="\n".join(f"• {question}" for question in own[:3] + other[:1]))
