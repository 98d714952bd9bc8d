"""Where each translation goes, and at which size. English is longer than Chinese, so it may use free space."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from mctit.ocr.detection import crop_quad
from mctit.ocr.geometry import (
    create_rectangle,
    find_intersections,
    get_axes,
    get_enclosing_quad,
    get_main_direction,
    get_quad_axes,
    get_quad_size,
    order_corners,
    pad_quad,
    stack_quads,
)
from mctit.overlay.erasing import CORE_INSET, TextStyle
from mctit.overlay.typesetting import fit_font_size, measure_text, split_drawable_words
from mctit.results import Line

WARNING_SUFFIX = "(?)"

# In thicknesses of a row.
MAX_FONT_SIZE = 0.68
MAX_HORIZONTAL_GROWTH = 5.0  # at each end
MAX_VERTICAL_GROWTH = 0.35
CLEARANCE = 0.15  # from an edge
MIN_GUTTER = 0.5  # between two texts side by side
MAX_ROW_GAP = 1.0  # between rows that share one rectangle

PROBE_THICKNESS = 16  # pixels per row, in the search for free space
MAX_FREE_DIFFERENCE = 26  # from the background, in 8-bit levels
MIN_HORIZONTAL_SIZE_RATIO = 0.65  # below it, the English of a column runs downward too
MAX_THICKNESS_RATIO = 1.4  # among the rows of a block that share a font size
MIN_SHARED_SIZE_RATIO = 0.5  # to the median size: one long line does not shrink its whole block further
MAX_ALIGNMENT_ERROR = 0.35  # in thicknesses
MAX_LEVELED_RISE = 0.2  # in thicknesses, between the ends of a row
MAX_LEVELED_SLOPE = 0.012
MAX_SHARED_COLOR_DISTANCE = 60


@dataclass(frozen=True)
class Label:
    """The words that replace one row, or several adjacent rows."""

    words: list[str]
    quad: np.ndarray  # the erased area, in the direction of the English
    row_thickness: float
    style: TextStyle
    block_index: int | None
    has_warning: bool
    is_flush_left: bool = False  # its own rows start at one margin
    arc: np.ndarray | None = None  # [segment, 4, 2] for curved text

    @property
    def max_font_size(self) -> float:
        return MAX_FONT_SIZE * self.row_thickness


@dataclass(frozen=True)
class Placement:
    label: Label
    area: np.ndarray  # [4]: left, top, right and bottom, in pixels from the first corner of `label.quad`
    font_size: float
    alignment: float  # 0 for left, 0.5 for centered, 1 for right


def create_labels(
    line: Line, system: str, rows: np.ndarray, styles: Sequence[TextStyle], other_rows: np.ndarray
) -> list[Label]:
    """Divide the translation of `line` among its `rows` [n, 4, 2], so that it covers nothing between them."""
    words, has_warning = split_drawable_words(line.translations[system]), system in line.warnings
    if words and has_warning:
        words[-1] += f" {WARNING_SUFFIX}"
    is_arc = len(rows) > 2 and np.allclose(rows[1:, [0, 3]], rows[:-1, [1, 2]], atol=0.5)
    is_arc = is_arc and not np.allclose(get_quad_axes(rows[0]), get_quad_axes(rows[-1]), atol=0.05)
    if not is_arc:
        rows = stack_quads([style.quad for style in styles])
    lengths, thicknesses = get_quad_size(rows)
    groups = [list(range(len(rows)))] if is_arc else _group_adjacent_rows(rows, other_rows)
    # Each group takes the words whose middle falls into its share of the total length.
    widths = np.array([measure_text(word + " ") for word in words])
    shares = np.cumsum([lengths[group].sum() for group in groups]) / lengths.sum()
    ends = np.searchsorted(widths.cumsum() - widths / 2, shares * widths.sum())
    labels = []
    for group, (start, end) in zip(groups, pairwise([0, *ends]), strict=True):
        if start < end:
            longest = group[lengths[group].argmax()]
            quad = get_enclosing_quad(list(rows[group]), rows[longest, 1] - rows[longest, 0])
            thickness = float(thicknesses[group].mean())
            left, right = np.ptp((rows[group] @ get_quad_axes(quad)[0])[:, :2], axis=0) / thickness
            label = Label(words[start:end], quad, thickness, styles[longest], line.block_index, has_warning)
            is_flush_left = bool(left < MAX_ALIGNMENT_ERROR < right)
            labels.append(replace(label, arc=rows) if is_arc else _orient_label(label, is_flush_left))
    return labels


def _group_adjacent_rows(rows: np.ndarray, other_rows: np.ndarray) -> list[list[int]]:
    """Group consecutive rows that are close and parallel, if their common rectangle covers no other text."""
    groups = [[0]]
    for index, (previous, row) in enumerate(pairwise(rows), 1):
        reach = pad_quad(previous, after=MAX_ROW_GAP, below=MAX_ROW_GAP)
        merged = get_enclosing_quad([*rows[groups[-1]], row])
        cores = pad_quad(other_rows, *[-2.5 * CORE_INSET] * 4)
        if (
            get_quad_axes(previous)[0] @ get_quad_axes(row)[0] > 0.97
            and find_intersections(reach[None], row[None])[0].size
            and not find_intersections(cores, merged[None])[0].size
        ):
            groups[-1].append(index)
        else:
            groups.append([index])
    return groups


def _orient_label(label: Label, is_flush_left: bool) -> Label:
    """Make the English of a column horizontal, if it is then not much smaller than when it runs downward."""
    if abs(get_quad_axes(label.quad)[0, 1]) < 0.7:
        return replace(label, is_flush_left=is_flush_left)
    horizontal = order_corners(label.quad)
    rotated_size, horizontal_size = (
        fit_font_size(label.words, float(width), float(height), label.max_font_size)
        for width, height in map(get_quad_size, (label.quad, horizontal))
    )
    return replace(label, quad=horizontal) if horizontal_size >= MIN_HORIZONTAL_SIZE_RATIO * rotated_size else label


def place_labels(canvas: np.ndarray, labels: Sequence[Label], kept_rows: np.ndarray) -> list[Placement]:
    """Give each label an area of the erased `canvas`, clear of the others and of `kept_rows`, and a font size."""
    straight = _harmonize_blocks([label for label in labels if label.arc is None])
    alignments = _find_alignments(straight)
    areas = np.array([[0, 0, *get_quad_size(label.quad)] for label in straight], float).reshape(-1, 4)
    obstacles = stack_quads([*kept_rows, *(quad for label in labels if label.arc is not None for quad in label.arc)])
    for axis in (0, 1):
        areas = _grow_areas(canvas, straight, areas, alignments, obstacles, axis)
    sizes = [
        fit_font_size(label.words, right - left, bottom - top, label.max_font_size)
        for label, (left, top, right, bottom) in zip(straight, areas.tolist(), strict=True)
    ]
    placements = list(
        map(Placement, straight, areas, _share_font_sizes(straight, np.array(sizes)), alignments, strict=True)
    )
    return placements + [_place_on_arc(label, label.arc) for label in labels if label.arc is not None]


def _place_on_arc(label: Label, arc: np.ndarray) -> Placement:
    length = float(np.linalg.norm(arc[:, [1, 2]].mean(1) - arc[:, [0, 3]].mean(1), axis=1).sum())
    size = min(label.max_font_size, length / measure_text(" ".join(label.words)))
    return Placement(label, np.array([0, 0, length, label.row_thickness]), size, 0.5)


def _group_by_block(labels: Sequence[Label]) -> list[list[int]]:
    groups = defaultdict(list)
    for index, label in enumerate(labels):
        groups[-1 - index if label.block_index is None else label.block_index].append(index)
    return list(groups.values())


def _harmonize_blocks(labels: Sequence[Label]) -> list[Label]:
    """Remove the noise of measurement within each block: nearly equal directions and colors become equal."""
    result = list(labels)
    for group in _group_by_block(labels):
        quads = stack_quads([labels[index].quad for index in group])
        axes = get_axes(get_main_direction(quads))
        if abs(axes[0, 1]) < MAX_LEVELED_SLOPE:
            axes = get_axes(axes[0] * [1, 0])
        color = np.median([labels[index].style.color for index in group], axis=0)
        for index, quad, length, thickness in zip(group, quads, *get_quad_size(quads), strict=True):
            style = labels[index].style
            if np.linalg.norm(style.color - color) < MAX_SHARED_COLOR_DISTANCE:
                style = replace(style, color=color)
            if np.linalg.norm(get_quad_axes(quad)[0] - axes[0]) * length < MAX_LEVELED_RISE * thickness:
                quad = quad.mean(0) + create_rectangle(-length, -thickness, length, thickness) / 2 @ axes
            result[index] = replace(labels[index], quad=quad.astype(np.float32), style=style)
    return result


def _find_alignments(labels: Sequence[Label]) -> list[float]:
    """A label is flush left or right if more rows of its block share that edge with it than share its center."""
    alignments = [0.0 if label.is_flush_left else 0.5 for label in labels]
    for group in _group_by_block(labels):
        quads = stack_quads([labels[index].quad for index in group])
        positions = quads @ get_quad_axes(quads[get_quad_size(quads)[0].argmax()])[0]
        edges = np.array([positions.mean(1), positions.min(1), positions.max(1)])
        tolerances = MAX_ALIGNMENT_ERROR * np.array([labels[index].row_thickness for index in group])
        counts = np.array(
            [np.diff(np.searchsorted(np.sort(x), [x - tolerances, x + tolerances]), axis=0)[0] for x in edges]
        )
        for index, best in zip(group, counts.argmax(0).tolist(), strict=True):
            if best:
                alignments[index] = best - 1.0
    return alignments


def _share_font_sizes(labels: Sequence[Label], sizes: np.ndarray) -> list[float]:
    """Give one size to the labels of a block whose Chinese had one size."""
    thicknesses = np.array([label.row_thickness for label in labels])
    for group in _group_by_block(labels):
        order = np.array(group)[np.argsort(thicknesses[group])]
        while len(order):
            members, order = np.split(
                order, [np.searchsorted(thicknesses[order], MAX_THICKNESS_RATIO * thicknesses[order[0]])]
            )
            shared = sizes[members][sizes[members] >= MIN_SHARED_SIZE_RATIO * np.median(sizes[members])].min()
            sizes[members] = np.minimum(sizes[members], shared)
    return list(sizes.tolist())


def map_area(label: Label, area: np.ndarray) -> np.ndarray:
    """Return the quad, in the image's pixels, of `area` in the coordinates of `label`."""
    return np.asarray(label.quad[0] + create_rectangle(*area) @ get_quad_axes(label.quad), np.float32)


