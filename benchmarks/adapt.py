"""What `kbqa train --adapt` adds to an owner's fixes, on domains that training never saw.

A simulated owner hears the questions about half of the entities, and fixes each miss with a predicate synonym: the one
or two rarest words of the question. Every figure is of questions about other entities.
"""

import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import mean

import click
import rjieba

from kbqa_engine import KnowledgeBase
from kbqa_engine.evaluation import evaluate
from kbqa_engine.knowledge.store import Triple
from kbqa_engine.settings import Settings
from kbqa_engine.shipped import DATA
from kbqa_engine.suites import Row
from kbqa_engine.text import key, normalise
from kbqa_engine.training.adapting.pipeline import adapt
from kbqa_engine.training.domain_suite import domain_suite
from kbqa_engine.training.domains import Domain, read_domains
from kbqa_engine.training.examples import Phrases, is_chinese

STAGES = ("shipped", "with the fixes", "and adapted")
COMMON_WORD = 100  # question patterns that have it
ABSENT_PREDICATES = 2
UNKNOWN_NAMES = 15

Marks = dict[tuple[str, str], list[float]]  # by group of questions and figure


class Owner:
    """One graph, what its users have asked, and what they will ask."""

    def __init__(self, domain: Domain, chinese: bool, strangers: list[str], random: Random) -> None:
        self._random, self._phrases = random, Phrases(DATA / "training" / "phrases.yaml", random)
        triples, rows = domain_suite(domain, chinese, self._phrases, random)
        predicates = sorted({row.predicate for row in rows})
        absent = random.sample(predicates, ABSENT_PREDICATES)
        self.triples = [triple for triple in triples if triple.predicate not in absent]
        self._values = {(subject, predicate): value for subject, predicate, value in triples}
        names, values = (sorted({row.subject for row in rows if row.inverse == inverse}) for inverse in (False, True))
        self._later_names = names[1::2]
        later = {*self._later_names, *values[1::2]}
        answerable = [row for row in rows if row.predicate not in absent]
        self.heard = [row for row in answerable if row.subject not in later]
        self._unheard = [row for row in answerable if row.subject in later]

        forward = [row for row in answerable if not row.inverse]
        bare, lacking = f"{names[0]} Lite", random.sample(predicates, len(predicates) // 3)
        # Its values differ a little, so that it is no answer to a question that starts from a value.
        self.triples += [Triple(bare, p, f"{v} 2") for s, p, v in self.triples if s == names[0] and p not in lacking]
        self._unanswerable = {
            "A fact that this entity lacks": [about(row, bare) for row in forward if row.predicate in lacking],
            "A predicate that the graph lacks": [
                about(row, random.choice(self._later_names))
                for row in rows
                if row.predicate in absent and not row.inverse
            ],
            "An unknown name": [about(row, random.choice(strangers)) for row in random.sample(forward, UNKNOWN_NAMES)],
        }

    def questions(self, fixed: list[Row]) -> dict[str, list[Row]]:
        again = list(self._again(fixed))
        return {
            "A fixed wording, among other words": again,
            "A wording never heard": self._unheard,
        } | self._unanswerable

    def _again(self, fixed: list[Row]) -> Iterator[Row]:
        for row in (row for row in fixed if not row.inverse):
            name, template = self._random.choice(self._later_names), template_of(row)
            question = self._phrases.chatty(template, is_chinese(template), share=1).replace("{}", name)
            yield Row(question, (self._values[name, row.predicate],), name, row.predicate)


def template_of(row: Row) -> str:
    return row.question.replace(row.subject, "{}")


def about(row: Row, name: str) -> Row:
    return Row(template_of(row).replace("{}", name), ())


def words_of(template: str) -> list[str]:
    return [word for word in rjieba.cut(normalise(template.replace("{}", " "))) if key(word)]


def keywords(row: Row, patterns: Counter[str]) -> str:
    words = words_of(template_of(row))
    rarest, *others = sorted(words, key=patterns.__getitem__)[:2]
    return " ".join(word for word in words if word == rarest or (word in others and patterns[word] < COMMON_WORD))


def told(knowledge: KnowledgeBase, row: Row) -> dict[str, float]:
    figures = evaluate(knowledge, [Row(row.question, row.answers)])
    return {figure: figures[figure] for figure in ("told right", "told wrong")}


def mark(knowledge: KnowledgeBase, questions: dict[str, list[Row]], marks: Marks) -> None:
    for group, rows in questions.items():
        for row in rows:
            if row.answers:
                for figure, value in told(knowledge, row).items():
                    marks[group, figure].append(value)
            else:
                marks[group, "told wrong"].append(100 * (knowledge.ask(row.question).kind == "answer"))


@click.command(help=__doc__)
@click.option("--domains", "folder", type=Path, default=DATA / "training" / "held_out")
def main(folder: Path) -> None:
    attributes = [
        attribute for domain in read_domains(DATA / "training" / "domains") for attribute in domain.attributes
    ]
    patterns = Counter(
        word for a in attributes for template in a.ask.all + a.back.all for word in set(words_of(template))
    )
    domains, random = read_domains(folder), Random(0)
    shipped, taught, adapted = stages = [defaultdict(list) for _ in STAGES]
    for domain, chinese in ((domain, chinese) for domain in domains for chinese in (False, True)):
        strangers = [name for other in domains if other is not domain for name in other.names.all] or ["Zorblat"]
        owner = Owner(domain, chinese, strangers, random)
        with tempfile.TemporaryDirectory() as home:
            with KnowledgeBase(home, Settings()) as knowledge:
                knowledge.store.replace({domain.name: owner.triples})
                missed = [row for row in owner.heard if not told(knowledge, row)["told right"]]
                questions = owner.questions(missed)
                mark(knowledge, questions, shipped)
                for row in missed:
                    knowledge.fixes.add_synonym(row.predicate, keywords(row, patterns), [row.question])
                mark(knowledge, questions, taught)
                start = time.process_time()
                outcome = adapt(knowledge)
                seconds = time.process_time() - start
            with KnowledgeBase(home, Settings()) as knowledge:
                mark(knowledge, questions, adapted)
        verdict = "; ".join(outcome.objections) or "switched"
        click.echo(
            f"{domain.name}, {'zh' if chinese else 'en'}: {len(missed)} fixes, {seconds:.0f} s of CPU, {verdict}"
        )
    click.echo(f"\n| questions | count | figure | {' | '.join(STAGES)} |\n{'|---' * (3 + len(STAGES))}|")
    for (group, figure), marks in shipped.items():
        means = " | ".join(f"{mean(stage[group, figure]):.1f}" for stage in stages)
        click.echo(f"| {group} | {len(marks):,} | {figure} | {means} |")


if __name__ == "__main__":
    main()
