"""From the tagger's spans to the names of the graph that they may stand for."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from kbqa_engine.knowledge.names import Named, NameIndex, Naming, is_alias
from kbqa_engine.knowledge.store import GraphStore
from kbqa_engine.models.inputs import Question
from kbqa_engine.models.runtime import Tagged
from kbqa_engine.text import key, normalise, terms
from kbqa_engine.understanding.likeness import closeness, likeness, weight
from kbqa_engine.understanding.qualifiers import Steps, described, qualified
from kbqa_engine.understanding.scoring import MARGIN, Features, probabilities, weighted_sum

EXACT_NAMES = 5
NEAR_NAMES = 10
NEAR_SPANS = 3
LEAST_NEAR_BELIEF = math.log(0.02)
LEAST_BELIEF = -14.0
PLAIN_BELIEF = -5.0
LIKELY_MARGIN = 3.0  # log-odds behind the best, or behind "none"
BEARERS_OF_UNLIKELY_NAME = 20


@dataclass
class Link:
    """A name in the graph, and the place where the question uses it."""

    question: Question
    bearers: Mapping[str, Steps]  # the nodes so named, less those that the question rules out
    features: Features
    probability: float = 0.0

    @property
    def is_near(self) -> bool:
        return "near" in self.features

    @property
    def begins_the_name(self) -> bool:
        """Whether the question has only the name's first words."""
        return all(self.features.get(name) for name in ("whole_parts", "name_start"))


class _Span(NamedTuple):
    question: Question
    belief: float

    def holds(self, other: "_Span") -> bool:
        own, inner = self.question, other.question
        return len(own.before) <= len(inner.before) and len(own.after) <= len(inner.after)


class _Match(NamedTuple):
    span: _Span
    nodes: dict[str, Naming]
    likeness: Features


class Linker:
    def __init__(self, index: NameIndex, store: GraphStore, weights: Mapping[str, float]) -> None:
        self._index, self._store, self._weights = index, store, weights

    def link(self, text: str, tagged: Tagged) -> list[Link]:
        """The candidates, likeliest first."""
        # Spans that the tagger hardly believes in stand a chance only if its best is no name.
        for least_belief in (LEAST_BELIEF, 2 * LEAST_BELIEF):
            spans = _spans_by_key(text, tagged, least_belief)
            known = self._known(spans)
            if _is_a_name(next(iter(spans), ""), known):
                break
        spans = self._with_whole_name(spans, known)
        near: dict[str, _Match] = {}
        for mention_key, span in list(spans.items())[:NEAR_SPANS]:
            # A name that the graph has is never a slip for another: `X1` must not turn into `X1 Pro`.
            if _is_a_name(mention_key, known) or span.belief < LEAST_NEAR_BELIEF:
                break
            near = self._near_matches(mention_key, span) | near
        return self._weighed(spans, known, [match for name_key, match in near.items() if name_key not in known])

    def link_plainly(self, text: str, tagged: Tagged) -> list[Link]:
        """The same, of only the likely spans, and none unless the best of them spells a name."""
        spans = _spans_by_key(text, tagged, PLAIN_BELIEF)
        known = self._known(spans)
        spans = self._with_whole_name(spans, known)
        return self._weighed(spans, known, []) if _is_a_name(next(iter(spans), ""), known) else []

    def _known(self, spans: dict[str, _Span]) -> Named:
        """`Bath & brush` is said with an `and`. A name that has the word itself comes first."""
        without_and = {
            name_key: key(span.question.mention.replace(" and ", " "))
            for name_key, span in spans.items()
            if " and " in span.question.mention
        }
        found = self._index.exact([*spans, *without_and.values()])
        known = {name_key: found[other] for name_key, other in without_and.items() if other in found}
        return known | {name_key: nodes for name_key, nodes in found.items() if name_key in spans}

    def _weighed(self, spans: dict[str, _Span], known: Named, near: list[_Match]) -> list[Link]:
        exact = [name_key for name_key in spans if name_key in known][:EXACT_NAMES]
        if not (matches := [_Match(spans[name_key], known[name_key], {}) for name_key in exact] + near):
            return []

        # The tagger may have taken a qualifier for part of the name, as in `the C# course`.
        best_key, best = next(iter(spans.items()))
        may_be_qualified = best_key not in known
        wanted = self._nodes_worth_reading(matches, best, may_be_qualified)
        steps = self._store.steps({node for _, nodes in wanted for node in nodes})
        links = [
            _link(match, bearers, best, may_be_qualified)
            for match, nodes in wanted
            if (bearers := {node: steps[node] for node in nodes if node in steps})
        ]
        chances = probabilities([link.features for link in links], self._weights)
        for link, probability in zip(links, chances, strict=True):
            link.probability = probability
        # A name and its alias may both be in the question; together they are one candidate.
        merged: dict[frozenset[str], Link] = {}
        for link in sorted(links, key=lambda link: -link.probability):
            if (kept := merged.setdefault(frozenset(link.bearers), link)) is not link:
                kept.probability += link.probability
        return sorted(merged.values(), key=lambda link: -link.probability)

    def _with_whole_name(self, spans: dict[str, _Span], known: Named) -> dict[str, _Span]:
        """The tagger knows no graph, and may stop at `Trail 2` where the question spells out `Trail 2 Max`."""
        whole = best = next(iter(spans), "")
        for name_key in sorted(known.keys() - {best}, key=lambda name_key: (len(name_key), name_key)):
            outer, inner = spans[name_key], spans[whole]
            is_longer_name = _is_a_name(name_key, known) and outer.holds(inner)
            if is_longer_name and not self._asks_with_the_rest(inner.question, outer.question, known.get(whole, {})):
                whole = name_key
        if whole == best:
            return spans
        inside = {name_key: span.belief for name_key, span in spans.items() if spans[whole].holds(span)}
        pooled = spans[whole]._replace(belief=float(np.logaddexp.reduce([*inside.values()])))
        return {whole: pooled} | {name_key: span for name_key, span in spans.items() if name_key not in inside}

    def _asks_with_the_rest(self, inner: Question, outer: Question, nodes: Collection[str]) -> bool:
        """Whether what a longer name adds belongs to a predicate of the shorter one: `Trail 2 max speed`."""
        added, said = terms(outer.mention.replace(inner.mention, " ", 1)), terms(inner.rest)
        predicates = {step.predicate for steps in self._store.steps(nodes).values() for step in steps}
        wordings = (terms(words) for predicate in predicates for words in self._index.wordings(predicate))
        return any(words & added and words <= said for words in wordings)

    def _nodes_worth_reading(
        self, matches: list[_Match], best: _Span, may_be_qualified: bool
    ) -> list[tuple[_Match, list[str]]]:
        """In a large graph any character or two is a popular name, whose bearers it would take long to read."""
        surest = max(weighted_sum(_features(match, best, False), self._weights) for match in matches)
        wanted = []
        for match in matches:
            at_most = weighted_sum(_features(match, best, may_be_qualified), self._weights)
            if at_most > surest - MARGIN:
                is_likely = at_most > max(surest, 0) - LIKELY_MARGIN
                wanted.append((match, list(match.nodes)[: None if is_likely else BEARERS_OF_UNLIKELY_NAME]))
        return wanted

    def _near_matches(self, mention_key: str, span: _Span) -> dict[str, _Match]:
        if weight(mention_key) <= 1:
            return {}
        keys = sorted(self._index.near(mention_key), key=lambda name_key: (-closeness(mention_key, name_key), name_key))
        named = self._index.exact(keys[: 6 * NEAR_NAMES])
        matches: dict[str, _Match] = {}
        covered: set[str] = set()
        # Entities before mere values, and each node once, by its closest name.
        for name_key in sorted(named, key=lambda k: (min(named[k].values()) == Naming.VALUE, keys.index(k))):
            nodes = {node: naming for node, naming in named[name_key].items() if node not in covered}
            if nodes and (features := likeness(span.question.mention, name_key, min(nodes, key=nodes.__getitem__))):
                matches[name_key] = _Match(span, nodes, features)
                covered.update(nodes)
            if len(matches) == NEAR_NAMES:
                break
        for match in matches.values():
            match.likeness["near_rivals"] = math.log(len(matches))
        return matches


