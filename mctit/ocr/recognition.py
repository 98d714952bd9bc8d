"""Text recognition: preparing the crop of a box, and running the recognizer on it."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np

from mctit.io.cpu import WORKER_COUNT
from mctit.ocr.ctc import RecognitionResult, decode_ctc
from mctit.ocr.detection import Detection, crop_quad
from mctit.ocr.engines import Engine
from mctit.ocr.geometry import MIN_VERTICAL_ASPECT, get_quad_size
from mctit.ocr.phrase import Phrase

LINE_HEIGHT = 48  # of the recognizer's input
MAX_CROP_HEIGHT = 3 * LINE_HEIGHT  # cropping larger text at full resolution only costs time
MIN_LINE_WIDTH = 8
MAX_LINE_WIDTH = 6400  # a ruled line that is detected as text would otherwise cost gigabytes
LINE_PADDING = 4
MIN_WIDTH_STEP = 32
MIN_OCR_CONFIDENCE = 0.5  # a box below it is discarded
MIN_FLIPPED_ASPECT = 2.0  # a shorter box is not tried upside down, where noise resembles a character
MIN_ARC_CONFIDENCE = 0.75  # below it, a curved region is read as a straight one
HIGH_CONFIDENCE = 0.9  # a box above it is not read a second time

RECOGNIZER_POOL = ThreadPoolExecutor(WORKER_COUNT)


def recognize_line(engine: Engine, rgb: np.ndarray) -> RecognitionResult:
    """Recognize the horizontal line `rgb` [height, width, 3]. It runs alone, so no batch's padding can change it."""
    batch, width = prepare_line(rgb)
    return decode_ctc(engine.run_recognizer(batch)[0], engine.characters, width / batch.shape[-1])


def prepare_line(rgb: np.ndarray) -> tuple[np.ndarray, int]:
    """Return the recognizer's input for the line `rgb`, and its width without the padding."""
    width = min(max(round(LINE_HEIGHT * rgb.shape[1] / rgb.shape[0]), MIN_LINE_WIDTH), MAX_LINE_WIDTH)
    interpolation = cv2.INTER_AREA if rgb.shape[0] > 2 * LINE_HEIGHT else cv2.INTER_LINEAR
    resized = cv2.resize(rgb, (width, LINE_HEIGHT), interpolation=interpolation)
    batch = np.zeros((1, 3, LINE_HEIGHT, get_padded_width(width)), np.float32)
    batch[0, :, :, :width] = resized.transpose(2, 0, 1)[::-1] / np.float32(127.5) - 1
    return batch, width


def get_padded_width(width: int) -> int:
    """Round `width` up to one of a few buckets, because OpenVINO compiles kernels for each new input shape."""
    step: int = max(MIN_WIDTH_STEP, 2 ** (width.bit_length() - 3))
    return -(-(width + LINE_PADDING) // step) * step


def rotate_to_horizontal(crop: np.ndarray) -> np.ndarray:
    """Rotate a column counterclockwise, as the recognizer expects it. A row is returned as it is."""
    return np.rot90(crop) if crop.shape[0] >= MIN_VERTICAL_ASPECT * crop.shape[1] else crop


def sum_confidence(result: RecognitionResult) -> float:
    """Return the expected number of correct characters, without spaces."""
    return sum(choices[0].probability for choices in result.get_choices() if not choices[0].character.isspace())


def recognize_quad(engine: Engine, rgb: np.ndarray, quad: np.ndarray) -> Phrase:
    """Recognize the text that starts at the first corner of `quad`."""
    scale = min(MAX_CROP_HEIGHT / float(get_quad_size(quad)[1]), 1.0)
    return Phrase.from_quad(quad, recognize_line(engine, crop_quad(rgb, quad, scale)))


def recognize_boxes(
    engine: Engine, rgb: np.ndarray, detections: Sequence[Detection], retry_rotated: bool = False
) -> list[Phrase]:
    """Return one phrase per item of `detections`, whatever its confidence.

    With `retry_rotated`, a box with a low confidence is read in other orientations too.
    """
    sides = [get_quad_size(detection.quad) for detection in detections]
    longest_first = sorted(range(len(sides)), key=lambda index: min(sides[index]) / max(sides[index]))
    futures = {
        index: RECOGNIZER_POOL.submit(_recognize_box, engine, rgb, detections[index], retry_rotated)
        for index in longest_first
    }
    return [futures[index].result() for index in range(len(detections))]


def _recognize_box(engine: Engine, rgb: np.ndarray, detection: Detection, retry_rotated: bool) -> Phrase:
    """A box with a low confidence may be upside down, and a tall one may be a single narrow character."""
    if detection.arc is not None:
        curved = Phrase(detection.quad, recognize_line(engine, detection.arc.crop(rgb)), detection.arc.get_quads())
        if curved.recognition.confidence >= MIN_ARC_CONFIDENCE and len(curved.text) > 2:
            return curved
    width, height = get_quad_size(detection.quad)
    turns = int(height >= MIN_VERTICAL_ASPECT * width)
    best = recognize_quad(engine, rgb, np.roll(detection.quad, -turns, axis=0))
    if best.recognition.confidence >= HIGH_CONFIDENCE or not retry_rotated:
        return best
    is_word = max(width, height) >= MIN_FLIPPED_ASPECT * min(width, height)
    for other_turns in ([0] if turns else []) + ([turns + 2] if is_word else []):
        other = recognize_quad(engine, rgb, np.roll(detection.quad, -other_turns, axis=0))
        is_better = sum_confidence(other.recognition) > sum_confidence(best.recognition)
        if is_better and other.recognition.confidence >= HIGH_CONFIDENCE:
            best = other
    return best
