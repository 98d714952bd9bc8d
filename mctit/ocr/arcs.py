"""Text that follows a circular arc, as on a gate, a badge or a seal."""

from dataclasses import dataclass, replace
from itertools import pairwise

import cv2
import numpy as np

MAX_RADIAL_SPREAD = 0.62  # the thickness of the fitted band over that of the bounding rectangle
MIN_ARC_ASPECT = 3.5  # the length of the band over its thickness
MIN_FIT_POINTS = 50
MAX_FIT_POINTS = 1500
MAX_CROP_HEIGHT = 96
MAX_CROP_WIDTH = 6400
SEGMENT_ANGLE = np.radians(12)

# The search in the image's pixels.
SEARCH_MARGIN = 0.6  # around the window, relative to its longer side
SEARCH_SIZE = 512  # the window is subsampled to this many pixels
MAX_STROKE_FRACTION = 0.3
FIT_ITERATIONS = 4
MIN_RADIAL_GAP = 1.0  # in subsampled pixels
MIN_BAND_FRACTION = 0.3  # of the stroke pixels
MIN_SEARCHED_ANGLE = np.radians(30)
STROKE_MARGIN = 0.2  # around the strokes, relative to their thickness


@dataclass(frozen=True)
class Arc:
    """A band around a circle. The text runs from `start_angle` to `end_angle`, which grow clockwise."""

    center: np.ndarray
    radius: float
    thickness: float
    start_angle: float
    end_angle: float

    @property
    def length(self) -> float:
        return abs(self.end_angle - self.start_angle) * self.radius

    def pad(self, distance: float) -> Arc:
        angle = np.sign(self.end_angle - self.start_angle) * distance / self.radius
        return Arc(
            self.center, self.radius, self.thickness + 2 * distance, self.start_angle - angle, self.end_angle + angle
        )

    def transform(self, scale: float, offset: np.ndarray) -> Arc:
        return replace(
            self, center=self.center * scale + offset, radius=self.radius * scale, thickness=self.thickness * scale
        )

    def get_grid(self, row_count: int, column_count: int) -> np.ndarray:
        """Return evenly spaced points [row, column, 2] of the band, from the top left corner of its text."""
        angles = np.linspace(self.start_angle, self.end_angle, column_count)
        upward = np.sign(self.end_angle - self.start_angle)  # clockwise text has its top on the outside
        radii = self.radius + upward * self.thickness * np.linspace(0.5, -0.5, row_count)
        directions = np.column_stack([np.cos(angles), np.sin(angles)])
        return np.asarray(self.center + radii[:, None, None] * directions, np.float32)

    def get_quads(self) -> tuple[np.ndarray, ...]:
        """Return adjoining quads that approximate the band, in text order."""
        count = max(round(abs(self.end_angle - self.start_angle) / SEGMENT_ANGLE), 3)
        sides = self.get_grid(2, count + 1).swapaxes(0, 1)
        return tuple(np.array([left[0], right[0], right[1], left[1]]) for left, right in pairwise(sides))

    def crop(self, rgb: np.ndarray) -> np.ndarray:
        """Return the pixels of the band, straightened into a horizontal line."""
        scale = min(MAX_CROP_HEIGHT / self.thickness, MAX_CROP_WIDTH / max(self.length, 1.0), 1.0)
        grid = self.get_grid(max(round(scale * self.thickness), 2), max(round(scale * self.length), 2))
        corner = grid.min((0, 1)).clip(0, np.array(rgb.shape[1::-1]) - 1).astype(int)
        right, bottom = np.maximum(grid.max((0, 1)).astype(int), corner) + 2
        x, y = np.moveaxis(grid - corner, -1, 0).astype(np.float32)
        surroundings = rgb[corner[1] : bottom, corner[0] : right]
        return cv2.remap(surroundings, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)


def fit_arc(points: np.ndarray, rectangle_thickness: float) -> Arc | None:
    """Fit a band to the pixels `points` [n, 2] of a text region. Return None if a rectangle fits about as well."""
    if len(points) < MIN_FIT_POINTS:
        return None
    points = _subsample(points)
    arc = _enclose_points(points, _fit_circle(points))
    is_curved = arc.thickness < MAX_RADIAL_SPREAD * rectangle_thickness
    return arc if is_curved and arc.length > MIN_ARC_ASPECT * arc.thickness else None


