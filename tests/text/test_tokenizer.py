from itertools import accumulate

import pytest

from mctit.model.checkpoint import Checkpoint
from mctit.text.tokenizer import FIRST_PLACEHOLDER_ID, LOWER, SPECIAL_TOKEN_COUNT, EncodedTarget


@pytest.fixture(scope="module")
def tokenizer():
    return Checkpoint.find().tokenizer


@pytest.mark.parametrize(("chinese", "english"), [
    ("中国银行", "Bank of China"), ("自动取款机", "24-hour ATM, No. 3 Zhongshan Road"), ("iPhone专卖", "iPhone store"),
    ("电话０２１－６６８８", "Tel: 021-6688"), ("每次1½片", "Take 1½ tablets"), ("第12届", "The 12th session"),
])  # fmt: skip
def test_english_survives_encoding_with_its_case(tokenizer, chinese, english):
    source = tokenizer.encode_source(chinese)
    assert tokenizer.decode_target(tokenizer.encode_target(english, source), source) == english


def test_a_span_is_copied_by_one_placeholder_but_not_inside_a_word(tokenizer):
    source = tokenizer.encode_source("电话13800138000", 3)
    assert tokenizer.encode_target("Tel 13800138000", source).tokens[-1] == FIRST_PLACEHOLDER_ID + 3
    assert min(tokenizer.encode_target("In 2018", tokenizer.encode_source("18年")).tokens) >= SPECIAL_TOKEN_COUNT


def test_adjacent_placeholders_are_not_merged(tokenizer):
    target = EncodedTarget([FIRST_PLACEHOLDER_ID, FIRST_PLACEHOLDER_ID + 1], [LOWER, LOWER])
    assert tokenizer.decode_target(target, tokenizer.encode_source("满100减20")) == "100 20"


def test_a_name_is_split_at_its_syllables(tokenizer):
    source = tokenizer.encode_source("卓远陶饭店")
    target = tokenizer.encode_target("Zhuoyuantao Restaurant", source)
    prefixes = {prefix.strip() for prefix in accumulate(tokenizer.decode_subwords(target, source))}
    assert {"Zhuo", "Zhuoyuan", "Zhuoyuantao"} <= prefixes
    assert tokenizer.decode_target(target, source) == "Zhuoyuantao Restaurant"
    assert target != tokenizer.encode_target("Zhuoyuantao Restaurant", tokenizer.encode_source("饭店"))


def test_traditional_and_full_width_forms_are_the_same_source(tokenizer):
    assert tokenizer.encode_source("歡迎光臨２４小時") == tokenizer.encode_source("欢迎光临24小时")


def test_a_month_has_no_placeholder_and_the_model_reads_no_separators(tokenizer):
    source = tokenizer.encode_source("11月起售价50,000")
    assert list(source.placeholder_values.values()) == ["50,000"] and "," not in source.characters
    assert tokenizer.encode_target("From November, 50000", source).tokens[-1] == FIRST_PLACEHOLDER_ID


def test_an_unknown_character_gets_the_id_of_its_syllable(tokenizer):
    token = tokenizer.encode_source("翀").tokens[0]
    assert tokenizer.syllables[token - len(tokenizer.source)] == "chong"
