"""Runs the benchmarks, each in its own process, and writes docs/speed.md from their results. Linux only."""

import json
import subprocess
import sys
from pathlib import Path

import jinja2

from analysis.common import RESULTS_DIRECTORY, create_data_parser

BENCHMARKS = [
    "speed",
    "interfaces",
    "features",
    "fairness",
    "load",
    "inspection",
    "code_browser",
    "quality_cost",
    "memory",
]
BENCHMARKS_WITHOUT_DATA = {"load", "code_browser"}
TEMPLATE_PATH = Path(__file__).with_name("speed.md.jinja")
DOCUMENT_PATH = Path(__file__).parents[2] / "docs/speed.md"


def render_document() -> str:
    environment = jinja2.Environment(undefined=jinja2.StrictUndefined, trim_blocks=True, keep_trailing_newline=True)
    environment.filters["fixed"] = lambda number, digit_count=0: f"{number:,.{digit_count}f}"
    environment.filters["milliseconds"] = lambda seconds: f"{1000 * seconds:,.0f}"
    results = {name: json.loads((RESULTS_DIRECTORY / f"{name}.json").read_bytes()) for name in BENCHMARKS}
    return environment.from_string(TEMPLATE_PATH.read_text(encoding="utf-8")).render(results)


def main() -> None:
    parser = create_data_parser(__doc__)
    parser.add_argument("names", nargs="*", choices=BENCHMARKS, help="default: all; the others keep their results")
    arguments = parser.parse_args()
    for name in arguments.names or BENCHMARKS:
        print(f"== {name}", flush=True)
        options = [] if name in BENCHMARKS_WITHOUT_DATA else ["--data", arguments.data]
        subprocess.run([sys.executable, "-m", f"analysis.benchmarks.{name}", *options], check=True)
    DOCUMENT_PATH.write_text(render_document(), encoding="utf-8")


if __name__ == "__main__":
    main()
