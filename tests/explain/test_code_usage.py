import csv
import io
import json
from pathlib import Path

import pytest

import mctit
from mctit.evaluation import evaluate
from mctit.evaluation.code_usage import restore_lines


@pytest.fixture
def table_path(tmp_path):
    """Of two hospitals, one has a reference that the output cannot match."""
    path = tmp_path / "shops.tsv"
    rows = [
        "zh\ten",
        "红星医院\tRed Star Hospital",
        "OPEN\tOPEN",
        "阳光医院\tWrong",
        "青山书店。白云超市\tQingshan Bookstore. Baiyun Supermarket",
    ]
    path.write_text("\n".join(rows), encoding="utf-8")
    return path


def test_each_line_has_its_codes_and_each_code_its_errors(inspector, table_path):
    report = evaluate(table_path, inspector.translator)
    usage, lines = mctit.CodeUsage(inspector, report), restore_lines(inspector.translator, report.run.records)
    traces = [inspector.traces(line, "codebook") for line in lines]
    assert usage.codes_by_line == [[code for trace in items for code in trace.codes] for items in traces]
    code = inspector.atlas.resolve_address("医")
    assert (usage.lines_by_code[code], usage.list_errors(code)) == ([0, 2], [2])
    effects = [inspector.explain(lines[index]).effects[:, 5 + 2].sum() for index in (0, 2)]
    row = usage.to_rows()[code]
    assert (row["lines"], row["errors"], row["error_rate"]) == (2, 1, 0.5)
    assert row["mean_effect"] == pytest.approx(sum(effects) / 2, abs=2e-4)


def test_a_saved_analysis_gives_lines_with_their_images(inspector):
    report = evaluate(Path(__file__).parents[1] / "stored/version1/analysis.json")
    report.run.records.insert(1, report.run.records[0].model_copy(update={"jpeg": None, "ocr": "和平饭店"}))
    lines = restore_lines(inspector.translator, report.run.records)
    assert [line.text for line in lines] == [record.ocr for record in report.run.records]
    assert [line.sentences["codebook"][0].features is None for line in lines] == [False, True, False]


def test_codes_writes_a_row_per_code(run_command, inspector, table_path):
    rows = json.loads(run_command("codes", "--format", "json")[1])
    assert [row["code"] for row in rows] == list(range(32)) and {"title", "uses", "purity"} <= rows[0].keys()
    output = run_command("codes", table_path, "--format", "csv", "--sort", "error_rate")[1]
    first, *_, last = csv.DictReader(io.StringIO(output))
    assert (first["error_rate"], last["error_rate"], last["mean_effect"]) == ("1.0", "", "")
    assert int(first["code"]) in inspector.explain(inspector.translator.translate_text("阳光医院")[0]).trace.codes
    expected = mctit.CodeUsage(inspector, evaluate(table_path, inspector.translator)).to_rows()
    assert json.loads(run_command("codes", table_path, "--format", "json")[1]) == expected
    assert "医院 yī yuàn (hospital)" in run_command("codes")[1]
    assert "--sort errors needs DATA" in run_command("codes", "--sort", "errors")[2]
