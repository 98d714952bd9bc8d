"""`mctit codes`."""

import argparse
import csv
import json
import sys
from typing import Any

from mctit.cli.loading import load_translator
from mctit.errors import MctitError
from mctit.evaluation.api import EvaluationJob
from mctit.evaluation.code_usage import CachingTranslator, CodeUsage
from mctit.explain.indexing import DRAWN, get_codebook_model
from mctit.explain.inspector import Inspector
from mctit.io.terminal import print_message, print_table
from mctit.writers import escape_csv_formula

DATA_COLUMNS = ("lines", "mean_effect", "errors", "error_rate")
PERCENT_COLUMNS = ("purity", "error_rate")


def list_codes(arguments: argparse.Namespace) -> int:
    if arguments.data is None and (arguments.sort in DATA_COLUMNS or arguments.drawn):
        raise MctitError(f"{'--drawn' if arguments.drawn else f'--sort {arguments.sort}'} needs DATA")
    job = arguments.data and EvaluationJob(arguments.data, {}, arguments.drawn, None, None, arguments.encoding)
    arguments.system = arguments.system or ["codebook"]
    inspector = Inspector(CachingTranslator(load_translator(arguments)), DRAWN)
    get_codebook_model(inspector.translator)  # fails before the work if there is none
    if job:
        report = job.run(inspector.translator, [])
        for image, cause in report.run.skipped_images.items():
            print_message(f"{image} is left out: {cause}")
        rows = CodeUsage(inspector, report).to_rows()
    else:
        rows = inspector.atlas.to_rows()
    if arguments.sort != "code":
        rows.sort(key=lambda row: (row[arguments.sort] is None, -(row[arguments.sort] or 0)))

    if arguments.format == "json":
        print(json.dumps(rows, ensure_ascii=False))
    elif arguments.format == "csv":
        writer = csv.writer(sys.stdout)
        writer.writerow(rows[0])
        for row in rows:
            writer.writerow(escape_csv_formula(cell) if isinstance(cell, str) else cell for cell in row.values())
    else:
        print_table(sys.stdout, None, list(rows[0]), ([_format_cell(*item) for item in row.items()] for row in rows))
    return 0


def _format_cell(column: str, value: Any) -> str:
    if isinstance(value, float):
        return f"{value:.0%}" if column in PERCENT_COLUMNS else f"{value:.3f}"
    return "" if value is None else str(value)
