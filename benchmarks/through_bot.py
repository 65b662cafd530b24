"""What Rasa's routing costs in answers.

`import FILE` and `ask --batch FILE` are the engine's commands, but every message goes through the Rasa bot,
so a scorer that drives `kbqa` can drive this.
"""

import json
import secrets
from contextlib import closing

import click

from bot.quiet import hush_rasa
from kbqa_engine.cli import main as engine

ENGINE_KINDS = ("answer", "faq", "clarify", "abstain")


@click.group()
def main() -> None:
    hush_rasa()


main.add_command(engine.commands["import"])


@main.command()
@click.option("--batch", type=click.File(encoding="utf-8"), required=True)
def ask(batch) -> None:
    """Answer JSON Lines of `question` and `history`, each in a new conversation."""
    from actions.desk import Desk
    from bot.local import local_bot

    with closing(Desk()) as desk, local_bot(desk.open(), "benchmark") as say:
        for row in map(json.loads, batch):
            sender = secrets.token_hex(8)
            for message in row.get("history", []):
                say(sender, message)
            said = [message.data for message in say(sender, row["question"])]
            # Small talk and the like count as declining, without the best guess that the engine had.
            data = next((data for data in said if data["kind"] in ENGINE_KINDS), {"kind": "abstain"})
            click.echo(json.dumps({"answers": [], "options": [], "faq_id": None, **data}, ensure_ascii=False))


if __name__ == "__main__":
    main()
