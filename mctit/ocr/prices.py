"""Reading a price tag's large digits, small currency sign and raised cents as one price.

The detector often gives each a box of its own, or boxes that overlap, and a small ¥ alone looks like 关 or 夫.
"""

import unicodedata
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import regex

from mctit.ocr.ctc import RecognitionResult
from mctit.ocr.digits import CROP_HEIGHT, POWER_BASES, GlyphGroup, group_by_role, read_digits, recognize_glyphs
from mctit.ocr.engines import Engine
from mctit.ocr.foreground import extract_foreground, find_glyphs
from mctit.ocr.geometry import find_intersections, get_enclosing_quad, get_quad_size, pad_quad, stack_quads
from mctit.ocr.phrase import Phrase

# In thicknesses of the large digits' box.
MAX_PART_GAP = 0.15
SIGN_MARGIN = 0.5  # how far before the boxes a currency sign is searched

_YUAN_SIGN = regex.compile("[¥￥夫关半羊]")
_PRICE_PART = regex.compile(rf"(?:{_YUAN_SIGN.pattern}|\$)?[\p{{N}}º°. ]*")
_PLAIN_PRICE = regex.compile(r"[¥￥$]?[0-9]+(?:\.[0-9]+)?")


def join_price_tags(engine: Engine, rgb: np.ndarray, phrases: Sequence[Phrase]) -> list[Phrase]:
    """Return `phrases` with one price in place of the boxes of each tag."""
    candidates = [phrase for phrase in phrases if len(phrase.rows) == 1 and _PRICE_PART.fullmatch(phrase.text)]
    quads = stack_quads([phrase.quad for phrase in candidates])
    thicknesses, parts = get_quad_size(quads)[1], defaultdict(list)
    row_centers = pad_quad(quads, MAX_PART_GAP, MAX_PART_GAP, -0.3, -0.3)
    for index, other_index in zip(*find_intersections(row_centers, quads), strict=True):
        if thicknesses[other_index] < thicknesses[index]:
            parts[index].append(candidates[other_index])
    replacements: dict[Phrase, Phrase | None] = {}
    for index in np.argsort(-thicknesses):
        large = candidates[index]
        if large in replacements or (not parts[index] and _PLAIN_PRICE.fullmatch(large.text)):
            continue
        quad = get_enclosing_quad([phrase.quad for phrase in (large, *parts[index])])
        if price := _read_price(engine, rgb, quad, large) or _prepend_sign(large, parts[index]):
            replacements |= dict.fromkeys(parts[index])
            replacements[large] = Phrase.from_quad(
                quad, RecognitionResult.from_text(price, large.recognition.confidence)
            )
    return [result for phrase in phrases if (result := replacements.get(phrase, phrase))]


def _read_price(engine: Engine, rgb: np.ndarray, quad: np.ndarray, large: Phrase) -> str | None:
    """Return the price that the glyphs in `quad` show, or None. Its whole part must agree with the text of `large`."""
    foreground = extract_foreground(rgb, quad, CROP_HEIGHT, SIGN_MARGIN)
    groups = group_by_role([glyph for glyph in find_glyphs(foreground.mask) if glyph.center < foreground.box_end])
    sign = _read_sign(engine, groups[0]) if groups else ""
    if [role for role, _ in groups[bool(sign) :]] != ["full", "raised"]:
        return None
    whole, cents = (read_digits(engine, glyphs) for _, glyphs in groups[-2:])
    digits = regex.sub(r"^\D+", "", unicodedata.normalize("NFKC", large.text))
    is_price = whole and digits.startswith(whole) and len(cents) == 2 and (sign or whole not in POWER_BASES)
    return f"{sign}{whole}.{cents}" if is_price else None


def _prepend_sign(large: Phrase, parts: Sequence[Phrase]) -> str | None:
    """Return the text of `large` after a ¥, if that is all that `parts` hold."""
    is_sign = len(parts) == 1 and _YUAN_SIGN.fullmatch(parts[0].text) and parts[0].quad[0, 0] < large.quad[:, 0].mean()
    return "¥" + large.text.lstrip("¥￥") if is_sign and _PLAIN_PRICE.fullmatch(large.text) else None


def _read_sign(engine: Engine, group: GlyphGroup) -> str:
    """Return the small currency sign that `group` shows, or ""."""
    role, glyphs = group
    if role not in ("raised", "lowered"):
        return ""
    text = recognize_glyphs(engine, glyphs).text.strip()
    return "¥" if _YUAN_SIGN.fullmatch(text) else "$" if text == "$" else ""
