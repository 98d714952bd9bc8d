"""Table cells that the detector merged into one box, and the test for whether two boxes are different cells."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import shapely

from mctit.ocr.foreground import extract_foreground, find_ruled_lines, find_runs
from mctit.ocr.geometry import (
    get_quad_axes,
    get_quad_size,
    get_quarter_turns,
    order_corners,
    pad_quad,
    slice_quad,
    stack_quads,
)
from mctit.ocr.layout.context import LayoutContext
from mctit.ocr.layout.patterns import AMOUNT
from mctit.ocr.phrase import Phrase
from mctit.ocr.recognition import MIN_OCR_CONFIDENCE
from mctit.text.normalization import has_chinese

CROP_HEIGHT = 32
CELL_MARGIN = 0.14  # around the strokes of a cell, in thicknesses
RULE_OVERHANG = 0.45


class HeaderIndex:
    """The boxes that can head a row or a column of a table: horizontal Chinese words, and amounts."""

    def __init__(self, phrases: Sequence[Phrase], context: LayoutContext) -> None:
        headers = [
            phrase
            for phrase in phrases
            if len(phrase.text) > 1
            and (has_chinese(phrase.text) or AMOUNT.fullmatch(phrase.text))
            and phrase.recognition.confidence >= MIN_OCR_CONFIDENCE
            and get_quarter_turns(phrase.quad) == 0
        ]
        self._quads = stack_quads([header.quad for header in headers])
        self._is_short = np.array(
            [len(header.text) <= context.config.max_header_characters for header in headers], bool
        )
        self._tree = shapely.STRtree(shapely.polygons(self._quads))
        self._max_distance = context.config.max_header_distance

    def count_aligned_pairs(self, first: np.ndarray, second: np.ndarray) -> int:
        """Count the pairs of separate headers that line up with the adjacent quads `first` and `second`.

        The quads run in the same direction. Headers are searched across it, up to a box that spans the gap.
        """
        axes, thickness = get_quad_axes(first), float(get_quad_size(first)[1])
        both = np.array([first[0], second[1], second[2], first[3]])
        search_area = pad_quad(both, above=self._max_distance, below=self._max_distance)
        indices = self._tree.query(shapely.polygons(search_area))
        if get_quarter_turns(first) % 2:  # a column beside the rows of a paragraph is no table
            indices = indices[self._is_short[indices]]
        points = (self._quads[indices] - first.mean(0)) @ axes.T
        (starts, tops), (ends, bottoms) = points.min(1).T, points.max(1).T
        spans = [((quad - first.mean(0)) @ axes[0])[:2] for quad in (first, second)]
        overlaps = [
            np.minimum(ends, end) - np.maximum(starts, start) > 0.45 * np.minimum(ends - starts, end - start)
            for start, end in spans
        ]
        count = 0
        for distances in (tops, -bottoms):
            is_beyond = distances > 0
            limit = distances[is_beyond & overlaps[0] & overlaps[1]].min(initial=np.inf)
            is_visible = is_beyond & (distances < limit)
            left, right = np.flatnonzero(is_visible & overlaps[0]), np.flatnonzero(is_visible & overlaps[1])
            is_level = np.minimum.outer(bottoms[left], bottoms[right]) - np.maximum.outer(tops[left], tops[right])
            count += int((is_level > 0.3 * thickness).any(1).sum())
        return count


def find_cells(phrase: Phrase, headers: HeaderIndex, context: LayoutContext) -> list[np.ndarray]:
    """Return the quads of the table cells in the box `phrase`, or none if it does not span several cells.

    A box is cut at a ruled line, and at a wide gap whose two sides line up with separate headers.
    """
    length, thickness = map(float, get_quad_size(phrase.quad))
    is_column = get_quarter_turns(phrase.quad) % 2 == 1
    if len(phrase.rows) > 1 or length < 1.5 * thickness or not (is_column or _has_wide_spacing(phrase)):
        return []
    foreground = extract_foreground(context.rgb, phrase.quad, CROP_HEIGHT)
    height, width = foreground.mask.shape
    crossing = np.roll(pad_quad(phrase.quad, above=RULE_OVERHANG, below=RULE_OVERHANG), 1, axis=0)
    rules = np.array(find_ruled_lines(context.rgb, crossing, thickness)) * width
    has_stroke = foreground.mask[height // 8 : height - height // 8].any(0)
    for start, end in find_runs(has_stroke):
        if end - start < 0.25 * height and ((start - 2 <= rules) & (rules <= end + 2)).any():
            has_stroke[start:end] = False

    config = context.config
    min_gap = (config.min_vertical_cell_gap if is_column else config.min_cell_gap) * height
    runs = find_runs(has_stroke)
    is_sliver = ((runs[:, 0] == 0) | (runs[:, 1] == width)) & (runs[:, 1] - runs[:, 0] < 0.4 * height)
    runs = runs[~is_sliver]  # the edge of the next cell, which has a box of its own
    gaps = runs[1:, 0] - runs[:-1, 1]
    is_ruled = (np.diff(np.searchsorted(rules, runs.mean(1))) > 0) & (gaps >= config.min_ruled_cell_gap * height)
    is_candidate = is_ruled | (gaps >= min_gap)
    groups = np.split(runs, np.flatnonzero(is_candidate) + 1) if is_candidate.any() else []
    spans = [(group[0, 0] / width, group[-1, 1] / width) for group in groups]

    cells = spans[:1]
    for (previous, span), has_rule in zip(pairwise(spans), is_ruled[is_candidate], strict=True):
        quads = slice_quad(phrase.quad, cells[-1][0], previous[1]), slice_quad(phrase.quad, *span)
        index = int(np.searchsorted(phrase.recognition.character_centers, (previous[1] + span[0]) / 2))
        gain = context.compute_gain(phrase.text[:index], phrase.text[index:])
        if (has_rule and gain < config.max_gain_across_rule) or _are_separate_cells(*quads, headers):
            cells.append(span)
        else:
            cells[-1] = cells[-1][0], span[1]
    if len(cells) < 2:
        return []
    return [order_corners(pad_quad(_widen(slice_quad(phrase.quad, *span)), CELL_MARGIN, CELL_MARGIN)) for span in cells]


def _are_separate_cells(first: np.ndarray, second: np.ndarray, headers: HeaderIndex) -> bool:
    return headers.count_aligned_pairs(*(_widen(quad) for quad in (first, second))) > 0


def _widen(quad: np.ndarray) -> np.ndarray:
    """Give the tight quad of a thin glyph, such as 1 or 一, half a thickness of length."""
    length, thickness = get_quad_size(quad)
    margin = max(0.5 - float(length / thickness), 0.0) / 2
    axes = get_quad_axes(np.roll(quad, 1, axis=0))  # its short sides are too short to give a direction
    return np.asarray(quad + np.outer([-1, 1, 1, -1], axes[1]) * margin * thickness, np.float32)


def _has_wide_spacing(phrase: Phrase) -> bool:
    """A cheap test that spares most rows the pixel analysis: a space, a bar, or two characters far apart."""
    length, thickness = get_quad_size(phrase.quad)
    steps = np.diff([0, *phrase.recognition.character_centers, 1]) * length / thickness
    return bool(phrase.recognition.spaces or "|" in phrase.text or steps.max() > 1.15)
