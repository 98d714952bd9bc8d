"""Whole lines on the tiny checkpoint, whose outputs are wrong for any text but its shops."""

import dataclasses
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from mctit import line_translation
from mctit.decoding.beam_search import Hypothesis
from mctit.decoding.generation import rerank_hypotheses
from mctit.model.checkpoint import Checkpoint
from mctit.model.visual_features import VisualInput
from mctit.text.correction import Candidate, Choice, Correction
from mctit.text.glossary import Glossary

IMAGE = Image.new("RGB", (1, 1))
MARKS = ["①", "❸", "⑵", "🚫", "⛔", "❌", "✗", "✓", "⚠️", "→", "😊"]
NUMBERS = ["25", "3.5", "1½", "¼", "10⁸", "10:30", "1,280"]


def create_input(text, corrected_text=None):
    pairs = enumerate(zip(text, corrected_text or text, strict=True))
    choices = (Choice(new, (Candidate(old, 0.6, index), Candidate(new, 0.4, index))) for index, (old, new) in pairs)
    return VisualInput(IMAGE, IMAGE, Correction(tuple(choices)))


@pytest.fixture
def translate_with_stub(tiny_translator, monkeypatch):
    """Translate with a stub search, which has the given English for each segment's text, best first."""
    tokenizer = Checkpoint.find().tokenizer  # the tiny one cannot spell most words

    def translate(text, outputs):
        def translate_segments(model, _, segments, features, is_retry):
            for source in map(tokenizer.encode_segment, segments):
                targets = [tokenizer.encode_target(english, source) for english in outputs[source.text]]
                hypotheses = [Hypothesis(target, -0.1 * rank) for rank, target in enumerate(targets, 1)]
                yield rerank_hypotheses(hypotheses, source, None, tokenizer)

        monkeypatch.setattr(line_translation, "translate_segments", translate_segments)
        return tiny_translator.translate_text(text)[0]

    return translate


def test_a_hypothesis_that_passes_wins_and_the_others_that_pass_are_alternatives(translate_with_stub):
    outputs = {"无书店": ["Bookstore", "No bookstore", "No Bookstore", "Not a bookstore"]}
    line = translate_with_stub("①无书店", outputs)
    assert line.translations["codebook"] == "① No bookstore" and not line.warnings
    assert line.alternatives["codebook"] == ["① Not a bookstore"]


def test_clauses_are_translated_apart_if_every_hypothesis_fails(translate_with_stub):
    outputs = {"有银行,无书店": ["No bank, bookstore"], "有银行,": ["Bank"], "无书店": ["No bookstore"]}
    line = translate_with_stub("有银行，无书店", outputs)
    assert line.translations["codebook"] == "Bank, No bookstore" and not line.warnings
    assert len(line.sentences["codebook"]) == 2


def test_a_remaining_violation_is_reported_and_the_text_is_not_edited(translate_with_stub):
    line = translate_with_stub("禁止停车", {"禁止停车": ["Park here"]})
    assert line.translations["codebook"] == "Park here"
    assert line.to_dict()["warnings"] == {"codebook": ["missing_negation"], "gated-fusion": ["missing_negation"]}


@settings(max_examples=25)
@given(st.lists(st.tuples(st.sampled_from(MARKS), st.sampled_from(NUMBERS), st.booleans()), min_size=1, max_size=3))
def test_no_mark_or_number_is_merged_or_lost(tiny_translator, parts):
    text = "".join(f"{mark}{number}书店" if is_first else f"{mark}书店{number}" for mark, number, is_first in parts)
    for english in tiny_translator.translate_text(text)[0].translations.values():
        phrases = (f"{mark}.*(?<![0-9]){re.escape(number)}(?![0-9])" for mark, number, _ in parts)
        assert re.match(".*".join(phrases), english), english


def test_terms_and_passwords_are_written_by_a_model_that_never_saw_a_placeholder(tiny_translator):
    translator = tiny_translator.with_glossary(Glossary({"青禾": "Café No. 1"}))
    [line] = translator.translate_text("青禾书店密码:aB3;k9?Q")
    assert line.terms == {"青禾": "Café No. 1"}
    assert all("Café No. 1" in english and "aB3;k9?Q" in english for english in line.translations.values())


def test_a_term_keeps_the_correction_of_the_rest_and_is_labeled_as_itself(tiny_translator):
    translator, tokenizer = tiny_translator.with_glossary(Glossary({"青禾": "Sprout"})), tiny_translator.tokenizer
    [line] = translator.translate_lines(["青禾书唐20号"], [create_input("青禾书唐20号", "青山书店20号")])
    [expected] = translator.translate_text("青禾书店20号")[0].sentences["codebook"]
    [sentence] = line.sentences["codebook"]
    assert line.corrected_text == "青禾书店20号"
    assert sentence.features.corrected_tokens == expected.source.tokens != sentence.source.tokens
    assert tokenizer.get_source_labels(sentence.source.tokens, sentence.source.characters)[0] == "青禾"


def test_the_checks_follow_the_corrected_text(tiny_translator):
    [line] = tiny_translator.translate_lines(["天书店"], [create_input("天书店", "无书店")])
    assert "missing_negation" in line.warnings["codebook"]
    assert "missing_negation" not in tiny_translator.translate_text("天书店")[0].warnings.get("codebook", [])


@pytest.mark.parametrize(("page", "expected"), [
    (["この水は飲めません"], [True]),
    (["立入禁止", "中に入らないでください", "出口"], [True, True, True]),
    (["禁止吸烟区域请勿入内", "ここは禁煙です", "出口"], [False, True, False]),
    (["小心地滑", "足元にご注意ください"], [False, True]),
    (["奈雪の茶", "第ニ医院", "欢迎光临 ようこそ"], [False, False, False]),
])  # fmt: skip
def test_japanese_is_unchanged_and_decides_the_ambiguous_lines_of_its_page(tiny_translator, page, expected):
    with_image = tiny_translator.translate_lines(page, list(map(create_input, page)))
    without_image = line_translation.translate_lines(tiny_translator, page, is_page=True)
    for lines in (with_image, without_image):
        assert [set(line.translations.values()) == {line.text} for line in lines] == expected


def test_typed_rows_and_other_images_are_no_page(tiny_translator):
    texts = ["中に入らないでください", "出口"]
    inputs = [dataclasses.replace(create_input(text), image=IMAGE.copy()) for text in texts]
    for lines in (tiny_translator.translate_text(texts), tiny_translator.translate_lines(texts, inputs)):
        assert lines[1].translations["codebook"] != "出口"
