"""The label study's components, on a synthetic corpus."""

import itertools
import json
import random

import pytest

from analysis.experiments.labels.asr_noise import AsrNoiseModel, compute_word_error_rate
from analysis.experiments.labels.runs import SCORED_SPLITS, Condition, Runs
from mctit.training.recipe import StageSettings

COLORS, BATS = {"black": "काला", "brown": "भूरा"}, {"bird": "चमगादड़", "baseball glove": "बल्ला"}


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    """Only the label tells which kind of bat is meant."""
    data = tmp_path_factory.mktemp("labels")
    (data / "labels/visual-genome").mkdir(parents=True)
    rows = [
        json.dumps({"source": f"a {color} bat", "target_hi": f"{COLORS[color]} {BATS[label]}", "labels": [label]})
        for color, label in itertools.product(COLORS, BATS)
    ]
    for split in ("train", *SCORED_SPLITS):
        (data / f"labels/visual-genome/{split}.jsonl").write_text("\n".join(rows * (4 if split == "train" else 1)))
    return Runs(data, data / "out", StageSettings(steps=60, warmup_steps=5))


@pytest.mark.parametrize(
    ("condition", "is_correct"),
    [(Condition("all"), True), (Condition("vector", recurrent=True), True), (Condition("drop:2"), False)],
)
def test_a_model_uses_the_labels_that_it_is_given(runs, condition, is_correct):
    assert (runs.get_outputs(condition)["test"] == runs.get_references("test")) == is_correct


def test_simulated_asr_noise_has_the_recognizers_error_rate():
    sentences = ["the red cup is on the old table by me"] * 300
    noise, rng = AsrNoiseModel([(sentences[0], "the bread cup is on the table by me")], sentences), random.Random(0)
    assert compute_word_error_rate(
        sentences, [noise.corrupt_sentence(sentence, 1, rng) for sentence in sentences]
    ) == pytest.approx(0.2, abs=0.02)
