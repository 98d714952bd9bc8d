"""Spans, segments and clauses."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mctit.model.config import ModelConfig
from mctit.text.glossary import Glossary
from mctit.text.normalization import fold_characters, remove_invisible
from mctit.text.segmentation import Segment, join_segments, split_segments
from mctit.text.spans import MAX_PLACEHOLDERS, find_spans

NO_GLOSSARY = Glossary({})
FRAGMENTS = [
    *"禁止吸烟 ,。！、:12aZ”\ue000\t㍿ﷺ一九两零十百万亿折点半分块毛米斤元年月负-.½⁸②🚫×℃",
    "下午",
    "密码",
    "1-99亿,",
]
ANY_TEXT = st.lists(st.sampled_from(FRAGMENTS) | st.characters(), max_size=150).map("".join)


def split(text):
    return split_segments(text, NO_GLOSSARY)


@given(ANY_TEXT, st.booleans())
def test_spans_cover_the_text_at_its_offsets(text, use_paraphrases):
    text = remove_invisible(text)
    spans = find_spans(text, use_paraphrases=use_paraphrases)
    assert "".join(span.text for span in spans) == fold_characters(text)
    assert [0, *(span.end for span in spans)] == [*(span.start for span in spans), len(text)]


@given(ANY_TEXT)
def test_every_segment_and_retry_fits_the_model(tiny, text):
    for segment in split(text):
        for variant in filter(None, [segment, segment.paraphrase(), *segment.split_clauses()]):
            assert len(tiny.tokenizer.encode_segment(variant).tokens) <= ModelConfig().max_positions
            assert sum(span.is_copied for span in variant.spans) <= MAX_PLACEHOLDERS


@given(st.text("禁止吸烟 ,。！、:1aZ”", max_size=200))
def test_segments_and_clauses_lose_no_character(text):
    parts = [clause for segment in split("店" + text.replace("1、", "")) for clause in segment.split_clauses()]
    kept = "".join(part.prefix + "".join(span.text for span in part.spans) + part.suffix for part in parts)
    assert kept.replace(" ", "") == fold_characters("店" + text.replace("1、", "")).replace(" ", "")


def test_a_notice_is_cut_at_sentences_and_then_at_clauses():
    assert [segment.text for segment in split("水深危险！“请勿游泳。”谢谢")] == ["水深危险!", "“请勿游泳。”", "谢谢"]
    assert [len(segment.text) for segment in split("甲" * 30 + "，" + "乙" * 10 + "8:30" + "丙" * 10)] == [31, 24]
    assert join_segments(split("危险!慢。谢谢。"), ["Danger", "Slow.", "Thanks"]) == "Danger! Slow. Thanks"


@pytest.mark.parametrize(("text", "expected"), [
    ("不含坚果 无麸质，请勿冷冻", ["不含坚果", "无麸质,", "请勿冷冻"]),
    ("谢谢。禁止钓鱼，禁止游泳。", ["谢谢。", "禁止钓鱼,", "禁止游泳。"]),
    ("不含花生，大豆", ["不含花生,大豆"]),
    ("不可 无证驾驶", ["不可 无证驾驶"]),
    ("未经许可，禁止入内", ["未经许可,禁止入内"]),
    ("不锈钢 无线路由器", ["不锈钢 无线路由器"]),
    ("不含麸质不含花生", ["不含麸质", "不含花生"]),
    ("无香精无色素无防腐剂，请勿冷冻。", ["无香精", "无色素", "无防腐剂,", "请勿冷冻。"]),
    ("严禁烟火请勿靠近", ["严禁烟火", "请勿靠近"]),
    ("不得超过5人不得带宠物", ["不得超过5人", "不得带宠物"]),
    *((text, [text]) for text in [
        "禁止无照经营", "请勿投放不可回收垃圾", "禁止携带禁止进境物品", "不要辣也不要葱", "无缘无故",
        "无抵押无担保的贷款", "无法保证无菌",
    ]),
])  # fmt: skip
def test_negated_statements_are_translated_one_by_one(text, expected):
    assert [segment.text for segment in split(text)] == expected


@pytest.mark.parametrize(("text", "expected"), [
    ("②3分钟", [("②", "3分钟", "")]),
    ("❌拍照 ✅录音", [("❌", "拍照", ""), ("✅", "录音", "")]),
    ("花生 ✗ 鸡蛋 ✓", [("", "花生", "✗"), ("", "鸡蛋", "✓")]),
    ("一、加水 2.加热", [("1.", "加水", ""), ("2.", "加热", "")]),
    ("禁止🚬吸烟", [("🚬", "禁止吸烟", "")]),
    ("欢迎👨‍👩‍👧 환영", [("", "欢迎", "👨‍👩‍👧 환영")]),
    ("1、2号线", [("", "1、2号线", "")]),
])  # fmt: skip
def test_a_mark_stays_beside_its_phrase(text, expected):
    assert [(segment.prefix, segment.text, segment.suffix) for segment in split(text)] == expected


@pytest.mark.parametrize("run", [
    "+86", "a1b2#c3", "example.com/a?b=1", "50,000", "1½", "1 1/2", "10⁸", "120m²", "B₁₂", "400μg", "≥99.5", "30×20cm",
    "https://example.com/a_(b)?id=7&lang=zh;" + "x" * 200, "li_na+1@mail.example.cn", "Café",
])  # fmt: skip
def test_a_number_code_or_address_is_one_copied_span(run):
    [segment] = split(f"请用:{run}的")
    assert [span.target for span in segment.spans if span.is_copied] == [run]


@given(st.from_regex(r"[A-Za-z0-9][!-~]{2,20}[A-Za-z0-9!?#]", fullmatch=True))
def test_a_password_is_one_copied_span(password):
    [segment] = split(f"密碼：{password}，2楼")
    assert [span.target for span in segment.spans if span.is_copied] == [password]


@pytest.mark.parametrize(("text", "expected"), [
    ("含乳制品，不含坚果", ["含乳制品,", "不含坚果"]),
    ("每日3次每次2片", ["每日3次", "每次2片"]),
    ("禁止吸烟禁止饮食", ["禁止吸烟", "禁止饮食"]),
    ("不含花生，大豆", ["不含花生,大豆"]),
    ("禁止：钓鱼、游泳", ["禁止:钓鱼、游泳"]),
    ("禁止 吸烟", ["禁止 吸烟"]),
])  # fmt: skip
def test_clauses_never_separate_a_negation_from_its_object(text, expected):
    assert [clause.text for clause in Segment.from_text(text).split_clauses()] == expected
