"""The quantity check: each number of the source appears once, with its sign, its unit and in its order."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import combinations

import regex

from mctit.decoding.constraints.mentions import (
    Mention,
    find_chinese_mentions,
    find_english_mentions,
    find_implied_values,
    has_unit,
)
from mctit.text.cues import UNITS
from mctit.text.normalization import has_chinese
from mctit.text.tokenizer import get_pinyin

type Pair = tuple[Mention, Mention]  # of the source and of the translation

# How many of a smaller unit a unit has.
_CONVERSIONS = {
    "hour": (60, "minute"),
    "day": (24, "hour"),
    "week": (7, "day"),
    "years": (12, "months"),
    "liang": (50, "gram"),
    "jin": (500, "gram"),
    "kilogram": (1000, "gram"),
    "meter": (100, "centimeter"),
    "yuan": (100, "cent"),
}
_MEASURES = [unit for unit in UNITS.values() if unit.symbol or unit.name == "yuan"]
# Their English may follow a number of any other unit, as in "3rd shop".
_WEAK_UNITS = (UNITS["day_of_month"], UNITS["month"], UNITS["ordinal"])
_NEGATIVE_TEMPERATURE = regex.compile(
    r"(?<![0-9](?:°C?|度)? ?|[A-Za-z])[-−](?=[0-9.]+(?:[-~至到]-?[0-9.]+)? ?(?:[°度]|摄氏))"
)
_NEGATIVE_SIGN = regex.compile(r"(?<![0-9])[-−][0-9]|minus|below zero|sub-?zero|negative", regex.IGNORECASE)
_DOUBLE_MERIDIEM = regex.compile(r"\b[ap]\.?m\W+[ap]\.?m\b", regex.IGNORECASE)
_ARTICLE = regex.compile(r"\b(?:an?|per|each|every) (?:\w+ )?|/|(?=daily|hourly)", regex.IGNORECASE | regex.REVERSE)
_PERCENTAGE = regex.compile("[%成半百纯分]|全棉")


class QuantityCheck:
    def __init__(self, chinese: str) -> None:
        self._chinese = chinese
        self._mentions = find_chinese_mentions(chinese)

    def find_violations(self, english: str) -> Iterator[str]:
        pairs, missing, added = self.match_mentions(english)
        if any(_differ_by_half_a_day(source, target) for source in missing for target in added):
            yield "wrong_time"
        else:
            if missing:
                yield "missing_number"
            if added:
                yield "added_number"
        if "%" in english and not _PERCENTAGE.search(self._chinese):
            yield "wrong_unit"
        if not pairs:
            return
        if any(_has_wrong_unit(english, *pair) for pair in pairs) or _has_wrong_order(english, pairs):
            yield "wrong_unit"
        if len(_NEGATIVE_SIGN.findall(english)) < len(_NEGATIVE_TEMPERATURE.findall(self._chinese)):
            yield "wrong_unit"
        if _DOUBLE_MERIDIEM.search(english):
            yield "wrong_time"

    def match_mentions(self, english: str) -> tuple[list[Pair], list[Mention], list[Mention]]:
        """Return the (source, target) pairs in source order, and the required mentions of each side that are left."""
        sources = sorted(self._mentions, key=lambda source: not source.is_required)
        targets = find_english_mentions(english)
        pairs = []
        for needs_unit in (True, False):
            for source in list(sources):
                target = next((target for target in targets if _is_match(english, source, target, needs_unit)), None)
                if target is not None:
                    pairs.append((source, target))
                    sources.remove(source)
                    targets.remove(target)
        missing = [source for source in sources if source.is_required and not self._is_reworded(english, source)]
        added = [target for target in targets if target.is_required]
        if added:
            # One numeral may stand for several numbers: 五一 is May 1.
            optional_values = find_implied_values(self._chinese).union(
                *(source.values for source in self._mentions if len(source.values) > 1 and not source.is_required)
            )
            added = [target for target in added if not target.values & optional_values]
        return sorted(pairs, key=lambda pair: pair[0].start), missing, added

    def _is_reworded(self, english: str, source: Mention) -> bool:
        """Return whether `english` has `source` as an article, or in the pinyin of a name such as 九天湖."""
        if _is_article(english, source):
            return True
        characters = self._chinese[source.start : source.end + 1]
        return has_chinese(characters[0]) and len(characters) > 1 and get_pinyin(characters) in english.lower()


def _has_wrong_order(english: str, pairs: list[Pair]) -> bool:
    """Two numbers may change places only if a unit shows which is which, as in a date or an address."""
    for both in combinations([pair for pair in pairs if pair[0].is_required or pair[1].is_required], 2):
        (first, first_target), (second, second_target) = both
        if first.values == second.values:
            continue
        if _takes_unit(english, *both) or _takes_unit(english, *both[::-1]):
            return True
        is_reversed = first_target.start > second_target.start
        has_same_unit = (first.unit is not None and first.unit is second.unit) or (_is_year(first) and _is_year(second))
        if is_reversed and (has_same_unit or not any(_is_identified(english, *pair) for pair in both)):
            return True
    return False


def _is_identified(english: str, source: Mention, target: Mention) -> bool:
    if target.unit is UNITS["month"] or _is_year(source):
        return True
    return source.unit is not None and has_unit(english, target, source.unit)


def _is_year(mention: Mention) -> bool:
    return any(isinstance(value, Decimal) and 1900 <= value < 2100 for value in mention.values)


def _takes_unit(english: str, pair: Pair, other: Pair) -> bool:
    """Return whether the target of `pair` stands with the unit that the target of `other` has lost."""
    (source, target), (other_source, other_target) = pair, other
    unit = other_source.unit
    if unit is None or unit is source.unit or unit is UNITS["year"]:
        return False
    return has_unit(english, target, unit) and not has_unit(english, other_target, unit)


def _is_match(english: str, source: Mention, target: Mention, needs_unit: bool) -> bool:
    if target.unit is UNITS["month"] and source.is_required and source.unit not in (None, UNITS["month"]):
        return False
    if not source.values & target.values:
        return _is_converted(english, source, target)
    return not needs_unit or (source.unit is not None and has_unit(english, target, source.unit))


def _is_converted(english: str, source: Mention, target: Mention) -> bool:
    """Return whether `target` is `source` in a smaller unit, as "30 minutes" is for 半小时."""
    if source.unit is None or source.unit.name not in _CONVERSIONS:
        return False
    factor, unit_name = _CONVERSIONS[source.unit.name]
    converted = {value * factor for value in source.values if isinstance(value, Decimal)}
    return bool(converted & target.values) and has_unit(english, target, UNITS[unit_name])


def _is_article(english: str, source: Mention) -> bool:
    """Return whether `source` is a 1 that `english` renders as in "a tablet" or "per hour"."""
    if source.values != {1} or source.unit is None:
        return False
    return any(_ARTICLE.match(english, 0, word.start()) for word in source.unit.word.finditer(english))


def _has_wrong_unit(english: str, source: Mention, target: Mention) -> bool:
    if source.unit is None:
        return False
    if source.is_required and (unit_match := source.unit.english.match(english, target.end)):
        # The model may add a second unit after a copied one: "400μg yuan".
        return any(unit.english.match(english, unit_match.end()) for unit in _MEASURES if unit is not source.unit)
    if has_unit(english, target, source.unit) or _is_converted(english, source, target):
        return False
    if source.is_required and source.unit.is_required and not source.unit.word.search(english):
        return True
    if not source.is_required or source.unit.name in ("reduction", "ordinal"):
        return False
    other_units = _MEASURES if source.unit.name == "counter" else UNITS.values()
    return any(unit.english.match(english, target.end) for unit in other_units if unit not in _WEAK_UNITS)


def _differ_by_half_a_day(source: Mention, target: Mention) -> bool:
    return any(
        isinstance(value, Decimal) and value <= 24 and {value - 12, value + 12} & target.values
        for value in source.values
    )
