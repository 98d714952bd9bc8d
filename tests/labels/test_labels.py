"""Pruning, `mctit labels augment`, `stats` and `translate`."""

import json
import subprocess
import sys
import tracemalloc

import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

from mctit.cli.main import main
from mctit.labels.pruning import PAPER_RULES, Rule, Statistics, count_removed_labels
from mctit.labels.rows import Row, append_labels
from mctit.labels.translator import LabelTranslator

HOW2_LINE_COUNT = 184_949
TABLE_2_COUNTS = """
164605 23870 23809 17806 17016 16127 13524 13045 11455 10290 9971 9066 9033 7612 7229 6315 5922 5355 5198 5107 4688 4675
4450 4382 4353 4304 4298 4014 3911 3729 3496 2839 2730 2714 2682 2636 2352 2316 2293 2292 2145 2103 2054 1986 1899 1872
1856 1652 1529 1480 1408 1384 1333 1327 1281 1222 1141 1056 1034 924 919 841 794 763 722 713 576 516 456 387 338 265 246
218 215 198 177 158
"""
CORPUS_ROWS = [
    {"source": "stir it", "labels": ["person", "cup", "person", "cell phone", "cup", "person"]},
    {"source": "sit down", "labels": ["person", "cup"]},
    {"source": "wave", "labels": ["Person"], "other": 1},
    {"source": "nothing", "labels": []},
]


@pytest.fixture
def corpus(tmp_path):
    path = tmp_path / "rows.jsonl"
    path.write_text("".join(json.dumps(row) + "\n" for row in CORPUS_ROWS))
    return path


def run_labels_command(capsys, *arguments):
    status = main(["labels", *map(str, arguments)])
    output, error = capsys.readouterr()
    return status, output.splitlines(), error


def test_rules_remove_the_papers_label_counts_from_its_table_2():
    counts = {f"CLASS_{rank}": int(count) for rank, count in enumerate(TABLE_2_COUNTS.split())}
    rows = [Row.model_construct(source="", labels=[]) for _ in range(HOW2_LINE_COUNT)]
    for label, count in counts.items():
        for row in rows[:count]:
            row.labels.append(label)
    statistics = Statistics.count(rows)
    assert statistics.label_count == 490_697
    rules = [rule for rule in PAPER_RULES if rule.kind != "tfidf"]
    assert {str(rule): count for rule, count in count_removed_labels(rules, rows, statistics).items()} == {
        "drop:1": 164_605, "drop:2": 188_475, "drop:3": 212_284, "drop:4": 230_090, "drop:5": 247_106,
        "idf:3": 212_284, "idf:4": 289_802, "idf:5": 366_695, "idf:6": 428_655,
    }  # fmt: skip


@given(st.lists(st.lists(st.sampled_from("abcdef"), max_size=6), min_size=1), st.sampled_from(PAPER_RULES))
def test_removed_count_equals_the_labels_that_augment_drops(row_labels, rule):
    rows = [Row(source="", labels=labels) for labels in row_labels]
    statistics = Statistics.count(rows)
    kept_labels = [rule.filter_labels(row.labels, statistics) for row in rows]
    for labels, row in zip(kept_labels, rows, strict=True):
        assert len(set(labels)) == len(labels) and set(labels) <= set(row.labels)
    assert sum(map(len, kept_labels)) + count_removed_labels([rule], rows, statistics)[rule] == statistics.label_count


@given(st.text())
def test_a_row_is_always_one_line(source):
    assert len(append_labels(source, ["CUP"]).splitlines()) == 1


@pytest.mark.parametrize(
    ("rule", "first", "second"),
    [
        ("drop:0", "stir it PERSON CUP CELL_PHONE", "sit down PERSON CUP"),
        ("drop:1", "stir it CUP CELL_PHONE", "sit down CUP"),
        ("idf:1", "stir it CUP CELL_PHONE", "sit down CUP"),
        ("idf:1.5", "stir it CELL_PHONE", "sit down"),
        # CUP's normalized IDF is 1/2, and the first row has it in two slices where PERSON has three.
        ("tfidf:0.4", "stir it", "sit down CUP"),
    ],
)
def test_augment_appends_what_the_rule_keeps(capsys, corpus, rule, first, second):
    status, lines, _ = run_labels_command(capsys, "augment", corpus, "--prune", rule)
    assert (status, lines[:2], lines[3:]) == (0, [first, second], ["nothing"])


def test_saved_statistics_prune_another_split(capsys, corpus, tmp_path):
    statistics_path, figure = tmp_path / "train.json", tmp_path / "counts.png"
    _, [report], _ = run_labels_command(
        capsys, "stats", corpus, "--save", statistics_path, "--figure", figure, "--format", "json"
    )
    assert json.loads(report)["rows_by_classes"] == {"0": 1, "1": 1, "2": 1, "3": 1}
    assert json.loads(report)["removed"]["drop:2"] == 5
    assert figure.read_bytes().startswith(b"\x89PNG")
    (tmp_path / "dev.jsonl").write_text('{"source": "ride", "labels": ["horse", "person"]}')
    assert run_labels_command(
        capsys, "augment", tmp_path / "dev.jsonl", "--prune", "drop:1", "--statistics", statistics_path
    )[1] == ["ride HORSE"]


