"""The quality that the fast path costs: phrases read exactly and BLEU, against an untuned path.

Untuned is the original OCR networks in fp32, detection on at least 736 pixels a side and up to 2 megapixels, lines at
their own widths, an orientation vote on every image, the PyTorch modules, and beam search without pruning.
"""

import copy
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from statistics import fmean
from typing import Any
from unittest.mock import patch

import numpy as np
import onnxruntime
from PIL import Image
from tqdm import tqdm

from analysis.common import compute_scores, finish_experiment, start_experiment
from analysis.experiments.phrases import HELD_OUT_ADVERT_COUNT, match_labels
from mctit.data.corpus import Corpus, ParallelExample
from mctit.decoding import beam_search
from mctit.decoding.systems import System
from mctit.evaluation.datasets import read_labels
from mctit.evaluation.degradations import shrink_image
from mctit.io.images import load_image
from mctit.ocr import detection, orientation, passes, recognition
from mctit.ocr.engines.rapid import get_model_path
from mctit.translator import Translator

SMALL_IMAGE_SIDE = 480

type LabeledImages = list[tuple[Image.Image, list[str]]]


class OnnxRuntimeEngine:
    """The unmodified models of `RapidEngine` in fp32, as stock RapidOCR runs them."""

    def __init__(self) -> None:
        self._detector = onnxruntime.InferenceSession(get_model_path("det"))
        self._recognizer = onnxruntime.InferenceSession(get_model_path("rec"))
        characters = self._recognizer.get_modelmeta().custom_metadata_map["character"]
        self.characters: Sequence[str] = ["", *characters.splitlines(), " "]

    def run_detector(self, bgr: np.ndarray) -> np.ndarray:
        pixels = (bgr.transpose(2, 0, 1)[None] / 127.5 - 1).astype(np.float32)
        return np.asarray(self._detector.run(None, {self._detector.get_inputs()[0].name: pixels})[0][0, 0])

    def run_recognizer(self, lines: np.ndarray) -> np.ndarray:
        return np.asarray(self._recognizer.run(None, {self._recognizer.get_inputs()[0].name: lines})[0])


def get_untuned_scale(rgb: np.ndarray) -> float:
    height, width = rgb.shape[:2]
    return float(min(np.clip(736 / min(height, width), 1, 3), (2e6 / (height * width)) ** 0.5))


@contextmanager
def use_untuned_path(translator: Translator) -> Iterator[Translator]:
    untuned = copy.copy(translator)
    untuned.engine = OnnxRuntimeEngine()
    untuned.systems = {name: System(untuned.checkpoint, name) for name in untuned.systems}
    for system in untuned.systems.values():
        system.use_eager_runtime()
    with (
        patch.object(beam_search, "PRUNING_MARGIN", math.inf),
        patch.object(detection, "MAX_TILE_PIXELS", 2_000_000),
        patch.object(passes, "get_default_scale", get_untuned_scale),
        patch.object(orientation, "MIN_FORWARD_GAIN", math.inf),
        patch.object(recognition, "get_padded_width", lambda width: max(width + 16, 48)),
    ):
        yield untuned


def measure_quality(
    translator: Translator, image_sets: dict[str, LabeledImages], examples: Sequence[ParallelExample]
) -> dict[str, Any]:
    results: dict[str, Any] = {}
    for name, images in image_sets.items():
        matches = []
        for image, labels in tqdm(images, name, leave=False):
            matches += match_labels(labels, [line.recognition.text for line in translator.run_ocr(image)], True)
        results[name] = 100 * fmean(matches)
    lines = translator.translate_text(example.ocr for example in examples)
    references = [example.en for example in examples]
    for system in translator.systems:
        results[system] = compute_scores([line.translations[system] for line in lines], references)
    return results


def main() -> None:
    arguments, translator = start_experiment(__doc__)
    street, adverts = (
        [
            (load_image(path), [label["zh"] for label in labels])
            for path, labels in read_labels(arguments.data / "photos" / name).items()
        ]
        for name in ("street", "adverts")
    )
    image_sets = {
        "street": street,
        "street, made small": [(shrink_image(image, SMALL_IMAGE_SIDE), labels) for image, labels in street],
        "adverts": adverts[-HELD_OUT_ADVERT_COUNT:],
    }
    examples = Corpus(arguments.data).valid
    with use_untuned_path(translator) as untuned:
        results = {"untuned": measure_quality(untuned, image_sets, examples)}
    finish_experiment(__file__, arguments, results | {"fast": measure_quality(translator, image_sets, examples)})


if __name__ == "__main__":
    main()
