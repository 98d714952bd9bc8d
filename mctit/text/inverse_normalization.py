"""Inverse text normalization: the amounts that need arithmetic, in digits. 一百二十 is 120, and 8折 is 20% off."""

import re
from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import NamedTuple

import regex

from mctit.text.numerals import (
    ARABIC_NUMBER,
    DECIMAL_PLACES,
    DIGIT,
    NUMERAL,
    NUMERAL_CHARACTER,
    UNDER_HUNDRED,
    convert_digits,
    parse_numeral,
)

MAX_AMOUNT_CHARACTERS = 32  # after conversion


class Amount(NamedTuple):
    start: int
    end: int
    english: str  # in digits, with any words that belong to the value: "up to 60% off", "3:00 p.m."
    unit: str  # a Chinese unit that the amount enclosed or implied, as 米 in 1米2


type Groups = dict[str, str]  # the named groups of one pattern that matched

_MEASURE = "[元圆块米克斤吨升瓦度倍亩公毫厘平美]"
_COUNTER = "[岁天人位名个件份张台辆页秒间套多余]|分钟|小时"
_DOSE = "[片粒丸袋包支瓶杯勺匙盒贴滴碗颗盖管]|[汤茶]匙"
_TO = r"\ ?[-~–—至到]\ ?"
_INTEGER = f"(?:{NUMERAL}|{DIGIT}|零)"
_ONE_DIGIT = f"(?:{DIGIT}|[1-9])"
_TWO_DIGITS = f"(?:[0-9]{{1,2}}|零?{UNDER_HUNDRED})"
_ANY_NUMBER = rf"(?:{_INTEGER}(?:{DECIMAL_PLACES})?|[0-9]{{1,4}}(?:\.[0-9]{{1,2}})?)"
_YEAR = "[一二][○O〇零0一二三四五六七八九]{3}"

# A short numeral that counts nothing is often an ordinal, a name or an idiom: 第十二届, 十三陵, 十万火急.
_IS_QUANTITY = (
    rf"(?<=[0-9][万亿] | [百千万亿](?!\w) | [百佰千仟万亿]{NUMERAL_CHARACTER}{{1,4}} | 十{DIGIT}[万亿])"
    rf"| (?<={NUMERAL_CHARACTER}{{2}}) (?<!第.{{2,3}}) (?=千?{_MEASURE}|{_COUNTER})"
)
_QUANTITY_END = f"(?![0-9几] | (?<=十.){DIGIT})"
_PRICE_END = r"(?:钱|(?=[每起]|一[斤个份张次度件包瓶两]|包邮|[^\w.]|$))"  # 两块五花肉 is two pieces of pork
# In 1米2元 and 1米8折 the digit starts another amount.
_NO_UNIT_FOLLOWS = rf"(?! {NUMERAL_CHARACTER} | [.:/%A-Za-z] | [元块毛角折米厘公个根条张件卷段节人座号楼层线] )"
# In 一天半片 and 两杯半糖, 半 belongs to the next word.
_HALF_END = f"(?! {_DOSE} | [价糖熟甜冰票折份个只斤两年月天夜载球岛径圆身成自透山封开边] | 小时 | 公[里斤] )"

_RATE = rf"(?:[0-9]{{1,2}}(?:\.[0-9]{{1,2}})?|{DIGIT}点?{DIGIT}|{DIGIT})"
# Screens, wallets and doors fold two to four times, so those rates need the context of a price.
_IS_DISCOUNT = (
    r"(?<=[^2-4二两三四]折 | [0-9.点一二三四五六七八九]{2}折)"
    r"| (?<=(?:打|享受?|全场|一律|全部|商品|会员|最低|[票房特]价|[件杯份]|[-~至到]).{1,2}折)"
    r"| (?=[起封优特促销出抢购清处大券卡价票啦] | 活动 | 包邮 | 秒杀 | 开抢 | 以[上下] | \W | $)"
)

_MORNING = "凌晨|清晨|早晨|早上|上午|早"
_PERIOD = f"{_MORNING}|中午|下午|午后|傍晚|晚上|晚间|夜间|夜里|夜晚|深夜|晚"
# 今晚 keeps its 晚. In 最晚 and 提早 it is no period, nor in 晚一点, "a little later".
_PERIOD_PREFIX = (
    f"(?: (?<=[今明昨每](?<period>[早晚]))"
    f" | (?<![今明昨每](?=[早晚][^上晨间])|[最提](?=[早晚][^上])) (?<period>{_PERIOD}) )"
    r"(?!(?<=[早晚])一点) :?\ ?"
)
_HOUR = "(?:1[0-2]|0?[1-9]|十[一二]?|[一二两三四五六七八九])"


