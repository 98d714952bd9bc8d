"""The unit of text that passes from recognition through layout analysis."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from mctit.ocr.ctc import RecognitionResult

type TextScorer = Callable[[str], float]  # the language model's log-probability of a whole line


@dataclass(frozen=True, eq=False)
class Phrase:
    """One box, or several that have been joined."""

    quad: np.ndarray  # encloses `rows`
    recognition: RecognitionResult
    rows: tuple[np.ndarray, ...]  # the quads of the rows that it wraps over, or of the segments of its arc

    @classmethod
    def from_quad(cls, quad: np.ndarray, recognition: RecognitionResult) -> Phrase:
        return cls(quad, recognition, (quad,))

    @property
    def text(self) -> str:
        return self.recognition.text

    def map_quads(self, transform: Callable[[np.ndarray], np.ndarray]) -> Phrase:
        """Return a copy with `transform` applied to `quad` and to each of `rows`."""
        return Phrase(transform(self.quad), self.recognition, tuple(map(transform, self.rows)))
