"""A factoid question through the Python API on one core: beside the published system, and beside its own passes."""

import statistics
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, TypeVar
from unittest.mock import patch

import click
from onnxruntime import InferenceSession

from benchmarks.compare.pair import Pair
from benchmarks.compare.processes import use_cores
from kbqa_engine import KnowledgeBase
from kbqa_engine.evaluation import f1
from kbqa_engine.models.paper import PaperModels
from kbqa_engine.settings import Settings
from kbqa_engine.suites import Row, read_rows
from kbqa_engine.text import normalise, predicate_words

FACTOID = "A factoid question, one core, median"
TORCH_SHARE = 0.25  # of the questions, since each takes it most of a second

Item = TypeVar("Item")
Pass = tuple[InferenceSession, dict[str, Any]]


def against_the_paper(suite: Path, paper: Path, size: int) -> list[Pair]:
    import torch

    from kbqa_engine.training.paper.pipeline import in_torch

    torch.set_num_threads(1)
    rows = _sample(suite, size)
    fewer = rows[: max(1, int(TORCH_SHARE * size))]
    with _loaded(suite) as ours, KnowledgeBase(settings=replace(ours.settings, model=str(paper))) as rival:
        if not isinstance(rival.models, PaperModels):
            raise click.ClickException(f"{paper} is not a model of the paper profile.")
        our_times, our_scores = _ask(ours, rows)
        int8_times, int8_scores = _ask(rival, rows)
        rival.models.graphs = in_torch(paper)
        torch_times, _ = _ask(rival, fewer)
    median, mean = statistics.median, statistics.mean
    return [
        Pair(
            FACTOID,
            "the paper profile in torch",
            median(our_times[: len(fewer)]),
            median(torch_times),
            "ms",
            "faster",
            200,
        ),
        Pair(FACTOID, "the paper profile as int8 ONNX", median(our_times), median(int8_times), "ms", "faster", 40),
        Pair(
            "Their average F1",
            "the paper profile as int8 ONNX",
            mean(our_scores),
            mean(int8_scores),
            "",
            "difference",
            0,
        ),
    ]


def beyond_the_encoder(suite: Path, size: int) -> list[Pair]:
    rows = _sample(suite, size)
    with _loaded(suite) as knowledge:
        times, _ = _ask(knowledge, rows)
        passes = [_passes(knowledge, row.question) for row in rows]
    encoder = {knowledge.models._graphs[name] for name in ("trunk", "tuned", "sentence")}
    of_the_encoder = [[(session, inputs) for session, inputs in own if session in encoder] for own in passes]
    return [
        Pair("The engine's time", against, statistics.median(times), _replayed(own), "ms", "difference", at_most=1.5)
        for against, own in (("its bare encoder passes", of_the_encoder), ("those and its heads", passes))
    ]


def _sample(suite: Path, size: int) -> list[Row]:
    rows = read_rows(suite, "test")
    return Random(0).sample(rows, min(size, len(rows)))


@contextmanager
def _loaded(suite: Path) -> Iterator[KnowledgeBase]:
    """As in a bot that has run for a while, the graph's predicates have been met. The questions have not."""
    use_cores(1)
    with (
        TemporaryDirectory() as home,
        KnowledgeBase(settings=Settings.from_environment().apart(Path(home))) as knowledge,
    ):
        knowledge.load(suite / "kb.tsv")
        predicates = {
            fact.predicate for source in knowledge.store.sources() for fact in knowledge.store.triples(source)
        }
        knowledge.models.vectors(sorted(map(predicate_words, predicates)))
        yield knowledge


def _ask(knowledge: KnowledgeBase, rows: list[Row]) -> tuple[list[float], list[float]]:
    """Each question's milliseconds, and its F1 in per cent."""
    knowledge.check()
    replies = []
    times = _times(lambda row: replies.append(knowledge.ask(row.question)), rows)
    return times, [
        100 * f1([*map(normalise, reply.answers)], [*map(normalise, row.answers)])
        for row, reply in zip(rows, replies, strict=True)
    ]


def _passes(knowledge: KnowledgeBase, question: str) -> list[Pass]:
    with patch.object(InferenceSession, "run", autospec=True, side_effect=InferenceSession.run) as run:
        knowledge.ask(question)
    return [(call.args[0], call.args[2]) for call in run.call_args_list]


def _replayed(passes: list[list[Pass]]) -> float:
    return statistics.median(_times(lambda own: [session.run(None, inputs) for session, inputs in own], passes))


def _times(work: Callable[[Item], object], items: Iterable[Item]) -> list[float]:
    """In milliseconds of processor time, so that another program on the core adds little."""
    times = []
    for item in items:
        started = time.process_time()
        work(item)
        times.append(1000 * (time.process_time() - started))
    return times
