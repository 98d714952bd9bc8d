"""Tokenized examples, and the batches that the losses read.

A batch is made of rows. A padded batch has one example in each row, and a packed batch several.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
import torch
from torch import Tensor

from mctit.model.batching import VisualBatch
from mctit.model.padding import UNALIGNED, VisualFeatures, align_equal_tokens, align_tokens, get_corrected_tokens
from mctit.model.sequences import MaskedSequence
from mctit.text.tokenizer import BOS_ID, EOS_ID, NO_CASE, PAD_ID, EncodedTarget

# The arrays that run parallel to a stream of tokens, with that stream and their padding value.
ANNOTATIONS = {
    "labels": ("target", PAD_ID),
    "cases": ("target", NO_CASE),
    "source_mask": ("source", False),
    "corrected_to_clean": ("corrected", UNALIGNED),
}


@dataclass(frozen=True, slots=True)
class Example:
    source: list[int]  # x̂, the text as the model gets it
    clean_source: list[int]  # x, the true text
    target: EncodedTarget
    features: VisualFeatures | None

    def get_streams(self, is_multimodal: bool) -> dict[str, list[int]]:
        """Return the token sequences by name. Stage 1, which is not multimodal, needs only two."""
        streams = {"source": self.source, "target": [BOS_ID, *self.target.tokens]}
        if is_multimodal:
            streams["corrected"] = get_corrected_tokens(self.features, self.source)
            streams["clean_source"] = self.clean_source
            # A teacher has no image, so it reads the true text of an example that has one.
            streams["teacher_source"] = self.clean_source if self.features else self.source
        return streams


@dataclass(frozen=True)
class Tokens:
    ids: Tensor  # [B, N]
    segments: Tensor | None  # see mctit.model.sequences


@dataclass(frozen=True)
class Batch:
    source: Tokens
    clean_source: Tokens
    teacher_source: Tokens
    visual: VisualBatch | None
    corrected_to_clean: Tensor | None  # [B, M]: for each latent code, its column in `clean_source`, or UNALIGNED
    target: Tokens  # the decoder's input, [B, T]
    labels: Tensor  # [B, T]: the token that follows each input
    cases: Tensor  # [B, T]: the case of each input
    teacher_probabilities: Tensor | None = None  # [B, T, vocabulary]


@dataclass(frozen=True)
class CollatedBatch:
    """A batch as NumPy arrays, which pass between processes much faster than examples do."""

    arrays: dict[str, np.ndarray]
    feature_rows: list[np.ndarray | None]  # not padded yet, since ViT features stay memory-mapped until used
    is_packed: bool
    use_teacher: bool = True  # if the stage has any

    def duplicate(self) -> CollatedBatch:
        """Return a batch whose second half repeats the first, for R-Drop."""
        arrays = {name: np.tile(array, (2, 1)) for name, array in self.arrays.items()}
        return replace(self, arrays=arrays, feature_rows=2 * self.feature_rows)

    def to(self, device: torch.device) -> Batch:
        tensors = {name: torch.from_numpy(array).to(device).long() for name, array in self.arrays.items()}

        def get_tokens(name: str) -> Tokens:
            name = name if name in tensors else "source"
            return Tokens(tensors[name], tensors[f"{name}_segments"] if self.is_packed else None)

        visual = None
        if (states := self._pad_features()) is not None:
            segments, corrected = tensors["features_segments"], get_tokens("corrected")
            features = MaskedSequence(states.to(device), segments > 0, segments if self.is_packed else None)
            visual = VisualBatch(features, corrected.ids, tensors["source_mask"].bool(), corrected.segments)
        return Batch(
            source=get_tokens("source"),
            clean_source=get_tokens("clean_source"),
            teacher_source=get_tokens("teacher_source"),
            visual=visual,
            corrected_to_clean=tensors.get("corrected_to_clean"),
            target=get_tokens("target"),
            labels=tensors["labels"],
            cases=tensors["cases"],
        )

    def _pad_features(self) -> Tensor | None:
        vectors_by_row = {row: vectors for row, vectors in enumerate(self.feature_rows) if vectors is not None}
        if not vectors_by_row:
            return None
        feature_size = next(iter(vectors_by_row.values())).shape[1]
        states = np.zeros((*self.arrays["features_segments"].shape, feature_size), np.float32)
        for row, vectors in vectors_by_row.items():
            states[row, : len(vectors)] = vectors
        return torch.from_numpy(states)


type Step = list[CollatedBatch]  # the micro-batches whose gradients add up to one optimizer step


def collate_rows(
    rows: Sequence[Sequence[Example]], is_multimodal: bool = True, row_lengths: Mapping[str, int] | None = None
) -> CollatedBatch:
    """Collate `rows` into a packed batch with the given `row_lengths` by stream, or else into a padded batch."""
    values_by_row = [_concatenate_examples(examples, is_multimodal) for examples in rows]
    arrays = {}
    for name in values_by_row[0]:
        stream, padding_value = ANNOTATIONS.get(name, (name.removesuffix("_segments"), PAD_ID))
        length = row_lengths[stream] if row_lengths else max(len(values[name]) for values in values_by_row)
        arrays[name] = np.full((len(rows), length), padding_value, np.int32)
        for row, values in enumerate(values_by_row):
            arrays[name][row, : len(values[name])] = values[name]
    feature_rows: list[np.ndarray | None] = []
    for examples in rows:
        vectors = [example.features.vectors for example in examples if example.features]
        feature_rows.append(np.concatenate(vectors) if len(vectors) > 1 else next(iter(vectors), None))
    return CollatedBatch(arrays, feature_rows, row_lengths is not None)


def collate_padded(examples: Sequence[Example], is_multimodal: bool = True) -> CollatedBatch:
    return collate_rows([[example] for example in examples], is_multimodal)


def _concatenate_examples(examples: Sequence[Example], is_multimodal: bool) -> dict[str, list[int]]:
    row: defaultdict[str, list[int]] = defaultdict(list)
    for segment, example in enumerate(examples, 1):
        streams = example.get_streams(is_multimodal)
        if is_multimodal:
            source_to_corrected = align_equal_tokens(example.source, streams["corrected"])
            row["source_mask"] += [index != UNALIGNED for index in source_to_corrected]
            corrected_to_clean = align_tokens(streams["corrected"], example.clean_source)
            row["corrected_to_clean"] += _offset_indices(corrected_to_clean, len(row["clean_source"]))
            row["features_segments"] += [segment] * (len(example.features.vectors) if example.features else 0)
        for name, tokens in streams.items():
            row[name] += tokens
            row[f"{name}_segments"] += [segment] * len(tokens)
        row["labels"] += [*example.target.tokens, EOS_ID]
        row["cases"] += [NO_CASE, *example.target.cases]
    return row


def _offset_indices(indices: list[int], offset: int) -> list[int]:
    return [index if index == UNALIGNED else index + offset for index in indices]
