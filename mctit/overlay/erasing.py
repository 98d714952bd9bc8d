"""Erasing a row of text: a mask of its strokes, and inpainting under that mask only."""

from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np

from mctit.ocr.detection import crop_quad
from mctit.ocr.foreground import MAX_CROP_WIDTH, compute_color_distance, get_median_color, get_stroke_color
from mctit.ocr.geometry import create_rectangle, get_quad_size, pad_quad

WORKING_THICKNESS = 40  # a thicker row is analyzed at this many pixels

# In thicknesses of the row.
CROP_MARGIN = 0.3
CORE_INSET = 0.1  # the detector's box has a margin, into which other text may reach
MAX_RULE_DEPTH = 0.25  # a line deeper inside the box is a stroke, or strikes the text through
PROTECTED_INSET = 0.08
BACKGROUND_DEPTHS = ((0.02, 0.08), (0.15,), (0.25, 0.35, 0.45), (-0.15,))  # from the top and the bottom of the box
MASK_DILATION = 0.07  # covers antialiasing and JPEG ringing
EFFECT_DILATION = 0.05  # in addition, on a background that is not flat: covers glows and shadows

STROKE_THRESHOLD = 0.22  # of the contrast between the strokes and the background
MIN_STROKE_DISTANCE = 10  # in 8-bit levels
MAX_FLAT_NOISE = 2.0
MAX_PLAIN_DEVIATION = 14.0
MAX_STROKE_FRACTION = 0.75  # of the core; more is a button, not its text
MIN_LARGER_RATIO = 1.5
MAX_GRAIN = 3.0
STROKE_MARGIN = 0.12  # around the strokes, relative to their height
MIN_STROKE_HEIGHT = 0.35  # relative to the box; below it, the mask is not trusted to locate the text


@dataclass(frozen=True)
class TextStyle:
    quad: np.ndarray  # around the strokes, with a margin that does not vary as the detector's does
    color: np.ndarray  # RGB
    background_color: np.ndarray
    stroke_width: float  # in thicknesses of the row
    needs_halo: bool  # the background is too uneven for plain text


class _Colors(NamedTuple):
    background: np.ndarray
    text: np.ndarray
    contrast: float  # in the channel that differs most


def erase_row(canvas: np.ndarray, quad: np.ndarray, protected_quads: np.ndarray) -> TextStyle:
    """Inpaint the strokes of the row `quad` in `canvas`, except inside `protected_quads` [n, 4, 2]."""
    length, thickness = map(float, get_quad_size(quad))
    padded = pad_quad(quad, *[CROP_MARGIN] * 4)
    scale = min(WORKING_THICKNESS / thickness, MAX_CROP_WIDTH / length, 1.0)
    crop = crop_quad(canvas, padded, scale)
    to_crop = cv2.getPerspectiveTransform(padded, create_rectangle(0, 0, *crop.shape[1::-1]))
    box, core = (_rasterize_quads(quad[None], inset, to_crop, crop.shape) for inset in (0.0, CORE_INSET))
    # The crop repeats the image's border, which would connect the strokes there with the crop's own border.
    is_in_image = _rasterize_quads(create_rectangle(0, 0, *canvas.shape[1::-1])[None], 0.0, to_crop, crop.shape)
    colors = _estimate_colors(crop, core, is_in_image)

    distance, noise = _measure_distance(crop, box, colors)
    threshold = max(STROKE_THRESHOLD * colors.contrast, min(3 * noise, 0.5 * colors.contrast), MIN_STROKE_DISTANCE)
    is_different = (distance > threshold) & is_in_image
    has_text_color = compute_color_distance(crop, colors.text) < 0.5 * colors.contrast
    is_rule = _find_ruled_lines(is_different, thickness * scale)
    strokes, is_cluttered = _select_strokes(is_different & ~is_rule, has_text_color, box, core)

    dilation = MASK_DILATION + (EFFECT_DILATION if noise > MAX_FLAT_NOISE else 0.0)
    is_foreign = _dilate(is_different & ~strokes & (has_text_color | is_rule), 1)
    mask = _dilate(strokes, max(dilation * thickness, 1.5) * scale) & ~(is_foreign & ~strokes)
    for protected in protected_quads:
        is_protected = _rasterize_quads(protected[None], PROTECTED_INSET, to_crop, crop.shape)
        # The margin of much larger text can contain this whole row.
        is_larger = get_quad_size(protected)[1] > MIN_LARGER_RATIO * thickness
        mask &= ~is_protected | (core & is_larger)
    # Only background fills the holes. What else surrounds them would bleed in.
    fill = inpaint(crop, ~mask & ~_dilate(is_foreign | (distance > 0.5 * colors.contrast), 1))
    _blend_fill(canvas, to_crop, padded, fill, mask, min(noise, MAX_GRAIN))

    text = strokes & has_text_color
    perimeter = sum(int(np.diff(text, axis=axis).sum()) for axis in (0, 1))
    stroke_quad = _enclose_strokes(strokes & (distance > 0.4 * colors.contrast), to_crop, quad)
    stroke_width = 2 * np.count_nonzero(text) / max(perimeter, 1) / (float(get_quad_size(stroke_quad)[1]) * scale)
    background_color, deviation = cv2.meanStdDev(fill, mask=core.view(np.uint8))
    needs_halo = is_cluttered or deviation.max() > MAX_PLAIN_DEVIATION
    return TextStyle(stroke_quad, colors.text, background_color.ravel(), float(stroke_width), bool(needs_halo))


