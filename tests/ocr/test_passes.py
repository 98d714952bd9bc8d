"""The later detection passes, with a detector whose first probability map is attenuated."""

from types import SimpleNamespace

import numpy as np
import pytest

from mctit.ocr import passes
from tests.helpers import render_lines


@pytest.mark.parametrize(
    ("detect", "gain"), [(passes.detect_large_text, 0.0), (passes.select_weak_detections, 0.4)], ids=["large", "weak"]
)
def test_a_later_pass_reads_text_that_the_first_one_misses(translator, monkeypatch, detect, gain):
    gains = iter([gain])
    engine = SimpleNamespace(
        characters=translator.engine.characters,
        run_recognizer=translator.engine.run_recognizer,
        run_detector=lambda bgr: translator.engine.run_detector(bgr) * next(gains, 1.0),
    )
    rgb = np.asarray(render_lines("禁止吸烟"))
    phrases, text_map = passes.run_first_pass(engine, rgb)
    assert phrases == []
    monkeypatch.setattr(passes, "LATER_PASSES", [detect])
    assert [phrase.text for phrase in passes.run_later_passes(engine, rgb, phrases, text_map)] == ["禁止吸烟"]
