import numpy as np
import pytest

from kbqa_engine.faq import points
from kbqa_engine.faq.points import Neighbours, in_bytes, in_floats


@pytest.fixture(scope="module")
def clustered():
    chance = np.random.default_rng(0)
    made = chance.normal(size=(20, 1_001))[np.arange(5_000) % 20] + chance.normal(0, 0.5, (5_000, 1_001))
    return (made / np.linalg.norm(made, axis=1, keepdims=True)).astype(np.float16)


def test_bytes_keep_similarities_and_lose_nothing_more_when_made_again(clustered):
    kept, asked = in_bytes(clustered), in_floats(clustered[0])
    assert np.allclose(in_floats(kept) @ asked, in_floats(clustered) @ asked, atol=0.005)
    assert np.array_equal(in_bytes(in_floats(kept).astype(np.float16)), kept)


def test_a_single_row_is_the_nearest(clustered):
    assert Neighbours(in_bytes(clustered), np.array([7])).nearest(in_floats(clustered[0]), 200).tolist() == [7]


@pytest.mark.parametrize("keep", [in_bytes, np.asarray])
def test_the_search_finds_the_nearest_of_its_own_rows(clustered, keep, monkeypatch):
    monkeypatch.setattr(points, "SHORTLISTED_ROWS", 300)
    rows, exact = np.arange(500, 5_000), in_floats(clustered)
    neighbours = Neighbours(keep(clustered), rows)
    for asked in exact[:20]:
        assert set(rows[np.argsort(exact[rows] @ asked)[-5:]]) < set(neighbours.nearest(asked, 20)) <= set(rows)