def _grow_areas(
    canvas: np.ndarray,
    labels: Sequence[Label],
    areas: np.ndarray,
    alignments: Sequence[float],
    obstacles: np.ndarray,
    axis: int,
) -> np.ndarray:
    """Extend `areas` [label, 4] along `axis` over plain background. Two labels divide a gap by their demands."""
    thicknesses = np.array([label.row_thickness for label in labels])
    demands = np.zeros((len(labels), 2))  # in pixels, before and after the area
    for index, (label, (left, top, right, bottom)) in enumerate(zip(labels, areas.tolist(), strict=True)):
        if fit_font_size(label.words, right - left, bottom - top, label.max_font_size) < label.max_font_size:
            excess = measure_text(" ".join(label.words)) * label.max_font_size - (right - left) + 1
            horizontal = np.array([alignments[index] > 0, alignments[index] < 1]) * excess
            limit = (MAX_VERTICAL_GROWTH if axis else MAX_HORIZONTAL_GROWTH) * label.row_thickness
            demands[index] = limit if axis else horizontal.clip(0, limit)

    def extend(growth: np.ndarray) -> np.ndarray:
        extended = areas.copy()
        extended[:, axis::2] += growth * [-1, 1]
        return extended

    growths = demands.copy()
    for index in np.flatnonzero(demands.any(1)).tolist():
        growths[index] = _measure_free_space(canvas, labels[index], areas[index], demands[index], axis)
    quads = stack_quads([*map(map_area, labels, areas, strict=True), *obstacles])
    search_areas = stack_quads(
        list(map(map_area, labels, extend(2 * growths + MIN_GUTTER * thicknesses[:, None]), strict=True))
    )
    limits = growths.copy()
    for index, other in zip(*find_intersections(search_areas, quads), strict=True):
        points = (quads[other] - labels[index].quad[0]) @ get_quad_axes(labels[index].quad).T
        (start, end), (low, high) = areas[index, axis::2], areas[index, 1 - axis :: 2]
        side = int(points[:, axis].mean() > (start + end) / 2)
        gap = points[:, axis].min() - end if side else start - points[:, axis].max()
        overlap = min(points[:, 1 - axis].max(), high) - max(points[:, 1 - axis].min(), low)
        if index != other and overlap > max(-gap, 0.3 * thicknesses[index]):
            competing = growths[other, 1 - side] if other < len(labels) else 0.0
            spare = gap - (1 - axis) * MIN_GUTTER * thicknesses[index]
            share = 0.5 if spare < 0 else growths[index, side] / max(growths[index, side] + competing, 1e-6)
            allowed = share * spare
            limits[index, side] = min(limits[index, side], max(allowed, -2 * CORE_INSET * thicknesses[index]))
    return extend(np.maximum(limits, -0.25 * np.diff(areas[:, axis::2])))


