import gzip
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kbqa_engine.errors import InputError

TEAS = "teaID,teaName,growerID,unitPrice\n1,Sencha,7,4.50\n2,Assam,8,3.00\n"
GROWERS = "growerID,companyName,contactName,city\n7,Uji Hills,Aiko Mori,Kyoto\n8,Brahma Estate,Ravi Das,NULL\n"

CLEAN = "name,origin,price,stock\nSencha,Japan,4.50,0\n龙井,浙江杭州,￥30,12\n"
FACTS = {
    *(("Sencha", *fact) for fact in [("type", "tea"), ("origin", "Japan"), ("price", "4.50"), ("stock", "0")]),
    *(("龙井", *fact) for fact in [("type", "tea"), ("origin", "浙江杭州"), ("price", "￥30"), ("stock", "12")]),
}
RECORDS = (
    '{"name": "Sencha", "origin": "Japan", "price": 4.50, "stock": 0, "note": null}',
    '{"stock": 12, "name": "龙井", "origin": "浙江杭州", "price": "￥30"}',
)
VARIANTS = {
    "teas.csv": CLEAN,
    "Teas 2024.CSV.gz": gzip.compress(CLEAN.encode()),
    "gbk/teas.csv": CLEAN.encode("gbk"),
    "unicode text/teas.txt": CLEAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "semicolons/teas.csv": "sep=;\n" + CLEAN.replace(",", ";"),
    "spaced/teas.csv": CLEAN.replace(",", ", "),
    "title/teas.csv": "Our teas,,,\nSaved by:,Kim,,\n,,,\n" + CLEAN.replace("\n", "\n,,,\n"),
    "totals/teas.csv": CLEAN + "Total,,34.50,12\nPrices include tax\n",
    "joined/teas.csv": CLEAN.replace("龙井", CLEAN.split()[0] + "\n龙井"),
    "pandas/teas.csv": "," + CLEAN.replace("Sencha", "0,Sencha").replace("龙井", "1,龙井"),
    "reversed/teas.csv": "\n".join(",".join(line.split(",")[::-1]) for line in CLEAN.split()),
    "teas.jsonl": "\n".join(RECORDS),
    "teas.json": f"[{','.join(RECORDS)}]",
    "list/teas.jsonl": f"[\n{','.join(RECORDS)}]",
    "export.json": f'{{"count": 2, "teas": [{",".join(RECORDS)}]}}',
    "by name/teas.json": '{"Sencha": {"origin": "Japan", "price": 4.50, "stock": 0}, "龙井": ' + RECORDS[1] + "}",
}


@pytest.mark.parametrize("name", VARIANTS)
def test_a_table_as_people_save_it_gives_the_clean_result(shop, name):
    assert shop.load({name: VARIANTS[name]}) == FACTS


@pytest.mark.parametrize(
    ("file", "header", "row", "name"),
    [
        ("staff.csv", "id,title,firstName,lastName", "1,Manager,Kim,Lee", "Kim Lee"),
        ("growers.csv", "contactName,companyName,phone,id", "Kim,Uji Hills,555,1", "Uji Hills"),
        ("books.csv", "isbn,author,title,year", "9780000000002,Kim Lee,1984,1949", "1984"),
        ("cities.csv", "id,country,city,population", "1,Japan,Kyoto,1400000", "Kyoto"),
        ("商品信息表.csv", "序号,分类,商品名称,价格", "1,绿茶,龙井,30", "龙井"),
        ("plants.csv", "species,family,height,leaf", "Camellia,Theaceae,3 m,green", "Camellia"),
        ("手机.csv", "品牌,型号,价格,电池", "云岫,Mate 60,5999元,4750mAh", "Mate 60"),
        ("salon.csv", "notes,length,price,service", "Gentle,1 h,8,Trim", "Trim"),
        ("hours.csv", "day,opens,closes", "Monday,9:00,17:00", "Monday"),
        ("orders.csv", "orderID,status,date,total", "10248,shipped,2024-01-02,9", "order 10248"),
        ("parts.csv", "sku,colour,weight,price", "A-100,red,3 g,9", "A-100"),
        ("readings.csv", "date,low,high,rain", "2024-01-02,1,9,0", "reading 1"),
    ],
)
def test_the_name_is_found(shop, file, header, row, name):
    assert {subject for subject, _, _ in shop.load({file: f"{header}\n{row}"})} == {name}


