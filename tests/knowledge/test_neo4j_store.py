"""What is particular to Neo4j. test_store.py holds what all stores share."""

import json
import socket
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import neo4j
import pytest

from kbqa_engine.errors import StoreError
from kbqa_engine.knowledge import cypher, cypher_writes, neo4j_batches, neo4j_sessions, neo4j_store, recent
from kbqa_engine.knowledge.cypher_routes import compile_routes
from kbqa_engine.knowledge.neo4j_store import Neo4jStore
from kbqa_engine.knowledge.store import Found, Query, Route, Step, Triple
from kbqa_engine.settings import Neo4jLogin
from tests.knowledge.relay import relay

OLD, NEW = Triple("tea", "price", "3"), Triple("tea", "price", "4")
PRICE = Query("tea", Step("price"))
SECRET = "open-sesame"


@pytest.fixture
def store(login):
    with closing(Neo4jStore(login)) as store:
        store.replace({"shop": [OLD]})
        yield store


def stored(send):
    """Every node's name, and the numbers of facts and generations, live or not. No part is without a generation."""
    [[names, facts, generations, strays]] = send(
        """RETURN COLLECT { MATCH (node:KbqaNode) RETURN node.name ORDER BY node.name },
           COUNT { (:KbqaNode)-->(:KbqaNode) }, COUNT { (:KbqaGeneration) },
           COUNT { (part:KbqaPart) WHERE NOT EXISTS { (:KbqaGeneration {id: part.generation}) } }"""
    )
    assert not strays
    return names, facts, generations


def before_switch(monkeypatch, store, action):
    write = store._write

    def interrupted(text, **parameters):
        if text == cypher_writes.SWITCH:
            monkeypatch.undo()
            action()
        return write(text, **parameters)

    monkeypatch.setattr(store, "_write", interrupted)


def failure(login):
    with pytest.raises(StoreError) as caught, closing(Neo4jStore(login)) as store:
        store.sources()
    assert SECRET not in "".join(traceback.format_exception(caught.value))
    return str(caught.value)


def test_other_data_is_neither_read_nor_touched(store, send):
    send("CREATE (:Product {name: 'tea'})-[:price {predicate: 'price'}]->(:Amount {name: '9'}), (:Lonely)")
    send("MATCH (node:KbqaNode {name: '3'}) CREATE (:Note)-[:ABOUT]->(node)")
    others = """MATCH (node:Product|Amount|Lonely|Note) OPTIONAL MATCH (node)-[link]->()
                RETURN labels(node), properties(node), type(link), properties(link) ORDER BY elementId(node)"""
    before = send(others)
    store.replace({"shop": [NEW]})
    assert store.run([PRICE], 5) == [Found(("4",), 1)]
    store.replace({"shop": []})
    assert send(others) == before
    assert len(before) == 4


def test_replaced_and_removed_facts_are_deleted(store, send, monkeypatch):
    monkeypatch.setattr(neo4j_store, "DELETED_AT_ONCE", 2)
    monkeypatch.setattr(neo4j_batches, "BATCH_CHARACTERS", 200)
    monkeypatch.setattr(neo4j_batches, "HUB_EDGES", 2)
    store.replace({"shop": [Triple("tea", "size", size) for size in "SMLXY"]})
    store.replace({"shop": [NEW]})
    assert stored(send) == (["4", "tea"], 1, 1)
    store.replace({"shop": []})
    assert stored(send) == ([], 0, 0)


def test_the_same_facts_are_not_written_again(store, send):
    before = send("MATCH (source:KbqaSource) RETURN source.live")
    store.replace({"shop": [OLD]})
    assert send("MATCH (source:KbqaSource) RETURN source.live") == before


def test_the_next_import_deletes_what_an_interrupted_one_wrote(store, send, monkeypatch):
    def interrupt():
        raise KeyboardInterrupt

    before_switch(monkeypatch, store, interrupt)
    with pytest.raises(KeyboardInterrupt):
        store.replace({"shop": [NEW]})
    store.replace({"shop": [OLD]})
    assert stored(send) == (["3", "tea"], 1, 1)


def test_a_running_import_is_spared_by_the_clean_up_of_another(store, monkeypatch):
    before_switch(monkeypatch, store, lambda: store.replace({"shop": []}))
    store.replace({"shop": [NEW]})
    assert list(store.triples("shop")) == [NEW]


