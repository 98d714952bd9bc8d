"""Times mctit, stock RapidOCR and CTranslate2 in alternation, in one run. Nothing else should be running."""

import argparse
import platform
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from tqdm import tqdm

import mctit
from analysis.benchmarks.ctranslate2_baseline import OPUS_MT, CTranslate2Baseline, save_random_model
from analysis.benchmarks.images import create_image_sets
from analysis.common import create_stock_ocr, save_results, start_experiment
from mctit.data.corpus import read_ocrmt_table
from mctit.io.cpu import THREAD_COUNT
from mctit.translator import Translator

ITEMS_PER_ROUND = 10
SETTLE_SECONDS = 0.1  # seconds, for the previous function's threads to stop spinning
LINE_COUNT, SINGLE_LINE_COUNT = 1000, 100
INSTRUCTION_SETS = {
    "avx2": "AVX2",
    "avx512f": "AVX-512",
    "avx512_vnni": "VNNI",
    "avx512_bf16": "bf16",
    "amx_int8": "AMX",
}
THREADING_MODES = ("intra-op", "inter-op")  # the baseline is credited with the faster one


def time_interleaved(
    functions: dict[str, Callable[[Any], object]], items: Sequence[Any], name: str
) -> dict[str, float]:
    """Return the mean milliseconds per item of each of `functions`, which alternate over `items`."""
    totals = dict.fromkeys(functions, 0.0)
    for start in tqdm(range(0, len(items), ITEMS_PER_ROUND), name, leave=False):
        for label, run in functions.items():
            time.sleep(SETTLE_SECONDS)
            start_time = time.perf_counter()
            for item in items[start : start + ITEMS_PER_ROUND]:
                run(item)
            totals[label] += time.perf_counter() - start_time
    return {label: 1000 * total / len(items) for label, total in totals.items()}


def time_images(translator: Translator, data_directory: Path, temporary_directory: Path) -> dict[str, Any]:
    functions = {"stock": create_stock_ocr(), "mctit": translator.translate}
    results = {}
    for name, paths in create_image_sets(data_directory, temporary_directory).items():
        times = time_interleaved(functions, list(map(str, paths)), name)
        results[name] = {"images": len(paths), "ms": times, "times as fast": times["stock"] / times["mctit"]}
    del results["warm-up"]
    return results


def time_text(arguments: argparse.Namespace, temporary_directory: Path) -> dict[str, Any]:
    translator = mctit.load(arguments.checkpoint, ["codebook"])
    rows = read_ocrmt_table(arguments.data / "ocrmt30k/test.tsv")
    shapes = {
        line.text: [
            (sentence.source.tokens, len(sentence.target.tokens) + 1) for sentence in line.sentences["codebook"]
        ]
        for line in translator.translate_text(row.ocr for row in rows[: 2 * LINE_COUNT])
    }
    texts = [text for text, sentences in shapes.items() if len(sentences) == 1][:LINE_COUNT]

    def translate_with_baseline(baseline: CTranslate2Baseline, lines: list[str]) -> None:
        baseline.translate([shapes[line][0] for line in lines])

    functions: dict[str, Callable[[Any], object]] = {"mctit": translator.translate_text}
    for name, config in (("base", OPUS_MT), ("our size", translator.systems["codebook"].config)):
        save_random_model(config, temporary_directory / name)
        for mode in THREADING_MODES:
            functions[f"{name}, {mode}"] = partial(
                translate_with_baseline,
                CTranslate2Baseline(temporary_directory / name, THREAD_COUNT, mode == "intra-op"),
            )
    time_interleaved(functions, [texts[-1:], texts[-100:]], "warm-up")
    results = {}
    for name, items in (("one line", [[text] for text in texts[:SINGLE_LINE_COUNT]]), ("1,000 lines", [texts])):
        times = time_interleaved(functions, items, name)
        best = {
            baseline: min(times[f"{baseline}, {mode}"] for mode in THREADING_MODES) for baseline in ("base", "our size")
        }
        results[name] = {"mctit": times["mctit"], **best}
    return results


def describe_cpu() -> str:
    """Return the CPU's name with the instruction sets that matter to the kernels. Linux only."""
    fields = {
        key.strip(): value.strip()
        for key, _, value in (line.partition(":") for line in Path("/proc/cpuinfo").read_text().splitlines())
    }
    extensions = [name for flag, name in INSTRUCTION_SETS.items() if flag in fields.get("flags", "").split()]
    return f"{fields.get('model name', platform.machine())} ({', '.join(extensions)})"


def main() -> None:
    arguments, translator = start_experiment(__doc__)
    with tempfile.TemporaryDirectory() as temporary_directory:
        results = time_images(translator, arguments.data, Path(temporary_directory)) | time_text(
            arguments, Path(temporary_directory)
        )
    save_results(__file__, results | {"cores": THREAD_COUNT, "cpu": describe_cpu()}, not arguments.checkpoint)


if __name__ == "__main__":
    main()
