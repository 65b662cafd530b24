"""The Cypher that reads kbqa's own graph. Values are always parameters. docs/graph.md describes the stored format."""

import hashlib
import json
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from kbqa_engine.knowledge.store import Query, Triple

FORMAT_VERSION = 1
LONGEST_NAME = 1000  # characters; an index entry holds about 8 kB
KEPT_VALUES = 1000  # of each step of a hub

# By whether the subject and the object are hubs. Neo4j keeps a node's relationships apart by type, so a read can pass
# over the facts of the sources in which the node is a hub, and take their summaries instead.
FACT_TYPES = (("KBQA_FACT", "KBQA_FACT_TO_HUB"), ("KBQA_FACT_FROM_HUB", "KBQA_FACT_BETWEEN_HUBS"))
ANY_FACT = "|".join(FACT_TYPES[0] + FACT_TYPES[1])


class Statement(NamedTuple):
    text: str
    parameters: dict[str, Any]

    def __str__(self) -> str:
        return f"{self.text}\n// parameters: {json.dumps(self.parameters, ensure_ascii=False)}"


def _digest(text: str) -> str:
    return hashlib.blake2b(text.encode(), digest_size=16).hexdigest()


def name(text: str) -> str:
    """What identifies a node: its text, unless that is too long for an index."""
    return text if len(text) <= LONGEST_NAME else text[:LONGEST_NAME] + _digest(text)


def step_key(node: str, predicate: str, inverse: bool) -> str:
    return _digest(f"{inverse:d} {len(node)} {node}{predicate}")


READ_FORMAT = "MATCH (graph:KbqaGraph) RETURN graph.format AS format"

# Each look-up is told to seek, and its facts are read in a subquery: the planner's statistics lag behind an import,
# and left free it may scan.

SOURCES = "MATCH (source:KbqaSource) RETURN source.name AS name, source.revision AS revision, source.live AS live"

SUBJECTS_OF_BATCH = """\
UNWIND batch.subjects AS name MATCH (subject:KbqaNode {name: name}) USING INDEX SEEK subject:KbqaNode(name)"""
_TEXT = "coalesce(value.text, value.name)"
# Each row is a subject with some of its predicates and values. A hub's may be too many for one row.
FACTS_OF_GENERATION = f"""
MATCH (batch:KbqaPart:KbqaBatch {{generation: $generation}})
{SUBJECTS_OF_BATCH}
CALL (subject) {{
  RETURN COLLECT {{
    MATCH (subject)-[fact:{"|".join(FACT_TYPES[0])} {{generation: $generation}}]->(value)
    RETURN [fact.predicate, {_TEXT}]
  }} AS facts
  UNION ALL
  MATCH (subject)-[fact:{"|".join(FACT_TYPES[1])} {{generation: $generation}}]->(value)
  RETURN [[fact.predicate, {_TEXT}]] AS facts
}}
RETURN coalesce(subject.text, subject.name), facts"""

# Neo4j has no snapshots: an import may switch a source and delete its old facts in the middle of a read.
# So a read ends by telling whether the generations that it began with are still the live ones.
_READ = """\
MATCH (source:KbqaSource)
WITH collect(source.live) AS live
WITH live, COLLECT {{
{body}
}} AS rows
RETURN rows, all(generation IN live WHERE EXISTS {{ (:KbqaSource {{live: generation}}) }}) AS current"""

_STEPS = """\
  UNWIND range(0, size($names) - 1) AS position
  MATCH (node:KbqaNode {{name: $names[position]}}) USING INDEX SEEK node:KbqaNode(name)
  CALL (node, live) {{
    MATCH (node){left}[fact:{plain}]{right}(value) WHERE fact.generation IN live
    RETURN fact.predicate AS predicate, min({text}) AS first, count(DISTINCT value) = 1 AS is_sole,
      NOT max({leads_on}) AS is_leaf
  }}
  WITH position, collect([predicate, first, is_sole, is_leaf]) AS steps
  RETURN [position, {inverse}, false, steps] AS row"""
_STEPS_OF_HUBS = """\
  UNWIND range(0, size($names) - 1) AS position
  MATCH (hub:KbqaHub {name: $names[position]}) USING INDEX SEEK hub:KbqaHub(name) WHERE hub.generation IN live
  RETURN [position, hub.inverse, true,
    [at IN range(0, size(hub.predicates) - 1) | [hub.predicates[at], hub.firsts[at], false, false]]] AS row"""

