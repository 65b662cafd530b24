"""Sheets as small businesses keep them, for people to read."""

import pytest


def test_two_rows_of_headings_keep_their_groups_apart(shop):
    shop.load({"shops.csv": "Sales,,,,\nshop,May,,June,\n,cups,takings,cups,takings\nHarbour,1,2,3,4"})
    told = {"type": "shop", "May cups": "1", "May takings": "2", "June cups": "3", "June takings": "4"}
    assert shop.facts == {("Harbour", *fact) for fact in told.items()}


def test_a_heading_may_wrap(shop):
    assert ("Sencha", "weight (kg)", "2") in shop.load({"teas.csv": 'name,"weight\n(kg)"\nSencha,2'})


def test_footnotes_are_no_rows(shop):
    rows = "序号,饮品名称,价格\n1,*奶茶,12\n2,注意力茶,15\n,,\n注：价格含税,,\n制表人：王芳,,审核：李强\n* 加料另计,,"
    assert {subject for subject, _, _ in shop.load({"饮品.csv": rows})} == {"*奶茶", "注意力茶"}


def test_the_title_of_a_section_is_the_category_of_its_rows(shop):
    rows = "name,price,size,shelf\nGreen,,,\nSencha,4,S,1\nMatcha,9,S,2\nBlack,,,\nAssam,3,L,1\nTotal,16,,"
    facts = shop.load({"teas.csv": rows})
    categories = {subject: value for subject, predicate, value in facts if predicate == "category"}
    assert categories == {"Sencha": "Green", "Matcha": "Green", "Assam": "Black"}


def test_rows_that_have_only_a_name_are_no_sections(shop):
    shop.load({"teas.csv": "name,price,size,shelf\nSencha,4,S,1\nMatcha,,,\nAssam,3,L,1\nChai,,,\nMint,2,S,2"})
    assert shop.values("Matcha", "type") == {"tea"} and not shop.values("Assam", "category")


def test_tables_under_one_another_are_read_apart(shop):
    teas = "Hot drinks,small,large,milk\nChai,3,4,oat\nMocha,4,5,soy\n\n"
    teas += "Cold drinks,small,large,ice\nLassi,5,6,no\nCola,2,3,yes\n\n"
    shop.load({"cafe.csv": teas + "Staff,,,\nname,role,,\nKim,cook,,\nAl,boss,,\n\nQuestion,Answer,,\nOpen?,Yes.,,"})
    assert (shop.values("Lassi", "ice"), shop.values("Lassi", "milk")) == ({"no"}, set())
    assert (shop.values("Lassi", "type"), shop.values("Kim", "type")) == ({"cold drink"}, {"staff"})
    assert shop.values("Kim", "role") == {"cook"}
    assert shop.faq == [(None, "Open?", "Yes.")]


def test_a_blank_row_alone_starts_no_table(shop):
    shop.load({"teas.csv": "name,price\nSencha,4\nAssam,3\n\nMatcha,ask us\nChai,2"})
    assert (shop.values("Matcha", "price"), shop.values("Chai", "price")) == ({"ask us"}, {"2"})


@pytest.mark.parametrize(
    ("file", "rows", "name", "kind"),
    [
        ("Price list.csv", "Service,price\nTrim,8", "Trim", "service"),
        (
            "价目表.csv",
            "序号,饮品名称,规格,价格\n1,奶茶,中杯,12\n2,奶茶,大杯,15\n3,果茶,中杯,9",
            "奶茶（中杯）",
            "饮品",
        ),
        ("stock take.csv", "Item #,Description,Qty,Aisle\nH-101,Claw hammer,4,A", "Claw hammer", "item"),
        ("Sheet2.csv", "序号,商品名称,规格,单价\n1,绿茶,250g,88", "绿茶", "商品"),
        ("tickets.csv", "ticketID,description,days,desk\n7,Broken lamp,4,A", "ticket 7", "ticket"),
    ],
)
def test_rows_are_named_and_typed_as_their_reader_would(shop, file, rows, name, kind):
    assert (name, "type", kind) in shop.load({file: rows})


@pytest.mark.parametrize(
    "header", ["#,Customer question,Our answer", "序号,顾客问题,回复话术", "序号,常见问题,客服回复内容"]
)
def test_an_faq_may_dress_its_headings(shop, header):
    assert not shop.load({"help.csv": f"{header}\n1,Delivery cost,Free."})
    assert shop.faq == [(None, "Delivery cost", "Free.")]


def test_other_questions_and_answers_are_no_faq(shop):
    shop.load({"users.csv": "name,city,Security question,Security answer\nKim,Kyoto,First pet,Rex"})
    assert not shop.faq


def test_the_title_of_a_section_is_no_question(shop):
    shop.load({"faq.csv": "question,answer\nDelivery,\nIs it free?,Yes.\nReturns,\nCan I?,Always.\nNote: draft,"})
    assert shop.faq == [(None, "Is it free?", "Yes."), (None, "Can I?", "Always.")]


def test_labels_down_the_side_are_questions_about_the_business(shop):
    assert not shop.load({"about.csv": "About us,\nAddress:,14 Mill Lane\nPhone,555 0101\n营业时间,九点到五点"})
    assert shop.knowledge.ask("what's your phone number").text == "555 0101"
    assert [row.question for row in shop.faq] == [
        "What is your address?",
        "What is your phone?",
        "你们的营业时间是什么？",
    ]


def test_an_empty_corner_heads_the_names(shop):
    shop.load({"plans.csv": ",fee,guests,sauna\nBasic,19,0,no\nPlus,29,2,yes"})
    assert shop.values("Plus", "fee") == {"29"}
