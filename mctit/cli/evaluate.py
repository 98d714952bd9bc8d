"""`mctit evaluate`."""

import argparse
import json
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from mctit import DEFAULT_SYSTEMS
from mctit.errors import MctitError
from mctit.evaluation import exports, tables
from mctit.evaluation.api import EvaluationJob
from mctit.evaluation.scoring import EvaluationReport
from mctit.io.files import check_output_path, get_display_name, write_new_directory
from mctit.io.plotting import check_figure_path, save_figure
from mctit.io.terminal import print_message, print_table, sanitize_terminal_text

if TYPE_CHECKING:
    from mctit.translator import Translator


def evaluate(arguments: argparse.Namespace) -> int:
    """Check all inputs and outputs, do the work, write the files, and only then print."""
    if arguments.figure:
        check_figure_path(arguments.figure)
        check_output_path(arguments.figure)
    hypotheses = _parse_hypothesis_options(arguments.hyp)
    with write_new_directory(arguments.out) if arguments.out else nullcontext() as staging_directory:
        job = EvaluationJob(
            arguments.data, hypotheses, arguments.drawn, arguments.degrade, arguments.train, arguments.encoding
        )
        if job.saved_run and arguments.hf_model:
            from mctit.model.device_selection import select_device

            select_device(arguments.device)
        report = job.run(None if job.saved_run else _load_systems(arguments, job), arguments.hf_model)
        if staging_directory:
            exports.write_files(report, staging_directory)
    if arguments.figure:
        save_figure(report.plot(), arguments.figure)
    for image, cause in report.run.skipped_images.items():
        print_message(f"{image} is left out: {cause}")
    _print_report(report, arguments.format)
    return 1 if report.run.skipped_images and not job.saved_run else 0


def _parse_hypothesis_options(options: list[str]) -> dict[str, Path]:
    hypotheses = {}
    for option in options:
        name, _, path = option.partition("=")
        name = get_display_name(name.strip())
        if not name or not path:
            raise MctitError(f"--hyp {option}: expected NAME=FILE")
        if name in hypotheses:
            raise MctitError(f"--hyp {option}: two systems are named {name}; rename one")
        hypotheses[name] = Path(path).expanduser()  # the shell leaves a ~ after = unexpanded
    return hypotheses


def _load_systems(arguments: argparse.Namespace, job: EvaluationJob) -> Translator:
    """Load each --system, or else all that the checkpoint has, that the user does not replace, and that can run."""
    from mctit.cli.loading import load_translator
    from mctit.model.checkpoint import BACKBONE_NAME, Checkpoint

    if arguments.system:
        return load_translator(arguments)
    names = Checkpoint.find(arguments.checkpoint).list_models()
    excluded_names = {BACKBONE_NAME, *job.system_names} - set(DEFAULT_SYSTEMS)
    arguments.system = (
        sorted(set(names) - excluded_names, key=lambda name: (name not in DEFAULT_SYSTEMS, name)) or names
    )
    translator = load_translator(arguments)
    if job.is_photo_directory or job.drawn:
        for name in list(translator.systems):
            try:
                translator.get_feature_extractor(name)  # may download a ViT
            except MctitError as error:
                if len(translator.systems) == 1:
                    raise
                print_message(f"{name} is left out: {error}")
                del translator.systems[name]
    return translator


def _print_report(report: EvaluationReport, output_format: str) -> None:
    summary = report.summary
    if output_format == "json":
        print(json.dumps(summary, ensure_ascii=False))
    elif output_format == "latex":
        print(report.to_latex(), end="")
    else:
        print(sanitize_terminal_text(tables.format_heading(summary)), end="\n\n")
        score_table = tables.build_score_table(summary)
        for table in (score_table, *tables.build_breakdown_tables(summary), *tables.build_difference_tables(summary)):
            print_table(sys.stdout, *table)
        print(*summary["signatures"].values(), sep="\n")
