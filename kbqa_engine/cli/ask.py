"""kbqa ask"""

import json
from typing import TextIO

import click

from kbqa_engine.cli.opening import own_knowledge


@click.command()
@click.argument("question", nargs=-1)
@click.option("--explain", is_flag=True, help="Also show the mention, the candidates, their scores and the query.")
@click.option(
    "--batch",
    type=click.File(encoding="utf-8-sig"),
    help='Answer JSON Lines of {"question": …, "history": […]}, each a new conversation; - is standard input.',
)
def ask(question: tuple[str, ...], explain: bool, batch: TextIO | None) -> None:
    """Ask one question, without Rasa."""
    if bool(question) == bool(batch) or (batch and explain):
        raise click.UsageError("Give either a question or --batch FILE; --explain goes with a question.")
    from kbqa_engine.explanation import explanation
    from kbqa_engine.suites import read_json_lines

    # A bad line stops the batch before anything is printed.
    conversations = list(read_json_lines(batch, "The batch")) if batch else []
    with own_knowledge() as knowledge:
        for conversation in conversations:
            reply = knowledge.ask(conversation["question"], conversation.get("history") or ())
            options = [option.entity for option in reply.options if option.entity]
            line = {"kind": reply.kind, "answers": reply.answers, "options": options, "faq_id": reply.faq_id}
            click.echo(json.dumps(line, ensure_ascii=False))
        if question:
            reply = knowledge.ask(text := " ".join(question))
            click.echo(reply)
            if explain:
                click.echo(f"\n{explanation(knowledge, text, reply)}")
