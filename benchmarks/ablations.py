"""Trains the paper profile on the small encoder's first six layers, with and without three of its parts.

Each part belongs to one of the three models, so two runs of one budget do. Each model is scored by itself, given the
right output of the one before it.
"""

import statistics
from collections import defaultdict
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import click
import numpy as np
import transformers

from kbqa_engine.cli.train import BASE_ENCODER, PAPER_PARTS
from kbqa_engine.importing.formats import read_triples
from kbqa_engine.models.inputs import Question
from kbqa_engine.models.paper import PaperModels
from kbqa_engine.models.paper_inputs import Candidate
from kbqa_engine.suites import Row, read_rows
from kbqa_engine.text import key, normalise, predicate_words, split_sense
from kbqa_engine.training.paper.pipeline import train
from kbqa_engine.training.recipe import Recipe

LAYERS = 6
LENGTHS = {"mention": 0.4, "entity": 0.8, "predicate": 1.0}  # the small encoder takes longer over the first two


class Trials:
    """For each part, the test questions that it could help, and whether a model gets one right."""

    def __init__(self, suite: Path, limit: int) -> None:
        self._facts: dict[str, dict[str, str]] = defaultdict(dict)
        for subject, predicate, value in read_triples(suite / "kb.tsv"):
            self._facts[subject].setdefault(predicate_words(predicate), value)
        self._bearers = defaultdict(list)
        for subject in self._facts:
            self._bearers[split_sense(subject)[0]].append(subject)
        self._rows = [row for row in read_rows(suite, "test") if row.subject in self._facts and row.predicate]
        Random(0).shuffle(self._rows)
        self._limit = limit

    def results(self, models: PaperModels) -> dict[str, list[bool]]:
        parts = {
            "The CRF": (lambda row: True, self._finds_mention),
            "Predicates in the entity's text": (lambda row: len(self._namesakes(row)) > 1, self._finds_entity),
            "Attention over the answer's predicates": (
                lambda row: row.answers[0] in self._facts,
                self._finds_predicate,
            ),
        }
        results: dict[str, list[bool]] = defaultdict(list)
        for part, (applies, is_right) in parts.items():
            for row in self._rows:
                if len(results[part]) < self._limit and applies(row) and (span := row.mention()):
                    results[part].append(is_right(models, Question.cut(normalise(row.question), *span), row))
        return results

    def _finds_mention(self, models: PaperModels, question: Question, row: Row) -> bool:
        text = "".join(question)
        return key(text[slice(*next(iter(models.tag(text).spans)))]) == key(question.mention)

    def _finds_entity(self, models: PaperModels, question: Question, row: Row) -> bool:
        entities = [Candidate(node, tuple(self._facts[node])) for node in self._namesakes(row)]
        return entities[np.argmax(models.entity_scores(question, entities))].text == row.subject

    def _finds_predicate(self, models: PaperModels, question: Question, row: Row) -> bool:
        facts = self._facts[row.subject or ""]
        predicates = [Candidate(words, tuple(self._facts.get(value, ()))) for words, value in facts.items()]
        best = predicates[np.argmax(models.predicate_scores(question, predicates))]
        return best.text == predicate_words(row.predicate or "")

    def _namesakes(self, row: Row) -> list[str]:
        return sorted(self._bearers[split_sense(row.subject or "")[0]])


@click.command(help=__doc__)
@click.argument("suite", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--steps", default=800, show_default=True)
@click.option("--seed", default=0, show_default=True)
@click.option("--limit", default=1000, show_default=True, help="Test questions for each part.")
def main(suite: Path, steps: int, seed: int, limit: int) -> None:
    trials, results = Trials(suite, limit), []
    with TemporaryDirectory() as scratch:
        base, model = Path(scratch, "base"), Path(scratch, "model")
        transformers.BertModel.from_pretrained(BASE_ENCODER, num_hidden_layers=LAYERS).save_pretrained(base)
        transformers.AutoTokenizer.from_pretrained(BASE_ENCODER).save_pretrained(base)
        for without in ((), PAPER_PARTS):
            recipe = Recipe(str(base), (suite,), steps, seed, profile="paper", without=without)
            train(recipe, model, Path(scratch, f"without{len(without)}"), LENGTHS)
            results.append(trials.results(PaperModels(model)))
    click.echo("| Part | Questions | With | Without |\n|---|---|---|---|")
    for part, rights in results[0].items():
        shares = " | ".join(f"{100 * statistics.mean(result[part]):.1f}" for result in results)
        click.echo(f"| {part} | {len(rights):,} | {shares} |")


if __name__ == "__main__":
    main()
