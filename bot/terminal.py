"""A conversation in the terminal."""

import os
import secrets
import sys
from contextlib import suppress

import click

from actions.answers import demo_notice
from actions.desk import Desk
from bot.local import local_bot
from kbqa_engine import signals
from kbqa_engine.language import Language

_LOCALES: dict[str, Language] = {"zh_CN": "zh-Hans", "zh_SG": "zh-Hans", "zh_TW": "zh-Hant", "zh_HK": "zh-Hant"}


def run(desk: Desk) -> None:
    """Talks until the input ends. When it is piped, standard output carries the replies and nothing else."""
    sender, interactive = secrets.token_hex(8), sys.stdin.isatty()
    language = _LOCALES.get(os.environ.get("LANG", "")[:5], "en")
    sys.stdin.reconfigure(errors="replace")  # type: ignore[union-attr]
    with local_bot(desk, "terminal", language) as say:

        def show_reply(text: str) -> None:
            for message in say(sender, text):
                click.echo(message)

        if interactive:
            with suppress(ImportError):
                import readline  # noqa: F401  # gives input() editing and history
            show_reply(signals.WELCOME)
            click.secho("(Ctrl-D leaves.)", dim=True)
        elif desk.is_on_demo():
            click.echo(demo_notice(language), err=True)
        with suppress(EOFError):
            while True:
                show_reply(input("\n> " if interactive else ""))
        if interactive:
            click.echo()
