"""Stage 4 of the baselines that learn an auxiliary task from their images. They take padded batches only."""

from collections.abc import Callable

import torch
from torch import Tensor
from torch.nn import functional

from mctit.data.batches import Batch
from mctit.model.baselines import RESAMPLED_LENGTH, VISUAL_VOCABULARY_SIZE, EndToEnd, Imagination, Valhalla
from mctit.model.translation_models import TranslationModel
from mctit.text.tokenizer import PAD_ID
from mctit.training.losses import LossOutputs, compute_translation_loss
from mctit.training.recipe import StageSettings

MARGIN = 0.1
AUXILIARY_WEIGHT = 0.5


def compute_margin_loss(predicted: Tensor, actual: Tensor) -> Tensor:
    """Each row of `predicted` [B, D] should be nearer in angle to its row of `actual` than to the other rows."""
    cosines = functional.normalize(predicted) @ functional.normalize(actual).T
    is_negative = ~torch.eye(len(actual), dtype=torch.bool, device=actual.device)
    violations = (MARGIN + cosines - cosines.diagonal()[:, None]).relu() * is_negative
    return violations.sum() / is_negative.sum().clamp(min=1)


def compute_imagination_losses(model: Imagination, batch: Batch, settings: StageSettings) -> LossOutputs:
    text = model.text_encoder(batch.source.ids)
    outputs = compute_translation_loss(model, text, batch, settings)
    if batch.visual is None:
        return outputs
    with torch.no_grad():
        image = model.encode_image(text, batch.visual).compute_mean()[:, 0]
    predicted = model.image_predictor(text.compute_mean()[:, 0])
    return _add_auxiliary_losses(outputs, imagination=compute_margin_loss(predicted, image - image.mean(0)))


def compute_valhalla_losses(model: Valhalla, batch: Batch, settings: StageSettings) -> LossOutputs:
    """Translate with the image's visual tokens and with hallucinated ones, and pull the two predictions together."""
    if batch.visual is None:
        return compute_translation_loss(model, model.encode(batch.source.ids, None), batch, settings)
    text = model.text_encoder(batch.source.ids)
    visual_tokens = model.tokenize_image(text, batch.visual)
    logits = model.predict_visual_tokens(text, visual_tokens[:, :-1]).float()
    actual, hallucinated = (
        compute_translation_loss(model, model.build_memory(text, one_hot), batch, settings)
        for one_hot in (
            functional.one_hot(visual_tokens, VISUAL_VOCABULARY_SIZE),
            functional.gumbel_softmax(logits, hard=True),
        )
    )
    predicted, expected = (
        outputs["logits"][batch.labels != PAD_ID].float().log_softmax(-1) for outputs in (hallucinated, actual)
    )
    return _add_auxiliary_losses(
        hallucinated | {"loss": (actual["loss"] + hallucinated["loss"]) / 2},
        hallucination=functional.cross_entropy(logits.flatten(0, 1), visual_tokens.flatten()),
        consistency=functional.kl_div(predicted, expected, reduction="batchmean", log_target=True),
    )


def compute_end_to_end_losses(model: EndToEnd, batch: Batch, settings: StageSettings) -> LossOutputs:
    """A batch with no image is the auxiliary translation task. With one, each position also predicts its character."""
    if batch.visual is None:
        return compute_translation_loss(model, model.text_encoder(batch.source.ids), batch, settings)
    memory = model.encode_without_text(batch.visual)
    if model.config.visual_source == "hidden":  # these features have their own recognition loss
        return compute_translation_loss(model, memory, batch, settings)
    embeddings, characters = model.text_encoder.token_embedding.weight, batch.clean_source.ids[:, :RESAMPLED_LENGTH]
    is_character = (characters != PAD_ID) & (characters < len(embeddings))
    logits = memory.states[:, : characters.size(1)][is_character] @ embeddings.T
    recognition = functional.cross_entropy(logits, characters[is_character])
    return _add_auxiliary_losses(compute_translation_loss(model, memory, batch, settings), recognition=recognition)


def _add_auxiliary_losses(outputs: LossOutputs, **losses: Tensor) -> LossOutputs:
    return outputs | losses | {"loss": outputs["loss"] + AUXILIARY_WEIGHT * sum(losses.values())}


LOSS_FUNCTIONS: dict[type[TranslationModel], Callable[..., LossOutputs]] = {
    Imagination: compute_imagination_losses,
    Valhalla: compute_valhalla_losses,
    EndToEnd: compute_end_to_end_losses,
}
