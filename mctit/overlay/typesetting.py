"""Fonts, and breaking a text into rows that fit a rectangle."""

from collections.abc import Sequence
from functools import cache, lru_cache

import pylopdf_fonts_zh_cn
import regex
from PIL import Image, ImageDraw, ImageFont

MEASURED_SIZE = 192
LINE_SPACING = 1.14
MIN_FONT_SIZE = 6  # pixels; a text that does not fit at this size is condensed
SIZE_STEP = 0.95
MIN_SINGLE_ROW_RATIO = 0.78  # one row is preferred at this fraction of the size that several would have

# The font has no glyphs for these marks, and dropping one could reverse a warning.
_SUBSTITUTES = str.maketrans(
    dict.fromkeys("🚫⛔❌❎✗✘✕✖☒⊘", "×") | dict.fromkeys("✔✅☑", "✓") | {"⅓": " 1/3", "⅔": " 2/3"}
)
_SUPERSCRIPTS = regex.compile(r"[⁰¹²³⁴-⁹]*[⁰⁵-⁹][⁰¹²³⁴-⁹]*")
_TO_DIGITS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789", "\ufe0f")


@cache
def get_font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(pylopdf_fonts_zh_cn.sans_path(), size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=1024)
def get_glyph(character: str, size: int, outline: float) -> tuple[Image.Image, int, int]:
    """Return the mask of `character`, and its left and top offsets from the origin on the baseline."""
    left, top, right, bottom = map(round, get_font(size).getbbox(character, anchor="ls", stroke_width=outline + 1))
    mask = Image.new("L", (max(right - left, 1), max(bottom - top, 1)))
    ImageDraw.Draw(mask).text((-left, -top), character, 255, get_font(size), anchor="ls", stroke_width=outline)
    return mask, left, top


@lru_cache(maxsize=1024)
def _has_glyph(character: str) -> bool:
    masks = [get_font(MEASURED_SIZE).getmask(text) for text in (character, "\uffff")]
    return character.isascii() or bytes(masks[0]) != bytes(masks[1])


def split_drawable_words(text: str) -> list[str]:
    """Return the words of `text`, with substitutes for the marks and exponents that the font lacks, and no emoji."""
    text = _SUPERSCRIPTS.sub(lambda match: "^" + match[0].translate(_TO_DIGITS), text.translate(_SUBSTITUTES))
    return "".join(character if _has_glyph(character) else " " for character in text).split()


@lru_cache(maxsize=4096)
def measure_text(text: str) -> float:
    """Return the width of `text` in font sizes."""
    if len(text) != 1:
        return sum(map(measure_text, text))
    return float(get_font(MEASURED_SIZE).getlength(text)) / MEASURED_SIZE


def wrap_words(words: Sequence[str], max_width: float) -> tuple[list[str], float]:
    """Break `words` greedily at `max_width`. Return the rows and the width of the widest, in font sizes."""
    rows, widths = [words[0]], [measure_text(words[0])]
    for word in words[1:]:
        width = widths[-1] + measure_text(" ") + measure_text(word)
        if width > max_width:
            rows.append(word)
            widths.append(measure_text(word))
        else:
            rows[-1], widths[-1] = f"{rows[-1]} {word}", width
    return rows, max(widths)


def fit_font_size(words: Sequence[str], width: float, height: float, max_size: float) -> float:
    """Return the largest size up to `max_size` at which `words` fit `width` by `height` pixels. It prefers one row."""
    size = min(max_size, height / LINE_SPACING)
    single_row_size = 0.999 * width / measure_text(" ".join(words))
    while size > MIN_FONT_SIZE:
        rows, text_width = wrap_words(words, width / size)
        if text_width * size <= width and len(rows) * LINE_SPACING * size <= height + 1e-3:
            return (
                single_row_size
                if len(rows) > 1 and single_row_size > max(MIN_SINGLE_ROW_RATIO * size, MIN_FONT_SIZE)
                else size
            )
        size *= SIZE_STEP
    return MIN_FONT_SIZE


def break_into_rows(words: Sequence[str], width: float, height: float, size: float) -> list[str]:
    """Return rows of similar width, and no more of them than fit `height`, even if they then exceed `width`."""
    max_width = max(width / size, 1.0)
    while len(rows := wrap_words(words, max_width)[0]) > max(height / size / LINE_SPACING + 1e-3, 1):
        max_width /= SIZE_STEP
    while 1 < len(rows) == len(narrower := wrap_words(words, max_width * SIZE_STEP)[0]) and max_width > 1:
        rows, max_width = narrower, max_width * SIZE_STEP
    return rows
