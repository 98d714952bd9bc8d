"""The whole OCR, on rendered images."""

import random

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from mctit.io.images import ImageError
from mctit.ocr import passes
from mctit.ocr.geometry import create_rectangle
from mctit.ocr.reader import read_page
from mctit.text.normalization import normalize_source
from tests.helpers import render_lines
from tests.ocr.pages import EXAMPLES_DIRECTORY, FONT_PATHS, Page, render_arc, render_columns, render_menu, render_table

LINES = ["禁止吸烟", "中国银行"]


@pytest.mark.parametrize("render", [render_table, render_menu, render_columns])
@pytest.mark.parametrize("seed", range(3))
def test_a_page_of_random_size_comes_back_cell_by_cell(read_texts, render, seed):
    rng = random.Random(f"{render.__name__}{seed}")
    page = render(Page.create(rng), rng, rng.randint(2, 5), rng.randint(1, 2))
    texts = read_texts(page.rotate(rng.uniform(-3, 3) * seed))
    assert list(map(normalize_source, texts)) == list(map(normalize_source, page.expected))


def test_boxes_are_in_the_pixels_of_the_upright_original(translator, tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    render_lines(LINES[0]).resize((3840, 2560)).rotate(90, expand=True).save(tmp_path / "a.jpg", exif=exif)
    [line] = translator.run_ocr(tmp_path / "a.jpg")
    assert line.recognition.text == LINES[0]
    assert np.abs(line.box / 8 - create_rectangle(40, 65, 264, 121)).max() < 28  # half a character


@pytest.mark.parametrize("angle", [90, 180, 270])
def test_a_rotated_image_gives_the_same_lines(read_texts, angle):
    assert read_texts(render_lines(*LINES, "推", size=(480, 400)).rotate(angle, expand=True)) == [*LINES, "推"]


def test_an_upright_image_of_columns_is_not_rotated(translator):
    lines = translator.run_ocr(EXAMPLES_DIRECTORY / "4-columns.jpg")
    assert [line.recognition.text for line in lines] == ["竹溪茶館", "歡迎品嘗"]
    assert all(line.crop.height > 2 * line.crop.width for line in lines)


def test_a_tight_crop_and_a_50_megapixel_photo_are_read(read_texts):
    assert read_texts(render_lines(LINES[0]).crop((38, 62, 266, 126))) == LINES[:1]
    assert read_texts(render_lines(*LINES).resize((8688, 5792), Image.Resampling.NEAREST)) == LINES


def test_a_long_screenshot_and_a_panorama_give_each_line_once(read_texts):
    screenshot, panorama = Image.new("RGB", (300, 30_000), "white"), Image.new("RGB", (3600, 320), "white")
    for top in (0, 13_910, 29_680):
        screenshot.paste(render_lines(*LINES, size=(300, 320)), (0, top))
    panorama.paste(render_lines(*LINES), (1650, 0))  # across the seam between two tiles
    assert read_texts(screenshot) == 3 * LINES
    assert read_texts(panorama) == LINES


@pytest.mark.parametrize("size", [(1, 1), (1, 900), (5000, 2), (300, 200)])
def test_a_blank_image_of_any_shape_has_no_lines(read_texts, size):
    assert read_texts(Image.new("RGB", size, "white")) == []


def test_a_row_of_items_gives_a_line_for_each(translator):
    lines = translator.run_ocr(render_lines("理发  洗衣  水果", "中国  银行", size=(560, 320)))
    assert [line.recognition.text for line in lines] == ["理发", "洗衣", "水果", "中国银行"]
    assert [line.box[0, 0] for line in lines[:3]] == pytest.approx([40, 177, 314], abs=25)


@pytest.mark.parametrize(("degrees", "is_upper"), [(100, False), (220, True)])
def test_text_on_an_arc_or_a_seal_is_one_line(read_texts, degrees, is_upper):
    texts = read_texts(render_arc("青山科技有限公司", degrees, is_upper))
    assert [text for text in texts if text != "★"] == ["青山科技有限公司"]


@pytest.mark.parametrize("font_path", FONT_PATHS, ids=["sans", "serif"])
@pytest.mark.parametrize(
    ("yuan", "cents", "size"),
    [
        ("8", "50", 110),
        ("134", "80", 140),
        ("195", "99", 95),
        ("46", "60", 150),
        ("168", "80", 185),
        ("2", "50", 103),
        ("10", "99", 90),
    ],
)
def test_a_price_tag_with_a_small_sign_and_raised_cents_is_one_price(read_texts, font_path, yuan, cents, size):
    image, font = Image.new("RGB", (640, 360), "#fe4"), ImageFont.truetype(font_path, size)
    draw, left = ImageDraw.Draw(image), 64 + size / 4
    draw.text((60, 290), "¥", "#c00", font.font_variant(size=0.4 * size), anchor="ls")
    draw.text((left, 290), yuan, "#c00", font, anchor="ls")
    draw.text(
        (left + font.getlength(yuan) + 4, 290 - 0.36 * size),
        cents,
        "#c00",
        font.font_variant(size=size / 2),
        anchor="ls",
    )
    draw.text((40, 20), "纯牛奶", "black", font.font_variant(size=44))
    assert "".join(read_texts(image)).replace("￥", "¥").replace("¥", "") == f"纯牛奶{yuan}.{cents}"


@pytest.mark.parametrize(("base", "exponent", "expected"), [("2", "16", "2¹⁶"), ("10", "12", "10¹²")])
def test_a_large_power_without_a_currency_sign_is_no_price(read_texts, base, exponent, expected):
    image, font = Image.new("RGB", (480, 260), "white"), ImageFont.truetype(FONT_PATHS[0], 100)
    draw = ImageDraw.Draw(image)
    draw.text((60, 190), base, "black", font, anchor="ls")
    draw.text((64 + font.getlength(base), 154), exponent, "black", font.font_variant(size=50), anchor="ls")
    assert read_texts(image) == [expected]


@pytest.mark.parametrize("font_path", FONT_PATHS, ids=["sans", "serif"])
def test_fractions_exponents_cents_and_marks_keep_their_meaning(read_texts, font_path):
    image, font = Image.new("RGB", (760, 400), "white"), ImageFont.truetype(font_path, 40)
    draw = ImageDraw.Draw(image)
    rows = [
        ("每次2¼片", ""),
        ("不超过10", "5"),
        ("¥38", "50"),
        ("❷5分钟", ""),
        ("优惠 -5.00", ""),
        ("打折72%", ""),
        ("X光检查", ""),
    ]
    for index, (text, superscript) in enumerate(rows):
        x, y = 40 + 400 * (index // 4), 30 + 90 * (index % 4)
        draw.text((x, y), text, "black", font)
        draw.text((x + font.getlength(text) + 1, y + 6), superscript, "black", font.font_variant(size=22))
    draw.circle((450, 332), 19, outline="red", width=5)
    draw.line((437, 319, 463, 345), "red", 5)
    draw.text((484, 300), "吸烟", "black", font)
    text = "\n".join(read_texts(image)).replace(" ", "")
    for expected in ("每次2¼片", "不超过10⁵", "¥38.50", "②5分钟", "-5.00", "打折72%", "X光检查", "🚫吸烟"):
        assert expected in text


class GridEngine:
    """Detects each dark rectangle, and reads it as 茶 with a probability that depends on its gray level."""

    characters = ("", "茶", *"abcdefgh")

    def run_detector(self, bgr):
        return (bgr[..., 0] < 160).astype(np.float32)

    def run_recognizer(self, lines):
        probability = 0.99 if lines.min() < -0.7 else 0.2
        return np.array([[[0, probability, *[(1 - probability) / 8] * 8]]], np.float32)


def render_grid(row_count, column_count):
    cell = np.pad(np.zeros((10, 20), np.uint8), 15, constant_values=255)
    return np.tile(cell, (row_count, column_count))


def test_over_1000_boxes_are_all_kept_and_illegible_ones_are_counted(language_model):
    gray = render_grid(36, 30)
    gray[:40] = gray[:40].clip(min=110)
    page = read_page(GridEngine(), Image.fromarray(gray).convert("RGB"), language_model)
    assert sum(len(line.recognition.text) for line in page.lines) == 35 * 30
    assert page.discarded_box_count == 30


def test_an_image_with_too_many_boxes_is_refused(language_model):
    with pytest.raises(ImageError, match=f"has 3,060 boxes of text; the limit is {passes.MAX_BOXES:,}"):
        read_page(GridEngine(), Image.fromarray(render_grid(60, 51)).convert("RGB"), language_model)
