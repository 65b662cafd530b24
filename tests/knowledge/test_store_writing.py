"""The writing part of the conformance suite: every test runs on every store that kbqa keeps facts in."""

import pickle
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from kbqa_engine.errors import InputError, StoreError
from kbqa_engine.knowledge import cypher, neo4j_batches, sqlite_store
from kbqa_engine.knowledge.store import MOST_INVERSE_STEPS, Found, Query, Step, Triple
from tests.knowledge.examples import BOOKS, HOSTILE, numbered, values


def test_facts_outlast_the_store_object(store, open_store):
    store.replace({"books": BOOKS})
    with closing(open_store()) as other:
        assert sorted(other.triples("books")) == sorted(BOOKS)
        other.replace({"books": BOOKS[:1]})
    assert list(store.triples("books")) == BOOKS[:1]


def test_a_fact_in_two_sources_appears_once_and_survives_either(store):
    store.replace({"first": BOOKS})
    store.replace({"second": BOOKS[1:2]})
    assert values(store, "红楼梦", "别名", limit=1) == Found(("石头记",), 2)
    assert store.replace({"first": []}) == {"first": 0}
    assert list(store.sources()) == ["second"]
    assert store.steps(["红楼梦", "曹雪芹"]) == {"红楼梦": {Step("别名"): "金玉缘"}}


def test_one_call_adds_replaces_keeps_and_removes_sources(store):
    store.replace({"replaced": BOOKS, "kept": BOOKS[:1], "removed": BOOKS})
    sources = {"added": BOOKS[1:3], "replaced": BOOKS[3:], "kept": BOOKS[:1], "removed": [], "unknown": []}
    assert store.replace(sources) == {source: len(facts) for source, facts in sources.items()}
    assert {source: sorted(store.triples(source)) for source in store.sources()} == {
        source: sorted(facts) for source, facts in sources.items() if facts
    }
    assert store.replace({}) == {}


def test_the_revision_follows_the_content(store):
    store.replace({"books": BOOKS})
    before = store.sources()
    assert store.replace({"books": reversed(BOOKS + BOOKS)}) == {"books": 4}
    assert store.sources() == before
    revisions = set()
    for triple in (Triple("ab", "c", "d"), Triple("a", "bc", "d"), Triple("a\0b", "c", "d"), Triple("a\0c", "c", "d")):
        store.replace({"books": [triple]})
        revisions.add(store.sources()["books"])
    assert len(revisions) == 4


def test_the_values_of_several_sources_are_in_code_point_order(store):
    store.replace({"wide": [Triple("pair", "has", "😀")]})
    store.replace({"narrow": [Triple("pair", "has", "\uff5e")]})
    assert store.steps(["pair"]) == {"pair": {Step("has"): "\uff5e"}}


@pytest.mark.parametrize("text", HOSTILE, ids=range(len(HOSTILE)))
def test_a_source_and_a_predicate_may_be_any_text(store, text):
    twin = text + "."
    store.replace({text: [Triple(text, text, twin)]})
    assert list(store.sources()) == [text]
    assert list(store.triples(text)) == [Triple(text, text, twin)]
    assert store.steps([text, twin]) == {text: {Step(text): twin}, twin: {Step(text, inverse=True): text}}
    assert values(store, twin, text, inverse=True) == Found((text,), 1)


def test_text_that_is_not_unicode_is_a_store_error(store):
    with pytest.raises(StoreError, match="surrogate"):
        store.replace({"broken": [Triple("a", "b", "\ud800")]})


@pytest.mark.parametrize("error", [InputError, KeyboardInterrupt])
def test_a_failed_import_changes_nothing(store, error):
    def failing():
        yield from numbered("has", 6_000)
        raise error

    store.replace({"books": BOOKS})
    before = store.sources()
    with pytest.raises(error):
        store.replace({"books": [], "first": BOOKS, "second": failing()})
    assert store.sources() == before
    assert sorted(store.triples("books")) == sorted(BOOKS)
    assert store.steps(["hub"]) == {}


# Stops at the last moment: the new facts are written, and only the write that makes them count is missing.
STALLING_IMPORT = """
import pickle, sys
from kbqa_engine.knowledge import cypher_writes, neo4j_store, sqlite_store

def stall():
    print("written", flush=True)
    sys.stdin.read()

def add_and_stall(*arguments, add=sqlite_store._add_staged):
    add(*arguments)
    stall()

def stall_and_switch(self, text, write=neo4j_store.Neo4jStore._write, **parameters):
    return stall() if text == cypher_writes.SWITCH else write(self, text, **parameters)

sqlite_store._add_staged, neo4j_store.Neo4jStore._write = add_and_stall, stall_and_switch
open_store, triples = pickle.load(sys.stdin.buffer)
open_store().replace({"books": triples})
"""


def test_an_import_is_unseen_while_it_runs_and_after_it_is_killed(store, open_store):
    def assert_unchanged():
        assert sorted(store.triples("books")) == sorted(BOOKS)
        assert list(store.steps(["hub", "红楼梦"])) == ["红楼梦"]
        assert values(store, "hub", "has") == Found((), 0)

    store.replace({"books": BOOKS})
    command = [sys.executable, "-c", STALLING_IMPORT]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as importer:
        try:
            importer.stdin.write(pickle.dumps((open_store, numbered("has", 100))))
            importer.stdin.flush()
            assert importer.stdout.readline() == b"written\n"
            assert_unchanged()
        finally:
            importer.kill()
    assert_unchanged()
    store.replace({"books": numbered("has", 100)})
    assert values(store, "hub", "has").total == 100


