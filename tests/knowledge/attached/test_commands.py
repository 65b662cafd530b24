"""attach, sync and detach as an owner runs them, beside a bot that stays up."""

import pytest
from click.testing import CliRunner

from kbqa_engine import KnowledgeBase
from kbqa_engine.cli import main
from kbqa_engine.errors import StoreError
from kbqa_engine.knowledge.attached import describe
from kbqa_engine.knowledge.store import Found, Step, Triple
from tests.knowledge.examples import values
from tests.servers import free_port

SHOP = ':Cocoa a :Product ; :price "$6" ; :margin "40%" ; :supplier :Leafworks .'


@pytest.fixture
def kbqa(settings):
    def run(*arguments, status=0, typed=None):
        environment = {"KBQA_HOME": str(settings.home), "XDG_CONFIG_HOME": str(settings.key_file.parents[1])}
        result = CliRunner().invoke(main, arguments, typed, environment, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    return run


@pytest.fixture
def endpoint(put_turtle, sparql_attachment):
    put_turtle(SHOP)
    return sparql_attachment.address


def test_a_running_bot_sees_attach_sync_and_detach(kbqa, send, login, settings):
    send("CREATE (:Product {name: 'Cocoa', price: '$6', password: 'swordfish'})")
    with KnowledgeBase(settings=settings) as bot:
        assert bot.ask("What is the price of Cocoa?").reason == "empty_graph"
        output = kbqa("attach", login.uri, typed=login.password)
        assert "Product, such as Cocoa" in output
        assert login.password not in output
        assert bot.ask("What is the price of Cocoa?").answers == ("$6",)
        assert "swordfish" not in bot.ask("What is the password of Cocoa?").text
        send("MATCH (cocoa) SET cocoa.price = '$7' CREATE (:Product {name: 'Green tea', price: '$4'})")
        assert bot.ask("What is the price of Cocoa?").answers == ("$7",)
        assert bot.ask("What is the price of Green tea?").kind == "abstain"
        assert "2 names" in kbqa("sync")
        assert bot.ask("What is the price of Green tea?").answers == ("$4",)
        assert login.uri in kbqa("detach")
        assert bot.ask("What is the price of Cocoa?").reason == "empty_graph"


def test_imported_facts_synonyms_and_an_faq_work_beside_it(kbqa, endpoint, settings, tmp_path):
    (tmp_path / "more.tsv").write_text(
        "Cocoa\talias\t可可粉\nprice\tpredicate alias\t售价\nCocoa\tweight\t1 kg\n", "utf-8"
    )
    (tmp_path / "faq.csv").write_text("question,answer\nHow do I reset my account?,Use the link.\n")
    kbqa("attach", endpoint)
    kbqa("import", str(tmp_path / "more.tsv"), str(tmp_path / "faq.csv"))
    kbqa("synonyms", "add", "Cocoa", "Hot chocolate")
    assert f"{endpoint}: attached; 3 names" in kbqa("sources")
    with KnowledgeBase(settings=settings) as bot:
        assert bot.ask("What is the price of Hot chocolate?").answers == ("$6",)
        assert bot.ask("可可粉的售价是多少？").answers == ("$6",)
        assert bot.ask("What is the weight of Cocoa?").answers == ("1 kg",)
        assert bot.ask("How do I reset my account?").text == "Use the link."


def test_an_export_has_the_live_facts_less_the_hidden(kbqa, endpoint, tmp_path):
    kbqa("attach", endpoint, "--hide", "margin")
    kbqa("export", str(tmp_path / "out"), endpoint)
    exported = "".join(path.read_text("utf-8") for path in (tmp_path / "out").iterdir())
    assert "$6" in exported
    assert "40%" not in exported


def test_a_fact_that_is_also_imported_counts_once(kbqa, endpoint, store):
    kbqa("attach", endpoint)
    store.replace({"file": [Triple("Cocoa", "supplier", name) for name in ("Acme", "Leafworks", "Oakline")]})
    assert values(store, "Cocoa", "supplier", limit=1) == Found(("Acme",), 3)
    assert store.steps(["Cocoa"])["Cocoa"][Step("supplier")] == "Acme"
    with pytest.raises(StoreError, match="never writes"):
        store.replace({endpoint: [Triple("a", "b", "c")]})
    store.replace({endpoint: []})
    assert list(store.sources()) == ["file"]


def test_what_is_hidden_stays_hidden_until_it_is_shown(kbqa, endpoint, facts):
    assert "Left out: margin" in kbqa("attach", endpoint, "--hide", "margin")
    kbqa("attach", endpoint, "--hide", "supplier")
    kbqa("sync")
    assert set(facts("Cocoa")) == {"type", "price"}
    kbqa("attach", endpoint, "--show", "Margin")
    assert set(facts("Cocoa")) == {"type", "price", "margin"}


def test_a_failed_attach_or_sync_changes_nothing(kbqa, endpoint, put_turtle, settings, facts):
    assert "nothing called margn" in kbqa("attach", endpoint, "--hide", "margn", status=1)
    assert describe(settings.home) == {}
    assert "No graph is attached" in kbqa("sync", status=1)
    assert "No graph is attached" in kbqa("detach", status=1)
    kbqa("attach", endpoint)
    assert "kbqa detach" in kbqa("attach", endpoint + "?other", status=1)
    put_turtle("")
    assert "no names" in kbqa("sync", status=1)
    put_turtle(SHOP)
    assert facts("Cocoa")["price"] == ["$6"]
    assert "3 names" in describe(settings.home)[endpoint]


@pytest.mark.parametrize("scheme", ["bolt", "neo4j", "http"])
def test_a_server_that_is_down_is_named(kbqa, settings, scheme):
    address = f"{scheme}://127.0.0.1:{free_port()}"
    output = kbqa("attach", address, status=1, typed="buttercup")
    assert "Cannot reach" in output
    assert address in output
    assert settings.home.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    "address",
    [
        "bolt://ann:buttercup@127.0.0.1:{}",
        "http://127.0.0.1:{}/sparql?api_key=buttercup",
        "buttercup@127.0.0.1:{}",
        "bolt://127.0.0.1:{}buttercup",
    ],
)
def test_a_bad_address_is_refused_and_not_repeated(kbqa, address):
    output = kbqa("attach", address.format(free_port()), status=1)
    assert "The address" in output
    assert "buttercup" not in output
