"""Seconds for a one-word request to /translate_text: alone, and while a request of 3,000 lines runs."""

import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import median

from gradio_client import Client

from analysis.benchmarks.interfaces import measure_seconds
from analysis.benchmarks.server import run_server
from analysis.common import create_data_parser, save_results
from mctit.data.tables import read_example_table
from mctit.ui.limits import MAX_TEXT_CHARACTERS, MAX_TEXT_LINES

WORD = "出口"
PAUSE_SECONDS = 0.7  # between one-word requests


def main() -> None:
    rows = read_example_table(create_data_parser(__doc__).parse_args().data / "ocrmt30k/train.tsv")
    texts = dict.fromkeys(row.cells["zh"] for row in rows)
    lines = [text for text in texts if 6 <= len(text) <= MAX_TEXT_CHARACTERS // MAX_TEXT_LINES][:MAX_TEXT_LINES]
    with run_server() as (url, _), ThreadPoolExecutor() as pool:
        translate_word, translate_lines = (
            partial(Client(url, verbose=False, analytics_enabled=False).predict, text, api_name="/translate_text")
            for text in (WORD, "\n".join(lines))
        )
        alone_seconds = [measure_seconds(translate_word) for _ in range(10)]
        large_request, beside_seconds = pool.submit(measure_seconds, translate_lines), []
        time.sleep(PAUSE_SECONDS)
        while not large_request.done():
            beside_seconds.append(measure_seconds(translate_word))
            time.sleep(PAUSE_SECONDS)
    save_results(
        __file__,
        {
            "alone, median": median(alone_seconds),
            "beside, median": median(beside_seconds),
            "beside, max": max(beside_seconds),
            "one-word requests beside it": len(beside_seconds),
            "lines": len(lines),
            "the large request": large_request.result(),
        },
    )


if __name__ == "__main__":
    main()
