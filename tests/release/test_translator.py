"""The shipped models, through the Python API."""

import inspect
import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageChops

import mctit
from analysis.experiments.exactness import generate_cases, generate_number_cases, is_exact
from mctit.decoding.generation import translate_sentences
from mctit.overlay import render_overlay
from mctit.text.glossary import Glossary
from mctit.text.normalization import has_chinese
from mctit.ui.tabs.translate import EXAMPLES
from tests.helpers import render_lines


def test_a_photo_gives_both_translations_properly_cased(translator, sign):
    result = translator.translate(sign)
    assert result.image == str(sign)
    assert [line.text for line in result.lines] == ["禁止吸烟", "中国银行"]
    assert result.lines[1].translations == {"codebook": "Bank of China", "gated-fusion": "Bank of China"}
    assert all(
        english.lower() == "no smoking" and english[0] == "N" for english in result.lines[0].translations.values()
    )


def test_the_first_example_is_misread_and_its_image_repairs_it(translator):
    with_image, without = (
        translator.translate(EXAMPLES / "1-shop.jpg", use_image).lines[0] for use_image in (True, False)
    )
    assert with_image.text == without.text == "青禾龙物医院"
    assert "pet" in with_image.translations["codebook"].lower()
    assert "pet" not in without.translations["codebook"].lower()


@pytest.mark.parametrize("text", ["NO  PARKING", "ｏｐｅｎ ２４ｈ", "", "  ", "=1+1", "こんにちは"])
def test_a_line_without_chinese_passes_through(translator, text):
    assert set(translator.translate_text([text])[0].translations.values()) == {text}


def test_a_line_does_not_depend_on_its_batch(translator):
    texts = ["出口", "请勿在此处停放自行车", "OPEN", "营业时间:9:00-21:00", "红烧牛肉面"]
    assert translator.translate_text(texts) == [translator.translate_text(text)[0] for text in texts]


def test_every_sentence_of_a_long_notice_is_translated(translator):
    [line] = translator.translate_text("禁止吸烟。" * 40 + "电话13912345678")
    for english in line.translations.values():
        assert english.lower().count("smoking") == 40 and english.endswith("13912345678")


def test_each_sentence_of_a_line_gets_its_part_of_the_image(translator):
    text, image = "水深…危险！禁止游泳", render_lines()
    visual_input = translator.create_visual_input(
        image, image, [(character, 0.99, index) for index, character in enumerate(text)]
    )
    [line] = translator.translate_lines([text], [visual_input])
    first, second = line.sentences["codebook"]
    assert (first.features.corrected_tokens, second.features.corrected_tokens) == (
        first.source.tokens,
        second.source.tokens,
    )
    assert all("danger" in english.lower() and "swim" in english.lower() for english in line.translations.values())


@pytest.mark.parametrize(("text", "expected"), [
    ("订餐电话：０２１－６６８８１２３４", ["021-66881234"]),
    ("营业时间 7:45-22:15", ["7:45-22:15"]),
    ("牛肉面 18.5元 加蛋2元", ["18.5", "2"]),
    ("净含量750mL 型号XJ-9b", ["750mL", "XJ-9b"]),
    ("首付37万起", ["370,000"]),
    ("售价11万 12万 13万 14万 15万 16万", ["110,000", "150,000", "160,000"]),
    ("全场7.5折", ["25% off"]),
    ("、".join(f"{number}号" for number in range(101, 113)), [str(number) for number in range(101, 113)]),
])  # fmt: skip
def test_the_decoder_writes_the_numbers_and_latin_words(translator, text, expected):
    [line] = translator.translate_text(text)
    for system, sentences in line.sentences.items():
        # From the tokens, so that nothing but the search can have supplied them.
        decoded = " ".join(translator.tokenizer.decode_target(item.target, item.source) for item in sentences)
        assert all(part in decoded and part in line.translations[system] for part in expected), decoded
        assert "missing_number" not in line.warnings.get(system, [])


def test_the_model_keeps_most_numbers_before_any_reranking(translator):
    """The search guarantees one hypothesis with every placeholder, but a model that drops numbers ranks it last."""
    rng = random.Random(3)
    cases = [case for _ in range(3) for _, case in generate_number_cases(rng)]
    for system in translator.systems.values():
        translations = translate_sentences(system.runtime, translator.tokenizer, [case.chinese for case in cases])
        best = [translator.tokenizer.decode_target(item.hypotheses[0].target, item.source) for item in translations]
        assert sum(map(is_exact, cases, best, strict=True)) >= 0.85 * len(cases)


def test_generated_numbers_and_negations_are_exact(translator):
    cases = [case for _, case in generate_cases(random.Random(7), 4)]
    lines = translator.translate_text(case.chinese for case in cases)
    for system in translator.systems:
        outcomes = [is_exact(case, line.translations[system]) for case, line in zip(cases, lines, strict=True)]
        assert sum(outcomes) >= 0.95 * len(outcomes)
    assert not is_exact(cases[0], "No number at all")