@pytest.mark.parametrize("spell", [str, str.upper, str.lower, lambda header: header.replace("ID", "_id")])
def test_a_foreign_key_becomes_the_name_of_its_row(shop, spell):
    files = {"teas.csv": TEAS.replace(",7,", ",7.0,"), "growers.csv": GROWERS}
    shop.load({name: spell(text.partition("\n")[0]) + "\n" + text.partition("\n")[2] for name, text in files.items()})
    assert shop.values("Sencha", "grower") == {"Uji Hills"}
    assert not shop.values("Brahma Estate", "city")


@pytest.mark.parametrize(("header", "kind"), [("teaName,price", "tea"), ("name,price", "item")])
def test_a_file_name_that_says_nothing_is_no_type(shop, header, kind):
    assert ("Sencha", "type", kind) in shop.load({"Export (2).csv": f"{header}\nSencha,4"})


def test_json_keys_beside_the_records_are_reported(shop, caplog):
    shop.load({"shop.json": f'{{"phone": "555", "data": {{"teas": [{RECORDS[0]}]}}}}'})
    assert shop.values("Sencha", "type") == {"tea"}
    assert "being no list of records: phone." in caplog.text


def test_chinese_tables_link(shop):
    shop.load(
        {
            "学生.csv": "学号,姓名\n1,张伟\n2,李娜",
            "课程.csv": "编号,名称\n1,数学",
            "成绩.csv": "学号,课程编号,分数\n2,1,95",
        }
    )
    assert shop.values("李娜", "课程") == {"数学"}
    assert shop.values("李娜 / 数学", "分数") == {"95"}


def test_a_key_that_no_row_has_is_kept_and_reported(shop, caplog):
    shop.load({"teas.csv": TEAS.replace(",8,", ",9,"), "growers.csv": GROWERS})
    assert (shop.values("Assam", "grower"), shop.values("Assam", "growerID")) == (set(), {"9"})
    assert "growerID kept as they are, being no single grower's: 1, the first at line 3" in caplog.text


def test_bare_ids_and_counts_link_nothing(shop):
    facts = shop.load({"teas.csv": "id,name,growers,paid\n1,Sencha,1,1", "growers.csv": "id,name\n1,Uji Hills"})
    assert {value for subject, _, value in facts if subject == "Sencha"} == {"tea", "1"}


def test_a_row_can_link_to_its_own_table(shop):
    shop.load({"staff.csv": "id,name,reportsTo,desk\n1,Kim,,2\n2,Ravi,1,1"})
    assert (shop.values("Ravi", "reportsTo"), shop.values("Ravi", "desk")) == ({"Kim"}, {"1"})


def test_a_join_table_links_the_two_ends(shop):
    files = {"teas.csv": TEAS, "shops.csv": "id,name\n1,Harbour\n2,Station"}
    facts = shop.load(files) ^ shop.load({"tea_shops.csv": "id,tea_id,shop_id\n1,1,1\n2,1,2\n3,2,2"})
    assert facts == {("Sencha", "shop", "Harbour"), ("Sencha", "shop", "Station"), ("Assam", "shop", "Station")}


@pytest.mark.parametrize("content", ["teaID,shelf,boxes\n2,top,40", "teaID,teaName,shelf,boxes\n2,Assam,top,40"])
def test_a_table_with_the_key_of_another_adds_to_its_rows(shop, content):
    facts = shop.load({"teas.csv": TEAS}) ^ shop.load({"stock.csv": content})
    assert facts == {("Assam", "shelf", "top"), ("Assam", "boxes", "40")}


