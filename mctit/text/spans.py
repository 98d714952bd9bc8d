"""Splitting a line into spans, before any Unicode folding that could merge or drop their characters."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import partial
from operator import attrgetter
from typing import NamedTuple

import regex

from mctit.text.glossary import Glossary
from mctit.text.inverse_normalization import find_amounts
from mctit.text.normalization import fold_characters, normalize_text
from mctit.text.numerals import NUMERAL_CHARACTER, VULGAR_FRACTION, convert_digits, parse_numeral
from mctit.text.paraphrases import find_paraphrases

MAX_PLACEHOLDERS = 8  # in one segment
MAX_SOURCE_CHARACTERS = 40  # that the model reads of one span; its placeholder still writes all of it
MASK = "\ufffc"  # replaces the characters of a span, so that no later pattern matches them


class SpanKind(Enum):
    TEXT = auto()  # the model translates it, and the OCR correction may change it
    COPY = auto()  # a number or a Latin word, which the model may copy or reword
    AMOUNT = auto()  # the output of inverse text normalization
    VERBATIM = auto()  # a URL, an address or a password
    TERM = auto()  # a glossary entry
    MARK = auto()  # a list marker, a symbol, an emoji or another script, which bypasses the model
    PARAPHRASE = auto()  # a cue word, replaced by a more common one for a second attempt


class Span(NamedTuple):
    kind: SpanKind
    start: int  # in the line
    text: str  # the line's own characters, after `fold_characters`
    source: str  # what the model reads
    target: str = ""  # what is written for it, by a placeholder unless it is a MARK; empty if the model decides
    unit: str = ""  # Chinese that the model reads after `source`

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def is_copied(self) -> bool:
        """Whether the span gets a placeholder."""
        return bool(self.target) and self.kind is not SpanKind.MARK

    @property
    def normalized(self) -> str:
        """The span with its amount in digits, and with nothing shortened or reworded for the model."""
        if self.kind in (SpanKind.TERM, SpanKind.PARAPHRASE):
            return self.text
        return (self.target or self.source) + self.unit


# Most lines have no span but TEXT, and training encodes millions of them.
_PLAIN_TEXT = re.compile(rf"(?:(?!{NUMERAL_CHARACTER}|[幺折])[一-鿿]|[ ,.:;!?()#@·、。“”《》-])+")

_SUPERSCRIPT = "[⁰¹²³⁴-⁹]"
_LETTER = r"[\p{Script=Latin}\p{Script=Greek}µ㎀-㏟]"
_ALPHANUMERIC = rf"(?:{_LETTER}|[0-9]|{VULGAR_FRACTION})"
_MODIFIER = rf"(?:{_SUPERSCRIPT}|[₀-₉⁺⁻]|\p{{Mn}}(?<!\ufe0f))"
_CONNECTOR = (
    rf"[.:/⁄&'@_#=?+×^-](?={_ALPHANUMERIC})"
    rf"| (?<={_LETTER})\ +(?={_LETTER})"
    rf"| (?<=[0-9]) (?: ,(?=[0-9]{{3}}(?![0-9])) | \ [mb]illion | %\ off | [\ 又](?={VULGAR_FRACTION}) )"
    r"| (?<=(?<![0-9.])[0-9]) [\ 又] (?=[1-3]/[2-4](?![0-9/]))"
)
_SIGN = (
    r"(?<![^\ :(话机])\+(?=[0-9])"  # of a country code
    r"| (?:[≤≥≦≧±≈]|(?<!<.{0,40})>|<(?!.{0,40}>)) \ ? -? (?=[0-9])"
    # A minus, unless it joins the ends of a range.
    r"| (?<![0-9A-Za-z%℃-]|[0-9]\ ?(?:°C?|℃|度|摄氏度)?\ ?) [-−]"
    r"  (?: (?=[0-9.]+(?:[-~至到]-?[0-9.]+)?\ ?(?:[°℃度]|摄氏)|[1-9][层楼F])"
    r"    | (?<=(?:优惠|折扣|余额|海拔):?\ ?.)(?=[0-9]) )"
)
# A single ASCII digit or letter has no placeholder, since the model copies it reliably.
_COPY = regex.compile(
    rf"(?:{_SIGN})? {_ALPHANUMERIC} (?:{_ALPHANUMERIC}|{_MODIFIER}|{_CONNECTOR})*+",
    regex.VERBOSE,
)
_MONTH = regex.compile("(?:0[1-9]|1[012])月")
_SCRIPT_CHARACTER = regex.compile(rf"{_SUPERSCRIPT}|[₀-₉⁺⁻]|{VULGAR_FRACTION}")
_MIXED_FRACTION = regex.compile(rf"([0-9]*)[ 又]?({VULGAR_FRACTION})|([0-9])[ 又]([0-9]/[0-9])")
_QUALIFIER = regex.compile(r"^(?:up to |at least |[≤≥≦≧±≈<>−-] ?)+|(?<=[0-9]) [ap]\.m\.")

_URL = (
    r"(?<![A-Za-z0-9])(?:(?i:https?|ftp)://|www\.)[!-~]*[A-Za-z0-9/=_#-]"
    r"|(?<![A-Za-z0-9._%+-])[A-Za-z0-9._%+-]++@[A-Za-z0-9-]++(?:\.[A-Za-z0-9-]++)+"
)
_PASSWORD_LABEL = (
    "[密证證件货貨餐请請换換活惠取权權][码碼]|口令|[账帳][号號户戶]|用[户戶]名|(?i:wi-?fi|网络|網絡)名[称稱]?"
    "|(?i:password|pwd|ssid)(?=[:： ])"
)
_PASSWORD = rf"(?<=(?:{_PASSWORD_LABEL})[是为為:： ]{{0,3}})(?!:)(?=[!-~]{{0,40}}[A-Za-z0-9])[!-~]{{2,}}(?<![,;:.])"
_VERBATIM = regex.compile(f"(?=[!-~])(?:(?<url>{_URL})|{_PASSWORD})")
# The model would write these characters again after the placeholder, as its training spans seldom have them.
_UNFAMILIAR = regex.compile(r"^[a-z]+://|[^A-Za-z0-9./'@ -]")
_NOT_ALPHANUMERIC = regex.compile("[^A-Za-z0-9]")

_CIRCLED_NUMBER = "[①-⒛⓪-⓿❶-➓㉑-㉟㊱-㊿㊀-㊉㈠-㈩]"
_LABELED_THING = "[号楼层线键口站门区栋座室桌]|出口|窗口|通道|站台"
# ②号线 is a line's number, and 见图② a figure's, whereas a list marker starts a phrase.
_INLINE_NUMBER = f"{_CIRCLED_NUMBER}(?:(?={_LABELED_THING})|(?<=(?:[按图第]|步骤).))"
_CENTS = rf"[0-9](?<![0-9.][0-9])[0-9]*+{_SUPERSCRIPT}{{2}}(?:(?= ?[元块])|(?<=[¥$] ?[0-9]+..)(?!{_SUPERSCRIPT}))"
_NUMBER_SYMBOL = regex.compile(f"{_INLINE_NUMBER}|{_CENTS}")
_CHINESE_INDEX = "[一二三四五六七八九十]{1,3}"
_MARK = regex.compile(
    rf"""
    [0-9\#*]\ufe0f?\u20e3 | {_CIRCLED_NUMBER}
    | (?=[(0-9一二三四五六七八九十]) (?<=^\ *|[。;!?:]\ *|\p{{Han}}\ +) (?<marker>
        \((?:[0-9]{{1,2}}|{_CHINESE_INDEX})\) | (?<!\(.{{0,40}})[0-9]{{1,2}}\)
        | (?:[0-9]{{1,2}}[.、]|{_CHINESE_INDEX}、) (?![0-9]|{_CHINESE_INDEX}[、号楼层级年期])
    ) (?=\ *[^\ ])
    | (?: (?![°№℃℉㎀-㏟{MASK}\ufffd]) [\p{{So}}\p{{Extended_Pictographic}}√←-⇿⟵-⟿]
        | (?<![A-Za-z0-9])× | ×(?![A-Za-z0-9]) | (?<=\p{{Han}}){_SUPERSCRIPT} )
      [\p{{Extended_Pictographic}}\p{{Emoji_Modifier}}\p{{Regional_Indicator}}\ufe0e\ufe0f\u200d★☆×]*+
    | (?<script>[^\P{{L}}\p{{Han}}\p{{Latin}}\p{{Greek}}\p{{Script=Common}}]) (?:\ ?(?&script)|[\p{{M}}ー])++
    """,
    regex.VERBOSE,
)
_NO_GLOSSARY = Glossary({})


def find_spans(text: str, glossary: Glossary = _NO_GLOSSARY, use_paraphrases: bool = False) -> list[Span]:
    """Return spans that cover `text`, in order. `text` has no invisible characters; see `remove_invisible`."""
    folded = fold_characters(text)
    if not (glossary.terms or use_paraphrases) and _PLAIN_TEXT.fullmatch(folded):
        return [create_text_span(0, folded)]
    spans = _find_verbatim_spans(text, folded)
    masked = _mask_spans(folded, spans)
    finders = [_find_amount_spans, _find_number_symbols, _find_marks, _find_copy_spans]
    if glossary.terms:
        finders.insert(0, partial(_find_term_spans, glossary=glossary))
    if use_paraphrases:
        finders.insert(-1, _find_paraphrase_spans)
    for find in finders:
        if matches := list(find(masked)):
            spans += matches
            masked = _mask_spans(masked, matches)
    return _fill_gaps(folded, sorted(spans, key=attrgetter("start")))


def _mask_spans(text: str, spans: Iterable[Span]) -> str:
    """Replace the characters of `spans`, which are sorted and disjoint, by MASK."""
    parts, end = [], 0
    for span in spans:
        parts += [text[end : span.start], MASK * len(span.text)]
        end = span.end
    return "".join(parts) + text[end:]


def create_text_span(start: int, text: str) -> Span:
    return Span(SpanKind.TEXT, start, text, unicodedata.normalize("NFKC", text))


def _fill_gaps(text: str, spans: list[Span]) -> list[Span]:
    filled, end = [], 0
    for span in spans:
        if span.start > end:
            filled.append(create_text_span(end, text[end : span.start]))
        filled.append(span)
        end = span.end
    if end < len(text):
        filled.append(create_text_span(end, text[end:]))
    return filled


def _format_source(target: str) -> str:
    """Return what the model reads for `target`: a plain number or word, like the copied spans of its training."""
    if target.isascii() and target.isalnum():
        return target[:MAX_SOURCE_CHARACTERS]
    source = _MIXED_FRACTION.sub(_format_mixed_fraction, _QUALIFIER.sub("", target))
    source = normalize_text(source).replace("⁄", "/").replace("×", "x")
    # The references seldom have thousands separators, and the model would imitate the source.
    return source.replace(",", "")[:MAX_SOURCE_CHARACTERS]


def _format_mixed_fraction(match: regex.Match[str]) -> str:
    whole, fraction = match[1] or match[3], normalize_text(match[2] or match[4])
    numerator, denominator = map(int, regex.split("[/⁄]", fraction))
    return f"{int(whole[-9:]) + numerator / denominator:.3g}" if whole else fraction


def _find_verbatim_spans(text: str, folded: str) -> list[Span]:
    """Search the unfolded `text`, where a full-width comma still ends a password."""
    spans: list[Span] = []
    for match in _VERBATIM.finditer(text):
        source = (_UNFAMILIAR if match["url"] else _NOT_ALPHANUMERIC).sub("", match[0])[:MAX_SOURCE_CHARACTERS]
        spans.append(Span(SpanKind.VERBATIM, match.start(), folded[match.start() : match.end()], source, match[0]))
    return spans


def _find_term_spans(text: str, glossary: Glossary) -> Iterator[Span]:
    for start, term in glossary.find_matches(text):
        english = glossary.terms[term]
        source = _UNFAMILIAR.sub("", normalize_text(english))[:MAX_SOURCE_CHARACTERS]
        yield Span(SpanKind.TERM, start, term, source, english)


def _find_amount_spans(text: str) -> Iterator[Span]:
    for start, end, english, unit in find_amounts(text):
        target = english if _needs_placeholder(english, text[end : end + 1]) else ""
        yield Span(SpanKind.AMOUNT, start, text[start:end], _format_source(english), target, unit)


def _find_number_symbols(text: str) -> Iterator[Span]:
    """Yield the circled numbers that are part of a phrase, and prices with superscript cents."""
    for match in _NUMBER_SYMBOL.finditer(text):
        if len(match[0]) == 1:
            number = f"{unicodedata.numeric(match[0]):.0f}"
        else:
            number = f"{match[0][:-2]}.{normalize_text(match[0][-2:])}"
        yield Span(SpanKind.AMOUNT, match.start(), match[0], _format_source(number), number if len(number) > 1 else "")


def _find_marks(text: str) -> Iterator[Span]:
    for match in _MARK.finditer(text):
        target = match[0]
        if match["marker"]:
            target = regex.sub(_CHINESE_INDEX, lambda index: _format_index(index[0]), target).replace("、", ".")
        yield Span(SpanKind.MARK, match.start(), match[0], unicodedata.normalize("NFKC", match[0]), target)


def _format_index(numeral: str) -> str:
    try:
        return str(parse_numeral(numeral))
    except ArithmeticError:
        return convert_digits(numeral)


def _find_paraphrase_spans(text: str) -> Iterator[Span]:
    for start, end, source, is_copied in find_paraphrases(text):
        yield Span(SpanKind.PARAPHRASE, start, text[start:end], source, source if is_copied else "")


def _find_copy_spans(text: str) -> Iterator[Span]:
    for match in _COPY.finditer(text):
        run = match[0]
        if len(run) == 1 and run.isascii():
            continue
        if not _needs_placeholder(run, text[match.end() : match.end() + 1]) and run.isascii():
            yield Span(SpanKind.COPY, match.start(), run, run.lstrip("0"))
            continue
        target = " ".join(run.replace("又", " ").replace("㎡", "m²").replace("㎥", "m³").split())
        if not _SCRIPT_CHARACTER.search(target):
            target = normalize_text(target)
        yield Span(SpanKind.COPY, match.start(), run, _format_source(target), target)


def _needs_placeholder(number: str, next_character: str) -> bool:
    """A month is named. With a placeholder to fill, 11月 would become "November 11"."""
    return len(number) > 1 and not _MONTH.match(number + next_character)
