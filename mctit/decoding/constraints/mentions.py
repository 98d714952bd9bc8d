"""Finding the numbers of a Chinese or an English text, with their values and units."""

import calendar
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from typing import NamedTuple

import regex

from mctit.text.cues import UNITS, UNITS_AFTER, UNITS_BEFORE, Unit
from mctit.text.normalization import has_chinese
from mctit.text.numerals import NUMERAL_CHARACTER, VULGAR_FRACTION, parse_numeral

type Value = Decimal | str  # a string where the spelling matters, as in 007 or 10⁸


class Mention(NamedTuple):
    start: int
    end: int
    values: frozenset[Value]  # its readings: "3:00" may be 3 or 15
    is_required: bool  # the other side must have it too
    unit: Unit | None = None


HALF = Decimal("0.5")

_DIGITS = regex.compile(
    rf"""
    (?<![0-9]:?) (?<hour>[01]?[0-9]|2[0-4]) (?: :\ ?(?<minute>[0-5][0-9]) (?![0-9]) | (?=\ ?[ap]\.?\ ?m(?![a-z])) )
        (?: \ ?(?<meridiem>[ap])\.?\ ?m(?![a-z]) | (?=\ ?(?:[-~]|to)\ ?[0-9:]+\ ?(?<later_meridiem>p)\.?m(?![a-z])) )?
    | (?<whole>[0-9]+)? \ ? (?<fraction>{VULGAR_FRACTION})
    | (?<literal>[0-9]+[⁰¹²³⁴-⁹⁻]+)
    | (?<!(?<![a-z])[ck]?m(?=[23](?![0-9]))|/m\ ) (?<number>
        [0-9]{{1,3}}(?:,[0-9]{{3}})+(?![0-9])(?:\.[0-9]+)? | (?<![0-9]\.)[0-9]+\.[0-9]++(?!\.[0-9]) | [0-9]+
    ) (?:[\ -](?<scale>hundred|thousand|million|billion)(?![a-z]))?
    """,
    regex.VERBOSE | regex.IGNORECASE,
)
_SCALES = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
_AFTERNOON = regex.compile(r"下午|(?<!最)晚|夜|中午|afternoon|evening|night", regex.IGNORECASE)
_RANGE_END = regex.compile(r"(?: ?(?:[-~–—至到/]|to|or) ?(?:[0-9][0-9.,]*|[一二两三四五六七八九十]+))* ?[多余]?")

_NUMERAL_CHARACTER = f"(?:(?![1-9]){NUMERAL_CHARACTER})"
_CHINESE_NUMERAL = regex.compile(f"(?!0){_NUMERAL_CHARACTER}+?(?:(?=两(?![千百万]))|(?!{_NUMERAL_CHARACTER}))|半")
# A numeral is often part of a name or an idiom. Before these units it counts, unless it is 一, which may be "a".
_COUNTED_UNITS = {name for name, unit in UNITS.items() if unit.is_required} | {
    "age",
    "times",
    "yuan",
    "floor",
    "building",
    "lane",
    "anniversary",
    "number",
}
_NOT_A_COUNT = regex.compile(
    r"(?<=[几数周期])|[百千万]+|.(?:次元|周[六日]|天[然地下]|米[线粉]|包|元\p{Han})|半[天岁元楼层]|(?<![每服用])[二两]次(?![/,])"
)
_COUNTED_ONE = regex.compile(
    "(?<![元块每同统])一(?:[斤吨克]|公[斤里]|毫[克升]|个?小时|分钟|个月)|(?<=[次服用各])一[片粒袋支包丸滴]"
)
_ORDINAL = regex.compile("(?<=第)(?!一|三[方产])|.(?:[号楼]|单元)|十[大强佳]")
# Words that imply a number.
_IMPLIED_VALUES = {
    regex.compile("[双俩]|夫妻|早晚"): [2],
    regex.compile("[首单每]|元旦|冠军"): [1],
    regex.compile("斤"): [500],
    regex.compile("全天|全日|昼夜|日夜"): [24, 7],
    regex.compile("全年"): [365],
    regex.compile("半[价票额]"): [50],
    regex.compile("纯|全棉|百分|满分"): [100],
    regex.compile("立体|三维"): [3],
    regex.compile("廿"): [20],
    regex.compile("卅"): [30],
}

