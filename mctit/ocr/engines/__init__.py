"""The runtimes of PP-OCR's two networks. An engine only runs them; all pre- and post-processing is shared."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol

import numpy as np

from mctit.errors import MctitError
from mctit.ocr.engines.paddle import PaddleEngine
from mctit.ocr.engines.rapid import RapidEngine

__all__ = ["Engine", "PaddleEngine", "RapidEngine", "load_engine"]


class Engine(Protocol):
    characters: Sequence[str]  # of the recognizer's classes; class 0 is the CTC blank

    def run_detector(self, bgr: np.ndarray) -> np.ndarray:
        """uint8 pixels [height, width, 3], with sides that are multiples of 32 -> text probability [height, width]."""

    def run_recognizer(self, lines: np.ndarray) -> np.ndarray:
        """Normalized BGR lines [batch, 3, 48, width] -> probabilities [batch, time step, class]."""


ENGINES: dict[str, Callable[[Path | None], Engine]] = {"rapidocr": RapidEngine, "paddleocr": PaddleEngine}


def load_engine(name: str, model_directory: Path | None = None) -> Engine:
    if name not in ENGINES:
        raise MctitError(f"unknown OCR engine {name!r}; expected one of: {', '.join(ENGINES)}")
    return ENGINES[name](model_directory)
