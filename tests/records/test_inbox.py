import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from kbqa_engine.records.database import Database
from kbqa_engine.records.inbox import Inbox, Message

LATER = time.time() + 86_400


@pytest.fixture
def inbox(records):
    return Inbox(records, "chat")


def message(key, sender="ann"):
    return Message(key, sender, sender, f"text of {key}", "zh-Hans", {"chat": 1}, [{"settle": True}])


def finish(inbox, entry):
    entry.parts = []
    inbox.save(entry)


def test_a_message_is_kept_whole_and_once_for_each_channel(inbox, records):
    assert inbox.add(message("1"))
    assert not inbox.add(message("1", "bob"))
    Inbox(records, "other").add(message("1", "cy"))
    assert inbox.find("1").message == message("1")
    assert inbox.waiting() == ["ann"] and Inbox(records, "other").waiting() == ["cy"]


def test_a_conversation_is_handed_out_in_order_and_holds_up_no_other(inbox):
    for key, sender in ("9", "ann"), ("1", "ann"), ("5", "bob"):
        inbox.add(message(key, sender))
    first = inbox.claim("ann", LATER)
    assert first.message.key == "9"
    assert inbox.claim("ann", LATER) is None and inbox.waiting() == ["bob"]
    finish(inbox, first)
    assert inbox.claim("ann", LATER).message.key == "1"


def test_of_many_who_claim_at_once_one_succeeds(inbox):
    inbox.add(message("1"))
    with ThreadPoolExecutor(4) as rivals:
        assert sum(map(bool, rivals.map(lambda _: inbox.claim("ann", LATER), range(16)))) == 1


def test_a_claim_that_ran_out_passes_on_with_its_progress(inbox):
    inbox.add(message("1"))
    lapsed = inbox.claim("ann", until=0)
    lapsed.parts, lapsed.sent = [{"n": 1}, {"n": 2}, {"n": 3}], 1
    assert inbox.save(lapsed)
    heir = inbox.claim("ann", LATER)
    assert (heir.parts, heir.sent) == (lapsed.parts, 1)
    lapsed.sent = 2
    assert not inbox.save(lapsed) and inbox.find("1").sent == 1


def test_a_renewed_claim_is_kept(inbox):
    inbox.add(message("1"))
    inbox.renew([inbox.claim("ann", until=0)], LATER)
    assert inbox.claim("ann", LATER) is None


def test_what_is_put_off_keeps_its_place(inbox):
    inbox.add(message("1"))
    inbox.add(message("2"))
    assert not inbox.save(inbox.claim("ann", LATER), put_off_until=LATER)
    assert inbox.waiting() == [] and inbox.claim("ann", LATER) is None


def test_a_part_is_collected_or_sent_but_not_both(inbox):
    inbox.add(message("1"), [{"n": 1}, {"n": 2}])
    assert inbox.collect(inbox.find("1"), rest_at=0) and inbox.collect(inbox.find("1"), rest_at=0)
    assert inbox.claim("ann", LATER).sent == 1
    inbox.add(message("2", "bob"), [{"n": 1}])
    assert not inbox.collect(inbox.claim("bob", LATER), rest_at=0)


def test_only_a_persons_own_recent_messages_count(inbox):
    inbox.add(message("1"))
    inbox.add(message("warning"), [{}])
    inbox.add(message("2", "bob"))
    assert (inbox.count("ann", since=0), inbox.count("ann", since=LATER)) == (1, 0)
    assert inbox.knows("ann", "ann") and not inbox.knows("ann", "bob")


def test_only_finished_messages_are_forgotten(inbox):
    inbox.add(message("1"))
    inbox.add(message("2"))
    finish(inbox, inbox.claim("ann", LATER))
    inbox.forget_before(0)
    assert inbox.find("1")
    inbox.forget_before(LATER)
    assert not inbox.find("1") and inbox.find("2")


def test_finished_messages_add_nothing_to_the_work_on_a_new_one():
    def steps_of_sqlite(key):
        steps = []
        with closing(records.engine.raw_connection()) as connection:
            connection.set_progress_handler(lambda: steps.append(1), 1)
        inbox.count(key, since=0)
        inbox.knows(key, key)
        inbox.add(message(key, key))
        inbox.waiting()
        entry = inbox.claim(key, LATER)
        inbox.renew([entry], LATER)
        finish(inbox, entry)
        inbox.find(key)
        inbox.forget_before(0)
        return len(steps)

    with closing(Database(None)) as records:
        inbox = Inbox(records, "chat")
        steps = [steps_of_sqlite(str(number)) for number in range(100)]
    assert 0 < steps[-1] < 1.2 * steps[1]
