"""Single questions, through the shipped models."""

import pytest

from kbqa_engine.knowledge.store import Triple
from kbqa_engine.understanding import candidates


@pytest.mark.parametrize(
    ("question", "answers"),
    [
        ("Who founded Kestrel Works?", ["Odile Varga"]),
        ("where is pellam foundry based", ["Porto"]),
        ("How heavy is the Trail 2?", ["1.9 kg"]),
        ("How much is the Trail 2 Max?", ["$310"]),
        ("What does the Harbinger Stove cost?", ["$65"]),
        ("望江塔有多高？", ["88米"]),
        ("望江塔几点开门", ["9:00-17:00"]),
        ("請問望江塔的門票多少錢", ["35元"]),
        ("雾中灯塔是谁写的", ["顾清和"]),
        # aliases and the other language
        ("先驱炉多重？", ["420 g"]),
        ("How tall is 望江塔?", ["88米"]),
        ("Kestrel Works是谁创办的？", ["Odile Varga"]),
        # slips and short forms
        ("Who founded Kestral Works?", ["Odile Varga"]),
        ("临江第一人民医院的院长是谁", ["陆明川"]),
        # signs in names
        ("Who designed C?", ["Dennis Ritchie"]),
        ("Who designed C++?", ["Bjarne Stroustrup"]),
        # backwards, lists and falsy values
        ("Which company did Idris Cole found?", ["Pellam Foundry"]),
        ("顾清和写过什么书？", ["《雾中灯塔》"]),
        ("What products does Kestrel Works make?", ["Trail 2", "Trail 2 Max"]),
        ("What colors does the Trail 2 come in?", ["green", "orange"]),
        ("What is the stock of the Trail 2?", ["0"]),
        ("Is the Trail 2 waterproof?", ["false"]),
    ],
)
def test_is_answered(town, question, answers):
    reply = town.ask(question)
    assert (reply.kind, list(reply.answers)) == ("answer", answers)


@pytest.mark.parametrize(
    ("question", "language", "text"),
    [
        ("Who founded Kestrel Works?", "en", "The founder of Kestrel Works is Odile Varga."),
        ("望江塔有多高", "zh-Hans", "望江塔的高度是88米。"),
        ("望江塔的門票多少錢", "zh-Hant", "望江塔的門票是35元。"),
        ("What does the Harbinger Stove cost?", "en", "The unit price of Harbinger Stove is $65."),
        ("How heavy is the Harbinger Stove?", "en", "The weight of Harbinger Stove is 420 g."),
    ],
)
def test_a_reply_names_its_entity_and_predicate_in_the_users_script(town, question, language, text):
    reply = town.ask(question)
    assert (reply.language, reply.text) == (language, text)


def test_a_reply_carries_its_facts_the_way_they_are_stored(town):
    assert town.ask("Which company did Idris Cole found?").facts == (Triple("Pellam Foundry", "founder", "Idris Cole"),)


def test_a_wide_row_keeps_every_column(knowing):
    knowledge = knowing(("Trail 2", "weight", "1.9 kg"), *(("Trail 2", f"q{number}", "x") for number in range(200)))
    assert knowledge.ask("How heavy is the Trail 2?").answers == ("1.9 kg",)


def test_a_hub_costs_a_bounded_number_of_vectors(knowing, monkeypatch):
    rare = [(f"Item {number}", f"rare link {number}", "Norway") for number in range(1000)]
    knowledge = knowing(("Norway", "capital", "Oslo"), ("Fjord Stove", "country of origin", "Norway"), *rare)
    embedded, vectors = set(), knowledge.models.vectors
    for user in (knowledge.models, knowledge.reader):
        monkeypatch.setattr(user, "vectors", lambda texts: embedded.update(texts) or vectors(texts))
    assert knowledge.ask("What is the capital of Norway?").answers == ("Oslo",)
    assert knowledge.ask("What has Norway as its country of origin?").answers == ("Fjord Stove",)
    assert len(embedded) < 2 * candidates.PREDICATES


@pytest.mark.parametrize("form", ["What is the price of {}?", "Price of {}?", "{}多少钱"])
def test_a_name_that_is_spelt_out_wins_over_one_inside_it(knowing, form):
    endings = ["", " Max", " Case", " Max Case", " for Kids", "充电器"]
    names = [f"{start}Nova X1{ending}" for start in ("", "Refurbished ") for ending in endings]
    knowledge = knowing(*[(name, "price", f"${number}") for number, name in enumerate(names)])
    assert [knowledge.ask(form.format(name)).answers for name in names] == [(f"${n}",) for n in range(len(names))]


def test_a_longer_name_does_not_swallow_the_predicate_of_a_shorter(knowing):
    knowledge = knowing(("Zephyr", "max speed", "40 km/h"), ("Zephyr Max", "price", "$900"))
    assert knowledge.ask("What is Zephyr max speed?").answers == ("40 km/h",)
    assert knowledge.ask("What is the price of Zephyr Max?").answers == ("$900",)


@pytest.mark.parametrize("code", ["HH-103", "hh 103", "HH103"])
def test_a_code_that_is_an_alias_and_a_value_finds_its_entity(knowing, code):
    knowledge = knowing(
        *[("Masonry bit set", *pair) for pair in (("alias", "HH-103"), ("sku", "HH-103"), ("price", "$9"))]
    )
    assert knowledge.ask(f"What is the price of {code}?").answers == ("$9",)


def test_an_ampersand_may_be_spelt_out(knowing):
    assert knowing(("Bath & brush", "price", "$25")).ask("How much is bath and brush?").answers == ("$25",)


def test_the_first_words_of_a_name_get_an_offer_and_no_answer(knowing):
    knowledge = knowing(("Cordless drill 18V", "price", "$89"), ("Claw hammer 16oz", "price", "$12"))
    reply = knowledge.ask("How much is the cordless drill?")
    assert (reply.kind, reply.options[0].entity) == ("clarify", "Cordless drill 18V")
    assert knowledge.ask("1", ["How much is the cordless drill?"]).answers == ("$89",)
    assert knowledge.ask("Who designed the cordless drill?").kind == "abstain"


def test_a_name_with_its_own_and_is_not_taken_for_one_with_an_ampersand(knowing):
    knowledge = knowing(("Salt and Pepper", "price", "$4"), ("Salt & Pepper", "price", "$9"))
    answers = [knowledge.ask(f"What is the price of Salt {sign} Pepper?").answers for sign in ("and", "&")]
    assert answers == [("$4",), ("$9",)]
