"""What the replicas of the chat page share: the key that signs visitors' ids, and this minute's counts of messages."""

import secrets

import sqlalchemy as sql

from kbqa_engine.records.database import Database, metadata

_key = sql.Table(
    "web_key",
    metadata,
    sql.Column("id", sql.Integer, primary_key=True, autoincrement=False),
    sql.Column("key", sql.Text, nullable=False),
)
_counts = sql.Table(
    "web_counts",
    metadata,
    sql.Column("minute", sql.Integer, primary_key=True, autoincrement=False),
    sql.Column("client", sql.Text, primary_key=True),
    sql.Column("messages", sql.Integer, nullable=False),
)
# Every message runs these. The upsert is text, since SQLAlchemy would compile its own anew each time.
_FORGET = _counts.delete().where(_counts.c.minute < sql.bindparam("before"))
_ADD = sql.text(
    "INSERT INTO web_counts (minute, client, messages) VALUES (:minute, :client, 1)"
    " ON CONFLICT (minute, client) DO UPDATE SET messages = web_counts.messages + 1"
)
_TOTAL = sql.select(_counts.c.messages).filter_by(minute=sql.bindparam("minute"), client=sql.bindparam("client"))


class WebRecords:
    def __init__(self, records: Database) -> None:
        self._records = records
        records.create(_key, _counts)

    def key(self) -> bytes:
        """Whoever asks first makes it."""
        with self._records.transaction() as connection:
            made = {"id": 1, "key": secrets.token_hex(32)}
            connection.execute(self._records.insert(_key).on_conflict_do_nothing(), made)
            return bytes.fromhex(connection.execute(sql.select(_key.c.key)).scalar_one())

    def count(self, client: str, minute: int) -> int:
        """Counts a message, and tells how many the client has sent in this minute. Earlier minutes are forgotten."""
        with self._records.transaction() as connection:
            connection.execute(_FORGET, {"before": minute - 1})  # replicas' clocks may differ
            connection.execute(_ADD, {"minute": minute, "client": client})
            return connection.execute(_TOTAL, {"minute": minute, "client": client}).scalar_one()