def test_saving_statistics_does_not_overwrite_the_corpus(capsys, corpus):
    original_content = corpus.read_bytes()
    assert run_labels_command(capsys, "stats", corpus, "--save", corpus)[0] == 1
    assert corpus.read_bytes() == original_content


def test_a_pipe_with_a_byte_order_mark_and_crlf_needs_no_pytorch(corpus):
    program = "import sys; from mctit.cli.main import main; sys.exit(main(sys.argv[1:]) or 'torch' in sys.modules)"
    content = b"\xef\xbb\xbf" + corpus.read_bytes().replace(b"\n", b"\r\n\r\n")
    command = [sys.executable, "-c", program, "labels", "augment", "-", "--prune", "drop:2"]
    process = subprocess.run(command, input=content, capture_output=True, check=True)
    assert process.stdout == b"stir it CELL_PHONE\nsit down\nwave\nnothing\n"


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ('{"source": "a"', "not a JSON object"),
        ("[1]", "not a JSON object"),
        ('{"labels": []}', "source: field required"),
        ('{"source": "a", "labels": "cup"}', "labels: input should be a valid"),
        ('{"source": "a", "labels": [" "]}', "a label is empty"),
    ],
)
def test_a_malformed_row_is_reported_before_any_output(capsys, corpus, row, cause):
    corpus.write_text(corpus.read_text() + row)
    status, lines, message = run_labels_command(capsys, "augment", corpus)
    assert (status, lines) == (1, [])
    assert "rows.jsonl, line 5: " in message and cause in message


@pytest.mark.parametrize("rule", ["top:3", "drop", "drop:-1", "drop:1.5", "idf:nan", "tfidf:2"])
def test_an_unknown_rule_is_refused(capsys, corpus, rule):
    status, _, message = run_labels_command(capsys, "augment", corpus, "--prune", rule)
    assert status == 1 and f"{rule}: no such pruning rule" in message


def test_augment_memory_does_not_grow_with_the_corpus(corpus, tmp_path, monkeypatch):
    rows, peaks = corpus.read_text(), []
    with (tmp_path / "out").open("w") as output_file:
        monkeypatch.setattr(sys, "stdout", output_file)
        for repeat_count in (1000, 6000):  # both fill the I/O buffers
            corpus.write_text(rows * repeat_count)
            tracemalloc.start()
            assert main(["labels", "augment", str(corpus), "--prune", "tfidf:0.2"]) == 0
            peaks.append(tracemalloc.get_traced_memory()[1])
            tracemalloc.stop()
    assert peaks[1] < peaks[0] + 100_000


def test_each_label_is_one_token_and_no_word_encodes_as_a_label():
    translator = LabelTranslator()
    sources = translator.encode("A PERSON on TV", [*translator.statistics.ranks, "UNICORN"])
    plain, labeled = (translator.tokenizer.get_source_labels(sources[name].tokens) for name in ("plain", "labelled"))
    assert labeled == [*plain[:-1], *translator.statistics.ranks, plain[-1]]
    assert not set(plain) & set(translator.statistics.ranks)


def test_translate_gives_hindi_with_and_without_the_labels(capsys, tmp_path):
    (tmp_path / "rows").write_text(
        '{"source": "a black cat", "labels": ["person", "cat"]}\n{"source": "", "labels": []}'
    )
    first, second = map(json.loads, run_labels_command(capsys, "translate", tmp_path / "rows", "--prune", "drop:1")[1])
    assert first["augmented"] == "a black cat CAT"
    assert all(regex.search(r"\p{Devanagari}", first["translations"][system]) for system in ("plain", "labelled"))
    assert second["translations"] == {"plain": "", "labelled": ""}
    (tmp_path / "rows").write_text(json.dumps({"source": "cat " * 200, "labels": []}))
    assert "line 1: the sentence and its labels have" in run_labels_command(capsys, "translate", tmp_path / "rows")[2]


def test_attention_has_a_row_for_each_word_and_a_column_for_each_label():
    translator = LabelTranslator()
    [translations] = translator.translate([translator.encode("two giraffes eating leaves", ["GIRAFFE"])])
    trace = translator.compute_word_trace("labelled", translations["labelled"])
    assert [word.strip() for word in trace.target[:-1]] == translations["labelled"].english.split()
    assert trace.source[-2] == "GIRAFFE"
    assert trace.weights().sum(1) == pytest.approx(1, abs=1e-4)


def test_comparison_without_kept_labels_gives_one_model_the_same_input_twice():
    translator = LabelTranslator()
    [most_frequent, second, *_] = translator.statistics.ranks
    comparison = translator.compare("a red cup", [most_frequent.lower(), second, "unicorn"], Rule("drop", 1))
    assert comparison.label_states == {most_frequent: "pruned", second: "kept", "UNICORN": "unknown"}
    assert len(comparison.with_labels.source.tokens) == len(comparison.without_labels.source.tokens) + 1
    comparison = translator.compare("a red cup", [most_frequent], Rule("drop", 1))
    assert comparison.with_labels.english == comparison.without_labels.english


def test_rows_in_another_encoding_are_refused_until_it_is_named(capsys, tmp_path):
    (tmp_path / "rows").write_text('{"source": "搅拌", "labels": ["cup"]}', "gb18030")
    assert "--encoding gb18030" in run_labels_command(capsys, "augment", tmp_path / "rows")[2]
    assert run_labels_command(capsys, "augment", tmp_path / "rows", "--encoding", "gb18030")[1] == ["搅拌 CUP"]
