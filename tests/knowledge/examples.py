"""What the tests of the stores share."""

from kbqa_engine.knowledge.store import Query, Step, Triple

BOOKS = [
    Triple("红楼梦", "作者", "曹雪芹"),
    Triple("红楼梦", "别名", "金玉缘"),
    Triple("红楼梦", "别名", "石头记"),
    Triple("曹雪芹", "朝代", "清"),
]
HOSTILE = [
    "'; DROP TABLE edges; --",
    "'}) DETACH DELETE node //",
    '`"$limit {body} \\u0027 %s ? :node',
    "nul\0inside",
    "line\nbreak\t",
    " C++ ",
    "007",
    "1e3",
    "null",
    "😀\U00020000",
    "长" * 50_000,
]


def numbered(predicate, count):
    return [Triple("hub", predicate, f"{number:05}") for number in range(count)]


def values(store, node, predicate, inverse=False, limit=100):
    [found] = store.run([Query(node, Step(predicate, inverse))], limit)
    return found
