"""What the experiments and benchmarks share: their options, the scores, and where results go."""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import mctit
from mctit.evaluation.metrics import create_metrics
from mctit.translator import Translator

RESULTS_DIRECTORY = Path(__file__).with_name("results")
BLEU, CHRF, _ = create_metrics().values()


def create_data_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--data", type=Path, required=True, help="the data directory; see docs/training.md")
    return parser


def start_experiment(
    description: str | None,
    default_systems: Sequence[str] = mctit.DEFAULT_SYSTEMS,
    parser: argparse.ArgumentParser | None = None,
) -> tuple[argparse.Namespace, Translator]:
    """Parse --data, --checkpoint and --system, and load the translator that they name.

    `parser`, from `create_data_parser`, can have further options.
    """
    parser = parser or create_data_parser(description)
    parser.add_argument("--checkpoint", help="default: the shipped models, whose results are then saved")
    parser.add_argument("--system", action="append")
    arguments = parser.parse_args()
    return arguments, mctit.load(arguments.checkpoint, arguments.system or default_systems)


def create_stock_ocr(parameters: dict[str, Any] | None = None) -> Any:
    from rapidocr import RapidOCR

    return RapidOCR(params={"Global.log_level": "error", **(parameters or {})})


def compute_scores(hypotheses: Sequence[str], references: Sequence[str]) -> dict[str, float]:
    return {
        name: round(metric.corpus_score(hypotheses, [references]).score, 2)
        for name, metric in (("bleu", BLEU), ("chrf", CHRF))
    }


def finish_experiment(name: str, arguments: argparse.Namespace, results: dict[str, Any]) -> None:
    """Print `results` with the metrics' signatures, and write them if they are those of the shipped models."""
    signatures = [str(metric.get_signature()) for metric in (BLEU, CHRF) if hasattr(metric, "num_refs")]
    if signatures:
        results = results | {"signatures": signatures}
    save_results(name, results, write=arguments.checkpoint is None and arguments.system is None)


def save_results(name: str, results: dict[str, Any], write: bool = True) -> None:
    """Print `results`, and write them to analysis/results under the stem of `name`, which may be a module's path."""
    rounded = json.loads(json.dumps(results), parse_float=lambda number: round(float(number), 3))
    text = json.dumps(rounded, indent=2, ensure_ascii=False)
    print(text)
    if write:
        (RESULTS_DIRECTORY / f"{Path(name).stem}.json").write_text(text + "\n", encoding="utf-8")
