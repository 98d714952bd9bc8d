"""Chinese numerals, in characters or mixed with digits: their patterns and their values."""

from decimal import Decimal

DIGIT = "[一二两三四五六七八九壹贰叁肆伍陆柒捌玖]"
NUMERAL_CHARACTER = f"(?:{DIGIT}|[0-9〇零十拾百佰千仟万亿])"
ARABIC_NUMBER = r"[0-9]{1,5}(?:,[0-9]{3})?(?:\.[0-9]{1,4})?"
UNDER_HUNDRED = f"(?:[二三四五六七八九]?十{DIGIT}?|{DIGIT})"
DECIMAL_PLACES = f"点(?:零|{DIGIT}){{1,3}}"
VULGAR_FRACTION = "[¼-¾⅐-⅞]"

# 五千克 is 5 kilograms, but 一万五千克 is 15,000 grams.
_POWER = f"(?:[十拾万亿]|[百佰](?![分货度])|[千仟](?![克米瓦焦卡伏帕赫层])|(?<=[万零]{DIGIT})千)"
_TERM = rf"(?:{DIGIT}|{ARABIC_NUMBER}(?=[万亿])|[1-9](?:\.[0-9])?(?=[百千])){_POWER}{{1,3}}"
# A last digit may begin the next word: 100万一套 is a million for one.
_LAST_DIGIT = rf"(?:(?<=[十拾])|零){DIGIT}|(?:(?!两){DIGIT}|[0-9]{{1,4}})(?=[元块]|[^\w.:%]|$)"
# Has at least one power of ten.
NUMERAL = f"(?>(?:{_TERM}|[十拾]{_POWER}{{0,2}})(?:零?{_TERM}){{0,8}}(?:{_LAST_DIGIT})?)"

_DIGIT_TABLE = str.maketrans(
    "○O〇零幺一二两三四五六七八九壹贰叁肆伍陆柒捌玖点拾佰仟", "000011223456789123456789.十百千", ","
)
_EXPONENTS = {"亿": 8, "万": 4, "千": 3, "百": 2, "十": 1}


def convert_digits(numeral: str) -> str:
    """Replace each digit character of `numeral` by its ASCII digit: 三十八 becomes 3十8."""
    return numeral.translate(_DIGIT_TABLE)


def parse_numeral(numeral: str) -> Decimal:
    """Return the exact value of `numeral`. Two adjacent numbers, as in 5万8万, raise ArithmeticError."""
    numeral = convert_digits(numeral)
    for character, exponent in _EXPONENTS.items():
        high, separator, low = numeral.partition(character)
        if separator:
            is_abbreviated = len(low) == 1 and low.isdigit()  # 3万5 is 35,000
            remainder = parse_numeral(low).scaleb(exponent - 1 if is_abbreviated else 0)
            if remainder >= 10**exponent:
                raise ArithmeticError(f"expected less than {10**exponent} after {character} in {numeral}, found {low}")
            return parse_numeral(high or "1").scaleb(exponent) + remainder
    return Decimal(numeral or 0)
