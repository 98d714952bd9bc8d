"""The extractor for each visual source. The hidden states' is here, since it needs both `ocr` and `model`."""

from collections.abc import Sequence

import numpy as np

from mctit.model.config import ModelConfig
from mctit.model.padding import VisualFeatures
from mctit.model.visual_features import CandidateExtractor, FeatureExtractor, VisualInput
from mctit.ocr.recognition import RECOGNIZER_POOL
from mctit.text.tokenizer import Tokenizer


class HiddenStateExtractor:
    """Extracts the recognizer's hidden state for each character of a crop, then a zero vector as the end token."""

    def __init__(self, max_positions: int) -> None:
        from mctit.ocr.hidden_states import HiddenStateReader  # imports OpenVINO, which text does not need

        self._reader, self._max_positions = HiddenStateReader(), max_positions

    def __call__(self, inputs: Sequence[VisualInput]) -> list[VisualFeatures]:
        return list(RECOGNIZER_POOL.map(self._extract_features, inputs))

    def _extract_features(self, visual_input: VisualInput) -> VisualFeatures:
        states = self._reader.read_states(np.asarray(visual_input.crop))[: self._max_positions - 1]
        return VisualFeatures(np.pad(states, ((0, 1), (0, 0))).astype(np.float16))


def create_feature_extractor(config: ModelConfig, tokenizer: Tokenizer) -> FeatureExtractor:
    if config.visual_source == "recogniser":
        return CandidateExtractor(tokenizer, config.max_positions)
    if config.visual_source == "hidden":
        return HiddenStateExtractor(config.max_positions)
    from mctit.model.vit import VitExtractor  # slow to import, and the default systems do not need it

    return VitExtractor(config.vit, config.visual_source == "vit-crop")
