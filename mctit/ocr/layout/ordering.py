"""Reading order: of the lines within a table, and of the blocks on a page. Boxes are in page coordinates."""

import numpy as np

ROW_CORE_INSET = 0.3  # of a box's thickness, at its top and bottom; the boxes of adjacent rows overlap


def _split_at_gaps(indices: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> list[np.ndarray]:
    """Sort `indices` by their interval's start, and split them wherever no interval covers a gap."""
    indices = indices[np.argsort(starts[indices], kind="stable")]
    is_gap = starts[indices[1:]] >= np.maximum.accumulate(ends[indices])[:-1]
    return np.split(indices, np.flatnonzero(is_gap) + 1)


def order_cells(boxes: np.ndarray, thicknesses: np.ndarray) -> list[int]:
    """Return the indices of `boxes` [n, 4] row by row. A row of the table is as tall as its tallest cell."""
    left, top, right, bottom = boxes.T
    inset = ROW_CORE_INSET * thicknesses
    return [
        index
        for row in _split_at_gaps(np.arange(len(boxes)), top + inset, bottom - inset)
        for cell in _split_at_gaps(row, left + inset, right - inset)
        for index in _order_by_baseline(cell, boxes, thicknesses)
    ]


def _order_by_baseline(indices: np.ndarray, boxes: np.ndarray, thicknesses: np.ndarray) -> list[int]:
    """Order boxes that no gap separates: by their first rows, and from the left where those are level."""
    top = boxes[:, 1]
    rows = _split_at_gaps(indices, top + 0.35 * thicknesses, top + 0.65 * thicknesses)
    return [index for row in rows for index in sorted(row.tolist(), key=lambda index: boxes[index, 0])]


def order_blocks(boxes: np.ndarray, thicknesses: np.ndarray, is_column: np.ndarray) -> list[int]:
    """Return the indices of the blocks `boxes` [n, 4] in reading order, by recursive XY cut.

    A vertical cut has priority if it separates columns of several rows each (`is_column`); otherwise the page is cut
    into horizontal bands, so that the scattered signs of a street are read from the top.
    """
    inset = ROW_CORE_INSET * thicknesses
    left, top, right, bottom = boxes.T + np.array([[1], [1], [-1], [-1]]) * inset

    order: list[int] = []
    pending = [np.arange(len(boxes))]
    while pending:
        indices = pending.pop()
        parts = _merge_bands(_split_at_gaps(indices, top, bottom), left, right, is_column)
        if len(parts) == 1:
            parts = _split_at_gaps(indices, left, right)
        if len(parts) == 1:
            order += _order_by_baseline(indices, boxes, thicknesses)
        else:
            pending += reversed(parts)
    return order


def _merge_bands(
    bands: list[np.ndarray], left: np.ndarray, right: np.ndarray, is_column: np.ndarray
) -> list[np.ndarray]:
    """Merge consecutive bands that share a gutter, since paragraph breaks in two columns can be level by chance."""
    merged = [bands[0]]
    for band in bands[1:]:
        union = np.concatenate([merged[-1], band])
        columns = _split_at_gaps(union, left, right)
        has_gutter = len(_split_at_gaps(merged[-1], left, right)) > 1
        if has_gutter and sum(is_column[column].any() for column in columns) > 1:
            merged[-1] = union
        else:
            merged.append(band)
    return merged
