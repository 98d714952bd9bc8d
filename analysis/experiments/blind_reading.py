"""Compares two releases on 100 real lines of menus, notices and product labels, in a blind reading.

1. In a checkout of each release, `translate --data DATA FILE` writes the codebook model's English.
2. `show OLD NEW` prints each line whose translations differ, with the two in a random order.
3. `score OLD NEW LABELS` counts the labels: for each printed line, 1 or 2 for the better English, or 0 for neither.
"""

import argparse
import json
import random
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import mctit
from analysis.common import save_results
from mctit.data.corpus import Corpus
from mctit.text.normalization import HAN
from mctit.training.recipe import load_recipe

TEXT_SETS = {"menus": "menu_csi", "notices": "signs_gbt30240"}  # held out of training
LINES_PER_TEXT_SET, PHOTO_COUNT = 30, 40
MIN_CHINESE_CHARACTERS = 4


class Row(NamedTuple):
    kind: str
    chinese: str
    english: str


class Comparison(NamedTuple):
    old: Row
    new: Row
    is_new_first: bool


def translate_sample(data_directory: Path) -> list[Row]:
    """Translate held-out lines as text, and one line of each of the last adverts from its photo."""
    translator, rng = mctit.load(systems=["codebook"]), random.Random(0)
    slices = Corpus(data_directory, load_recipe("cpu").held_out_fractions).held_out_slices
    lines = []
    for kind, stem in TEXT_SETS.items():
        pairs = rng.sample(slices[f"parallel/{stem}.tsv"], LINES_PER_TEXT_SET)
        lines += [(kind, line) for line in translator.translate_text(pair.zh for pair in pairs)]
    photos = sorted(path for path in (data_directory / "photos/adverts").iterdir() if path.suffix != ".jsonl")
    while len(lines) < len(TEXT_SETS) * LINES_PER_TEXT_SET + PHOTO_COUNT:
        found = translator.translate(photos.pop()).lines
        if found := [line for line in found if len(HAN.findall(line.text)) >= MIN_CHINESE_CHARACTERS]:
            lines.append(("labels", rng.choice(found)))
    return [Row(kind, line.text, line.translations["codebook"]) for kind, line in lines]


def load_comparisons(old_path: Path, new_path: Path) -> list[Comparison]:
    old_rows, new_rows = ([Row(*row) for row in json.loads(path.read_bytes())] for path in (old_path, new_path))
    if [row.chinese for row in old_rows] != [row.chinese for row in new_rows]:
        raise SystemExit(f"{old_path} and {new_path} have different lines; expected the same data and OCR")
    rng = random.Random(repr((old_rows, new_rows)))
    return [Comparison(old, new, rng.random() < 0.5) for old, new in zip(old_rows, new_rows, strict=True)]


def is_different(comparison: Comparison) -> bool:
    return comparison.old.english.casefold() != comparison.new.english.casefold()


def score_labels(comparisons: list[Comparison], labels: str) -> dict[str, object]:
    differing = list(filter(is_different, comparisons))
    if len(labels) != len(differing) or set(labels) - set("012"):
        raise SystemExit(f"expected {len(differing)} labels of 0, 1 or 2, found {labels!r}")
    counts = Counter((item.new.kind, "identical") for item in comparisons if not is_different(item))
    lines = []
    for (old, new, is_new_first), label in zip(differing, labels, strict=True):
        better = "neither" if label == "0" else "new" if (label == "1") == is_new_first else "old"
        counts[new.kind, better] += 1
        lines.append({"chinese": new.chinese, "old": old.english, "new": new.english, "better": better})
    return {"counts": {", ".join(key): count for key, count in sorted(counts.items())}, "lines": lines}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(dest="command", required=True)
    translate, show, score = map(commands.add_parser, ("translate", "show", "score"))
    translate.add_argument("--data", type=Path, required=True)
    translate.add_argument("file", type=Path)
    for command in (show, score):
        command.add_argument("old", type=Path)
        command.add_argument("new", type=Path)
    score.add_argument("labels", help="one digit for each line that `show` prints")
    arguments = parser.parse_args()
    if arguments.command == "translate":
        arguments.file.write_text(json.dumps(translate_sample(arguments.data)))
    elif arguments.command == "show":
        for index, item in enumerate(filter(is_different, load_comparisons(arguments.old, arguments.new)), 1):
            first, second = (item.new, item.old) if item.is_new_first else (item.old, item.new)
            print(f"{index}. {first.chinese}\n   1: {first.english}\n   2: {second.english}")
    else:
        save_results(__file__, score_labels(load_comparisons(arguments.old, arguments.new), arguments.labels))


if __name__ == "__main__":
    main()
