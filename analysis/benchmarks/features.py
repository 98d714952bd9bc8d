"""Seconds for each feature other than translating a photo, on a small and a large input, through each interface.

A command's time includes its start. The library and the page have done the same task before, on another input.
"""

import json
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PIL import Image

import mctit
from analysis.benchmarks.images import create_image_sets
from analysis.benchmarks.interfaces import measure_command, measure_seconds
from analysis.benchmarks.server import open_page, read_megabytes, run_server, wait_until_idle
from analysis.common import save_results, start_experiment
from analysis.experiments.labels.runs import read_split
from mctit.evaluation import evaluate
from mctit.explain.indexing import DRAWN
from mctit.explain.inspector import Inspector
from mctit.io.images import load_image
from mctit.labels.translator import LabelTranslator
from mctit.overlay import render_overlay

if TYPE_CHECKING:
    from playwright.sync_api import Page

SIZES = {"warm-up": 2, "small": 1, "large": 10}  # images or pages
LINES_PER_UNIT = 50


@dataclass(frozen=True)
class Inputs:
    photos: list[Path]
    pdf: Path
    explained_image: Path
    table: Path
    label_rows: Path
    output_directory: Path


def create_inputs(data_directory: Path, directory: Path) -> dict[str, Inputs]:
    """Return the inputs of each of SIZES. No two share a file or a line, so that no cache helps."""
    images, inputs, start = create_image_sets(data_directory, directory), {}, 0
    header, *rows = (data_directory / "ocrmt30k/valid.tsv").read_text(encoding="utf-8").splitlines(keepends=True)
    labeled_pairs = read_split(data_directory, "train")
    for name, count in SIZES.items():
        files, lines = slice(start, start + count), slice(LINES_PER_UNIT * start, LINES_PER_UNIT * (start + count))
        explained_image = images["menus" if name == "large" else "street"][-1 - start]
        paths = (directory / f"{name}{suffix}" for suffix in (".pdf", ".tsv", ".jsonl", ""))
        inputs[name] = item = Inputs(images["street"][files], next(paths), explained_image, *paths)
        first_page, *pages = map(Image.open, images["adverts"][files])
        first_page.save(item.pdf, save_all=True, append_images=pages, resolution=100)
        item.table.write_text("".join([header, *rows[lines]]), encoding="utf-8")
        label_rows = (pair.model_dump_json(include={"source", "labels"}) + "\n" for pair in labeled_pairs[lines])
        item.label_rows.write_text("".join(label_rows), encoding="utf-8")
        start += count
    return inputs


def list_commands(inputs: Inputs) -> dict[str, list[str | Path]]:
    return {
        "Overlay": ["translate", *inputs.photos, "--overlay", inputs.output_directory],
        "Batch": ["translate", *inputs.photos],
        "PDF": ["translate", inputs.pdf],
        "Explain": ["explain", inputs.explained_image, "--gallery", DRAWN],
        "Evaluate": ["evaluate", inputs.table],
        "Codes": ["codes", inputs.table],
        "Index": ["index", *inputs.photos, "--gallery", inputs.output_directory / "photos.gallery"],
        "Labels": ["labels", "translate", inputs.label_rows],
    }


def list_library_calls(
    inspector: Inspector, labels: LabelTranslator, inputs: Inputs
) -> dict[str, Callable[[], object]]:
    translator = inspector.translator

    def explain() -> None:
        lines = translator.translate(inputs.explained_image).lines
        inspector.explain(lines[inspector.select_default_line(lines)])

    def draw_overlays() -> None:
        for image in map(load_image, inputs.photos):
            render_overlay(image, translator.translate(image).lines, inspector.default_system)

    def translate_label_rows() -> None:
        rows = map(json.loads, inputs.label_rows.read_text(encoding="utf-8").splitlines())
        labels.translate([labels.encode(row["source"], row["labels"]) for row in rows])

    return {
        "Overlay": draw_overlays,
        "Batch": lambda: list(translator.translate_many(inputs.photos)),
        "PDF": partial(translator.translate, inputs.pdf),
        "Explain": explain,
        "Evaluate": lambda: evaluate(inputs.table, translator).summary,
        "Codes": lambda: mctit.CodeUsage(inspector, evaluate(inputs.table, translator)),
        "Labels": translate_label_rows,
    }


def measure_page(page: Page, inputs: Inputs) -> dict[str, float]:
    def open_tab(title: str) -> None:
        page.get_by_role("tab", name=title).click()
        wait_until_idle(page)

    def upload(title: str, selector: str, paths: list[Path]) -> float:
        open_tab(title)
        start_time = time.perf_counter()
        page.set_input_files(selector, paths)
        wait_until_idle(page)
        return time.perf_counter() - start_time

    return {
        "Batch": upload("Batch", "#batch-input", inputs.photos),
        "PDF": upload("Batch", "#batch-input", [inputs.pdf]),
        "Explain": upload("Translate", "#photo-input", [inputs.explained_image])
        + measure_seconds(partial(open_tab, "Attention")),
        "Evaluate": upload("Errors", "#test-set-input", [inputs.table]),
    }


def main() -> None:
    arguments, translator = start_experiment(__doc__)
    inspector, labels = Inspector(translator, DRAWN), LabelTranslator()
    results: dict[str, Any] = {}
    with tempfile.TemporaryDirectory() as directory, run_server() as (url, process_id), open_page(url) as page:
        for size, inputs in create_inputs(arguments.data, Path(directory)).items():
            calls = list_library_calls(inspector, labels, inputs)
            results[size] = {
                "library": {feature: measure_seconds(call) for feature, call in calls.items()},
                "page": measure_page(page, inputs),
            }
            if size != "warm-up":
                commands = list_commands(inputs).items()
                results[size]["command"] = {
                    feature: measure_command(*command, run_count=1) for feature, command in commands
                }
        results["app, MB afterwards"] = read_megabytes(process_id)
    save_results(__file__, results)


if __name__ == "__main__":
    main()
