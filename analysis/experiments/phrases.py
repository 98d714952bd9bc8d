"""The paper's Table 1: the percentage of labeled Chinese phrases, and of whole images, that an OCR reads exactly.

Spaces, punctuation, case, width and script variants are ignored. The labels often list the rows of a wrapped
sentence separately, so the rule "with joined rows" also accepts an output that is a concatenation of labels.
"""

from collections.abc import Sequence
from functools import cache
from statistics import fmean
from typing import Any

from tqdm import tqdm

from analysis.common import create_stock_ocr, finish_experiment, start_experiment
from mctit.data.matching import normalize_for_matching
from mctit.evaluation.datasets import read_labels
from mctit.text.normalization import has_chinese

HELD_OUT_ADVERT_COUNT = 50  # the last by name; the others are for tuning


def match_labels(labels: Sequence[str], outputs: Sequence[str], allow_joined: bool) -> list[bool]:
    """Return, for each of `labels` that has Chinese, whether one of `outputs` equals it.

    With `allow_joined`, an output that is a concatenation of labels matches all of them.
    """
    expected = frozenset(filter(None, map(normalize_for_matching, labels)))

    @cache
    def find_labels(text: str) -> frozenset[str]:
        matched = {text} & expected
        if allow_joined:
            for index in range(1, len(text)):
                if text[:index] in expected and (remainder := find_labels(text[index:])):
                    matched |= {text[:index], *remainder}
        return frozenset(matched)

    matched = frozenset[str]().union(*(find_labels(normalize_for_matching(output)) for output in outputs))
    return [normalize_for_matching(label) in matched for label in labels if has_chinese(label)]


def main() -> None:
    arguments, translator = start_experiment(__doc__)
    stock_ocr = create_stock_ocr()
    results: dict[str, Any] = {}
    for name in ("street", "traditional", "adverts"):
        labels_by_path = read_labels(arguments.data / "photos" / name)
        paths = list(labels_by_path)[-HELD_OUT_ADVERT_COUNT:] if name == "adverts" else list(labels_by_path)
        labels = [[label["zh"] for label in labels_by_path[path]] for path in paths]
        ocr_lines = [translator.run_ocr(path) for path in tqdm(paths, name)]
        outputs_by_ocr: dict[str, list[Sequence[str]]] = {
            "stock": [stock_ocr(str(path)).txts or [] for path in tqdm(paths, f"{name}, stock")],
            "mctit": [[line.recognition.text for line in lines] for lines in ocr_lines],
            "mctit with OCR correction": [[line.correction.text for line in lines] for lines in ocr_lines],
        }
        phrase_count = sum(has_chinese(label) for image_labels in labels for label in image_labels)
        results[name] = {"phrases": phrase_count}
        for ocr_name, outputs in outputs_by_ocr.items():
            for rule, allow_joined in (("one label", False), ("with joined rows", True)):
                matches = [match_labels(*pair, allow_joined) for pair in zip(labels, outputs, strict=True)]
                results[name][f"{ocr_name}, {rule}"] = {
                    "by line": round(100 * sum(map(sum, matches)) / phrase_count, 1),
                    "by picture": round(100 * fmean(all(flags) for flags in matches if flags), 1),
                }
    finish_experiment(__file__, arguments, results)


if __name__ == "__main__":
    main()
