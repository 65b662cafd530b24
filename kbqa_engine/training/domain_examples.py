"""Examples generated from the model-written domains. They give the breadth that an unseen graph calls for."""

from collections import defaultdict
from random import Random
from string import ascii_lowercase

from kbqa_engine.models.inputs import Act, Profile, Relation, Vectors
from kbqa_engine.text import normalise, predicate_words
from kbqa_engine.training.domains import Attribute, Domain
from kbqa_engine.training.examples import (
    MISSING_FACT,
    NEGATIVES,
    WITH_ENTITIES,
    Bilingual,
    Example,
    Phrases,
    entity_examples,
    fill,
    hardest_first,
    pick_early,
)

OTHER_LANGUAGE = 0.3  # the share of questions that are not in their graph's language


class DomainExamples:
    def __init__(
        self, domains: list[Domain], real_names: list[str], phrases: Phrases, vectors: Vectors, random: Random
    ) -> None:
        self._domains, self._phrases, self._vectors, self._random = domains, phrases, vectors, random
        self._real_names = Bilingual(*real_names)
        # Attributes that share a label may be one thing, so none is a safe negative for another.
        self._labelled: dict[str, list[Attribute]] = defaultdict(list)
        for attribute in (attribute for domain in domains for attribute in domain.attributes):
            for words in attribute.words:
                self._labelled[words].append(attribute)

    def sample(self) -> Example:
        random = self._random
        makers = {self._forward: 66, self._backward: 19, self._nested: 4.5, self._conversational: 5, self._other: 5.5}
        [make] = random.choices(list(makers), list(makers.values()))
        chinese = random.random() < 0.5
        return make(random.choice(self._domains), chinese, chinese != (random.random() < OTHER_LANGUAGE))

    def _forward(self, domain: Domain, chinese: bool, graph_chinese: bool) -> Example:
        random, phrases = self._random, self._phrases
        asked = pick_early(random, domain.attributes)
        template = self._template(asked, chinese)
        kind, qualifier = domain.kinds.pick(random, chinese), None
        if (roll := random.random()) < 0.25:
            template = self._follow_up(template, asked, domain, chinese)
        elif roll < 0.33:
            template, qualifier = template.replace("{}", phrases.pick("qualified", chinese, kind=kind)), kind
        elif roll < 0.355 and (named := [a for a in domain.attributes if a.back.all and a is not asked]):
            qualifier = random.choice(named).values.pick(random, chinese)
            template = template.replace("{}", phrases.pick("placed", chinese, value=qualifier))
        elif roll < 0.5 and not chinese and "the {}" not in template:
            template = template.replace("{}", "the {}")
        elif roll < 0.39 and chinese:
            template = template.replace("{}", "《{}》")

        others = [self._relation(a, graph_chinese) for a in domain.attributes if a is not asked]
        gold = self._relation(asked, graph_chinese)
        example = self._example(template, chinese, self._name(domain.names, chinese, graph_chinese), gold, others)
        example.right_words, example.wrong_words = _synonyms_and_rivals(asked, domain)
        if (asked.back.all or asked.symmetric) and random.random() < 0.4:
            turned = self._turned(gold, domain, graph_chinese)
            if not asked.symmetric:
                example.relations.append(turned)
            elif example.gold is None:
                example.relations.append(turned)
                example.gold = turned
        if random.random() < 0.2:
            example.relations.append(self._stranger(asked, graph_chinese, inverse=random.random() < 0.6))
        if qualifier or random.random() < WITH_ENTITIES:
            own, other = (self._description(d, graph_chinese) for d in (domain, random.choice(self._domains)))
            if qualifier:
                own = normalise(domain.kinds.pick(random, graph_chinese) if qualifier == kind else qualifier)
            example.profiles = entity_examples(random, gold.words, example.wrong_words, [own, other])
            if qualifier and other and other != own:  # it has the fact, but the question rules it out
                example.profiles[1] = (Profile(other, example.profiles[0][0].predicates), False)
        return example

    def _follow_up(self, template: str, asked: Attribute, domain: Domain, chinese: bool) -> str:
        """A question that names nothing, often after a remark on another attribute, which is not what it asks."""
        random = self._random
        if asked.chat.all and random.random() < 0.7:
            return asked.chat.pick(random, chinese)
        if random.random() < 0.35:
            template = self._phrases.pick("by_label_alone", chinese, label=asked.labels.pick_usual(random, chinese))
        else:
            template = self._phrases.without_name(template, domain.kinds.pick(random, chinese))
        if random.random() < 0.25 and (other := random.choice(domain.attributes)) is not asked:
            remark = self._phrases.pick("remarks", chinese, label=other.labels.pick_usual(random, chinese))
            return remark + " " * (not chinese) + template
        return template

    def _backward(self, domain: Domain, chinese: bool, graph_chinese: bool) -> Example:
        random = self._random
        named = [attribute for attribute in domain.attributes if attribute.back.all]
        if not named:
            return self._forward(domain, chinese, graph_chinese)
        asked = random.choice(named)
        template = asked.back.pick(random, chinese)
        if random.random() < 0.2:
            label, kind = asked.labels.pick(random, chinese), domain.kinds.pick(random, chinese)
            template = self._phrases.pick("by_label_back", chinese, label=label, kind=kind)
        if random.random() < 0.06:
            template = self._phrases.without_name(template, "" if chinese else "one")
        forward = self._relation(asked, graph_chinese)
        others = [
            self._turned(self._relation(a, graph_chinese), domain, graph_chinese) for a in named if a is not asked
        ]
        others += [self._stranger(asked, graph_chinese, inverse=False) for _ in range(2)]
        gold = self._turned(forward, domain, graph_chinese)
        example = self._example(template, chinese, self._name(asked.values, chinese, graph_chinese), gold, others)
        example.right_words, example.wrong_words = _synonyms_and_rivals(asked, domain)
        example.is_backwards = not asked.symmetric
        if random.random() < 0.5:
            example.relations.append(forward)
        if random.random() < WITH_ENTITIES:
            example.profiles = entity_examples(random, gold.words, example.wrong_words, ["", ""])
        return example

    def _nested(self, domain: Domain, chinese: bool, graph_chinese: bool) -> Example:
        """A question of two hops, which neither of its predicates answers alone."""
        random = self._random
        inner = random.choice([a for a in domain.attributes if a.back.all] or domain.attributes)
        outer = random.choice(random.choice([domain, random.choice(self._domains)]).attributes)
        subject = self._phrases.pick("nested", chinese, label=inner.labels.pick(random, chinese))
        if described := [attribute for attribute in domain.attributes if attribute.via.all and random.random() < 0.35]:
            inner, subject = described[0], described[0].via.pick(random, chinese)
        template = self._phrases.chatty(self._template(outer, chinese).replace("{}", subject), chinese, share=0.1)
        relations = [self._relation(a, graph_chinese) for a in (inner, outer, random.choice(domain.attributes))]
        question = fill(template, self._name(domain.names, chinese, graph_chinese))
        return Example(question, relations=relations, wrong_words=inner.words + outer.words, is_complex=True)

    def _conversational(self, domain: Domain, chinese: bool, graph_chinese: bool) -> Example:
        random = self._random
        act = random.choice([Act.OVERVIEW, Act.LIKEWISE, Act.CORRECTION])
        template, kind = self._phrases.pick(act.name.lower(), chinese), domain.kinds.pick(random, chinese)
        name = self._name(domain.names, chinese, graph_chinese)
        if (roll := random.random()) < 0.15:
            template = template.replace("{}", self._phrases.pick("qualified", chinese, kind=kind))
        elif roll < 0.3 and not chinese:
            template = template.replace("{}", "the {}")
        elif roll < 0.38 and act == Act.OVERVIEW:
            template = random.choice(["{}", self._phrases.without_name(template, kind)])
        relations = [self._relation(a, graph_chinese) for a in random.sample(domain.attributes, 2)]
        return Example(fill(self._phrases.chatty(template, chinese, share=0.1), name), act, relations)

    def _other(self, domain: Domain, chinese: bool, graph_chinese: bool) -> Example:
        text = self._phrases.chatty(self._phrases.pick("other", chinese), chinese, share=0.1)
        return Example(
            fill(text, ""), Act.OTHER, [self._relation(self._random.choice(domain.attributes), graph_chinese)]
        )

    def _example(self, template: str, chinese: bool, name: str, gold: Relation, others: list[Relation]) -> Example:
        random = self._random
        question = fill(self._phrases.chatty(template, chinese, share=0.25), name)
        others = [other for other in others if other.words != gold.words]
        missing = random.random() < MISSING_FACT and bool(others)
        hardest = hardest_first(question, gold.words, [other.words for other in others], self._vectors, random)
        relations = [others[index] for index in hardest[: random.randint(NEGATIVES - 1, NEGATIVES)]] + [gold] * (
            not missing
        )
        return Example(question, relations=relations, gold=None if missing else gold)

    def _template(self, attribute: Attribute, chinese: bool) -> str:
        if self._random.random() < 0.18:
            return self._phrases.pick("by_label", chinese, label=attribute.labels.pick(self._random, chinese))
        return attribute.ask.pick_usual(self._random, chinese)

    def _relation(self, attribute: Attribute, chinese: bool) -> Relation:
        random = self._random
        value = attribute.values.pick(random, chinese) if random.random() < 0.85 else ""
        is_entity = attribute.back.all and random.random() < 0.3
        answer_predicates = self._labels(random.choice(self._domains), chinese) if is_entity else ()
        return Relation(predicate_words(attribute.labels.pick(random, chinese)), False, value, answer_predicates)

    def _turned(self, relation: Relation, domain: Domain, chinese: bool) -> Relation:
        return Relation(relation.words, True, self._name(domain.names, chinese, chinese), self._labels(domain, chinese))

    def _stranger(self, asked: Attribute, chinese: bool, inverse: bool) -> Relation:
        """A predicate of some other domain, unless it could be a synonym of the one asked about."""
        synonyms = {synonym for words in asked.words for other in self._labelled[words] for synonym in other.words}
        for _ in range(10):
            domain = self._random.choice(self._domains)
            attribute = self._random.choice(domain.attributes)
            if synonyms.isdisjoint(attribute.words) and (attribute.back.all or not inverse):
                break
        relation = self._relation(attribute, chinese)
        return self._turned(relation, domain, chinese) if inverse else relation

    def _labels(self, domain: Domain, chinese: bool) -> tuple[str, ...]:
        attributes = self._random.sample(domain.attributes, self._random.randint(1, len(domain.attributes)))
        return tuple(predicate_words(attribute.labels.pick(self._random, chinese)) for attribute in attributes)

    def _description(self, domain: Domain, chinese: bool) -> str:
        return normalise(domain.kinds.pick(self._random, chinese)) if self._random.random() < 0.7 else ""

    def _name(self, typical: Bilingual, chinese: bool, graph_chinese: bool) -> str:
        """Mostly names that have nothing to do with the question, so that the tagger goes by their place in it."""
        random = self._random
        chinese = random.choice([chinese, graph_chinese])
        name = (typical if random.random() < 0.4 else self._real_names).pick(random, chinese)
        if random.random() < 0.08:
            name += " " * (not chinese) + random.choice(["", *ascii_lowercase]) + str(random.randint(1, 120))
        return name


def _synonyms_and_rivals(asked: Attribute, domain: Domain) -> tuple[list[str], list[str]]:
    synonyms = asked.words
    return synonyms, [words for attribute in domain.attributes for words in attribute.words if words not in synonyms]
