"""Scores on the street photos, from the image to the English. A label that the OCR missed counts as empty.

- "by line" is the protocol of `mctit evaluate`: labels that the OCR joined are scored as one line.
- "by label" scores each label against the whole of its most similar line. Its references do not depend on the OCR,
  so it compares two OCR versions on the same lines, but it penalizes a correctly joined sentence.
"""

from typing import Any

from tqdm import tqdm

import mctit
from analysis.common import compute_scores, finish_experiment
from analysis.experiments.degradations import STREET_DIRECTORY
from analysis.experiments.ocr_cache import start_cached_experiment
from mctit.data.matching import find_most_similar
from mctit.evaluation.datasets import EvaluationExample, read_photo_examples
from mctit.evaluation.prediction import group_by_image, match_examples
from mctit.io.images import load_image
from mctit.results import Line
from mctit.translator import Translator

CONDITIONS = ("with the image", "no image")

type MatchedExample = tuple[EvaluationExample, dict[str, Line] | None]  # its line under each of CONDITIONS


def score_matches(translator: Translator, matches: list[MatchedExample]) -> dict[str, Any]:
    conditions = {name: [lines[name] if lines else None for _, lines in matches] for name in CONDITIONS}
    conditions["true text as source"] = [*translator.translate_text([example.zh or "" for example, _ in matches])]
    references = [example.en for example, _ in matches]
    results: dict[str, Any] = {"lines": len(matches), "missed": sum(lines is None for _, lines in matches)}
    for name, condition_lines in conditions.items():
        results[name] = {
            system: compute_scores([line.translations[system] if line else "" for line in condition_lines], references)
            for system in translator.systems
        }
    return results


def main() -> None:
    arguments, cache = start_cached_experiment(__doc__, mctit.DEFAULT_SYSTEMS)
    translator, directory = cache.translator, arguments.data / STREET_DIRECTORY
    photos = group_by_image(read_photo_examples(directory))
    matches: dict[str, list[MatchedExample]] = {"by line": [], "by label": []}
    for name, labels in tqdm(photos.items(), unit="photo"):
        ocr_lines = cache.run_ocr(directory / name)
        variants = (translator.translate_ocr_lines(ocr_lines, image) for image in (load_image(directory / name), None))
        lines = [dict(zip(CONDITIONS, pair, strict=True)) for pair in zip(*variants, strict=True)]
        texts = [line.recognition.text for line in ocr_lines]
        indices = {
            "by line": match_examples(labels, texts),
            "by label": [(label, find_most_similar(label.zh or "", texts)) for label in labels if label.en],
        }
        for protocol, pairs in indices.items():
            matches[protocol] += [(example, None if index is None else lines[index]) for example, index in pairs]
    results = {protocol: score_matches(translator, pairs) for protocol, pairs in matches.items()}
    finish_experiment(__file__, arguments, {"photos": len(photos), **results})


if __name__ == "__main__":
    main()
