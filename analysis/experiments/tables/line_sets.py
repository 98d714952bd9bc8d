"""The lines on which the tables are scored, each with its image."""

import random
from pathlib import Path
from typing import Any

from analysis.experiments.degradations import EXPERIMENT_DEGRADATIONS, ImageExample, is_misread, read_degraded_lines
from analysis.experiments.ocr_cache import OcrCache
from mctit.data.corpus import read_ocrmt_table
from mctit.data.image_examples import can_render, recognize_rendered

SYNTHETIC_LINE_COUNT = 1200


def select_one_per_label(lines: list[ImageExample]) -> list[ImageExample]:
    """Keep each label's first misread line, or else its first. The bootstrap assumes independent lines."""
    selected: dict[tuple[str, str | None], ImageExample] = {}
    for example, visual_input in sorted(lines, key=lambda line: not is_misread(line[0])):
        selected.setdefault((example.image, example.zh), (example, visual_input))
    return list(selected.values())


def read_line_sets(cache: OcrCache, data_directory: Path) -> dict[str, list[Any]]:
    """Return lines of test-v1 as rendered signs, and the street photos' lines as they are and degraded."""
    pairs = list(filter(can_render, read_ocrmt_table(data_directory / "ocrmt30k/test-v1.tsv")))
    pairs, translator = random.Random(0).sample(pairs, SYNTHETIC_LINE_COUNT), cache.translator
    signs = recognize_rendered(pairs, "tables", translator.engine, translator.checkpoint.language_model)
    degraded = read_degraded_lines(cache, data_directory, EXPERIMENT_DEGRADATIONS.values())
    return {
        "synthetic": cache.get_or_compute(("tables", pairs), lambda: list(signs)),
        "sharp": list(read_degraded_lines(cache, data_directory, [None])),
        "degraded": select_one_per_label(list(degraded)),
    }