_CARDINALS = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
]  # fmt: skip
_ORDINALS = [
    "zeroth", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
    "eleventh", "twelfth", *(f"{teen}th" for teen in _CARDINALS[13:]),
]  # fmt: skip
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_WORD_VALUES: dict[str, int | Decimal] = {
    **{word: value for words in (_CARDINALS, _ORDINALS) for value, word in enumerate(words)},
    **{word: 20 + 10 * index for index, word in enumerate(_TENS)},
    **_SCALES,
    "once": 1, "single": 1, "twice": 2, "double": 2, "dual": 2, "both": 2, "triple": 3, "dozen": 12,
    "half": HALF, "semi": HALF, "quarter": Decimal("0.25"), "noon": 12, "midnight": 0, "decade": 10, "century": 100,
    "ground": 1, "i": 1, "ii": 2, "iii": 3, "iv": 4, "twentieth": 20,
}  # fmt: skip
_MONTHS = {calendar.month_abbr[month].lower(): month for month in range(1, 13)}
_WORDS = regex.compile(
    rf"\b(?:(?<word>{'|'.join(_WORD_VALUES)})"
    rf"(?:[ -](?<word>{'|'.join([*_CARDINALS[1:10], *_ORDINALS[1:10], *_SCALES])}))*"
    r"(?<half>(?: \w+)??[ -]and[ -]a[ -]half)?"
    rf"|(?<month>{'|'.join([*map(str.lower, calendar.month_name[1:]), *_MONTHS, 'sept'])}))\b",
    regex.IGNORECASE,
)


def find_chinese_mentions(text: str) -> list[Mention]:
    """Return the numbers of `text` in order. Those that are not required may be names, idioms or implied."""
    mentions = [mention._replace(unit=_get_chinese_unit(text, mention)) for mention in _find_digits(text)]
    for match in _CHINESE_NUMERAL.finditer(text):
        mentions = [mention for mention in mentions if not match.start() < mention.start < match.end()]  # 二0一五
        mention = Mention(*match.span(), _parse_chinese_numeral(match[0]), False)
        if len(match[0]) == 1 and text.startswith("成", match.end()):  # 八成 is 80%
            mention = mention._replace(values=mention.values | _parse_chinese_numeral(match[0] + "十"))
        unit = _get_chinese_unit(text, mention)
        is_count = unit and unit.name in _COUNTED_UNITS and not _NOT_A_COUNT.match(text, match.start())
        is_ordinal = match[0] != "半" and _ORDINAL.match(text, match.start())
        is_required = (
            bool(is_ordinal or (is_count and (match[0] != "一" or _COUNTED_ONE.match(text, match.start()))))
            and len(mention.values) == 1
        )
        mentions.append(mention._replace(is_required=is_required, unit=unit if is_count else None))
    return sorted(mentions, key=lambda mention: mention.start)


def find_implied_values(chinese: str) -> set[Value]:
    """Return the values that words of `chinese` imply: 全天 may be translated as "24 hours"."""
    return {
        Decimal(value) for pattern, values in _IMPLIED_VALUES.items() if pattern.search(chinese) for value in values
    }


