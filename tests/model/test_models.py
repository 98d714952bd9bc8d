"""What each model's memory depends on."""

import dataclasses

import numpy as np
import pytest
import torch
from torch.testing import assert_close

from mctit.decoding.forced import score_targets
from mctit.model.baselines import VISUAL_TOKEN_COUNT
from mctit.model.batching import pad_sequences, pad_visual_features
from mctit.model.image_encoder import find_chosen_candidates
from mctit.model.migrations import migrate_tensor_key
from mctit.model.padding import VisualFeatures
from mctit.model.registry import MODEL_CLASSES
from mctit.text.tokenizer import EOS_ID, FIRST_PLACEHOLDER_ID
from tests.helpers import SMALL_CONFIG
from tests.training.helpers import CPU, create_random_model

IMAGES = [VisualFeatures(np.array([[token, 0.9, 0], [token + 1, 0.8, 1]], np.float32)) for token in (20, 30)]


def score_first_token(model, source, features):
    memory = model.encode(pad_sequences([source], CPU), pad_visual_features([features], [source], CPU))
    return score_targets(model.decoder, memory, [[]])[0]


@pytest.mark.parametrize("kind", sorted(set(MODEL_CLASSES) - {"random-codes"}))
def test_the_image_changes_the_output_exactly_if_the_model_uses_it(kind):
    model = create_random_model(kind)
    source = [*range(20, 36), EOS_ID]
    first, second = (score_first_token(model, source, features) for features in IMAGES)
    assert torch.equal(first, second) != model.uses_image


def test_a_correction_reaches_the_memory_through_the_codes_and_the_mask_alone():
    model = create_random_model("codebook")
    source, corrected = [20, 21, 22, EOS_ID], [23, 20, 25, 22, EOS_ID]
    visual = pad_visual_features([VisualFeatures(np.ones((1, 3), np.float32), corrected)], [source], CPU)
    codes = model.compute_image_codes(pad_sequences([source], CPU), visual)
    assert torch.equal(codes.text.states, model.text_encoder(pad_sequences([source], CPU)).states)
    assert codes.text.mask.int().tolist() == [[1, 0, 1, 1]]
    assert torch.equal(codes.query.states, model.text_encoder(pad_sequences([corrected], CPU)).states)
    assert codes.indices.shape == (1, len(corrected))


def test_the_chosen_candidates_are_the_corrected_characters_at_their_positions():
    rows = [[20, 0.9, 0], [21, 0.6, 1], [25, 0.3, 1], [20, 0.1, 1], [22, 0.2, 1.5], [22, 0.9, 2]]
    features = VisualFeatures(np.array(rows, np.float32), [20, FIRST_PLACEHOLDER_ID, 25, 22, EOS_ID])
    visual = pad_visual_features([features], [[20, 21, 22, EOS_ID]], CPU)
    assert find_chosen_candidates(visual).int().tolist() == [[1, 0, 1, 0, 0, 1]]


@pytest.mark.parametrize("kind", ["gated-fusion", "selective-attn", "doubly-att"])
@pytest.mark.parametrize("is_marked", [False, True])
def test_a_baseline_sees_the_corrections_choice_exactly_if_it_is_marked(kind, is_marked):
    model = create_random_model(kind, dataclasses.replace(SMALL_CONFIG, mark_chosen_candidates=is_marked))
    candidates = np.array([[20, 0.6, 0], [21, 0.4, 0]], np.float32)
    first, second = (
        score_first_token(model, [20, EOS_ID], VisualFeatures(candidates, [token, EOS_ID])) for token in (20, 21)
    )
    assert torch.equal(first, second) != is_marked


def test_the_end_to_end_model_ignores_the_ocr_text_when_it_has_an_image():
    model, sources = create_random_model("e2e-tit"), ([20, EOS_ID], [33, 34, EOS_ID])
    assert_close(*(score_first_token(model, source, IMAGES[0]) for source in sources))
    assert not torch.allclose(*(score_first_token(model, source, None) for source in sources))


def test_visual_tokens_do_not_depend_on_the_padding():
    model, sources = create_random_model("valhalla"), [[20, EOS_ID], [21, EOS_ID]]

    def tokenize(images):
        rows = sources[: len(images)]
        return model.tokenize_image(
            model.text_encoder(pad_sequences(rows, CPU)), pad_visual_features(images, rows, CPU)
        )

    alone = tokenize(IMAGES[:1])
    assert alone.shape == (1, VISUAL_TOKEN_COUNT)
    assert torch.equal(tokenize([IMAGES[0], VisualFeatures(np.tile(IMAGES[1].vectors, (9, 1)))])[:1], alone)


@pytest.mark.parametrize(("kind", "is_from_codebook"), [("unquantised", False), ("random-codes", True)])
def test_the_ablations_give_the_decoder_other_vectors_than_the_nearest_codes(kind, is_from_codebook):
    model = create_random_model(kind)
    codes = model.compute_image_codes(pad_sequences([[*range(20, 36), EOS_ID]], CPU), None)
    vectors = model.build_memory(codes).states[:, 17:] - model.code_position_embedding.weight[:17]
    assert not torch.allclose(vectors, codes.quantized, atol=1e-3)
    assert bool((torch.cdist(vectors[0], model.codebook.embeddings).amin(1) < 0.01).all()) == is_from_codebook


def test_random_codes_are_sampled_in_training_and_repeat_in_any_batch_at_inference():
    model, source = create_random_model("random-codes"), [*range(20, 36), EOS_ID]

    def encode_first_line(*lines):
        return model.encode(pad_sequences(lines, CPU), None).states[0]

    torch.testing.assert_close(encode_first_line(source), encode_first_line(source, [40, EOS_ID]))
    model.train()
    assert not torch.allclose(encode_first_line(source), encode_first_line(source))


@pytest.mark.parametrize(
    ("kind", "format_2_keys"),
    [
        ("imagination", ["imagine.0.weight", "visual.reader.certainty.weight", "visual.stand_in"]),
        (
            "valhalla",
            ["hallucinator.bias", "hallucinator.pieces.weight", "hallucinator.case.bias", "visual_tokens.weight"],
        ),
        ("e2e-tit", ["gather.query.weight"]),
        ("doubly-att", ["decoder.layers.0.visual_attention.output.weight", "decoder.norm.bias"]),
    ],
)
def test_the_keys_of_models_without_a_stored_fixture_migrate(kind, format_2_keys):
    assert set(map(migrate_tensor_key, format_2_keys)) <= set(create_random_model(kind).state_dict())