def _build_clock_pattern(name: str, hour: str) -> str:
    """Return a pattern for 9:30, 九点半, 9点30分 or 9点, with the groups `name`_hour and `name`_minute."""
    minute = f"(?<{name}_minute>"
    return (
        f"(?<{name}_hour>{hour}) (?: :{minute}[0-5][0-9])(?![0-9:]) 分?"
        f" | [点时] (?: {minute}半(?![价票]|小时)|[一三]刻) | {minute}{_TWO_DIGITS})分(?!钟)"
        f" | {minute}[0-5][0-9]|[二三四五]?十{DIGIT}?){_NO_UNIT_FOLLOWS} | [钟整] | (?![多几]|[0-9]{{2}}) ) )"
    )


def _format_digits(number: Decimal) -> str:
    return format(number.normalize(), ",f" if number >= 10_000 else "f")  # four digits may be a year


def _format_number(number: Decimal) -> str:
    for exponent, word in ((9, "billion"), (6, "million")):
        if number >= 10**exponent and number % 10 ** (exponent - 3) == 0:
            return f"{_format_digits(number.scaleb(-exponent))} {word}"
    return _format_digits(number)


def _format_quantity(groups: Groups) -> str:
    """Format one number or a range. 3-5万 starts at 3万, but 8000-1万 at 8000."""
    number = groups["number"]
    if "low" not in groups:
        return _format_number(parse_numeral(number))
    low, mantissa = parse_numeral(groups["low"]), number.rstrip("百千万亿")
    if not regex.search("[百千万亿]", groups["low"]) and low < max(parse_numeral(mantissa), Decimal(100)):
        low *= parse_numeral("1" + number.removeprefix(mantissa))
    return f"{_format_number(low)}-{_format_number(parse_numeral(number))}"


def _format_discount(groups: Groups) -> str:
    """A rate is the share that is paid, so a lower bound on the rate is an upper bound on the discount."""
    rates = [parse_numeral(groups[name]) for name in ("low", "number") if name in groups]
    percentages = sorted(100 - (rate * 10 if rate <= 10 else rate) for rate in rates)  # 8.5折 equals 85折
    if not all(0 < percentage < 100 for percentage in percentages):
        raise ArithmeticError(f"expected rates between 0 and 10, found {rates}")
    bound = "up to " if "minimum" in groups else "at least " if "maximum" in groups else ""
    return f"{bound}{'-'.join(map(_format_digits, percentages))}% off"


def _parse_clock(groups: Groups, name: str) -> tuple[int, int]:
    minutes = groups.get(f"{name}_minute", "")
    hour = int(parse_numeral(groups[f"{name}_hour"]))
    minute = {"半": 30, "一刻": 15, "三刻": 45}.get(minutes) or int(parse_numeral(minutes))
    if hour > 24 or minute > 59:
        raise ArithmeticError(f"expected a time up to 24:59, found {hour}:{minute}")
    return hour, minute


def _format_clock(groups: Groups, name: str = "start") -> str:
    hour, minute = _parse_clock(groups, name)
    written_hour = groups[f"{name}_hour"]
    return f"{written_hour if written_hour.isascii() else hour}:{minute:02}"


def _format_time_of_day(groups: Groups) -> str:
    """Format a time after 上午, 下午 or another period, or a range that starts with one."""
    period, (hour, minute) = groups["period"], _parse_clock(groups, "start")
    if period in _MORNING.split("|"):
        is_morning = hour < 12 or period == "凌晨"
    elif period == "中午":
        is_morning = 10 <= hour < 12
    else:
        is_morning = period not in ("下午", "午后", "傍晚") and hour % 12 < 5  # 晚上12点 and 夜里2点 are after midnight
    start, suffix = _format_clock(groups), "a.m." if is_morning else "p.m."
    if "end_hour" not in groups:
        return f"{start} {suffix}"
    if (hour % 12, minute) < _parse_clock(groups, "end") < (12, 0):
        return f"{start}-{_format_clock(groups, 'end')} {suffix}"
    return f"{start} {suffix} - {_format_clock(groups, 'end')}"