def find_english_mentions(text: str) -> list[Mention]:
    """Return the numbers of `text` in order. Digits are required, as are cardinals from two."""
    mentions = list(_find_digits(text))
    for match in _WORDS.finditer(text):
        if mentions and any(mention.start <= match.start() < mention.end for mention in mentions):
            continue
        if match["month"]:
            month = Decimal(_MONTHS[match["month"][:3].lower()])
            mentions.append(Mention(*match.span(), frozenset([month]), False, UNITS["month"]))
            continue
        words = [word.lower() for word in match.captures("word")]
        value = Decimal(_WORD_VALUES[words[0]])
        for word in words[1:]:
            value = value * _SCALES[word] if word in _SCALES else value + _WORD_VALUES[word]
        is_required = words[0] in (*_CARDINALS[2:], *_TENS, "twice")
        unit = UNITS["times"] if words[0] in ("once", "twice") else None
        end = (
            match.start("half") if match["half"] and match["half"][1:4] != "and" else match.end()
        )  # "a day and a half"
        mentions.append(Mention(match.start(), end, frozenset([value + HALF * bool(match["half"])]), is_required, unit))
    return sorted(mentions, key=lambda mention: mention.start)


def has_unit(english: str, mention: Mention, unit: Unit) -> bool:
    """Return whether `unit` stands next to `mention`, or to the range that it starts."""
    return bool(
        mention.unit is unit
        or unit.english.match(english, _skip_range(english, mention.end))
        or unit.english_before.match(english, 0, mention.start)
    )


def _skip_range(text: str, offset: int) -> int:
    match = _RANGE_END.match(text, offset)
    return match.end() if match else offset


def _get_chinese_unit(text: str, mention: Mention) -> Unit | None:
    end = _skip_range(text, mention.end)
    if match := UNITS_BEFORE.match(text, mention.start) or UNITS_AFTER.match(text, end):
        return match[1]
    if not has_chinese(text[end : end + 1]):  # a Latin unit, as in 500mg
        return next((unit for unit in UNITS.values() if unit.symbol and unit.english.match(text, end)), None)
    return None


def _parse_chinese_numeral(numeral: str) -> frozenset[Value]:
    if numeral == "半":
        return frozenset([HALF])
    values: set[Value] = set()
    with suppress(ArithmeticError):
        values.add(parse_numeral(numeral))
    if len(numeral) > 1 and not (values and "十" in numeral):
        # 五一 may be May 1, and 三五天 three to five days.
        for start in range(len(numeral)):
            for part in (numeral[start], numeral[start : start + 2]):
                with suppress(ArithmeticError):
                    values.add(parse_numeral(part))
    return frozenset(values)


def _find_digits(text: str) -> Iterator[Mention]:
    for match in _DIGITS.finditer(text):
        values: set[Value]
        if match["hour"]:
            values = set(_parse_time(match))
        elif match["fraction"]:
            values = {int(match["whole"] or 0) + Decimal(str(round(unicodedata.numeric(match["fraction"]), 3)))}
        elif match["literal"] or regex.fullmatch("0[0-9]{2,}", match["number"]):
            values = {match[0]}
        else:
            value = Decimal(match["number"].replace(",", "")) * _SCALES.get((match["scale"] or "").lower(), 1)
            values = {value}
            if text.startswith("年代", match.end()):
                values.add(value + 1900)
            elif text.startswith(("点", "时"), match.end()) and _AFTERNOON.search(text):
                values.add(value + 12)
        yield Mention(*match.span(), frozenset(values), True)


def _parse_time(match: regex.Match[str]) -> Iterator[Decimal]:
    """Yield the readings of a time on the 24-hour clock, as hours with the minutes as decimal places."""
    hour, minutes = int(match["hour"]), Decimal(match["minute"] or 0) / 100
    meridiem = (match["meridiem"] or "").lower()
    if meridiem == "p":
        hours = [hour % 12 + 12]
    elif meridiem == "a":
        hours = [0, 24] if hour == 12 else [hour]
    elif hour in (0, 24):
        hours = [0, 24]
    elif hour < 12 and (match["later_meridiem"] or _AFTERNOON.search(match.string)):
        hours = [hour, hour + 12]
    else:
        hours = [hour]
    return (hour + minutes for hour in hours)
