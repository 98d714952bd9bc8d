"""Text detection: the detector's probability map for an image of any size, and the boxes in that map."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, product

import cv2
import numpy as np

from mctit.ocr.arcs import Arc, fit_arc
from mctit.ocr.engines import Engine
from mctit.ocr.geometry import create_rectangle, order_corners

STRIDE = 32  # the sides of the detector's input are multiples of it
TARGET_PIXELS = 736 * 736  # images are resized toward it
MIN_SCALE, MAX_SCALE = 0.8, 3.0  # toward TARGET_PIXELS; a smaller scale is faster, and loses small text
MAX_TILE_PIXELS = 1_500_000  # in one run of the detector
MAX_TILE_SIDE = 3840
TILE_OVERLAP = 192  # on each side of a seam, in the detector's pixels
MAX_FITTED_ASPECT = 2.5  # of a longer image, only a part of this aspect ratio has to fit into a tile
MIN_FITTED_SIDE = 2600
MAX_BLANK_DEVIATION = 0.01  # in 8-bit levels
MIN_UNPADDED_SIDE = 160  # a smaller image is probably a crop with no margin around its text

# The post-processing of DB (Liao et al., 2020), with RapidOCR's thresholds.
PIXEL_THRESHOLD = 0.3
BOX_THRESHOLD = 0.5
UNCLIP_RATIO = 1.5  # RapidOCR has 1.6, but a smaller map makes the kernels a little thicker
MIN_KERNEL_SIDE = 3
MAX_ARC_FILL = 0.68  # a region that fills more of its bounding rectangle is straight


@dataclass(frozen=True)
class Detection:
    quad: np.ndarray  # clockwise from the top left, in the image's pixels
    score: float  # the mean text probability
    arc: Arc | None = None  # for curved text, which `quad` encloses


@dataclass(frozen=True)
class TextMap:
    """The detector's output. Its pixel p is the pixel `p * pixel_size + origin` of an image of `image_size`."""

    levels: np.ndarray  # uint8 [height, width]: 255 times the text probability
    pixel_size: np.ndarray  # [2]
    origin: np.ndarray  # [2]
    image_size: np.ndarray  # [2]

    def find_boxes(
        self, pixel_threshold: float = PIXEL_THRESHOLD, box_threshold: float = BOX_THRESHOLD
    ) -> list[Detection]:
        """Return a box for each region above `pixel_threshold` whose mean probability reaches `box_threshold`."""
        mask = cv2.dilate((self.levels > 255 * pixel_threshold).view(np.uint8), np.ones((2, 2), np.uint8))
        contours = cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
        outlines = [contour for contour in reversed(contours) if cv2.contourArea(contour, True) < 0]  # not the holes
        detections = (self._fit_box(outline, box_threshold) for outline in outlines)
        return [detection for detection in detections if detection and detection.score >= box_threshold]

    def _fit_box(self, contour: np.ndarray, min_score: float) -> Detection | None:
        center, (width, height), angle = rectangle = cv2.minAreaRect(contour)
        if min(width, height) < MIN_KERNEL_SIDE:
            return None
        left, top, column_count, row_count = cv2.boundingRect(contour)
        levels = self.levels[top : top + row_count, left : left + column_count]
        if levels.max() < 255 * min_score:
            return None
        arc, mask = None, np.zeros_like(levels)
        if cv2.contourArea(contour) < MAX_ARC_FILL * width * height:
            cv2.fillPoly(mask, [contour], 1, offset=(-left, -top))
            arc = fit_arc(np.argwhere(mask)[:, ::-1] + [left, top], min(width, height))
        if arc is None:
            cv2.fillPoly(mask, [cv2.boxPoints(rectangle).astype(np.int32)], 1, offset=(-left, -top))
            distance = _get_unclip_distance(width, height)
        else:
            distance = _get_unclip_distance(arc.length, arc.thickness)
            arc = arc.pad(distance).transform(float(self.pixel_size.mean()), self.origin)
        corners = cv2.boxPoints((center, (width + 2 * distance, height + 2 * distance), angle))
        quad = (order_corners(corners) * self.pixel_size + self.origin).clip(0, self.image_size - 1)
        if np.linalg.norm(quad - np.roll(quad, 1, axis=0), axis=1).min() < 1:  # it lies in the padding
            return None
        return Detection(quad.astype(np.float32), cv2.mean(levels, mask)[0] / 255, arc)


def _get_unclip_distance(width: float, height: float) -> float:
    """The detector predicts a shrunken kernel of each box. Return the distance by which to grow it back."""
    return UNCLIP_RATIO * width * height / (2 * (width + height))


def get_default_scale(rgb: np.ndarray) -> float:
    """Return the scale of the first detection pass. A long screenshot or a panorama then takes several tiles."""
    short_side, long_side = sorted(rgb.shape[:2])
    if short_side < MIN_UNPADDED_SIDE:
        return 1.0
    long_side = min(long_side, max(round(MAX_FITTED_ASPECT * short_side), MIN_FITTED_SIDE))
    scale = min(max((TARGET_PIXELS / (short_side * long_side)) ** 0.5, MIN_SCALE), MAX_SCALE)
    return float(min(scale, (MAX_TILE_PIXELS / (short_side * long_side)) ** 0.5))


