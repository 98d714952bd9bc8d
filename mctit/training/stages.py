"""The four stages of §4.3: what each one trains, and on which losses."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

import torch
from torch import Tensor, nn

from mctit.data.batches import Batch
from mctit.model.image_encoder import HiddenStateEncoder
from mctit.model.sequences import MAX_SEGMENTS, MaskedSequence
from mctit.model.translation_models import CodebookModel, ImageCodes, MultimodalModel, TranslationModel
from mctit.training import auxiliary, distributed, losses
from mctit.training.losses import LossOutputs, compute_translation_loss
from mctit.training.recipe import StageSettings

INITIAL_VECTORS_PER_CODE = 100


@dataclass(frozen=True)
class Stage:
    """Each function takes the model first and the stage's settings last."""

    number: int
    compute_losses: Callable[..., LossOutputs]  # takes a batch
    trained_modules: list[nn.Module]
    after_step: Callable[..., None] | None = None  # takes the outputs of this process's micro-batches
    initialize: Callable[..., None] | None = None  # takes the batches of the first epoch


def create_first_stage(backbone: TranslationModel) -> Stage:
    return Stage(1, compute_plain_losses, [backbone])


def create_later_stages(model: TranslationModel) -> list[Stage]:
    """Return stages 2 to 4 for a codebook model, and stage 4 alone for any other.

    A model with the recognizer's hidden states also learns to read them, in stage 4 and in a stage 3.
    """
    stages = [Stage(4, auxiliary.LOSS_FUNCTIONS.get(type(model), compute_plain_losses), [model])]
    if isinstance(model, CodebookModel):
        stages = [
            Stage(2, compute_stage2_losses, [], update_codebook_ema, initialize_codebook),
            Stage(3, compute_stage3_losses, [model.visual, model.image_encoder], update_codebook_ema),
            Stage(4, compute_stage4_losses, [model], update_codebook_ema),
        ]
    if not isinstance(model, MultimodalModel) or not isinstance(encoder := model.visual.encoder, HiddenStateEncoder):
        return stages
    if not isinstance(model, CodebookModel):
        stages.insert(0, Stage(3, lambda *_: {}, [encoder]))
    return [_add_recognition_loss(stage, encoder) if stage.number > 2 else stage for stage in stages]


def _add_recognition_loss(stage: Stage, encoder: HiddenStateEncoder) -> Stage:
    def compute_losses(model: TranslationModel, batch: Batch, settings: StageSettings) -> LossOutputs:
        outputs = stage.compute_losses(model, batch, settings)
        recognition = losses.compute_recognition_loss(encoder, batch)
        return outputs | {"recognition": recognition, "loss": outputs.get("loss", 0) + recognition}

    return replace(stage, compute_losses=compute_losses)


def compute_plain_losses(model: TranslationModel, batch: Batch, settings: StageSettings) -> LossOutputs:
    """Stage 1 (Eq. 10), and stage 4 of the models that have no codebook."""
    memory = model.encode(batch.source.ids, batch.visual, batch.source.segments)
    return compute_translation_loss(model, memory, batch, settings)


@torch.no_grad()
def compute_stage2_losses(model: CodebookModel, batch: Batch, settings: StageSettings) -> LossOutputs:
    """Stage 2 has no gradient: it only assigns text states to codes for Eq. 11."""
    text = _encode_clean_source(model, batch)
    quantized, indices = model.codebook.quantize(text.states)
    return _get_assignments(text, indices) | {"loss": losses.compute_commitment_loss(text, quantized)}


def compute_stage3_losses(model: CodebookModel, batch: Batch, settings: StageSettings) -> LossOutputs:
    """Eq. 12."""
    codes = model.compute_image_codes(batch.source.ids, batch.visual, batch.source.segments)
    return _compute_alignment_losses(model, codes, batch, settings)


