"""The overlay, on lines whose boxes and translations are given."""

from dataclasses import dataclass

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageFont

from mctit.ocr.geometry import create_rectangle
from mctit.overlay import render_overlay
from mctit.overlay.typesetting import split_drawable_words
from mctit.results import Line
from tests.ocr.pages import FONT_PATHS

FONT = ImageFont.truetype(FONT_PATHS[0], 40)


@dataclass(frozen=True)
class DoubtfulLine(Line):
    @property
    def warnings(self):
        return {"system": ["low_confidence"]}


def draw_row(image, text, left, top, color="black", margin=8):
    """Draw `text`, and return its quad with a margin like the detector's."""
    ImageDraw.Draw(image).text((left, top + 20), text, color, FONT, anchor="lm")
    return create_rectangle(left - margin, top - margin, left + FONT.getlength(text) + margin, top + 40 + margin)


def create_line(english, *rows, text="中文", block_index=None, line_class=Line):
    return line_class(text, {"system": english}, rows=rows, block_index=block_index)


def find_changes(image, lines):
    overlay = render_overlay(image, lines, "system")
    return (np.asarray(overlay) != np.asarray(image)).any(-1)


def test_strokes_are_erased_and_a_gradient_and_a_ruled_line_remain():
    background = Image.linear_gradient("L").rotate(90).resize((400, 120)).point(lambda level: 150 + level // 3)
    background = background.convert("RGB")
    ImageDraw.Draw(background).line((0, 86, 400, 86), "black", 2)
    image = background.copy()
    overlay = render_overlay(image, [create_line("", draw_row(image, "中国银行", 100, 40, margin=10))], "system")
    assert np.abs(np.asarray(overlay, int) - np.asarray(background)).max() < 12


def test_text_that_is_not_redrawn_is_untouched_even_inside_another_box():
    image = Image.new("RGB", (400, 160), "white")
    chinese, hours = draw_row(image, "营业时间", 40, 20, margin=20), draw_row(image, "12:00~21:00", 40, 64, margin=2)
    lines = [create_line("Our opening hours on all days", chinese), create_line("12:00", hours, text="12:00")]
    is_changed = find_changes(image, lines)
    assert is_changed[:60].any() and not is_changed[70:].any()


def test_joined_rows_that_are_far_apart_leave_what_lies_between():
    image = Image.new("RGB", (400, 400), "white")
    rows = draw_row(image, "禁止吸烟", 40, 20), draw_row(image, "违者罚款", 40, 330)
    ImageDraw.Draw(image).ellipse((60, 120, 200, 260), "red")
    overlay = np.asarray(render_overlay(image, [create_line("No smoking or be fined", *rows)], "system"))
    assert (overlay[100:300] == np.asarray(image)[100:300]).all()
    assert overlay[:100].min() < 100 and overlay[300:].min() < 100


@pytest.mark.parametrize(("block_indices", "is_one_size"), [((0, 0), True), ((0, 1), False)])
def test_the_lines_of_a_block_share_one_font_size(block_indices, is_one_size):
    image = Image.new("RGB", (200, 200), "white")
    rows = draw_row(image, "中国银行", 20, 20), draw_row(image, "中国银行", 20, 130)
    lines = [
        create_line(english, row, block_index=block_index)
        for english, row, block_index in zip(("HH", "HHHHHHHHHHHHH"), rows, block_indices, strict=True)
    ]
    has_text = np.asarray(render_overlay(image, lines, "system").convert("L")).min(1) < 128
    assert (abs(has_text[:100].sum() - has_text[100:].sum()) <= 1) == is_one_size


def test_english_extends_over_free_space_but_not_over_a_cell_border():
    image = Image.new("RGB", (500, 100), "white")
    line = create_line("Braised beef noodles", draw_row(image, "面条", 210, 30))
    assert find_changes(image, [line])[:, :190].any()
    ImageDraw.Draw(image).rectangle((185, 10, 315, 90), outline="black", width=2)
    is_changed = find_changes(image, [line])
    assert not is_changed[:, :188].any() and not is_changed[:, 313:].any()


def test_translations_of_touching_boxes_are_more_than_a_word_space_apart():
    image = Image.new("RGB", (400, 120), "white")
    left = draw_row(image, "疫苗", 100, 30)
    right = draw_row(image, "洗澡", left[1, 0] + 8, 30)
    overlay = render_overlay(image, [create_line("Vaccination", quad) for quad in (left, right)], "system")
    ink_columns = np.flatnonzero(np.asarray(overlay).min((0, 2)) < 200)
    assert np.diff(ink_columns).max() > FONT.size / 2


def test_only_a_line_with_warnings_gets_the_orange_underline():
    image = Image.new("RGB", (400, 100), "white")
    row = draw_row(image, "中国银行", 100, 30)
    for line_class in (Line, DoubtfulLine):
        pixels = np.asarray(render_overlay(image, [create_line("Bank", row, line_class=line_class)], "system"), int)
        assert (pixels[..., 0] - pixels[..., 2] > 150).any() == (line_class is DoubtfulLine)


def test_marks_and_exponents_that_the_font_lacks_are_substituted():
    assert split_drawable_words("🚫 Pets ✅ 10⁸ m² 1⅓ 😊") == ["×", "Pets", "✓", "10^8", "m²", "1", "1/3"]


BOXES = st.tuples(*[st.integers(-30, 130)] * 2, st.integers(0, 120), st.integers(0, 60), st.integers(0, 3))


@given(st.lists(BOXES, min_size=1, max_size=3), st.text("ab ", max_size=40), st.sampled_from([1.0, 0.1]))
def test_any_rows_give_an_image_of_the_same_size(boxes, english, scale):
    image = Image.effect_mandelbrot((100, 100), (-2, -1, 1, 1), 20).convert("RGB")
    rows = [
        np.roll(create_rectangle(x, y, x + width, y + height), turns, axis=0) for x, y, width, height, turns in boxes
    ]
    overlay = render_overlay(image, [create_line(english, *rows), create_line("typed")], "system", scale)
    assert (overlay.size, overlay.info) == (image.size, {})
