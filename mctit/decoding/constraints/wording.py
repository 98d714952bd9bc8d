"""The wording check: Latin words and keywords are kept, and no phrase is repeated."""

from collections.abc import Iterator

import regex

from mctit.text.cues import KEYWORDS

MAX_SYLLABLE_LETTERS = 6

# One or two letters after a number are a unit, which may be spelled out: 3F is the 3rd floor.
_LATIN_WORD = regex.compile(
    r"(?<![0-9] ?|°|[A-Za-z])(?:[A-Za-z]{2,}|[A-Z])|(?<=[0-9] ?)(?!million|billion)[A-Za-z]{3,}"
)
_SINGLE_LETTER = regex.compile(r"[A-Z](?![a-z])|\b[a-z]\b")
_REPETITION = regex.compile(r"\b(\p{L}[^\d]{0,60}?)(?:[,.;!]? \1\b)+")
_LIST_SEPARATOR = regex.compile("[、, ]")
_CHINESE_REPETITION = regex.compile(r"(\p{Han}+?)(?:\W*\1)+")


class WordingCheck:
    def __init__(self, chinese: str, latin: str) -> None:
        """`latin` is the part of `chinese` whose Latin words the translation must copy."""
        self._chinese, self._latin = chinese, latin.lower()
        self._latin_words = _LATIN_WORD.findall(latin)
        self._keywords = [keyword for _, keyword in KEYWORDS.find_all(chinese)]

    def find_violations(self, english: str) -> Iterator[str]:
        if self.find_missing_words(english):
            yield "missing_text"
        yield from (keyword.kind for keyword in self._keywords if not keyword.english.search(english))
        if any(self._is_loop(match) for match in _REPETITION.finditer(english)):
            yield "repetition"

    def find_missing_words(self, english: str) -> list[str]:
        if not self._latin_words:
            return []
        letters = english.lower().replace(" ", "")
        single_letters = {letter.upper() for letter in _SINGLE_LETTER.findall(english)}
        return [
            word
            for word in self._latin_words
            if (word.lower() not in letters if word[1:] else word not in single_letters)
        ]

    def _is_loop(self, match: regex.Match[str]) -> bool:
        """A phrase may be repeated as often as the Chinese repeats one."""
        phrase, count = match[1], match[0].count(match[1])
        if count == 2 and phrase.isalpha() and phrase[0].isupper() and len(phrase) <= MAX_SYLLABLE_LETTERS:
            return False  # a name: 李丽 is Li Li
        if count == 2 and phrase.lower() in self._latin:
            return False  # a brand in both scripts
        if count == 2 and match[0].endswith(f", {phrase}") and match.string.startswith(" ", match.end()):
            return not _LIST_SEPARATOR.search(self._chinese)  # two items of a list: chicken, chicken wings
        source_counts = (len(source[0]) // len(source[1]) for source in _CHINESE_REPETITION.finditer(self._chinese))
        return count > max(source_counts, default=1)
