"""Stored files open without loss. Each file in stored/ was written by the release that introduced its format."""

import json
from pathlib import Path

import pytest

import mctit
from mctit.evaluation.records import EvaluationRun
from mctit.explain.gallery import Gallery
from mctit.explain.indexing import open_gallery
from mctit.labels.pruning import Statistics
from tests.helpers import render_lines

VERSION_1 = Path(__file__).parent / "stored/version1"
VERSION_2 = VERSION_1.with_name("version2")


def test_a_version_1_checkpoint_translates():
    [line] = mctit.load(VERSION_1).translate_text("阳光医院")
    assert line.translations == dict.fromkeys(mctit.DEFAULT_SYSTEMS, "Sunshine Hospital")


def test_a_version_2_checkpoint_translates_with_its_lexicon():
    translator = mctit.load(VERSION_2, ["codebook"])
    assert translator.systems["codebook"].config.use_lexicon
    assert translator.translate_text("阳光医院")[0].translations == {"codebook": "Sunshine Hospital"}


def test_a_version_3_checkpoint_translates():
    [line] = mctit.load(VERSION_1.with_name("version3")).translate_text("阳光医院")
    assert line.translations == dict.fromkeys(mctit.DEFAULT_SYSTEMS, "Sunshine Hospital")


def test_a_version_3_checkpoint_on_hidden_states_reads_a_sign():
    names = ["e2e-tit-hidden", "codebook-hidden"]
    [line] = mctit.load(VERSION_1.with_name("version3-hidden"), names).translate(render_lines("阳光医院")).lines
    assert line.translations == dict.fromkeys(names, "Sunshine Hospital")


def test_a_version_3_checkpoint_that_marks_the_chosen_candidates_reads_a_sign():
    translator = mctit.load(VERSION_1.with_name("version3-marked"), ["selective-attn"])
    assert translator.systems["selective-attn"].config.mark_chosen_candidates
    [line] = translator.translate(render_lines("阳光医院")).lines
    assert line.translations == {"selective-attn": "Sunshine Hospital"}


def test_a_version_4_checkpoint_reads_a_sign():
    [line] = mctit.load(VERSION_1.with_name("version4"), ["codebook"]).translate(render_lines("阳光医院")).lines
    assert line.translations == {"codebook": "Sunshine Hospital"}


@pytest.mark.parametrize("version", [1, 2, 3])
def test_an_earlier_codebook_model_reads_a_sign(version):
    [line] = (
        mctit.load(VERSION_1.with_name(f"version{version}"), ["codebook"]).translate(render_lines("阳光医院")).lines
    )
    assert line.translations == {"codebook": "Sunshine Hospital"}


def test_a_version_1_gallery_opens_under_the_original_and_the_shipped_model(translator):
    stored = Gallery.load(VERSION_1 / "photos.gallery")
    assert [(sample.text, sample.filename) for sample in stored.samples] == [
        ("阳光医院", "signs.png"),
        ("青山书店", "signs.png"),
    ]
    assert open_gallery(mctit.load(VERSION_1), VERSION_1 / "photos.gallery").encoding.model == stored.encoding.model
    assert open_gallery(translator, VERSION_1 / "photos.gallery").samples == stored.samples


def test_a_version_1_analysis_keeps_its_notes_and_crops():
    first, _ = EvaluationRun.load(VERSION_1 / "analysis.json").records
    assert (first.zh, first.tags, first.note) == ("阳光医院", ["name"], "a note")
    assert first.jpeg.startswith(b"\xff\xd8")


def test_a_version_1_analysis_is_saved_again_with_every_key(tmp_path):
    stored = json.loads((VERSION_1 / "analysis.json").read_bytes())
    stored["records"][0]["seen"] = True  # the fixture has the default, which a lost key would give too
    (tmp_path / "analysis.json").write_text(json.dumps(stored))
    run = EvaluationRun.load(tmp_path / "analysis.json")
    assert run.input_description == stored["setting"]
    assert run.records[0].is_in_training_set is True
    assert run.records[0].oracle_outputs == stored["records"][0]["from_truth"] != {}
    assert json.loads(run.model_dump_json(exclude_unset=True)) == stored


def test_version_1_label_statistics_are_saved_again_unchanged(tmp_path):
    statistics = Statistics.load(VERSION_1 / "statistics.json")
    assert statistics.document_frequency == {"PERSON": 3, "CUP": 2, "CELL_PHONE": 1}
    assert statistics.class_count_histogram == {0: 1, 1: 1, 2: 1, 3: 1}
    statistics.save(tmp_path / "statistics.json")
    assert (tmp_path / "statistics.json").read_text() == (VERSION_1 / "statistics.json").read_text()
