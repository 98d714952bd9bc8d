"""Scores on OCRMT30K's text with no image, from the OCR text and from the true text.

Also on the slices of signs, menus and products that the `cpu` recipe holds out of training.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from tqdm import tqdm

import mctit
from analysis.common import CHRF, compute_scores, finish_experiment, start_experiment
from mctit.data.corpus import Corpus
from mctit.evaluation.datasets import read_table
from mctit.evaluation.training_data import TrainingData
from mctit.model.checkpoint import BACKBONE_NAME
from mctit.results import MIN_TRANSLATION_CONFIDENCE, Line
from mctit.training.recipe import load_recipe

SYSTEMS = (*mctit.DEFAULT_SYSTEMS, "text-only", "codebook-vit", BACKBONE_NAME)

type ScoredLine = tuple[Line, str]  # with its reference


def score_lines(lines: Sequence[ScoredLine]) -> dict[str, Any]:
    references = [reference for _, reference in lines]
    return {"lines": len(lines)} | {
        system: compute_scores([line.translations[system] for line, _ in lines], references)
        for system in lines[0][0].translations
    }


def measure_calibration(lines: Sequence[ScoredLine], system: str) -> dict[str, float]:
    """Return how well the confidence of `system` predicts a translation's sentence chrF."""
    lines = [(line, reference) for line, reference in lines if system in line.translation_confidence]
    confidences = np.array([line.translation_confidence[system] for line, _ in lines])
    chrf = np.array([CHRF.sentence_score(line.translations[system], [reference]).score for line, reference in lines])
    is_flagged = confidences < MIN_TRANSLATION_CONFIDENCE
    return {
        "correlation": float(np.corrcoef(confidences, chrf)[0, 1]),
        "fraction flagged": is_flagged.mean(),
        "chrF of the flagged": chrf[is_flagged].mean(),
        "chrF of the others": chrf[~is_flagged].mean(),
    }


def main() -> None:
    arguments, translator = start_experiment(__doc__, SYSTEMS)

    def translate_pairs(pairs: Sequence[tuple[str, str]]) -> list[ScoredLine]:
        sources, references = zip(*pairs, strict=True)
        return list(zip(translator.translate_text(sources), references, strict=True))

    training_data = TrainingData.read(arguments.data / "ocrmt30k/train.tsv")
    results: dict[str, Any] = {}
    for split in tqdm(["valid", "test", "test-v1"], unit="split"):
        examples = read_table(arguments.data / f"ocrmt30k/{split}.tsv")
        ocr_lines = translate_pairs([(example.ocr or "", example.en) for example in examples])
        slices: dict[str, list[ScoredLine]] = {"ocr": ocr_lines, "ocr, seen": [], "ocr, unseen": []}
        for example, line in zip(examples, ocr_lines, strict=True):
            slices["ocr, seen" if training_data.has_pair(example.zh or "", example.en) else "ocr, unseen"].append(line)
        slices["zh"] = translate_pairs([(example.zh or "", example.en) for example in examples])
        results[split] = {name: score_lines(lines) for name, lines in slices.items()}
        if split == "valid":
            results["confidence on valid"] = {
                system: measure_calibration(ocr_lines, system) for system in translator.systems
            }
    for name, rows in Corpus(arguments.data, load_recipe("cpu").held_out_fractions).held_out_slices.items():
        results[name] = score_lines(translate_pairs([(row.zh, row.en) for row in rows]))
    finish_experiment(__file__, arguments, results)


if __name__ == "__main__":
    main()
