import dataclasses
import random
import shutil

import numpy as np

from mctit.data.corpus import Corpus, ParallelExample
from mctit.data.image_examples import load_image_examples, recognize_rendered
from mctit.data.rendering import render_sign
from mctit.data.settings import ImageSettings
from mctit.model.checkpoint import Checkpoint
from mctit.model.config import ModelConfig
from tests.helpers import NAMES, TRADES, render_lines


def load_examples(data, tiny, tmp_path, pairs_to_render):
    checkpoint = Checkpoint(shutil.copytree(tiny.directory, tmp_path / "run", dirs_exist_ok=True))
    return load_image_examples(Corpus(data), pairs_to_render, ImageSettings(), ModelConfig(), checkpoint, seed=1)


def test_the_recognizer_reads_most_synthetic_signs_and_misreads_some(translator):
    pairs = [ParallelExample("", name + trade, "") for name in NAMES for trade in TRADES] * 4
    examples = list(recognize_rendered(pairs, "seed", translator.engine, translator.checkpoint.language_model))
    assert len(examples) > 0.7 * len(pairs)
    assert examples[0][1].image is examples[4][1].image is not examples[5][1].image
    assert 0.1 < np.mean([pair.ocr != pair.zh for pair, _ in examples]) < 0.5
    assert render_sign("\U0010fffd", random.Random(0)) is None


def test_real_photos_are_found_by_their_file_names(data, tiny, tmp_path):
    directory = shutil.copytree(data, tmp_path / "data")
    (directory / "ocrmt30k/images").mkdir()
    render_lines("欢迎光临", "青山饭店").save(directory / "ocrmt30k/images/1.png")
    [pair] = load_examples(directory, tiny, tmp_path, [])
    assert (pair.ocr, pair.en) == ("青山饭店", "Qingshan Restaurant")
    assert set(pair.features.vectors[:, 2]) >= {0, 1, 2, 3}


def test_cached_signs_are_not_used_for_other_pairs(data, tiny, tmp_path):
    pairs = Corpus(data).train[:6]
    assert "Other" not in {pair.en for pair in load_examples(data, tiny, tmp_path, pairs)}
    changed = [dataclasses.replace(pair, en="Other") for pair in pairs]
    assert {pair.en for pair in load_examples(data, tiny, tmp_path, changed)} == {"Other"}
