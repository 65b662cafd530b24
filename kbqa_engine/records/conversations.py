"""What was said in each conversation, with the questions that went unanswered and the users' votes."""

import time
from dataclasses import dataclass, field, fields
from datetime import datetime, timezone
from itertools import takewhile
from typing import Any

import sqlalchemy as sql

from kbqa_engine.records import tallies
from kbqa_engine.records.database import Database, metadata

ASKED_BACK = " → "  # joins the messages of one question


def predates_retention() -> sql.Column:
    """True of the rows that a kbqa stored which promised to keep misses, votes and tickets for good."""
    return sql.Column("predates_retention", sql.Boolean, nullable=False, default=False, server_default=sql.true())


states = sql.Table(
    "conversations",
    metadata,
    sql.Column("id", sql.Text, primary_key=True),
    sql.Column("time", sql.Float, nullable=False),
    sql.Column("state", sql.JSON, nullable=False),
)
turns = sql.Table(
    "turns",
    metadata,
    sql.Column("id", sql.Integer, primary_key=True),
    sql.Column("conversation", sql.Text, nullable=False),
    sql.Column("time", sql.Float, nullable=False),
    sql.Column("message", sql.Text, nullable=False),
    sql.Column("question", sql.Text, nullable=False),
    sql.Column("reply", sql.Text, nullable=False),
    sql.Column("kind", sql.Text),
    sql.Column("reply_id", sql.Text),
    sql.Column("missed", sql.Text),
    sql.Column("helpful", sql.Boolean),
    sql.Column("settled_by", sql.Integer),  # the fix that dealt with its failure; 0 if the owner dismissed it
    predates_retention(),
    sql.Index("turns_by_conversation", "conversation", "id"),
)
failed = turns.c.missed.is_not(None) | turns.c.helpful.is_(False)
# SQLite uses the index only for a query that repeats this condition to the letter, without parameters.
unresolved = failed | (turns.c.kind == sql.literal_column("'clarify'"))
sql.Index("turns_unresolved", turns.c.time, sqlite_where=unresolved, postgresql_where=unresolved)

# Every message runs these, and building a statement takes longer than running it.
_its_state, _its_turn = states.c.id == sql.bindparam("of"), turns.c.conversation == sql.bindparam("of")
_STATE = sql.select(states.c.state).where(_its_state)
_REPLACE_STATE = states.update().where(_its_state)
_ADD_STATE, _ADD_TURN = states.insert(), turns.insert()
_LAST_TURNS = sql.select(turns.c.message, turns.c.kind).where(_its_turn).order_by(turns.c.id.desc()).limit(3)


@dataclass(frozen=True)
class Turn:
    """A user's message and all that the bot said to it."""

    conversation: str
    message: str
    reply: str
    kind: str | None = None
    reply_id: str | None = None  # what a 👍 or 👎 button names
    missed: str | None = None  # why the user did not get what they wanted
    helpful: bool | None = None  # the user's last vote on the reply
    question: str = ""  # filled in on saving: the message, after those that made the bot ask back
    time: float = field(default_factory=time.time)


def timestamp(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, timezone.utc).isoformat(timespec="seconds")


class Conversations:
    def __init__(self, records: Database) -> None:
        self._records = records
        records.create(states, turns, tallies.table)
        self._tally_older_turns()

    def state(self, conversation: str) -> Any:
        """The JSON that was last saved, or None."""
        with self._records.transaction() as connection:
            return connection.execute(_STATE, {"of": conversation}).scalar()

    def save(self, conversation: str, state: Any, turn: Turn | None = None, seconds: float | None = None) -> None:
        """Replaces the conversation's state, and adds the turn that led to it, which took `seconds`."""
        with self._records.transaction() as connection:
            row = {"time": time.time(), "state": state}
            if not connection.execute(_REPLACE_STATE, {"of": conversation, **row}).rowcount:
                connection.execute(_ADD_STATE, {"id": conversation, **row})
            if turn:
                # "2" or "none of these" says little by itself.
                before = connection.execute(_LAST_TURNS, {"of": conversation}).all()
                asked = [earlier.message for earlier in takewhile(lambda earlier: earlier.kind == "clarify", before)]
                question = ASKED_BACK.join([*reversed(asked), turn.message])
                connection.execute(_ADD_TURN, {**vars(turn), "question": question})
                if outcome := tallies.outcome_of(turn.kind, turn.missed):
                    tallies.add(connection, conversation, turn.time, outcome, seconds)

    def transcript(self, conversation: str, length: int, until: float | None = None) -> list[Turn]:
        """The latest turns, oldest first."""
        early_enough = [] if until is None else [turns.c.time <= until]
        return self._read(_latest(length, turns.c.conversation == conversation, *early_enough))[::-1]

    def vote(self, conversation: str, helpful: bool, reply_id: str | None = None) -> bool:
        """Rates the named reply, or else the latest that was more than a courtesy. False if there is no such reply."""
        kind = sql.func.coalesce(turns.c.kind, "")
        latest = [kind.not_in(["small_talk", "notice", "feedback"]), kind != "feedback"]
        with self._records.transaction() as connection:
            for condition in [turns.c.reply_id == reply_id] if reply_id else latest:
                if rated := connection.execute(_latest(1, turns.c.conversation == conversation, condition)).first():
                    connection.execute(turns.update().where(turns.c.id == rated.id).values(helpful=helpful))
                    return True
        return False

    def unanswered(self, limit: int | None = None) -> list[Turn]:
        """The turns that missed, newest first."""
        return self._read(_latest(limit, turns.c.missed.is_not(None)))

    def rated(self, limit: int | None = None) -> list[Turn]:
        """The turns with a vote, newest first."""
        return self._read(_latest(limit, turns.c.helpful.is_not(None)))

    def _tally_older_turns(self) -> None:
        """Once, so that the charts begin with what was stored before there were any."""
        older = sql.select(turns.c.conversation, turns.c.time, turns.c.kind, turns.c.missed)
        with self._records.transaction(alone="tallies") as connection:
            if not connection.execute(sql.select(tallies.table.c.hour).limit(1)).first():
                rows = connection.execute(older.where(turns.c.predates_retention))
                events = ((row.conversation, row.time, tallies.outcome_of(row.kind, row.missed)) for row in rows)
                tallies.add_untimed(connection, events)

    def _read(self, query: Any) -> list[Turn]:
        with self._records.transaction() as connection:
            rows = connection.execute(query).mappings()
            return [Turn(**{column.name: row[column.name] for column in fields(Turn)}) for row in rows]


def _latest(limit: int | None, *conditions: Any) -> Any:
    return sql.select(turns).where(*conditions).order_by(turns.c.id.desc()).limit(limit)
