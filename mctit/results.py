"""What a translation returns: plain data, which the command line and the app only format."""

from __future__ import annotations  # or inspect.signature fails on names imported only for type checking

import heapq
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
from PIL import Image

from mctit.decoding.generation import Translation
from mctit.ocr.ctc import RecognitionResult
from mctit.text.correction import Correction

if TYPE_CHECKING:
    import pandas as pd

MIN_TRANSLATION_CONFIDENCE = 0.44
MAX_ALTERNATIVES = 4  # per line and system

# The kinds in `Line.warnings`, most severe first.
WARNING_DESCRIPTIONS = {
    "missing_negation": "The Chinese forbids or denies something that the English may not.",
    "added_negation": "The English forbids or denies something that the Chinese may not.",
    "missing_number": "A number of the Chinese is missing from the English.",
    "added_number": "The English has a number that the Chinese does not.",
    "wrong_unit": "A number may have the wrong unit, or belong to something else.",
    "wrong_limit": "An upper limit may have become a lower one, or the reverse.",
    "wrong_time": "A weekday, or a.m. and p.m., may be wrong.",
    "missing_text": "A word, code or glossary term is missing from the English.",
    "repetition": "The English repeats words that the Chinese does not.",
    "low_confidence": "The model is unsure of this translation.",
}


@dataclass(frozen=True)
class Line:
    """One phrase of an image, or one row of typed text. The dictionaries are keyed by system name."""

    text: str
    translations: dict[str, str]
    # One per translated segment. The count can differ by system, since each one may retry a segment clause by clause.
    sentences: dict[str, list[Translation]] = field(default_factory=dict, repr=False, compare=False)
    terms: dict[str, str] = field(default_factory=dict, repr=False)  # the glossary entries that were applied
    box: list[list[int]] | None = None  # four corners, clockwise from the top left; None for typed text
    crop: Image.Image | None = field(default=None, repr=False, compare=False)
    rows: tuple[np.ndarray, ...] = field(default=(), repr=False, compare=False)  # the quads that it is wrapped over
    block_index: int | None = field(default=None, repr=False)  # equal for the lines of one paragraph, list or table
    recognition: RecognitionResult | None = field(default=None, repr=False)  # None for typed or edited text
    correction: Correction | None = field(default=None, repr=False)  # None if translated without the image

    @property
    def corrected_text(self) -> str:
        """The text after OCR correction. It equals `text` if there was nothing to correct, or no image."""
        return self.text if self.correction is None else self.correction.text

    @property
    def confidence(self) -> float | None:
        """The OCR's mean probability over the characters."""
        return None if self.recognition is None else round(self.recognition.confidence, 4)

    @property
    def translation_confidence(self) -> dict[str, float]:
        """The confidence of each system's least confident segment. Empty for a line that passes through."""
        return {
            name: round(min(sentence.confidence for sentence in sentences), 3)
            for name, sentences in self.sentences.items()
            if sentences
        }

    @property
    def warnings(self) -> dict[str, list[str]]:
        """The kinds of doubt about each system's translation. A system without any has no entry."""
        warnings = {}
        for name, confidence in self.translation_confidence.items():
            kinds = {kind for sentence in self.sentences[name] for kind in sentence.violations}
            if confidence < MIN_TRANSLATION_CONFIDENCE and not kinds:
                kinds.add("low_confidence")
            if kinds:
                warnings[name] = [kind for kind in WARNING_DESCRIPTIONS if kind in kinds]
        return warnings

    @cached_property
    def alternatives(self) -> dict[str, list[str]]:
        """Each system's other translations of the whole line that pass the checks, best first."""
        return {
            name: _list_alternatives(english, self.sentences.get(name, []))
            for name, english in self.translations.items()
        }

    def to_dict(self) -> dict[str, Any]:
        return {
            "box": self.box,
            "text": self.text,
            "corrected_text": self.corrected_text,
            "confidence": self.confidence,
            "translations": self.translations,
            "translation_confidence": self.translation_confidence,
            "warnings": self.warnings,
        }


@dataclass(frozen=True)
class Result:
    image: str | None  # the path as given
    lines: list[Line]
    error: str | None = None
    page: int | None = None  # from 1, for a PDF or a TIFF of several pages
    discarded_box_count: int = 0  # boxes that the OCR found but could not read with confidence

    def to_dict(self) -> dict[str, Any]:
        record: dict[str, Any] = {"image": self.image}
        if self.page is not None:
            record["page"] = self.page
        if self.error is not None:
            return record | {"error": self.error}
        if self.discarded_box_count:
            record["discarded_boxes"] = self.discarded_box_count
        return record | {"lines": [line.to_dict() for line in self.lines]}

    def to_rows(self) -> list[dict[str, Any]]:
        """Return the CSV rows: one per line, or one without a line's cells if there is none."""
        shared = {"image": self.image, "page": self.page}
        outcome = {"discarded_boxes": self.discarded_box_count or None, "error": self.error}
        rows = [
            {
                "line": number,
                "text": line.text,
                "corrected_text": None if line.corrected_text == line.text else line.corrected_text,
                "confidence": line.confidence,
                **line.translations,
                "warnings": "; ".join(f"{name}: {', '.join(kinds)}" for name, kinds in line.warnings.items()) or None,
                "box": line.box,
            }
            for number, line in enumerate(self.lines, 1)
        ]
        return [shared | row | outcome for row in rows or [{}]]

    def to_dataframe(self) -> pd.DataFrame:
        """Return the rows of `to_rows` as a pandas DataFrame."""
        import pandas as pd  # slow to import

        return pd.DataFrame(self.to_rows())

    def _repr_html_(self) -> str:
        """Show the lines in a notebook, without the boxes and the columns that are empty."""
        table = self.to_dataframe().drop(columns="box", errors="ignore").dropna(axis="columns", how="all")
        # A notebook would typeset the text between two dollar signs as mathematics.
        return table.fillna("").to_html(index=False, escape=True, classes=["tex2jax_ignore", "mathjax_ignore"])


def _list_alternatives(english: str, sentences: list[Translation]) -> list[str]:
    """Return variants of `english` in which one of its `sentences` is replaced by another hypothesis."""
    variants: list[tuple[float, int, int, str]] = []
    end = 0
    for sentence in sentences:
        start = english.find(sentence.english, end)
        if start < 0:
            return []
        end = start + len(sentence.english)
        variants += [
            (other.confidence / sentence.confidence, start, end, other.english)
            for other in sentence.list_alternatives()
        ]
    best = heapq.nlargest(MAX_ALTERNATIVES, variants)
    return [english[:start] + replacement + english[end:] for _, start, end, replacement in best]
