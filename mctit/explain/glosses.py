"""Pinyin and short English glosses for Chinese text. They come from a dictionary, and depend on no model."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import regex

from mctit.text.normalization import has_chinese, normalize_source

DICTIONARY_PATH = Path(__file__).with_name("glosses.tsv")  # written by analysis/tools/build_glosses.py
MAX_WORD_CHARACTERS = 4
GENERAL_TOPIC = "general"

_HAN_RUNS = regex.compile(r"(\p{Script=Han}+)")


@dataclass(frozen=True)
class Token:
    """A character, a word or a special token. `pinyin` and `gloss` are empty unless it is Chinese."""

    text: str
    pinyin: str = ""
    gloss: str = ""
    word: Token | None = None  # for a character of a line, the longer word that it is part of

    @property
    def first_sense(self) -> str:
        return self.gloss.split(";")[0]

    def __str__(self) -> str:
        return " ".join(filter(None, [self.text, self.pinyin, self.gloss and f"({self.gloss})"]))

    def to_dict(self) -> dict[str, str]:
        return {"token": self.text, "pinyin": self.pinyin, "gloss": self.gloss}


class DictionaryEntry(NamedTuple):
    frequency: int  # occurrences in the text of signs
    topic: str
    gloss: str


class Dictionary:
    """`entries` are keyed by simplified characters and words."""

    def __init__(self, entries: Mapping[str, DictionaryEntry]) -> None:
        self.entries = entries
        log_total = math.log(sum(entry.frequency + 1 for entry in entries.values()))
        self._costs = {text: log_total - math.log(entry.frequency + 1) for text, entry in entries.items()}
        self._unknown_cost = log_total

    def split_words(self, text: str) -> list[str]:
        """Split `text` into dictionary words, single characters, and runs that are not Chinese."""
        runs = _HAN_RUNS.split(text)
        return [
            word for index, run in enumerate(runs) if run for word in (self._split_run(run) if index % 2 else [run])
        ]

    def _split_run(self, run: str) -> list[str]:
        """Return the most probable split under a unigram model, by the Viterbi algorithm."""
        best = [(0.0, 0)]  # for each prefix: its cost, and the start of its last word
        for end in range(1, len(run) + 1):
            options = [(best[-1][0] + self._costs.get(run[end - 1], self._unknown_cost), end - 1)]
            for start in range(max(end - MAX_WORD_CHARACTERS, 0), end - 1):
                if (cost := self._costs.get(run[start:end])) is not None:
                    options.append((best[start][0] + cost, start))
            best.append(min(options))
        words, end = [], len(run)
        while end:
            start = best[end][1]
            words.append(run[start:end])
            end = start
        return words[::-1]


@cache
def load_dictionary() -> Dictionary:
    lines = DICTIONARY_PATH.read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t") for line in lines if not line.startswith("#"))
    return Dictionary({text: DictionaryEntry(int(frequency), topic, gloss) for text, frequency, topic, gloss in rows})


@lru_cache(maxsize=2**14)
def annotate_token(text: str) -> Token:
    """Look up one character or word, simplified or traditional. A longer phrase gets the glosses of its words."""
    if not has_chinese(text):
        return Token(text)
    import pypinyin  # slow to import

    dictionary, simplified = load_dictionary(), normalize_source(text)
    words = [simplified] if simplified in dictionary.entries else dictionary.split_words(simplified)
    return Token(
        text,
        " ".join(pypinyin.lazy_pinyin(simplified, pypinyin.Style.TONE, errors="ignore")),
        " + ".join(dictionary.entries[word].gloss for word in words if word in dictionary.entries),
    )


def annotate_text(text: str) -> list[Token]:
    """Split a line into words and look each up. The tokens' texts concatenate to `text`."""
    simplified = _HAN_RUNS.sub(lambda run: _simplify(run[0]), text)
    tokens, start = [], 0
    for word in load_dictionary().split_words(simplified):
        tokens.append(annotate_token(text[start : start + len(word)]))
        start += len(word)
    return tokens


def annotate_labels(labels: Sequence[str]) -> list[Token]:
    """Look up the token `labels` of one line. A character has its reading in the word: 行 is háng in 银行."""
    tokens: list[Token] = []
    for word in annotate_text(join_labels(labels)):
        characters = list(map(annotate_token, labels[len(tokens) : len(tokens) + len(word.text)]))
        if len(word.pinyin.split()) == len(characters) > 1:
            pairs = zip(characters, word.pinyin.split(), strict=True)
            characters = [replace(character, pinyin=syllable, word=word) for character, syllable in pairs]
        tokens += characters
    return tokens


def join_labels(labels: Sequence[str]) -> str:
    """Return a string with one character per token label: a space for a special token such as [copy]."""
    return "".join(label if len(label) == 1 else " " for label in labels)


def _simplify(run: str) -> str:
    simplified = normalize_source(run)
    return simplified if len(simplified) == len(run) else run
