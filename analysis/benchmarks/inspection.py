"""The time to open a word with its effects and its top code's page."""

import random
import time

import numpy as np

from analysis.common import finish_experiment, start_experiment
from mctit.data.corpus import read_ocrmt_table
from mctit.explain.indexing import DRAWN
from mctit.explain.inspector import Inspector
from mctit.results import Line

LINE_COUNT = 300


def time_words(inspector: Inspector, lines: list[Line], rng: random.Random) -> dict[str, float]:
    """Open one random word of each of `lines`."""
    wall_seconds, cpu_start = [], time.process_time()
    for line in lines:
        word, start_time = rng.choice(inspector.list_words(line)), time.perf_counter()
        top_code = inspector.explain(line, word.word_index).top_code
        assert top_code is not None and top_code.code is not None
        inspector.browser.open(top_code.code)
        wall_seconds.append(time.perf_counter() - start_time)
    median, percentile, slowest = 1000 * np.percentile(wall_seconds, [50, 95, 100])
    cpu_milliseconds = 1000 * (time.process_time() - cpu_start) / len(lines)
    return {
        "median, ms": median,
        "95th percentile, ms": percentile,
        "slowest, ms": slowest,
        "mean CPU, ms": cpu_milliseconds,
    }


def main() -> None:
    arguments, translator = start_experiment(__doc__)
    inspector, rng, table_path = Inspector(translator, DRAWN), random.Random(0), arguments.data / "ocrmt30k/valid.tsv"
    texts = [row.ocr for row in rng.sample(read_ocrmt_table(table_path), LINE_COUNT)]
    lines = [line for line in translator.translate_text(texts) if inspector.list_words(line)]
    first_word = time_words(inspector, lines[:1], rng)  # loads the atlas, the dictionary and the gallery
    results = {
        "first word, ms": first_word["slowest, ms"],
        "lines": len(lines),
        "a word in each": time_words(inspector, lines, rng),
    }
    finish_experiment(__file__, arguments, results)


if __name__ == "__main__":
    main()
