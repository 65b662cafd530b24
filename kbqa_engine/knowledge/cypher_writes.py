"""The Cypher that writes kbqa's own graph.

A generation is one import's facts of one source. It has a time of expiry until it goes live, and again once it is
replaced.
"""

from kbqa_engine.knowledge.cypher import ANY_FACT, FACT_TYPES, FORMAT_VERSION, SUBJECTS_OF_BATCH, one_way

# Nodes need no constraint, which is slower than an index, because writers take turns.
_INDEXES = {"Node": "name", "Hub": "name", "Step": "key", "Part": "generation"}
CREATE_SCHEMA = (
    "CREATE CONSTRAINT kbqa_graph IF NOT EXISTS FOR (graph:KbqaGraph) REQUIRE graph.name IS UNIQUE",
    *(
        f"CREATE INDEX kbqa_{label.lower()} IF NOT EXISTS FOR (n:Kbqa{label}) ON (n.{key})"
        for label, key in _INDEXES.items()
    ),
    *(f"CALL db.awaitIndex('kbqa_{label.lower()}')" for label in _INDEXES),
)

# Every write starts with this, which locks the one node until the transaction ends. So importers take turns.
LOCK = f"""
MERGE (graph:KbqaGraph {{name: 'kbqa'}}) ON CREATE SET graph.format = {FORMAT_VERSION}, graph.generations = 0
SET graph.written = timestamp()"""

# Small numbers, because one then shares a record with the fact's predicate.
BEGIN_GENERATIONS = """
MATCH (graph:KbqaGraph)
WITH graph, range(graph.generations + 1, graph.generations + $count) AS ids
SET graph.generations = graph.generations + $count
FOREACH (id IN ids | CREATE (:KbqaGeneration {id: id, expires: timestamp() + $lease}))
RETURN ids"""
# Goes on only if none of the import's generations has expired.
_RENEW = """
MATCH (generation:KbqaGeneration) WHERE generation.id IN $generations AND generation.expires > timestamp()
WITH collect(generation) AS unexpired WHERE size(unexpired) = size($generations)
FOREACH (generation IN unexpired | SET generation.expires = timestamp() + $lease)
WITH unexpired"""

ADD_FACTS = f"""{_RENEW}
CREATE (:KbqaPart:KbqaBatch {{generation: $generation, subjects: $subjects}})
WITH unexpired
CALL () {{
  UNWIND $names AS name
  MERGE (node:KbqaNode {{name: name}})
  RETURN collect(node) AS nodes
}}
FOREACH (long IN $long_texts | FOREACH (node IN [nodes[long[0]]] | SET node.text = long[1]))
WITH nodes
CALL (nodes) {{
  UNWIND range(0, size($predicates) - 1) AS fact
  WITH nodes[$starts[fact]] AS subject, nodes[$ends[fact]] AS object, $predicates[fact] AS predicate,
    {list(FACT_TYPES[0] + FACT_TYPES[1])}[$types[fact]] AS type
  CREATE (subject)-[:$(type) {{generation: $generation, predicate: predicate}}]->(object)
}}
RETURN true"""
ADD_SUMMARIES = f"""{_RENEW}
FOREACH (step IN $steps | CREATE (part:KbqaPart:KbqaStep {{generation: $generation}}) SET part += step)
FOREACH (hub IN $hubs | CREATE (part:KbqaPart:KbqaHub {{generation: $generation}}) SET part += hub)
RETURN true"""

SWITCH = f"""{_RENEW}
FOREACH (generation IN unexpired | SET generation.expires = null)
WITH unexpired
CALL () {{
  UNWIND $sources AS new
  MERGE (source:KbqaSource {{name: new.name}})
  WITH source, new
  CALL (source) {{ MATCH (old:KbqaGeneration {{id: source.live}}) SET old.expires = 0 }}
  SET source.live = new.live, source.revision = new.revision
  WITH source WHERE source.live IS NULL
  DELETE source
}}
RETURN true"""
ABANDON = """
MATCH (generation:KbqaGeneration) WHERE generation.id IN $generations AND generation.expires IS NOT NULL
SET generation.expires = 0"""

# Where a node is a hub in several sources, the oldest summary notes how many values of each predicate they repeat.
_COMPARE_HUBS = """
MATCH (source:KbqaSource)
WITH collect(source.live) AS live
MATCH (hub:KbqaHub {{inverse: {inverse}}}) WHERE hub.generation IN live
WITH hub ORDER BY hub.generation
WITH hub.name AS name, collect(hub)[0] AS oldest, collect(hub.generation) AS generations
WHERE size(generations) > 1 AND coalesce(oldest.compared, []) <> generations
WITH name, oldest, generations LIMIT 20
CALL (name, generations) {{
  MATCH (node:KbqaNode {{name: name}}){left}[fact:{summed}]{right}(value)
  USING INDEX SEEK node:KbqaNode(name)
  WHERE fact.generation IN generations
  WITH fact.predicate AS predicate, count(*) - count(DISTINCT value) AS surplus WHERE surplus > 0
  RETURN collect(predicate) AS repeated, collect(surplus) AS repeats
}}
SET oldest.compared = generations, oldest.repeated = repeated, oldest.repeats = repeats
RETURN DISTINCT true"""
COMPARE_HUBS = [one_way(_COMPARE_HUBS, inverse) for inverse in (False, True)]

DEAD_GENERATIONS = """
MATCH (generation:KbqaGeneration) WHERE generation.expires <= timestamp()
SET generation.expires = 0
RETURN generation.id"""
# Each of these gives a row while there may be more to delete.
_DELETE_FACTS = f"""
MATCH (batch:KbqaPart:KbqaBatch {{generation: $generation}})
WITH batch LIMIT 1
CALL (batch) {{
  {SUBJECTS_OF_BATCH}
  MATCH (subject)-[fact:{ANY_FACT} {{generation: $generation}}]->(object)
  WITH subject, fact, object LIMIT $count
  DELETE fact
  RETURN collect(subject) + collect(object) AS ends, count(*) AS deleted
}}
CALL (ends) {{
  UNWIND ends AS node
  WITH DISTINCT node WHERE NOT EXISTS {{ (node)--() }}
  DELETE node
}}
CALL (batch, deleted) {{ WITH batch WHERE deleted < $count DELETE batch }}
RETURN true"""
_DELETE_SUMMARIES = """
MATCH (part:KbqaPart {generation: $generation})
WITH part LIMIT $count
DELETE part
RETURN DISTINCT true"""
_DELETE_RECORD = "MATCH (generation:KbqaGeneration {id: $generation}) DELETE generation"
DELETE_GENERATION = (_DELETE_FACTS, _DELETE_SUMMARIES, _DELETE_RECORD)
