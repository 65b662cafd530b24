"""Writes domains that training never saw as suites, and scores the model on them."""

import tempfile
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import mean

import click

from kbqa_engine import KnowledgeBase
from kbqa_engine.evaluation import evaluate
from kbqa_engine.settings import Settings
from kbqa_engine.shipped import DATA
from kbqa_engine.training.domain_suite import domain_suite
from kbqa_engine.training.domains import read_domains
from kbqa_engine.training.examples import Phrases, is_chinese

FIGURES = ("average F1", "told right", "told wrong")


@click.command(help=__doc__)
@click.option("--domains", type=Path, default=DATA / "training" / "held_out")
def main(domains: Path) -> None:
    random = Random(0)
    phrases = Phrases(DATA / "training" / "phrases.yaml", random)
    settings = Settings(model=Settings.from_environment().model)
    results = defaultdict(list)
    for domain in read_domains(domains):
        for chinese in (False, True):
            triples, rows = domain_suite(domain, chinese, phrases, random)
            with tempfile.TemporaryDirectory() as home, KnowledgeBase(home, settings) as knowledge:
                knowledge.store.replace({domain.name: triples})
                for row in rows:
                    figures = evaluate(knowledge, [row])
                    wording = row.question.replace(row.subject or "", "")
                    language = "the graph's language" if is_chinese(wording) == chinese else "the other language"
                    uses_label = (row.predicate or "") in wording
                    for group in ("all", language, "with the label" if uses_label else "without the label"):
                        results[group].append(figures)
    click.echo(f"| questions | count | {' | '.join(FIGURES)} |\n|---|---|---|---|---|")
    for group, scored in sorted(results.items()):
        means = " | ".join(f"{mean(figures[name] for figures in scored):.1f}" for name in FIGURES)
        click.echo(f"| {group} | {len(scored):,} | {means} |")


if __name__ == "__main__":
    main()
