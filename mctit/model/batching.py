"""The tensors that a model encodes."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from mctit.model.padding import VisualFeatures, pad_rows, pad_visual_arrays
from mctit.model.sequences import MaskedSequence
from mctit.text.tokenizer import PAD_ID


@dataclass(frozen=True)
class VisualBatch:
    features: MaskedSequence
    corrected_tokens: Tensor  # [B, M]; an example without a corrected text repeats its source tokens
    source_mask: Tensor  # [B, N]: whether the corrected text keeps each source token
    corrected_segments: Tensor | None = None


def pad_sequences(rows: Sequence[list[int]], device: torch.device, padding_value: int = PAD_ID) -> Tensor:
    return torch.from_numpy(pad_rows(rows, padding_value)).to(device)


def pad_visual_features(
    features: Sequence[VisualFeatures | None], sources: Sequence[list[int]], device: torch.device
) -> VisualBatch | None:
    """Batch the `features` of `sources`. None means no image: in `features` for one line, as the result for all."""
    feature_size = next((item.vectors.shape[1] for item in features if item and len(item.vectors)), None)
    if feature_size is None:
        return None
    arrays = pad_visual_arrays(features, sources, feature_size)
    states, mask, corrected_tokens, source_mask = (torch.from_numpy(array).to(device) for array in arrays)
    return VisualBatch(MaskedSequence(states, mask), corrected_tokens, source_mask)
