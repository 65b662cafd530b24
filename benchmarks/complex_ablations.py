"""Takes one part at a time out of the search for query graphs, on questions that training never saw.

`ranking` trains the graph ranker three ways for the same steps, from the checkpoint before it was first trained.
`statistics` asks with the graph's patterns and bigrams, and without.
"""

import copy
import pickle
import tempfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random
from statistics import mean
from typing import NamedTuple
from unittest.mock import patch

import click
import torch
from tokenizers import Tokenizer

from kbqa_engine.cli.train import BASE_ENCODER
from kbqa_engine.knowledge.patterns import Patterns
from kbqa_engine.knowledge.store import MOST_CROSSED
from kbqa_engine.models.inputs import GraphText, graph_inputs
from kbqa_engine.models.runtime import Models
from kbqa_engine.query.exploring import Explorer
from kbqa_engine.query.search import RANKED, Beam, Candidate, Search
from kbqa_engine.settings import Settings
from kbqa_engine.text import normalise
from kbqa_engine.training.loop import fit
from kbqa_engine.training.network import Network
from kbqa_engine.training.pipeline import load_base
from kbqa_engine.training.queries.course import judged
from kbqa_engine.training.queries.episodes import Ground
from kbqa_engine.training.queries.heads import QueryHeads
from kbqa_engine.training.queries.lessons import Lessons
from kbqa_engine.training.queries.questions import Asked
from kbqa_engine.training.queries.sources import Listing, RealQuestions, Worlds, gives, search_for
from kbqa_engine.training.stages import QUERY_STAGES

_suites = click.argument("suites", nargs=-1, type=click.Path(exists=True, file_okay=False, path_type=Path))
_rows = click.option(
    "--rows",
    default=100,
    show_default=True,
    help="Of each suite's kept-back questions; four times as many are generated.",
)


class Trial(NamedTuple):
    name: str  # of its set
    asked: Asked
    ground: Ground
    models: Models
    answers: tuple[str, ...] = ()  # of a real question

    def search(self) -> Search:
        return search_for(self.asked, self.ground, self.models)

    def judge(self, candidates: list[Candidate]) -> list[bool] | None:
        if not self.answers:
            return judged(self.asked, self.ground, candidates, self.models)
        return [gives(one, self.answers, Explorer(self.ground.store, MOST_CROSSED)) for one in candidates]


@click.group(help=__doc__)
def main() -> None: ...


@main.command()
@_suites
@_rows
def statistics(suites: tuple[Path, ...], rows: int) -> None:
    models = Models(Settings.from_environment().model)
    scores: dict[str, list[list[bool]]] = {}
    for trial in _trials(suites, rows, models):
        firsts = [trial.search().ranked()[:1]]
        with patch.object(Patterns, "ends", lambda *_: {}), patch.object(Patterns, "following", lambda *_: {}):
            firsts.append(trial.search().ranked()[:1])
        if (rights := trial.judge([one for first in firsts for one in first])) is not None:
            scores.setdefault(trial.name, []).append([bool(first) and rights.pop(0) for first in firsts])
    _table(["with the statistics", "without"], scores)


@main.command()
@_suites
@_rows
@click.option("--checkpoint", required=True, type=Path, help="As given to `kbqa train`.")
@click.option("--steps", default=150, show_default=True)
def ranking(suites: tuple[Path, ...], rows: int, checkpoint: Path, steps: int) -> None:
    models, tests = Models(f"{checkpoint}.3.model"), []
    for trial in _trials(suites, rows, models):
        candidates = (own := trial.search()).grown(Beam(5, 9))[:RANKED]
        if (rights := trial.judge(candidates)) and any(rights) and not all(rights):
            tests.append((trial.name, Listing(*own.texts(candidates), rights)))
    _, listings = pickle.loads(Path(f"{checkpoint}.4.found").read_bytes())
    start = _restored(Path(f"{checkpoint}.3.model"), Path(f"{checkpoint}.3"))
    variants = {
        "listwise": ("listwise", True),
        "pointwise": ("pointwise", True),
        "listwise, no constraint text": ("listwise", False),
    }
    columns = []
    for objective, has_constraints in variants.values():
        torch.manual_seed(0)
        network, shown = copy.deepcopy(start), (lambda own: own) if has_constraints else _without_constraints
        lessons = Lessons(network, network.queries, models.inputs, models.vectors, Random(0))
        batches = lessons.listing_batches(list(map(shown, listings)))
        with tempfile.TemporaryDirectory() as scratch:
            losses = ({"graph": lessons.ranking_loss(batch, objective)} for batch in batches)
            fit(network, losses, Random(0), steps, QUERY_STAGES[1], Path(scratch) / "checkpoint", "ablation")
        columns.append([_ranks_right(shown(listing), lessons) for _, listing in tests])
    scores: dict[str, list[list[bool]]] = {}
    for (name, _), *own in zip(tests, *columns, strict=True):
        scores.setdefault(name, []).append(own)
    _table(list(variants), scores)


def _trials(suites: tuple[Path, ...], rows: int, models: Models) -> Iterator[Trial]:
    for folder in suites:
        with tempfile.TemporaryDirectory() as home:
            suite = RealQuestions.read(folder, Path(home))
            for row in suite.kept_back[:rows]:
                yield Trial(folder.name, Asked(normalise(row.question), ()), suite.ground, models, row.answers)
    for asked, ground in islice(Worlds("held_out_schemas", [], Random(1), chained_share=0), 4 * rows):
        if asked.is_answerable and not asked.is_foreign:
            yield Trial("held-out schemas", asked, ground, models)


def _restored(folder: Path, checkpoint: Path) -> Network:
    base, base_tokenizer = load_base(BASE_ENCODER)
    pieces = Tokenizer.from_file(str(folder / "tokenizer.json")).get_vocab()
    network = Network(base, [base_tokenizer.token_to_id(piece) for piece in sorted(pieces, key=pieces.get)])
    network.queries = QueryHeads(base.config.hidden_size, network.mention.sought)
    network.load_state_dict(torch.load(checkpoint)["weights"], strict=False)
    return network


def _without_constraints(listing: Listing) -> Listing:
    return Listing(
        listing.question, [GraphText([], [], [], [], text.path) for text in listing.texts], listing.are_right
    )


@torch.no_grad()
def _ranks_right(listing: Listing, lessons: Lessons) -> float:
    """Candidates that tie share the credit, or the grower's order would decide."""
    packed = [lessons.inputs.graphs(listing.question, listing.texts)]
    states, _ = lessons.network.states([packed[0].tokens])
    scores = lessons.heads.graph(states, lessons.network.tensor(graph_inputs(packed)["places"]))
    best = listing.texts[int(scores.argmax())]
    return mean(right for text, right in zip(listing.texts, listing.are_right, strict=True) if text == best)


def _table(columns: list[str], scores: dict[str, list]) -> None:
    click.echo(
        f"| per cent whose first graph is right | count | {' | '.join(columns)} |\n|---|---|{'---|' * len(columns)}"
    )
    for name, own in [*scores.items(), ("all", [row for rows in scores.values() for row in rows])]:
        click.echo(
            f"| {name} | {len(own)} | {' | '.join(f'{100 * mean(column):.1f}' for column in zip(*own, strict=True))} |"
        )


if __name__ == "__main__":
    main()
