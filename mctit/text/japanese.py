"""Language identification between Japanese and Chinese, which share their Han characters."""

from collections.abc import Sequence
from enum import Enum, auto

import regex

from mctit.text.normalization import HAN

# Chinese shop names borrow の, and an OCR reads 二, 八, 力, 口, 卜, 夕, 工, 才, 千 and 丿 as the katakana below.
_DISTINCTIVE_KANA = regex.compile(r"(?![のニハカロトタエオチノ])[\p{Script=Hiragana}\p{Script=Katakana}]")
_KANA_WORD = regex.compile(r"[\p{Script=Hiragana}\p{Script=Katakana}][\p{Script=Hiragana}\p{Script=Katakana}ー]{2}")
# Function words, and traditional forms that Japanese has replaced. Shift JIS encodes them all.
_CHINESE_WORD = regex.compile("請勿|請[^求]|小心|[勿們這嗎嚴區國號對關體與從來會當發處實學醫藥樓傳價歡擊隨險]")


class Language(Enum):
    CHINESE = auto()
    JAPANESE = auto()
    UNKNOWN = auto()  # Han characters that both languages use, or none


def identify_language(text: str) -> Language:
    """Return the language that `text` shows on its own."""
    kana_count = len(_DISTINCTIVE_KANA.findall(text))
    chinese_count = sum(map(_is_chinese_only, HAN.findall(text)))
    if kana_count or _KANA_WORD.search(text):
        # One such character may be an OCR error, as 饮 for 飲. Several are a Chinese phrase beside the Japanese.
        return Language.JAPANESE if chinese_count < min(2, max(kana_count, 1)) else Language.CHINESE
    return Language.CHINESE if chinese_count or _CHINESE_WORD.search(text) else Language.UNKNOWN


def find_japanese_lines(page: Sequence[str]) -> list[bool]:
    """Return whether each line of one `page` is Japanese. A line of unknown language follows the page's majority."""
    languages = list(map(identify_language, page))
    is_japanese_page = languages.count(Language.JAPANESE) > languages.count(Language.CHINESE)
    return [
        language is Language.JAPANESE or (language is Language.UNKNOWN and is_japanese_page) for language in languages
    ]


def _is_chinese_only(character: str) -> bool:
    return not character.encode("shift_jis", "ignore")
