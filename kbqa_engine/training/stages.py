"""Training first seeks breadth and then dwells on real questions: first for one fact, then for query graphs."""

from typing import NamedTuple


class Stage(NamedTuple):
    name: str
    length: float  # as a share of the recipe's steps
    rate: float  # as a share of the full learning rates
    generated: float  # the share of examples that come from the model-written domains
    evens_languages: bool  # whether each language, and not each question, is drawn as often
    size: int = 1  # of a batch, as a multiple of the usual one


STAGES = (
    Stage("breadth", length=1, rate=1, generated=0.67, evens_languages=False),
    Stage("real questions", length=0.25, rate=0.4, generated=0.35, evens_languages=True),
)
REPLAY = Stage("one fact", length=0, rate=0, generated=0.4, evens_languages=True)  # between complex questions
GLANCE = Stage("glance", length=1.25, rate=2.5, generated=0.45, evens_languages=False, size=2)


class QueryStage(NamedTuple):
    name: str
    length: float
    rate: float
    generated: float  # the share of episodes that are not of real complex questions
    replay_every: int  # steps, for a batch of one-fact questions
    rank_every: int = 2  # steps, for a batch of candidate lists


QUERY_STAGES = (
    QueryStage("generated graphs", length=0.15, rate=0.6, generated=1, replay_every=5),
    QueryStage("found graphs", length=0.12, rate=0.5, generated=0.5, replay_every=4),
    QueryStage("found again", length=0.24, rate=0.45, generated=0.64, replay_every=3, rank_every=5),
)