# A hub's total comes from its summaries, less the values that several of them count. Until an import has found those,
# which it does last, the edges are counted.
_VALUES = """\
  UNWIND ${queries} AS query
  MATCH (node:KbqaNode {{name: query.node}}) USING INDEX SEEK node:KbqaNode(name)
  WITH query, node,
    COLLECT {{
      MATCH (step:KbqaStep {{key: query.key}}) USING INDEX SEEK step:KbqaStep(key) WHERE step.generation IN live
      RETURN step
    }} AS summaries,
    COLLECT {{
      MATCH (node){left}[fact:{plain} {{predicate: query.predicate}}]{right}(value) WHERE fact.generation IN live
      RETURN DISTINCT value
    }} AS others,
    COLLECT {{
      MATCH (hub:KbqaHub {{name: query.node, inverse: {inverse}}}) USING INDEX SEEK hub:KbqaHub(name)
      WHERE hub.generation IN live RETURN hub ORDER BY hub.generation
    }} AS hubs
  RETURN [query.position, [step IN summaries | step.values[..$limit]] + [[value IN others | {text}]], CASE
    WHEN size(summaries) = 0 THEN size(others)
    WHEN size(summaries) = 1 OR hubs[0].compared = [hub IN hubs | hub.generation] THEN
      reduce(total = 0, step IN summaries | total + step.total)
      - coalesce([
        place IN range(0, size(coalesce(hubs[0].repeats, [])) - 1)
        WHERE size(summaries) > 1 AND hubs[0].repeated[place] = query.predicate | hubs[0].repeats[place]
      ][0], 0)
      + size([value IN others WHERE NOT EXISTS {{
        (node){left}[fact:{summed} {{predicate: query.predicate}} WHERE fact.generation IN live]{right}(value)
      }}])
    ELSE COUNT {{
      MATCH (node){left}[fact:{any} {{predicate: query.predicate}}]{right}(value) WHERE fact.generation IN live
      RETURN DISTINCT value
    }}
  END] AS row"""
_MORE_VALUES_THAN_KEPT = """\
  UNWIND ${queries} AS query
  MATCH (node:KbqaNode {{name: query.node}}){left}[fact:{any} {{predicate: query.predicate}}]{right}(value)
  USING INDEX SEEK node:KbqaNode(name)
  WHERE fact.generation IN live
  WITH query.position AS position, collect(DISTINCT value) AS found
  RETURN [position, [COLLECT {{
    UNWIND found AS value RETURN {text} AS text ORDER BY text LIMIT $limit
  }}], size(found)] AS row"""

# With both ends known, Neo4j reads the facts of the one that has fewer.
_ORIGINS = f"""\
  UNWIND range(0, size($facts) - 1) AS position
  MATCH (subject:KbqaNode {{name: $facts[position][0]}}) USING INDEX SEEK subject:KbqaNode(name)
  MATCH (object:KbqaNode {{name: $facts[position][2]}}) USING INDEX SEEK object:KbqaNode(name)
  CALL (position, subject, object) {{
    MATCH (subject)-[fact:{ANY_FACT} {{predicate: $facts[position][1]}}]->(object) RETURN fact.generation AS generation
  }}
  MATCH (origin:KbqaSource {{live: generation}})
  RETURN [position, origin.name]"""


def one_way(template: str, inverse: bool, **more: str) -> str:
    plain, summed = zip(*FACT_TYPES, strict=True) if inverse else FACT_TYPES
    left, right = ("<-", "-") if inverse else ("-", "->")
    words = {"plain": "|".join(plain), "summed": "|".join(summed), "any": ANY_FACT, **more}
    return template.format(inverse=inverse, left=left, right=right, queries=_queries(inverse), text=_TEXT, **words)


def _queries(inverse: bool) -> str:
    return "inverse_queries" if inverse else "queries"


def read(*parts: str) -> str:
    return _READ.format(body="\n  UNION ALL\n".join(parts))


_ALL_STEPS = read(
    one_way(_STEPS, inverse=False, leads_on="EXISTS { (value)-->() }"),
    one_way(_STEPS, inverse=True, leads_on="true"),
    _STEPS_OF_HUBS,
)


def steps(nodes: Collection[str]) -> Statement:
    """Rows of a node's position, inverse, whether they are a hub's, and steps. Several rows may share a step.

    A step is its predicate, its first value, and whether that is surely the row's only one, and surely has no facts.
    """
    return Statement(_ALL_STEPS, {"names": list(map(name, nodes))})


def run(queries: Sequence[Query], limit: int) -> Statement:
    """Rows of a query's position, lists among which are its first values, and its total."""
    parameters: dict[str, Any] = {"limit": limit}
    for position, (node, step) in enumerate(queries):
        asked = {"position": position, "node": name(node), "predicate": step.predicate, "key": step_key(node, *step)}
        parameters.setdefault(_queries(step.inverse), []).append(asked)
    part = _VALUES if limit <= KEPT_VALUES else _MORE_VALUES_THAN_KEPT
    directions = sorted({query.step.inverse for query in queries})
    return Statement(read(*(one_way(part, inverse) for inverse in directions)), parameters)


def origins(facts: Sequence[Triple]) -> Statement:
    """Rows of a fact's position and a source that states it."""
    named = [[name(subject), predicate, name(value)] for subject, predicate, value in facts]
    return Statement(read(_ORIGINS), {"facts": named})
