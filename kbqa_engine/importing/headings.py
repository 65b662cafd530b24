"""What a table's name, and the words at the top of a column, say about them."""

import re

import inflection

from kbqa_engine.importing.options import Kind
from kbqa_engine.text import HAN, key, normalise, predicate_words

FIELDS: dict[Kind, dict[str, str]] = {
    "faq": {
        "question": "question questions q 问题 问 提问 常见问题 标准问 标准问题",
        "answer": "answer answers a reply response 答案 答 回答 回复 解答 答复 话术 标准答案",
        "id": "id faqid 编号",
        "similar": "paraphrases similarquestions 相似问 相似问题 相似问法 扩展问",
    },
    "triples": {
        "subject": "subject entity head s h entity1 主语 主体 实体 头实体 实体1",
        "predicate": "predicate relation relationship attribute property p r 谓语 谓词 关系 属性 属性名",
        "object": "object value tail o t entity2 宾语 客体 值 属性值 尾实体 实体2",
    },
    "aliases": {
        "alias": "alias aliases mention synonym synonyms 别名 别称 同义词 指称",
        "entity": "entity entities name 实体 名称 标准名",
    },
}
# How an FAQ's owner may dress those words: `Customer question`, `回复话术`.
_AROUND_FAQ_FIELD = re.compile(
    "^(?:customers?|clients?|users?|common|frequentlyasked|faq|our|standard|suggested|顾客|客户|用户|买家|客服|参考|标准)"
    "|(?:text|内容|话术)$"
)
_OPTIONAL = {"id", "similar"}
_FIELD_OF = {
    kind: {heading: field for field, headings in fields.items() for heading in headings.split()}
    for kind, fields in FIELDS.items()
}

# What tables are often lists of.
THINGS = frozenset(
    "product item model brand company city country book film movie course employee person student store service "  # noqa: SIM905
    "商品 产品 型号 品牌 公司 城市 国家 电影 课程 员工 人物 学生 门店 项目 服务".split()
)
KEY = re.compile(r"(.*?)( ?)(id|code|no\.?|number|#|key|sku|isbn|编号|编码|代码|号)")
NAME = re.compile(r"(.*?)( ?)(name|title|label|名称|名字|姓名|标题|名)")
_AROUND_TYPE = re.compile(
    r"^(?:tbl|dim|\d+)\W+|(?:\W+(?:list|table|data|export|copy|final|v?\d+)|信息|数据|清单|名单|(?<=..)[列]?表)*\W*$"
)


def type_of(name: str) -> str:
    """`Products 2024` and `商品信息表` are lists of a `product` and a `商品`."""
    words = predicate_words(name).replace("-", " ")
    return inflection.singularize(_AROUND_TYPE.sub("", words) or words)


def compact(heading: str) -> str:
    return key(normalise(heading))


def fields(kind: Kind, cells: list[str]) -> list[str | None]:
    """What each column would hold, were this row the header of such a sheet."""
    words = [compact(cell) if len(cell) < 30 else "" for cell in cells]
    found = [_FIELD_OF[kind].get(word) for word in words]
    for column, word in enumerate(words if kind == "faq" else ()):
        bare = (_FIELD_OF[kind].get(_AROUND_FAQ_FIELD.sub("", word, count=count)) for count in (1, 2))
        if (field := next(filter(None, bare), None)) in ("question", "answer") and field not in found:
            found[column] = field
    return found


def is_header_of(kind: Kind, cells: list[str]) -> bool:
    found = fields(kind, cells)
    if kind == "aliases" and any(cell and not field for cell, field in zip(cells, found, strict=True)):
        return False  # a table that has aliases among its columns
    return set(found) >= FIELDS[kind].keys() - _OPTIONAL


def known_header(cells: list[str]) -> Kind | None:
    return next((kind for kind in FIELDS if is_header_of(kind, cells)), None)


def stem(heading: str, ending: re.Pattern[str], types: frozenset[str] = frozenset()) -> str | None:
    """The `supplier` of `supplierID`; empty for a bare `id`. Only a known type tells `SUPPLIERID` from `paid`."""
    found = ending.fullmatch(predicate_words(heading))
    if found and (not found[1] or found[2] or HAN.search(found[0]) or key(found[1]) in types):
        return found[1]
    return None
