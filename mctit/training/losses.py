"""Eq. 10 to 17. Each loss is a mean over tokens, and a squared distance is a mean over the hidden size too."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from mctit.data.batches import Batch
from mctit.decoding.forced import force_decode
from mctit.model.codebook import Codebook
from mctit.model.image_encoder import HiddenStateEncoder
from mctit.model.padding import UNALIGNED
from mctit.model.sequences import MaskedSequence, list_segments
from mctit.model.translation_models import TranslationModel
from mctit.text.tokenizer import BOS_ID, NO_CASE, PAD_ID, UNK_ID
from mctit.training.recipe import StageSettings

CASE_WEIGHT = 0.1
INVERSE_TEMPERATURE = 128  # with a softer one, the position loss pulls vectors far past their codes

type LossOutputs = dict[str, Tensor]  # "loss" is minimized, and the other scalars are logged
type SoftTarget = tuple[float, Tensor]  # a weight in the target distribution, and probabilities [M, vocabulary]


class SmoothedCrossEntropy(torch.autograd.Function):
    """Cross-entropy with its gradient written out. PyTorch's fp32 copies of the logits cost a quarter of a CPU step."""

    @staticmethod
    def forward(
        context: Any, logits: Tensor, labels: Tensor, smoothing: float, soft_targets: Sequence[SoftTarget]
    ) -> Tensor:
        """Return the loss of each row of `logits` [M, vocabulary] against a mix of `labels` [M] and `soft_targets`."""
        label_weight = 1 - sum(weight for weight, _ in soft_targets)
        gradient = logits.softmax(-1, dtype=logits.dtype)
        label_cells = torch.arange(len(labels), device=labels.device), labels
        label_logits = logits[label_cells].float()
        mean_logits = logits @ logits.new_full(logits.shape[1:], 1 / logits.size(1))  # .mean() would copy
        losses = -gradient[label_cells].float().clamp(min=1e-30).log()
        losses += label_weight * smoothing * (label_logits - mean_logits)
        for weight, probabilities in soft_targets:
            losses += weight * (label_logits - (probabilities * logits).sum(-1, dtype=logits.dtype))
            gradient.sub_(probabilities, alpha=weight)
        gradient[label_cells] -= label_weight * (1 - smoothing)
        context.save_for_backward(gradient.sub_(label_weight * smoothing / logits.size(1)))
        return losses

    @staticmethod
    def backward(context: Any, *output_gradients: Tensor) -> tuple[Tensor, None, None, None]:
        (gradient,) = context.saved_tensors
        return gradient.mul_(output_gradients[0][:, None].to(gradient.dtype)), None, None, None


def compute_masked_mean(values: Tensor, mask: Tensor) -> Tensor:
    return (values * mask).sum() / mask.sum().clamp(min=1)


def compute_translation_loss(
    model: TranslationModel, memory: MaskedSequence, batch: Batch, settings: StageSettings
) -> LossOutputs:
    """Eq. 10 and 16, with the loss of the case head. The outputs include `logits` [B, T, vocabulary]."""
    decoder, inputs, cases = model.decoder, batch.target.ids, batch.cases
    if settings.target_token_dropout:
        is_dropped = (torch.rand(inputs.shape, device=inputs.device) < settings.target_token_dropout) & (
            inputs != BOS_ID
        )
        inputs, cases = inputs.masked_fill(is_dropped, UNK_ID), cases.masked_fill(is_dropped, NO_CASE)
    states = force_decode(decoder, memory, inputs, batch.target.segments)
    logits = decoder.compute_logits(states)
    soft_targets = []
    if batch.teacher_probabilities is not None:
        soft_targets.append((settings.distillation_weight, batch.teacher_probabilities.flatten(0, 1)))
    if settings.consistency_weight:  # the batch's second half repeats its first
        other_half = logits.detach().roll(len(logits) // 2, 0).flatten(0, 1)
        soft_targets.append((settings.consistency_weight, other_half.softmax(-1, dtype=logits.dtype)))
    labels = batch.labels.flatten()
    token_losses = SmoothedCrossEntropy.apply(logits.flatten(0, 1), labels, settings.label_smoothing, soft_targets)
    translation = compute_masked_mean(token_losses, labels != PAD_ID)
    case_losses = functional.cross_entropy(decoder.case_head(states).flatten(0, 1), cases.flatten(), reduction="none")
    case = compute_masked_mean(case_losses, cases.flatten() != NO_CASE)
    return {"loss": translation + CASE_WEIGHT * case, "translation": translation, "case": case, "logits": logits}


def compute_recognition_loss(encoder: HiddenStateEncoder, batch: Batch) -> Tensor:
    """Not in the paper: each hidden state should predict its true character, in the lines that have one for each."""
    if batch.visual is None:
        return 0 * encoder.classifier.bias.sum()  # keeps the loss differentiable
    features, tokens = batch.visual.features, batch.clean_source.ids
    is_aligned = (features.mask.sum(1) == (tokens != PAD_ID).sum(1))[:, None]
    labels = tokens[is_aligned & (tokens != PAD_ID)]
    labels = labels.where(labels < encoder.classifier.out_features, UNK_ID)  # a pinyin fallback has no class
    logits = encoder.compute_logits(features.states[is_aligned & features.mask])
    return functional.cross_entropy(logits, labels, reduction="sum") / max(len(labels), 1)


def compute_alignment_loss(image_codes: MaskedSequence, text_codes: MaskedSequence) -> Tensor:
    """L_ita, Eq. 13: each example's mean image code is pulled toward the mean code of its true text."""
    examples = list_segments(text_codes.segments)
    distances = (image_codes.compute_mean(examples) - text_codes.compute_mean(examples).detach()).square().mean(-1)
    return compute_masked_mean(distances, text_codes.build_attention_mask(examples)[:, 0].any(-1))


def compute_commitment_loss(vectors: MaskedSequence, quantized: Tensor) -> Tensor:
    """L_ic and L_tc, Eq. 14 and 17: `vectors` [B, N, D] are pulled toward their codes `quantized`."""
    return compute_masked_mean((vectors.states - quantized.detach()).square().mean(-1), vectors.mask)


def compute_position_loss(
    codebook: Codebook, vectors: Tensor, clean_codes: Tensor, alignment: Tensor
) -> tuple[Tensor, Tensor]:
    """Not in the paper: each of `vectors` [B, M, D] should be nearest to the code of its true character.

    `alignment` [B, M] indexes `clean_codes` [B, N]. L_ita compares means, which never tells a position which code it
    should have had. Returns the loss, and the fraction of positions that have the expected code.
    """
    is_aligned = (alignment != UNALIGNED).flatten()
    expected = clean_codes.gather(1, alignment.clamp(min=0)).flatten()
    logits = codebook.compute_similarity(vectors.flatten(0, 1)) * (INVERSE_TEMPERATURE / vectors.size(-1))
    loss = compute_masked_mean(functional.cross_entropy(logits, expected, reduction="none"), is_aligned)
    return loss, compute_masked_mean((logits.detach().argmax(-1) == expected).float(), is_aligned)
