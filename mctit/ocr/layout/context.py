"""What every step of layout analysis consults, and the measurements that they share."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from mctit.ocr.foreground import extract_foreground, find_ruled_lines
from mctit.ocr.geometry import (
    create_rectangle,
    find_intersections,
    get_quad_axes,
    get_quad_size,
)
from mctit.ocr.layout.config import LayoutConfig
from mctit.ocr.phrase import TextScorer

COLOR_CROP_HEIGHT = 32
RULE_OVERHANG = 0.3  # a ruled line extends this many thicknesses beyond the text, unlike an underline
RULE_INSET = 0.22  # a box's margin, in thicknesses, which may contain the line


@dataclass(frozen=True)
class LayoutContext:
    rgb: np.ndarray
    score_text: TextScorer
    config: LayoutConfig

    def compute_gain(self, first: str, second: str) -> float:
        """Return the log-probability of the joined texts, minus that of the two as separate lines."""
        return self.score_text(first + second) - self.score_text(first) - self.score_text(second)

    def compute_color_distance(self, first: np.ndarray, second: np.ndarray) -> float:
        """Return the distance between the text colors of two quads."""
        colors = [extract_foreground(self.rgb, quad, COLOR_CROP_HEIGHT).color for quad in (first, second)]
        return float(np.linalg.norm(colors[0] - colors[1]))

    def has_rule_between(self, upper: np.ndarray, lower: np.ndarray) -> bool:
        """Return whether a ruled line separates the quad `upper` from the quad `lower`, which is under it."""
        axes = get_quad_axes(max(upper, lower, key=lambda quad: float(get_quad_size(quad)[0])))
        thickness = float(min(get_quad_size(upper)[1], get_quad_size(lower)[1]))
        first, second = upper @ axes.T, lower @ axes.T
        along = np.concatenate([first[:, 0], second[:, 0]])
        top, bottom = first[2:, 1].mean() - RULE_INSET * thickness, second[:2, 1].mean() + RULE_INSET * thickness
        if bottom - top < 0.2 * thickness:
            return False
        overhang = RULE_OVERHANG * thickness
        band = create_rectangle(along.min() - overhang, top, along.max() + overhang, bottom) @ axes
        return bool(find_ruled_lines(self.rgb, band, thickness))


class Pairs(NamedTuple):
    """Pairs of quads. The distances [pair] are those of `second` from `first`, in the thickness of `first`."""

    first: np.ndarray
    second: np.ndarray
    start: np.ndarray  # from the start of `first` to that of `second`, along the text
    end: np.ndarray  # from the end of `first` to that of `second`
    gap_ahead: np.ndarray  # from the end of `first` to the start of `second`
    gap_below: np.ndarray  # from the bottom of `first` to the top of `second`
    offset: np.ndarray  # between the center lines, toward the next row
    size_difference: np.ndarray  # the logarithm of the ratio of the thicknesses
    cosine: np.ndarray  # between the directions

    def select(self, selection: np.ndarray) -> Pairs:
        return Pairs(*(column[selection] for column in self))

    def select_nearest(self, key: np.ndarray, distance: np.ndarray) -> Pairs:
        """Keep the pair with the smallest `distance` for each value of `key`."""
        order = np.lexsort((distance, key))
        return self.select(order[np.unique(key[order], return_index=True)[1]])


def find_pairs(origins: np.ndarray, search_areas: np.ndarray, quads: np.ndarray) -> Pairs:
    """Pair each of `origins` with the other `quads` that intersect its search area. All are [n, 4, 2]."""
    first, second = find_intersections(search_areas, quads)
    first, second = first[first != second], second[first != second]
    length, thickness = get_quad_size(origins[first])
    axes = get_quad_axes(origins[first])
    # A tilt moves the midpoints of the sides less than the corners.
    midpoints = (quads[second] + np.roll(quads[second], -1, axis=1)) / 2
    points = (midpoints - origins[first, :1]) @ axes.swapaxes(1, 2) / thickness[:, None, None]
    (start, top), (end, bottom), aspect = points.min(1).T, points.max(1).T, length / thickness
    return Pairs(
        first,
        second,
        start=start,
        end=end - aspect,
        gap_ahead=start - aspect,
        gap_below=top - 1,
        offset=(top + bottom - 1) / 2,
        size_difference=np.log((bottom - top).clip(1e-3)),
        cosine=(axes[:, 0] * get_quad_axes(quads[second])[:, 0]).sum(1),
    )
