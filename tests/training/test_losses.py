"""Eq. 10 to 17 on values computed independently, and the gradients that each must and must not pass."""

import math

import pytest
import torch
from torch.nn.functional import cross_entropy
from torch.testing import assert_close

from mctit.data.batches import Example, collate_padded
from mctit.model.padding import UNALIGNED, align_tokens
from mctit.model.sequences import MaskedSequence
from mctit.text.tokenizer import EOS_ID, LOWER, EncodedTarget
from mctit.training import auxiliary, losses, stages
from mctit.training.distillation import predict_ensemble
from mctit.training.recipe import StageSettings
from tests.helpers import SMALL_CONFIG
from tests.model.test_codebook import create_codebook
from tests.model.test_models import IMAGES
from tests.training.helpers import CPU, EXAMPLES, create_random_model

SETTINGS = StageSettings(image_commitment_weight=0.75, text_commitment_weight=0.25)
BATCH = collate_padded(EXAMPLES).to(CPU)


def create_sequence(*vectors, padding=0):
    states = torch.tensor([[*vectors, *[[99, 99]] * padding]], dtype=torch.float, requires_grad=True)
    return MaskedSequence(states, torch.tensor([[True] * len(vectors) + [False] * padding]))


def create_target_batch(tokens):
    return collate_padded([Example([EOS_ID], [EOS_ID], EncodedTarget(tokens, [LOWER] * len(tokens)), None)]).to(CPU)


def list_trained_modules(model, loss):
    loss.backward()
    return {
        name.split(".")[0] for name, weight in model.named_parameters() if weight.grad is not None and weight.grad.any()
    }


def test_eq_11_leaves_out_the_padding():
    model = create_random_model("codebook")
    model.codebook.reset_dead_codes = lambda vectors: None
    stages.update_codebook_ema(
        model, [stages.compute_stage2_losses(model, BATCH, SETTINGS)], StageSettings(ema_decay=0)
    )
    assert model.codebook.ema_counts.sum() == 6  # of 8 positions


def test_eq_13_compares_means_and_stops_the_gradient_to_the_text():
    image, text = create_sequence([0, 0], [4, 0], padding=1), create_sequence([0, 2], [0, 4], [3, 0])
    loss = losses.compute_alignment_loss(image, text)
    assert loss.item() == pytest.approx((1**2 + 2**2) / 2)  # (2, 0) against (1, 2)
    loss.backward()
    assert image.states.grad.tolist() == [[[0.5, -1], [0.5, -1], [0, 0]]]
    assert text.states.grad is None


def test_eq_14_and_17_pull_vectors_toward_their_codes():
    vectors = create_sequence([1, 1], [3, 0], padding=1)
    quantized, _ = create_codebook([[0, 0], [4, 0]]).quantize(vectors.states)
    loss = losses.compute_commitment_loss(vectors, quantized)
    assert loss.item() == pytest.approx((1 + 1 + 1 + 0) / 4)
    loss.backward()
    # Without the stop-gradient, the straight-through path would cancel this to zero.
    assert vectors.states.grad.tolist() == [[[0.5, 0.5], [-0.5, 0], [0, 0]]]


@pytest.mark.parametrize("smoothing", [0, 0.1])
def test_eq_10_and_16_are_the_mean_negative_log_probability(smoothing):
    model = create_random_model("text-only")
    with torch.no_grad():  # for any input, token 15 has probability 1/2 and the other 29 have 1/58
        model.decoder.token_embedding.weight.zero_()
        model.decoder.output_bias.zero_()[15] = math.log(29)
    memory = MaskedSequence.from_unpadded(torch.randn(1, 2, SMALL_CONFIG.hidden_size))
    settings = StageSettings(label_smoothing=smoothing)
    loss = losses.compute_translation_loss(model, memory, create_target_batch([15]), settings)["translation"]
    unsmoothed, uniform = (math.log(2) + math.log(58)) / 2, (math.log(2) + 29 * math.log(58)) / 30
    assert loss.item() == pytest.approx((1 - smoothing) * unsmoothed + smoothing * uniform)


def test_target_token_dropout_hides_the_inputs_and_not_the_labels():
    model = create_random_model("text-only")
    memory = MaskedSequence.from_unpadded(torch.randn(1, 2, SMALL_CONFIG.hidden_size))

    def compute_outputs(tokens, probability):
        settings = StageSettings(target_token_dropout=probability)
        return losses.compute_translation_loss(model, memory, create_target_batch(tokens), settings)

    visible, hidden, other = compute_outputs([15, 16], 0), compute_outputs([15, 16], 1), compute_outputs([17, 18], 1)
    assert_close(hidden["logits"], other["logits"])
    assert hidden["translation"] != other["translation"]
    assert_close(hidden["logits"][:, 0], visible["logits"][:, 0])  # BOS_ID is never dropped
    assert hidden["case"] == 0 < visible["case"]


def test_text_state_dropout_hides_whole_examples():
    torch.manual_seed(0)
    segments = torch.tensor([[1, 1, 2, 2, 0]]).repeat(500, 1)
    mask = stages.drop_text_states(MaskedSequence(torch.zeros(500, 5, 1), segments > 0, segments), 0.3).mask
    assert torch.equal(mask[:, 0], mask[:, 1]) and torch.equal(mask[:, 2], mask[:, 3]) and not mask[:, 4].any()
    assert not torch.equal(mask[:, 0], mask[:, 2])
    assert mask[:, :4].float().mean() == pytest.approx(0.7, abs=0.05)


