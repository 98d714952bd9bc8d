"""Renderers of tables, menus and text columns. Each returns a page with the lines that it should give, in order."""

import math
import random
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import pylopdf_fonts_zh_cn
from PIL import Image, ImageDraw, ImageFont

import mctit

EXAMPLES_DIRECTORY = Path(mctit.__file__).parent / "ui/examples"
FONT_PATHS = [pylopdf_fonts_zh_cn.sans_path(), pylopdf_fonts_zh_cn.serif_path()]
COLOR_PAIRS = [("black", "white"), ("#402010", "#f6eedc"), ("#eeeeee", "#181818"), ("#ffe680", "#8a1010")]
DISHES = [
    "牛肉面",
    "番茄炒蛋",
    "酸辣汤",
    "米饭",
    "绿茶",
    "烤鸭",
    "红烧肉",
    "宫保鸡丁",
    "水饺",
    "清蒸鱼",
    "蛋糕",
    "豆浆",
]
HEADERS = ["花生", "鸡蛋", "牛奶", "小麦", "大豆", "海鲜"]
SENTENCES = [
    "小朋友们请不要在河边玩耍。",
    "孕妇及哺乳期妇女不得服用本品。",
    "如果遇到火灾，请不要乘坐电梯，应从最近的楼梯离开。",
    "每张门票的价格为1280元，售出以后不退不换。",
    "开封以后请放入冰箱保存，并在三天内食用完毕。",
    "未经工作人员允许，任何人不得进入施工区域。",
    "下雨天路面湿滑，请照顾好身边的老人和儿童。",
    "感谢您的理解与配合。",
]


@dataclass
class Page:
    """A drawing surface whose unit is the font size. `boxes` records each drawn text with its bounds in pixels."""

    font: ImageFont.FreeTypeFont
    foreground: str
    background: str
    boxes: list[tuple[str, tuple[float, float, float, float]]] = field(default_factory=list)
    expected: list[str] = field(default_factory=list)

    @classmethod
    def create(cls, rng, font_paths=FONT_PATHS):
        return cls(ImageFont.truetype(rng.choice(font_paths), rng.randint(22, 38)), *rng.choice(COLOR_PAIRS))

    def allocate(self, width, height):
        self.image = Image.new("RGB", self._scale(width + 3, height + 3, offset=0), self.background)

    def measure(self, text):
        return self.font.getlength(text) / self.font.size

    def write(self, x, y, text, anchor="lm", is_text=True):
        draw = ImageDraw.Draw(self.image)
        draw.text(self._scale(x, y), text, self.foreground, self.font, anchor=anchor)
        if is_text:
            left, _, right, _ = draw.textbbox(self._scale(x, y), text, self.font, anchor=anchor)
            top, bottom = self._scale(y - 0.55, y + 0.65)
            self.boxes.append((text, (left - 3, top, right + 3, bottom)))

    def draw_rule(self, *coordinates, width):
        ImageDraw.Draw(self.image).line(self._scale(*coordinates), self.foreground, width)

    def rotate(self, degrees):
        return self.image.rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor=self.background)

    def _scale(self, *coordinates, offset=1.5):
        return tuple(round((coordinate + offset) * self.font.size) for coordinate in coordinates)


def render_table(page: Page, rng: random.Random, row_count, column_count):
    """A header row and a name column, around cells of 有 and 无 or of amounts. It may be ruled."""
    cell_kinds = [lambda: rng.choice("有无"), lambda: f"{rng.randint(1, 999)}克", lambda: f"{rng.randint(1, 99)}%"]
    create_cell = rng.choice(cell_kinds)
    cells = [["名称", *(HEADERS[index % len(HEADERS)] for index in range(column_count))]]
    cells += [[rng.choice(DISHES), *(create_cell() for _ in range(column_count))] for _ in range(row_count)]
    rules, anchor = rng.choice(["grid", "grid", "rows", "none"]), rng.choice(["mm", "lm"])
    padding, row_pitch = rng.uniform(0.8 if rules == "grid" else 1.3, 3), rng.uniform(1.5, 2.4)
    edges = np.cumsum([0, *(max(map(page.measure, column)) + padding for column in zip(*cells, strict=True))])
    page.allocate(edges[-1], len(cells) * row_pitch)
    for row_index, row in enumerate(cells):
        for left, right, text in zip(edges, edges[1:], row, strict=False):
            x = (left + right) / 2 if anchor == "mm" else left + padding / 2
            page.write(x, (row_index + 0.5) * row_pitch, text, anchor)
            page.expected.append(text)
    width = rng.randint(1, 2)
    if rules != "none":
        for row_index in range(len(cells) + 1):
            page.draw_rule(0, row_index * row_pitch, edges[-1], row_index * row_pitch, width=width)
    if rules == "grid":
        for edge in edges:
            page.draw_rule(edge, 0, edge, len(cells) * row_pitch, width=width)
    return page


