"""Layout analysis on boxes whose text and position are exact, so that no test runs the networks."""

import random
from dataclasses import replace

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mctit.ocr.ctc import RecognitionResult
from mctit.ocr.geometry import create_rectangle, get_reading_order
from mctit.ocr.layout import analyze_layout
from mctit.ocr.layout.config import LayoutConfig
from mctit.ocr.layout.context import LayoutContext
from mctit.ocr.phrase import Phrase
from mctit.ocr.splitting import split_at_spaces
from tests.ocr.pages import Page, render_columns, render_menu, render_table

BLANK_IMAGE = np.zeros((8, 8, 3), np.uint8)


@pytest.fixture(scope="module")
def find_blocks(language_model):
    def find_blocks(boxes, rgb=BLANK_IMAGE):
        return analyze_layout(boxes, LayoutContext(rgb, language_model.score_text, LayoutConfig()))

    return find_blocks


def get_texts(blocks):
    return [phrase.text for block in blocks for phrase in block]


def create_row(text, left, top, size=40):
    quad = create_rectangle(left, top, left + size * len(text), top + size)
    return Phrase.from_quad(quad, RecognitionResult.from_text(text))


def create_column(text, left, top):
    quad = np.roll(create_rectangle(left, top, left + 40, top + 40 * len(text)), -1, axis=0)
    return Phrase.from_quad(quad, RecognitionResult.from_text(text))


def create_rows(*texts, left=0):
    return [create_row(text, left, 50 * index) for index, text in enumerate(texts)]


@pytest.mark.parametrize(("render", "max_rows", "max_columns"), [
    (render_table, 9, 5), (render_menu, 9, 3), (render_columns, 4, 3),
])  # fmt: skip
@given(seed=st.integers(0, 10**6))
def test_a_skewed_page_of_random_size_gives_its_lines_in_order(find_blocks, render, max_rows, max_columns, seed):
    rng = random.Random(seed)
    page = render(Page.create(rng), rng, rng.randint(2, max_rows), rng.randint(1, max_columns))
    rotation = cv2.getRotationMatrix2D((page.image.width / 2, page.image.height / 2), rng.uniform(-6, 6), 1)
    rgb = cv2.warpAffine(np.asarray(page.image), rotation, page.image.size, borderMode=cv2.BORDER_REPLICATE)
    boxes = [
        Phrase.from_quad(cv2.transform(create_rectangle(*bounds)[None], rotation)[0], RecognitionResult.from_text(text))
        for text, bounds in page.boxes
    ]
    rng.shuffle(boxes)
    assert get_texts(find_blocks(boxes, rgb)) == page.expected


@pytest.mark.parametrize(("boxes", "expected"), [
    ([create_row(character, 130 * index, 0) for index, character in enumerate("人民医院")], "人民医院"),
    ([create_row(character, 0, 90 * index) for index, character in enumerate("停车场")], "停车场"),
    (create_rows("请不要把自行", "车停放在消防", "通道内"), "请不要把自行车停放在消防通道内"),
    ([create_column("游客请保管好随", 50, 0), create_column("身物品", 0, 0)], "游客请保管好随身物品"),
    ([create_row("行银国中", 0, 0)], "中国银行"),
    (create_rows("小朋友们请不要", "在河边玩耍"), "小朋友们请不要在河边玩耍"),
    ([create_row("严禁", 0, 0, size=70), create_row("翻越栏杆", 0, 80)], "严禁翻越栏杆"),
    (create_rows("园内禁止", "钓鱼", "游泳", "烧烤"), "园内禁止钓鱼、游泳、烧烤"),
    ([create_row("×", 0, 0), create_row("携带宠物", 90, 0)], "×携带宠物"),
    ([create_row("¥12", 0, 0, size=80), create_row("90", 245, 0)], "¥12.90"),
])  # fmt: skip
def test_the_boxes_of_one_phrase_are_joined(find_blocks, boxes, expected):
    [[phrase]] = find_blocks(boxes[::-1])
    assert phrase.text == expected == "".join(choices[0].character for choices in phrase.recognition.get_choices())
    assert len(phrase.recognition.character_centers) == len(expected)


