"""Error attribution: whether a line is right, and whether the OCR or the translation is at fault."""

from collections.abc import Mapping

from mctit.data.matching import normalize_for_matching
from mctit.evaluation.records import Record
from mctit.explain.words import split_words

PASSED_ON, REPAIRED, MISTRANSLATED, MISSED, RIGHT = ERROR_CATEGORIES = (
    "OCR error passed on",
    "OCR error repaired",
    "translation error",
    "missed line",
    "right",
)
MIN_ACCEPTABLE_CHRF = 50
MAX_HARMLESS_CHRF_LOSS = 10  # relative to the oracle output
FUNCTION_WORDS = frozenset({"a", "an", "the", "of"})


def tokenize_words(text: str) -> list[str]:
    """Return the lower-cased words of `text` without punctuation, the unit of the word-level statistics."""
    return [word.text for word in split_words(text.lower()) if not word.is_punctuation]


def classify_ocr_error(record: Record) -> str | None:
    """Return the kind of difference between the OCR text and the ground truth, or None without a ground truth."""
    if not record.zh:
        return None
    recognized, ground_truth = normalize_for_matching(record.ocr), normalize_for_matching(record.zh)
    if recognized == ground_truth:
        return "none"
    if not recognized:
        return "missed"
    if len(recognized) == len(ground_truth):
        return "wrong characters"
    return "too few characters" if len(recognized) < len(ground_truth) else "too many characters"


def categorize_line(record: Record, chrf: Mapping[str, float], oracle_chrf: Mapping[str, float]) -> dict[str, str]:
    """Return one of ERROR_CATEGORIES for each system, given the chrF of its output and of its oracle output."""
    ocr_error = classify_ocr_error(record)
    if ocr_error == "missed":
        return dict.fromkeys(chrf, MISSED)
    if ocr_error in (None, "none"):
        return {system: RIGHT if score >= MIN_ACCEPTABLE_CHRF else MISTRANSLATED for system, score in chrf.items()}
    categories = {}
    for system, score in chrf.items():
        # A system that we did not run is compared with the oracle outputs of those that we did.
        oracle_systems = [system] if system in oracle_chrf else list(oracle_chrf)
        oracle_outputs = [record.oracle_outputs[name] for name in oracle_systems]
        oracle_score = max((oracle_chrf[name] for name in oracle_systems), default=None)
        is_harmed = oracle_score is not None and oracle_score - score > MAX_HARMLESS_CHRF_LOSS
        is_affected = is_harmed or _has_changed_words(record.outputs[system], [record.en, *oracle_outputs])
        if score >= MIN_ACCEPTABLE_CHRF:
            categories[system] = PASSED_ON if is_affected else REPAIRED
        else:
            categories[system] = PASSED_ON if is_harmed or oracle_score is None else MISTRANSLATED
    return categories


def _has_changed_words(output: str, expected_outputs: list[str]) -> bool:
    """Return whether the content words of `output` are neither one of `expected_outputs` nor a full mix of them."""
    words, *expected_words = (set(tokenize_words(text)) - FUNCTION_WORDS for text in (output, *expected_outputs))
    is_mix = set.intersection(*expected_words) <= words <= set.union(*expected_words)
    return not (words in expected_words or (is_mix and len(words) >= max(map(len, expected_words))))
