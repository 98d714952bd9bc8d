"""Seconds through the command line, the HTTP API and the page beside the library's, and the app's memory."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from typing import TYPE_CHECKING, Any

from gradio_client import Client, handle_file

from analysis.benchmarks.images import create_image_sets
from analysis.benchmarks.server import open_page, read_megabytes, run_server, wait_until_idle
from analysis.common import save_results, start_experiment
from mctit.io.images import load_image
from mctit.overlay import render_overlay
from mctit.translator import Translator

if TYPE_CHECKING:
    from playwright.sync_api import Page

IMAGES_PER_SET = 20
IDLE_SECONDS = 3.5  # after which the app has freed its buffers

# Resolves with the seconds from choosing a file until its first card, and until its overlay, has been painted.
TIMER_SCRIPT = """() => void (window.timing = new Promise((resolve) => {
    const awaitPaint = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const getSeconds = () => (performance.now() - startTime) / 1000;
    const previousStage = document.querySelector(".stage");
    let startTime, firstLines;
    addEventListener("change", () => (startTime = performance.now()), { once: true, capture: true });
    addEventListener("rendered", async function check() {
        if (previousStage.isConnected) return;
        const overlay = document.querySelector("#overlay[src]");
        if (overlay || document.querySelector("#cards > li")) firstLines ??= awaitPaint().then(getSeconds);
        if (!overlay) return;
        removeEventListener("rendered", check);
        await overlay.decode();
        await awaitPaint();
        resolve({ "page, last pixel": getSeconds(), "page, first lines": await firstLines });
    });
}))"""


def measure_seconds(function: Callable[[], object]) -> float:
    start_time = time.perf_counter()
    function()
    return time.perf_counter() - start_time


def measure_command(*arguments: str | Path, stdin: str = "", run_count: int = 2) -> float:
    """Return the shortest of `run_count` runs of `mctit` with `arguments`."""
    command = [sys.executable, "-m", "mctit", *arguments]
    run_command = partial(subprocess.run, command, input=stdin.encode(), capture_output=True, check=True)
    return min(measure_seconds(run_command) for _ in range(run_count))


def measure_image(translator: Translator, client: Client, page: Page, path: Path, index: int) -> dict[str, float]:
    """Time one image through each interface. Whichever of the API and the page goes second finds warmer kernels."""

    def measure_page() -> dict[str, float]:
        page.evaluate(TIMER_SCRIPT)
        page.set_input_files("#photo-input", path)
        timing = page.evaluate("window.timing")
        wait_until_idle(page)
        return timing

    def measure_api() -> dict[str, float]:
        return {"API": measure_seconds(partial(client.predict, handle_file(path), api_name="/translate"))}

    start_time = time.perf_counter()
    image = load_image(path)
    lines = translator.translate(image).lines
    seconds = {"library": time.perf_counter() - start_time}
    render_overlay(image, lines, next(iter(translator.systems)))
    seconds["library with the overlay"] = time.perf_counter() - start_time
    for measure in (measure_page, measure_api) if index % 2 else (measure_api, measure_page):
        seconds |= measure()
    seconds["last pixel minus the library with the overlay"] = (
        seconds["page, last pixel"] - seconds["library with the overlay"]
    )
    return seconds


def main() -> None:
    arguments, translator = start_experiment(__doc__)
    with tempfile.TemporaryDirectory() as directory:
        image_sets = create_image_sets(arguments.data, Path(directory))
        results: dict[str, Any] = {
            "--help": measure_command("--help"),
            "one line": measure_command("translate", "--text", "-", stdin="禁止吸烟"),
            "one photo": measure_command("translate", image_sets["street"][0]),
        }
        start_time = time.perf_counter()
        with run_server() as (url, process_id):
            results |= {"app ready": time.perf_counter() - start_time, "MB when ready": read_megabytes(process_id)}
            client = Client(url, verbose=False, analytics_enabled=False)
            with open_page(url) as page:
                for name, paths in image_sets.items():
                    rows = [
                        measure_image(translator, client, page, path, index)
                        for index, path in enumerate(paths[:IMAGES_PER_SET])
                    ]
                    time.sleep(IDLE_SECONDS)
                    results[f"app, {name}"] = {
                        "medians": {key: median(row[key] for row in rows) for key in rows[0]},
                        "MB afterwards": read_megabytes(process_id),
                        "peak MB": read_megabytes(process_id, "VmHWM"),
                    }
    save_results(__file__, results)


if __name__ == "__main__":
    main()
