"""Forced decoding (teacher forcing): the decoder's output along a given target."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional

from mctit.model.batching import pad_sequences
from mctit.model.sequences import MaskedSequence
from mctit.model.transformer import TextDecoder
from mctit.text.tokenizer import BOS_ID

MAX_LOGIT_ROWS = 160  # logits are computed in chunks, since they are far larger than the states


def force_decode(
    decoder: TextDecoder,
    memory: MaskedSequence,
    input_tokens: Tensor,
    segments: Tensor | None = None,
    attentions: list[Tensor] | None = None,
) -> Tensor:
    """Return the decoder's states [B, T, D] for `input_tokens` [B, T], in which each example starts with BOS_ID.

    If `attentions` is given, each layer's cross-attention [B, H, T, N] is appended to it.
    """
    caches = decoder.create_caches(memory, segments)
    for cache in caches:
        cache.output_attentions = attentions is not None
    states = decoder(input_tokens, caches, segments)
    if attentions is not None:
        attentions += [cache.attention for cache in caches]
    return states


@torch.inference_mode()
def score_targets(decoder: TextDecoder, memory: MaskedSequence, targets: Sequence[list[int]]) -> tuple[Tensor, Tensor]:
    """Force each row of `memory` along its item of `targets`, which have neither BOS_ID nor EOS_ID.

    Returns the log-probabilities [B, T + 1, vocabulary] and the cross-attention [B, layers, H, T + 1, N].
    """
    attentions: list[Tensor] = []
    input_tokens = pad_sequences([[BOS_ID, *target] for target in targets], memory.states.device)
    states = force_decode(decoder, memory, input_tokens, attentions=attentions)
    return decoder.compute_logits(states).log_softmax(-1), torch.stack(attentions, 1)


@torch.inference_mode()
def score_ablations(
    decoder: TextDecoder, memory: MaskedSequence, targets: Sequence[list[int]], masks: Tensor
) -> Tensor:
    """Return the log-probabilities [B, A, T] of `targets`, under each of A `masks` [B, A, N] on `memory` [B, N, D].

    `targets` have no BOS_ID, and end with EOS_ID if that is to be scored. Padding positions are 0 in the result.
    The A variants of a row are decoded like beams, so its memory is projected once and never copied.
    """
    device, variant_count = memory.states.device, masks.size(1)
    input_tokens = pad_sequences([[BOS_ID, *target[:-1]] for target in targets], device)
    output_tokens = pad_sequences(targets, device, -1).repeat_interleave(variant_count, 0)
    query_masks = (masks & memory.mask[:, None]).repeat_interleave(input_tokens.size(1), 1)
    caches = decoder.create_caches(memory)
    for cache in caches:
        cache.memory_mask = query_masks[:, None]
    is_token = output_tokens >= 0
    states = decoder(input_tokens.repeat_interleave(variant_count, 0), caches)[is_token]
    chunks = zip(states.split(MAX_LOGIT_ROWS), output_tokens[is_token].split(MAX_LOGIT_ROWS), strict=True)
    scores = torch.zeros(output_tokens.shape, device=device)
    scores[is_token] = -torch.cat(
        [functional.cross_entropy(decoder.compute_logits(chunk), tokens, reduction="none") for chunk, tokens in chunks]
    )
    return scores.view(len(targets), variant_count, -1)
