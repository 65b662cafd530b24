"""The stages on complex questions. Each after the first learns from graphs that the model before it found."""

import math
import pickle
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from tqdm import tqdm

from kbqa_engine.importing.formats import read_triples
from kbqa_engine.knowledge.store import MOST_CROSSED
from kbqa_engine.models.runtime import Models
from kbqa_engine.query.exploring import Explorer
from kbqa_engine.query.search import RANKED, Beam, Candidate
from kbqa_engine.text import predicate_words
from kbqa_engine.training.loop import fit
from kbqa_engine.training.network import Batch
from kbqa_engine.training.queries.episodes import Ground, reachable
from kbqa_engine.training.queries.lessons import Lessons
from kbqa_engine.training.queries.questions import Asked
from kbqa_engine.training.queries.sources import (
    Listing,
    RealQuestions,
    Worlds,
    answers_of,
    gives,
    one_fact_asked,
    search_for,
)
from kbqa_engine.training.stages import QUERY_STAGES, STAGES
from kbqa_engine.training.suite_examples import SuiteExamples

ONE_FACT_ROWS = 2500  # of each suite
LISTINGS = 2400  # generated questions that are searched before a stage, at most


@dataclass
class Course:
    lessons: Lessons
    suites: list[SuiteExamples]
    real: list[RealQuestions]
    checkpoint: Path
    recipe: str

    def run(self, steps: int, replay: Iterator[Batch], exported: Callable[[int], Models]) -> None:
        """`exported` gives the network as it is after a stage."""
        random, names = self.lessons.random, [q.mention for suite in self.suites for q, _, _ in suite.questions]
        generated = iter(Worlds("schemas", names, random))
        listings: list[Listing] = []
        with ExitStack() as open_files:
            one_fact = [self._one_fact(number, suite, open_files) for number, suite in enumerate(self.suites)]
            for number, stage in enumerate(QUERY_STAGES, len(STAGES) + 1):
                length = math.ceil(stage.length * steps)
                if stage is not QUERY_STAGES[0]:
                    listings += self._searched(number, exported, islice(generated, min(LISTINGS, 3 * length)))
                real = [([asked for asked, _ in suite.labels.values()], suite.ground) for suite in self.real]
                episodes = self.lessons.episode_batches(stage, generated, real, one_fact)
                losses = self.lessons.losses(stage, episodes, listings, replay)
                fit(
                    self.lessons.network,
                    losses,
                    random,
                    length,
                    stage,
                    Path(f"{self.checkpoint}.{number}"),
                    self.recipe,
                )

    def _one_fact(self, number: int, suite: SuiteExamples, open_files: ExitStack) -> tuple[list[Asked], Ground]:
        questions = suite.questions[:ONE_FACT_ROWS]
        subjects = {subject for _, subject, _ in questions}
        triples = [triple for triple in read_triples(suite.folder / "kb.tsv") if triple.subject in subjects]
        stored = {(subject, predicate_words(predicate)): predicate for subject, predicate, _ in triples}
        ground = open_files.enter_context(closing(Ground(triples, Path(f"{self.checkpoint}.graphs/one-fact-{number}"))))
        return [
            one_fact_asked(question, subject, stored[subject, words]) for question, subject, words in questions
        ], ground

    def _searched(
        self, stage: int, exported: Callable[[int], Models], generated: Iterator[tuple[Asked, Ground]]
    ) -> list[Listing]:
        """Labels the real questions, and gives the candidates that were met on the way."""
        if not (saved := Path(f"{self.checkpoint}.{stage}.found")).exists():
            models, found = exported(stage - 1), list[Listing]()
            for suite in self.real:
                found += filter(None, tqdm(suite.label(models), "Finding graphs", len(suite.rows), mininterval=5))
                tqdm.write(f"Found graphs for {len(suite.labels):,} of {len(suite.rows):,} questions.")
            found += filter(
                None, (_listing(*pair, models) for pair in tqdm(generated, "Listing rivals", mininterval=5))
            )
            saved.write_bytes(pickle.dumps(([suite.labels for suite in self.real], found)))
        labels, listings = pickle.loads(saved.read_bytes())
        for suite, own in zip(self.real, labels, strict=True):
            suite.labels = own
        return listings


def judged(asked: Asked, ground: Ground, candidates: Sequence[Candidate], models: Models) -> list[bool] | None:
    """Which candidates give a generated question's answer. None if the search could not have found it."""
    if not asked.is_answerable or asked.is_foreign:
        return [False] * len(candidates)
    if not (graph := reachable(asked, ground, models.inputs, models.vectors)):
        return None
    judge = Explorer(ground.store, MOST_CROSSED)
    answers = next(iter(answers_of(graph, judge)), ())
    is_telling = answers not in ((), ("0",), ("1",), ("yes",), ("no",))  # many a wrong graph gives these
    return [set(one.graph) == set(graph) or (is_telling and gives(one, answers, judge)) for one in candidates]


def _listing(asked: Asked, ground: Ground, models: Models) -> Listing | None:
    search = search_for(asked, ground, models)
    candidates = search.grown(Beam(4, 9))[: RANKED - 1]
    rights = candidates and judged(asked, ground, candidates, models)
    return Listing(*search.texts(candidates), rights) if rights else None
