"""The cue words of cues.toml as compiled patterns: negations, keywords, units and paraphrases."""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from importlib.resources import files
from typing import NamedTuple

import regex

type Pattern = regex.Pattern[str]

_CUES = tomllib.loads(files("mctit.text").joinpath("cues.toml").read_text("utf-8"))
_NEVER = "(?!)"
REQUIRED_NEGATIONS = ("prohibition", "denial")  # the cues that need a negation in English


class PatternTable[Value]:
    """Patterns with a value each, searched in one pass. At one position, the first pattern that matches applies."""

    def __init__(self, values: Mapping[str, Value]) -> None:
        self._values = {f"entry{index}": value for index, value in enumerate(values.values())}
        self._pattern = regex.compile(
            "|".join(f"(?<{name}>{key})" for name, key in zip(self._values, values, strict=True))
        )

    def find_all(self, text: str) -> Iterator[tuple[regex.Match[str], Value]]:
        return ((match, self._values[str(match.lastgroup)]) for match in self._pattern.finditer(text))

    def match(self, text: str, start: int) -> tuple[regex.Match[str], Value] | None:
        """Return the match at the offset `start` of `text` with its value, or None."""
        match = self._pattern.match(text, start)
        return None if match is None else (match, self._values[str(match.lastgroup)])


@dataclass(frozen=True, eq=False)
class Unit:
    name: str
    english: Pattern  # matches at the end of a number
    english_before: Pattern  # matches, in reverse, at its start
    word: Pattern  # matches anywhere
    is_required: bool
    symbol: str


class Keyword(NamedTuple):
    english: Pattern
    kind: str  # of the warning


def _compile_english(*patterns: str) -> Pattern:
    return regex.compile("|".join(patterns), regex.IGNORECASE)


def _create_unit(name: str, fields: dict[str, str]) -> Unit:
    english = rf"(?:{fields.get('english', _NEVER)})(?![a-z])"
    return Unit(
        name,
        _compile_english(rf"(?:st|nd|rd|th)?[ -]{{0,3}}(?:(?<=half )an? )?{english}"),
        regex.compile(rf"(?<![a-z])(?:{fields.get('english_before', _NEVER)}) ?", regex.IGNORECASE | regex.REVERSE),
        _compile_english(rf"(?<![a-z]){english}"),
        bool(fields.get("is_required")),
        fields.get("symbol", ""),
    )


# The values are "lexicalized", "optional", "prohibition" and "denial".
CHINESE_NEGATIONS = PatternTable({"|".join(cues): name for name, cues in _CUES["negation"]["chinese"].items()})
EXPLICIT_NEGATION, INDIRECT_NEGATION, AFFIXAL_NEGATION = (
    _compile_english(*_CUES["negation"]["english"][name]) for name in ("explicit", "indirect", "affixal")
)
NEGATION_EQUIVALENTS, FALSE_NEGATORS = (
    [(regex.compile(chinese), _compile_english(english)) for chinese, english in _CUES["negation"][name].items()]
    for name in ("equivalents", "false_negators")
)
PROHIBITION_MARK, CHINESE_PERMISSION, ENGLISH_PERMISSION = (
    _compile_english(_CUES["permission"][name]) for name in ("marks", "chinese", "english")
)
KEYWORDS = PatternTable(
    {
        chinese: Keyword(_compile_english(english), kind)
        for kind, keywords in _CUES["keywords"].items()
        for chinese, english in keywords.items()
    }
)
UNITS = {name: _create_unit(name, fields) for name, fields in _CUES["units"].items()}
_UNITS_AFTER = {fields["chinese"]: UNITS[name] for name, fields in _CUES["units"].items() if "chinese" in fields}
UNITS_AFTER = PatternTable(_UNITS_AFTER)
UNITS_BEFORE = PatternTable(
    {
        f"(?<={fields['chinese_before']} ?)": UNITS[name]
        for name, fields in _CUES["units"].items()
        if "chinese_before" in fields
    }
)

PARAPHRASES = PatternTable(_CUES["paraphrases"])


def count_negations(chinese: str) -> int:
    """Return the number of cues in `chinese` that need a negation in English."""
    return sum(name in REQUIRED_NEGATIONS for _, name in CHINESE_NEGATIONS.find_all(chinese))


def starts_with_negation(chinese: str) -> bool:
    """Return whether `chinese` begins with a cue that needs a negation in English."""
    _, name = CHINESE_NEGATIONS.match(chinese, 0) or (None, None)
    return name in REQUIRED_NEGATIONS