def _is_a_name(name_key: str, known: Named) -> bool:
    return any(naming < Naming.VALUE for naming in known.get(name_key, {}).values())


def _spans_by_key(text: str, tagged: Tagged, least_belief: float) -> dict[str, _Span]:
    """Spans that differ only in punctuation pool their belief. Best first.

    Those that lengthen the best are kept however unlikely, since one may be the whole name.
    """
    first, last = next(iter(tagged.spans), (0, 0))
    spans: dict[str, _Span] = {}
    for (start, end), belief in tagged.spans.items():
        if belief < least_belief and not ((start == first and end > last) or (end == last and start < first)):
            continue
        if (name_key := key(text[start:end])) in spans:
            spans[name_key] = spans[name_key]._replace(belief=float(np.logaddexp(spans[name_key].belief, belief)))
        elif name_key:
            spans[name_key] = _Span(Question.cut(text, start, end), belief)
    return dict(sorted(spans.items(), key=lambda item: -item[1].belief))


def _link(match: _Match, bearers: Mapping[str, Steps], best: _Span, may_be_qualified: bool) -> Link:
    question = match.span.question
    if len(bearers) > 1:
        bearers = {node: bearers[node] for node in qualified(question, bearers)}
        # `Angel-A` and `Angela` share a key, but whoever types the hyphen means it.
        if key(question.mention) != question.mention.replace(" ", ""):
            bearers = {
                node: steps for node, steps in bearers.items() if _spells(question.mention, node, steps)
            } or bearers
    head, found, tail = best.question.mention.partition(question.mention)
    is_qualified = bool(may_be_qualified and found and described([head + tail], bearers))
    return Link(question, bearers, _features(match, best, is_qualified))


def _spells(mention: str, node: str, steps: Steps) -> bool:
    aliases = (value for step, value in steps.items() if is_alias(step.predicate) and not step.inverse)
    return any(mention in normalise(name) for name in (node, *aliases))


def _features(match: _Match, best: _Span, is_qualified: bool) -> Features:
    """A name that is qualified by the rest of the best span has that span's belief."""
    mention, naming = match.span.question.mention, min(match.nodes.values())
    is_inside = mention in best.question.mention
    belief = best.belief if is_inside and is_qualified else match.span.belief
    return match.likeness | {
        "bias": 1.0,
        "belief": max(belief, LEAST_BELIEF),
        "certainty": math.exp(belief),
        "length": math.log1p(weight(key(mention))),
        "inside_best_span": is_inside and belief < best.belief,
        "alias": naming == Naming.ALIAS,
        "value": naming == Naming.VALUE,
        "near_value": naming == Naming.VALUE and bool(match.likeness),
    }
