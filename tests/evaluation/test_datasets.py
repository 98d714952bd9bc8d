"""Test tables, labels.jsonl, hypothesis files and training tables."""

import pytest

from mctit import MctitError
from mctit.evaluation import score
from mctit.evaluation.datasets import read_hypotheses, read_labels, read_photo_examples, read_table
from mctit.evaluation.training_data import TrainingData


def write_file(path, text, encoding="utf-8"):
    path.write_bytes(text.encode(encoding))
    return path


def test_only_columns_of_english_are_systems(tmp_path):
    text = (
        "id,zh,en,v2,Notes,score,key2,说明\n"
        "first,出口,Exit,Way out,check this,0.5,img_01,门口\n"
        "last,5元,5 yuan,5,,1,b2,\n"
    )
    example, _ = read_table(write_file(tmp_path / "set.csv", text))
    assert example.outputs == {"v2": "Way out"}
    assert example.metadata == {"id": "first", "Notes": "check this", "score": "0.5", "key2": "img_01", "说明": "门口"}


def test_empty_reference_is_refused(tmp_path):
    with pytest.raises(MctitError, match="line 3: the reference"):
        read_table(write_file(tmp_path / "set.csv", "zh,en\n出口,Exit\n入口,\n"))


def test_labels_keep_file_order_and_extra_keys(tmp_path):
    text = (
        '{"image": "b.jpg", "lines": [{"zh": "出口", "EN": "Exit", "box": [1]}, {"zh": "入口", "en": null}]}\r\n\r\n'
        '{"image": "a.jpg", "lines": [{"zh": "银行", "en": "Bank"}]}'
    )
    write_file(tmp_path / "labels.jsonl", text, "utf-16")
    assert [(example.image, example.en) for example in read_photo_examples(tmp_path)] == [
        ("b.jpg", "Exit"),
        ("b.jpg", ""),
        ("a.jpg", "Bank"),
    ]
    assert list(read_labels(tmp_path).values()) == [
        [{"zh": "银行", "en": "Bank"}],
        [{"zh": "出口", "en": "Exit", "box": [1]}, {"zh": "入口"}],
    ]


@pytest.mark.parametrize(("text", "message"), [
    ('{"image": "a.jpg", "lines": [{"en": "Exit"}]}', r"line 1: lines\.0\.zh: Field required"),
    ('\n{"image": "a.jpg",', "line 2: the row: Invalid JSON"),
    ('{"image": "a.jpg", "lines": [{"zh": "出口"}]}', "no line with a reference"),
])  # fmt: skip
def test_malformed_labels_are_refused(tmp_path, text, message):
    write_file(tmp_path / "labels.jsonl", text)
    with pytest.raises(MctitError, match=message):
        read_photo_examples(tmp_path)


def test_hypothesis_lines_are_never_shifted(tmp_path):
    path = write_file(tmp_path / "hyp.txt", "\r\nWay\u2028out\r\n\r\n\r\n")
    assert read_hypotheses(path, 3) == ["", "Way out", ""]
    for line_count in (1, 5):
        with pytest.raises(MctitError, match=f"expected {line_count} lines"):
            read_hypotheses(path, line_count)


@pytest.mark.parametrize("column", ["zh", "ocr"])
def test_training_table_marks_seen_lines_and_counts_words(tmp_path, column):
    training_data = TrainingData.read(
        write_file(tmp_path / "train.csv", f"{column},en\n出口,EXIT\n门,Exit door\n空,\n")
    )
    report = score({"mine": ["Exit", "Bank"]}, ["Exit", "Bank"], ["出口", "银行"])
    training_data.annotate_run(report.run)
    assert [record.is_in_training_set for record in report.run.records] == [True, False]
    assert list(report.summary["word_accuracy"]["buckets"]) == ["0", "2-4"]