def compute_stage4_losses(model: CodebookModel, batch: Batch, settings: StageSettings) -> LossOutputs:
    """Eq. 15."""
    codes = model.compute_image_codes(batch.source.ids, batch.visual, batch.source.segments)
    memory = model.build_memory(replace(codes, text=drop_text_states(codes.text, settings.text_state_dropout)))
    translation = compute_translation_loss(model, memory, batch, settings)
    alignment = _compute_alignment_losses(model, codes, batch, settings)
    loss = translation["loss"] + settings.alignment_weight * alignment["loss"]
    return translation | alignment | {"loss": loss + settings.text_commitment_weight * alignment["tc"]}


def drop_text_states(text: MaskedSequence, probability: float) -> MaskedSequence:
    """Mask all states of each example of `text` with the given `probability`."""
    is_kept = torch.rand(len(text.mask), MAX_SEGMENTS + 1, device=text.mask.device) >= probability
    return text.with_mask(text.mask & (is_kept[:, :1] if text.segments is None else is_kept.gather(1, text.segments)))


@torch.no_grad()
def initialize_codebook(model: CodebookModel, batches: Iterable[Batch], settings: StageSettings) -> None:
    vectors: list[Tensor] = []
    tokens: list[Tensor] = []
    for batch in batches:
        text = _encode_clean_source(model, batch)
        vectors.append(text.states[text.mask])
        tokens.append(batch.clean_source.ids[text.mask])
        if sum(map(len, vectors)) >= INITIAL_VECTORS_PER_CODE * model.config.codebook_size:
            break
    vectors_per_step = settings.gradient_accumulation_steps * sum(map(len, vectors)) // len(vectors)
    model.codebook.initialize_from(torch.cat(vectors), torch.cat(tokens), vectors_per_step)
    distributed.broadcast_tensors(model.codebook.buffers())


def update_codebook_ema(model: CodebookModel, micro_batch_outputs: list[LossOutputs], settings: StageSettings) -> None:
    """Eq. 11, once per step, over the micro-batches of every process."""
    codebook = model.codebook
    counts, sums = torch.zeros_like(codebook.ema_counts), torch.zeros_like(codebook.ema_sums)
    for outputs in micro_batch_outputs:
        batch_counts, batch_sums = codebook.sum_assignments(outputs["vectors"], outputs["indices"])
        counts, sums = counts + batch_counts, sums + batch_sums
    distributed.all_reduce_sum([counts, sums])
    codebook.update_ema(counts, sums, settings.ema_decay)
    if distributed.is_main_process():
        codebook.reset_dead_codes(micro_batch_outputs[0]["vectors"])
    distributed.broadcast_tensors(codebook.buffers())


def _encode_clean_source(model: CodebookModel, batch: Batch) -> MaskedSequence:
    return model.text_encoder(batch.clean_source.ids, batch.clean_source.segments)


def _get_assignments(text: MaskedSequence, indices: Tensor) -> LossOutputs:
    return {"vectors": text.states[text.mask].detach(), "indices": indices[text.mask]}


def _compute_alignment_losses(
    model: CodebookModel, codes: ImageCodes, batch: Batch, settings: StageSettings
) -> LossOutputs:
    """Return L_3 (Eq. 12) plus the position loss as `loss`, and L_tc as `tc`."""
    assert batch.corrected_to_clean is not None
    query_tokens = batch.source.ids if batch.visual is None else batch.visual.corrected_tokens
    if not model.text_encoder.training and torch.equal(query_tokens, batch.clean_source.ids):
        clean = codes.query
    else:
        clean = _encode_clean_source(model, batch)
    clean_quantized, clean_codes = model.codebook.quantize(clean.states)
    ita = losses.compute_alignment_loss(codes.query.with_states(codes.quantized), clean.with_states(clean_quantized))
    ic = losses.compute_commitment_loss(codes.query.with_states(codes.vectors), codes.quantized)
    position, agreement = losses.compute_position_loss(
        model.codebook, codes.vectors, clean_codes, batch.corrected_to_clean
    )
    return _get_assignments(clean, clean_codes) | {
        "loss": ita + settings.image_commitment_weight * ic + settings.position_weight * position,
        "ita": ita,
        "ic": ic,
        "tc": losses.compute_commitment_loss(clean, clean_quantized),
        "position": position,
        "agreement": agreement,
    }