@pytest.mark.parametrize("boxes", [
    create_rows("红烧牛肉面", "番茄炒鸡蛋", "酸辣土豆丝"),
    create_rows("1.请勿携带宠物和易燃易爆物品进入", "2.请照看好老人和儿童"),
    create_rows("欢迎光临", "WELCOME"),
    create_rows("孕妇禁止", "请遵医嘱"),
    [create_row("牛肉面", 0, 0), create_row("18元", 140, 0)],
    [create_row("人民", 0, 0, size=90), create_row("医院", 0, 100, size=30)],
    [create_row("红烧", 0, 0), create_row("8元", 300, 0), create_row("牛肉", 0, 50), create_row("9元", 300, 50)],
])  # fmt: skip
def test_list_items_prices_and_existing_english_stay_separate(find_blocks, boxes):
    assert get_texts(find_blocks(boxes[::-1])) == [box.text for box in boxes]


def test_a_ruled_line_or_a_change_of_color_separates_rows():
    boxes = [create_row("番茄", 40, 0), create_row("鸡蛋", 40, 50)]
    rgb = np.full((100, 160, 3), 255, np.uint8)
    rgb[12:28, 50:110] = rgb[62:78, 50:110] = 0
    ruled, recolored = rgb.copy(), rgb.copy()
    ruled[45] = 0
    recolored[62:78, 50:110] = (255, 0, 0)
    block_texts = [
        get_texts(analyze_layout(boxes, LayoutContext(image, lambda text: -6.0, LayoutConfig())))  # a gain of 6
        for image in (rgb, ruled, recolored)
    ]
    assert block_texts == [["番茄鸡蛋"], ["番茄", "鸡蛋"], ["番茄", "鸡蛋"]]


def test_pinyin_between_two_rows_does_not_separate_them(find_blocks):
    pinyin = [create_row("qǐng bú yào", 0, 0, size=16), create_row("zài hé biān", 0, 70, size=16)]
    texts = get_texts(find_blocks([*pinyin, create_row("小朋友们请不要", 0, 20), create_row("在河边玩耍。", 0, 90)]))
    assert sorted(texts) == sorted(["小朋友们请不要在河边玩耍。", *(row.text for row in pinyin)])


def test_a_title_precedes_the_columns_under_it_and_each_is_a_block(find_blocks):
    left = create_rows("如果遇到火灾，请不", "要乘坐电梯。", "感谢您的配合。")
    right = create_rows("开封以后，请放入冰", "箱保存。", "儿童须有人陪同。", left=440)
    blocks = find_blocks([*right, *left, create_row("游客参观须知", 220, -90, size=60)])
    assert [get_texts([block]) for block in blocks] == [
        ["游客参观须知"],
        ["如果遇到火灾，请不要乘坐电梯。", "感谢您的配合。"],
        ["开封以后，请放入冰箱保存。", "儿童须有人陪同。"],
    ]


GRID_ITEMS = st.tuples(st.text("中国银行出口不1。", min_size=1, max_size=4), *[st.integers(0, 4)] * 2, st.booleans())


@given(st.lists(GRID_ITEMS, max_size=10))
def test_layout_loses_no_character_and_adds_only_separators(find_blocks, items):
    boxes = [(create_column if is_column else create_row)(text, 45 * x, 45 * y) for text, x, y, is_column in items]
    characters = "".join(get_texts(find_blocks(boxes))).translate(str.maketrans("", "", " 、."))
    assert sorted(characters) == sorted("".join(box.text for box in boxes))


def test_rows_run_from_the_left_and_columns_from_the_right():
    rows = [create_row("出口", 0, 60), create_row("出口", 200, 0), create_row("出口", 0, 8)]
    columns = [create_column("中国银行", 0, 0), create_column("出口", 60, 120), create_column("出口", 62, 0)]
    for boxes in (rows, columns):
        assert get_reading_order([box.quad for box in boxes]) == [2, 1, 0]


@pytest.mark.parametrize(("text", "spaces", "expected"), [
    ("炒菜盖饭水饺", (2, 4), ["炒菜", "盖饭", "水饺"]),
    ("打印 复印", (3,), ["打印", "复印"]),
    ("出租车", (1, 2), ["出租车"]),
    ("请连接 WiFi 上网", (4, 9), ["请连接 WiFi 上网"]),
    ("水深危险禁止游泳垂钓", (4, 8), ["水深危险", "禁止游泳垂钓"]),
])  # fmt: skip
def test_a_box_is_split_between_items_but_not_within_a_word_or_a_prohibition(text, spaces, expected):
    column = create_column(text, 0, 0)
    items = split_at_spaces(Phrase.from_quad(column.quad, replace(column.recognition, spaces=spaces)))
    assert [item.text for item in items] == expected
    assert items[-1].quad == pytest.approx(create_column(expected[-1], 0, 40 * text.index(expected[-1])).quad, abs=21)
