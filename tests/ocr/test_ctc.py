"""CTC decoding, edits of its result, and the OCR correction."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mctit.ocr.ctc import RecognitionResult, decode_ctc
from mctit.ocr.rescoring import rescore_candidates
from mctit.text.ngram import TOKEN_BITS, NgramModel
from mctit.text.tokenizer import BOS_ID, EOS_ID


def test_decoding_gives_the_text_its_alternatives_and_the_candidates_of_gaps():
    probabilities = np.array([
        # blank 用   高   商   品
        [0.3, 0.7, 0.0, 0.0, 0.0],
        [0.1, 0.9, 0.0, 0.0, 0.0],
        [0.6, 0.1, 0.0, 0.0, 0.3],
        [1.0, 0.0, 0.0, 0.0, 0.0],
        [0.0, 0.0, 0.6, 0.4, 0.0],
        [1.0, 0.0, 0.0, 0.0, 0.0],
        [0.0, 0.0, 1.0, 0.0, 0.0],
    ])  # fmt: skip
    result = decode_ctc(probabilities, ["blank", *"用高商品"])
    assert result.text == "用高高"
    assert result.candidates == (("用", 0.9, 0), ("品", 0.3, 0.5), ("高", 0.6, 1), ("商", 0.4, 1), ("高", 1, 2))
    assert result.confidence == pytest.approx(2.5 / 3)
    assert result.character_centers == pytest.approx([1 / 7, 4.5 / 7, 6.5 / 7])


def test_a_space_that_is_probable_but_not_emitted_is_recorded():
    probabilities = np.eye(4)[[1, 0, 2, 0, 0, 1, 0, 0]]
    probabilities[3] = [0.9, 0, 0, 0.1]
    result = decode_ctc(probabilities, ["blank", *"茶饭 "], line_fraction=0.75)
    assert (result.text, result.spaces) == ("茶饭茶", (2,))


@pytest.mark.parametrize(("text", "expected"), [("出 租 车", "出租车"), ("打印 复印 A 4", "打印 复印 A 4")])
def test_only_spaces_between_single_characters_are_removed(text, expected):
    result = RecognitionResult.from_text(text).remove_letter_spacing()
    assert result.text == expected == "".join(choices[0].character for choices in result.get_choices())
    assert len(result.character_centers) == len(expected)


@given(st.text("中国银行12", min_size=2, max_size=9), st.data())
def test_splitting_and_joining_restores_candidates_and_centers(text, data):
    whole, index = RecognitionResult.from_text(text), data.draw(st.integers(1, len(text) - 1))
    joined = RecognitionResult.concatenate([whole.slice(0, index), whole.slice(index, len(text))])
    assert (joined.text, joined.candidates) == (text, whole.candidates)
    assert joined.character_centers == pytest.approx(whole.character_centers)


@given(st.lists(st.lists(st.integers(4, 9), max_size=6), min_size=1, max_size=30), st.integers(1, 3), st.integers(4, 9))
def test_the_language_models_probabilities_sum_to_one(lines, min_count, token):
    model = NgramModel.train([[*line, EOS_ID] for line in lines], 10, min_count)
    for context in (BOS_ID << TOKEN_BITS | BOS_ID, BOS_ID << TOKEN_BITS | token, 5 << TOKEN_BITS | token):
        assert np.exp(model.score_tokens(np.array(context), np.arange(1, 10))).sum() == pytest.approx(1, abs=0.01)


@pytest.mark.parametrize(("text", "alternative", "expected"), [
    ("中国很行", ("银", 0.1, 2), "中国银行"),
    ("欢迎临", ("光", 0.2, 1.5), "欢迎光临"),
    ("中国银行", ("很", 0.4, 2), "中国银行"),
    ("中国8行", ("银", 0.4, 2), "中国8行"),
])  # fmt: skip
def test_rescoring_takes_the_more_probable_text_but_keeps_digits(language_model, text, alternative, expected):
    candidates = [*RecognitionResult.from_text(text, 0.6).candidates, alternative]
    assert rescore_candidates(sorted(candidates, key=lambda item: item[2]), language_model).text == expected