@pytest.mark.parametrize(("text", "pattern"), [
    ("🚫宠物入内", r"^🚫 (?!pets allowed)"), ("花生 ✗ 鸡蛋 ✓", r"peanuts? ✗ eggs? ✓"),
    ("②3分钟后取出", r"^② .*\b3 min"),
    ("每次服用1½片", "1½ (tablet|piece)"), ("每次半粒", "half"), ("二两牛肉面", "liang"), ("三折钱包", "^[^%]*$"),
    ("每日3次每次2片", "3 times.*2 (tablet|piece)|2 (tablet|piece).*3 times"), ("未满18岁", "under|less than|below"),
    ("尚未开通", r"\bnot?\b"), ("不含花生,全场8折", "(not|no|free|without).*20% off"), ("上午九点开门", r"9:00 a\.m"),
    ("密码：aB3;k9?Q", r"aB3;k9\?Q$"), ("华翀酒店", "chong"),
])  # fmt: skip
def test_warnings_and_doses_keep_their_meaning(translator, text, pattern):
    english = translator.translate_text(text)[0].translations["codebook"]
    assert re.search(pattern, english, re.IGNORECASE), english


def test_a_glossary_term_stands_in_a_fluent_sentence(translator):
    [line] = translator.with_glossary(Glossary({"青禾": "Café No. 1"})).translate_text("欢迎光临青禾")
    assert all(english.startswith("Welcome") and "Café No. 1" in english for english in line.translations.values())


def test_the_image_repairs_a_line_with_a_glossary_term(translator):
    line = translator.with_glossary(Glossary({"青禾": "Green Sprout"})).translate(EXAMPLES / "1-shop.jpg").lines[0]
    assert re.search("Green Sprout.*pet", line.translations["codebook"], re.IGNORECASE)


def test_traditional_characters_translate_as_simplified_ones(translator):
    traditional, simplified = translator.translate_text(["請勿在樓梯間吸煙", "请勿在楼梯间吸烟"])
    assert traditional.translations == simplified.translations


def test_lines_that_are_split_or_joined_keep_their_position_and_image(translator, sign):
    lines = translator.translate(sign).lines
    [joined] = translator.correct(lines, ["禁止吸烟中国银行"], sign)
    assert (
        joined.confidence > 0.9
        and joined.box[0][1] <= lines[0].box[0][1] + 2
        and joined.box[2][1] >= lines[1].box[2][1] - 2
    )
    _, left, right = translator.correct(lines, ["禁止吸烟", "中国", "银行"], sign)
    assert abs(left.box[1][0] - 152) < 12 and abs(right.box[0][0] - 152) < 12
    assert right.translations["codebook"] == "Bank" and right.confidence > 0.9


def test_a_marked_region_is_read_in_the_photos_pixels(translator, sign):
    [line] = translator.translate_region(sign, (20, 160, 300, 250))
    assert line.text == "中国银行" and 150 < line.box[0][1] < 190
    assert (
        translator.translate_region(sign, (400, 10, 900, 60)) == translator.translate_region(sign, (5, 5, 5, 5)) == []
    )


@pytest.mark.parametrize("angle", [0, 12])
def test_the_overlay_replaces_the_chinese_in_the_signs_colors(translator, angle):
    image = render_lines("中国银行", "OPEN", foreground="yellow", background="navy").rotate(angle, fillcolor="navy")
    lines = translator.translate(image).lines
    overlay = render_overlay(image, lines, "codebook")
    *english, untouched = translator.run_ocr(overlay)
    assert " ".join(line.recognition.text for line in english) == "Bank of China"
    assert (
        ImageChops.difference(overlay, image).getbbox()[3] < lines[1].box[2][1] - 40
        and untouched.recognition.text == "OPEN"
    )
    red, green, blue = english[0].crop.getextrema()
    assert min(red[1], green[1]) > 200 and blue[1] < 160


@given(st.text(st.sampled_from("出口店〇。 1a\ue000\ud800") | st.characters(), max_size=20))
def test_any_text_gets_english_without_special_tokens(translator, text):
    for english in translator.translate_text([text])[0].translations.values():
        if has_chinese(text):
            assert english and english.isprintable() and "<unk>" not in english
        else:
            assert english == text


def test_a_correction_keeps_the_crop_and_leaves_other_lines_alone(translator, sign):
    lines = translator.translate(sign).lines
    kept, changed = translator.correct(lines, ["禁止吸烟", "北京银行"])
    assert kept == lines[0]
    assert (changed.box, changed.crop, changed.confidence) == (lines[1].box, lines[1].crop, None)
    assert "Beijing" in changed.translations["codebook"]
    assert [line.box for line in translator.correct(lines, ["中国银行", "出口"])] == [lines[1].box, None]


def test_a_bad_file_raises_one_clear_error(translator, tmp_path):
    with pytest.raises(mctit.MctitError, match=r"absent\.jpg: no such file"):
        translator.translate(tmp_path / "absent.jpg")


def test_the_signature_of_load_can_be_inspected():
    assert "checkpoint" in inspect.signature(mctit.load).parameters
