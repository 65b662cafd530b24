import io
import zipfile
from datetime import datetime, time, timedelta

import openpyxl
import pytest


def workbook(sheets, change=lambda book: None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    change(book)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def merging(*ranges):
    return lambda book: [book.worksheets[0].merge_cells(cells) for cells in ranges]


def rewritten(saved, change):
    """`change` is given the workbook's files by name, as text."""
    with zipfile.ZipFile(io.BytesIO(saved)) as old:
        files = {name: old.read(name).decode() for name in old.namelist()}
    change(files)
    with zipfile.ZipFile(result := io.BytesIO(), "w") as new:
        for name, text in files.items():
            new.writestr(name, text)
    return result.getvalue()


def test_every_visible_sheet_is_read_for_what_it_is(shop, caplog):
    sheets = {
        "Cover": [["Our shop"], ["May"]],
        "Teas": [["Price list"], [], ["name", "growerID"], ["Sencha", 7]],
        "Facts": [["subject", "predicate", "object"], ["Kyoto", "country", "Japan"]],
        "Help": [["问题", "答案"], ["几点开门？", "九点。\r\n周日休息。"]],
        "Costs": [["name", "cost"], ["Sencha", 1]],
        "Empty": [],
    }
    shop.load({"shop.xlsx": workbook(sheets, lambda book: setattr(book["Costs"], "sheet_state", "hidden"))})
    assert "'Costs' is left out" in caplog.text and "'Cover': left out" in caplog.text
    assert shop.load({"growers.xlsx": workbook({"Sheet1": [["id", "name"], [7, "Uji"]]})}) == {
        ("Sencha", "type", "tea"),
        ("Sencha", "grower", "Uji"),
        ("Uji", "type", "grower"),
        ("Uji", "id", "7"),
        ("Kyoto", "country", "Japan"),
    }
    assert shop.faq == [(None, "几点开门？", "九点。\n周日休息。")]


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (13800138000, "General", "13800138000"),
        (0.15, "0%", "15%"),
        (4.5, "0.00", "4.50"),
        (4.567, "0.00", "4.567"),
        (1299, '"$"#,##0.00_);[Red]("$"#,##0.00)', "$1,299.00"),
        (-5, "[$€-407]0", "-€5"),
        (30, '0"元"', "30元"),
        (1299, '_ "￥"* #,##0.00_ ', "￥1,299.00"),
        (501, "00000", "00501"),
        (12000, '0,"k"', "12000"),
        (12000, "0.00E+00", "12000"),
        (datetime(2024, 1, 2), "mm-dd-yy", "2024-01-02"),
        (datetime(2024, 1, 2, 9, 30), "m/d/yy h:mm", "2024-01-02 09:30"),
        (time(9), "h:mm", "09:00"),
        (timedelta(hours=26, minutes=30), "[h]:mm", "26:30"),
        (13800138000, "yyyy-mm-dd", "13800138000"),
        (False, "General", "false"),
    ],
)
def test_a_cell_keeps_the_unit_and_zeros_of_its_format(shop, value, number_format, shown):
    rows = [["name", "size"], ["Sencha", value]]
    shop.load(
        {"a.xlsx": workbook({"Teas": rows}, lambda book: setattr(book["Teas"]["B2"], "number_format", number_format))}
    )
    assert shop.values("Sencha", "size") == {shown}


def test_a_cell_merged_over_rows_holds_for_each(shop):
    rows = [["name", "colour"], ["Sencha", "green"], ["Matcha"], ["Assam"]]
    shop.load({"a.xlsx": workbook({"Teas": rows}, merging("B2:B3"))})
    assert [shop.values(tea, "colour") for tea in ("Matcha", "Assam")] == [{"green"}, set()]


def test_a_cell_merged_over_columns_holds_for_each_that_has_a_heading(shop):
    rows = [["Our hours"], ["day", "opens", "closes", "note"], ["Saturday", "9", "14", "busy"], ["Sunday", "closed"]]
    shop.load({"a.xlsx": workbook({"Days": rows}, merging("A1:E1", "D2:E2", "D3:E3", "B4:C4"))})
    assert shop.values("Sunday", "opens") == shop.values("Sunday", "closes") == {"closed"}
    assert shop.values("Saturday", "note") == {"busy"}


def test_merged_headings_in_two_rows_are_joined(shop):
    rows = [["Teas"], ["name", "price", None, "origin"], [None, "small", "large"], ["Sencha", 3, 5, "Uji"]]
    shop.load({"a.xlsx": workbook({"Teas": rows}, merging("A1:D1", "A2:A3", "B2:C2", "D2:D3"))})
    expected = {("type", "tea"), ("price small", "3"), ("price large", "5"), ("origin", "Uji")}
    assert {fact[1:] for fact in shop.facts} == expected


