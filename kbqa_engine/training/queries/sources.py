"""Where questions with graphs come from: generated worlds, and real questions whose answers show their graphs."""

import tempfile
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from random import Random

from kbqa_engine.importing.formats import read_triples
from kbqa_engine.knowledge.store import MOST_CROSSED, Step
from kbqa_engine.models.inputs import GraphText, Question
from kbqa_engine.models.runtime import Models
from kbqa_engine.query.exploring import Explorer, TooLargeError
from kbqa_engine.query.graph import Move, Op, QueryGraph, one_fact
from kbqa_engine.query.numbers import IncomparableError
from kbqa_engine.query.running import for_each_namesake, run
from kbqa_engine.query.search import RANKED, Beam, Candidate, Search
from kbqa_engine.shipped import DATA
from kbqa_engine.suites import Row, read_rows
from kbqa_engine.text import key, normalise
from kbqa_engine.training.domains import read_domains
from kbqa_engine.training.examples import Bilingual, Phrases
from kbqa_engine.training.queries.episodes import Ground
from kbqa_engine.training.queries.frames import Frames
from kbqa_engine.training.queries.questions import Asked, generate
from kbqa_engine.training.queries.schemas import chained, read_schemas
from kbqa_engine.training.queries.worlds import World
from kbqa_engine.understanding.linking import Linker
from kbqa_engine.understanding.reader import Reader

QUESTIONS_A_WORLD = 80
CHAINED = 0.22  # the share of worlds that are made from one-fact domains
FOREIGN = 0.03  # the share of questions that are about another world
KEPT_BACK = 0.1
MOST_KEPT_BACK = 200
MOST_ROWS = 3600  # of a suite
BEAMS = (Beam(4, 6), Beam(16, 14), Beam(48, 24))  # each is tried if the last found nothing
SURE = 0.8
SETTLED = -0.7  # a graph that the grower believes this much is not searched for again


@dataclass
class Listing:
    """A question's candidates, for the encoder to rank."""

    question: Question
    texts: list[GraphText]
    are_right: list[bool]


class Worlds:
    def __init__(self, folder: str, names: list[str], random: Random, chained_share: float = CHAINED) -> None:
        training = DATA / "training"
        self._schemas, self._random, self._chained_share = read_schemas(training / folder), random, chained_share
        self._domains = read_domains(training / "domains")
        own = [name for domain in self._domains for name in domain.names.all]
        self._names = Bilingual(*own, *random.sample(names, min(len(names), 5 * len(own))))
        self._frames, self._phrases = (
            Frames(training / "frames.yaml", random),
            Phrases(training / "phrases.yaml", random),
        )

    def __iter__(self) -> Iterator[tuple[Asked, Ground]]:
        """A ground is closed once its questions are all out."""
        foreign = self.world()
        while True:
            world = self.world()
            with tempfile.TemporaryDirectory() as home, closing(Ground(world.triples, Path(home))) as ground:
                yield from ((self.question(world, foreign), ground) for _ in range(QUESTIONS_A_WORLD))
            foreign = world

    def world(self) -> World:
        random = self._random
        is_chained = random.random() < self._chained_share
        schema = chained(random.sample(self._domains, 3), random) if is_chained else random.choice(self._schemas)
        return World(schema, self._names, self._frames, random)

    def question(self, world: World, foreign: World) -> Asked:
        if self._random.random() < FOREIGN:
            asked = generate(foreign, world, self._frames, self._phrases, self._random)
            nouns = {noun for sort in world.sorts for noun in sort.entry["labels"].all}
            if asked.graph[0].op == Op.EVERY and not any(noun.lower() in asked.text for noun in nouns):
                return Asked(asked.text, asked.graph, is_foreign=True)
        return generate(world, foreign, self._frames, self._phrases, self._random)


