"""Splitting a box by its text: at the leader between a name and its price, and at the spaces between list items."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
import regex

from mctit.ocr.engines import Engine
from mctit.ocr.foreground import Foreground, Glyph, combine_glyphs, extract_foreground, find_glyphs
from mctit.ocr.geometry import get_quad_size, slice_quad
from mctit.ocr.phrase import Phrase
from mctit.ocr.recognition import recognize_quad
from mctit.ocr.symbols import restore_symbols

MIN_ITEM_CHARACTERS = 2  # single characters are a letter-spaced word
CROP_HEIGHT = 40
LEADER_THRESHOLD = 0.25  # of the text's contrast; a leader is often fainter, and its small dots blur
MIN_RETRY_CONFIDENCE = 0.8
# In thicknesses of the box.
MIN_LEADER_LENGTH = 1.3
MIN_LEADER_LENGTH_IN_TEXT = 2.5  # a Chinese dash or ellipsis is two characters long
MAX_LEADER_THICKNESS = 0.28
MAX_LEADER_GAP = 1.1
LEADER_SEARCH_MARGIN = 3.5

_LEADER = regex.compile(r"[-.．·•・…⋯_—–―─－]+(?: [-.．·•・…⋯_—–―─－]+)*")
_LEADER_REMNANT = regex.compile(rf"(?:{_LEADER.pattern}|[。，、,])+")  # one dot at the edge of a crop looks like these
_NUMBER_START = regex.compile(r" ?[\d¥￥$]")
_BETWEEN_CHINESE = regex.compile(r"(?<=\p{Han} ?)\p{Han}")
_PROHIBITION = regex.compile(r"[禁勿×🚫⛔]|不[得准準许許要]|[谢謝][绝絕]")


def split_phrase(engine: Engine, rgb: np.ndarray, phrase: Phrase) -> list[Phrase]:
    """Return the items of the box `phrase`, without leaders and letter spacing. A leader alone gives none."""
    if len(phrase.rows) > 1:
        return [_remove_letter_spacing(phrase)]
    parts = [restore_symbols(engine, rgb, part) for part in split_at_leaders(engine, rgb, phrase)]
    return [_remove_letter_spacing(item) for part in parts for item in split_at_spaces(part)]


def _slice_phrase(phrase: Phrase, start: int, end: int, span: tuple[float, float]) -> Phrase:
    """Return the characters `start` to `end` without outer spaces, in the fractions `span` of the box."""
    text = phrase.text[start:end]
    start, end = start + len(text) - len(text.lstrip()), start + len(text.rstrip())
    return Phrase.from_quad(slice_quad(phrase.quad, *span), phrase.recognition.slice(start, end, span))


def _remove_letter_spacing(phrase: Phrase) -> Phrase:
    return Phrase(phrase.quad, phrase.recognition.remove_letter_spacing(), phrase.rows)


def split_at_spaces(phrase: Phrase) -> list[Phrase]:
    """The detector takes a row of list items for one line. Layout analysis rejoins those that read as one phrase."""
    text, centers = phrase.text, phrase.recognition.character_centers
    spaces = [index for index in phrase.recognition.spaces if _BETWEEN_CHINESE.match(text, index)]
    lengths = [len(text[start:end].strip()) for start, end in pairwise([0, *spaces, len(text)])]
    cuts = [
        (index, (centers[len(text[:index].rstrip()) - 1] + centers[index]) / 2)
        for index, adjacent_lengths in zip(spaces, pairwise(lengths), strict=True)
        # Without its 禁止, an item would read as an invitation.
        if min(adjacent_lengths) >= MIN_ITEM_CHARACTERS and not _PROHIBITION.search(text, 0, index)
    ]
    return [
        _slice_phrase(phrase, start, end, (low, high))
        for (start, low), (end, high) in pairwise([(0, 0.0), *cuts, (len(text), 1.0)])
    ]


def split_at_leaders(engine: Engine, rgb: np.ndarray, phrase: Phrase) -> list[Phrase]:
    """Remove the rows of dots or dashes, whose last one would become a decimal point or a minus sign.

    The recognizer emits any number of characters for a leader, so its length is measured in the image. It also
    drops digits next to a leader, so the text on either side is recognized again.
    """
    text = phrase.text
    matches = [match for match in _LEADER.finditer(text) if not _is_inside_token(match)]
    if not matches:
        return [phrase]
    if matches[0][0] == text:
        is_empty_cell = (
            text in ("-", "—", "–", "－") and np.divide(*get_quad_size(phrase.quad)) < MIN_LEADER_LENGTH_IN_TEXT
        )
        return [phrase] if is_empty_cell else []
    foreground = extract_foreground(rgb, phrase.quad, CROP_HEIGHT, LEADER_SEARCH_MARGIN)
    runs = list(_find_thin_runs(foreground))
    leaders = [(match, span) for match in matches if (span := _measure_leader(match, phrase, foreground, runs))]
    if not leaders:
        return [phrase]
    starts = [(0, 0.0), *((match.end(), span[1]) for match, span in leaders)]
    ends = [*((match.start(), span[0]) for match, span in leaders), (len(text), 1.0)]
    items = []
    for (start, low), (end, high) in zip(starts, ends, strict=True):
        if text[start:end].strip() and low < high:
            item = _slice_phrase(phrase, start, end, (low, high))
            retry = _strip_leaders(recognize_quad(engine, rgb, item.quad), start > 0, end < len(text))
            items.append(retry if retry.recognition.confidence >= MIN_RETRY_CONFIDENCE else item)
    return items


def _is_inside_token(match: regex.Match[str]) -> bool:
    """Return whether `match` is a single character between letters or digits, as in 12.5 or 9:00-21:00."""
    context = match.string[max(match.start() - 1, 0) : match.end() + 1]
    return len(match[0]) == 1 and len(context) == 3 and context.isascii()


def _strip_leaders(phrase: Phrase, at_start: bool, at_end: bool) -> Phrase:
    start, end = 0, len(phrase.text)
    for match in _LEADER_REMNANT.finditer(phrase.text):
        if at_start and match.start() == 0:
            start = match.end()
        elif at_end and match.end() == len(phrase.text):
            end = match.start()
    return _slice_phrase(phrase, start, end, (0.0, 1.0))


def _measure_leader(
    match: regex.Match[str], phrase: Phrase, foreground: Foreground, runs: Sequence[tuple[int, int]]
) -> tuple[float, float] | None:
    """Return the fractions of the box where the leader `match` starts and ends, or None if it is punctuation."""
    height = len(foreground.mask)
    columns = [foreground.get_column(center) for center in phrase.recognition.character_centers]
    first, last = columns[match.start()], columns[match.end() - 1]
    overlapping = [run for run in runs if run[0] - 0.5 * height <= last and first <= run[1] + 0.5 * height]
    left, right = (overlapping[0][0], overlapping[-1][1]) if overlapping else (first, last)
    is_before_number = _NUMBER_START.match(phrase.text, pos=match.end()) is not None
    min_length = MIN_LEADER_LENGTH if is_before_number else MIN_LEADER_LENGTH_IN_TEXT
    if right - left < min_length * height and not (is_before_number and len(match[0]) > 2):
        return None
    # 一 is as thin as a dash, so the adjacent characters keep their width.
    if match.start() > 0:
        left = max(left, columns[match.start() - 1] + 0.35 * height)
    if match.end() < len(columns):
        right = min(right, columns[match.end()] - (0.15 if is_before_number else 0.35) * height)
    return foreground.get_fraction(left + 0.08 * height), foreground.get_fraction(right - 0.08 * height)


def _find_thin_runs(foreground: Foreground) -> Iterator[tuple[int, int]]:
    """Yield the columns where each run of dots or dashes starts and ends."""
    height = len(foreground.mask)
    clusters: list[list[Glyph]] = []  # of components that overlap horizontally, like the strokes of 三
    for glyph in sorted(find_glyphs(foreground.threshold(LEADER_THRESHOLD), 0), key=lambda glyph: glyph.left):
        if clusters and glyph.left < max(other.right for other in clusters[-1]):
            clusters[-1].append(glyph)
        else:
            clusters.append([glyph])
    run: list[int] = []
    for glyph in map(combine_glyphs, clusters):
        # A dash that touches a digit is a part of its component.
        extents = glyph.height - glyph.mask[::-1].argmax(0) - glyph.mask.argmax(0)
        thick = np.flatnonzero(extents > MAX_LEADER_THICKNESS * height)
        if run and glyph.left - run[1] > MAX_LEADER_GAP * height:
            yield run[0], run[1]
            run = []
        if len(thick) == 0:
            run = [run[0] if run else glyph.left, glyph.right]
            continue
        if thick[0] > 0.8 * height:
            run = [run[0] if run else glyph.left, glyph.left + thick[0] - height // 4]
        if run:
            yield run[0], run[1]
        run = [glyph.left + thick[-1] + height // 4, glyph.right] if glyph.width - thick[-1] > 0.8 * height else []
    if run:
        yield run[0], run[1]