def _estimate_colors(crop: np.ndarray, core: np.ndarray, is_in_image: np.ndarray) -> _Colors:
    """Try background colors from several depths of the box, and keep the one that isolates the strokes best.

    The box's border can lie beyond the sign or button, and bold text can fill most of its inside.
    """
    margin = CROP_MARGIN / (1 + 2 * CROP_MARGIN)
    columns = core.any(0) if core.any() else slice(None)
    best_score, best = -1.0, _Colors(crop[0, 0], crop[0, 0], 0.0)
    for depths in BACKGROUND_DEPTHS:
        fractions = margin + (1 - 2 * margin) * np.array([*depths, *(1 - depth for depth in depths)])
        background = get_median_color(crop[(fractions * len(crop)).astype(int)][:, columns].reshape(-1, 3))
        distance = compute_color_distance(crop, background)
        mask = distance > cv2.threshold(distance[core][None], 0, 1, cv2.THRESH_OTSU)[0] if core.any() else core
        labels = _label_components(mask & is_in_image)
        enclosed = mask & core & ~np.isin(labels, _get_border_labels(labels))
        stroke_count, enclosed_count = np.count_nonzero(mask & core), np.count_nonzero(enclosed)
        score = float(enclosed_count) if stroke_count < MAX_STROKE_FRACTION * np.count_nonzero(core) else 0.0
        if score > best_score and stroke_count:
            if (core & ~mask).any():  # the sampled rows may mix the background with a frame
                background = get_median_color(crop[core & ~mask])
            selected = enclosed if enclosed_count > 0.3 * stroke_count else mask & core
            text = get_stroke_color(crop[selected], distance[selected])
            best_score, best = score, _Colors(background, text, float(np.abs(text - background).max()))
        if score > 0.7 * stroke_count:
            break
    return best


def _label_components(mask: np.ndarray) -> np.ndarray:
    return np.asarray(cv2.connectedComponents(mask.view(np.uint8))[1], np.int32)


def _get_border_labels(labels: np.ndarray) -> np.ndarray:
    return np.unique(np.concatenate([labels[0], labels[-1], labels[:, 0], labels[:, -1]]))


def _rasterize_quads(quads: np.ndarray, inset: float, to_crop: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    """Return the mask of `quads` in the crop, without `inset` thicknesses at the top and bottom of each."""
    mask = np.zeros(shape[:2], np.uint8)
    for corners in cv2.perspectiveTransform(pad_quad(quads, above=-inset, below=-inset), to_crop):
        cv2.fillConvexPoly(mask, corners.round().astype(np.int32), 1)
    return mask.view(bool)


def _enclose_strokes(strokes: np.ndarray, to_crop: np.ndarray, quad: np.ndarray) -> np.ndarray:
    left, top, width, height = cv2.boundingRect(strokes.view(np.uint8))
    corners = create_rectangle(left, top, left + width, top + height)
    tight = cv2.perspectiveTransform(corners[None], np.linalg.inv(to_crop))[0]
    ratios = np.divide(get_quad_size(tight), get_quad_size(quad))
    return pad_quad(tight, *[STROKE_MARGIN] * 4) if ratios.min() > MIN_STROKE_HEIGHT and ratios[1] < 0.9 else quad


def _measure_distance(crop: np.ndarray, box: np.ndarray, colors: _Colors) -> tuple[np.ndarray, float]:
    """Return each pixel's distance from a smooth model of the background, and the background's own deviation."""
    distance = compute_color_distance(crop, colors.background)
    is_background = ~_dilate(distance > max(0.3 * colors.contrast, MIN_STROKE_DISTANCE), 1)
    samples = is_background & box
    if not samples.any():
        return distance, 0.0
    if distance[samples].mean() > MAX_FLAT_NOISE:
        distance = compute_color_distance(crop, inpaint(crop, is_background, smoothing_levels=3))
    return distance, float(np.median(distance[samples]))


def _find_ruled_lines(mask: np.ndarray, thickness: float) -> np.ndarray:
    """Return the pixels of `mask` on lines that cross the whole crop: table rules, and the edges of the sign."""
    is_rule = np.zeros_like(mask)
    for source, target in ((mask, is_rule), (mask.T, is_rule.T)):
        pixels = np.ascontiguousarray(source).view(np.uint8)
        band = np.ones((2 * round(0.08 * thickness) + 1, 1), np.uint8)  # follows a slightly tilted line
        is_crossed = cv2.dilate(pixels, band).mean(1) > 0.97
        end_zone = round((CROP_MARGIN + MAX_RULE_DEPTH) * thickness)
        is_crossed[end_zone:-end_zone] = False
        if is_crossed.any():
            long_runs = cv2.morphologyEx(
                pixels, cv2.MORPH_OPEN, np.ones((1, round(0.45 * thickness) * 2 + 1), np.uint8)
            )
            target |= long_runs.view(bool) & is_crossed[:, None]
    return is_rule


def _select_strokes(
    mask: np.ndarray, has_text_color: np.ndarray, box: np.ndarray, core: np.ndarray
) -> tuple[np.ndarray, bool]:
    """Return the components of `mask` that lie in the row, and whether most of its text merges with clutter.

    Of a component that continues outside the row, only the part in `core` is taken. In clutter, all of `core` is.
    """
    labels = _label_components(mask)
    count = int(labels.max()) + 1
    areas, box_areas, core_areas = (np.bincount(labels[region], minlength=count) for region in (mask, box, core))
    is_inside = (box_areas >= 0.85 * areas) & (core_areas >= 0.25 * areas)
    is_inside[0] = is_inside[_get_border_labels(labels)] = False
    is_crossing = (~is_inside & (core_areas >= 0.1 * areas))[labels] & mask
    crossing = is_crossing & core
    is_cluttered = bool(np.count_nonzero(crossing) > core_areas[is_inside].sum())
    if is_cluttered:
        return is_inside[labels] | core | (is_crossing & box & has_text_color), True
    # The crossing components are mostly another row or an object behind the text, so only the text's color counts.
    return is_inside[labels] | (crossing & _dilate(crossing & has_text_color, 3)), False


def _dilate(mask: np.ndarray, radius: float) -> np.ndarray:
    kernel = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * round(radius) + 1,) * 2)
    return np.asarray(cv2.dilate(mask.view(np.uint8), kernel).view(bool))


