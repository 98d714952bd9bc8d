"""The files of `mctit evaluate --out`."""

import csv
import io
import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mctit.evaluation import reports, tables
from mctit.evaluation.records import EvaluationRun
from mctit.io.plotting import serialize_figure
from mctit.writers import escape_csv_formula

if TYPE_CHECKING:
    from mctit.evaluation.scoring import EvaluationReport

MAX_FILE_NAME_CHARACTERS = 40  # of the system's name in a hypothesis file's name


def build_line_rows(report: EvaluationReport) -> list[list[Any]]:
    """Return the header of lines.csv, then a row for each line."""
    systems = report.run.systems
    system_columns = [system + suffix for system in systems for suffix in ("", " chrF", " blame")]
    header = ["image", "ocr", "zh", "en", *system_columns, "tags", "note"]
    metadata_columns = list(report.run.records[0].metadata)
    rows: list[list[Any]] = [header + [f"input {name}" if name in header else name for name in metadata_columns]]
    for record, chrf, categories in zip(report.run.records, report.chrf, report.categories, strict=True):
        row: list[Any] = [record.image, record.ocr, record.zh or "", record.en]
        for system in systems:
            row += [record.outputs[system], round(chrf[system], 1), categories[system]]
        row += [", ".join(record.tags), record.note]
        rows.append(row + [record.metadata.get(name, "") for name in metadata_columns])
    return rows


def format_csv(report: EvaluationReport) -> bytes:
    """Return lines.csv, with the byte-order mark that Excel needs to read it as UTF-8."""
    file = io.StringIO()
    csv.writer(file).writerows([escape_csv_formula(str(cell)) for cell in row] for row in build_line_rows(report))
    return file.getvalue().encode("utf-8-sig")


def build_comet_files(run: EvaluationRun) -> dict[str, str]:
    """Return the source, reference and hypothesis files that COMET and sacreBLEU read, by file name."""
    columns = {"src.txt": [record.source for record in run.records], "ref.txt": [record.en for record in run.records]}
    for number, system in enumerate(run.systems, 1):
        stem = "".join(character if character.isalnum() else "-" for character in system[:MAX_FILE_NAME_CHARACTERS])
        columns[f"hyp{number}.{stem}.txt"] = [record.outputs[system] for record in run.records]
    return {name: "".join(" ".join(line.split()) + "\n" for line in lines) for name, lines in columns.items()}


def write_files(report: EvaluationReport, directory: Path) -> None:
    texts = build_comet_files(report.run) | {
        "analysis.json": report.run.model_dump_json(),
        "summary.json": json.dumps(report.summary, ensure_ascii=False, indent=2) + "\n",
        "scores.tex": tables.format_latex(report.summary),
        "report.html": reports.render_page(report),
    }
    for name, text in texts.items():
        (directory / name).write_bytes(text.encode())
    (directory / "lines.csv").write_bytes(format_csv(report))
    (directory / "plots.pdf").write_bytes(serialize_figure(report.plot(), "pdf"))
