"""Turns a source's staged facts into writes that a Neo4j server with a small heap can hold."""

import heapq
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby, islice
from operator import itemgetter
from typing import Any, TypeVar

from kbqa_engine.knowledge import cypher, cypher_writes
from kbqa_engine.knowledge.cypher import Statement
from kbqa_engine.knowledge.staging import Staged
from kbqa_engine.knowledge.store import HUB_EDGES, MOST_INVERSE_STEPS, Triple

BATCH_CHARACTERS = 400_000
ITEM_CHARACTERS = 50  # what a fact or a summary costs the server beside its text

_Item = TypeVar("_Item")


def writes(scratch: sqlite3.Connection, staged: Staged) -> Iterator[Statement]:
    hubs: list[set[str]] = []
    for inverse, end, other in [(False, "subject", "object"), (True, "object", "subject")]:
        scratch.execute(f"CREATE TABLE hubs AS SELECT {end} {staged.facts} GROUP BY 1 HAVING count(*) > {HUB_EDGES}")
        hubs.append({node for (node,) in scratch.execute("SELECT * FROM hubs")})
        edges = scratch.execute(f"SELECT {end}, predicate, {other} {staged.facts} AND {end} IN hubs ORDER BY 1, 2, 3")
        for batch in _batches(_summaries(edges, inverse), lambda summary: len(str(summary))):
            kinds = {kind: [summary for its_kind, summary in batch if its_kind == kind] for kind in ("steps", "hubs")}
            yield Statement(cypher_writes.ADD_SUMMARIES, kinds)
        scratch.execute("DROP TABLE hubs")

    listed = None
    for facts in _batches(staged.triples(), lambda fact: len("".join(fact))):
        # A subject whose facts run on from the last batch is listed there only.
        subjects = [subject for subject, _ in groupby(facts, itemgetter(0)) if subject != listed]
        listed = facts[-1][0]
        yield Statement(
            cypher_writes.ADD_FACTS, {"subjects": list(map(cypher.name, subjects)), **_numbered(facts, *hubs)}
        )


def _summaries(edges: Iterable[tuple[str, str, str]], inverse: bool) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each step of each hub with its first values and total, and after them the hub with the list of its steps."""
    for node, of_node in groupby(edges, itemgetter(0)):
        steps = []
        for predicate, of_step in groupby(of_node, itemgetter(1)):
            values = [value for *_, value in islice(of_step, cypher.KEPT_VALUES)]
            total = len(values) + sum(1 for _ in of_step)
            steps.append((-total, predicate, values[0]))
            yield "steps", {"key": cypher.step_key(node, predicate, inverse), "total": total, "values": values}
        _, predicates, firsts = zip(*(heapq.nsmallest(MOST_INVERSE_STEPS, steps) if inverse else steps), strict=True)
        yield "hubs", {"name": cypher.name(node), "inverse": inverse, "predicates": predicates, "firsts": firsts}


def _numbered(facts: list[Triple], from_hubs: set[str], to_hubs: set[str]) -> dict[str, Any]:
    """Each node once, in the index's order, and the facts as columns of places, which are quickest to send."""
    subjects, predicates, values = zip(*facts, strict=True)
    texts = sorted({*subjects, *values})
    places = {text: place for place, text in enumerate(texts)}
    return {
        "names": list(map(cypher.name, texts)),
        "long_texts": [[places[text], text] for text in texts if len(text) > cypher.LONGEST_NAME],
        "starts": [places[subject] for subject in subjects],
        "ends": [places[value] for value in values],
        "predicates": list(predicates),
        "types": [2 * (subject in from_hubs) + (value in to_hubs) for subject, _, value in facts],
    }


def _batches(items: Iterable[_Item], characters: Callable[[_Item], int]) -> Iterator[list[_Item]]:
    batch, size = [], 0
    for item in items:
        batch.append(item)
        size += ITEM_CHARACTERS + characters(item)
        if size >= BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
