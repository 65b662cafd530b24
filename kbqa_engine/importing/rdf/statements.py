"""From an RDF file to statements in the ledger."""

import re
import sqlite3
from collections.abc import Iterator
from typing import Any

import pyoxigraph

from kbqa_engine.importing.file import File, tidy
from kbqa_engine.importing.notes import Notes, with_progress
from kbqa_engine.importing.rdf import terms

BLANK = "_:"

# Reading a file fetches nothing. schema.org's context does little but name its vocabulary.
_SCHEMA_ORG = re.compile(r'("@context"\s*:\s*\[?\s*)"https?://schema\.org/?"')
_DECLARED_ENCODING = re.compile(r"""\A(<\?xml[^>]*?)\s+encoding=["'][^"']*["']""")


def keep_statements(connection: sqlite3.Connection, source: int, file: File, ending: str, notes: Notes) -> None:
    def name(term: Any) -> str:
        return f"{BLANK}{source}:{term.value}" if isinstance(term, pyoxigraph.BlankNode) else term.value

    def statements() -> Iterator[tuple[str, str, str, str | None]]:
        blocks = (
            _DECLARED_ENCODING.sub(r"\1", _SCHEMA_ORG.sub(r'\1{"@vocab": "http://schema.org/"}', block)).encode()
            for block in file.blocks()
        )
        syntax = pyoxigraph.RdfFormat.from_extension(ending)
        base = file.path.absolute().as_uri()
        for quad in pyoxigraph.parse(_Bytes(blocks), syntax, base_iri=base, lenient=True):  # type: ignore[arg-type]
            value = quad.object
            if isinstance(value, pyoxigraph.Literal):
                if text := tidy(terms.literal_text(value.value, value.datatype.value)):
                    yield name(quad.subject), quad.predicate.value, text, value.language or ""
            elif not isinstance(value, pyoxigraph.Triple):
                yield name(quad.subject), quad.predicate.value, name(value), None

    try:
        rows = with_progress(statements(), file.path.name, "statements")
        kept = connection.executemany(f"INSERT INTO statements VALUES ({source}, ?, ?, ?, ?)", rows)
    except SyntaxError as error:
        raise notes.error(f"it is not valid RDF. {error.msg.rstrip('.')}", error.lineno) from None
    if kept.rowcount < 1:
        raise notes.error("it holds no RDF statements")


class _Bytes:
    """Pieces of bytes as a file to read from."""

    def __init__(self, blocks: Iterator[bytes]) -> None:
        self._blocks, self._rest = filter(None, blocks), b""

    def read(self, size: int) -> bytes:
        block = self._rest or next(self._blocks, b"")
        self._rest = block[size:]
        return block[:size]
