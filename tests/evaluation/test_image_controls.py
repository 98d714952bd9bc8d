"""The controls of analysis/experiments/image_controls.py, and the OCR cache, on the tiny checkpoint."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mctit
from analysis.experiments.image_controls import compare_conditions, create_oracle_input, translate_with_codes
from analysis.experiments.ocr_cache import OcrCache
from mctit.evaluation.datasets import EvaluationExample
from mctit.evaluation.degradations import DEGRADATIONS
from tests.helpers import render_lines

EXAMPLES = [
    EvaluationExample("Sunshine Hospital", ocr="阳光医", zh="阳光医院"),
    EvaluationExample("Qingshan Bookstore", ocr="青山书唐", zh="青山书店"),
]


@pytest.fixture(scope="module")
def tiny_translator(tiny):
    return mctit.load(tiny.directory)


@given(st.text("一二三", min_size=1, max_size=6), st.text("一二三", min_size=1, max_size=6))
def test_oracle_input_corrects_the_ocr_text_to_the_ground_truth(ocr_text, ground_truth):
    correction = create_oracle_input(EvaluationExample("", ocr_text, ground_truth)).correction
    assert correction.text == correction.slice(0, len(ocr_text)).text == ground_truth


def test_random_codes_replace_the_codes_and_do_not_depend_on_the_batch(tiny_translator):
    texts, inputs = [example.ocr for example in EXAMPLES], list(map(create_oracle_input, EXAMPLES))
    lines, counts = translate_with_codes(tiny_translator, texts, inputs, use_random_codes=False)
    assert [line.translations["codebook"] for line in lines] == [
        line.translations["codebook"] for line in tiny_translator.translate_lines(texts, inputs)
    ]
    _, random_counts = translate_with_codes(tiny_translator, texts, inputs, use_random_codes=True)
    single_counts = [
        translate_with_codes(tiny_translator, [text], [visual_input], use_random_codes=True)[1]
        for text, visual_input in zip(texts, inputs, strict=True)
    ]
    assert not random_counts.equal(counts) and random_counts.equal(sum(single_counts))


def test_every_baseline_is_scored_on_the_corrected_text(tiny_translator):
    lines = [(example, create_oracle_input(example)) for example in EXAMPLES]
    results = compare_conditions(tiny_translator, lines, with_controls=True)
    assert results["gated-fusion, corrected text as source"]["chrf"] == 100
    assert results["codebook, the true text's codes"]["chrf"] == results["codebook, with the image"]["chrf"]


def test_cache_runs_the_ocr_once_for_each_image_content_and_degradation(tiny_translator, tmp_path, monkeypatch):
    sizes = []
    monkeypatch.setattr(tiny_translator, "run_ocr", lambda image: sizes.append(image.size) or [image.size])
    for width in (800, 800, 600):
        render_lines("出口", size=(width, 200)).save(tmp_path / "a.png")
        cache = OcrCache(tiny_translator, tmp_path / "cache")
        assert cache.run_ocr(tmp_path / "a.png") == [(width, 200)]
        assert cache.run_ocr(tmp_path / "a.png", DEGRADATIONS["small"])[0][0] == 400
    assert len(sizes) == 4