def compute_text_map(engine: Engine, rgb: np.ndarray, scale: float) -> TextMap:
    """Run the detector on `rgb` [height, width, 3], resized by about `scale`."""
    image_size = np.array(rgb.shape[1::-1])
    margin = 0
    if image_size.min() < MIN_UNPADDED_SIDE:
        margin = max(int(image_size.min()), STRIDE)
        background = np.median(np.concatenate([rgb[0], rgb[-1], rgb[:, 0], rgb[:, -1]]), axis=0)
        rgb = cv2.copyMakeBorder(rgb, margin, margin, margin, margin, cv2.BORDER_CONSTANT, value=background.tolist())
    size = np.array(rgb.shape[1::-1])
    map_size = np.maximum((size * scale / STRIDE).round().astype(int), 1) * STRIDE
    resized = cv2.resize(rgb, map_size.tolist(), interpolation=cv2.INTER_AREA if scale < 0.7 else cv2.INTER_LINEAR)
    return TextMap(_detect_in_tiles(engine, resized), size / map_size, np.full(2, -margin), image_size)


def _detect_in_tiles(engine: Engine, rgb: np.ndarray) -> np.ndarray:
    """Return the uint8 probability map of `rgb`, whose sides are multiples of STRIDE.

    The tiles' maps are stitched before boxes are fitted, so a line across a seam is found once and whole.
    """
    height, width = rgb.shape[:2]
    levels = np.zeros((height, width), np.uint8)
    row_count, column_count = _count_tiles(height, width)
    for (rows, row_context), (columns, column_context) in product(
        _split_side(height, row_count), _split_side(width, column_count)
    ):
        bgr = cv2.cvtColor(rgb[row_context, column_context], cv2.COLOR_RGB2BGR)
        # On a blank tile, the int8 detector would respond to its own padding.
        if cv2.meanStdDev(bgr)[1].max() > MAX_BLANK_DEVIATION:
            tile_levels = cv2.convertScaleAbs(engine.run_detector(bgr), alpha=255)
            top, left = rows.start - row_context.start, columns.start - column_context.start
            levels[rows, columns] = tile_levels[top:, left:][: rows.stop - rows.start, : columns.stop - columns.start]
    return levels


def _count_tiles(height: int, width: int) -> tuple[int, int]:
    """Return the number of tiles down and across. The 10 % of tolerance absorbs the rounding to STRIDE."""
    counts, sides = np.ones(2, int), np.array([height, width])
    while True:
        tile_sides = np.minimum(sides / counts + 2 * TILE_OVERLAP, sides)
        if tile_sides.prod() <= 1.1 * MAX_TILE_PIXELS and tile_sides.max() <= MAX_TILE_SIDE:
            return int(counts[0]), int(counts[1])
        counts[tile_sides.argmax()] += 1


def _split_side(side: int, count: int) -> Iterator[tuple[slice, slice]]:
    """Yield `count` slices that partition `side`, each with the slice that adds its overlap."""
    edges = np.linspace(0, side // STRIDE, count + 1).round().astype(int) * STRIDE
    for start, stop in pairwise(edges.tolist()):
        yield slice(start, stop), slice(max(start - TILE_OVERLAP, 0), stop + TILE_OVERLAP)


def crop_quad(rgb: np.ndarray, quad: np.ndarray, scale: float = 1.0) -> np.ndarray:
    """Return the pixels of `quad` as a rectangle, resized by `scale`. Its first corner becomes the top left."""
    sides = scale * np.linalg.norm(quad - quad[[1, 2, 3, 0]], axis=1)
    width, height = max(round(sides[::2].max()), 1), max(round(sides[1::2].max()), 1)
    # OpenCV cannot warp an image with a side of 32,768 or more, so slice out the bounding box first.
    corner = (quad.min(0) - 1).clip(0, np.array(rgb.shape[1::-1]) - 1).astype(int)
    right, bottom = np.maximum(quad.max(0).astype(int), corner) + 2
    surroundings, points = rgb[corner[1] : bottom, corner[0] : right], quad - corner
    factor = min(int(1 / scale), *surroundings.shape[:2])
    if factor > 1:  # a warp alone would alias
        surroundings = cv2.resize(surroundings, None, fx=1 / factor, fy=1 / factor, interpolation=cv2.INTER_AREA)
        points = (points + 0.5) / factor - 0.5
    transform = cv2.getPerspectiveTransform(points.astype(np.float32), create_rectangle(0, 0, width, height))
    interpolation = cv2.INTER_CUBIC if scale == 1 else cv2.INTER_LINEAR
    return cv2.warpPerspective(
        surroundings, transform, (width, height), flags=interpolation, borderMode=cv2.BORDER_REPLICATE
    )
