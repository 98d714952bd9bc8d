"""Retakes the docs' screenshots of the app, on its first example. Needs Chromium on PATH."""

import argparse
from pathlib import Path

from analysis.benchmarks.server import open_page, run_server, wait_until_idle

DOCS_DIRECTORY = Path(__file__).parents[2] / "docs"
# By file name: what to click, after the screenshots before it.
STEPS = {
    "translate": [],
    "attention": ["#cards .english a >> nth=1"],
    "codes": ["#attention-panel a[href*='code='] >> nth=0"],
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", choices=STEPS, help="default: all")
    names = parser.parse_args().names or list(STEPS)
    with run_server() as (url, _), open_page(url, 1360, 800) as page:
        for name, selectors in STEPS.items():
            for selector in selectors:
                page.click(selector)
                wait_until_idle(page)
            if name in names:
                page.mouse.move(0, 0)
                page.screenshot(path=DOCS_DIRECTORY / f"{name}.png", animations="disabled")


if __name__ == "__main__":
    main()
