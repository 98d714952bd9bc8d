"""The overlay: the image with its Chinese erased, and the English drawn in its place."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from mctit.ocr.geometry import find_intersections, pad_quad, stack_quads
from mctit.overlay.drawing import draw_label
from mctit.overlay.erasing import CROP_MARGIN, erase_row
from mctit.overlay.placement import Label, create_labels, place_labels
from mctit.results import Line

__all__ = ["render_overlay"]


def render_overlay(picture: Image.Image, lines: Sequence[Line], system: str, scale: float = 1.0) -> Image.Image:
    """Return a copy of the RGB `picture`, without metadata, with the translations of `system` drawn in.

    Args:
        picture: The upright image.
        lines: All its lines. One whose translation equals its text is left intact, and nothing is drawn over it.
        system: The key of `Line.translations`. A line with warnings for it is marked.
        scale: The size of `picture`, relative to the image in whose pixels `Line.rows` are given.
    """
    canvas = np.array(picture)
    quads = stack_quads([row for line in lines for row in line.rows]) * np.float32(scale)
    line_indices = np.array([index for index, line in enumerate(lines) for _ in line.rows], int)
    is_redrawn = np.array([line.translations[system] != line.text for line in lines], bool)[line_indices]
    neighbors: list[list[int]] = [[] for _ in quads]
    for index, other in zip(*find_intersections(pad_quad(quads, *[CROP_MARGIN] * 4), quads), strict=True):
        if not is_redrawn[other]:
            neighbors[index].append(other)

    # All rows are erased before any label is placed, since a label may extend over its neighbors' margins.
    styles = {index: erase_row(canvas, quads[index], quads[neighbors[index]]) for index in np.flatnonzero(is_redrawn)}
    labels: list[Label] = []
    for line_index, start, count in zip(*np.unique(line_indices, return_index=True, return_counts=True), strict=True):
        if is_redrawn[start]:
            rows = np.arange(start, start + count)
            others = np.delete(quads, rows, axis=0) if count > 1 else quads[:0]
            labels += create_labels(lines[line_index], system, quads[rows], [styles[row] for row in rows], others)
    for placement in place_labels(canvas, labels, quads[~is_redrawn]):
        draw_label(canvas, placement)
    return Image.fromarray(canvas)
