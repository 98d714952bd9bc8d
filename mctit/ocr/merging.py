"""Resolving overlapping boxes, within one detection pass and between passes."""

from collections.abc import Sequence

import numpy as np
import regex
import shapely

from mctit.ocr.detection import Detection
from mctit.ocr.geometry import get_quad_size, stack_quads
from mctit.ocr.phrase import Phrase
from mctit.ocr.recognition import HIGH_CONFIDENCE, MIN_OCR_CONFIDENCE
from mctit.text.normalization import HAN

MIN_UNCOVERED_LENGTH = 0.6  # in thicknesses: room for one more character
MIN_RIVAL_OVERLAP = 0.6  # of the smaller of two boxes
MIN_DUPLICATE_OVERLAP = 0.25  # the same, if the new box repeats the text of the old
MIN_NESTED_OVERLAP = 0.7
# A later pass finds more noise than the first, so its phrases must be better.
MIN_ADDED_CONFIDENCE = 0.8
MIN_ADDED_CHINESE_CHARACTERS = 2
CHARACTER_COST = 0.6  # a character counts for its phrase by how far its probability exceeds this
REPLACEMENT_MARGIN = 0.1
LEADER_CHARACTERS = " .·…-_"

_PRICE = regex.compile(r"\d元|[¥￥]\d|(…|[-.·]{2})\d")  # the detector often misses one after a leader


def _create_shapes(phrases: Sequence[Phrase]) -> np.ndarray:
    """Return a polygon per phrase. That of an arc leaves out the inside of its circle."""
    shapes = shapely.polygons(stack_quads([phrase.quad for phrase in phrases]))
    for index, phrase in enumerate(phrases):
        if len(phrase.rows) > 1:
            shapes[index] = shapely.union_all(shapely.make_valid(shapely.polygons(np.array(phrase.rows))))
    return np.asarray(shapely.make_valid(shapes))


def _compute_overlaps(shapes: np.ndarray, others: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the indices into `shapes` and `others` of the pairs that intersect, and the areas that they share."""
    indices, other_indices = shapely.STRtree(others).query(shapes, predicate="intersects")
    return indices, other_indices, shapely.area(shapely.intersection(shapes[indices], others[other_indices]))


def remove_covered(
    detections: Sequence[Detection], phrases: Sequence[Phrase], min_confidence: float = HIGH_CONFIDENCE
) -> list[Detection]:
    """Keep the arcs, and the boxes that extend beyond the `phrases` with at least `min_confidence`."""
    quads = stack_quads([detection.quad for detection in detections])
    confident = [phrase for phrase in phrases if phrase.recognition.confidence >= min_confidence]
    shapes = shapely.make_valid(shapely.polygons(quads))
    indices, other_indices, areas = _compute_overlaps(shapes, _create_shapes(confident))
    thickness, length = np.sort(get_quad_size(quads), axis=0)
    other_thickness = np.minimum(*get_quad_size(stack_quads([phrase.quad for phrase in confident])))
    covered = np.bincount(indices, areas / np.minimum(thickness[indices], other_thickness[other_indices]), len(quads))
    is_uncovered = length - covered > MIN_UNCOVERED_LENGTH * thickness
    return [detection for detection, keep in zip(detections, is_uncovered, strict=True) if keep or detection.arc]


def remove_nested(phrases: Sequence[Phrase]) -> list[Phrase]:
    """Drop each box inside a larger one that repeats a part of its text, or is one doubtful character."""
    shapes = _create_shapes(phrases)
    areas = shapely.area(shapes)
    nested = set()
    for inner_index, outer_index, shared_area in zip(*_compute_overlaps(shapes, shapes), strict=True):
        inner, outer = phrases[inner_index], phrases[outer_index]
        is_smaller = (areas[inner_index], inner_index) < (areas[outer_index], outer_index)
        if is_smaller and shared_area > MIN_NESTED_OVERLAP * areas[inner_index]:
            is_doubtful = inner.recognition.confidence < min(outer.recognition.confidence, HIGH_CONFIDENCE)
            if inner.text in outer.text or (is_doubtful and len(inner.text) == 1):
                nested.add(inner_index)
    return [phrase for index, phrase in enumerate(phrases) if index not in nested]


def merge_phrases(phrases: Sequence[Phrase], candidates: Sequence[Phrase]) -> list[Phrase]:
    """Add each of `candidates` that scores higher than the phrases that it overlaps, which are removed."""
    eligible = [
        candidate
        for candidate in sorted(candidates, key=_score_phrase, reverse=True)
        if candidate.recognition.confidence >= MIN_ADDED_CONFIDENCE
        and (len(HAN.findall(candidate.text)) >= MIN_ADDED_CHINESE_CHARACTERS or _PRICE.search(candidate.text))
    ]
    if not eligible:
        return list(phrases)
    pool = [*phrases, *eligible]
    shapes = _create_shapes(pool)
    areas = shapely.area(shapes)
    indices, other_indices, shared_areas = _compute_overlaps(shapes[len(phrases) :], shapes)
    indices += len(phrases)
    repeats_text = [pool[other].text in pool[index].text for index, other in zip(indices, other_indices, strict=True)]
    min_overlaps = np.where(repeats_text, MIN_DUPLICATE_OVERLAP, MIN_RIVAL_OVERLAP)
    is_rival = shared_areas >= min_overlaps * np.minimum(areas[indices], areas[other_indices])
    is_kept = np.arange(len(pool)) < len(phrases)
    for index in range(len(phrases), len(pool)):
        rivals = other_indices[is_rival & (indices == index) & is_kept[other_indices]]
        # The parts of an arc are replaced even by a reading that is no better, since they are not joined later.
        margin = -REPLACEMENT_MARGIN if len(pool[index].rows) > 1 and len(rivals) > 1 else REPLACEMENT_MARGIN
        if _score_phrase(pool[index]) > sum(_score_phrase(pool[rival]) for rival in rivals) + margin:
            is_kept[rivals], is_kept[index] = False, True
    return [pool[index] for index in np.flatnonzero(is_kept)]


def _score_phrase(phrase: Phrase) -> float:
    if phrase.recognition.confidence < MIN_OCR_CONFIDENCE:
        return 0.0
    characters = [
        choices[0] for choices in phrase.recognition.get_choices() if choices[0].character not in LEADER_CHARACTERS
    ]
    return max(sum(character.probability - CHARACTER_COST for character in characters), 0.0)
