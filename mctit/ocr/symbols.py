"""Restoring, from the shapes of the glyphs, the symbols that the recognizer drops or misreads.

It reads 10⁴ as 104, 2¼ as 21/4, ❷5 as 25 and a price of 12⁹⁰ as 1290, and it drops or misreads ✘ and 🚫.
"""

import unicodedata
from collections.abc import Sequence
from functools import cache
from itertools import product

import cv2
import numpy as np
import regex

from mctit.ocr.ctc import RecognitionResult
from mctit.ocr.digits import CROP_HEIGHT, MIN_GLYPH_HEIGHT, POWER_BASES, GlyphGroup, group_by_role, read_digits
from mctit.ocr.engines import Engine
from mctit.ocr.foreground import Foreground, Glyph, combine_glyphs, extract_foreground, find_glyphs
from mctit.ocr.geometry import get_quarter_turns, slice_quad
from mctit.ocr.phrase import Phrase

MARK_MARGIN = 2.5  # how far beyond the ends of a box a mark is searched, in thicknesses
STRICT_THRESHOLDS = (0.62, 0.78)  # fractions of the text's contrast
TEMPLATE_SIZE = 32
MIN_MARK_CORRELATION = 0.8

# Sizes relative to the height of the text.
MIN_MARK_HEIGHT = 0.3
MIN_MARK_GAP = 0.22  # after a narrow cross, which could be the letter X

SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
VULGAR_FRACTIONS = {unicodedata.normalize("NFKC", symbol).replace("⁄", "/"): symbol for symbol in "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"}

_NUMBER = regex.compile(r"[\d⁰¹²³⁴-⁹¼-¾][\d⁰¹²³⁴-⁹¼-¾ªº/]*(°℃)?")
_ECHO = regex.compile(r"(?<=½)2|(?<=[¼¾])4|1/(?=[½¼])|°(?=℃)")  # a part of a glyph that is emitted a second time
_CURRENCY = regex.compile(r"[¥￥$元]")
_BARE_PRICE = regex.compile(r"[¥￥$]? ?\d+ ?(元|/\p{Han}).{0,3}|[¥￥$]? ?\d+")
_TEXT_BETWEEN_MARKS = regex.compile(r"(?:[Xx乂メ]|[^\p{Han}\d])? ?(\p{Han}.*?) ?[Xx]?")