@dataclass
class RealQuestions:
    """A suite's training questions. Only their answers are read."""

    ground: Ground
    rows: list[Row]
    kept_back: list[Row]
    labels: dict[int, tuple[Asked, float]] = field(default_factory=dict)  # by row, with the grower's belief

    @classmethod
    def read(cls, folder: Path, home: Path) -> "RealQuestions":
        rows = read_rows(folder, "train")
        Random(0).shuffle(rows)
        kept_back = min(int(KEPT_BACK * len(rows)), MOST_KEPT_BACK)
        return cls(Ground(read_triples(folder / "kb.tsv"), home), rows[kept_back:][:MOST_ROWS], rows[:kept_back])

    def label(self, models: Models) -> Iterator[Listing | None]:
        """Takes for each question the likeliest graph that gives its answers. Yields once for each row."""
        judge = Explorer(self.ground.store, MOST_CROSSED)
        for number, row in enumerate(self.rows):
            if number in self.labels and self.labels[number][1] > SETTLED:
                yield None
                continue
            search, listing = search_for(Asked(normalise(row.question), ()), self.ground, models), None
            for beam in BEAMS:
                candidates = search.grown(beam)
                if right := next((one for one in candidates if gives(one, row.answers, judge)), None):
                    names = tuple(search.clues.glossary.text[slice(*span)] for span in right.place.used)
                    is_misread = one_fact(right.graph) and not _reads_as(right.graph, row.question, self.ground, models)
                    asked = Asked(search.clues.glossary.text, right.graph, names, is_misread=is_misread)
                    self.labels[number] = asked, right.belief
                    listed = [*[one for one in candidates if one is not right][: RANKED - 1], right]
                    listed.sort(key=lambda one: -one.belief)
                    listing = Listing(*search.texts(listed), [gives(one, row.answers, judge) for one in listed])
                    break
            yield listing


def asked_without_search(real: list[RealQuestions], names: list[str], random: Random) -> Iterator[Asked]:
    """Generated and real questions, for a learner that needs no graph store under them."""
    worlds, labelled = Worlds("schemas", names, random), [asked for suite in real for asked, _ in suite.labels.values()]
    for foreign, world in pairwise(iter(worlds.world, None)):
        yield from (worlds.question(world, foreign) for _ in range(QUESTIONS_A_WORLD))
        yield from random.sample(labelled, min(len(labelled), QUESTIONS_A_WORLD // 2))


def one_fact_asked(question: Question, subject: str, predicate: str) -> Asked:
    graph = (Move(Op.NAMED, nodes=(subject,)), Move(Op.FOLLOW, Step(predicate)), Move(Op.LIST))
    return Asked("".join(question), graph, (question.mention,))


def search_for(asked: Asked, ground: Ground, models: Models) -> Search:
    tagged = models.tag(asked.text)
    links = Linker(ground.index, ground.store, models.weights["link"]).link(asked.text, tagged)
    return Search(asked.text, tagged, links, models, ground.index, ground.explorer, asked.topics, asked.earlier)


def gives(candidate: Candidate, answers: tuple[str, ...], judge: Explorer) -> bool:
    found, graph = candidate.place.found, candidate.graph
    is_plain_list = graph[-1].op == Op.LIST and len(graph[0].nodes) < 2 and graph[-2].op != Op.AND
    if is_plain_list and found and found.total != len(answers):
        return False  # which is known without running it
    return any(_are_alike(own, answers) for own in answers_of(graph, judge)[:3])


def answers_of(graph: QueryGraph, judge: Explorer) -> list[tuple[str, ...]]:
    """For each namesake that it may be about."""
    with suppress(TooLargeError, IncomparableError):
        return [run(own, judge).answers for own in for_each_namesake(graph, judge)]
    return []


def _reads_as(graph: QueryGraph, question: str, ground: Ground, models: Models) -> bool:
    readings = Reader(models, ground.index, ground.store).read(question).readings
    return any(reading.query.step == graph[1].step and reading.fit > SURE for reading in readings[:1])


def _are_alike(found: tuple[str, ...], answers: tuple[str, ...]) -> bool:
    return len(found) == len(answers) and set(map(_spelling, found)) == set(map(_spelling, answers))


def _spelling(answer: str) -> str:
    try:
        return f"{float(answer):.6g}"
    except ValueError:
        return key(normalise(answer))
