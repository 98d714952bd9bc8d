"""The optional engine: the paddleocr package on ONNX Runtime."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from mctit.errors import MctitError

MAX_CAUSE_CHARACTERS = 200


class PaddleEngine:
    """Runs PaddleOCR's official models, or those in the subdirectories `det` and `rec` of `model_directory`."""

    def __init__(self, model_directory: Path | None = None) -> None:
        os.environ.setdefault("PADDLE_PDX_DISABLE_MODEL_SOURCE_CHECK", "1")  # it would probe several hosts
        try:
            import paddleocr
        except ImportError as error:
            raise MctitError(f"the paddleocr engine needs mctit's `paddleocr` extra ({error})") from error
        try:
            self._detector = paddleocr.TextDetection(**_get_options(model_directory, "det")).paddlex_predictor
            self._recognizer = paddleocr.TextRecognition(**_get_options(model_directory, "rec")).paddlex_predictor
        except Exception as error:  # paddlex raises plain Exception, among many others
            cause = " ".join(str(error).split())[:MAX_CAUSE_CHARACTERS]
            raise MctitError(f"{model_directory or 'paddleocr'}: cannot load the OCR models ({cause})") from error
        self.characters: Sequence[str] = self._recognizer.post_op.character

    def run_detector(self, bgr: np.ndarray) -> np.ndarray:
        images = [bgr]
        for transform in ("Read", "Normalize", "ToCHW", "ToBatch"):  # all but "Resize": the caller chose the size
            images = self._detector.pre_tfs[transform](imgs=images)
        return np.asarray(self._detector.runner(x=images)[0][0, 0])

    def run_recognizer(self, lines: np.ndarray) -> np.ndarray:
        return np.asarray(self._recognizer.runner(x=[lines])[0])


def _get_options(model_directory: Path | None, task: str) -> dict[str, Any]:
    """Return the arguments of paddleocr's model class for `task`, which is "det" or "rec"."""
    import yaml

    if model_directory is None:
        return {"engine": "onnxruntime", "model_name": f"PP-OCRv6_small_{task}"}
    config = yaml.safe_load((model_directory / task / "inference.yml").read_bytes())
    return {
        "engine": "onnxruntime",
        "model_name": config["Global"]["model_name"],
        "model_dir": str(model_directory / task),
    }
