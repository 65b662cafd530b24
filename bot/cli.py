"""The `kbqa` command: the engine's commands and the bot's. Rasa is imported only by those that need it."""

import logging
import os
import signal
import socket
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import TYPE_CHECKING

import click

from bot.doctor import doctor
from bot.forgetting import forget
from bot.listing import log
from bot.operations.logs import start_logging
from bot.quiet import need_rasa
from kbqa_engine.cli import main
from kbqa_engine.errors import SettingsError
from kbqa_engine.settings import Settings, misspelt

if TYPE_CHECKING:
    from actions.desk import Desk

for command in (doctor, forget, log):
    main.add_command(command)


@main.command()
def chat() -> None:
    """Talk to the bot, or pipe it one message a line."""
    with suppress(KeyboardInterrupt):
        logging.basicConfig(format="%(message)s")
        need_rasa()
        from actions.desk import Desk

        with closing(Desk()) as desk:
            desk.open()
            from bot import terminal

            terminal.run(desk)


def _listening(port: int) -> Callable[[Callable[..., None]], Callable[..., None]]:
    port_option = click.option("--port", type=click.IntRange(0, 65535), default=port, show_default=True)
    host_option = click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
    return lambda command: port_option(host_option(command))


@main.command()
@_listening(5005)
def serve(port: int, host: str) -> None:
    """Serve the bot to the channels that are configured."""
    with _as_a_service() as desk:
        from bot.channels import configured
        from bot.operations.serving import announce

        channels = configured(os.environ, desk.records)
        with _listen(host, port) as listener:
            if desk.open().is_on_demo():
                from actions.answers import demo_notice

                announce(desk, f"{demo_notice('en')}\nThe bot moves to your data as soon as you import some.")
            from bot import server

            server.run(desk, channels, listener)


@main.command()
@_listening(5055)
def actions(port: int, host: str) -> None:
    """Run the actions in a server of their own, for a bot with KBQA_ACTION_SERVER_URL."""
    with _as_a_service() as desk, _listen(host, port) as listener:
        from bot.operations import action_server

        action_server.run(desk.open(), listener)


@contextmanager
def _as_a_service() -> Iterator["Desk"]:
    start_logging(Settings.from_environment(), os.environ)
    for doubt in misspelt(os.environ):
        logging.getLogger(__name__).warning("%s", doubt)
    need_rasa()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # until the server takes over both signals
    from actions.desk import Desk

    with suppress(KeyboardInterrupt), closing(Desk()) as desk:
        yield desk


def _listen(host: str, port: int) -> socket.socket:
    """Takes the port before anything slow is loaded, so that a busy one is reported at once."""
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise SettingsError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error
