import pytest

from kbqa_engine.demo import DEMO_QUESTIONS, open_demo
from kbqa_engine.settings import Settings


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    with open_demo(Settings(tmp_path_factory.mktemp("home"))) as knowledge:
        yield knowledge


def test_the_suggested_questions_show_what_they_are_meant_to(demo):
    kinds = [demo.ask(question).kind for question in DEMO_QUESTIONS]
    assert kinds == ["answer", "answer", "clarify", "answer", "answer", "faq"]


@pytest.mark.parametrize(
    ("conversation", "kind"),
    [
        (["How much is the Heron Kettle?"], "answer"),
        (["How much is shipping?"], "faq"),
        (["How much is the Heron Kettle?", "how much is shipping?"], "faq"),
        (["How much is the Heron Kettle?", "can I get a refund?", "who makes it?"], "answer"),
        (["可以开发票吗"], "faq"),
    ],
)
def test_the_better_answer_wins(demo, conversation, kind):
    assert demo.ask(conversation[-1], conversation[:-1]).kind == kind


def test_a_general_entry_gives_way_to_a_fact_about_the_thing_named(knowing, tmp_path):
    knowledge = knowing(("Trail 2", "warranty", "5 years"))
    (tmp_path / "faq.csv").write_text("question,answer\nHow long is the warranty?,It depends on the product.\n")
    knowledge.load(tmp_path / "faq.csv")
    assert knowledge.ask("How long is the warranty on the Trail 2?").kind == "answer"
    assert knowledge.ask("how long is the warranty").kind == "faq"


def test_the_demo_keeps_out_of_the_owners_folder(demo):
    assert [path.name for path in demo.settings.home.parent.iterdir()] == ["demo"]


@pytest.mark.parametrize("question", ["What is Tom Baker's email?", "What is the email of Acme?"])
def test_the_owners_own_details_are_not_told_for_anothers(knowing, tmp_path, question):
    knowledge = knowing(("Tom Baker", "role", "groomer"))
    (tmp_path / "faq.csv").write_text("question,answer\nWhat is your email?,a@shop.example\nWhat is your phone?,0113\n")
    knowledge.load(tmp_path / "faq.csv")
    assert knowledge.ask(question).kind in ("clarify", "abstain")
    assert knowledge.ask("what's your email address").kind == "faq"
