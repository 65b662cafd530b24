"""What a linear-chain CRF believes about each span of a question."""

import math
from collections.abc import Sequence

import numpy as np

from kbqa_engine.models.inputs import Tagging

OUTSIDE, BEGIN, INSIDE = range(3)
MOST_SPANS = 200

Spans = dict[tuple[int, int], float]  # characters → log-probability, best first


class Crf:
    """Forward-backward over BIO tags. A sequence is read as if it had an O on either side."""

    def __init__(self, transitions: Sequence[Sequence[float]]) -> None:
        self._transitions = transitions
        self._forwards, self._backwards = np.exp(transitions).tolist(), np.exp(transitions).T.tolist()

    def beliefs(self, emissions: np.ndarray, tagging: Tagging) -> tuple[Spans, float]:
        """The likeliest mentions, and the log-probability that there is none."""
        table, no_mention = self.table(emissions)
        table = table[list(tagging.starts)][:, list(tagging.ends)].ravel()
        starts, ends, count = [*tagging.starts.values()], [*tagging.ends.values()], len(tagging.starts)
        order = (-table).argsort()[: min(MOST_SPANS, count * (count + 1) // 2)]
        places = zip(order.tolist(), table[order].tolist(), strict=True)
        return {(starts[place // count], ends[place % count]): belief for place, belief in places}, no_mention

    def table(self, emissions: np.ndarray) -> tuple[np.ndarray, float]:
        """The log-probability that tokens [first, last] are a mention, and that there is none."""
        (oo, _, _), (bo, _, bi), (io, _, ii) = self._transitions
        weights = np.exp(emissions, dtype=np.float64).tolist()
        entering, total = _sweep(weights, self._forwards, BEGIN)
        leaving, _ = _sweep(weights[::-1], self._backwards, OUTSIDE)
        outside, begin, inside = emissions.T.astype(np.float64)

        opening = begin + entering - total
        closing = np.append((outside + leaving[::-1])[1:], 0.0)
        inside = (inside + ii).cumsum()
        tokens = np.arange(len(emissions))
        spans = np.where(
            tokens[:, None] < tokens, (opening - inside)[:, None] + (inside + closing + (bi - ii + io)), -np.inf
        )
        spans[tokens, tokens] = opening + bo + closing
        return spans, float(outside.sum()) + (len(tokens) + 1) * oo - total


def _sweep(weights: list[list[float]], transitions: list[list[float]], tag: int) -> tuple[list[float], float]:
    """The log-weight of all ways into `tag` at each token, before its own emission, and that of all taggings.

    With three tags, plain floats are several times faster than arrays.
    """
    (oo, ob, oi), (bo, bb, bi), (io, ib, ii) = transitions
    ways, scale, found = (oo, ob, oi), 0.0, []
    for outside, begin, inside in weights:
        found.append(math.log(ways[tag]) + scale)
        o, b, i = ways[OUTSIDE] * outside, ways[BEGIN] * begin, ways[INSIDE] * inside
        size = o + b + i
        o, b, i, scale = o / size, b / size, i / size, scale + math.log(size)
        ways = (o * oo + b * bo + i * io, o * ob + b * bb + i * ib, o * oi + b * bi + i * ii)
    return found, math.log(ways[OUTSIDE]) + scale