@pytest.mark.parametrize("weights", [[], [0.5], [0.2, 0.3]])
def test_the_explicit_gradient_of_eq_10_equals_autograd(weights):
    torch.manual_seed(0)
    logits, labels, row_weights = torch.randn(5, 9, requires_grad=True), torch.tensor([0, 3, 3, 8, 1]), torch.randn(5)
    soft_targets = [(weight, torch.randn(5, 9).softmax(-1)) for weight in weights]
    actual = losses.SmoothedCrossEntropy.apply(logits, labels, 0.1, soft_targets)
    expected = (1 - sum(weights)) * cross_entropy(logits, labels, label_smoothing=0.1, reduction="none")
    expected += sum(weight * cross_entropy(logits, target, reduction="none") for weight, target in soft_targets)
    assert_close(actual, expected)
    assert_close(torch.autograd.grad(actual @ row_weights, logits), torch.autograd.grad(expected @ row_weights, logits))


def test_r_drop_adds_no_gradient_if_both_passes_agree():
    model, batch = create_random_model("text-only"), collate_padded(EXAMPLES).duplicate().to(CPU)

    def compute_gradient(**settings):
        loss = stages.compute_plain_losses(model, batch, StageSettings(**settings))["translation"]
        return torch.autograd.grad(loss, model.decoder.token_embedding.weight)[0]

    assert_close(compute_gradient(consistency_weight=1), torch.zeros_like(compute_gradient()))
    assert_close(compute_gradient(consistency_weight=0.75), compute_gradient() / 4)
    assert compute_gradient(consistency_weight=1, target_token_dropout=0.5).abs().max() > 1e-3


def test_an_ensemble_averages_its_teachers_which_read_the_true_text_of_an_image():
    teachers = [create_random_model("text-only") for _ in range(2)]
    torch.nn.init.normal_(teachers[1].decoder.output_bias)
    clean = collate_padded([Example(example.clean_source, [], example.target, None) for example in EXAMPLES], False)
    expected = sum(
        stages.compute_plain_losses(teacher, clean.to(CPU), SETTINGS)["logits"].softmax(-1) for teacher in teachers
    )
    assert_close(predict_ensemble(teachers, BATCH), expected / 2)


def test_the_position_loss_expects_the_code_of_the_aligned_true_character():
    assert align_tokens([5, 9, 8, 7, 4], [5, 6, 7, 4]) in ([0, 1, UNALIGNED, 2, 3], [0, UNALIGNED, 1, 2, 3])
    vectors, clean_codes = create_sequence([0.99, 0], [2, 0]).states, torch.tensor([[0, 1]])
    codebook = create_codebook([[0, 0], [2, 0]])
    loss, agreement = losses.compute_position_loss(codebook, vectors, clean_codes, torch.tensor([[1, UNALIGNED]]))
    # The expected code is further by 1.01² - 0.99² = 0.04, which is halved and scaled by 128 / 2.
    assert loss.item() == pytest.approx(math.log(1 + math.exp(1.28)), rel=1e-4)
    assert agreement == 0


def test_eq_12_adds_up_and_trains_the_image_encoder_alone():
    model = create_random_model("codebook")
    outputs = stages.compute_stage3_losses(model, BATCH, SETTINGS)
    assert outputs["ita"] > 0 and outputs["ic"] > 0
    assert_close(outputs["loss"], outputs["ita"] + 0.75 * outputs["ic"])
    assert list_trained_modules(model, outputs["loss"]) == {"visual", "image_encoder"}


def test_eq_15_adds_up():
    outputs = stages.compute_stage4_losses(create_random_model("codebook"), BATCH, SETTINGS)
    expected = outputs["ita"] + 0.75 * outputs["ic"] + outputs["translation"] + 0.25 * outputs["tc"]
    assert_close(outputs["loss"], expected + losses.CASE_WEIGHT * outputs["case"])


@pytest.mark.parametrize(
    ("term", "expected_modules"),
    [
        ("ita", {"visual", "image_encoder"}),
        ("ic", {"visual", "image_encoder"}),
        ("position", {"visual", "image_encoder"}),
        ("tc", {"text_encoder"}),
        ("translation", {"text_encoder", "visual", "image_encoder", "code_position_embedding", "decoder"}),
    ],
)
def test_each_term_of_stage_4_trains_only_its_modules(term, expected_modules):
    model = create_random_model("codebook").train()
    assert list_trained_modules(model, stages.compute_stage4_losses(model, BATCH, SETTINGS)[term]) == expected_modules


def test_the_margin_loss_is_zero_only_if_each_prediction_is_nearest_to_its_image():
    images = torch.eye(2)
    assert auxiliary.compute_margin_loss(images, images) == 0
    assert auxiliary.compute_margin_loss(images.flip(0), images) == pytest.approx(1 + auxiliary.MARGIN)


@pytest.mark.parametrize(
    ("kind", "term", "expected_module"),
    [
        ("imagination", "imagination", "text_encoder"),
        ("valhalla", "hallucination", "hallucinator"),
        ("valhalla", "consistency", "hallucinator"),
        ("e2e-tit", "recognition", "visual"),
    ],
)
def test_each_auxiliary_task_trains_its_module(kind, term, expected_module):
    model = create_random_model(kind)
    examples = [
        Example([20, token, EOS_ID], [20, token, EOS_ID], EncodedTarget([token], [LOWER]), IMAGES[token % 2])
        for token in range(21, 25)
    ]
    [stage] = stages.create_later_stages(model)
    outputs = stage.compute_losses(model, collate_padded(examples).to(CPU), SETTINGS)
    assert expected_module in list_trained_modules(model, outputs[term])
    assert outputs["loss"] > outputs["translation"] / 2 + auxiliary.AUXILIARY_WEIGHT * outputs[term]
