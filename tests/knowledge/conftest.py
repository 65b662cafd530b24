import os
import shlex
import subprocess
import sys
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

import httpx
import neo4j
import pytest

from kbqa_engine.knowledge import opening
from kbqa_engine.knowledge.attached.attaching import attach
from kbqa_engine.knowledge.attached.attachment import Attachment
from kbqa_engine.knowledge.attached.remote import Remote
from kbqa_engine.knowledge.neo4j_store import Neo4jStore
from kbqa_engine.knowledge.sqlite_store import SqliteStore
from kbqa_engine.settings import Neo4jLogin, Settings
from tests.knowledge.owners import ATTACHED
from tests.servers import free_port, lacking

SCRIPT = Path(__file__).parents[2] / "scripts" / "neo4j"
TOOL_MISSING = 69


@contextmanager
def running_neo4j(home):
    """A server of the tests' own. They empty it, so its address never comes from the environment."""
    log = home / "script.log"
    command = [SCRIPT, "--port", str(free_port()), "--home", home]
    # The quick compiler alone is enough for a short-lived server.
    environment = {"JDK_JAVA_OPTIONS": "-XX:TieredStopAtLevel=1", **os.environ}
    with (
        log.open("w") as errors,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors, text=True, env=environment) as server,
    ):
        try:
            exports = [shlex.split(server.stdout.readline()) for _ in range(3)]
            if not all(exports):
                give_up = lacking if server.wait() == TOOL_MISSING else pytest.fail
                give_up(f"No Neo4j to test on. {log.read_text().strip()}")
            yield Neo4jLogin(*(words[1].partition("=")[2] for words in exports))
        finally:
            server.kill()


@pytest.fixture(scope="session")
def neo4j_server(tmp_path_factory):
    with running_neo4j(tmp_path_factory.mktemp("neo4j")) as login:
        yield login


@pytest.fixture
def send(neo4j_server):
    """Sends Cypher to an emptied server, past the store."""
    with neo4j.GraphDatabase.driver(neo4j_server.uri, auth=(neo4j_server.username, neo4j_server.password)) as driver:
        driver.execute_query("MATCH (node) DETACH DELETE node")
        yield lambda text, **parameters: [record.values() for record in driver.execute_query(text, parameters).records]


@pytest.fixture
def login(neo4j_server, send):
    return neo4j_server


@pytest.fixture
def neo4j_attachment(login):
    return Attachment(login.uri, login.username, login.password)


@pytest.fixture(scope="session")
def sparql_server():
    """Oxigraph's own server, in memory."""
    address = f"127.0.0.1:{free_port()}"
    command = [Path(sys.executable).with_name("oxigraph"), "serve", "--bind", address]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            assert "Listening" in server.stderr.readline()
            with httpx.Client(base_url=f"http://{address}", timeout=None, trust_env=False) as client:
                yield client
        finally:
            server.kill()


@pytest.fixture
def put_turtle(sparql_server):
    """Makes this the endpoint's whole graph."""

    def put(turtle):
        prefixes = """@prefix : <urn:shop:> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
            @prefix skos: <http://www.w3.org/2004/02/skos/core#> . @prefix xsd: <http://www.w3.org/2001/XMLSchema#> ."""
        headers = {"Content-Type": "text/turtle"}
        sparql_server.put("/store?default", content=prefixes + turtle, headers=headers).raise_for_status()

    put("")
    return put


@pytest.fixture
def sparql_attachment(sparql_server, put_turtle):
    return Attachment(str(sparql_server.base_url.join("/query")))


@pytest.fixture(autouse=True)
def patience(monkeypatch):
    """A slow machine is no fault of a server's."""
    monkeypatch.setattr(Remote, "read_seconds", 120)
    monkeypatch.setattr("kbqa_engine.knowledge.neo4j_store.READ_SECONDS", 120)
    monkeypatch.setattr("kbqa_engine.knowledge.neo4j_sessions.CONNECT_SECONDS", 60)


@pytest.fixture
def settings(tmp_path):
    return Settings(home=tmp_path / "home", key_file=tmp_path / "config" / "kbqa" / "key")


@pytest.fixture(params=["sqlite", "neo4j"])
def open_store(request, tmp_path):
    """Opens one empty graph as often as it is called. It can be pickled for another process."""
    if request.param == "sqlite":
        return partial(SqliteStore, tmp_path / "graph.sqlite")
    return partial(Neo4jStore, request.getfixturevalue("login"))


@pytest.fixture
def store(open_store):
    with closing(open_store()) as store:
        yield store


@pytest.fixture(params=["sqlite", "neo4j", *ATTACHED])
def graph(request, settings):
    """The store, and a function that makes some facts its whole graph and names their source."""
    if request.param == "neo4j":
        settings = replace(settings, neo4j=request.getfixturevalue("login"))

    def fill(facts):
        if request.param in ATTACHED:
            return attach(ATTACHED[request.param](request, facts), settings).address
        store.replace({"facts": facts})
        return "facts"

    with closing(opening.open_store(settings)) as store:
        yield store, fill
