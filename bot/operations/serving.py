"""What the bot's server and the action server have in common: their probes, their start and their stop."""

import asyncio
import logging
import os
import signal
import socket
from threading import Timer
from typing import Any

import click
from sanic import Sanic

from actions.desk import Desk

logger = logging.getLogger(__name__)

STOP_SECONDS = 15  # beyond a turn's time


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def announce(desk: Desk, text: str) -> None:
    """A plain line for a person, and a record like the others for a program."""
    if desk.settings.log_format == "json":
        logger.info("%s", text)
    else:
        click.echo(text, err=True)


def serve(app: Sanic, desk: Desk, listener: socket.socket) -> None:
    """Serves until SIGTERM or Ctrl-C, and then finishes the turns in flight."""
    app.config.update(FALLBACK_ERROR_FORMAT="json", MOTD=False)

    told_to_stop = asyncio.Event()

    # Sanic's own handlers lose a signal that comes while it starts, and then ignore all later ones.
    @app.before_server_start
    async def hear_signals(_: Sanic, loop: asyncio.AbstractEventLoop) -> None:
        for number in (signal.SIGINT, signal.SIGTERM):
            loop.add_signal_handler(number, told_to_stop.set)

    async def stop_when_told() -> None:
        await told_to_stop.wait()
        while True:  # the first may end only the last step of the start
            app.stop()
            asyncio.get_running_loop().stop()
            await asyncio.sleep(0.05)

    @app.after_server_start
    async def await_signals(*_: Any) -> None:
        app.ctx.stopper = asyncio.create_task(stop_when_told())

    @app.before_server_stop  # the last to be added is the first to be called
    async def set_a_deadline(*_: Any) -> None:
        app.ctx.stopper.cancel()
        deadline = Timer(desk.settings.turn_seconds + STOP_SECONDS, _give_up)
        deadline.daemon = True
        deadline.start()

    with desk.following_imports():
        app.run(sock=listener, access_log=False, auto_reload=False, backlog=1024, register_sys_signals=False)


def _give_up() -> None:
    """Python would wait for ever for a thread that waits for a database."""
    logger.error("Stopping without the work that still hangs. Stored messages are answered at the next start.")
    os._exit(1)
