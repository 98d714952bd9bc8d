"""Page coordinates, in which the rows of a skewed or keystoned page are horizontal."""

import numpy as np

from mctit.ocr.geometry import get_axes, get_main_direction, get_quad_axes, get_quad_size

MAX_INLIER_ANGLE = np.radians(12)
MAX_WEIGHTED_ASPECT = 12.0
KEYSTONE_REGULARIZATION = 30.0


def compute_page_boxes(quads: np.ndarray) -> np.ndarray:
    """Return the left, top, right and bottom [n, 4] of `quads` [n, 4, 2] in page coordinates.

    The x axis follows the main direction of the text, so the columns of a vertical page become rows.
    """
    points = quads @ get_axes(get_main_direction(quads)).T
    midpoints = (points + np.roll(points, -1, axis=1)) / 2
    centers = points.mean(1)
    x, y = np.moveaxis(midpoints - centers.mean(0), -1, 0)
    spread = max(float(y.std()), 1.0)
    slope, slope_change = _fit_row_slope(points, y.mean(1) / spread)
    x, y = x + slope * y, y - (slope + slope_change * y / spread) * x
    return np.column_stack([x.min(1), y.min(1), x.max(1), y.max(1)])


def _fit_row_slope(quads: np.ndarray, heights: np.ndarray) -> tuple[float, float]:
    """Fit the rows' slope as a linear function of `heights`, since rows converge in perspective.

    The error of a box's angle falls with its aspect ratio, so long boxes weigh more.
    """
    along = get_quad_axes(quads)[:, 0]
    angles = np.arctan2(along[:, 1], along[:, 0])
    aspects = np.divide(*get_quad_size(quads)).clip(max=MAX_WEIGHTED_ASPECT)
    weights = aspects**3 * (abs(angles) < MAX_INLIER_ANGLE)
    design = np.column_stack([np.ones(len(quads)), heights])
    normal_matrix = design.T @ (weights[:, None] * design) + np.diag([1e-3, KEYSTONE_REGULARIZATION])
    slope, slope_change = np.linalg.solve(normal_matrix, design.T @ (weights * angles))
    return float(slope), float(slope_change)
