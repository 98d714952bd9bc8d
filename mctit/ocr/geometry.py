"""Geometry of text boxes.

A *quad* is an array [4, 2] of corners, clockwise from where its text starts. Its *length* runs along the text, and
its *thickness* toward the next row. Columns follow each other from right to left, so a column is a row rotated by
90°, and the same code handles both.
"""

from collections.abc import Sequence

import numpy as np
import shapely

MIN_VERTICAL_ASPECT = 1.5  # the height of a box over its width, from which it is read as a column

_AXIS_SIGNS = np.array([[1, 1], [-1, 1]], np.float32)


def create_rectangle(left: float, top: float, right: float, bottom: float) -> np.ndarray:
    return np.array([[left, top], [right, top], [right, bottom], [left, bottom]], np.float32)


def stack_quads(quads: Sequence[np.ndarray]) -> np.ndarray:
    """Return `quads` as one array [n, 4, 2], even if there are none."""
    return np.array(quads, np.float32).reshape(-1, 4, 2)


def order_corners(quad: np.ndarray) -> np.ndarray:
    """Return the corners of `quad`, clockwise from the top left."""
    sides = np.roll(quad, -1, axis=0) - quad
    return np.roll(quad, -int((sides[:, 0] / np.linalg.norm(sides, axis=1).clip(1e-6)).argmax()), axis=0)


def get_quad_size(quads: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the length and the thickness of `quads` [..., 4, 2]."""
    sides = quads[..., 1::2, :] - quads[..., :1, :]
    sizes = np.maximum(np.hypot(sides[..., 0], sides[..., 1]), 1)
    return sizes[..., 0], sizes[..., 1]


def get_axes(direction: np.ndarray) -> np.ndarray:
    """[..., 2] -> [..., 2, 2]: the unit vector along `direction`, and the one toward the next row."""
    along = direction / np.maximum(np.hypot(direction[..., :1], direction[..., 1:]), 1e-6)
    return np.asarray(along[..., [[0, 1], [1, 0]]] * _AXIS_SIGNS)


def get_quad_axes(quads: np.ndarray) -> np.ndarray:
    """[..., 4, 2] -> [..., 2, 2]: see `get_axes`."""
    return get_axes(quads[..., 1, :] - quads[..., 0, :])


def get_enclosing_quad(quads: Sequence[np.ndarray], direction: np.ndarray | None = None) -> np.ndarray:
    """Return the smallest rectangle around `quads` that runs in `direction`, by default that of the first."""
    axes = get_quad_axes(quads[0]) if direction is None else get_axes(direction)
    points = np.concatenate(quads) @ axes.T
    return np.asarray(create_rectangle(*points.min(0), *points.max(0)) @ axes, np.float32)


def slice_quad(quad: np.ndarray, start: float, end: float) -> np.ndarray:
    """Return the part of `quad` from `start` to `end`, which are fractions of its length."""
    origins = quad[[0, 0, 3, 3]]
    return np.asarray(origins + np.array([[start], [end], [end], [start]]) * (quad[[1, 1, 2, 2]] - origins), np.float32)


def pad_quad(
    quads: np.ndarray, before: float = 0.0, after: float = 0.0, above: float = 0.0, below: float = 0.0
) -> np.ndarray:
    """Move each side of `quads` [..., 4, 2] outward by the given multiple of the thickness."""
    offsets = create_rectangle(-before, -above, after, below) @ get_quad_axes(quads)
    return np.asarray(quads + offsets * get_quad_size(quads)[1][..., None, None], np.float32)


def get_quarter_turns(quads: np.ndarray) -> np.ndarray:
    """Return 0 for text that runs right, 1 for down, 2 for left and 3 for up."""
    directions = quads[..., 1, :] - quads[..., 0, :]
    return np.asarray(np.round(np.arctan2(directions[..., 1], directions[..., 0]) / (np.pi / 2)).astype(int) % 4)


def get_main_direction(quads: np.ndarray) -> np.ndarray:
    """Return the direction in which most of the text of `quads` [n, 4, 2] runs, by length, with its mean skew."""
    length, thickness = get_quad_size(quads)
    turns = get_quarter_turns(quads)
    weights = np.where(length >= MIN_VERTICAL_ASPECT * thickness, length, 1e-3)
    return np.asarray((quads[:, 1] - quads[:, 0])[turns == np.bincount(turns, weights).argmax()].sum(0))


def find_intersections(queries: np.ndarray, quads: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the indices into `queries` [m, 4, 2] and `quads` [n, 4, 2] of the pairs that intersect, by an R-tree."""
    tree = shapely.STRtree(shapely.polygons(quads))
    query_indices, indices = tree.query(shapely.polygons(queries), predicate="intersects")
    return query_indices, indices


def get_reading_order(quads: Sequence[np.ndarray]) -> list[int]:
    """Return the indices of `quads` row by row, with no layout analysis. Columns are read from the right."""
    if not len(quads):
        return []
    corners = np.array(quads)
    corners = corners @ get_axes(get_main_direction(corners)).T
    (along, across), thickness = corners.mean(1).T, get_quad_size(corners)[1]
    rows: list[list[int]] = []
    for index in np.argsort(across, kind="stable").tolist():
        first = rows[-1][0] if rows else index
        if rows and across[index] - across[first] < min(thickness[index], thickness[first]) / 2:
            rows[-1].append(index)
        else:
            rows.append([index])
    return [index for row in rows for index in sorted(row, key=along.__getitem__)]
