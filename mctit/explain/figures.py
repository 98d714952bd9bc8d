"""The paper's Figure 5: (a) a line and its translations, (b) the top latent code, and (c) a heat map."""

import math
from itertools import batched

import numpy as np
from PIL import Image
from rapidfuzz.distance import Levenshtein

from mctit.errors import MctitError
from mctit.explain.browser import CodeDetails, GalleryMatch
from mctit.explain.canvas import (
    ELLIPSIS,
    LINE_SPACING,
    MARGIN,
    MARK_COLOR,
    NOTE_COLOR,
    POINTS_PER_INCH,
    SMALL_SIZE,
    TEXT_COLOR,
    Canvas,
    PaperFigure,
    Run,
    measure_text,
    truncate_text,
)
from mctit.explain.explanation import Explanation
from mctit.explain.glosses import annotate_text, annotate_token
from mctit.explain.heat_map import draw_heat_map
from mctit.explain.tabular import format_probability
from mctit.explain.words import compare_words
from mctit.io.plotting import ACCENT_COLOR
from mctit.text.normalization import normalize_source
from mctit.writers import get_system_title

# Lengths are in points.
WIDTHS = {1: 3.03 * POINTS_PER_INCH, 2: 6.3 * POINTS_PER_INCH}  # by column count, as in ACL's template
GAP = 7.0
TEXT_SIZE, CHINESE_SIZE = 8.5, 11.0
LABEL_WIDTH = 58.0
PHOTO_SIZES = {1: (214.0, 120.0), 2: (150.0, 140.0)}  # the largest width and height, by column count
CROP_HEIGHT = 22.0
MAX_PHOTO_PIXELS = 1000  # per side
MAX_GLOSSED_ROWS = 5
MAX_GLOSS_WIDTH = 84.0
EXAMPLE_COUNT = 5  # tokens, and images
MAX_SIGN_ASPECT = 6
MIN_NOTABLE_EFFECT = 0.05  # nats


def create_explanation_figure(
    explanation: Explanation,
    details: CodeDetails | None = None,
    photo: Image.Image | None = None,
    *,
    true_text: str | None = None,
    reference: str | None = None,
    column_count: int = 2,
    heat_map: bool = True,
) -> PaperFigure:
    """`details` is the page of `explanation.top_code`. Without it, that panel is left out."""
    canvas, letters = _create_canvas(column_count), iter("abc")
    y = _draw_heading(canvas, MARGIN, f"({next(letters)}) The line and its translations")
    y = _draw_example(canvas, y, explanation, photo, true_text, reference, column_count)
    if details is not None:
        y = _draw_heading(canvas, y + GAP, f"({next(letters)}) Latent code {details.code}: {details.title}")
        y = canvas.draw_note(y, _describe_top_code(explanation))
        y = _draw_code(canvas, y, details, column_count)
    if heat_map:
        measure = "Effect on each word" if explanation.rank_by == "effect" else "Attention"
        suffix = "" if explanation.rank_by == "effect" else f", {_describe_heads(explanation)}"
        y = _draw_heading(canvas, y + GAP, f"({next(letters)}) {measure}{suffix}")
        y = draw_heat_map(canvas, y, explanation, column_count)
    return canvas.finish(y + MARGIN)


def create_code_figure(details: CodeDetails, column_count: int = 2) -> PaperFigure:
    canvas = _create_canvas(column_count)
    y = _draw_heading(canvas, MARGIN, f"Latent code {details.code}: {details.title}")
    return canvas.finish(_draw_code(canvas, y, details, column_count) + MARGIN)


def _create_canvas(column_count: int) -> Canvas:
    if column_count not in WIDTHS:
        raise MctitError(f"column_count is {column_count}; expected 1 or 2")
    return Canvas(WIDTHS[column_count])


def _draw_heading(canvas: Canvas, y: float, text: str) -> float:
    return canvas.draw_paragraph(MARGIN, y, [Run(text, ACCENT_COLOR)], TEXT_SIZE, canvas.width - 2 * MARGIN) + 2


def _describe_heads(explanation: Explanation) -> str:
    layer = "mean of layers" if explanation.layer is None else f"layer {explanation.layer + 1}"
    head = "mean of heads" if explanation.head is None else f"head {explanation.head + 1}"
    return "mean of layers and heads" if explanation.layer is explanation.head is None else f"{layer}, {head}"


def _describe_top_code(explanation: Explanation) -> str:
    code = explanation.top_code
    assert code is not None
    subject = "the sentence" if explanation.text is None else f'"{explanation.text}"'
    if explanation.contrast is None:
        ablated = explanation.probability * math.exp(-code.effect)
        change = (
            f"the probability goes from {format_probability(explanation.probability)} to {format_probability(ablated)}"
        )
    else:
        change = f'the log-odds against "{explanation.contrast}" change by {-code.effect:+.2f}'
    ranking = "with the largest effect on" if explanation.rank_by == "effect" else "that is most attended for"
    is_negligible = all(abs(other.effect) < MIN_NOTABLE_EFFECT for other in explanation.codes)
    lead = "No single code matters here. This is the one" if is_negligible else "The code"
    return (
        f"{lead} {ranking} {subject}. Without it, {change}. "
        f"It has {code.attention:.0%} of the attention ({_describe_heads(explanation)})."
    )


