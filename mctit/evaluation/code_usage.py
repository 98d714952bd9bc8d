"""The latent codes of a test set: which lines have each code, its mean effect, and how often those lines are wrong."""

import dataclasses
import io
from collections.abc import Iterable, Sequence
from itertools import batched
from statistics import fmean
from typing import Any

from PIL import Image
from tqdm import tqdm

from mctit.errors import MctitError
from mctit.evaluation.categories import REPAIRED, RIGHT
from mctit.evaluation.records import Record
from mctit.evaluation.scoring import EvaluationReport
from mctit.explain.attribution import compute_code_effects
from mctit.explain.indexing import get_codebook_model
from mctit.explain.inspector import Inspector
from mctit.explain.tabular import Tabular
from mctit.results import Line
from mctit.translator import Translator

BATCH_SIZE = 2048  # lines


class CachingTranslator(Translator):
    """Shares the models of `translator`, and translates each text once for both an evaluation and its `CodeUsage`."""

    def __init__(self, translator: Translator) -> None:
        vars(self).update(vars(translator))
        self._lines_by_text: dict[str, Line] = {}

    def translate_text(self, text: str | Iterable[str]) -> list[Line]:
        texts = text.splitlines() if isinstance(text, str) else list(text)
        new_texts = [item for item in dict.fromkeys(texts) if item not in self._lines_by_text]
        self._lines_by_text.update(zip(new_texts, super().translate_text(new_texts), strict=True))
        return [self._lines_by_text[item] for item in texts]


class CodeUsage(Tabular):
    """The codes that the inspector's model gives the lines of `report`. A line is addressed by its record's index.

    Attributes:
        codes_by_line: For each record, the code of each token.
        lines_by_code: For each code, the records that have it.
        is_error: For each record, whether the report counts the codebook system's output as wrong.
    """

    def __init__(self, inspector: Inspector, report: EvaluationReport) -> None:
        system, model = get_codebook_model(inspector.translator)
        if system not in report.run.systems:
            raise MctitError(f"{report.run.name}: no outputs of {system}; it has {', '.join(report.run.systems)}")
        self.atlas = inspector.atlas
        self.is_error = [categories[system] not in (RIGHT, REPAIRED) for categories in report.categories]
        self.codes_by_line: list[list[int]] = []
        self.lines_by_code: list[list[int]] = [[] for _ in self.atlas.entries]
        self._effects_by_code: list[list[float]] = [[] for _ in self.atlas.entries]
        translator = inspector.translator.with_system(system)
        batches = list(batched(report.run.records, BATCH_SIZE, strict=False))
        for records in tqdm(batches, "finding codes", delay=2, leave=False, disable=len(batches) == 1):
            lines = restore_lines(translator, records)
            rows = iter(compute_code_effects(model, [item for line in lines for item in line.sentences[system]]))
            for line in lines:
                self._add_line([pair for _ in line.sentences[system] for pair in next(rows)])

    def list_errors(self, code: int) -> list[int]:
        """Return the records that have `code` and are wrong."""
        return [index for index in self.lines_by_code[code] if self.is_error[index]]

    def to_rows(self) -> list[dict[str, Any]]:
        """Return the rows of the atlas, with `lines`, `mean_effect`, `errors` and `error_rate`."""
        rows = self.atlas.to_rows()
        for code, row in enumerate(rows):
            line_count, error_count = len(self.lines_by_code[code]), len(self.list_errors(code))
            row |= {
                "lines": line_count,
                "mean_effect": round(fmean(self._effects_by_code[code]), 4) if line_count else None,
                "errors": error_count,
                "error_rate": round(error_count / line_count, 4) if line_count else None,
            }
        return rows

    def _add_line(self, code_effects: Sequence[tuple[int, float]]) -> None:
        for code, effect in code_effects:
            self._effects_by_code[code].append(effect)
        for code in {code for code, _ in code_effects}:
            self.lines_by_code[code].append(len(self.codes_by_line))
        self.codes_by_line.append([code for code, _ in code_effects])


def restore_lines(translator: Translator, records: Sequence[Record]) -> list[Line]:
    """Translate `records` again, each with its crop if it has one, so that they can be inspected."""
    crops = {
        index: Image.open(io.BytesIO(record.jpeg), formats=["JPEG"]).convert("RGB")
        for index, record in enumerate(records)
        if record.jpeg
    }
    inputs = [translator.create_visual_input(crop, crop, records[index].candidates) for index, crop in crops.items()]
    image_lines = iter(translator.translate_lines([records[index].ocr for index in crops], inputs))
    text_lines = iter(translator.translate_text([record.ocr for record in records if not record.jpeg]))
    return [
        dataclasses.replace(next(image_lines), crop=crops[index]) if index in crops else next(text_lines)
        for index in range(len(records))
    ]
