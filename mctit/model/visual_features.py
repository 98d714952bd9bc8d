"""The extractors of visual features, behind one interface."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from PIL import Image

from mctit.model.config import CANDIDATE_SIZE
from mctit.model.padding import VisualFeatures
from mctit.text.correction import Correction
from mctit.text.segmentation import Segment
from mctit.text.tokenizer import Tokenizer

MIN_CANDIDATE_PROBABILITY = 0.01  # a candidate below it is kept only if the correction chose it


@dataclass(frozen=True)
class VisualInput:
    """The image of one line: the whole photo, the line's crop, and the OCR candidates after rescoring."""

    image: Image.Image
    crop: Image.Image
    correction: Correction
    segment: Segment | None = None  # the part of the line to extract features for; by default all of it


class FeatureExtractor(Protocol):
    def __call__(self, inputs: Sequence[VisualInput]) -> list[VisualFeatures]: ...


class CandidateExtractor:
    """Extracts rows of (token, probability, position). Unlike hidden vectors, they outlive a change of OCR model."""

    def __init__(self, tokenizer: Tokenizer, max_positions: int) -> None:
        self.tokenizer, self.max_positions = tokenizer, max_positions

    def __call__(self, inputs: Sequence[VisualInput]) -> list[VisualFeatures]:
        return [self._extract_features(visual_input) for visual_input in inputs]

    def _extract_features(self, visual_input: VisualInput) -> VisualFeatures:
        if visual_input.segment is None:
            correction, corrected_segment = visual_input.correction, Segment.from_text(visual_input.correction.text)
        else:
            correction = visual_input.segment.align_correction()
            corrected_segment = visual_input.segment.apply_correction()
        text = correction.text
        rows = [
            (self.tokenizer.get_character_id(character), probability, position)
            for character, probability, position in correction.get_candidates()
            if probability >= MIN_CANDIDATE_PROBABILITY or (position % 1 == 0 and text[int(position)] == character)
        ]
        tokens = self.tokenizer.encode_segment(corrected_segment).tokens
        is_usable = text and len(tokens) <= self.max_positions
        return VisualFeatures(np.array(rows, np.float32).reshape(-1, CANDIDATE_SIZE), tokens if is_usable else None)
