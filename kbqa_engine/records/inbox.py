"""Messages that a channel has acknowledged, kept with their replies until those have been sent.

A conversation's messages are handed out one at a time, oldest first, under a claim that runs out unless it is renewed.
So several processes can share an inbox, and what one leaves behind when it dies goes to the next.
"""

import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import sqlalchemy as sql

from kbqa_engine.language import Language
from kbqa_engine.records.database import Database, metadata

Part = dict[str, Any]  # one thing to send, as JSON that only its channel reads

_inbox = sql.Table(
    "inbox",
    metadata,
    sql.Column("id", sql.BigInteger().with_variant(sql.Integer, "sqlite"), primary_key=True),
    sql.Column("channel", sql.Text, nullable=False),
    sql.Column("key", sql.Text, nullable=False),
    sql.Column("sender", sql.Text, nullable=False),
    sql.Column("person", sql.Text, nullable=False),
    sql.Column("time", sql.Float, nullable=False),
    sql.Column("message", sql.JSON, nullable=False),
    sql.Column("parts", sql.JSON(none_as_null=True)),
    sql.Column("sent", sql.Integer, nullable=False, default=0),
    sql.Column("failures", sql.Integer, nullable=False, default=0),
    sql.Column("collected", sql.Boolean, nullable=False, default=False),
    sql.Column("claim", sql.Text),
    sql.Column("due", sql.Float),  # when it can next be claimed; none once it is finished
    sql.Index("inbox_by_key", "channel", "key", unique=True),
    sql.Index("inbox_by_person", "channel", "person", "time"),
)
_unfinished = _inbox.c.due.is_not(None)
sql.Index("inbox_unfinished", _inbox.c.channel, _inbox.c.sender, sqlite_where=_unfinished, postgresql_where=_unfinished)
sql.Index("inbox_by_time", _inbox.c.channel, _inbox.c.time)

# Every message runs these, and building a statement takes longer than running it.
_given, _column = sql.bindparam, _inbox.c
_of_channel, _the_entry = _column.channel == _given("of"), _column.id == _given("entry")
_entries = sql.select(*(_column[name] for name in ("id", "message", "parts", "sent", "failures", "claim", "due")))
_BY_KEY = _entries.where(_of_channel, _column.key == _given("key"))
_COUNT = sql.select(sql.func.count()).where(
    _of_channel, _column.person == _given("person"), _column.time > _given("since")
)
_heads = sql.select(sql.func.min(_column.id)).where(_of_channel, _unfinished)
_HEAD = _entries.where(_column.id.in_(_heads.where(_column.sender == _given("sender"))))
_WAITING = (
    sql.select(_column.sender)
    .where(_column.id.in_(_heads.group_by(_column.sender)), _column.due <= _given("now"))
    .order_by(_column.id)
)
_ADD = _inbox.insert()  # with ON CONFLICT, SQLAlchemy 1.4 would compile it each time
_TAKE = _inbox.update().where(_the_entry, _column.due == _given("was_due"))
_SAVE = _inbox.update().where(_the_entry, _column.claim == _given("held"))


@dataclass(frozen=True)
class Message:
    key: str  # the same each time that the platform delivers it
    sender: str  # the conversation: a person in one chat or thread
    person: str  # the same in all their conversations
    text: str
    language: Language | None = None  # the platform's guess
    address: dict[str, Any] = field(default_factory=dict)  # where the reply goes
    before_reply: list[Part] = field(default_factory=list)  # such as settling the button that was pressed
    arrived: float = field(default_factory=time.time, compare=False)


@dataclass
class Entry:
    id: int
    message: Message
    parts: list[Part] | None  # None until the bot has answered
    sent: int
    failures: int  # of the next part
    claim: str | None
    inbox: "Inbox"


