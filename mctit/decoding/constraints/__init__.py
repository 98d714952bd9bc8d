"""Constraint checks: what a translation must keep of its source. They report violations, and never edit the text."""

from mctit.decoding.constraints.polarity import PolarityCheck
from mctit.decoding.constraints.quantities import QuantityCheck
from mctit.decoding.constraints.wording import WordingCheck
from mctit.text.normalization import HAN
from mctit.text.segmentation import Segment, join_texts
from mctit.text.spans import MASK, SpanKind

MIN_CONTENT_CHARACTERS = 2  # one character beside a term can be a particle, which has no English

# By kind of violation, in mean log-probability. `results.WARNING_DESCRIPTIONS` describes the kinds.
PENALTIES = {
    "missing_negation": 2.0,
    "added_negation": 2.0,
    "missing_number": 1.0,
    "added_number": 1.0,
    "wrong_unit": 1.0,
    "wrong_limit": 1.0,
    "wrong_time": 1.0,
    "missing_text": 1.0,
    "repetition": 0.3,
}


class Constraints:
    """The checks of one segment. The source is analyzed once, for any number of hypotheses."""

    def __init__(self, segment: Segment) -> None:
        # A term or a password is checked as a whole. Its words and digits mean nothing to the other checks.
        is_opaque = [span.kind in (SpanKind.TERM, SpanKind.VERBATIM) for span in segment.spans]
        pairs = list(zip(segment.spans, is_opaque, strict=True))
        self._opaque_texts = sorted((span.target for span, opaque in pairs if opaque), key=len, reverse=True)
        chinese = join_texts(MASK if opaque else span.normalized for span, opaque in pairs)
        latin = " ".join(span.normalized for span, opaque in pairs if not opaque and span.kind is not SpanKind.AMOUNT)
        self._has_text_beside_terms = bool(self._opaque_texts) and len(HAN.findall(chinese)) >= MIN_CONTENT_CHARACTERS
        self._checks = (
            PolarityCheck(chinese, segment.prefix + segment.suffix),
            QuantityCheck(chinese),
            WordingCheck(chinese, latin),
        )

    def find_violations(self, english: str) -> tuple[str, ...]:
        """Return the kinds of violation in `english`, in the order of PENALTIES."""
        kinds = set()
        for text in self._opaque_texts:
            if text not in english:
                kinds.add("missing_text")
            english = english.replace(text, MASK, 1)
        if self._has_text_beside_terms and not any(map(str.isalpha, english)):
            kinds.add("missing_text")
        for check in self._checks:
            kinds.update(check.find_violations(english))
        return tuple(kind for kind in PENALTIES if kind in kinds)


def find_violations(chinese: str, english: str) -> tuple[str, ...]:
    """Return the kinds of violation in `english` as a translation of all of `chinese`."""
    return Constraints(Segment.from_text(chinese)).find_violations(english)


def find_missing_spans(chinese: str, english: str) -> list[str]:
    """Return the numbers in digits and the Latin words of `chinese` that `english` lacks."""
    missing = QuantityCheck(chinese).match_mentions(english)[1]
    numbers = [text for mention in missing if (text := chinese[mention.start : mention.end]).isascii()]
    return numbers + WordingCheck(chinese, chinese).find_missing_words(english)
