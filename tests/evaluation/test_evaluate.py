"""`mctit evaluate` and `mctit.evaluation.evaluate`, on the tiny checkpoint."""

import dataclasses
import errno
import json
import os
import subprocess
import sys

import numpy as np
import pytest

import mctit
from mctit.cli.main import main
from mctit.evaluation import HuggingFaceSystem, evaluate
from mctit.evaluation.degradations import DEGRADATIONS
from mctit.evaluation.records import EvaluationRun
from mctit.io.files import write_new_directory
from mctit.results import Result
from tests.helpers import render_lines

TABLE = """id\tocr\tzh\ten\tMine
1\t阳光医院\t阳光医院\tSunshine Hospital\tThe Sunshine Hospital
2\t青山书唐\t青山书店\tThe old Qingshan Bookstore of this town\tThe old Qingshan Book Tang of this town
3\t\t和平饭店\tPeace Restaurant\t
"""


@pytest.fixture(scope="module")
def tiny_translator(tiny):
    return mctit.load(tiny.directory)


@pytest.fixture
def table(tmp_path):
    (tmp_path / "set.tsv").write_text(TABLE, "utf-8")
    return tmp_path / "set.tsv"


@pytest.fixture
def run_command(tiny, capsys):
    def run(*arguments):
        status = main(["evaluate", "--checkpoint", str(tiny.directory), *map(str, arguments)])
        return status, *capsys.readouterr()

    return run


def write_photos(directory, photos):
    """Write labels.jsonl for `photos`, which maps a file name to (zh, en) pairs."""
    rows = [{"image": name, "lines": [{"zh": zh, "en": en} for zh, en in lines]} for name, lines in photos.items()]
    (directory / "labels.jsonl").write_text("\n".join(map(json.dumps, rows)))


def test_scores_and_signatures_equal_those_of_the_sacrebleu_command(run_command, table, tmp_path):
    table = table.rename(tmp_path / os.fsdecode("表.tsv".encode("gbk")))
    status, output, _ = run_command(table, "--format", "json", "--out", tmp_path / "out")
    summary = json.loads(output)
    assert status == 0 and summary["data"].endswith(r"\xb1\xed.tsv")
    assert list(summary["systems"]) == ["codebook", "gated-fusion", "text-only", "Mine"]
    assert summary["unscored_columns"] == ["id"]
    command = "-m sacrebleu ref.txt -i hyp4.Mine.txt -m bleu chrf ter -lc --chrf-lowercase -w 4".split()  # noqa: SIM905
    expected_scores = json.loads(subprocess.check_output([sys.executable, *command], cwd=tmp_path / "out"))
    for metric, expected in zip(("bleu", "chrf", "ter"), expected_scores, strict=True):
        assert summary["systems"]["Mine"][metric] == pytest.approx(expected["score"], abs=1e-4)
        assert expected["score"] > 0 and summary["signatures"][metric] == expected["signature"]
    assert json.loads(run_command(tmp_path / "out/analysis.json", "--format", "json")[1]) == summary
    assert json.loads((tmp_path / "out/summary.json").read_bytes()) == summary


def test_hypothesis_file_is_scored_like_a_column(run_command, table, tmp_path):
    (tmp_path / "hyp.txt").write_text("The Sunshine Hospital\nThe old Qingshan Book Tang of this town\n\n", "utf-16")
    table.write_text(TABLE, "gb18030")
    options = ["--hyp", f"copy={tmp_path / 'hyp.txt'}", "--system", "codebook", "--encoding", "gb18030"]
    status, latex, _ = run_command(table, *options, "--format", "latex", "--figure", tmp_path / "plots.svg")
    rows = dict(line.split(" & ", 1) for line in latex.splitlines() if " & " in line)
    assert status == 0 and rows["copy"] == rows["Mine"] != rows["codebook"]
    assert "<svg" in (tmp_path / "plots.svg").read_text()
    assert "Largest differences: codebook minus copy" in run_command(table, *options)[1]


@pytest.mark.parametrize(("options", "message"), [
    (["--train", "missing.tsv"], "missing.tsv: No such file"),
    (["--hyp", "set.tsv"], "expected NAME=FILE"),
    (["--hyp", "other=set.tsv"], "set.tsv: expected 3 lines, one for each reference, found 4"),
    (["--hyp", "Mine=set.tsv"], "two systems are named Mine"),
    (["--degrade", "blur"], "--degrade needs a directory"),
    (["--out", "."], "not empty"),
    (["--out", "set.tsv/out"], "found a file"),
    (["--figure", "set.tsv/plots.png"], "found a file"),
])  # fmt: skip
def test_inputs_and_outputs_are_checked_before_any_model_loads(run_command, table, monkeypatch, options, message):
    monkeypatch.chdir(table.parent)
    monkeypatch.setattr("mctit.cli.evaluate._load_systems", lambda *_: pytest.fail("the models were loaded"))
    status, output, error = run_command("set.tsv", "--out", "out", *options)
    assert (status, output) == (1, "") and message in error
    assert list(table.parent.iterdir()) == [table]