def restore_symbols(engine: Engine, rgb: np.ndarray, phrase: Phrase) -> Phrase:
    """Return `phrase` with its fractions, exponents, cents, circled digits and prohibition marks as printed."""
    if len(phrase.rows) > 1 or get_quarter_turns(phrase.quad) != 0:
        return phrase
    has_number = _NUMBER.search(phrase.text) is not None
    if not has_number and not _TEXT_BETWEEN_MARKS.fullmatch(phrase.text):
        return phrase
    foreground = extract_foreground(rgb, phrase.quad, CROP_HEIGHT if has_number else CROP_HEIGHT // 2, MARK_MARGIN)
    recognition = phrase.recognition
    glyphs = find_glyphs(foreground.mask)
    for match in reversed(list(_NUMBER.finditer(recognition.text))):
        number = _read_number(engine, glyphs, foreground, phrase.recognition, match)
        if number != match[0]:
            recognition = recognition.substitute(*match.span(), number)
    return _restore_marks(Phrase.from_quad(phrase.quad, recognition), foreground, glyphs)


def _read_number(
    engine: Engine,
    glyphs: Sequence[Glyph],
    foreground: Foreground,
    recognition: RecognitionResult,
    match: regex.Match[str],
) -> str:
    """Return the number that the image shows where `recognition` has `match`."""
    glyphs = _select_glyphs(glyphs, foreground, recognition, *match.span())
    if not glyphs:
        return match[0]
    if match.start() == 0 and match[0][0] in "123456789" and _is_enclosed_digit(glyphs):
        return chr(ord("①") + int(match[0][0]) - 1) + match[0][1:]
    groups = group_by_role(glyphs)
    number = _read_fraction(engine, groups) or _read_small_digits(engine, groups, match)
    if number is None and (len(glyphs) != len(match[0]) or len(groups) > 1 or not match[0].isascii()):
        # A higher threshold separates a numerator or a denominator from the slash that it touches.
        for fraction in STRICT_THRESHOLDS:
            glyphs = _select_glyphs(find_glyphs(foreground.threshold(fraction)), foreground, recognition, *match.span())
            number = number or _read_fraction(engine, group_by_role(glyphs))
    return number or _ECHO.sub("", match[0])


def _select_glyphs(
    glyphs: Sequence[Glyph], foreground: Foreground, recognition: RecognitionResult, start: int, end: int
) -> list[Glyph]:
    """Return the `glyphs` of the characters `start` to `end`: those between the characters on either side."""
    text, centers, height = recognition.text, recognition.character_centers, len(foreground.mask)
    limits = []
    for index, inner_index, sign in ((start - 1, start, 1), (end, end - 1, -1)):
        if 0 <= index < len(text):
            half_width = height * (0.38 if unicodedata.east_asian_width(text[index]) in "WF" else 0.15)
            limit = foreground.get_column(centers[index]) + sign * half_width
            limits.append(sign * min(sign * limit, sign * foreground.get_column(centers[inner_index]) - 0.1 * height))
        else:
            limits.append(foreground.box_start if sign > 0 else foreground.box_end)
    return [
        glyph
        for glyph in glyphs
        if limits[0] < glyph.center < limits[1] and glyph.height > 0.5 * MIN_GLYPH_HEIGHT * height
    ]


def _read_fraction(engine: Engine, groups: Sequence[GlyphGroup]) -> str | None:
    """Return the proper fraction that `groups` show, with its whole number, or None."""
    roles = [role for role, _ in groups]
    if roles[-3:] != ["raised", "slash", "lowered"] or roles[:-3] not in ([], ["full"]):
        return None
    *whole, numerator, denominator = [read_digits(engine, members) for role, members in groups if role != "slash"]
    if not all([*whole, numerator, denominator]) or not 0 < int(numerator) < int(denominator):  # % would be 0/0
        return None
    fraction = f"{numerator}/{denominator}"
    return (
        "".join([*whole, VULGAR_FRACTIONS[fraction]]) if fraction in VULGAR_FRACTIONS else " ".join([*whole, fraction])
    )


def _read_small_digits(engine: Engine, groups: Sequence[GlyphGroup], match: regex.Match[str]) -> str | None:
    """Return the power or the price with cents that `groups` show, or None. The recognizer's digits must agree."""
    # A small currency sign before large digits is often dropped.
    has_dropped_sign = match.start() == 0 and len(groups) == 3 and len(groups[0][1]) == 1
    groups = groups[has_dropped_sign:]
    roles = [role for role, _ in groups]
    is_cents = roles == ["full", "lowered"] and _BARE_PRICE.fullmatch(match.string) is not None
    if not is_cents and roles != ["full", "raised"]:
        return None
    whole, small = (read_digits(engine, members) for _, members in groups)
    recognized = unicodedata.normalize("NFKC", match[0])
    # An exponent of 10 is often dropped or read as a letter. A small 0 alone is a degree or a percent sign.
    is_power_of_ten = whole == "10" and regex.fullmatch(r"10.?", recognized) and small not in ("", "0")
    if not whole or not 0 < len(small) <= 2 or not (whole + small == recognized or is_power_of_ten):
        return None
    is_price = is_cents or _CURRENCY.search(match.string) or (len(small) == 2 and whole not in POWER_BASES)
    return f"{whole}.{small}" if is_price else whole + small.translate(SUPERSCRIPTS)


def _is_enclosed_digit(glyphs: Sequence[Glyph]) -> bool:
    """Return whether the leftmost glyph is a disk, or a ring around another glyph."""
    first = min(glyphs, key=lambda glyph: glyph.left)
    outline = max(cv2.findContours(first.mask.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0], key=len)
    is_round = 0.9 < first.width / first.height < 1.1 and 0.7 < cv2.contourArea(outline) / first.mask.size < 0.82
    is_largest = all(first.height > 1.05 * glyph.height for glyph in glyphs if glyph is not first)
    encloses = any(first.left < glyph.left and glyph.right < first.right for glyph in glyphs)
    return is_round and len(glyphs) > 1 and is_largest and (encloses or first.mask.mean() > 0.55)


def _restore_marks(phrase: Phrase, foreground: Foreground, glyphs: Sequence[Glyph]) -> Phrase:
    """Check the glyph before the Chinese text, inside the box or not, and a trailing X."""
    match = _TEXT_BETWEEN_MARKS.fullmatch(phrase.text)
    if match is None:
        return phrase
    recognition, height = phrase.recognition, len(foreground.mask)
    start, end = match.span(1)
    if end < len(phrase.text):
        text_end = foreground.get_column(recognition.character_centers[end - 1]) + 0.35 * height
        trailing = [glyph for glyph in glyphs if text_end < glyph.left and glyph.center < foreground.box_end]
        gap = min((glyph.left for glyph in trailing), default=0) - max(
            (g.right for g in glyphs if g.left <= text_end), default=0
        )
        if trailing and _classify_mark(combine_glyphs(trailing), gap, height):
            recognition = recognition.substitute(end, len(phrase.text), "×")
    text_start = foreground.get_column(recognition.character_centers[start]) - 0.3 * height
    leading = [glyph for glyph in glyphs if glyph.right < text_start]
    if not leading:
        return Phrase.from_quad(phrase.quad, recognition)
    nearest = max(leading, key=lambda glyph: glyph.right)
    glyph = combine_glyphs([other for other in leading if other.right > nearest.left])
    gap = min((other.left for other in glyphs if other.right >= text_start), default=0) - glyph.right
    # A mark that closely follows other text belongs to that text.
    previous_right = max((other.right for other in leading if other.right <= nearest.left), default=-height)
    mark = _classify_mark(glyph, gap, height) if glyph.left > 0 and glyph.left - previous_right > gap else None
    if mark is None:
        return Phrase.from_quad(phrase.quad, recognition)
    span = min(foreground.get_fraction(glyph.left - 0.1 * height), 0.0), 1.0
    recognition = recognition.substitute(0, start, mark)
    return Phrase.from_quad(slice_quad(phrase.quad, *span), recognition.slice(0, len(recognition.text), span))


def _classify_mark(glyph: Glyph, gap: float, row_height: int) -> str | None:
    """Return the prohibition mark that `glyph` shows, if any. `gap` is its distance from the text, in pixels."""
    aspect = glyph.width / glyph.height
    if glyph.height < MIN_MARK_HEIGHT * row_height or not 0.6 < aspect < 1.4:
        return None
    marks, templates = _get_mark_templates()
    correlations = templates @ _normalize_shape(glyph.mask)
    mark = marks[correlations.argmax()]
    is_letter = mark == "×" and gap < MIN_MARK_GAP * row_height and aspect < 0.97
    return mark if mark and correlations.max() >= MIN_MARK_CORRELATION and not is_letter else None


def _normalize_shape(mask: np.ndarray) -> np.ndarray:
    """Return `mask` as a blurred, zero-mean unit vector, so that a dot product is a correlation."""
    pixels = cv2.resize(mask.astype(np.float32), (TEMPLATE_SIZE, TEMPLATE_SIZE), interpolation=cv2.INTER_AREA)
    vector = np.asarray(cv2.GaussianBlur(pixels, (0, 0), 1.5), np.float32).ravel()
    vector -= vector.mean()
    return np.asarray(vector / max(float(np.linalg.norm(vector)), 1e-6))


@cache
def _get_mark_templates() -> tuple[list[str], np.ndarray]:
    """Return the mark of each template, and the templates [n, TEMPLATE_SIZE²]. Look-alikes have the mark ""."""
    y, x = np.mgrid[-1:1:96j, -1:1:96j]
    radius, side = np.hypot(x, y), np.maximum(abs(x), abs(y))
    shapes = []
    for width in (0.08, 0.16, 0.28, 0.45):
        falling, rising = abs(x - y) < 0.8 * width, abs(x + y) < 0.8 * width
        ring, frame = (1 - width < radius) & (radius < 1), side > 1 - width
        shapes += [("×", falling | rising), ("", ring), ("", frame), ("", radius < 1)]
        # The strokes of a handwritten cross, as in ✗, differ in length and slope.
        for start, end, slope in product((-0.7, -0.45), (0.55, 0.8), (0.0, 0.15)):
            short_stroke = abs(x - start - (end - start) * (y + 1) / 2) < 0.8 * width
            shapes += [("×", (abs(x + y + slope * (1 - y**2)) < 0.9 * width) | short_stroke & (abs(y) < 0.92))]
        shapes += [("×", frame | (falling | rising) & (side < size)) for size in (0.65, 1)]
        shapes += [("🚫", ring | bar & (radius < 1)) for bar in (falling, rising)]
        shapes += [("⛔", (radius < 1) & ((abs(y) > 0.1 + width / 2) | (abs(x) > 0.72)))]
    return [mark for mark, _ in shapes], np.array([_normalize_shape(mask) for _, mask in shapes])
