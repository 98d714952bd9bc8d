"""Scores, significance, error categories, breakdowns and the report's output formats."""

import random

import pytest
import sacrebleu
from hypothesis import given
from hypothesis import strategies as st
from sacrebleu.significance import PairedTest

from mctit import MctitError
from mctit.evaluation import EvaluationReport, exports, reports, score
from mctit.evaluation.metrics import run_paired_bootstrap
from mctit.evaluation.records import EvaluationRun, Record

REFERENCES = ["Bank of China", "No parking here", "Exit", "Fresh fruit shop"]
HYPOTHESES = {
    "first": ["Bank of China", "No parking here", "Exit", "shop"],
    "second": ["China", "No stopping here", "Exit", "Fresh fruit shop"],
}


@pytest.fixture(scope="module")
def report():
    return score(HYPOTHESES, REFERENCES, ["中国银行", "此处禁止停车", "出口", "水果店"])


def create_report(ocr, output, oracle_outputs, **fields):
    record = Record(
        ocr=ocr,
        zh="商店",
        en="Sunny pet supplies store",
        outputs={"a": output},
        oracle_outputs=oracle_outputs,
        **fields,
    )
    return EvaluationReport(EvaluationRun(name="<i>", input_description="", records=[record]))


def test_identical_systems_have_p_of_one_and_one_line_is_not_significant():
    outputs = {"base": REFERENCES * 5, "same": [text.upper() for text in REFERENCES] * 5}
    outputs["one line"] = ["Door", *outputs["base"][1:]]
    scores = run_paired_bootstrap(outputs, REFERENCES * 5).scores
    for metric in ("bleu", "chrf", "ter"):
        assert [system[f"{metric}_p"] for system in scores.values()] == [None, 1, 1]


def test_p_value_is_sacrebleus_when_many_lines_differ():
    rng = random.Random(0)
    references, first, second = ([" ".join(rng.choices("abcd", k=6)) for _ in range(60)] for _ in range(3))
    metrics = {"chrf": sacrebleu.CHRF(lowercase=True)}
    expected = PairedTest([("first", first), ("second", second)], metrics, [references], "bs")()[1]["chrF2"][1]
    scores = run_paired_bootstrap({"first": first, "second": second}, references, ["chrf"]).scores["second"]
    assert scores == pytest.approx({"chrf": expected.score, "chrf_ci": expected.ci, "chrf_p": expected.p_value})
    assert 0.001 < expected.p_value < 1


@pytest.mark.parametrize(("ocr", "output", "oracle_output", "expected"), [
    ("商 店。", "Sunny Pet Supplies Store", "Sunny Pet Supplies Store", "right"),
    ("商店", "Bank", "Bank", "translation error"),
    ("高店", "Bank", "Hotel", "translation error"),
    ("高店", "High shop", "Sunny Pet Supplies Store", "OCR error passed on"),
    ("高店", "Sunny Pet Supplies High Store", "Sunny Pet Supplies Store", "OCR error passed on"),
    ("高店", "Sunny Pet Supplies", "Sunny Pet Supplies Shop", "OCR error passed on"),
    ("高店", "Sunny Pet Supplies", "Sunny Petshop", "OCR error passed on"),
    ("高店", "The Sunny Pet Supplies Shop", "Sunny Pet Supplies Shop", "OCR error repaired"),
    ("高店", "Sunny Pet Supplies Store", "Sunny Pet Supplies Shop", "OCR error repaired"),
    ("", "", "Sunny Pet Supplies Store", "missed line"),
])  # fmt: skip
@pytest.mark.parametrize("oracle_system", ["a", "another system"])
def test_error_category(ocr, output, oracle_output, expected, oracle_system):
    assert create_report(ocr, output, {oracle_system: oracle_output}).categories == [{"a": expected}]


def test_comparison_counts_wins_and_lists_the_largest_differences(report):
    comparison = report.summary["comparisons"]["second"]
    assert (comparison["wins"], comparison["ties"], comparison["losses"]) == (2, 1, 1)
    assert [example["line"] for example in comparison["largest_wins"]] == [1, 2]
    assert [example["outputs"]["first"] for example in comparison["largest_losses"]] == ["shop"]
    assert comparison["words_won"] == {"bank": 1, "of": 1, "parking": 1}
    assert comparison["words_lost"] == {"fresh": 1, "fruit": 1}