def test_several_rows_about_one_entity_do_not_mix(shop):
    shop.load({"teas.csv": TEAS, "sales.csv": "teaID,date,boxes\n2,2024-01-02,4\n2,2024-01-03,5"})
    assert (shop.values("sale 2", "tea"), shop.values("sale 2", "boxes")) == ({"Assam"}, {"5"})


def test_rows_with_one_name_are_namesakes_and_links_keep_them_apart(shop):
    growers = "growerID,name,city\n7,Green Farm,Kyoto\n8,Green Farm,Jorhat\n9,Sencha,Uji"
    shop.load({"teas.csv": TEAS, "growers.csv": growers})
    assert shop.values("Sencha (tea)", "grower") == {"Green Farm (Kyoto)"}
    assert shop.values("Assam", "grower") == {"Green Farm (Jorhat)"}
    assert shop.values("Sencha (grower)", "city") == {"Uji"}


@settings(derandomize=True, deadline=None, max_examples=15)
@given(
    st.lists(
        st.tuples(
            st.sampled_from(["a", "a (x)", "a (tea)", "a (tea 1)", "茶"]),
            st.sampled_from(["", "x", "y)"]),
            st.booleans(),
        ),
        min_size=1,
    )
)
def test_no_two_rows_ever_merge(open_shop, rows):
    files = {}
    for number, (name, note, is_tea) in enumerate(rows):
        file = "teas.csv" if is_tea else "cups.csv"
        files[file] = files.get(file, "name,note,size\n") + f"{name},{note},{number}\n"
    with (shop := open_shop()).knowledge:
        assert len({subject for subject, predicate, _ in shop.load(files, kind="table") if predicate == "size"}) == len(
            rows
        )


def test_tables_link_whatever_the_order_of_their_imports(shop, open_shop):
    together = shop.load({"teas.csv": TEAS, "growers.csv": GROWERS})
    assert shop.load({"teas.csv": TEAS}) == together
    with (other := open_shop()).knowledge:
        other.load({"teas.csv": TEAS})
        assert other.load({"growers.csv": GROWERS}) == together


def test_links_follow_a_renamed_or_removed_row_without_rereading_other_files(shop, caplog):
    shop.load({"teas.csv": TEAS, "growers.csv": GROWERS})
    shop.write("teas.csv", "half edited")
    shop.load({"growers.csv": GROWERS.replace("Uji Hills", "Uji Gardens")})
    assert shop.values("Sencha", "grower") == {"Uji Gardens"}
    assert "teas.csv: 8 facts, linked again" in str(shop.report)
    shop.knowledge.sources.remove(["growers.csv"])
    assert (shop.values("Sencha", "grower"), shop.values("Sencha", "growerID")) == (set(), {"7"})
    assert "growerID is kept as it is" in caplog.text


def test_ids_mean_nothing_in_an_unrelated_folder(shop):
    shop.load({"one/teas.csv": TEAS})
    shop.load({"other/growers.csv": GROWERS})
    assert not shop.values("Sencha", "grower")
    shop.knowledge.load(shop.folder)
    shop.load({"one/teas.csv": TEAS})
    shop.load({"other/growers.csv": GROWERS})
    assert shop.values("Sencha", "grower") == {"Uji Hills"}


def test_options_replace_the_guesses(shop):
    files = {
        "teas.csv": "name,via,growerID,cost\nSencha,555,7,2",
        "growers.csv": "growerID,name,boss,phone\n7,Uji,Aiko,555",
    }
    options = {
        "names": ["growers.boss"],
        "keys": ["phone"],
        "links": ["via=growers", "teas.growerID="],
        "hide": ["cost"],
    }
    facts = {fact[1:] for fact in shop.load(files, **options) if fact[0] == "Sencha"}
    assert facts == {("type", "tea"), ("via", "Aiko"), ("growerID", "7")}
    assert ("Sencha", "type", "Drink") in shop.load({"teas.csv": files["teas.csv"]}, type="Drink")
    with pytest.raises(InputError, match="has a column 'colour'"):
        shop.load(files, names=["colour"])


