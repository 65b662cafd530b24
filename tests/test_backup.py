import json
from contextlib import closing

import pytest

from kbqa_engine import KnowledgeBase
from kbqa_engine.backup import back_up, restore
from kbqa_engine.errors import InputError
from kbqa_engine.records.conversations import Conversations, Turn
from kbqa_engine.records.database import Database
from kbqa_engine.records.fixes import Fix, FixRecords
from kbqa_engine.settings import Settings

PRICE, CITY, RETURNS = "What is the price of the Aurora Lamp?", "What is the city of Nordlys?", "How do I return it?"


@pytest.fixture(scope="module")
def backup(tmp_path_factory):
    folder = tmp_path_factory.mktemp("backup")
    (folder / "files").mkdir()
    (folder / "files/products.csv").write_text("id,name,price,maker_id\n1,Aurora Lamp,49,7\n2,Birch Desk,310,8\n")
    (folder / "files/faq.csv").write_text(f"question,answer\n{RETURNS},Send it back.\n")
    with KnowledgeBase(settings=Settings(folder / "home")) as knowledge:
        knowledge.load(folder / "files")
        Conversations(knowledge.records).save("ann", ["state"], Turn("ann", "Why?", "No.", missed="out_of_scope"))
        back_up(knowledge.settings, folder / "copy")
    return folder / "copy"


def test_a_backup_restores_into_either_database_and_is_backed_up_again(backup, tmp_path, database_url):
    settings = Settings(tmp_path / "home", database_url=database_url)
    restore(backup, settings)
    back_up(settings, tmp_path / "again")
    for place in (settings, Settings(tmp_path / "again")):
        with KnowledgeBase(settings=place) as knowledge:
            assert list(knowledge.ask(PRICE).answers) == ["49"]
            assert knowledge.ask(RETURNS).text == "Send it back."
            conversations = Conversations(knowledge.records)
            conversations.save("bob", [], Turn("bob", "How?", "No.", missed="out_of_scope"))
            assert [turn.message for turn in conversations.unanswered()] == ["How?", "Why?"]
            assert conversations.state("ann") == ["state"]


def test_a_later_table_still_links_to_a_restored_one(backup, tmp_path):
    restore(backup, Settings(tmp_path))
    (backup.parent / "files/makers.csv").write_text("id,name,city\n7,Nordlys,Oslo\n8,Timberline,Bergen\n")
    with KnowledgeBase(settings=Settings(tmp_path)) as knowledge:
        knowledge.load(backup.parent / "files/makers.csv")
        assert list(knowledge.ask("Who is the maker of the Aurora Lamp?").answers) == ["Nordlys"]


def test_data_is_replaced_only_when_that_is_asked_for(backup, knowing):
    knowledge = knowing(("Nordlys", "city", "Oslo"))
    with pytest.raises(InputError, match="--replace"):
        restore(backup, knowledge.settings)
    assert knowledge.ask(CITY).kind == "answer"
    restore(backup, knowledge.settings, replace=True)
    assert (knowledge.ask(CITY).kind, knowledge.ask(PRICE).kind) == ("abstain", "answer")


def test_fixes_made_on_the_demo_count_as_data(backup, tmp_path):
    with closing(Database(tmp_path)) as records:
        FixRecords(records).add(Fix("alias", "Gaul", [], "France"))
    with pytest.raises(InputError, match="--replace"):
        restore(backup, Settings(tmp_path))


def test_a_backup_never_goes_over_a_folder_and_is_private(backup):
    with pytest.raises(InputError, match="exists already"):
        back_up(Settings(backup.parent / "home"), backup)
    assert backup.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("backup.json", b"", "not a backup"),
        ("backup.json", b"[]", "not a backup"),
        ("backup.json", json.dumps({"format": 2}).encode(), "newer"),
        ("graph.sqlite", b"", r"graph\.sqlite is missing or damaged"),
        ("records.sqlite", b"x" * 5000, r"records\.sqlite is missing or damaged"),
    ],
)
def test_a_damaged_backup_replaces_nothing(backup, tmp_path, name, content, cause):
    back_up(Settings(backup), tmp_path / "copy")
    (tmp_path / "copy" / name).write_bytes(content)
    with closing(Database(tmp_path)) as records:
        Conversations(records).save("bob", ["kept"])
        with pytest.raises(InputError, match=cause):
            restore(tmp_path / "copy", Settings(tmp_path), replace=True)
        assert Conversations(records).state("bob") == ["kept"]
