"""One pass over a SPARQL endpoint, for its names and its hubs. It is sorted in a temporary file."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from itertools import groupby

from kbqa_engine.importing.rdf.terms import TYPE, Label, address, is_schema
from kbqa_engine.knowledge.attached.privacy import Privacy
from kbqa_engine.knowledge.attached.remote import CROWD, HIDDEN, Fan, Finding, Value
from kbqa_engine.knowledge.attached.sparql_endpoint import SparqlEndpoint, Term
from kbqa_engine.knowledge.attached.sparql_vocabulary import Vocabulary, among
from kbqa_engine.knowledge.attached.values import LONGEST_NAME, is_name

# An edge's ends are handles, or null where nothing can be looked up. `text` is that of a value that is a name.
SCRATCH = """
CREATE TABLE edges (subject, predicate, object, text);
CREATE TABLE resources (iri, is_in_a_fact, class, label_predicate, label, language)
"""
FANS = f"""
SELECT {{0}}, predicate, count(*) FROM edges
WHERE {{0}} IN (SELECT {{0}} FROM edges GROUP BY 1 HAVING count(*) > {CROWD}) GROUP BY 1, 2
"""


def survey(endpoint: SparqlEndpoint, vocabulary: Vocabulary, privacy: Privacy) -> Iterator[Finding]:
    yield from vocabulary.synonyms()
    with closing(sqlite3.connect("")) as scratch:
        scratch.executescript(SCRATCH)
        for row in endpoint.select(_every_edge(vocabulary)):
            for value in vocabulary.implied(row["p"].value, row["o"]):
                _note(scratch, row["s"], row["p"].value, value, vocabulary, privacy)
        for resource, group in groupby(scratch.execute("SELECT * FROM resources ORDER BY iri"), lambda row: row[0]):
            rows = list(group)
            labels = [Label(*row[3:]) for row in rows if row[3]]
            # A web page counts as a thing only if it has a label; a predicate never does.
            involvement = [row[1] for row in rows if row[1] is not None]
            if (any(involvement) or (involvement and labels)) and resource not in vocabulary.predicates:
                yield vocabulary.entity(resource, labels, (row[2] for row in rows))
        yield from map(Value._make, scratch.execute("SELECT DISTINCT object, text FROM edges WHERE text IS NOT NULL"))
        for inverse, end in ((False, "subject"), (True, "object")):
            yield from (Fan(handle, inverse, *step) for handle, *step in scratch.execute(FANS.format(end)))


def _every_edge(vocabulary: Vocabulary) -> str:
    """The server blanks each value that is hidden or cannot be a name."""
    short = f'isLiteral(?value) && STRLEN(STR(?value)) <= {LONGEST_NAME} && !REGEX(STR(?value), "[0-9@]")'
    wanted = f"!({among('?p', vocabulary.hidden)}) && (isIRI(?value) || {among('?p', vocabulary.labels)} || ({short}))"
    return f'SELECT ?s ?p (IF({wanted}, ?value, "") AS ?o) {{ ?s ?p ?value {vocabulary.bars("?s", "?p", "?value")} }}'


def _note(
    scratch: sqlite3.Connection, subject: Term, predicate: str, value: Term, vocabulary: Vocabulary, privacy: Privacy
) -> None:
    word = vocabulary.word(predicate)
    if word and (
        is_schema(predicate, value.value) or not privacy.allows(*vocabulary.predicates[predicate], value=value.value)
    ):
        word = None
    resources: list[tuple[object, ...]] = []
    text = None
    if word and (label := vocabulary.label(predicate, value)):
        resources.append((subject.value, None, None, *label))
    elif word:
        resources.append((subject.value, True, value.value if predicate == TYPE else None, None, None, None))
        text = value.value if value.type not in ("uri", "bnode") and is_name(value.value) else None
    if not subject.is_iri:
        resources = []
    if word and value.is_iri:
        resources.append((value.value, not address(predicate, value.value), None, None, None, None))
    scratch.executemany("INSERT INTO resources VALUES (?, ?, ?, ?, ?, ?)", resources)
    edge = (
        str(subject) if subject.is_iri else None,
        word or HIDDEN,
        str(value) if value.is_iri or text else None,
        text,
    )
    scratch.execute("INSERT INTO edges VALUES (?, ?, ?, ?)", edge)
