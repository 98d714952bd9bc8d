"""The engines agree with each other, and with the unmodified models on ONNX Runtime."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

import numpy as np
import pytest
import yaml

from analysis.benchmarks.quality_cost import OnnxRuntimeEngine
from mctit.errors import MctitError
from mctit.io.images import load_image
from mctit.ocr.engines import load_engine
from mctit.ocr.engines.openvino import load_detector
from mctit.ocr.engines.rapid import get_model_path
from mctit.ocr.reader import read_image
from tests.helpers import require_prerequisite
from tests.ocr.pages import EXAMPLES_DIRECTORY

PHOTOS = sorted(EXAMPLES_DIRECTORY.glob("*.jpg"))

# The first inference imports NumPy's C API, so a slow import makes the other threads arrive in the middle of it.
INFER_CONCURRENTLY = """
import builtins, time
from concurrent.futures import ThreadPoolExecutor
import numpy as np, openvino, openvino.opset13 as ops
from mctit.ocr.engines.openvino import CompiledNetwork

def import_slowly(*arguments, import_module=builtins.__import__):
    time.sleep(0.05)
    return import_module(*arguments)

parameter = ops.parameter([1], openvino.Type.f32)
network = CompiledNetwork(openvino.Model([ops.relu(parameter)], [parameter]), 1)
builtins.__import__ = import_slowly
print([int(output[0]) for output in ThreadPoolExecutor(3).map(network, np.float32([[-1], [1], [2]]))])
"""


@pytest.fixture(scope="module")
def reference_engine():
    return OnnxRuntimeEngine()


@pytest.fixture(scope="module")
def detectors():
    return {precision: load_detector(get_model_path("det", precision), 2) for precision in ("f32", "int8")}


def load_bgr(path, size):
    return np.asarray(load_image(path).resize(size))[None, ..., ::-1].copy()


def test_openvino_reads_what_onnx_runtime_reads(translator, reference_engine):
    assert list(reference_engine.characters) == list(translator.engine.characters)
    for photo in PHOTOS[1:]:
        expected = read_image(reference_engine, load_image(photo), translator.checkpoint.language_model)
        assert [line.recognition.text for line in translator.run_ocr(photo)] == [
            line.recognition.text for line in expected
        ]


@pytest.mark.parametrize("photo", PHOTOS, ids=lambda path: path.stem)
def test_the_quantized_detector_finds_the_same_pixels(photo, detectors):
    exact, quantized = (detector(load_bgr(photo, (640, 480))) for detector in detectors.values())
    assert not np.array_equal(exact, quantized)
    assert ((exact > 0.3) & (quantized > 0.3)).sum() > 0.95 * ((exact > 0.3) | (quantized > 0.3)).sum()


def test_releasing_memory_does_not_disturb_a_running_ocr(translator):
    expected = [line.recognition for line in translator.run_ocr(PHOTOS[2])]
    with ThreadPoolExecutor(1) as pool:
        future = pool.submit(lambda: [translator.run_ocr(PHOTOS[2]) for _ in range(2)])
        while not wait([future], timeout=0.002).done:
            translator.engine.release_memory()
    assert [[line.recognition for line in lines] for lines in future.result()] == [expected] * 2


def test_the_first_inferences_of_a_process_may_be_concurrent():
    output = subprocess.check_output([sys.executable, "-c", INFER_CONCURRENTLY], text=True, timeout=60)
    assert output.strip() == "[0, 1, 2]"


@pytest.mark.parametrize(("name", "message"), [("rapidocr", "needs the paddleocr engine"), ("other", "unknown OCR")])
def test_an_unknown_engine_or_an_unused_model_directory_is_refused(name, message):
    with pytest.raises(MctitError, match=message):
        load_engine(name, Path("models"))


@pytest.fixture
def paddle_model_directory(tmp_path, reference_engine):
    """A model directory for paddleocr, made from RapidOCR's files."""
    decode = {"DecodeImage": {"channel_first": False, "img_mode": "BGR"}}
    normalize = {"NormalizeImage": {"mean": [0.5] * 3, "std": [0.5] * 3, "scale": 1 / 255, "order": "hwc"}}
    steps = {
        "det": ([decode, {"DetResizeForTest": None}, normalize, {"ToCHWImage": None}], {"name": "DBPostProcess"}),
        "rec": (
            [decode, {"RecResizeImg": {"image_shape": [3, 48, 320]}}],
            {"name": "CTCLabelDecode", "character_dict": reference_engine.characters[1:-1]},
        ),
    }
    for task, (preprocessing, postprocessing) in steps.items():
        directory = tmp_path / "models" / task
        directory.mkdir(parents=True)
        (directory / "inference.onnx").symlink_to(get_model_path(task))
        config = {
            "Global": {"model_name": f"PP-OCRv6_small_{task}"},
            "PreProcess": {"transform_ops": preprocessing},
            "PostProcess": postprocessing,
        }
        (directory / "inference.yml").write_text(yaml.safe_dump(config))
    return tmp_path / "models"


def test_paddleocr_gives_the_same_lines_from_a_local_directory(translator, paddle_model_directory, sign, tmp_path):
    environment = os.environ | {
        "PYTHONPATH": str(Path(sys.prefix) / "paddleocr"),
        "PADDLE_PDX_CACHE_HOME": str(tmp_path),
    }
    probe = "import cv2, importlib.util as util; assert util.find_spec('paddleocr')"
    is_installed = subprocess.run([sys.executable, "-c", probe], env=environment).returncode == 0
    require_prerequisite(is_installed, "paddleocr and libGL")
    options = ["--format", "jsonl", "--ocr", "paddleocr", "--ocr-models", paddle_model_directory]
    command = [sys.executable, "-m", "mctit", "translate", sign, *options]
    lines = json.loads(subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True).stdout)["lines"]
    assert [(line["text"], line["translations"]) for line in lines] == [
        (line.text, line.translations) for line in translator.translate(sign).lines
    ]
    assert min(line["confidence"] for line in lines) > 0.9
