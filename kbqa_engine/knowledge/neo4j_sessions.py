"""Drivers and sessions that give up on a silent server. Left alone, they wait two minutes for one that has frozen."""

import logging
from typing import Any

import neo4j
from neo4j.exceptions import ServiceUnavailable

CONNECT_SECONDS = 3
KEEP_ALIVE_SECONDS = 120  # a server that is at work speaks up every minute
GRACE_SECONDS = 1  # for a server that is awake to report its own time-out

# The driver logs each failure that it also raises, and every parameter at debug level.
logging.getLogger("neo4j").setLevel(logging.CRITICAL)


def open_driver(address: str, auth: tuple[str, str] | None, **options: Any) -> neo4j.Driver:
    return neo4j.GraphDatabase.driver(
        address,
        auth=auth,
        connection_timeout=CONNECT_SECONDS,
        connection_acquisition_timeout=CONNECT_SECONDS,
        max_transaction_retry_time=CONNECT_SECONDS,
        liveness_check_timeout=1,  # a connection that has been idle may have died with the server
        telemetry_disabled=True,
        **options,
    )


def open_session(driver: neo4j.Driver, seconds: float | None, **options: Any) -> neo4j.Session:
    """The driver has no setting for this, so it is set on each connection that the session takes from the pool."""
    session: Any = driver.session(**options)
    connect = session._connect

    def connect_impatiently(*given: Any, **named: Any) -> None:
        try:
            connect(*given, **named)
        except ValueError as error:  # the driver's word for some host names that cannot be looked up
            raise ServiceUnavailable(str(error)) from error
        session._connection.socket.set_read_timeout((seconds or KEEP_ALIVE_SECONDS) + GRACE_SECONDS)

    session._connect = connect_impatiently
    return session
