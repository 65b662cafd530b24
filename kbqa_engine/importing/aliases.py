"""A sheet that only gives other names, such as NLPCC's mention2id. It may add to entities, but never make one."""

import re
import sqlite3
from collections.abc import Iterable, Iterator
from itertools import islice

from kbqa_engine.importing import headings
from kbqa_engine.importing.notes import Notes
from kbqa_engine.importing.sheets.sheet import SEVERAL, Row, Sheet
from kbqa_engine.knowledge.names import is_alias
from kbqa_engine.knowledge.store import Triple
from kbqa_engine.text import split_sense

ALIAS = "alias"
BATCH = 10_000

_BETWEEN_ALIASES = re.compile(f"[,;|，；、\n{SEVERAL}]")


class Entities:
    """The subjects that the graph will have, kept on disk. mention2id spells them in lower case and without spaces."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        connection.execute("CREATE TEMP TABLE entities (spelling, node, PRIMARY KEY (spelling, node)) WITHOUT ROWID")

    def noting(self, facts: Iterable[Triple]) -> Iterator[Triple]:
        facts = iter(facts)
        while batch := list(islice(facts, BATCH)):
            subjects = {subject for subject, predicate, _ in batch if not is_alias(predicate)}
            rows = ((_spelling(subject), subject) for subject in subjects)
            self._connection.executemany("INSERT OR IGNORE INTO entities VALUES (?, ?)", rows)
            yield from batch

    def called(self, name: str) -> list[str]:
        rows = self._connection.execute("SELECT node FROM entities WHERE spelling = ?", (_spelling(name),))
        nodes = [node for (node,) in rows]
        return [name] if name in nodes else nodes


def read_aliases(sheet: Sheet, header: Row | None, notes: Notes, entities: Entities) -> Iterator[Triple]:
    found = headings.fields("aliases", header[1]) if header else []
    columns = [found.index(field) for field in ("alias", "entity")] if {"alias", "entity"} <= set(found) else [0, 1]
    has_met_any = False
    for number, cells in sheet.below(header):
        given, names = ("".join(cells[column : column + 1]) for column in columns)
        if not names or any(cells[max(columns) + 1 :]):
            notes.bad_row(number, "it needs an alias and the entity that it names, and no more")
            continue
        for name in filter(None, map(str.strip, names.replace(SEVERAL, "\t").split("\t"))):
            if not (nodes := entities.called(name)):
                notes.count("aliases left out because the graph lacks their entity", number)
            for node in nodes:
                has_met_any = True
                own_names = ("", _spelling(node), _spelling(split_sense(node)[0]))
                for alias in split_aliases(given) if header else [given]:
                    if _spelling(alias) not in own_names:
                        yield Triple(node, ALIAS, alias)
    notes.settle()
    if not has_met_any:
        raise notes.error("it gives aliases, but the graph has none of their entities. Import those first, or with it")


def split_aliases(cell: str) -> list[str]:
    return [alias for part in _BETWEEN_ALIASES.split(cell) if (alias := part.strip())]


def _spelling(name: str) -> str:
    return "".join(name.casefold().split()).replace("（", "(").replace("）", ")")
