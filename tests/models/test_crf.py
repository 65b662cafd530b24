import itertools

import numpy as np
import pytest

from kbqa_engine.models.crf import BEGIN, INSIDE, OUTSIDE, Crf


@pytest.mark.parametrize("length", [1, 2, 3, 6])
def test_beliefs_equal_the_sum_over_every_tagging(length):
    random = np.random.default_rng(length)
    emissions, transitions = random.normal(size=(length, 3)), random.normal(size=(3, 3))
    weights = {}
    for tags in itertools.product(range(3), repeat=length):
        framed = (OUTSIDE, *tags, OUTSIDE)
        weights[framed] = np.exp(emissions[range(length), tags].sum() + transitions[framed[:-1], framed[1:]].sum())
    total = sum(weights.values())

    spans, no_mention = Crf(transitions.tolist()).table(emissions)

    assert np.exp(no_mention) == pytest.approx(weights[(OUTSIDE,) * (length + 2)] / total)
    for first, last in itertools.combinations_with_replacement(range(length), 2):
        mention = (BEGIN, *[INSIDE] * (last - first), OUTSIDE)
        expected = sum(weight for framed, weight in weights.items() if framed[first + 1 : last + 3] == mention)
        assert np.exp(spans[first, last]) == pytest.approx(expected / total)
