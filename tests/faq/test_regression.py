import numpy as np
import pytest

from kbqa_engine.faq.regression import kernel, solve


@pytest.mark.parametrize("size", [1, 2, 3, 40, 41])
def test_half_of_the_matrix_gives_the_solution_of_the_whole(size):
    chance = np.random.default_rng(size)
    points, targets = chance.normal(size=(2, size, 16)).astype(np.float32)
    points /= np.linalg.norm(points, axis=1, keepdims=True)
    noise = chance.uniform(0.02, 0.3, size)
    expected = np.linalg.solve(kernel(points @ points.T) + np.diag(noise), targets)
    assert np.allclose(solve(points, noise, targets), expected, atol=1e-3)
