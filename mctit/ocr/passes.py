"""The detection passes. The first covers the image; each later one runs only where there are signs of more text.

A later pass is a function in LATER_PASSES. What it detects competes with the earlier phrases that it overlaps.
Sizes are in the pixels of the first pass's probability map.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import shapely

from mctit.io.images import ImageError
from mctit.ocr.arcs import find_arc_in_pixels
from mctit.ocr.detection import Detection, TextMap, compute_text_map, get_default_scale
from mctit.ocr.engines import Engine
from mctit.ocr.geometry import (
    find_intersections,
    get_enclosing_quad,
    get_quad_axes,
    get_quad_size,
    pad_quad,
    stack_quads,
)
from mctit.ocr.merging import merge_phrases, remove_covered
from mctit.ocr.phrase import Phrase
from mctit.ocr.recognition import HIGH_CONFIDENCE, recognize_boxes

MAX_BOXES = 3000
MIN_FINAL_CONFIDENCE = 0.97  # a later pass does not read a phrase above it again

# A dense page that was downscaled until its text is this thin is detected again, in tiles.
MIN_DENSE_BOX_COUNT = 20
MAX_DENSE_THICKNESS = 15
TARGET_DENSE_THICKNESS = 24

WEAK_PIXEL_THRESHOLD = 0.05
WEAK_BOX_THRESHOLD = 0.25
MAX_WEAK_BOXES = 6

MIN_LARGE_THICKNESS = 90  # of a doubtful box
LARGE_TEXT_SCALE = 0.4

MIN_ARC_THICKNESS = 40
MAX_ARC_COSINE = 0.97  # between two touching boxes that may be parts of one arc
MAX_ARC_SEARCHES = 3


@dataclass(frozen=True)
class PassInput:
    engine: Engine
    rgb: np.ndarray
    scale: float  # of the first pass
    phrases: list[Phrase]  # so far, including those with a low confidence
    weak_detections: list[Detection]  # under the first pass's thresholds and outside confident phrases, best first

    def get_doubtful_quads(self) -> np.ndarray:
        """Return the quads [n, 4, 2] of the phrases with a low confidence, and those of the weak detections."""
        doubtful = [phrase.quad for phrase in self.phrases if phrase.recognition.confidence < HIGH_CONFIDENCE]
        return stack_quads(doubtful + [detection.quad for detection in self.weak_detections])

    def get_thickness(self, quads: np.ndarray) -> np.ndarray:
        return np.asarray(np.minimum(*get_quad_size(quads)) * self.scale)


def run_first_pass(engine: Engine, rgb: np.ndarray) -> tuple[list[Phrase], TextMap]:
    """Return a phrase for every box, whatever its confidence, and the probability map."""
    scale = get_default_scale(rgb)
    text_map = compute_text_map(engine, rgb, scale)
    detections = text_map.find_boxes()
    if scale < 1 and len(detections) >= MIN_DENSE_BOX_COUNT:
        thickness = np.median(np.minimum(*get_quad_size(stack_quads([detection.quad for detection in detections]))))
        if thickness * scale < MAX_DENSE_THICKNESS:
            text_map = compute_text_map(engine, rgb, min(TARGET_DENSE_THICKNESS / float(thickness), 1.0))
            detections = text_map.find_boxes()
    if len(detections) > MAX_BOXES:
        raise ImageError("image", f"the image has {len(detections):,} boxes of text; the limit is {MAX_BOXES:,}")
    return recognize_boxes(engine, rgb, detections, retry_rotated=True), text_map


def run_later_passes(engine: Engine, rgb: np.ndarray, phrases: list[Phrase], text_map: TextMap) -> list[Phrase]:
    """Return `phrases`, the result of the first pass, with what the later passes add or read better."""
    weak = text_map.find_boxes(WEAK_PIXEL_THRESHOLD, WEAK_BOX_THRESHOLD)
    weak = sorted(remove_covered(weak, phrases), key=lambda detection: -detection.score)
    for detect in LATER_PASSES:
        detections = detect(PassInput(engine, rgb, 1 / float(text_map.pixel_size.mean()), phrases, weak))
        if detections:
            phrases = merge_phrases(
                phrases, recognize_boxes(engine, rgb, remove_covered(detections, phrases, MIN_FINAL_CONFIDENCE))
            )
            weak = remove_covered(weak, phrases)
    return phrases


def detect_large_text(state: PassInput) -> list[Detection]:
    """Run the detector on a smaller copy, since it fragments or misses characters larger than its receptive field."""
    has_large = (state.get_thickness(state.get_doubtful_quads()) >= MIN_LARGE_THICKNESS).any()
    if state.phrases and not has_large:
        return []
    return compute_text_map(state.engine, state.rgb, LARGE_TEXT_SCALE * state.scale).find_boxes()


def detect_arcs(state: PassInput) -> list[Detection]:
    """Search the pixels for an arc of text around curved, large doubtful, or touching but non-parallel boxes."""
    doubtful = state.get_doubtful_quads()
    words = stack_quads([phrase.quad for phrase in state.phrases if len(phrase.text) > 1])
    first, second = find_intersections(words, words)
    directions = get_quad_axes(words)[:, 0]
    cosines = (directions[first] * directions[second]).sum(1)
    seeds = [
        *(phrase.quad for phrase in state.phrases if len(phrase.rows) > 1),
        *doubtful[state.get_thickness(doubtful) >= MIN_ARC_THICKNESS],
        *words[first[cosines < MAX_ARC_COSINE]],
    ]
    arcs = [find_arc_in_pixels(state.rgb, window) for window in _cluster_quads(stack_quads(seeds))[:MAX_ARC_SEARCHES]]
    return [Detection(get_enclosing_quad(arc.get_quads(), np.array([1.0, 0.0])), 1.0, arc) for arc in arcs if arc]


def select_weak_detections(state: PassInput) -> list[Detection]:
    """Faint or stylized text stays under the detector's thresholds, though the recognizer can often read it."""
    detections = state.weak_detections
    center_lines = [pad_quad(phrase.quad, above=-0.4, below=-0.4) for phrase in state.phrases]
    overlapping = set(find_intersections(stack_quads([item.quad for item in detections]), stack_quads(center_lines))[0])
    order = sorted(range(len(detections)), key=overlapping.__contains__)  # text that no box touches comes first
    return [detections[index] for index in order[:MAX_WEAK_BOXES]]


LATER_PASSES: list[Callable[[PassInput], list[Detection]]] = [
    detect_large_text,
    detect_arcs,
    select_weak_detections,
]


def _cluster_quads(quads: np.ndarray) -> list[np.ndarray]:
    """Return the corners [2, 2] of the bounding box of each cluster of `quads`, by decreasing number of members."""
    boxes = shapely.box(*quads.min(1).T, *quads.max(1).T)
    clusters = shapely.get_parts(shapely.union_all(boxes))
    counts = np.bincount(shapely.STRtree(boxes).query(clusters, predicate="intersects")[0], minlength=len(clusters))
    return [shapely.bounds(clusters[index]).reshape(2, 2) for index in np.argsort(-counts, kind="stable")]