def _format_decimal(groups: Groups) -> str:
    """Format an amount whose unit stands for its decimal point: 1米75, 九块九, 8毛5."""
    digits = convert_digits(groups.get("tenths", "0") + groups.get("hundredths", ""))
    return f"{parse_numeral(groups.get('number', '0'))}.{digits}"


class _Rule(NamedTuple):
    pattern: str
    format_amount: Callable[[Groups], str]
    unit: str = ""  # unless the pattern has a group "unit"


_CENTS = f"(?: (?<hundredths>{_ONE_DIGIT}) (?:分钱?|{_PRICE_END}) )"

# The first rule that matches applies.
_RULES = [
    _Rule(
        f"(?<minimum>(?:最低|低至)(?:至|可?享|打)?)? (?:(?<low>{_RATE})折?{_TO})? (?<number>{_RATE}) (?<!一波三) 折"
        f"(?![叠伞扇页戏屏]|[雨阳]伞|钱包) (?:{_IS_DISCOUNT})"
        "(?:(?<minimum>起(?![飞司源泡])|以上)|(?<maximum>封顶|以下))?",
        _format_discount,
    ),
    _Rule("(?<=打|全场|一律|全部|商品)对折 | 对折(?=[起销出优清])", lambda _: "50% off"),  # elsewhere "fold in half"
    _Rule(
        f"百分之 (?<number>(?>{_INTEGER}(?:{DECIMAL_PLACES})?)) (?!{DIGIT}|几)",
        lambda groups: f"{_format_quantity(groups)}%",
    ),
    _Rule(
        f"(?:(?<number>{_ONE_DIGIT})又)? (?<denominator>{_TWO_DIGITS}) 分之"
        f"(?<numerator>{_ONE_DIGIT}) (?!{NUMERAL_CHARACTER})",
        lambda groups: (
            f"{convert_digits(groups.get('number', ''))} "
            f"{parse_numeral(groups['numerator'])}/{parse_numeral(groups['denominator'])}"
        ).strip(),
    ),
    _Rule(
        f"(?<number>{_YEAR})(?=年) | (?<={_YEAR}年)(?<number>{UNDER_HUNDRED})(?=月)"
        f" | (?<={_YEAR}年{UNDER_HUNDRED}月)(?<number>{UNDER_HUNDRED})(?=日)",
        _format_quantity,
    ),
    _Rule(
        f"{_PERIOD_PREFIX} (?: (?: {_build_clock_pattern('start', _HOUR)} | (?<start_hour>{_HOUR}) )"
        f" {_TO} {_build_clock_pattern('end', _TWO_DIGITS)} | {_build_clock_pattern('start', _HOUR)} )",
        _format_time_of_day,
    ),
    _Rule(
        f"(?<start_hour>{_TWO_DIGITS})点"
        f"(?: (?<start_minute>半(?![价票])|[一三]刻) | (?<start_minute>{_TWO_DIGITS})(?<!点{DIGIT})分 )",
        _format_clock,
    ),
    _Rule(
        f"(?<=[上中下]午|[早晚]上|凌晨|(?<!最)[早晚](?!一)) (?<start_hour>{_TWO_DIGITS}|零)点"
        f"(?!{NUMERAL_CHARACTER}|[多几钟])",
        _format_clock,
    ),
    _Rule(
        rf"(?<number>{_INTEGER}|[0-9]{{1,4}}) (?:"
        f" [元圆块] (?<tenths>{_ONE_DIGIT}) [毛角] (?![巾衣]) (?:{_CENTS}|钱)?"
        f" | 块 (?<tenths>{_ONE_DIGIT}) {_PRICE_END}"
        f" | 块 (?<tenths>{_ONE_DIGIT}|[0零]) (?<hundredths>{_ONE_DIGIT}) {_PRICE_END} )",
        _format_decimal,
        "元",
    ),
    # 八角 is star anise, 三角 a triangle and 三毛 a name, unless they stand in a price.
    _Rule(
        f"(?: (?<=[价每费需仅售][^0-9]{{0,3}}) | (?=[0-9]|[^三][毛]|..(?:钱|一[斤个份张次度])) )"
        f"(?<tenths>{_ONE_DIGIT}) [毛角] (?:{_CENTS}|{_PRICE_END})",
        _format_decimal,
        "元",
    ),
    _Rule(
        f"(?<number>{_ONE_DIGIT}) 米 (?<tenths>{_ONE_DIGIT}|[0零]) (?<hundredths>[0-9]|{DIGIT})? {_NO_UNIT_FOLLOWS}",
        _format_decimal,
        "米",
    ),
    _Rule(
        f"(?<!第) (?<number>{_TWO_DIGITS})"
        f"(?: 个半 (?=小时|钟头|月|星期)"
        f" | (?<unit>{_DOSE}|[个斤两吨米岁年天周倍份升克寸圈]|周岁|小时|公[里斤]) 半 {_HALF_END}"
        " | (?<unit>分)半钟 )",
        lambda groups: f"{parse_numeral(groups['number'])}.5",
    ),
    _Rule(
        rf"(?:零下\ ?|负) (?<number>{_ANY_NUMBER}) (?=\ ?(?:[°℃度]|摄氏))",
        lambda groups: f"-{_format_quantity(groups)}",
    ),
    _Rule(
        rf"零下\ ? (?<low>{_ANY_NUMBER}) {_TO} (?:零下)? (?<number>{_ANY_NUMBER}) (?=\ ?(?:[°℃度]|摄氏))",
        lambda groups: f"-{parse_numeral(groups['low'])} to -{parse_numeral(groups['number'])}",
    ),
    _Rule(
        f"(?<number>[0-9]{{1,4}}|(?>{NUMERAL})) [多余] (?<scale>[万亿])",
        lambda groups: _format_number(parse_numeral(groups["number"]) * parse_numeral(groups["scale"])),
        "多",
    ),
    _Rule(f"负(?<number>{_ONE_DIGIT}) (?=[层楼])", lambda groups: f"B{_format_quantity(groups)}"),
    _Rule(
        "(?<number>[〇零幺一二三四五六七八九]{5,20}+) (?![十百千万])", lambda groups: convert_digits(groups["number"])
    ),
    _Rule(f"(?<number>{_INTEGER}{DECIMAL_PLACES} (?:[万亿]|(?={_MEASURE}|{_DOSE})))", _format_quantity),
    _Rule(
        f"(?:(?<low>{NUMERAL}|{ARABIC_NUMBER}|{DIGIT})[-~至到])? (?<number>{NUMERAL})"
        f"(?:{_IS_QUANTITY}) {_QUANTITY_END}",
        _format_quantity,
    ),
]
_RULES_BY_GROUP = {f"rule{index}": rule for index, rule in enumerate(_RULES)}
# An amount never starts inside a longer number or a code, nor inside a vague number such as 几十 or 五六百.
_AMOUNT_START = (
    f"(?: (?=[百负幺对]|{NUMERAL_CHARACTER}) (?<!{NUMERAL_CHARACTER}|[几数]|[0-9][.,]|(?<![0-9])[A-Za-z]+)"
    r" | (?<![0-9.]) (?=[1-9]\.[0-9]折)"
    " | (?=[最低凌清早上中下午傍晚夜深]) )"
)
# Every amount has one of these. The test is several times faster than _AMOUNT, which every digit would start.
_AMOUNT_CHARACTER = re.compile(f"(?![0-9]){NUMERAL_CHARACTER}|[幺折点时块毛角米半负分午晨早晚夜]")
_ANY_RULE = "|".join(f"(?<{name}>{rule.pattern})" for name, rule in _RULES_BY_GROUP.items())
_AMOUNT = regex.compile(f"{_AMOUNT_START} (?:{_ANY_RULE})", regex.VERBOSE)


def find_amounts(text: str) -> Iterator[Amount]:
    """Yield the amounts of `text`, which is in simplified characters. One with no valid value is skipped."""
    if not _AMOUNT_CHARACTER.search(text):
        return
    for match in _AMOUNT.finditer(text):
        rule = _RULES_BY_GROUP[str(match.lastgroup)]
        groups = {name: value for name, value in match.groupdict().items() if value}
        try:
            english = rule.format_amount(groups)
        except ArithmeticError:
            continue
        if len(english) <= MAX_AMOUNT_CHARACTERS:
            yield Amount(*match.span(), english, groups.get("unit", rule.unit))
