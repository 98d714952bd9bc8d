import pytest
from hypothesis import given
from hypothesis import strategies as st

from mctit.explain.words import compare_words, find_phrase, group_subwords, split_words

TEXTS = st.text("ab1 .,'-$कि", max_size=30)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Men's T-shirt, 1,200.50 yuan", ["Men's", "T", "-", "shirt", ",", "1,200.50", "yuan"]),
        ("Open 9:30 (daily).", ["Open", "9:30", "(", "daily", ")", "."]),
        ("एक बिल्ली", ["एक", "बिल्ली"]),
    ],
)
def test_split_words_keeps_contractions_numbers_and_combining_marks_whole(text, expected):
    assert [word.text for word in split_words(text)] == expected


@given(st.lists(st.text("ab1 .'", max_size=4), max_size=12))
def test_each_word_has_exactly_the_subwords_that_overlap_it(subwords):
    text = "".join(subwords)
    owners = [index for index, subword in enumerate(subwords) for _ in subword]
    groups = group_subwords(subwords)
    assert "".join(word.text for word, _ in groups) == text.replace(" ", "")
    for word, indices in groups:
        assert text[word.start : word.end] == word.text
        assert indices == range(owners[word.start], owners[word.end - 1] + 1)


@given(TEXTS, TEXTS)
def test_the_unmarked_words_occur_in_order_in_the_other_text(text, other_text):
    other_words = iter(word.text for word in split_words(other_text))
    assert all(word.text in other_words for word, differs in compare_words(text, other_text) if not differs)
    assert not any(differs for _, differs in compare_words(text, text.upper()))


def test_compare_words_marks_the_replaced_word():
    assert [
        word.text for word, differs in compare_words("Green Pet Hospital", "green Long Wu Hospital") if differs
    ] == ["Pet"]


def test_find_phrase_matches_whole_words():
    assert find_phrase("Nice cream and Ice Cream", "ice cream") == range(3, 5)
    assert find_phrase("Carpet", "pet") is None
    assert find_phrase("Carpet", " ") is None
