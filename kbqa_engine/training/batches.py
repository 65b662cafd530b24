"""The endless streams of one-fact examples, and of batches of them."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import TypeVar

from kbqa_engine.models.inputs import Inputs, Ranking, Tagging, Vectors
from kbqa_engine.training.domain_examples import DomainExamples
from kbqa_engine.training.examples import Example, Phrases
from kbqa_engine.training.network import Batch
from kbqa_engine.training.stages import Stage
from kbqa_engine.training.suite_examples import SuiteExamples

BATCH_SIZE = 32
POOL = 10  # batches that are sorted by length together, so that little is padding

Encoded = TypeVar("Encoded", Tagging, Ranking)


def examples(
    stage: Stage,
    suites: list[SuiteExamples],
    generated: DomainExamples,
    phrases: Phrases,
    vectors: Vectors,
    random: Random,
) -> Iterator[Example]:
    by_language: Counter[bool] = Counter()
    for suite in suites:
        by_language[suite.is_chinese] += len(suite.questions)
    sizes = [len(suite.questions) / (by_language[suite.is_chinese] if stage.evens_languages else 1) for suite in suites]
    while True:
        if random.random() < stage.generated:
            example = generated.sample()
        else:
            example = random.choices(suites, sizes)[0].sample(random, phrases, vectors)
        if "".join(example.question).strip():
            yield example


def batches(stream: Iterator[Example], stage: Stage, inputs: Inputs, random: Random) -> Iterator[Batch]:
    while pool := pooled(stream, stage):
        tagged = [(e, inputs.tagging("".join(e.question))) for e in pool]
        ranked = [(e, inputs.ranking(e.question, e.relations, [profile for profile, _ in e.profiles])) for e in pool]
        yield from map(Batch, by_length(tagged, random), by_length(ranked, random))


def pooled(stream: Iterator[Example], stage: Stage) -> list[Example]:
    return list(islice(stream, POOL * stage.size * BATCH_SIZE))


def by_length(rows: list[tuple[Example, Encoded]], random: Random) -> list[list[tuple[Example, Encoded]]]:
    rows, size = sorted(rows, key=lambda row: len(row[1].tokens.ids)), len(rows) // POOL
    return [rows[start : start + size] for start in random.sample(range(0, len(rows), size), POOL)]
