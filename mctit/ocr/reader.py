"""The OCR pipeline: detection, recognition, orientation, layout analysis and OCR correction."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import NamedTuple

import numpy as np
from PIL import Image

from mctit.ocr.ctc import RecognitionResult
from mctit.ocr.detection import Detection, crop_quad
from mctit.ocr.engines import Engine
from mctit.ocr.geometry import create_rectangle, order_corners
from mctit.ocr.layout import analyze_layout
from mctit.ocr.layout.cells import HeaderIndex, find_cells
from mctit.ocr.layout.config import LayoutConfig
from mctit.ocr.layout.context import LayoutContext
from mctit.ocr.merging import remove_nested
from mctit.ocr.orientation import estimate_rotation, undo_rotation
from mctit.ocr.passes import run_first_pass, run_later_passes
from mctit.ocr.phrase import Phrase, TextScorer
from mctit.ocr.prices import join_price_tags
from mctit.ocr.recognition import (
    MIN_OCR_CONFIDENCE,
    RECOGNIZER_POOL,
    recognize_boxes,
    sum_confidence,
)
from mctit.ocr.rescoring import rescore_candidates
from mctit.ocr.splitting import split_phrase
from mctit.text.correction import Correction
from mctit.text.ngram import CharacterLanguageModel

LAYOUT_CONFIG = LayoutConfig()
MIN_CELL_CONFIDENCE_RATIO = 0.7

type Region = tuple[float, float, float, float]  # left, top, right, bottom


@dataclass(frozen=True)
class OcrLine:
    box: np.ndarray  # [4, 2], clockwise from the top left
    crop: Image.Image
    recognition: RecognitionResult
    rows: tuple[np.ndarray, ...]  # see `Phrase.rows`
    correction: Correction
    block_index: int | None = None  # equal for the lines of one paragraph, list or table


class OcrPage(NamedTuple):
    lines: list[OcrLine]
    discarded_box_count: int  # boxes that were detected, but not recognized with confidence


class _UprightBoxes(NamedTuple):
    """The boxes of an image, in the coordinates of its upright copy `context.rgb`."""

    phrases: list[Phrase]
    discarded_box_count: int
    context: LayoutContext
    map_to_input: Callable[[np.ndarray], np.ndarray]


def read_page(engine: Engine, image: Image.Image, language_model: CharacterLanguageModel) -> OcrPage:
    """Return the lines of the RGB `image` in reading order. Raises ImageError if it has too many boxes."""
    boxes = _read_upright_boxes(engine, np.asarray(image), language_model.score_text)
    lines = [
        create_line(phrase.map_quads(boxes.map_to_input), image, language_model, block_index)
        for block_index, block in enumerate(analyze_layout(boxes.phrases, boxes.context))
        for phrase in block
    ]
    return OcrPage(lines, boxes.discarded_box_count)


def read_image(engine: Engine, image: Image.Image, language_model: CharacterLanguageModel) -> list[OcrLine]:
    return read_page(engine, image, language_model).lines


def read_region(
    engine: Engine, image: Image.Image, region: Region, language_model: CharacterLanguageModel
) -> list[OcrLine]:
    """Return the lines in `region` of `image`. If the detector finds none, the region is read as one line."""
    rgb, corner = np.asarray(image.crop(region)), np.array(region[:2], np.float32)
    boxes = _read_upright_boxes(engine, rgb, language_model.score_text)
    blocks = analyze_layout(boxes.phrases, boxes.context)
    phrases = [phrase.map_quads(boxes.map_to_input) for block in blocks for phrase in block]
    if not phrases:
        detection = Detection(create_rectangle(0, 0, rgb.shape[1], rgb.shape[0]), 1.0)
        phrases = _clean_boxes(engine, rgb, recognize_boxes(engine, rgb, [detection], retry_rotated=True))
    return [create_line(phrase.map_quads(partial(np.add, corner)), image, language_model) for phrase in phrases]


def create_line(
    phrase: Phrase, image: Image.Image, language_model: CharacterLanguageModel, block_index: int | None = None
) -> OcrLine:
    """Crop `phrase` from `image`, and run the OCR correction on it."""
    box = order_corners(phrase.quad).clip(0, np.array(image.size) - 1).astype(np.float32)
    left, top = box.min(0).astype(int).tolist()
    right, bottom = np.minimum(box.max(0).astype(int) + 2, image.size).tolist()
    crop = crop_quad(np.asarray(image.crop((left, top, right, bottom))), box - [left, top])
    correction = rescore_candidates(phrase.recognition.candidates, language_model)
    return OcrLine(box, Image.fromarray(crop), phrase.recognition, phrase.rows, correction, block_index)


def _read_upright_boxes(engine: Engine, rgb: np.ndarray, score_text: TextScorer) -> _UprightBoxes:
    """An image that is on its side or upside down is rotated and read again, so that it gives the same lines."""
    score_text = cache(score_text)
    phrases, text_map = run_first_pass(engine, rgb)
    turns = estimate_rotation(engine, rgb, phrases, score_text)
    map_to_input = partial(undo_rotation, turns=turns, shape=rgb.shape)
    if turns:
        rgb = np.ascontiguousarray(np.rot90(rgb, turns))
        phrases, text_map = run_first_pass(engine, rgb)
    context = LayoutContext(rgb, score_text, LAYOUT_CONFIG)
    phrases = _split_table_cells(engine, run_later_passes(engine, rgb, phrases, text_map), context)
    discarded_box_count = sum(phrase.recognition.confidence < MIN_OCR_CONFIDENCE for phrase in phrases)
    return _UprightBoxes(_clean_boxes(engine, rgb, phrases), discarded_box_count, context, map_to_input)


def _split_table_cells(engine: Engine, phrases: Sequence[Phrase], context: LayoutContext) -> list[Phrase]:
    """Replace each box that spans several table cells by those cells, if they are as legible one by one."""
    headers = HeaderIndex(phrases, context)
    result = []
    for phrase in phrases:
        detections = [Detection(quad, 1.0) for quad in find_cells(phrase, headers, context)]
        cells = recognize_boxes(engine, context.rgb, detections, retry_rotated=True)
        confidence = sum(sum_confidence(cell.recognition) for cell in cells)
        result += cells if confidence > MIN_CELL_CONFIDENCE_RATIO * sum_confidence(phrase.recognition) else [phrase]
    return result


def _clean_boxes(engine: Engine, rgb: np.ndarray, phrases: Sequence[Phrase]) -> list[Phrase]:
    """Drop the illegible and the duplicate boxes, split the others into items, and join those of a price tag."""
    legible = remove_nested([phrase for phrase in phrases if phrase.recognition.confidence >= MIN_OCR_CONFIDENCE])
    items = [item for items in RECOGNIZER_POOL.map(partial(split_phrase, engine, rgb), legible) for item in items]
    return join_price_tags(engine, rgb, items)