def inpaint(pixels: np.ndarray, is_known: np.ndarray, smoothing_levels: int = 0) -> np.ndarray:
    """Fill the unknown uint8 `pixels` [height, width, 3] by pull-push interpolation over a Gaussian pyramid.

    The finest `smoothing_levels` are left out, which also smooths the known pixels. OpenCV's inpainting is slower,
    and it cannot ignore neighboring text, whose color it would smear into the hole.
    """
    weights = is_known.astype(np.float32)
    pyramid = [cv2.merge([*(channel * weights for channel in cv2.split(pixels)), weights])]
    while min(pyramid[-1].shape[:2]) > 2:
        pyramid.append(cv2.pyrDown(pyramid[-1]))
    mean = cv2.mean(pixels, is_known.view(np.uint8) if is_known.any() else None)[:3]
    result: np.ndarray = np.full((*pyramid[-1].shape[:2], 3), mean, np.float32)
    for index, level in reversed(list(enumerate(pyramid))):
        if result.shape[:2] != level.shape[:2]:
            result = np.asarray(cv2.pyrUp(result, dstsize=level.shape[1::-1]), np.float32)
        if index >= smoothing_levels:
            weight = np.maximum(np.ascontiguousarray(level[..., 3]), 1e-6)
            color = cv2.divide(cv2.cvtColor(level, cv2.COLOR_RGBA2RGB), cv2.merge([weight] * 3))
            opacity = np.minimum(2 * weight, 1)
            result = cv2.blendLinear(color, result, opacity, 1 - opacity)
    return cv2.convertScaleAbs(result)


def _blend_fill(
    canvas: np.ndarray, to_crop: np.ndarray, quad: np.ndarray, fill: np.ndarray, mask: np.ndarray, grain: float
) -> None:
    """Warp the crop `fill` back to `quad`, and blend it under `mask`, with noise like the background's."""
    region, corner = get_region(canvas, quad)
    if region.size == 0:
        return
    transform = to_crop @ np.array([[1, 0, corner[0]], [0, 1, corner[1]], [0, 0, 1]])
    size, flags = region.shape[1::-1], cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    alpha = cv2.warpPerspective(mask.astype(np.float32), transform, size, flags=flags)
    if grain > 1:
        noise = grain * np.random.default_rng(0).standard_normal((*fill.shape[:2], 1), np.float32)
        fill = (fill + noise).round().clip(0, 255).astype(np.uint8)
    blend(region, cv2.warpPerspective(fill, transform, size, flags=flags, borderMode=cv2.BORDER_REPLICATE), alpha)


def get_region(canvas: np.ndarray, quad: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the view of `canvas` that bounds `quad`, and its top left corner."""
    corner = quad.min(0).astype(int).clip(0)
    right, bottom = (quad.max(0).astype(int) + 2).clip(0)
    return canvas[corner[1] : bottom, corner[0] : right], corner


def blend(region: np.ndarray, colors: np.ndarray, alpha: np.ndarray) -> None:
    """Composite the uint8 `colors` over `region` in place. `alpha` is float32 [height, width]."""
    region[:] = cv2.blendLinear(colors, np.ascontiguousarray(region), alpha, 1 - alpha)
