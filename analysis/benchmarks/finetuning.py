"""Fine-tunes the shipped models on 50 held-out dish names: the time, and what is learned and forgotten."""

import csv
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import mctit
from analysis.common import compute_scores, create_data_parser, save_results
from mctit.data.corpus import Corpus, ParallelExample
from mctit.training.recipe import load_recipe
from mctit.translator import Translator

PAIR_COUNT = 50
EXAMPLE_PATH = Path(mctit.__file__).parent / "ui/examples/1-shop.jpg"


def score_pairs(translator: Translator, pairs: Sequence[ParallelExample]) -> dict[str, Any]:
    lines, references = translator.translate_text(pair.ocr for pair in pairs), [pair.en for pair in pairs]
    return {
        name: compute_scores([line.translations[name] for line in lines], references) for name in translator.systems
    }


def main() -> None:
    arguments = create_data_parser(__doc__).parse_args()
    corpus = Corpus(arguments.data, load_recipe("cpu").held_out_fractions)
    dishes = {pair.zh: pair for pair in corpus.held_out_slices["parallel/menu_csi.tsv"] if pair.en.isascii()}
    pairs = random.Random(1).sample(list(dishes.values()), PAIR_COUNT)
    with tempfile.TemporaryDirectory() as directory:
        table, output_directory = Path(directory, "pairs.csv"), Path(directory, "checkpoint")
        with table.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([("zh", "en"), *((pair.zh, pair.en) for pair in pairs)])
        start = time.perf_counter()
        subprocess.run([sys.executable, "-m", "mctit", "finetune", table, "--out", output_directory], check=True)
        results: dict[str, Any] = {"seconds": time.perf_counter() - start}
        for label, translator in (("before", mctit.load()), ("after", mctit.load(output_directory))):
            results[label] = {
                "pairs": score_pairs(translator, pairs),
                "valid": score_pairs(translator, corpus.valid),
                "first example": translator.translate(EXAMPLE_PATH).lines[0].translations,
            }
    save_results(__file__, results)


if __name__ == "__main__":
    main()