def test_word_accuracy_is_bucketed_by_frequency_and_clipped():
    buckets = score({"mine": ["shop shop shop", "tea"]}, ["tea shop", "fruit shop"]).summary["word_accuracy"]["buckets"]
    assert {title: bucket["words"] for title, bucket in buckets.items()} == {"1": 2, "2-4": 2}
    assert buckets["1"]["systems"]["mine"]["f1"] == 0
    assert buckets["2-4"]["systems"]["mine"] == pytest.approx({"precision": 100 / 3, "recall": 50, "f1": 40})


@given(st.lists(st.tuples(*[st.text("ab c", max_size=6)] * 3), min_size=1, max_size=5))
def test_swapping_the_systems_swaps_wins_and_losses(rows):
    references, first, second = zip(*rows, strict=True)
    scores = score({"first": first, "second": second}, references)
    forward, backward = scores.compare("first", "second"), scores.compare("second", "first")
    assert (forward["wins"], forward["words_won"]) == (backward["losses"], backward["words_lost"])
    assert forward["wins"] + forward["ties"] + forward["losses"] == len(rows)


def test_dataframes_have_a_row_per_line_or_per_system(report):
    lines, systems = report.to_dataframe(), report.to_dataframe("systems")
    assert lines.loc[4, ["en", "first", "second chrF", "second blame"]].tolist() == [
        REFERENCES[3],
        "shop",
        100,
        "right",
    ]
    expected_chrf = sacrebleu.CHRF(lowercase=True).corpus_score(HYPOTHESES["second"], [REFERENCES]).score
    assert systems.loc["second", "chrf"] == pytest.approx(expected_chrf)
    assert systems.loc["first", ["right", "translation error"]].tolist() == [3, 1]


def test_latex_marks_the_best_and_significant_scores_and_escapes_names():
    references = ["No parking in this area"] * 20
    latex = score({"a_1 & 50%": references, "[b]\n": ["no"] * 20}, references).to_latex()
    first_row, second_row = latex.partition("\\midrule\n")[2].splitlines()[:2]
    assert (
        first_row.startswith(r"a\_1 \& 50\% & ") and r"\textbf{100.00}" in first_row and r"\textbf{0.00}" in first_row
    )
    assert second_row.startswith("{[}b] & ") and r"\dagger" in second_row and r"\textbf" not in second_row


def test_notebook_view_has_plots_and_escapes_system_names():
    html = score({r"_<b>$\x$": ["!"]}, ["?"])._repr_html_()  # no words, and a name that is invalid mathtext
    assert "data:image/png;base64," in html and "&lt;b&gt;" in html and "<b>" not in html


def test_user_text_stays_text_in_html_and_csv():
    single_report = create_report("高店", "<script>{{ 7 * 7 }}", {}, tags=["<b>"], note="=1+1")
    assert single_report.summary["confusions"] == [{"true": "商", "read": "高", "count": 1}]
    html = reports.render_page(single_report)
    assert "&lt;script&gt;{{ 7 * 7 }}" in html and "<del>高</del><ins>商</ins>店" in html
    assert not any(tag in html for tag in ("<script", "<b>", "<i>"))
    assert exports.format_csv(single_report).decode().rstrip().endswith(",'=1+1")


@pytest.mark.parametrize(("hypotheses", "references", "message"), [
    ({"mine": ["Exit"]}, ["Exit", "Bank"], "the hypotheses of mine: expected 2 lines, found 1"),
    ({"mine": [float("nan")]}, ["Exit"], "expected strings, found nan"),
    ({"mine": ["Exit"]}, "Exit", "found one string"),
    (["Exit"], ["Exit"], "hypotheses such as"),
])  # fmt: skip
def test_score_refuses_misaligned_input(hypotheses, references, message):
    with pytest.raises(MctitError, match=message):
        score(hypotheses, references)