class Inbox:
    """One channel's share of the inbox."""

    def __init__(self, records: Database, channel: str) -> None:
        self._records = records
        self._channel = channel
        self._mine = _inbox.c.channel == channel
        records.create(_inbox)

    def add(self, message: Message, parts: list[Part] | None = None, put_off_until: float | None = None) -> bool:
        """Stores a message, or is False if its key is known. With `parts` it is answered, and counts for nobody."""
        row = {
            "channel": self._channel,
            "key": message.key,
            "sender": message.sender,
            "person": message.person if parts is None else "",
            "time": message.arrived,
            "message": vars(message),
            "parts": parts,
            "due": put_off_until or 0,
        }
        try:
            with self._records.transaction() as connection:
                connection.execute(_ADD, row)
        except sql.exc.IntegrityError:
            return False
        return True

    def find(self, key: str) -> Entry | None:
        rows = self._read(_BY_KEY, key=key)
        return self._entry(rows[0], rows[0].claim) if rows else None

    def count(self, person: str, since: float) -> int:
        return self._read(_COUNT, person=person, since=since)[0][0]

    def knows(self, person: str, sender: str) -> bool:
        theirs = sql.select(_inbox.c.id).where(self._mine, _inbox.c.person == person, _inbox.c.sender == sender)
        return bool(self._read(theirs.limit(1)))

    def waiting(self) -> list[str]:
        """The senders whose next message can be claimed now."""
        return [row.sender for row in self._read(_WAITING, now=time.time())]

    def claim(self, sender: str, until: float) -> Entry | None:
        """Takes the sender's oldest unfinished message, unless someone holds it or it has been put off."""
        with self._records.transaction() as connection:
            head = connection.execute(_HEAD, {"of": self._channel, "sender": sender}).first()
            if not head or head.due > time.time():
                return None
            # Whoever else claims, saves or collects it meanwhile changes when it is due.
            taking = {"entry": head.id, "was_due": head.due, "claim": secrets.token_hex(8), "due": until}
            return self._entry(head, taking["claim"]) if connection.execute(_TAKE, taking).rowcount else None

    def renew(self, claimed: Sequence[Entry], until: float) -> None:
        with self._records.transaction() as connection:
            connection.execute(_SAVE, [{"entry": entry.id, "held": entry.claim, "due": until} for entry in claimed])

    def save(self, entry: Entry, put_off_until: float | None = None) -> bool:
        """Stores the progress of a claimed entry, and says whether the caller still holds it.

        They do not if it is finished, if they put it off, or if their claim ran out and someone else took it.
        """
        values: dict[str, Any] = {"parts": entry.parts, "sent": entry.sent, "failures": entry.failures}
        if entry.parts is not None and entry.sent >= len(entry.parts):
            values.update(claim=None, due=None)
        elif put_off_until is not None:
            values.update(claim=None, due=put_off_until)
        with self._records.transaction() as connection:
            is_saved = connection.execute(_SAVE, {"entry": entry.id, "held": entry.claim, **values}).rowcount
        return bool(is_saved) and "due" not in values

    def collect(self, entry: Entry, rest_at: float) -> bool:
        """Takes an answered entry's first part for an HTTP response, unless it is being sent in another way.

        A part that was collected can be collected again: a platform repeats a request whose response it did not get.
        """
        it = _inbox.c.id == entry.id
        due = rest_at if len(entry.parts or ()) > 1 else None
        untouched = _unfinished, _inbox.c.sent == 0, _inbox.c.failures == 0, _inbox.c.claim.is_(None)
        with self._records.transaction() as connection:
            taking = _inbox.update().where(it, *untouched).values(sent=1, collected=True, due=due)
            is_taken = bool(connection.execute(taking).rowcount)
        return is_taken or bool(self._read(sql.select(_inbox.c.id).where(it, _inbox.c.collected)))

    def forget_before(self, moment: float) -> None:
        """Drops old messages that are finished."""
        with self._records.transaction() as connection:
            connection.execute(_inbox.delete().where(self._mine, ~_unfinished, _inbox.c.time < moment))

    def _read(self, query: Any, **parameters: Any) -> list[Any]:
        with self._records.transaction() as connection:
            return list(connection.execute(query, {"of": self._channel, **parameters}))

    def _entry(self, row: Any, claim: str | None) -> Entry:
        return Entry(row.id, Message(**row.message), row.parts, row.sent, row.failures, claim, self)
