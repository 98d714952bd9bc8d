"""The shipped English-to-Hindi models."""

import pytest

from mctit.labels import EXAMPLE_LABELS, EXAMPLE_SENTENCE
from mctit.labels.pruning import Rule
from mctit.labels.translator import LabelTranslator


@pytest.fixture(scope="module")
def label_translator():
    return LabelTranslator()


def test_both_models_translate_a_short_caption(label_translator):
    comparison = label_translator.compare("a black cat", ["cat"], Rule())
    assert "बिल्ली" in comparison.plain.english and "बिल्ली" in comparison.with_labels.english


@pytest.mark.parametrize("rule", [Rule("drop", 1), Rule("idf", 2), Rule("tfidf", 0.2)])
def test_the_example_reacts_to_each_rule(label_translator, rule):
    unpruned, pruned = (label_translator.compare(EXAMPLE_SENTENCE, EXAMPLE_LABELS, item) for item in (Rule(), rule))
    assert pruned.with_labels.english != unpruned.with_labels.english
