"""Splitting an output into words, and comparing two outputs word by word.

A word's index in `split_words(text)` is its address in the app, on the command line and in Python.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import accumulate

import regex

# \w includes combining marks, so Devanagari words stay whole. So do "men's", "9:30" and "1,200.50".
_WORD = regex.compile(r"\w+(?:(?:['’]|(?<=\d)[.,:/](?=\d))\w+)*|\S")
MAX_EXACT_DIFF_WORDS = 500  # above it, difflib may skip frequent words, which keeps its time near linear


@dataclass(frozen=True)
class Word:
    """A word or a punctuation mark: `text[start:end]` of the output that was split."""

    text: str
    start: int
    end: int

    @property
    def is_punctuation(self) -> bool:
        return not any(map(str.isalnum, self.text))


def split_words(text: str) -> list[Word]:
    """Return the words and punctuation marks of `text`. Only whitespace lies between them."""
    return [Word(match[0], match.start(), match.end()) for match in _WORD.finditer(text)]


def group_subwords(subwords: Sequence[str]) -> list[tuple[Word, range]]:
    """Return each word of the concatenated `subwords`, with the indices of the subwords that overlap it.

    A subword can hold several words, as a copied "50% off" does. They then have the same indices.
    """
    ends = list(accumulate(map(len, subwords)))
    groups, first = [], 0
    for word in split_words("".join(subwords)):
        while ends[first] <= word.start:
            first += 1
        last = first
        while ends[last] < word.end:
            last += 1
        groups.append((word, range(first, last + 1)))
    return groups


def align_words(words: Sequence[Word], other_words: Sequence[Word]) -> list[range]:
    """Return for each of `words` the indices of `other_words` that equal or replace it. Case is ignored.

    The range is empty for a word that has no counterpart.
    """
    texts, other_texts = ([word.text.casefold() for word in side] for side in (words, other_words))
    matcher = SequenceMatcher(None, texts, other_texts, autojunk=len(texts) > MAX_EXACT_DIFF_WORDS)
    alignment: list[range] = []
    for _, start, end, other_start, other_end in matcher.get_opcodes():
        if end - start == other_end - other_start:
            alignment += [range(index, index + 1) for index in range(other_start, other_end)]
        else:
            alignment += [range(other_start, other_end)] * (end - start)
    return alignment


def compare_words(text: str, other_text: str) -> list[tuple[Word, bool]]:
    """Return each word of `text`, and whether `other_text` lacks it at that position. Case is ignored."""
    words, other_words = split_words(text), split_words(other_text)
    return [
        (word, [other_words[index].text.casefold() for index in indices] != [word.text.casefold()])
        for word, indices in zip(words, align_words(words, other_words), strict=True)
    ]


def find_phrase(text: str, phrase: str) -> range | None:
    """Return the word indices of the first occurrence of `phrase` in `text`, as whole words in any case."""
    words, phrase_words = ([word.text.casefold() for word in split_words(side)] for side in (text, phrase))
    for start in range(len(words)):
        if phrase_words and words[start : start + len(phrase_words)] == phrase_words:
            return range(start, start + len(phrase_words))
    return None
