"""Rasterizing a placed label, and compositing it onto the image."""

import cv2
import numpy as np
from PIL import Image, ImageDraw

from mctit.ocr.geometry import create_rectangle, get_quad_size
from mctit.overlay.erasing import TextStyle, blend, get_region
from mctit.overlay.placement import Placement, map_area
from mctit.overlay.typesetting import LINE_SPACING, break_into_rows, get_glyph, measure_text

SUPERSAMPLING = 2  # keeps small letters legible through the warp
RASTER_SIZES = (40, 64, 112, 192)  # few, so that glyphs are reused
SIDE_BEARING = 0.12  # in font sizes
BASELINE = 0.88  # from the top of a row
HALO_RADIUS = 0.1  # in font sizes
MIN_CONTRAST = 95  # in gray levels
WARNING_COLOR = np.array([255, 150, 0])
LUMA_WEIGHTS = np.array([0.3, 0.59, 0.11])


def draw_label(canvas: np.ndarray, placement: Placement) -> None:
    label, size = placement.label, placement.font_size
    left, top, right, bottom = placement.area.tolist()
    if label.arc is None:
        rows = break_into_rows(label.words, right - left, bottom - top, size)
    else:
        rows = [" ".join(label.words)]
    width, height = max(map(measure_text, rows)) + 2 * SIDE_BEARING, len(rows) * LINE_SPACING
    text = _rasterize_text(rows, width, placement)
    layers = []
    if label.style.needs_halo:
        halo = cv2.GaussianBlur(text, (0, 0), 0.6 * HALO_RADIUS * len(text) / height)
        layers.append((label.style.background_color, cv2.convertScaleAbs(halo, alpha=4)))
    if label.has_warning:
        layers.append((WARNING_COLOR, _rasterize_underline(rows, width, placement)))
    layers.append((_get_legible_color(label.style), text))

    # The text stays where the Chinese was, as far as its area allows. What exceeds the area is condensed.
    length, thickness = map(float, get_quad_size(label.quad))
    width, height = min(width * size, right - left + 2 * SIDE_BEARING * size), min(height * size, bottom - top)
    x = max(
        min(placement.alignment * (length - width), right + SIDE_BEARING * size - width), left - SIDE_BEARING * size
    )
    y = max(min((thickness - height) / 2, bottom - height), top)
    for color, alpha in layers:
        if label.arc is None:
            _composite(canvas, map_area(label, np.array([x, y, x + width, y + height])), color, alpha)
        else:
            _composite_on_arc(canvas, label.arc, width / right, height / bottom, color, alpha)


def _get_legible_color(style: TextStyle) -> np.ndarray:
    """Return the color of the Chinese, moved toward black or white if it hardly differs from the background."""
    gray, background_gray = float(style.color @ LUMA_WEIGHTS), float(style.background_color @ LUMA_WEIGHTS)
    if abs(gray - background_gray) >= MIN_CONTRAST:
        return style.color
    room = 255 - background_gray if gray > background_gray else background_gray
    is_light = (gray > background_gray) == (room > 0.75 * MIN_CONTRAST)  # it changes sides only as a last resort
    extreme, target = (255, background_gray + MIN_CONTRAST) if is_light else (0, background_gray - MIN_CONTRAST)
    fraction = min(abs(target - gray) / max(abs(extreme - gray), 1e-6), 1.0)
    return np.asarray(style.color + fraction * (extreme - style.color))


def _create_raster(rows: list[str], width: float, placement: Placement) -> tuple[Image.Image, int, list[float]]:
    """Return an empty mask for `rows`, its font size, and where each row starts."""
    size = next((size for size in RASTER_SIZES if size >= SUPERSAMPLING * placement.font_size), RASTER_SIZES[-1])
    mask = Image.new("L", (round(width * size) + 1, round(len(rows) * LINE_SPACING * size) + 1))
    slacks = [width - 2 * SIDE_BEARING - measure_text(row) for row in rows]
    return mask, size, [(SIDE_BEARING + placement.alignment * slack) * size for slack in slacks]


def _rasterize_text(rows: list[str], width: float, placement: Placement) -> np.ndarray:
    mask, size, starts = _create_raster(rows, width, placement)
    # The font has one weight, so an outline imitates that of the Chinese.
    weight = float(np.interp(placement.label.style.stroke_width, [0.05, 0.11], [0.005, 0.028]))
    for index, (row, start) in enumerate(zip(rows, starts, strict=True)):
        x, y = start, (index * LINE_SPACING + BASELINE) * size
        for character in row:
            glyph, left, top = get_glyph(character, size, round(4 * weight * size) / 4)
            mask.paste(255, (round(x + left), round(y + top)), glyph)
            x += measure_text(character) * size
    return np.asarray(mask)


def _rasterize_underline(rows: list[str], width: float, placement: Placement) -> np.ndarray:
    mask, size, starts = _create_raster(rows, width, placement)
    for index, (row, start) in enumerate(zip(rows, starts, strict=True)):
        x = np.arange(0, measure_text(row) + 0.05, 0.05)
        y = index * LINE_SPACING + BASELINE + 0.16 + 0.05 * np.sin(2 * np.pi * x / 0.45)
        points = np.column_stack([start + x * size, y * size]).ravel().tolist()
        ImageDraw.Draw(mask).line(points, 255, max(size // 13, 2), joint="curve")
    return np.asarray(mask)


def _composite(canvas: np.ndarray, quad: np.ndarray, color: np.ndarray, mask: np.ndarray) -> None:
    """Paint `color` through the uint8 `mask`, which is warped onto `quad`."""
    region, corner = get_region(canvas, quad)
    if region.size == 0 or mask.size == 0:
        return
    size = [max(round(float(side)), 1) for side in get_quad_size(quad)]
    if size[1] < len(mask):
        mask = cv2.resize(mask, size, interpolation=cv2.INTER_AREA)
    target = quad - corner
    if np.allclose(quad[0, 1], quad[1, 1], atol=0.5):  # whole pixels keep horizontal text sharp
        target = target.round()
    transform = cv2.getPerspectiveTransform(create_rectangle(0, 0, *mask.shape[::-1]), target.astype(np.float32))
    alpha = cv2.warpPerspective(mask * np.float32(1 / 255), transform, region.shape[1::-1])
    blend(region, np.full_like(region, color.clip(0, 255).astype(np.uint8)), alpha)


def _composite_on_arc(
    canvas: np.ndarray,
    arc: np.ndarray,
    length_fraction: float,
    thickness_fraction: float,
    color: np.ndarray,
    mask: np.ndarray,
) -> None:
    """Center `mask` on the adjoining quads `arc` [segment, 4, 2], of which it takes the given fractions."""
    height, width = mask.shape
    x, y = (
        max(round(side * (1 / fraction - 1) / 2), 0)
        for side, fraction in ((width, length_fraction), (height, thickness_fraction))
    )
    strip = np.pad(mask, ((y, y), (x, x)))
    for quad, part in zip(arc, np.array_split(strip, len(arc), axis=1), strict=True):
        _composite(canvas, quad, color, np.ascontiguousarray(part))