def test_an_import_that_was_taken_for_dead_cannot_go_live(store, send, monkeypatch):
    def outlast_the_lease():
        send("MATCH (g:KbqaGeneration) SET g.expires = g.expires - $lease", lease=neo4j_store.LEASE_MILLISECONDS)
        store.replace({"other": []})

    before_switch(monkeypatch, store, outlast_the_lease)
    with pytest.raises(StoreError, match="stalled"):
        store.replace({"shop": [NEW]})
    assert list(store.triples("shop")) == [OLD]
    assert stored(send) == (["3", "tea"], 1, 1)


def test_streaming_a_source_that_is_replaced_meanwhile_fails(store):
    stream = store.triples("shop")
    next(stream)
    store.replace({"shop": [NEW]})
    with pytest.raises(StoreError, match="imported again"):
        list(stream)


def test_reading_a_hub_does_not_walk_its_edges(store, login, monkeypatch):
    monkeypatch.setattr("kbqa_engine.knowledge.cypher_routes.MOST_SCANNED", 100)

    def hits(profile):
        return profile["dbHits"] + sum(map(hits, profile.get("children", ())))

    store.replace({"hub": [Triple(f"leaf {number}", "type", "hub") for number in range(3_000)]})
    store.replace({"more": [Triple("leaf 1", "type", "hub"), Triple("twig", "type", "hub")]})
    store.replace({"overlapping": [Triple(f"leaf {number}", "type", "hub") for number in range(2_900, 3_200)]})
    members = Query("hub", Step("type", inverse=True))
    assert store.run([members], 2) == [Found(("leaf 0", "leaf 1"), 3_201)]
    with neo4j.GraphDatabase.driver(login.uri, auth=(login.username, login.password)) as driver:
        routes = [Route(("leaf 1",), (members.step.back, members.step)), Route(("hub",), (Step("other", True),))]
        walks = [compile_routes(routes[:count], 2, 10) for count in (1, 2)]
        for text, parameters in (cypher.steps(["hub"]), cypher.run([members], 2), *walks):
            profile = driver.execute_query(f"PROFILE {text}", parameters).summary.profile
            assert hits(profile) < 300, profile["args"]["string-representation"]


def test_a_shared_hub_has_the_right_total_before_it_is_tidied(store, monkeypatch):
    def leaves(*numbers):
        return [Triple("hub", "has", str(number)) for number in range(*numbers)]

    store.replace({"a": leaves(300), "b": leaves(250, 500), "c": leaves(400, 700)})
    monkeypatch.setattr(store, "_tidy", lambda: None)
    for removed, total in [("b", 600), ("c", 300)]:
        store.replace({removed: []})
        assert store.run([Query("hub", Step("has"))], 0) == [Found((), total)]


def test_replicas_can_set_up_a_new_database_at_once(login, send):
    for [name] in send("SHOW CONSTRAINTS YIELD name"):
        send(f"DROP CONSTRAINT {name}")
    for [name] in send("SHOW RANGE INDEXES YIELD name"):
        send(f"DROP INDEX {name}")

    def start(_):
        with closing(Neo4jStore(login)) as store:
            return store.steps(["tea"])

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(start, range(4))) == [{}] * 4
    assert send(cypher.READ_FORMAT) == [[cypher.FORMAT_VERSION]]


def test_the_explained_statement_runs(store, send):
    text, parameters = store.explain(Route(("tea",), (PRICE.step,))).split("\n// parameters: ")
    assert "tea" not in text
    assert send(text, **json.loads(parameters)) == [[[[0, ["3"], 1]], True]]


