"""The hyperparameters of a model."""

from dataclasses import dataclass
from typing import Literal

type VisualSource = Literal["recogniser", "hidden", "vit", "vit-crop"]

CANDIDATE_SIZE = 3  # token, probability and position
RECOGNIZER_HIDDEN_SIZE = 120


@dataclass(frozen=True)
class ModelConfig:
    """Stored as `model` in a checkpoint's NAME.json, so renaming a field needs an entry in `migrations`."""

    source_vocabulary_size: int = 6000
    target_vocabulary_size: int = 8000
    pinyin_vocabulary_size: int = 512  # at least the number of toneless syllables
    max_positions: int = 128
    hidden_size: int = 256
    head_count: int = 4
    feed_forward_size: int = 1024
    encoder_layers: int = 4
    decoder_layers: int = 2
    use_lexicon: bool = False
    codebook_size: int = 2048
    visual_source: VisualSource = "recogniser"
    candidate_encoder_layers: int = 1  # used when `visual_source` is "recogniser" or "hidden"
    mark_chosen_candidates: bool = False  # tell the candidate encoder which candidates the OCR correction chose
    vit: str = "vit_base_patch16_224.augreg2_in21k_ft_in1k"
    vit_hidden_size: int = 768

    @property
    def visual_feature_size(self) -> int:
        """The number of values in one vector of `VisualFeatures`."""
        sizes = {"recogniser": CANDIDATE_SIZE, "hidden": RECOGNIZER_HIDDEN_SIZE}
        return sizes.get(self.visual_source, self.vit_hidden_size)
