import numpy as np

from kbqa_engine.faq.classifier import WholeClassifier, fit_coefficients


def test_misfiled_rows_are_outvoted_by_their_neighbours():
    chance, truth = np.random.default_rng(0), np.arange(1_000) % 10
    points = (chance.normal(size=(10, 128))[truth] + chance.normal(0, 0.3, (1_000, 128))).astype(np.float32)
    points /= np.linalg.norm(points, axis=1, keepdims=True)
    labels = np.where(chance.random(1_000) < 0.3, chance.integers(10, size=1_000), truth)
    classifier = WholeClassifier(points, labels, np.arange(1_000), fit_coefficients(points, labels))
    found = [labels[classifier.rank(point)[0][0]] for point in points]
    assert np.mean(found == truth) > 0.95
