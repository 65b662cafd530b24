"""Kernel ridge regression over points of unit length."""

import numpy as np


def kernel(similarities: np.ndarray) -> np.ndarray:
    """The Gaussian kernel. It overwrites its argument, which may take half a gigabyte."""
    similarities -= 1
    return np.exp(similarities, out=similarities)


def solve(points: np.ndarray, noise: np.ndarray, targets: np.ndarray) -> np.ndarray:
    """The coefficients for each column of targets. The matrix is symmetric, so only half of it is ever made."""
    from scipy.linalg import lapack  # slow to import, and answering seldom needs it

    size, width = points.shape
    gram = np.zeros(size * (size + 1) // 2, np.float32)
    gram = kernel(lapack.ssfrk(size, width, 1, points.T, 0, gram, uplo="L", trans="T", overwrite_c=True))
    gram[_diagonal(size)] += noise
    factor, failed = lapack.spftrf(size, gram, uplo="L", overwrite_a=True)
    if failed:
        raise np.linalg.LinAlgError("The kernel matrix is not positive definite.")
    return lapack.spftrs(size, factor, targets, uplo="L")[0]


def _diagonal(size: int) -> np.ndarray:
    """Where LAPACK's rectangular full packed format keeps it: the second half lies beside the first."""
    stride, first_half = (size | 1) + 1, (size + 1) // 2
    first, second = (0, size) if size % 2 else (1, 0)
    return np.concatenate([first + stride * np.arange(first_half), second + stride * np.arange(size - first_half)])