def render_menu(page: Page, rng: random.Random, row_count, column_count):
    """Columns of dishes with right-aligned prices, with or without leaders."""
    leader, price_format = (
        rng.choice(["", "", ".", "-", "·", "…", "_"]),
        rng.choice(["{}元", "¥{}", "{}.50", "{}元/份"]),
    )
    width, gutter, row_pitch = rng.uniform(10, 16), rng.uniform(2, 4), rng.uniform(1.4, 2.6)
    page.allocate(column_count * (width + gutter) - gutter, row_count * row_pitch)
    for left in np.arange(column_count) * (width + gutter):
        for y in (np.arange(row_count) + 0.5) * row_pitch:
            dish, price = rng.choice(DISHES), price_format.format(rng.randint(2, 168))
            page.write(left, y, dish)
            page.write(left + width, y, price, "rm")
            page.expected += [dish, price]
            if leader:
                count = int((width - page.measure(dish + price) - 0.1) / page.measure(leader))
                page.write(left + width - page.measure(price), y, leader * count, "rm", is_text=False)
    return page


def render_columns(page: Page, rng: random.Random, sentence_count, column_count, sentences=SENTENCES):
    """Columns of wrapped sentences, each of which starts a new row."""
    width, gutter, row_pitch = rng.randint(8, 18), rng.uniform(1.8, 4), rng.uniform(1.3, 1.9)
    columns = [rng.choices(sentences, k=sentence_count) for _ in range(column_count)]
    wrapped = [[row for sentence in column for row in wrap_text(page, sentence, width)] for column in columns]
    page.allocate(column_count * (width + gutter), max(map(len, wrapped)) * row_pitch)
    for column_index, rows in enumerate(wrapped):
        for row_index, row in enumerate(rows):
            page.write(column_index * (width + gutter), (row_index + 0.5) * row_pitch, row)
    page.expected += [sentence for column in columns for sentence in column]
    return page


def wrap_text(page, text, width):
    """Break `text` at `width`. Punctuation hangs over the margin, so that it never starts a row."""
    rows = [""]
    for character in text:
        if page.measure(rows[-1] + character) > width and character not in "，。、；":
            rows.append("")
        rows[-1] += character
    return rows


def render_arc(text, degrees, is_upper=True, size=44):
    """Draw `text` along `degrees` of a circle. Over 180°, it gets the rim and the star of a seal."""
    font, angle = ImageFont.truetype(FONT_PATHS[1], size), math.radians(degrees)
    radius = 1.15 * size * len(text) / angle
    center = radius + 2 * size
    image = Image.new("RGB", (round(2 * center),) * 2, "white")
    for index, character in enumerate(text):
        offset = ((index + 0.5) / len(text) - 0.5) * angle
        glyph = Image.new("L", (2 * size, 2 * size))
        ImageDraw.Draw(glyph).text((size, size), character, 255, font, anchor="mm")
        sign = -1 if is_upper else 1
        position = center + radius * math.sin(offset) - size, center + sign * radius * math.cos(offset) - size
        image.paste("#c02020", tuple(map(round, position)), glyph.rotate(sign * math.degrees(offset), Image.BICUBIC))
    if degrees > 180:
        ImageDraw.Draw(image).circle((center, center), radius + 0.85 * size, outline="#c02020", width=5)
        ImageDraw.Draw(image).text((center, center), "★", "#c02020", font, anchor="mm")
    return image
