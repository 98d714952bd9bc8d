"""The glyphs of a number: which are small and raised or lowered, and which digits they show."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal

import cv2
import numpy as np

from mctit.ocr.ctc import RecognitionResult
from mctit.ocr.engines import Engine
from mctit.ocr.foreground import Glyph, combine_glyphs
from mctit.ocr.recognition import recognize_line

CROP_HEIGHT = 72
MIN_DIGIT_CONFIDENCE = 0.8
POWER_BASES = ("2", "10")  # after any other number, two raised digits are cents

# Sizes relative to the tallest glyph of a number.
MIN_GLYPH_HEIGHT = 0.28
MAX_SMALL_HEIGHT = 0.76
MIN_RAISE = 0.27

type GlyphRole = Literal["full", "raised", "lowered", "slash"]
type GlyphGroup = tuple[GlyphRole, list[Glyph]]


def group_by_role(glyphs: Sequence[Glyph]) -> list[GlyphGroup]:
    if not glyphs:
        return []
    tallest = max(glyphs, key=lambda glyph: glyph.height)

    def get_role(glyph: Glyph) -> GlyphRole:
        if glyph.height > MAX_SMALL_HEIGHT * tallest.height:
            rows, columns = np.nonzero(glyph.mask)
            return "slash" if columns.std() > 0 and np.corrcoef(rows, columns)[0, 1] < -0.85 else "full"
        return "raised" if tallest.bottom - glyph.bottom > MIN_RAISE * tallest.height else "lowered"

    large_enough = (glyph for glyph in glyphs if glyph.height > MIN_GLYPH_HEIGHT * tallest.height)
    return [(role, list(members)) for role, members in groupby(large_enough, get_role)]


def recognize_glyphs(engine: Engine, glyphs: Sequence[Glyph]) -> RecognitionResult:
    """Recognize `glyphs` alone, at the size of ordinary text."""
    mask = np.pad(combine_glyphs(glyphs).mask, max(glyphs[0].height // 3, 2))
    gray = cv2.GaussianBlur(np.where(mask, 0, 255).astype(np.uint8), (0, 0), 0.8)
    return recognize_line(engine, cv2.cvtColor(gray, cv2.COLOR_GRAY2RGB))


def read_digits(engine: Engine, glyphs: Sequence[Glyph]) -> str:
    """Return the digits that `glyphs` show, or "" unless they are confidently digits."""
    recognition = recognize_glyphs(engine, glyphs)
    digits = recognition.text.translate(str.maketrans("OoIl", "0011", " "))
    is_valid = digits.isascii() and digits.isdigit() and len(digits) >= len(glyphs)
    return digits if is_valid and (recognition.confidence >= MIN_DIGIT_CONFIDENCE or digits in "01") else ""
