"""The stream of losses for a stage on complex questions. One-fact batches come in between, so that skill is kept."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from random import Random

from torch import Tensor

from kbqa_engine.models.inputs import Inputs, Vectors, graph_inputs
from kbqa_engine.training.examples import Example
from kbqa_engine.training.network import Batch, Network
from kbqa_engine.training.queries.episodes import Episode, Ground, episode
from kbqa_engine.training.queries.heads import Objective, QueryHeads
from kbqa_engine.training.queries.questions import Asked
from kbqa_engine.training.queries.sources import Listing
from kbqa_engine.training.stages import QueryStage

EPISODES = 40
LISTINGS = 16
POOL = 16  # batches that are sorted by length together; they also mix the worlds
ONE_FACT = 0.1  # the share of episodes from real one-fact questions


@dataclass
class Lessons:
    network: Network
    heads: QueryHeads
    inputs: Inputs
    vectors: Vectors
    random: Random

    def losses(
        self, stage: QueryStage, episodes: Iterator[list[Episode]], listings: list[Listing], one_fact: Iterator[Batch]
    ) -> Iterator[dict[str, Tensor]]:
        ranked = self.listing_batches(listings)
        for step in count():
            losses = self._episode_losses(next(episodes))
            if listings and step % stage.rank_every == 1:
                losses["graph"] = 0.5 * self.ranking_loss(next(ranked))
            if step % stage.replay_every == 0:
                batch = next(one_fact)
                states, segments = self.network.states([tagging.tokens for _, tagging in batch.tagged])
                routing = self.heads.routing_loss(states, segments, [example.is_complex for example, _ in batch.tagged])
                losses |= self.network.losses(batch, self.vectors, (states, segments)) | {"simple": 0.7 * routing}
            yield losses

    def episode_batches(
        self,
        stage: QueryStage,
        generated: Iterator[tuple[Asked, Ground]],
        real: list[tuple[list[Asked], Ground]],
        one_fact: list[tuple[list[Asked], Ground]],
    ) -> Iterator[list[Episode]]:
        random = self.random
        real = [(own, ground) for own, ground in real if own]
        weights = [len(own) ** 0.5 for own, _ in real]  # a small suite is seen more often than its share
        while True:
            pool: list[Episode] = []
            while len(pool) < POOL * EPISODES:
                if (roll := random.random()) < ONE_FACT or (real and roll > stage.generated):
                    own, ground = random.choice(one_fact) if roll < ONE_FACT else random.choices(real, weights)[0]
                    asked = random.choice(own)
                else:
                    asked, ground = next(generated)
                pool += filter(None, [episode(asked, ground, self.inputs, self.vectors, random)])
            pool.sort(key=lambda one: len(one.tagging.tokens.ids) + 6 * random.random())
            for start in random.sample(range(0, len(pool), EPISODES), POOL):
                yield sorted(pool[start : start + EPISODES], key=lambda one: -len(one.choices))

    def listing_batches(self, listings: list[Listing]) -> Iterator[list[Listing]]:
        def length(listing: Listing) -> int:
            return sum(len(part) + 1 for text in listing.texts for part in text)

        while True:
            pool = sorted(self.random.choices(listings, k=POOL * LISTINGS), key=length)
            yield from (
                pool[start : start + LISTINGS] for start in self.random.sample(range(0, len(pool), LISTINGS), POOL)
            )

    def ranking_loss(self, listings: list[Listing], objective: Objective = "listwise") -> Tensor:
        packed = [self.inputs.graphs(listing.question, listing.texts) for listing in listings]
        states, _ = self.network.states([one.tokens for one in packed])
        places = self.network.tensor(graph_inputs(packed)["places"])
        return self.heads.ranking_loss(states, places, [listing.are_right for listing in listings], objective)

    def _episode_losses(self, episodes: list[Episode]) -> dict[str, Tensor]:
        states, segments = self.network.states([one.tagging.tokens for one in episodes])
        tagging = self.network.tagging_losses(
            [(Example(one.question), one.tagging) for one in episodes], self.vectors, states, segments
        )
        return {
            "grow": self.heads.growing_loss(states, segments, episodes),
            "route": 0.25 * self.heads.routing_loss(states, segments, [one.is_complex for one in episodes]),
            "start": 0.5 * tagging["mention"] + 0.2 * tagging["act"],
        }