def test_a_question_reads_nothing_twice_and_nothing_older_than_its_start(store, login, monkeypatch):
    monkeypatch.setattr(recent, "TRUSTED_SECONDS", 600)
    monkeypatch.setattr(neo4j_batches, "HUB_EDGES", 2)
    sizes, colours = Query("tea", Step("size")), Query("mug", Step("colour"))
    store.replace({"a": [Triple("tea", "size", "S"), Triple("tea", "size", "L"), Triple("mug", "colour", "red")]})
    store.replace({"b": [Triple("mug", "colour", colour) for colour in ("blue", "pink", "teal")]})
    store.sources()
    steps = store.steps(["tea", "mug", "nothing"])
    with monkeypatch.context() as patch:
        patch.setattr(store, "_send", None)
        assert store.steps(["tea", "mug", "nothing"]) == steps
        assert store.run([PRICE], 5) == [Found(("3",), 1)]
    assert [found.total for found in store.run([sizes, colours], 5)] == [2, 4]
    with closing(Neo4jStore(login)) as other:
        other.replace({"shop": [NEW]})
    store.sources()
    assert store.steps(["tea"])["tea"][PRICE.step] == "4"
    store.replace({"shop": [OLD]})
    assert store.run([PRICE], 5) == [Found(("3",), 1)]


def test_a_value_is_known_to_have_no_facts_until_it_gets_one(store, login, monkeypatch):
    monkeypatch.setattr(recent, "TRUSTED_SECONDS", 600)
    store.replace({"a": [Triple("tea", "origin", "Assam"), Triple("Assam", "country", "India")]})
    store.sources()
    store.steps(["tea"])
    with monkeypatch.context() as patch:
        patch.setattr(store, "_send", None)
        assert store.forward_steps(["3"]) == {}
    assert store.forward_steps(["3", "Assam"]) == {"Assam": {Step("country"): "India"}}
    with closing(Neo4jStore(login)) as other:
        other.replace({"b": [Triple("3", "parity", "odd")]})
    store.sources()
    assert store.forward_steps(["3"]) == {"3": {Step("parity"): "odd"}}


def test_a_server_that_freezes_or_dies_is_named_and_used_again_once_it_is_back(store, login, monkeypatch):
    routes = [Route(("tea",), (PRICE.step,))] * 2
    with relay(login.uri) as server, closing(Neo4jStore(replace(login, uri=server.uri))) as relayed:
        for fault in (server.frozen, server.dead):
            assert relayed.walk(routes, 1, 9) == [Found(("3",), 1)] * 2
            with fault(), monkeypatch.context() as patch, pytest.raises(StoreError, match="Cannot reach"):
                patch.setattr(neo4j_store, "READ_SECONDS", 0.1)
                relayed.walk(routes, 1, 9)
        assert relayed.walk(routes, 1, 9) == [Found(("3",), 1)] * 2


def test_a_newer_format_is_refused(store, login, send):
    send("MATCH (graph:KbqaGraph) SET graph.format = 99")
    assert "format 99, from a newer kbqa" in failure(login)


def test_a_wrong_password_is_named(login, caplog):
    assert "refused the login" in failure(replace(login, password=SECRET))
    assert not caplog.records


@pytest.fixture
def closed_socket():
    with socket.socket() as server:
        server.bind(("127.0.0.1", 0))
        yield server


def address(server):
    return f"127.0.0.1:{server.getsockname()[1]}"


@pytest.mark.parametrize("scheme", ["bolt", "neo4j"])
@pytest.mark.parametrize("silent", [False, True], ids=["closed", "silent"])
def test_an_unreachable_server_is_named(closed_socket, scheme, silent, monkeypatch, caplog):
    monkeypatch.setattr(neo4j_sessions, "CONNECT_SECONDS", 0.2)
    if silent:
        closed_socket.listen()
    uri = f"{scheme}://{address(closed_socket)}"
    assert f"Cannot reach Neo4j at {uri}" in failure(Neo4jLogin(uri, "neo4j", SECRET))
    assert not caplog.records


@pytest.mark.parametrize("scheme", ["bolt", "neo4j"])
def test_a_host_name_that_cannot_be_looked_up_is_named(closed_socket, scheme, monkeypatch):
    def look_up(*_, **__):
        raise socket.gaierror(socket.EAI_SERVICE, "no such service")

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    assert "Cannot reach Neo4j" in failure(Neo4jLogin(f"{scheme}://{address(closed_socket)}", "neo4j", SECRET))


@pytest.mark.parametrize(
    "form", ["{}", "http://{}", f"bolt://me:{SECRET}@{{}}", f"bolt://:{SECRET}@{{}}", "bolt://[{}"]
)
def test_a_malformed_address_is_named_but_not_quoted(closed_socket, form):
    assert "NEO4J_URI must look like" in failure(Neo4jLogin(form.format(address(closed_socket)), "neo4j", SECRET))
