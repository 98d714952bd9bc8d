"""Properties of the shipped weights."""

import dataclasses

import torch

import mctit
from mctit.model.hub import get_bundled_directory
from mctit.ui.tabs.translate import EXAMPLES


def test_the_shipped_files_are_within_their_size_limit():
    assert sum(path.stat().st_size for path in get_bundled_directory().rglob("*")) < 200e6


def test_rare_words_come_from_the_lexicon_features():
    translator = mctit.load(systems=["stage1"])
    words = {"蜥蜴": "lizard", "请柬": "invitation", "鲨鱼": "shark", "鸵鸟": "ostrich", "风筝": "kite"}

    def count_correct():
        return sum(words[line.text] in line.translations["stage1"].lower() for line in translator.translate_text(words))

    with_lexicon = count_correct()
    translator.systems["stage1"].use_eager_runtime()
    embedding = translator.systems["stage1"].model.text_encoder.lexicon_embedding
    embedding.lexicon = dataclasses.replace(embedding.lexicon, scores=torch.zeros_like(embedding.lexicon.scores))
    assert count_correct() < with_lexicon >= 3


def test_the_code_of_the_repaired_character_causes_its_english_word(translator):
    inspector = mctit.Inspector(translator)
    explanation = inspector.explain(translator.translate(EXAMPLES / "1-shop.jpg").lines[0], "pet")
    position = explanation.trace.corrected_source.index("宠")
    assert explanation.top_code.code == explanation.trace.codes[position]
    for replacement in ("龙", "动", None):
        intervention = inspector.replace_codes(explanation, {position: replacement})
        assert "pet" in intervention.before.lower() and "pet" not in intervention.after.lower(), replacement
