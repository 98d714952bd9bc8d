"""The default engine: the rapidocr package's models, or their int8 copies, run by OpenVINO. Nothing is downloaded."""

import platform
from collections.abc import Sequence
from importlib.metadata import distribution
from pathlib import Path
from typing import Literal

import numpy as np

from mctit.errors import MctitError
from mctit.io.cpu import THREAD_COUNT, WORKER_COUNT

COMPRESSED_DIRECTORY = Path(__file__).with_name("networks")  # written by analysis.tools.compress_ocr

type Precision = Literal["int8", "f32"]


def get_default_precision() -> Precision:
    """The networks are quantized for the int8 kernels of x86 CPUs."""
    return "int8" if platform.machine() in ("x86_64", "AMD64") else "f32"


def get_model_path(task: Literal["det", "rec"], precision: Precision = "f32") -> Path:
    name = f"PP-OCRv6_{task}_small"
    if precision == "int8":
        return COMPRESSED_DIRECTORY / f"{name}.xml"
    return Path(str(distribution("rapidocr").locate_file(f"rapidocr/models/{name}.onnx")))


class RapidEngine:
    """`threads=0` uses all cores."""

    def __init__(
        self, model_directory: Path | None = None, threads: int = 0, precision: Precision | None = None
    ) -> None:
        from mctit.ocr.engines.openvino import load_detector, load_recognizer

        if model_directory is not None:
            raise MctitError(f"{model_directory}: an OCR model directory needs the paddleocr engine, not rapidocr")
        threads, precision = threads or THREAD_COUNT, precision or get_default_precision()
        self._detector = load_detector(get_model_path("det", precision), threads)
        # One line is too small to share between cores, so each stream recognizes whole lines.
        stream_count = min(threads, WORKER_COUNT)
        self._recognizer, characters = load_recognizer(get_model_path("rec", precision), threads, stream_count)
        self.characters: Sequence[str] = characters

    def run_detector(self, bgr: np.ndarray) -> np.ndarray:
        return self._detector(bgr[None])[0, 0]

    def run_recognizer(self, lines: np.ndarray) -> np.ndarray:
        return self._recognizer(lines)

    def release_memory(self) -> None:
        """Free the inference buffers, which have grown to fit the largest image and the longest line so far."""
        self._detector.release_memory()
        self._recognizer.release_memory()
