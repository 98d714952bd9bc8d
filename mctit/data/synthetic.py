"""Rendering a text as a sign and reading it back with the real recognizer."""

import random

from PIL import Image

from mctit.data.rendering import render_sign
from mctit.ocr.ctc import RecognitionResult
from mctit.ocr.engines import Engine
from mctit.ocr.recognition import MIN_OCR_CONFIDENCE, recognize_line, rotate_to_horizontal


def render_and_recognize(
    text: str, rng: random.Random, engine: Engine, is_legible: bool = False
) -> tuple[Image.Image, RecognitionResult] | None:
    """Return the sign and its recognition, or None if no font has `text` or the OCR would discard the line.

    A sign that `is_legible` is horizontal and not degraded.
    """
    if not text or (sign := render_sign(text, rng, is_legible)) is None:
        return None
    recognition = recognize_line(engine, rotate_to_horizontal(sign))
    if recognition.confidence < MIN_OCR_CONFIDENCE:
        return None
    return Image.fromarray(sign), recognition
