"""The questions that adapting learns from and is judged on: the owner's fixes, and others made from the graph."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from kbqa_engine.knowledge.names import PREDICATE_ALIAS, is_alias
from kbqa_engine.knowledge.store import Step
from kbqa_engine.knowledge_base import KnowledgeBase
from kbqa_engine.shipped import DATA
from kbqa_engine.teaching.regression import Case
from kbqa_engine.text import key, predicate_words, split_sense
from kbqa_engine.training.domains import Domain
from kbqa_engine.training.examples import Phrases, is_chinese
from kbqa_engine.understanding.qualifiers import Steps
from kbqa_engine.understanding.reader import LINKED

# These bound the time that adapting takes, whatever the size of the graph.
MOST_NODES = 600
MOST_STEPS = 100
MOST_FIXED = 1000
MOST_WORDINGS = 6  # of one predicate

NEAREST = 4  # attributes of the model-written domains that lend their questions to a predicate
UNRELATED = 0.7  # an attribute whose meaning is less close than this to each of a node's predicates is none of them
OTHER_LANGUAGE = 0.25

Graph = Mapping[str, Steps]


class Asked(NamedTuple):
    template: str  # with {} for the node's name
    node: str
    step: Step | None  # None when no fact answers it
    fix: int | None = None  # set if the owner confirmed the wording


def fixed_questions(knowledge: KnowledgeBase, cases: Sequence[Case]) -> list[Asked]:
    """The latest cases that tie a wording to a predicate of an entity that the question names."""
    tied = [case for case in cases if case.predicate][-MOST_FIXED:]
    return [asked for case in tied if (asked := next(_as_meant(knowledge, case), None))]


def _as_meant(knowledge: KnowledgeBase, case: Case) -> Iterator[Asked]:
    # A doubtful near match may have swallowed the very words that were fixed.
    links = [
        link for link in knowledge.reader.read(case.question).links if not link.is_near or link.probability >= LINKED
    ]
    for link in sorted(links, key=lambda link: link.is_near):
        for node, steps in link.bearers.items():
            for step in sorted(steps, key=lambda step: step.inverse):
                start = case.answer if step.inverse else case.entity
                is_meant = predicate_words(step.predicate) == predicate_words(case.predicate or "")
                if is_meant and key(link.question.rest) and start in (None, node, split_sense(node)[0]):
                    yield Asked(f"{link.question.before}{{}}{link.question.after}", node, step, case.fix)


def sampled_nodes(knowledge: KnowledgeBase, random: Random) -> list[str]:
    nodes = sorted({node for source in knowledge.store.sources() for node in knowledge.index.sample(source)})
    return random.sample(nodes, min(len(nodes), MOST_NODES))


def facts_of(knowledge: KnowledgeBase, nodes: Sequence[str]) -> Graph:
    """The steps that can be asked about, of the nodes that have some."""
    found = knowledge.store.steps(nodes)
    askable = {
        node: {
            s: value for s, value in found[node].items() if s.predicate != PREDICATE_ALIAS and not is_alias(s.predicate)
        }
        for node in nodes
        if node in found
    }
    return {node: steps for node, steps in askable.items() if steps}


class Asker:
    """Asks about these nodes, in the words of the graph and of these model-written domains."""

    def __init__(self, knowledge: KnowledgeBase, graph: Graph, domains: Sequence[Domain], random: Random) -> None:
        self._wordings, self._vectors = knowledge.index.wordings, knowledge.models.vectors
        self._graph, self._domains, self._random = graph, domains, random
        self._phrases = Phrases(DATA / "training" / "phrases.yaml", random)
        self._bearers: dict[Step, list[str]] = defaultdict(list)
        for node, steps in graph.items():
            for step in steps:
                self._bearers[step].append(node)
        self._attributes = [attribute for domain in domains for attribute in domain.attributes]
        labels = [a.labels.pick_usual(random, chinese) for a in self._attributes for chinese in (False, True)]
        self._meanings = self._vectors(list(map(predicate_words, labels))).reshape(len(self._attributes), 2, -1)

    def steps(self, fixed: Sequence[Asked]) -> list[Step]:
        """Those that were fixed, and then the commonest."""
        taught = {asked.step for asked in fixed}
        return sorted(self._bearers, key=lambda step: (step not in taught, -len(self._bearers[step])))[:MOST_STEPS]

    def reworded(self, fixed: Asked) -> Asked:
        """Among other words, and about another node if one has the fact."""
        assert fixed.step
        node = self._random.choice(self._bearers.get(fixed.step) or [fixed.node])
        return fixed._replace(template=self._phrases.chatty(fixed.template, is_chinese(fixed.template), 1), node=node)

    def by_label(self, step: Step) -> Iterator[Asked]:
        """One question for the predicate's own words, and one for each synonym."""
        for words in self._wordings(step.predicate)[:MOST_WORDINGS]:
            chinese = is_chinese(words)
            pattern, kind = "by_label_back" if step.inverse else "by_label", "东西" if chinese else "thing"
            yield self._about(self._phrases.pick(pattern, chinese, label=words, kind=kind), step)

    def borrowed(self, step: Step, each: int, closeness: float = 0) -> Iterator[Asked]:
        """As people ask about the attributes that are closest in meaning to the predicate."""
        words = predicate_words(step.predicate)
        close = (self._meanings @ self._vectors([words])[0]).max(1)
        for place in np.argsort(-close)[:NEAREST]:
            templates = self._attributes[place].back if step.inverse else self._attributes[place].ask
            if templates.all and close[place] >= closeness:
                yield from (self._about(templates.pick(self._random, self._chinese(words)), step) for _ in range(each))

    def unrelated(self, tries: int) -> Iterator[Asked]:
        """For facts of other domains, which the entity lacks."""
        entities = [node for node, steps in self._graph.items() if not all(step.inverse for step in steps)]
        for node in self._random.choices(entities, k=tries) if entities else ():
            attribute = self._random.choice(self._attributes)
            own = [predicate_words(step.predicate) for step in self._graph[node]]
            if (self._vectors(attribute.words) @ self._vectors(own).T).max() < UNRELATED:
                yield Asked(attribute.ask.pick(self._random, self._chinese(own[0])), node, None)

    def of_a_stranger(self, asked: Asked) -> Asked:
        name = self._random.choice(self._domains).names.pick(self._random, is_chinese(asked.node))
        return Asked(asked.template, name, None)

    def _about(self, template: str, step: Step) -> Asked:
        return Asked(template, self._random.choice(self._bearers[step]), step)

    def _chinese(self, words: str) -> bool:
        return is_chinese(words) != (self._random.random() < OTHER_LANGUAGE)
