"""Padding lines of unequal length into arrays, and aligning token sequences with each other."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Levenshtein

from mctit.text.tokenizer import PAD_ID

UNALIGNED = -1


@dataclass(frozen=True, slots=True)
class VisualFeatures:
    """The image features of one line."""

    vectors: np.ndarray  # [n, d]
    corrected_tokens: list[int] | None = None  # the corrected text, if the features come from the recognizer


class VisualArrays(NamedTuple):
    """The fields of a padded `VisualBatch`."""

    features: np.ndarray  # [B, n, d]
    feature_mask: np.ndarray  # [B, n]
    corrected_tokens: np.ndarray
    source_mask: np.ndarray


def pad_rows(rows: Sequence[list[int]], padding_value: int = PAD_ID) -> np.ndarray:
    max_length = max(map(len, rows))
    return np.array([row + [padding_value] * (max_length - len(row)) for row in rows], np.int64)


def pad_visual_arrays(
    features: Sequence[VisualFeatures | None], sources: Sequence[list[int]], feature_size: int
) -> VisualArrays:
    """Batch the `features` of `sources`. A line with None has no image, and only masked positions."""
    max_count = max((len(item.vectors) for item in features if item), default=0)
    states = np.zeros((len(features), max(max_count, 1), feature_size), np.float32)
    mask = np.zeros(states.shape[:2], bool)
    for row, item in enumerate(features):
        if item:
            states[row, : len(item.vectors)], mask[row, : len(item.vectors)] = item.vectors, True
    corrected = list(map(get_corrected_tokens, features, sources, strict=True))
    alignments = list(map(align_equal_tokens, sources, corrected, strict=True))
    return VisualArrays(states, mask, pad_rows(corrected), pad_rows(alignments, UNALIGNED) != UNALIGNED)


def get_corrected_tokens(features: VisualFeatures | None, source: list[int]) -> list[int]:
    return features.corrected_tokens if features and features.corrected_tokens else source


def align_tokens(tokens: list[int], other: list[int]) -> list[int]:
    """Return the index in `other` that matches or replaces each of `tokens` by edit distance, or UNALIGNED."""
    indices = [UNALIGNED] * len(tokens)
    for edit in Levenshtein.opcodes(tokens, other):
        if edit.tag in ("equal", "replace"):
            indices[edit.src_start : edit.src_end] = range(edit.dest_start, edit.dest_end)
    return indices


def align_equal_tokens(tokens: list[int], other: list[int]) -> list[int]:
    """Like `align_tokens`, but a replaced token is UNALIGNED too."""
    pairs = zip(tokens, align_tokens(tokens, other), strict=True)
    return [index if other[index] == token else UNALIGNED for token, index in pairs]


def batch_by_length(lengths: Sequence[tuple[int, int]], max_tokens: int) -> Iterator[list[int]]:
    """Group the indices of (source, target) `lengths` into batches of at most `max_tokens`, padding included."""
    batch: list[int] = []
    max_source = max_target = 0
    for index in sorted(range(len(lengths)), key=lambda index: (max(lengths[index]), lengths[index])):
        source_length, target_length = lengths[index]
        if batch and (len(batch) + 1) * (max(max_source, source_length) + max(max_target, target_length)) > max_tokens:
            yield batch
            batch, max_source, max_target = [], 0, 0
        batch.append(index)
        max_source, max_target = max(max_source, source_length), max(max_target, target_length)
    if batch:
        yield batch
