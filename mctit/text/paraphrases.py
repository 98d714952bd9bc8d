"""Rewordings of the source for a second attempt, after every hypothesis has failed a check."""

from collections.abc import Iterator
from typing import NamedTuple

import regex

from mctit.text.cues import PARAPHRASES, UNITS_AFTER
from mctit.text.numerals import NUMERAL_CHARACTER, UNDER_HUNDRED, parse_numeral

_NUMBER = regex.compile(
    rf"(?<![A-Za-z.,:/第几-]|{NUMERAL_CHARACTER})(?:[0-9]++(?:[.~-][0-9]++)*+|(?>{UNDER_HUNDRED})|半)(?!半)"
)
_SINGLE_CHARACTER = regex.compile(
    r"(?<![0-9A-Za-z°][ .,:/-]?|[<>+])[0-9A-Z](?![ .,:/-]?[0-9A-Za-z]|月)"
)  # has no placeholder in the first attempt


class Paraphrase(NamedTuple):
    start: int
    end: int
    replacement: str
    is_copied: bool  # English for a placeholder, instead of Chinese for the model


def find_paraphrases(text: str) -> list[Paraphrase]:
    """Return the rewordings of `text`, in order: more common cue words, and a placeholder for each quantity."""
    cues = [Paraphrase(*match.span(), replacement, False) for match, replacement in PARAPHRASES.find_all(text)]
    characters = [Paraphrase(*match.span(), match[0], True) for match in _SINGLE_CHARACTER.finditer(text)]
    paraphrases: list[Paraphrase] = []
    for paraphrase in sorted([*cues, *_find_quantities(text), *characters], key=lambda item: item.start):
        if not paraphrases or paraphrase.start >= paraphrases[-1].end:
            paraphrases.append(paraphrase)
    return paraphrases


def paraphrase_unit(unit: str) -> str:
    """Return the rewording of the `unit` of an amount, or `unit` itself."""
    match = PARAPHRASES.match(unit, 0)
    return unit if match is None else match[1]


def _find_quantities(text: str) -> Iterator[Paraphrase]:
    """A unit with one English name is copied with its number. A counter such as 片 is left to the model."""
    for number in _NUMBER.finditer(text):
        if (unit_match := UNITS_AFTER.match(text, number.end())) is None:
            continue
        match, unit = unit_match
        if number[0] == "半":
            english = "half an" if unit.name == "hour" else "half a"
        else:
            english = number[0] if number[0].isascii() else str(parse_numeral(number[0]))
        if unit.symbol:
            is_singular = english == "1" or number[0] == "半"
            end, english = match.end(), f"{english} {unit.symbol.removesuffix('s') if is_singular else unit.symbol}"
        else:
            end = number.end()
        yield Paraphrase(number.start(), end, english, True)
