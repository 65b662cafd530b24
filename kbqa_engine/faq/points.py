"""How points are kept and searched. They are in half precision or, in a large FAQ, in a byte for each coordinate."""

from collections.abc import Sized

import numpy as np
import simsimd

LEVELS = 320  # of a byte, to a length of one; a coordinate hardly ever passes 0.4
SHORTLISTED_ROWS = 3_000
ROWS_A_STEP = 4_096


def steps(rows: Sized) -> list[slice]:
    """For work that would take much memory on all rows at once."""
    return [slice(start, start + ROWS_A_STEP) for start in range(0, len(rows), ROWS_A_STEP)]


def in_bytes(points: np.ndarray) -> np.ndarray:
    """This moves a similarity by about 0.001."""
    levels = (np.rint(in_floats(points[step]) * LEVELS).clip(-127, 127) for step in steps(points))
    return np.concatenate([step.astype(np.int8) for step in levels])


def in_floats(kept: np.ndarray) -> np.ndarray:
    points = kept.astype(np.float32)
    return np.divide(points, LEVELS, out=points) if kept.dtype == np.int8 else points


class Neighbours:
    """Searches some rows of the points. The more signs two points share, the smaller is the angle between them.

    So it reads one bit for each coordinate of every row, and all of only a shortlist.
    """

    def __init__(self, kept: np.ndarray, rows: np.ndarray) -> None:
        self._kept, self._rows = kept, rows
        self._signs = np.concatenate([_signs(kept[rows[step]]) for step in steps(rows)])

    def nearest(self, point: np.ndarray, count: int) -> np.ndarray:
        """The rows, in no order."""
        asked = in_bytes(point[None]) if self._kept.dtype == np.int8 else point[None].astype(self._kept.dtype)
        [differing] = np.asarray(simsimd.cdist(_signs(asked), self._signs, "hamming", dtype="bin8"))
        shortlist = self._rows[_least(differing, SHORTLISTED_ROWS)]
        [similarities] = np.asarray(simsimd.cdist(asked, self._kept[shortlist], "dot"))
        return shortlist[_least(-similarities, count)]


def _signs(points: np.ndarray) -> np.ndarray:
    return np.packbits(points > 0, axis=1)


def _least(values: np.ndarray, count: int) -> np.ndarray:
    return np.argpartition(values, min(count, len(values)) - 1)[:count]