def test_choices_outlast_the_next_import_and_a_move(shop):
    content = "name,label,cost,margin\nT1,Sencha,2,9"
    chosen = shop.load({"teas.csv": content}, names=["label"], hide=["cost", "margin"])
    assert shop.load({"teas.csv": content}) == chosen
    (shop.folder / "teas.csv").unlink()
    assert shop.load({"new/teas.csv": content}) == chosen
    assert shop.load({"new/teas.csv": content}, show=["Cost"]) ^ chosen == {("Sencha", "cost", "2")}


def test_secrets_and_pictures_are_left_out_and_never_stored(shop, caplog):
    files = {"users.csv": f"name,password,photo,city\nKim,hunter2,0x{'AB' * 60},Kyoto"}
    assert shop.load(files) == {("Kim", "type", "user"), ("Kim", "city", "Kyoto")}
    assert "password" in caplog.text and "photo" in caplog.text
    assert not any(b"hunter2" in path.read_bytes() for path in shop.home.iterdir())
    assert ("Kim", "password", "hunter2") in shop.load(files, show=["password"])


def test_an_unquoted_comma_before_a_space_stays_in_its_cell(shop):
    shop.load({"growers.csv": GROWERS + "9,Leaf, Ltd.,Kim Lee,Leeds\n"})
    assert shop.values("Leaf, Ltd.", "city") == {"Leeds"}
    with pytest.raises(InputError, match="line 4: it has more cells than the header"):
        shop.load({"growers.csv": GROWERS + "9,Leaf,Ltd.,Kim Lee,Leeds\n"})


def test_lists_nested_keys_and_other_names(shop):
    record = {
        "name": "Sencha",
        "sku": "T-100",
        "alias": "煎茶、Green",
        "tags": ["hot", "cold"],
        "box": {"weight": "90 g"},
    }
    shop.load({"teas.json": json.dumps([{**record, "packs": [{"size": "S", "price": 2}], "organic": False}])})
    assert shop.values("Sencha", "alias") == {"T-100", "煎茶", "Green"}
    assert shop.values("Sencha", "tags") == {"hot", "cold"}
    assert shop.values("Sencha", "box weight") == {"90 g"}
    assert shop.values("Sencha", "packs") == {"size: S, price: 2"}
    assert shop.values("Sencha", "organic") == {"false"}


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "name,price\n", "a header but no rows"),
        ("a.csv", "name,origin,price\n", "a header but no rows"),
        ("a.jsonl", '{"name": "a"}\n{"name": }', "line 2: it is not JSON"),
        ("a.json", '[{"name": "a"}, {"name": ', "it is not JSON"),
        ("a.json", '[{"name": "a", "b": 1}, 3]', "record 2: it is no record"),
        ("a.json", "[" * 5000, "nested more than"),
        ("a.jsonl", '{"a":' * 5000 + "1" + "}" * 5000, "nested"),
        ("a.xlsx", b"PK\x03\x04 cut short", "no .xlsx workbook"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_refused_with_its_cause(shop, name, content, message):
    with pytest.raises(InputError, match=message):
        shop.load({name: content})


def test_the_summary_gives_each_range_as_written(shop):
    shop.load({"teas.csv": "name,sold,picked\nSencha,1.2万,2020年10月1日\nAssam,900,2020-9-30"})
    assert "sold: numbers from 900 to 1.2万" in str(shop.report)
    assert "picked: dates from 2020-9-30 to 2020年10月1日" in str(shop.report)


def test_the_bot_answers_from_tables(shop):
    shop.load({"teas.csv": TEAS, "growers.csv": GROWERS})
    assert shop.knowledge.ask("What is the unit price of Sencha?").answers == ("4.50",)
    assert shop.knowledge.ask("Who is the grower of Assam?").answers == ("Brahma Estate",)
