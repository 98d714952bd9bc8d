"""What the pixels of a box show besides its text: its foreground mask, its color, and ruled lines."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from mctit.ocr.detection import crop_quad
from mctit.ocr.geometry import get_quad_size, pad_quad

MAX_CROP_WIDTH = 4096
MIN_CONTRAST = 16  # in 8-bit levels
RULE_CROP_THICKNESS = 32  # pixels per row of text, in the search for ruled lines
MAX_RULE_WIDTH = 9  # in those pixels
MIN_RULE_CONTRAST = 10
RULE_GAP_KERNEL = np.ones((1, 5), np.uint8)  # bridges crossings and dashes


@dataclass(frozen=True)
class Foreground:
    """A rectified crop of a row, separated into strokes and background."""

    distance: np.ndarray  # uint8 [height, width]: from the background color, in the channel that differs most
    mask: np.ndarray  # bool [height, width]
    color: np.ndarray  # RGB of the strokes
    background_color: np.ndarray
    box_start: int  # the columns of the row's own box; the others are its margins
    box_end: int

    def threshold(self, fraction: float) -> np.ndarray:
        """Return the mask of the pixels that reach `fraction` of the contrast between strokes and background."""
        return np.asarray(self.distance > fraction * np.abs(self.color - self.background_color).max())

    def get_column(self, fraction: float) -> float:
        """Return the column at `fraction` of the box's length."""
        return self.box_start + fraction * (self.box_end - self.box_start)

    def get_fraction(self, column: float) -> float:
        return (column - self.box_start) / (self.box_end - self.box_start)


@dataclass(frozen=True)
class Glyph:
    """A connected component of a foreground mask."""

    left: int
    top: int
    right: int
    bottom: int
    mask: np.ndarray  # bool [bottom - top, right - left]

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def center(self) -> float:
        return (self.left + self.right) / 2


def combine_glyphs(glyphs: Sequence[Glyph]) -> Glyph:
    left, top = min(glyph.left for glyph in glyphs), min(glyph.top for glyph in glyphs)
    right, bottom = max(glyph.right for glyph in glyphs), max(glyph.bottom for glyph in glyphs)
    mask = np.zeros((bottom - top, right - left), bool)
    for glyph in glyphs:
        mask[glyph.top - top : glyph.bottom - top, glyph.left - left : glyph.right - left] |= glyph.mask
    return Glyph(left, top, right, bottom, mask)


def find_glyphs(mask: np.ndarray, min_size: float = 0.12) -> list[Glyph]:
    """Return the components of `mask` from left to right, without the parts of the rows above and below.

    `min_size` is the fraction of the mask's height that the longer side of a component must reach.
    """
    _, labels, statistics, _ = cv2.connectedComponentsWithStats(mask.view(np.uint8))
    row_count, glyphs = len(mask), []
    for label, (left, top, width, height, _) in enumerate(statistics[1:].tolist(), 1):
        right, bottom = left + width, top + height
        is_foreign = (top == 0 and bottom < 0.3 * row_count) or (bottom == row_count and top > 0.7 * row_count)
        if max(width, height) >= min_size * row_count and not is_foreign:
            glyphs.append(Glyph(left, top, right, bottom, labels[top:bottom, left:right] == label))
    return sorted(glyphs, key=lambda glyph: glyph.center)


def extract_foreground(rgb: np.ndarray, quad: np.ndarray, height: int, margin: float = 0.0) -> Foreground:
    """Crop `quad` to `height` pixels, with `margin` thicknesses beyond each end, and threshold it by Otsu's method."""
    length, thickness = map(float, get_quad_size(quad))
    padded_length = length + 2 * margin * thickness
    crop = crop_quad(rgb, pad_quad(quad, margin, margin), min(height / thickness, MAX_CROP_WIDTH / padded_length))
    start = int(crop.shape[1] * margin * thickness / padded_length)
    box = slice(start, crop.shape[1] - start)
    # The outermost rows may lie beyond the sign, so rows just inside them count too.
    border_rows = (np.array([0.02, 0.08, 0.92, 0.98]) * len(crop)).astype(int)
    background_color = get_median_color(crop[border_rows, box].reshape(-1, 3))
    distance = compute_color_distance(crop, background_color)
    threshold = max(cv2.threshold(distance[:, box], 0, 1, cv2.THRESH_OTSU)[0], MIN_CONTRAST)
    mask = distance > threshold
    core = (slice(len(crop) // 5, len(crop) - len(crop) // 5), box)
    strokes = mask[core]
    color = get_stroke_color(crop[core][strokes], distance[core][strokes]) if strokes.any() else background_color
    return Foreground(distance, mask, color, background_color, box.start, box.stop)


def compute_color_distance(pixels: np.ndarray, other: np.ndarray) -> np.ndarray:
    """Return the uint8 distance of `pixels` [height, width, 3] from a color or an image: the channels' maximum."""
    red, green, blue = cv2.split(cv2.absdiff(pixels, other if other.ndim > 1 else np.append(other.astype(float), 0.0)))
    return cv2.max(cv2.max(red, green), blue)


def get_stroke_color(colors: np.ndarray, distances: np.ndarray) -> np.ndarray:
    """Return the median of the third of `colors` [n, 3] farthest from the background; the others are antialiased."""
    return get_median_color(colors[np.argsort(distances, kind="stable")[len(colors) * 2 // 3 :]])


def get_median_color(pixels: np.ndarray) -> np.ndarray:
    return np.asarray(np.partition(pixels, len(pixels) // 2, axis=0)[len(pixels) // 2], np.float32)


def find_runs(flags: np.ndarray) -> np.ndarray:
    """Return the start and the end [n, 2] of each run of true values in `flags` [length]."""
    return np.flatnonzero(np.diff(flags, prepend=False, append=False)).reshape(-1, 2)


def find_ruled_lines(rgb: np.ndarray, quad: np.ndarray, text_thickness: float) -> list[float]:
    """Return where thin lines run through the whole length of `quad`, as fractions of its thickness."""
    scale = min(RULE_CROP_THICKNESS / text_thickness, MAX_CROP_WIDTH / float(max(get_quad_size(quad))))
    gray = cv2.cvtColor(crop_quad(rgb, quad, scale), cv2.COLOR_RGB2GRAY)
    height, width = gray.shape
    positions = []
    for operation in (cv2.MORPH_BLACKHAT, cv2.MORPH_TOPHAT):  # dark lines, then light ones
        ridges = cv2.morphologyEx(gray, operation, np.ones((MAX_RULE_WIDTH, 1), np.uint8))
        is_ridge = cv2.morphologyEx((ridges > MIN_RULE_CONTRAST).view(np.uint8), cv2.MORPH_CLOSE, RULE_GAP_KERNEL)
        # A band of three rows follows a slightly tilted line, but not the strokes of a character.
        coverage = cv2.dilate(is_ridge, np.ones((3, 1), np.uint8)).mean(1)
        positions += [(start + end) / 2 / height for start, end in find_runs(coverage > 1 - 2.5 / width - 0.03)]
    return sorted(positions)