def _measure_free_space(
    canvas: np.ndarray, label: Label, area: np.ndarray, demand: np.ndarray, axis: int
) -> np.ndarray:
    """Return how much of `demand` [2] the plain background allows before and after `area` along `axis`."""
    clearance, free = CLEARANCE * label.row_thickness, np.zeros(2)
    scale = min(PROBE_THICKNESS / label.row_thickness, 1.0)
    for side, direction in enumerate((-1, 1)):
        if demand[side] == 0:
            continue
        # The probe starts inside the area, where it samples the local background.
        probe, edge = area + clearance * np.array([1, 1, -1, -1]), area[axis + 2 * side]
        probe[axis::2] = sorted((edge - direction * 2 * clearance, edge + direction * (demand[side] + clearance)))
        quad = map_area(label, probe)
        pixels = np.moveaxis(crop_quad(canvas, quad, scale), 1 - axis, 0)[::direction].astype(np.int16)
        is_blocked = (np.abs(pixels - pixels[0]).max(-1) > MAX_FREE_DIFFERENCE).mean(1) > 0.1
        distance = np.append(is_blocked, True).argmax() / len(pixels) * (probe[axis + 2] - probe[axis])
        # The crop repeats the image's border, so the distance to that border is a limit of its own.
        step = direction * get_quad_axes(label.quad)[axis]
        origin = map_area(label, area).mean(0) + step * (area[axis + 2] - area[axis]) / 2
        to_border = np.where(step > 0, canvas.shape[1::-1] - origin, origin) / np.abs(step).clip(1e-6)
        free[side] = min(max(distance - 3 * clearance, 0), max(to_border.min(), 0) - clearance, demand[side])
    return free
