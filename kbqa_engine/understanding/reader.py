"""Reads one message against one graph."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress

import numpy as np

from kbqa_engine.knowledge.names import NameIndex
from kbqa_engine.knowledge.store import GraphStore, Step
from kbqa_engine.models.inputs import QUESTION_TOKENS, Act, Question
from kbqa_engine.models.paper import PaperModels
from kbqa_engine.models.runtime import Models, Tagged
from kbqa_engine.query.exploring import Explorer
from kbqa_engine.query.graph import QueryGraph
from kbqa_engine.query.search import SEARCH_BUDGET, Candidate, Search
from kbqa_engine.text import key, normalise, split_sense
from kbqa_engine.understanding.candidates import Reading
from kbqa_engine.understanding.glancing import plain_reading
from kbqa_engine.understanding.linking import Link, Linker
from kbqa_engine.understanding.paper_ranking import PaperRanker
from kbqa_engine.understanding.qualifiers import Steps, description, hinted_at
from kbqa_engine.understanding.ranking import Ranker
from kbqa_engine.understanding.referring import points_back

LONGEST_QUESTION = 500  # characters; the encoder has 512 positions
LONGEST_PLAIN = 120
NAMES_NOTHING = 0.6  # only a question that is this sure to name nothing may borrow its subject
LINKED = 0.5
POINTING_SPANS = 3
PLAIN_NAME = "zeno"


@dataclass(frozen=True)
class Understanding:
    text: str  # normalised
    tagged: Tagged
    links: list[Link]  # likeliest first
    readings: list[Reading]  # likeliest first

    @property
    def act(self) -> Act:
        return Act(int(self.tagged.acts.argmax()))

    @property
    def names_nothing(self) -> bool:
        return _names_nothing(self.tagged)

    @property
    def is_linked(self) -> bool:
        return bool(self.links) and self.links[0].probability >= LINKED

    @property
    def question(self) -> Question:
        """The question cut at its mention, whether the graph knows that name or not."""
        if self.is_linked:
            return self.links[0].question
        if self.names_nothing:
            return Question(self.text)
        return Question.cut(self.text, *next(iter(self.tagged.spans)))


class Reader:
    def __init__(self, models: Models, index: NameIndex, store: GraphStore) -> None:
        self._models, self._index, self._store = models, index, store
        self.vectors = models.vectors
        self._linker = Linker(index, store, models.weights["link"])
        self._ranker = PaperRanker(models, store) if isinstance(models, PaperModels) else Ranker(models, index, store)

    def glance(self, message: str) -> Understanding | None:
        """The one reading of a plain question, at a fraction of the cost. None if anything is in doubt."""
        text = normalise(message)
        if len(text) > LONGEST_PLAIN or not (glanced := self._models.glance(text)):
            return None
        links = self._linker.link_plainly(text, glanced.tagged)
        reading = plain_reading(links[0], glanced, self._index, self._store, self.vectors) if links else None
        return Understanding(text, glanced.tagged, links, [reading]) if reading else None

    def read(self, message: str, topics: Sequence[str] = ()) -> Understanding:
        """`topics` are the nodes under discussion, which a question that names nothing may be about."""
        text = normalise(message)[-LONGEST_QUESTION:].strip()  # in a long message, the question tends to come last
        tagged = self._models.tag(text)
        links = self._linker.link(text, tagged)
        is_linked = bool(links) and links[0].probability >= LINKED
        if topics and (not is_linked or links[0].is_near or _names_nothing(tagged)):
            tagged, links = self._with_topics(text, tagged, links, topics)
        if is_linked and links[0].question.mention:
            tagged = self._around(links[0].question, tagged)
        return Understanding(text, tagged, links, self._ranker.rank(links, tagged))

    def search(
        self, understood: Understanding, topics: Sequence[str] = (), earlier: QueryGraph = ()
    ) -> list[Candidate]:
        """The query graphs that a question may mean, likeliest first. `earlier` finds what it may call "those"."""
        text, tagged = understood.text, understood.tagged
        if not tagged.states.size or tagged.states.shape[1] > QUESTION_TOKENS:
            return []
        explorer = Explorer(self._store, SEARCH_BUDGET)
        return Search(text, tagged, understood.links, self._models, self._index, explorer, topics, earlier).ranked()

    def leads_to_several_kinds(self, step: Step) -> bool:
        """What lies in a city may be bridges and schools, and `its schools` is then more than one fact."""
        return step.inverse and len(self._index.patterns.ends(step)) > 1

    def reread(self, question: Question, links: Sequence[Link]) -> Understanding:
        """An earlier question, asked of other entities."""
        text = "".join(question)
        tagged = self._around(question, self._models.tag(text)) if question.mention else self._models.tag(text)
        links = [Link(question, link.bearers, link.features, link.probability) for link in links]
        return Understanding(text, tagged, links, self._ranker.rank(links, tagged))

    def read_of(self, question: Question, node: str) -> Understanding:
        """A question whose entity is settled."""
        return self.reread(question, [Link(question, self._store.steps([node]), {}, 1.0)])

    def namesakes(self, node: str) -> dict[str, Steps]:
        """All who bear a node's name, itself among them."""
        name_key = key(normalise(split_sense(node)[0]))
        return dict(self._store.steps(self._index.exact([name_key]).get(name_key, {})))

    def hinted_at(self, namesakes: list[Reading]) -> list[Reading]:
        """Those that the question describes loosely, if the entity model's favourite is among them; else all."""
        if len(namesakes) == 1:
            return namesakes
        link = namesakes[0].link
        descriptions = [description(reading.query.node, link.bearers[reading.query.node]) for reading in namesakes]
        hinted = list(compress(namesakes, hinted_at(link.question, descriptions, self.vectors)))
        return hinted if max(namesakes, key=lambda reading: reading.entity) in hinted else namesakes

    def with_a_plain_name(self, question: Question) -> Tagged:
        return self._models.tag("".join(question._replace(mention=PLAIN_NAME)))

    def _with_topics(
        self, text: str, tagged: Tagged, links: list[Link], topics: Sequence[str]
    ) -> tuple[Tagged, list[Link]]:
        """Puts the nodes under discussion first, if the question names nothing else."""
        found = self._store.steps(topics)
        bearers = {node: found[node] for node in topics if node in found}
        likeliest = list(tagged.spans.items())[:POINTING_SPANS]
        pointing = [belief for (start, end), belief in likeliest if points_back(text[start:end], bearers)]
        widened = tagged._replace(no_mention=min(float(np.logaddexp.reduce([tagged.no_mention, *pointing])), 0))
        if not bearers or not _names_nothing(widened):
            return tagged, links
        unnamed = math.exp(widened.no_mention)
        others = [replace(link, probability=link.probability * (1 - unnamed)) for link in links]
        return widened, [Link(Question(text), bearers, {}, unnamed), *others]

    def _around(self, question: Question, tagged: Tagged) -> Tagged:
        """A tagger that cuts `Kestrel Works` short takes `Works` for the question, so it reads a plain name instead."""
        start, end = next(iter(tagged.spans))
        if key("".join(question)[start:end]) == key(question.mention) and not _names_nothing(tagged):
            return tagged
        plain = self.with_a_plain_name(question)
        return tagged._replace(no_mention=-math.inf, acts=plain.acts, sought=plain.sought)


def _names_nothing(tagged: Tagged) -> bool:
    return math.exp(tagged.no_mention) >= NAMES_NOTHING
