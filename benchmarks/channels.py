"""Times a question through each chat channel, against the tests' local fakes of the platforms."""

import time
from contextlib import ExitStack
from statistics import median
from tempfile import TemporaryDirectory

import click

from benchmarks.compare import countries
from benchmarks.compare.processes import KBQA, free_port, listening, run
from tests.bot.channels.fakes.base import NO_PROXY
from tests.bot.channels.fakes.rest import RestClient
from tests.bot.channels.fakes.slack import FakeSlack
from tests.bot.channels.fakes.telegram import FakeTelegram
from tests.bot.channels.fakes.wechat import FakeWeChat, FakeWeCom


@click.command(help=__doc__)
@click.option("--size", type=click.IntRange(1, 1000), default=30, show_default=True, help="Questions to a channel.")
def main(size: int) -> None:
    with ExitStack() as stack:
        home, port = stack.enter_context(TemporaryDirectory()), free_port()
        run([*KBQA, "import", countries.GRAPH], KBQA_HOME=home)
        fakes = [stack.enter_context(kind()) for kind in (RestClient, FakeSlack, FakeTelegram, FakeWeChat, FakeWeCom)]
        variables = {name: value for fake in fakes for name, value in fake.variables.items()} | NO_PROXY
        server = stack.enter_context(listening([*KBQA, "serve", "--port", port], port, KBQA_HOME=home, **variables))
        times = {fake: [] for fake in fakes}
        cpu_seconds = dict.fromkeys(fakes, 0.0)
        for question in countries.questions()[1][:size]:
            for fake in fakes:
                fake.bot = f"http://127.0.0.1:{port}"
                started, cpu_before = time.perf_counter(), server.cpu_seconds()
                seen = fake.ask(fake.new_user(), str(question))
                times[fake].append(1000 * (time.perf_counter() - started))
                time.sleep(0.05)  # for what follows the reply, and within Telegram's 30 messages a second
                cpu_seconds[fake] += server.cpu_seconds() - cpu_before
                if question.answer not in seen.text:
                    click.echo(f"{fake.name}: {question} {seen.text}", err=True)
    click.echo("| Channel | To the reply, median | The server's CPU time, mean |\n|---|---|---|")
    for fake in fakes:
        click.echo(f"| {fake.name} | {median(times[fake]):.0f} ms | {1000 * cpu_seconds[fake] / size:.0f} ms |")


if __name__ == "__main__":
    main()
