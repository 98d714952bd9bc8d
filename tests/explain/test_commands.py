import json
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

import mctit
from mctit.explain.attribution import compute_effects
from mctit.results import Result


def test_explain_writes_a_row_per_target_token(run_command, photo_path):
    status, output, _ = run_command("explain", photo_path, "--format", "json")
    line, _, latin_line = json.loads(output)["lines"]
    assert status == 0 and latin_line["traces"] == {} and list(line["traces"]) == list(mctit.DEFAULT_SYSTEMS)
    for system, trace in line["traces"].items():
        row_count, source_count, code_count = (len(trace[key]) for key in ("target", "source", "codes"))
        assert np.shape(trace["attention"]) == (row_count, source_count + code_count)
        assert np.shape(trace["effects"]) == (row_count, code_count)
        assert np.shape(trace["source_effects"]) == (row_count, source_count)
        np.testing.assert_allclose(np.sum(trace["attention"], 1), 1, atol=1e-4)
        assert bool(code_count) == (system == "codebook")
        assert (trace["source"][2], trace["pinyin"][2]) == ("医", "yī") and "medic" in trace["gloss"][2]
        assert "".join(trace["target"][row] for row in trace["words"][2]["rows"]) == " Hospital"


def test_the_sentences_of_a_line_form_blocks(inspector):
    [line] = inspector.translator.translate_text("青山医院。白云超市")
    trace = inspector.record(Result(None, [line]))["lines"][0]["traces"]["codebook"]
    first, second = line.sentences["codebook"]
    row, column = len(first.target.tokens) + 1, len(first.source.tokens)
    expected = compute_effects(inspector.translator.systems["codebook"].model, second)[:, len(second.source.tokens) :]
    effects = np.array(trace["effects"])
    np.testing.assert_allclose(effects[row:, column:], expected, atol=1e-5)
    assert not effects[row:, :column].any() and not effects[:row, column:].any()
    assert "".join(trace["target"][row] for row in trace["words"][-1]["rows"]) == " Supermarket"


def test_explain_prints_each_word_with_its_glossed_causes(run_command, photo_path):
    [row] = [row for row in run_command("explain", photo_path)[1].splitlines() if row.startswith("2  ") and "%" in row]
    assert "Hospital" in row and "yī" in row


def test_explain_follows_a_word_of_any_line_into_the_figure(run_command, photo_path, tmp_path):
    options = ["--word", "bank", "--contrast", "Hospital", "--columns", 1, "--figure", tmp_path / "figure.png"]
    status, output, _ = run_command("explain", photo_path, *options, "--format", "json")
    explanation = json.loads(output)["explanation"]
    assert (status, explanation["text"], explanation["word"]) == (0, "和平银行", "Bank")
    assert explanation["contrast_probability"] < explanation["probability"]
    assert Image.open(tmp_path / "figure.png").width == 909  # 3.03 inches at 300 dpi


def test_code_prints_and_draws_a_page(run_command, tmp_path):
    status, output, _ = run_command("code", "医", "--figure", tmp_path / "code.svg")
    assert status == 0 and "yī yuàn" in output and "Red Star Hospital" in output
    assert "<svg" in (tmp_path / "code.svg").read_text()
    page = json.loads(run_command("code", "医", "--format", "json")[1])
    assert page["words"][0] == {"token": "医院", "pinyin": "yī yuàn", "gloss": "hospital", "count": 6}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["code", 32], "there is no code 32; expected 0 to 31"),
        (["code", "商店"], "expected a code's number or an address"),
        (["code", 7, "--system", "gated-fusion"], "only a codebook system"),
        (["code", 7, "--figure", "a.gif"], "expected a figure name that ends in"),
        (["explain", "PHOTO", "--figure", "PHOTO"], "would overwrite its input image"),
        (["explain", "PHOTO", "--head", 3], "--head is 3; expected 1 to 2"),
        (["explain", "PHOTO", "--line", 4], "there is no line 4; the image has 3"),
        (["explain", "PHOTO", "--line", 3], "nothing to explain"),
    ],
)
def test_an_invalid_argument_names_its_cause(run_command, photo_path, arguments, message):
    status, output, error = run_command(*(photo_path if argument == "PHOTO" else argument for argument in arguments))
    assert (status, output) == (1, "") and message in error


def test_the_exports_are_imported_lazily():
    script = "import sys, mctit.cli.main; assert 'torch' not in sys.modules and 'Inspector' in dir(mctit)"
    subprocess.run([sys.executable, "-c", script], check=True)
    assert all(getattr(mctit, name) for name in mctit.__all__) and not hasattr(mctit, "Missing")