def test_hidden_columns_are_told_only_when_they_are_shown(shop, caplog):
    rows = [["name", "cost", "margin", "price"], ["Sencha", 2, 1, 3]]
    files = {
        "a.xlsx": workbook({"Teas": rows}, lambda book: book["Teas"].column_dimensions.group("B", "C", hidden=True))
    }
    assert {predicate for _, predicate, _ in shop.load(files)} == {"type", "price"}
    assert "hidden or secret: cost, margin" in caplog.text
    assert {predicate for _, predicate, _ in shop.load(files, show=["Teas.Cost"])} == {"type", "price", "cost"}


def test_a_remark_beside_the_table_is_left_out(shop, caplog):
    shop.load({"a.xlsx": workbook({"Teas": [["name", "price"], ["Sencha", 3, None, "ask Kim"], ["Assam", 4]]})})
    assert {value for subject, _, value in shop.facts if subject == "Sencha"} == {"tea", "3"}
    assert "beyond the last heading are left out: 1, the first at row 2" in caplog.text


def test_a_formula_without_its_result_is_reported(shop, caplog):
    shop.load({"a.xlsx": workbook({"Teas": [["name", "price"], ["Sencha", 3], ["Assam", "=B2*2"]]})})
    assert not shop.values("Assam", "price") and "formulas saved without their results" in caplog.text


def test_cells_as_excel_and_other_programs_store_them(shop):
    """Shared and rich texts, formulas' results, Chinese Excel's own date format, and cells without an address."""
    main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    texts = "".join(f"<si><t>{text}</t></si>" for text in ["name", "picked", "sold", "price", "grade", "stock"])
    header = "".join(f'<c t="s"><v>{number}</v></c>' for number in range(6))
    cells = (
        '<c t="s"><v>6</v></c><c s="1"><v>45293</v></c><c t="d"><v>2024-03-04</v></c>'
        '<c><f>3/2</f><v>1.5</v></c><c t="str"><f>"A"</f><v>A</v></c><c t="e"><v>#N/A</v></c>'
    )
    shared = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"

    def change(files):
        files["strings.xml"] = f"<sst {main}>{texts}<si><r><t>龙</t></r><r><t>井</t></r></si></sst>"
        part = f'<Override PartName="/strings.xml" ContentType="{shared}"/>'
        files["[Content_Types].xml"] = files["[Content_Types].xml"].replace("<Override", part + "<Override", 1)
        files["xl/styles.xml"] = files["xl/styles.xml"].replace('<xf numFmtId="164"', '<xf numFmtId="31"')
        rows = f"<row>{header}</row><row>{cells}</row>"
        files["xl/worksheets/sheet1.xml"] = f"<worksheet {main}><sheetData>{rows}</sheetData></worksheet>"

    shop.load({"a.xlsx": rewritten(workbook({"Teas": [[datetime(2024, 1, 2)]]}), change)})
    told = {"type": "tea", "picked": "2024-01-02", "sold": "2024-03-04", "price": "1.5", "grade": "A"}
    assert shop.facts == {("龙井", *fact) for fact in told.items()}


def test_the_summary_names_each_sheet(shop):
    sheets = {"Teas": [["name", "price"], ["Sencha", 3]], "Help": [["question", "answer"], ["Open?", "Yes."]]}
    shop.load({"a.xlsx": workbook(sheets)})
    assert "sheet 'Teas':\n    1 row of the type 'tea'" in str(shop.report)
    assert "sheet 'Help':\n    an FAQ" in str(shop.report)


def test_empty_columns_at_the_left_are_a_margin(shop):
    def hide_the_cost(book):
        book["Teas"].column_dimensions["D"].hidden = True

    sheets = {"Teas": [[None, "name", "price", "cost"], [None, "Sencha", 3, 2]], "Help": [[None, "Open?", "Yes."]]}
    assert shop.load({"a.xlsx": workbook(sheets, hide_the_cost)}) == {
        ("Sencha", "type", "tea"),
        ("Sencha", "price", "3"),
    }
    assert shop.faq == [(None, "Open?", "Yes.")]


def test_only_the_first_unnamed_sheet_is_named_by_its_file(shop):
    sheets = {"Sheet1": [["name", "price"], ["Sencha", 3]], "Sheet2": [["cupName", "size"], ["Mug", 2]]}
    assert shop.load({"teas.xlsx": workbook(sheets)}) >= {("Sencha", "type", "tea"), ("Mug", "type", "cup")}


def test_an_faq_in_one_column_is_read_by_its_marks(shop):
    texts = ["Our FAQ", "Q: Showers?", "A: Yes.", "Bring a towel.", None, "停车", "1、问：有车位吗？", "答：有。"]
    shop.load({"a.xlsx": workbook({"Help": [[text] for text in texts]})})
    assert shop.faq == [(None, "Showers?", "Yes.\nBring a towel."), (None, "有车位吗？", "有。")]