def find_arc_in_pixels(rgb: np.ndarray, window: np.ndarray) -> Arc | None:
    """Find a band of strokes on a plain background, in and around the corners `window` [2, 2] of `rgb`.

    The detector's map of a deep arc is a blob or a few fragments, which give no circle.
    """
    margin = SEARCH_MARGIN * (window[1] - window[0]).max()
    corners = (window + np.array([[-margin], [margin]])).clip(0, rgb.shape[1::-1]).astype(int)
    (left, top), (right, bottom) = corners
    step = int((corners[1] - corners[0]).max()) // SEARCH_SIZE + 1
    pixels = np.ascontiguousarray(rgb[top:bottom:step, left:right:step])
    background = np.median(pixels[::4, ::4].reshape(-1, 3), axis=0)
    distance = cv2.cvtColor(cv2.absdiff(pixels, np.append(background, 0.0)), cv2.COLOR_RGB2GRAY)
    mask = cv2.threshold(distance, 0, 1, cv2.THRESH_OTSU)[1]
    if not MIN_FIT_POINTS < cv2.countNonZero(mask) < MAX_STROKE_FRACTION * mask.size:
        return None
    points = inliers = _subsample(np.argwhere(mask)[:, ::-1])
    for _ in range(FIT_ITERATIONS):  # each one drops outliers, such as the star in a seal
        center = _fit_circle(inliers)
        radii = np.linalg.norm(points - center, axis=1)
        deviations = abs(radii - np.median(radii))
        inliers = points[deviations <= 3 * np.median(deviations)]
    # A radial gap separates the text from the rim of a seal, which is thinner.
    order = np.argsort(radii)
    bands = np.split(order, np.flatnonzero(np.diff(radii[order]) > MIN_RADIAL_GAP) + 1)
    band = max(bands, key=lambda indices: len(indices) * np.ptp(radii[indices]))
    arc = _enclose_points(points[band], center)
    is_curved = abs(arc.end_angle - arc.start_angle) > MIN_SEARCHED_ANGLE
    if not is_curved or arc.length < MIN_ARC_ASPECT * arc.thickness or len(band) < MIN_BAND_FRACTION * len(points):
        return None
    return arc.pad(STROKE_MARGIN * arc.thickness).transform(step, corners[0])


def _subsample(points: np.ndarray) -> np.ndarray:
    return points[np.random.default_rng(0).choice(len(points), min(len(points), MAX_FIT_POINTS), replace=False)].astype(
        float
    )


def _fit_circle(points: np.ndarray) -> np.ndarray:
    """Return the center, by Kåsa's algebraic fit and Gauss-Newton steps, which remove its bias toward small circles."""
    mean = points.mean(0)
    points = points - mean
    center = np.linalg.lstsq(np.column_stack([2 * points, np.ones(len(points))]), (points**2).sum(1))[0][:2]
    for _ in range(2):
        radii = np.linalg.norm(points - center, axis=1).clip(1e-6)
        directions = (points - center) / radii[:, None]
        center += np.linalg.lstsq(directions - directions.mean(0), radii - radii.mean())[0]
    return np.asarray(center + mean)


def _enclose_points(points: np.ndarray, center: np.ndarray) -> Arc:
    offsets = points - center
    inner, outer = np.percentile(np.linalg.norm(offsets, axis=1), [2, 98]).tolist()
    angles = np.sort(np.arctan2(offsets[:, 1], offsets[:, 0]))
    gaps = np.diff(angles, append=angles[0] + 2 * np.pi)
    start = float(angles[(gaps.argmax() + 1) % len(angles)])
    end = start + 2 * np.pi - float(gaps.max())
    if np.sin((start + end) / 2) > 0:  # text below the center runs counterclockwise
        start, end = end, start
    return Arc(center, max((inner + outer) / 2, 1.0), outer - inner + 1, start, end)
