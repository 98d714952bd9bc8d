"""Finding which way up an image is, when its EXIF orientation is missing or wrong."""

from collections.abc import Sequence
from functools import partial

import cv2
import numpy as np

from mctit.ocr.ctc import RecognitionResult
from mctit.ocr.detection import crop_quad
from mctit.ocr.engines import Engine
from mctit.ocr.geometry import get_quarter_turns
from mctit.ocr.phrase import Phrase, TextScorer
from mctit.ocr.recognition import (
    HIGH_CONFIDENCE,
    LINE_HEIGHT,
    MIN_OCR_CONFIDENCE,
    RECOGNIZER_POOL,
    recognize_line,
    sum_confidence,
)

VOTING_LINE_COUNT = 2
MIN_AXIS_RATIO = 0.6  # of the characters on one axis to those on the other, from which it votes too
MAX_VOTING_ASPECT = 12  # only this much of a long line is read again
MIN_FORWARD_GAIN = 6.0  # in log-probability, over the same text reversed
FLIP_MARGIN = 0.02  # in summed confidence
MIN_COLUMN_CONFIDENCE_RATIO = 0.45  # of a column with its characters rotated upright, to the column as it is


def estimate_rotation(engine: Engine, rgb: np.ndarray, phrases: Sequence[Phrase], score_text: TextScorer) -> int:
    """Return the counterclockwise quarter turns that make `rgb` upright, given its boxes `phrases`.

    The recognizer can be confident of an upside-down line, so the longest lines are read both ways and vote.
    """
    legible = [phrase for phrase in phrases if phrase.recognition.confidence >= MIN_OCR_CONFIDENCE]
    longest_first = sorted((phrase for phrase in legible if len(phrase.text) > 1), key=lambda phrase: -len(phrase.text))
    if _is_clearly_upright(longest_first[:VOTING_LINE_COUNT], score_text):
        return 0
    by_axis = [[phrase for phrase in longest_first if get_quarter_turns(phrase.quad) % 2 == axis] for axis in (0, 1)]
    # In a block of evenly spaced characters, the detector may find lines across the rows. Then both axes vote.
    counts = [sum(len(phrase.text) for phrase in group) for group in by_axis]
    groups = [group for group, count in zip(by_axis, counts, strict=True) if count > MIN_AXIS_RATIO * max(counts)]
    voters = [phrase for group in groups for phrase in group[:VOTING_LINE_COUNT]]
    votes = np.zeros(4)
    for turns, reading in RECOGNIZER_POOL.map(partial(_compute_vote, engine, rgb), voters):
        votes[turns] += sum_confidence(reading) + max(_compute_forward_gain(reading.text, score_text), 0)
    return int(votes.argmax())


def _compute_forward_gain(text: str, score_text: TextScorer) -> float:
    return score_text(text) - score_text(text[::-1])


def undo_rotation(quad: np.ndarray, turns: int, shape: Sequence[int]) -> np.ndarray:
    """Map `quad` from `np.rot90(image, turns)` back into the image, whose array has `shape`."""
    for turn in reversed(range(turns)):
        last_column = shape[1 - turn % 2] - 1
        quad = np.column_stack([last_column - quad[:, 1], quad[:, 0]])
    return quad


def _is_clearly_upright(longest: Sequence[Phrase], score_text: TextScorer) -> bool:
    """This spares most photos the vote: what the recognizer makes of an upside-down line is seldom language."""
    return all(get_quarter_turns(phrase.quad) == 0 for phrase in longest) and any(
        phrase.recognition.confidence >= HIGH_CONFIDENCE
        and _compute_forward_gain(phrase.text, score_text) > MIN_FORWARD_GAIN
        for phrase in longest
    )


def _compute_vote(engine: Engine, rgb: np.ndarray, phrase: Phrase) -> tuple[int, RecognitionResult]:
    """Return the quarter turns that `phrase` votes for, and its reading in that orientation."""
    crop, turns, forward = crop_quad(rgb, phrase.quad), int(get_quarter_turns(phrase.quad)), phrase.recognition
    if crop.shape[1] > MAX_VOTING_ASPECT * len(crop):
        crop = crop[:, : MAX_VOTING_ASPECT * len(crop)]
        forward = recognize_line(engine, crop)
    flipped = recognize_line(engine, np.rot90(crop, 2))
    if sum_confidence(flipped) > sum_confidence(forward) + FLIP_MARGIN:
        return (turns + 2) % 4, flipped
    if turns == 1:  # either a column of an upright image, or a row of a rotated one
        unstacked = recognize_line(engine, _unstack_column(crop, len(forward.text.replace(" ", ""))))
        if sum_confidence(unstacked) > MIN_COLUMN_CONFIDENCE_RATIO * sum_confidence(forward):
            turns = 0
    return turns, forward


def _unstack_column(crop: np.ndarray, character_count: int) -> np.ndarray:
    """Rotate each character of `crop` clockwise. A column becomes a legible row, and a row becomes illegible."""
    cell_count = max(min(character_count, round(1.3 * crop.shape[1] / len(crop))), 1)
    cells = np.array_split(crop, cell_count, axis=1)
    return np.hstack([cv2.resize(np.rot90(cell, -1), (LINE_HEIGHT, LINE_HEIGHT)) for cell in cells])
