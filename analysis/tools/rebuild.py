"""Rebuilds everything that depends on the weights in checkpoints/, then runs the release tests.

That is the graphs, the atlas, the gallery, the confidence threshold, the scores, and the docs' images.
"""

import subprocess
import sys
from pathlib import Path

from analysis.common import create_data_parser

REPOSITORY = Path(__file__).parents[2]


def list_steps(data_directory: Path) -> dict[str, list[str | Path]]:
    """Return the arguments of `python -m` for each step, in order."""
    data: list[str | Path] = ["--data", data_directory]
    figure = [
        "--word",
        "pet",
        "--true-text",
        "青禾宠物医院",
        "--reference",
        "Qinghe Pet Hospital",
        "--gallery",
        "drawn",
    ]
    return {
        "graphs": ["analysis.tools.export_graphs"],
        "atlas": ["analysis.tools.build_atlas", *data],
        "confidence": ["analysis.tools.calibrate_confidence", *data],
        **{
            name: [f"analysis.experiments.{name}", *data]
            for name in ("text_scores", "street_scores", "image_controls", "code_meaning")
        },
        **{name: [f"analysis.experiments.{name}"] for name in ("exactness", "paper_cases")},
        "figure": ["mctit", "explain", "mctit/ui/examples/1-shop.jpg", *figure, "--figure", "docs/figure.png"],
        "screenshots": ["analysis.tools.take_screenshots"],
        "tests": ["pytest", "tests/release"],
    }


def main() -> None:
    parser = create_data_parser(__doc__)
    parser.add_argument("steps", nargs="*", choices=list_steps(Path()), help="default: all")
    arguments = parser.parse_args()
    for name, command in list_steps(arguments.data.resolve()).items():
        if name in arguments.steps or not arguments.steps:
            print(f"== {name}", flush=True)
            subprocess.run([sys.executable, "-m", *command], cwd=REPOSITORY, check=True)


if __name__ == "__main__":
    main()