def test_out_survives_a_second_run_a_full_disk_and_a_closed_pipe(run_command, table, tmp_path, monkeypatch):
    def fill_disk(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    def interrupt_printing(*_):
        raise KeyboardInterrupt

    arguments = table, "--system", "codebook", "--out", tmp_path / "out"
    with write_new_directory(tmp_path / "out"):
        assert "another process" in run_command(*arguments)[2]
    with monkeypatch.context() as patch:
        patch.setattr("mctit.evaluation.exports.format_csv", fill_disk)
        assert run_command(*arguments) == (1, "", f"mctit: {tmp_path / 'out'}: No space left on device\n")
    monkeypatch.setattr("mctit.cli.evaluate._print_report", interrupt_printing)
    run_command(*arguments)
    assert len(EvaluationRun.load(tmp_path / "out/analysis.json").records) == 3


def test_default_system_is_left_out_for_a_column_of_its_name_or_a_failed_download(run_command, table, monkeypatch):
    get_feature_extractor = mctit.translator.Translator.get_feature_extractor

    def fail_for_gated_fusion(translator, name):
        if name == "gated-fusion":
            raise mctit.MctitError("cannot load this ViT")
        return get_feature_extractor(translator, name)

    monkeypatch.setattr(mctit.translator.Translator, "get_feature_extractor", fail_for_gated_fusion)
    table.write_text(TABLE.replace("Mine", "text-only"), "utf-8")
    status, output, error = run_command(table, "--drawn", "--format", "json")
    summary = json.loads(output)
    assert (status, list(summary["systems"])) == (0, ["codebook", "text-only"])
    assert "OCR confidence" in summary["slices"] and "gated-fusion is left out" in error


def test_photos_count_a_missed_line_and_skip_a_missing_file(run_command, tmp_path):
    render_lines("阳光医院").save(tmp_path / "a.png")
    lines = [("阳光医院", "Sunshine Hospital"), ("停车场", "Parking"), ("没有英文", None)]
    write_photos(tmp_path, {"gone.png": [("出口", "Exit")], "a.png": lines})
    status, output, error = run_command(tmp_path, "--format", "json", "--system", "codebook")
    summary = json.loads(output)
    categories = {name: count for name, count in summary["systems"]["codebook"]["blame"].items() if count}
    assert categories == {"right": 1, "missed line": 1}
    assert status == 1 and list(summary["skipped_images"]) == ["gone.png"] and "gone.png is left out" in error


def test_joined_labels_are_one_line_and_the_ocr_gets_the_degraded_photo(tiny_translator, tmp_path, monkeypatch):
    images = []

    def translate_as_one_line(image):
        images.append(image)
        [line] = tiny_translator.translate_text("阳光医院")
        return Result(None, [dataclasses.replace(line, crop=image)])

    monkeypatch.setattr(tiny_translator, "translate", translate_as_one_line)
    render_lines("阳光医院", size=(800, 200)).save(tmp_path / "a.png")
    write_photos(tmp_path, {"a.png": [("医院", "Hospital"), ("出口", None), ("阳光", "Sunshine")]})
    report = evaluate(tmp_path, tiny_translator, hypotheses={"mine": ["Clinic", "Sunny"]}, degrade="small")
    [record] = report.run.records
    assert (record.zh, record.en, record.outputs["mine"]) == ("阳光医院", "Sunshine Hospital", "Sunny Clinic")
    assert report.categories[0]["codebook"] == "right" and report.summary["labels"] == 2
    assert [image.size for image in images] == [(400, 100)]


def test_degradations_are_deterministic_and_lower_the_contrast_of_edges():
    image = render_lines("阳光医院", size=(1000, 200))
    for name in ("blur", "dark"):
        first, second = (np.asarray(DEGRADATIONS[name](image), int) for _ in range(2))
        assert np.array_equal(first, second) and first.shape == (200, 1000, 3)
        assert np.abs(np.diff(first, axis=1)).max() < 100
    assert DEGRADATIONS["small"](image.resize((100, 20))).size == (100, 20)


def test_hugging_face_model_is_a_further_system(tiny_translator, tmp_path):
    """With google-t5/t5-small, from the Hub. It knows no Chinese, so it translates English into German here."""
    system = HuggingFaceSystem("google-t5/t5-small", prompt="translate English to German: {text}")
    text = (
        "ocr,zh,en\nThank you.,,Danke.\n,The house is small.,Das Haus ist klein.\nThe house is big.,,Das Haus ist groß."
    )
    (tmp_path / "set.csv").write_text(text, "utf-8")
    records = evaluate(tmp_path / "set.csv", tiny_translator, hf_models=[system]).run.records
    outputs = [record.outputs[system.name] for record in records]
    assert "dank" in outputs[0].lower() and outputs[1:] == ["", "Das Haus ist groß."]
    assert records[1].oracle_outputs[system.name] == "Das Haus ist klein."
    with pytest.raises(mctit.MctitError, match="expected at most 500"):
        system.translate(["word " * 600])


@pytest.mark.parametrize("name", ["runs/my-model", "./model", "model", "a/b/c"])
def test_mistyped_model_directory_is_not_requested_from_the_hub(name, monkeypatch):
    monkeypatch.setattr("transformers.AutoConfig.from_pretrained", lambda *_, **__: pytest.fail("it was requested"))
    with pytest.raises(mctit.MctitError, match="no such model directory"):
        HuggingFaceSystem(name)
