"""Read-only sessions on a Neo4j server."""

import weakref
from collections.abc import Iterator
from typing import Any

import neo4j
from neo4j.exceptions import AuthError, ConfigurationError, DriverError, Neo4jError

from kbqa_engine.errors import StoreError
from kbqa_engine.knowledge.attached.attachment import Attachment
from kbqa_engine.knowledge.neo4j_sessions import open_driver, open_session


class Neo4jReader:
    def __init__(self, attachment: Attachment) -> None:
        self._server, self._database = f"Neo4j at {attachment.address}", attachment.database
        try:
            auth = (attachment.username or "", attachment.password) if attachment.password else None
            self._driver = open_driver(attachment.address, auth)
        except (ConfigurationError, ValueError) as error:
            raise StoreError(f"Cannot use {self._server}: {error}") from None
        # A sync replaces the reader while other threads may still be using it.
        self.close = weakref.finalize(self, self._driver.close)

    def rows(self, text: str, seconds: float | None = None, **parameters: Any) -> Iterator[Any]:
        """The server refuses any write in such a session, whatever the user's rights."""
        try:
            with open_session(
                self._driver, seconds, database=self._database, default_access_mode=neo4j.READ_ACCESS
            ) as session:
                yield from session.run(neo4j.Query(text, timeout=seconds), parameters)
        except AuthError:
            raise StoreError(f"{self._server} refused the login. Run `kbqa attach` with --user to give it.") from None
        except Neo4jError as error:
            raise StoreError(f"{self._server} failed: {error.message} ({error.code})") from None
        except DriverError as error:
            raise StoreError(f"Cannot reach {self._server}. Check that it is running.") from error

    def identity(self) -> str:
        """The database's own id, which is the same by whatever address it is reached."""
        [(identity,)] = self.rows("CALL db.info() YIELD id RETURN id")
        return identity
