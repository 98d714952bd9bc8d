"""The degradations that the experiments apply to the street photos, and the labeled lines that the OCR still finds."""

import dataclasses
from collections.abc import Collection, Iterator
from functools import partial
from pathlib import Path

from tqdm import tqdm

from analysis.experiments.ocr_cache import OcrCache
from mctit.data.corpus import ParallelExample
from mctit.data.matching import normalize_for_matching
from mctit.evaluation.datasets import EvaluationExample, read_photo_examples
from mctit.evaluation.degradations import DEGRADATIONS, Degradation, blur_image, shrink_image
from mctit.evaluation.prediction import group_by_image, match_examples
from mctit.io.images import load_image
from mctit.model.visual_features import VisualInput
from mctit.text.normalization import has_chinese

STREET_DIRECTORY = "photos/street"
MIN_SIMILARITY = 40  # of 100, between a label and its line; below it, no translation model could recover the line

EXPERIMENT_DEGRADATIONS: dict[str, Degradation] = DEGRADATIONS | {
    "smaller": partial(shrink_image, long_side=280),
    "more blur": partial(blur_image, radius_fraction=1 / 320),
}

type ImageExample = tuple[EvaluationExample, VisualInput]  # the example's `ocr` is what the OCR read


def is_misread(example: EvaluationExample | ParallelExample) -> bool:
    return normalize_for_matching(example.ocr or "") != normalize_for_matching(example.zh or "")


def read_degraded_lines(
    cache: OcrCache, data_directory: Path, degradations: Collection[Degradation | None]
) -> Iterator[ImageExample]:
    """Yield the street photos' lines that have a reference, under each of `degradations`. None is no degradation."""
    directory = data_directory / STREET_DIRECTORY
    needs_whole_image = any(system.config.visual_source == "vit" for system in cache.translator.systems.values())
    for name, labels in tqdm(group_by_image(read_photo_examples(directory)).items(), "reading", unit="photo"):
        for degradation in degradations:
            lines = [
                line for line in cache.run_ocr(directory / name, degradation) if has_chinese(line.recognition.text)
            ]
            image = None
            if needs_whole_image:
                image = load_image(directory / name)
                image = degradation(image) if degradation else image
            for example, index in match_examples(labels, [line.recognition.text for line in lines], MIN_SIMILARITY):
                if index is not None:
                    line = lines[index]
                    visual_input = VisualInput(image or line.crop, line.crop, line.correction)
                    yield dataclasses.replace(example, ocr=line.recognition.text), visual_input
