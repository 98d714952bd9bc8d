"""Batches of variable-length sequences, either padded or packed.

A padded batch has one example in each row. A packed batch has several, and `segments` [B, N] gives each position's
example: 1 for the first of its row, 2 for the next, and 0 for padding. `segments=None` always means padded.
"""

from dataclasses import dataclass

import torch
from torch import Tensor

MAX_SEGMENTS = 32  # examples in one packed row


@dataclass(frozen=True)
class MaskedSequence:
    states: Tensor  # [B, N, D]
    mask: Tensor  # [B, N]; True where a position may be attended to
    segments: Tensor | None = None

    @staticmethod
    def from_unpadded(states: Tensor, segments: Tensor | None = None) -> MaskedSequence:
        """Wrap `states` [B, N, D], all of whose positions are valid."""
        return MaskedSequence(states, states.new_ones(states.shape[:2], dtype=torch.bool), segments)

    def with_states(self, states: Tensor) -> MaskedSequence:
        return MaskedSequence(states, self.mask, self.segments)

    def with_mask(self, mask: Tensor) -> MaskedSequence:
        return MaskedSequence(self.states, mask, self.segments)

    def unmask_empty_rows(self) -> MaskedSequence:
        """Let a row without valid positions attend to its padding, so that no softmax is over an empty row."""
        return self.with_mask(self.mask | ~self.mask.any(1, keepdim=True))

    def concatenate(self, other: MaskedSequence) -> MaskedSequence:
        """Append the positions of `other`, which holds the same examples in the same rows."""
        segments = None
        if self.segments is not None and other.segments is not None:
            segments = torch.cat([self.segments, other.segments], 1)
        return MaskedSequence(
            torch.cat([self.states, other.states], 1), torch.cat([self.mask, other.mask], 1), segments
        )

    def build_attention_mask(self, query_segments: Tensor | None) -> Tensor:
        """Return which of these keys each query may attend to: [B, 1, T, N] if packed, else [B, 1, 1, N].

        A padding query attends to every key, so that no softmax is over an empty row.
        """
        if query_segments is None or self.segments is None:
            return self.mask[:, None, None]
        queries = query_segments[:, None, :, None]
        return ((queries == self.segments[:, None, None]) & self.mask[:, None, None]) | (queries == 0)

    def compute_mean(self, query_segments: Tensor | None = None) -> Tensor:
        """Return the mean state of each query's example: [B, T, D] if packed, else [B, 1, D]."""
        weights = self.build_attention_mask(query_segments)[:, 0].float()
        with torch.autocast(self.states.device.type, enabled=False):
            return weights @ self.states.float() / weights.sum(-1, keepdim=True).clamp(min=1)


def list_segments(segments: Tensor | None) -> Tensor | None:
    """Return one query per possible example of each row, [B, MAX_SEGMENTS], or None for a padded batch."""
    if segments is None:
        return None
    return torch.arange(1, MAX_SEGMENTS + 1, device=segments.device).expand(len(segments), -1)


def count_preceding(flags: Tensor, segments: Tensor | None) -> Tensor:
    """Return how many earlier positions of the same example are set in `flags` [B, N]."""
    counts = flags.cumsum(1) - flags.long()
    if segments is None:
        return counts
    is_start = segments != segments.roll(1, 1)
    return (counts - (counts * is_start).cummax(1).values) * (segments > 0)


def get_positions(tokens: Tensor, segments: Tensor | None) -> Tensor:
    """Return the index of each of `tokens` [B, N] within its example, in a shape that broadcasts to [B, N]."""
    if segments is None:
        return torch.arange(tokens.size(1), device=tokens.device)
    return count_preceding(segments > 0, segments)
