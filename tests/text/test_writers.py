import csv
import io
import json

import pytest

from mctit.decoding.constraints import PENALTIES
from mctit.decoding.generation import Translation
from mctit.results import WARNING_DESCRIPTIONS, Line, Result
from mctit.text.correction import Candidate, Choice, Correction
from mctit.writers import WRITERS, escape_csv_formula

LINE = Line(
    "匆<b>",
    {"codebook": "Enter"},
    {"codebook": [Translation(None, None, None, "Enter", 0.1, ("missing_negation",))]},
    correction=Correction((Choice("勿<b>", (Candidate("匆", 0.5, 0),)),)),
)
RESULTS = [Result("a.pdf", [LINE], page=2, discarded_box_count=3), Result("b.jpg", [], "the file is empty")]


def write(format_name):
    output = io.StringIO()
    WRITERS[format_name](output, ["codebook"]).write(RESULTS)
    return output.getvalue()


def test_every_format_shows_warnings_corrections_pages_and_discarded_boxes():
    record = json.loads(write("jsonl").splitlines()[0])
    assert (record["page"], record["discarded_boxes"]) == (2, 3)
    assert record["lines"][0]["warnings"] == {"codebook": ["missing_negation"]}
    assert record["lines"][0]["corrected_text"] == "勿<b>"

    row, failure = csv.DictReader(io.StringIO(write("csv")))
    cells = [row[column] for column in ("codebook", "warnings", "corrected_text", "page", "discarded_boxes")]
    assert cells == ["Enter", "codebook: missing_negation", "勿<b>", "2", "3"]
    assert failure["error"] == "the file is empty"

    for text in ("a.pdf, page 2 (unreadable boxes: 3)", "匆<b> (corrected: 勿<b>)", "Enter [! missing negation]"):
        assert text in write("table")


def test_a_result_is_a_dataframe_and_an_escaped_html_table():
    assert RESULTS[0].to_dataframe().loc[0, ["text", "codebook", "page"]].tolist() == ["匆<b>", "Enter", 2]
    html = RESULTS[0]._repr_html_()
    assert "勿&lt;b&gt;" in html and "<b>" not in html and "missing_negation" in html
    assert "the file is empty" in RESULTS[1]._repr_html_()


def test_every_kind_of_warning_has_a_description():
    assert list(WARNING_DESCRIPTIONS) == [*PENALTIES, "low_confidence"]


@pytest.mark.parametrize("text", ["-18°C", "-18℃以下保存", "-18°C to -25°C", "-5.00", "-35.5 yuan", "-5%", "a=b"])
def test_a_negative_amount_is_not_escaped(text):
    assert escape_csv_formula(text) == text


@pytest.mark.parametrize("text", ["=1+1", " =A1", "+86 21", "@SUM(A1)", "-A1", "-2+3", "-1 +SUM(A1)", "-1°+SUM(A1)"])
def test_a_formula_is_escaped(text):
    assert escape_csv_formula(text) == f"'{text}"