def _draw_example(
    canvas: Canvas,
    y: float,
    explanation: Explanation,
    photo: Image.Image | None,
    true_text: str | None,
    reference: str | None,
    column_count: int,
) -> float:
    line, x, image_bottom = explanation.line, MARGIN, y
    if photo is not None or line.crop is not None:
        image_right, image_bottom = _draw_photo(canvas, y, explanation, photo, *PHOTO_SIZES[column_count])
        x, y = (image_right + GAP, y) if column_count == 2 else (x, image_bottom + 4)
    content_x = x + LABEL_WIDTH
    content_width = canvas.width - MARGIN - content_x

    def draw_label(top: float, label: str) -> float:
        return canvas.draw_paragraph(x, top + 1.5, [Run(label, NOTE_COLOR)], SMALL_SIZE, LABEL_WIDTH - 3)

    # Each Chinese row has a label, its text, and the text that it is compared with.
    corrected = line.corrected_text if explanation.replacements else line.text
    source_label = "OCR text" if line.crop or photo else "Typed text"
    if line.box is not None and line.recognition is None and line.correction is None:
        source_label = "Edited text"
    rows = [(source_label, line.text, true_text or corrected)]
    if corrected not in (line.text, true_text):
        rows.append(("Corrected text", corrected, line.text))
    if true_text == line.text:
        rows[0] = (f"{source_label}, which is right", line.text, line.text)
    elif true_text:
        rows.append(("Corrected text, which is right" if true_text == corrected else "True text", true_text, line.text))
    for label, text, other_text in rows:
        draw_label(y + 2, label)
        y = _draw_glossed_line(canvas, content_x, y, text, other_text, content_width) + 3
    if reference:
        y = (
            max(draw_label(y, "Reference"), canvas.draw_paragraph(content_x, y, reference, TEXT_SIZE, content_width))
            + 1
        )
    for system in line.translations:
        bottom = canvas.draw_paragraph(content_x, y, _mark_output(explanation, system), TEXT_SIZE, content_width)
        y = max(draw_label(y, get_system_title(system)), bottom) + 1
    return max(y, image_bottom)


def _draw_photo(
    canvas: Canvas, y: float, explanation: Explanation, photo: Image.Image | None, max_width: float, max_height: float
) -> tuple[float, float]:
    """Draw the photo with the line boxed, then the line's crop. Return the right and the bottom edge."""
    line, right, bottom = explanation.line, MARGIN, y
    x, crop_width, crop_height = MARGIN, max_width, 2 * CROP_HEIGHT
    if photo is not None:
        scale = min(max_width / photo.width, max_height / photo.height)
        thumbnail = photo.copy()
        thumbnail.thumbnail((MAX_PHOTO_PIXELS, MAX_PHOTO_PIXELS))
        canvas.draw_image(MARGIN, y, thumbnail, scale * photo.width, scale * photo.height)
        if line.box is not None:
            canvas.draw_polygon(scale * np.array(line.box) + (MARGIN, y), MARK_COLOR)
        right, bottom = MARGIN + scale * photo.width, y + scale * photo.height
        if line.crop is not None and line.crop.height > line.crop.width and right + CROP_HEIGHT < max_width:
            x, crop_width, crop_height = right + 3, CROP_HEIGHT, bottom - y  # a column goes beside the photo
        else:
            y, crop_height = bottom + 3, CROP_HEIGHT
    if line.crop is not None:
        scale = min(crop_width / line.crop.width, crop_height / line.crop.height)
        canvas.draw_image(x, y, line.crop, scale * line.crop.width, scale * line.crop.height)
        right, bottom = max(right, x + scale * line.crop.width), max(bottom, y + scale * line.crop.height)
    return right, bottom