def test_importers_at_once_do_not_mix(store, open_store):
    def load(source, predicate):
        with closing(open_store()) as importer:
            return [importer.replace({source: numbered(predicate, size)})[source] for size in (100, 200, 300)]

    with ThreadPoolExecutor(3) as pool:
        counts = list(pool.map(load, ["shared", "shared", "own"], ["red", "green", "blue"]))
    assert counts == [[100, 200, 300]] * 3
    assert sorted(store.triples("shared")) in (numbered("red", 300), numbered("green", 300))
    assert sorted(store.triples("own")) == numbered("blue", 300)


def test_a_reader_sees_one_whole_version_while_imports_go_on(store):
    queries = [Query("hub", Step("red")), Query("hub", Step("green"))]
    store.replace({"hub": numbered("red", 300)})
    done = threading.Event()

    def read():
        seen = set()
        while not done.is_set():
            seen.add(tuple(found.total for found in store.run(queries, 1)))
        return seen

    with ThreadPoolExecutor(2) as pool:
        readers = [pool.submit(read) for _ in range(2)]
        try:
            for predicate in ["green", "red"] * 5:
                store.replace({"hub": numbered(predicate, 300)})
        finally:
            done.set()
    assert readers[0].result() | readers[1].result() <= {(300, 0), (0, 300)}


def test_names_are_those_of_the_last_importer(store, open_store):
    odd = sorted(Triple("", text, text) for text in ["", *HOSTILE])
    store.replace({"books": BOOKS, "odd": odd, "hub": numbered("has", 600), "empty": [Triple("", "", "")]})
    with closing(open_store()) as other:
        other.replace({"books": BOOKS[:1]})
    assert list(store.names("books")) == BOOKS[:1]
    assert list(store.names("hub")) == numbered("has", 600)
    assert list(store.names("empty")) == [Triple("", "", "")]
    assert sorted(store.names("odd")) == sorted(store.names("odd")) == odd


def test_repeats_change_no_revision(store):
    facts = numbered("has", 300)
    assert store.replace({"once": facts, "often": facts + facts[:1] * 600 + facts}) == {"once": 300, "often": 300}
    assert store.sources()["once"] == store.sources()["often"]
    assert list(store.names("often")) == facts


def test_a_popular_value_keeps_to_its_commonest_inverse_steps(store):
    rare = [Triple("tea", f"rare {number}", "none") for number in range(MOST_INVERSE_STEPS + 50)]
    store.replace({"facts": [*rare, Triple("tea", "sugar", "none"), Triple("milk", "sugar", "none")]})
    steps = store.steps(["tea", "none"])
    assert (len(steps["tea"]), len(steps["none"])) == (len(rare) + 1, MOST_INVERSE_STEPS)
    assert steps["none"][Step("sugar", inverse=True)] == "milk"
    assert Step("rare 99", inverse=True) not in steps["none"]
    assert values(store, "none", "rare 99", inverse=True, limit=1) == Found(("tea",), 1)


def test_long_texts_that_begin_alike_stay_apart(store):
    first, second = ("长" * 5_000 + end for end in "ab")
    facts = [Triple(first, "before", second), Triple(second, "after", first)]
    store.replace({"facts": facts})
    assert sorted(store.triples("facts")) == facts
    assert values(store, second, "after") == Found((first,), 1)


NAMES = ["a", "A", "ab", "中", "\uff5e", "😀"]
STEPS = sorted(Step(predicate, inverse) for predicate in NAMES[:3] for inverse in (False, True))
triples = st.builds(Triple, st.sampled_from(NAMES), st.sampled_from(NAMES[:3]), st.sampled_from(NAMES))
imports = st.lists(st.tuples(st.sampled_from("xyz"), st.lists(triples, max_size=12)), min_size=1, max_size=4)


@settings(derandomize=True, max_examples=30, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(imports=imports, limit=st.integers(0, 4), large_change=st.sampled_from([0, 100]))
def test_a_store_behaves_like_a_dictionary_of_sets(store, monkeypatch, imports, limit, large_change):
    # Small enough for these few facts to make hubs, overflow their summaries and span batches.
    monkeypatch.setattr(sqlite_store, "HUB_EDGES", 2)
    monkeypatch.setattr(neo4j_batches, "HUB_EDGES", 2)
    monkeypatch.setattr(neo4j_batches, "BATCH_CHARACTERS", 300)
    monkeypatch.setattr(cypher, "KEPT_VALUES", 2)
    monkeypatch.setattr(sqlite_store, "LARGE_CHANGE", large_change)
    for source in store.sources():
        store.replace({source: []})
    model = {}
    for source, facts in imports:
        model[source] = set(facts)
        assert store.replace({source: facts}) == {source: len(model[source])}

    everything = set().union(*model.values())
    edges = {(s, Step(p), o) for s, p, o in everything} | {(o, Step(p, True), s) for s, p, o in everything}
    expected = {
        Query(node, step): sorted(value for value in NAMES if (node, step, value) in edges)
        for node in NAMES
        for step in STEPS
    }
    assert {source: sorted(store.triples(source)) for source in store.sources()} == {
        source: sorted(facts) for source, facts in model.items() if facts
    }
    assert store.run(list(expected), limit) == [Found(tuple(found[:limit]), len(found)) for found in expected.values()]
    assert [(node, *step) for node, steps in store.steps(NAMES).items() for step in steps.items()] == [
        (*query, found[0]) for query, found in expected.items() if found
    ]
