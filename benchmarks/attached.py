"""Times `kbqa attach` and questions on a generated shop, in a Neo4j or Oxigraph server of its own."""

import statistics
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice, product
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import httpx
import neo4j

from benchmarks.compare.processes import KBQA, environment, free_port, listening, run
from benchmarks.compare.stores import running_neo4j
from kbqa_engine import KnowledgeBase
from kbqa_engine.settings import Settings

SYLLABLES = [consonant + vowel for consonant in "bdklmnprstvz" for vowel in "aeiou"]
QUESTIONS = 100
HUB = "Harbour Depot"


def names(count: int) -> list[str]:
    return ["".join(parts).title() for parts in islice(product(SYLLABLES, repeat=4), 0, 11 * count, 11)]


@contextmanager
def in_neo4j(products: list[str], folder: Path) -> Iterator[tuple[str, str]]:
    with running_neo4j(folder) as login:
        with neo4j.GraphDatabase.driver(login.uri, auth=(login.username, login.password)) as driver:
            driver.execute_query("CREATE (:Depot {name: $name, city: 'Oslo'})", name=HUB)
            for start in range(0, len(products), 10_000):
                driver.execute_query(
                    """MATCH (depot:Depot) UNWIND $rows AS row
                       CREATE (:Product {name: row[1], price: row[0], weight: '1 kg'})-[:STORED_AT]->(depot)""",
                    rows=list(enumerate(products[start : start + 10_000], start)),
                )
        yield login.uri, login.password


@contextmanager
def in_oxigraph(products: list[str], folder: Path) -> Iterator[tuple[str, str]]:
    port = free_port()
    with listening([Path(sys.executable).with_name("oxigraph"), "serve", "--bind", f"127.0.0.1:{port}"], port):
        turtle = f'@prefix : <urn:shop:> . :depot a :Depot ; :name "{HUB}" ; :city "Oslo" .' + "".join(
            f':p{number} a :Product ; :name "{name}" ; :price {number} ; :weight "1 kg" ; :storedAt :depot .\n'
            for number, name in enumerate(products)
        )
        address, headers = f"http://127.0.0.1:{port}", {"Content-Type": "text/turtle"}
        httpx.put(f"{address}/store?default", content=turtle, headers=headers, timeout=None).raise_for_status()
        yield f"{address}/query", ""


SERVERS = {"neo4j": in_neo4j, "sparql": in_oxigraph}


@click.command(help=__doc__)
@click.argument("server", type=click.Choice(list(SERVERS)))
@click.option("--products", "count", type=click.IntRange(min=QUESTIONS), default=100_000, show_default=True)
def main(server: str, count: int) -> None:
    products = names(count)
    numbers = range(0, count, count // QUESTIONS)
    asked = {
        "a price": [(f"What is the price of {products[number]}?", str(number)) for number in numbers],
        "the hub's city": [(f"What is the city of {HUB}?", "Oslo")] * 20,
        "the hub's list": [(f"What is stored at {HUB}?", str(count))] * 5,
    }
    with TemporaryDirectory() as folder, SERVERS[server](products, Path(folder)) as (address, password):
        variables = {"KBQA_HOME": f"{folder}/home", "XDG_CONFIG_HOME": folder, "KBQA_ATTACH_PASSWORD": password}
        cost = run([*KBQA, "attach", address], **variables)
        click.echo(f"attach: {cost.cpu_seconds:.1f} s of CPU, {cost.megabytes:.0f} MB")
        with KnowledgeBase(settings=Settings.from_environment(environment(**variables))) as knowledge:
            for label, questions in asked.items():
                click.echo(f"{label}: {timed(knowledge, questions)}")


def timed(knowledge: KnowledgeBase, questions: list[tuple[str, str]]) -> str:
    seconds, right = [], 0
    for question, expected in questions:
        start, cpu = time.perf_counter(), time.process_time()
        reply = knowledge.ask(question)
        seconds.append((time.perf_counter() - start, time.process_time() - cpu))
        right += reply.kind == "answer" and expected in reply.text.replace(",", "")
    wall, cpu = (1000 * statistics.median(column) for column in zip(*seconds, strict=True))
    return f"{wall:.0f} ms, {cpu:.0f} ms of CPU, {right} of {len(questions)} right"


if __name__ == "__main__":
    main()
