"""People who keep asking, on every kind of channel, while something is broken."""

import csv
import time
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from itertools import count, cycle
from queue import Empty
from threading import Event, Thread
from traceback import extract_tb

from actions.wording import UNAVAILABLE
from bot.wording import FAILED
from tests.bot.channels import shop
from tests.bot.channels.fakes.rest import RestClient
from tests.bot.channels.fakes.slack import FakeSlack
from tests.bot.channels.fakes.telegram import FakeTelegram
from tests.bot.channels.fakes.wechat import FakeWeChat
from tests.bot.faults.stack import running_stack

APOLOGIES = (FAILED.english, UNAVAILABLE.english)
_numbers = count()


@contextmanager
def running_shop(folder, **variables):
    """A stack that serves the shop. Its `platforms` are the fakes, by name."""
    (folder / "graph.tsv").write_text("".join("\t".join(fact) + "\n" for fact in shop.FACTS), encoding="utf-8")
    with (folder / "faq.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("question", "answer"), *shop.FAQ.items()])
    with ExitStack() as running:
        fakes = [running.enter_context(kind()) for kind in (FakeSlack, FakeTelegram, FakeWeChat, RestClient)]
        for fake in fakes:
            variables |= fake.variables
        stack = running.enter_context(running_stack(folder, [folder / "graph.tsv", folder / "faq.csv"], variables))
        stack.platforms = {fake.name: fake for fake in fakes}
        for fake, bot in zip(fakes, cycle(stack.bots)):
            fake.bot = bot.url
        yield stack


@dataclass
class Question:
    """One new user's only message, so that whatever they hear is about it."""

    platform: object
    user: str
    price: str
    asked: float
    acknowledged: float | None = None
    replied: float | None = None
    outcome: str = "waiting"  # answer, apology, wrong, or an error and where it was met

    def judge(self, text):
        return "answer" if self.price in text else "apology" if text in APOLOGIES else "wrong"

    def heard_later(self):
        chat = self.platform.chats[self.platform.chat(self.user)]
        return [self.judge(chat.get().text) for _ in range(chat.qsize())]


@contextmanager
def crowd(platforms, people_on_each, pause):
    """Yields the growing list of their questions. On leaving, each person waits for their last reply."""
    questions, leaving = [], Event()

    def keep_asking(platform):
        while not leaving.wait(pause):
            name, price, _ = shop.PRODUCTS[next(_numbers) % len(shop.PRODUCTS)]
            question = Question(platform, platform.new_user(), price, time.monotonic())
            questions.append(question)
            try:
                platform.deliver(platform.message(question.user, f"What is the price of the {name}?"))
                question.acknowledged = time.monotonic()
                text = platform.hear(question.user).text
                question.replied, question.outcome = time.monotonic(), question.judge(text)
            except (AssertionError, Empty, OSError) as error:
                question.outcome = f"{platform.name}: {error!r} at {extract_tb(error.__traceback__)[-1].line}"

    people = [Thread(target=keep_asking, args=[platform]) for platform in platforms for _ in range(people_on_each)]
    for person in people:
        person.start()
    try:
        yield questions
    finally:
        leaving.set()
        for person in people:
            person.join()


def all_have_heard(questions, platforms, outcome, since):
    """Whether someone on each platform has asked since then, and had this outcome."""
    return {q.platform for q in questions if q.asked > since and q.outcome == outcome} == set(platforms)
