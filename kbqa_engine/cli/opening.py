"""The knowledge base that a command works on. The engine is imported only now, so that `--help` is quick."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kbqa_engine import KnowledgeBase


def own_knowledge() -> "KnowledgeBase":
    from kbqa_engine import KnowledgeBase

    logging.basicConfig(format="Warning: %(message)s")
    return KnowledgeBase()


@contextmanager
def taught_knowledge() -> "Iterator[KnowledgeBase]":
    """The owner's knowledge base, or the demo if the fixes were made on that and nothing has been imported since."""
    from kbqa_engine.demo import open_demo

    with own_knowledge() as own:
        if own.is_empty() and own.fixes.all():
            with open_demo(own.settings, own.records) as demo:
                yield demo
        else:
            yield own