def _draw_glossed_line(canvas: Canvas, x: float, y: float, text: str, other_text: str, width: float) -> float:
    """Draw each word of `text` above its pinyin and gloss. Characters that `other_text` lacks are marked."""
    sides = ([normalize_source(character).lower() for character in side] for side in (text, other_text))
    marked = {edit.src_pos for edit in Levenshtein.editops(*sides) if edit.tag != "insert"}
    row_height = LINE_SPACING * (CHINESE_SIZE + 2 * SMALL_SIZE) - 2
    left, start, row_count = x, 0, 1
    for token in annotate_text(text):
        chinese = truncate_text(token.text, CHINESE_SIZE, width)
        pinyin, gloss = (truncate_text(note, SMALL_SIZE, MAX_GLOSS_WIDTH) for note in (token.pinyin, token.first_sense))
        cell_width = max(measure_text(chinese, CHINESE_SIZE), *(measure_text(n, SMALL_SIZE) for n in (pinyin, gloss)))
        if left > x and left + cell_width > x + width:
            if row_count == MAX_GLOSSED_ROWS:
                return canvas.draw_text(x, y + row_height - 4, ELLIPSIS, TEXT_SIZE)
            left, y, row_count = x, y + row_height + 1, row_count + 1
        is_marked = [start + offset in marked and character.isalnum() for offset, character in enumerate(token.text)]
        runs = [Run(item, MARK_COLOR if flag else TEXT_COLOR) for item, flag in zip(chinese, is_marked, strict=False)]
        bottom = canvas.draw_paragraph(left, y, runs, CHINESE_SIZE, math.inf)
        bottom = canvas.draw_text(left, bottom - 1, pinyin, SMALL_SIZE, NOTE_COLOR)
        canvas.draw_text(left, bottom - 1, gloss, SMALL_SIZE, MARK_COLOR if any(is_marked) else TEXT_COLOR)
        left, start = left + cell_width + 6, start + len(token.text)
    return y + row_height


def _mark_output(explanation: Explanation, system: str) -> list[Run]:
    """Color the words in which `system` differs from the explained system, and underline the explained ones."""
    translations, is_explained = explanation.line.translations, system == explanation.system
    other_systems = [name for name in translations if name != system] if is_explained else [explanation.system]
    english, runs, end = translations[system], [], 0
    for index, (word, differs) in enumerate(compare_words(english, translations[[*other_systems, system][0]])):
        is_underlined = is_explained and index in explanation.word_indices
        runs.append(Run(english[end : word.end], MARK_COLOR if differs else TEXT_COLOR, is_underlined))
        end = word.end
    return runs


def _draw_code(canvas: Canvas, y: float, details: CodeDetails, column_count: int) -> float:
    content_width = canvas.width - 2 * MARGIN
    if details.purity is not None:
        note = f"Its most frequent tokens and words in the training text (purity {details.purity:.0%}):"
        y, bottom = canvas.draw_note(y, note), y
        cell_width = content_width / EXAMPLE_COUNT
        for index, (text, count) in enumerate(details.list_key_tokens(EXAMPLE_COUNT)):
            x, token = MARGIN + index * cell_width, annotate_token(text)
            top = canvas.draw_paragraph(x, y, text.strip() or "[space]", CHINESE_SIZE, cell_width - 3, 2)
            top = canvas.draw_paragraph(x, top - 1, [Run(token.pinyin, NOTE_COLOR)], SMALL_SIZE, cell_width - 3, 2)
            gloss = token.gloss if column_count == 2 else token.first_sense
            top = canvas.draw_paragraph(x, top, gloss, SMALL_SIZE, cell_width - 3, 3)
            bottom = max(bottom, canvas.draw_text(x, top, f"{count:,}×", SMALL_SIZE, NOTE_COLOR))
        y = bottom + 3
    if details.promotes:
        promoted = ", ".join(f"{english} {probability:.0%}" for english, probability in details.promotes)
        runs = [Run("From this code alone, the decoder writes:", NOTE_COLOR), Run(f" {promoted}")]
        y = canvas.draw_paragraph(MARGIN, y, runs, SMALL_SIZE, content_width) + 3
    if details.remark:
        return canvas.draw_note(y, f"No images: {details.remark}.")
    y = canvas.draw_note(y, f"Its nearest images, from {details.image_note}:")
    images_per_row = EXAMPLE_COUNT if column_count == 2 else 3
    cell_width = (content_width + 4) / images_per_row
    for row in batched(details.images[:EXAMPLE_COUNT], images_per_row, strict=False):
        y = (
            max(_draw_sign(canvas, MARGIN + i * cell_width, y, match, cell_width - 4) for i, match in enumerate(row))
            + 2
        )
    return y


def _draw_sign(canvas: Canvas, x: float, y: float, match: GalleryMatch, width: float) -> float:
    """Draw a gallery image with its code boxed, and its English. Of a long sign, only the part around the code."""
    image = match.sample.open_image().convert("RGB")
    left, right = (edge * image.width for edge in match.span)
    visible_width = min(image.width, MAX_SIGN_ASPECT * image.height)
    start = round(min(max((left + right - visible_width) / 2, 0), image.width - visible_width))
    scale = min(width / visible_width, CROP_HEIGHT / image.height)
    height = scale * image.height
    top = y + CROP_HEIGHT - height
    canvas.draw_image(
        x, top, image.crop((start, 0, start + visible_width, image.height)), scale * visible_width, height
    )
    left, right = x + scale * (left - start), x + scale * (right - start)
    canvas.draw_polygon(np.array([(left, top), (right, top), (right, top + height), (left, top + height)]), MARK_COLOR)
    return canvas.draw_paragraph(x, y + CROP_HEIGHT + 2, match.english, SMALL_SIZE, width, 3)
