"""Packed batches are equivalent to padded ones."""

import dataclasses
import random

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from torch.testing import assert_close

from mctit.data.augmentation import simulate_features
from mctit.data.batches import Example, collate_padded, collate_rows
from mctit.data.packing import ROW_LENGTHS, build_steps, pack_examples
from mctit.model.lexicon import MAX_SCORE, Lexicon, compute_word_key
from mctit.model.registry import MODEL_CLASSES
from mctit.model.sequences import MAX_SEGMENTS
from mctit.text.tokenizer import EOS_ID, FIRST_PLACEHOLDER_ID, EncodedTarget
from mctit.training.compilation import compile_layers
from mctit.training.distillation import predict_ensemble
from mctit.training.recipe import StageSettings
from mctit.training.stages import create_later_stages
from tests.helpers import SMALL_CONFIG
from tests.training.helpers import CPU, create_random_model

SETTINGS = StageSettings(position_weight=0.5, distillation_weight=0.5)
PACKABLE_KINDS = sorted({kind for kind, model in MODEL_CLASSES.items() if model.supports_packing} - {"random-codes"})


def create_examples(seed, count, max_length=20):
    rng, examples = random.Random(seed), []
    for _ in range(count):
        clean = [*rng.choices([FIRST_PLACEHOLDER_ID, 20, 21, 22], k=rng.randint(0, max_length)), 20, EOS_ID]
        source = [rng.choice([token] * 4 + [23]) for token in clean[rng.randrange(2) : -1]] + [EOS_ID]
        features = simulate_features(source, clean, 40, rng) if rng.random() < 0.6 else None
        tokens = rng.choices(range(12, 30), k=rng.randint(1, max_length))
        examples.append(Example(source, clean, EncodedTarget(tokens, rng.choices(range(3), k=len(tokens))), features))
    return examples


def create_model(kind):
    changes = {"use_lexicon": True, "mark_chosen_candidates": True}
    model = create_random_model(kind, dataclasses.replace(SMALL_CONFIG, **changes))
    keys = sorted(map(compute_word_key, [[20, 21], [20, 20], [21, 22, 20], [20, 21, 21, 20]]))
    lexicon = Lexicon(torch.tensor(keys), torch.arange(12, 16)[:, None], torch.full((4, 1), MAX_SCORE))
    model.text_encoder.lexicon_embedding.lexicon = lexicon
    return model


def compute_losses_and_gradients(model, collated):
    batch = collated.to(CPU)
    batch = dataclasses.replace(batch, teacher_probabilities=predict_ensemble([create_model("text-only")], batch))
    outputs = create_later_stages(model)[-1].compute_losses(model, batch, SETTINGS)
    gradients = torch.autograd.grad(outputs["loss"], list(model.parameters()), materialize_grads=True)
    return {name: value for name, value in outputs.items() if value.ndim == 0}, gradients


@pytest.mark.parametrize("kind", PACKABLE_KINDS)
@settings(max_examples=5)
@given(seed=st.integers(0, 1000))
def test_packed_and_padded_batches_give_the_same_losses_and_gradients(kind, seed):
    model, examples = create_model(kind), create_examples(seed, 20)
    rows = pack_examples(examples, is_multimodal=True)
    assert 1 < len(rows) < 6
    packed = compute_losses_and_gradients(model, collate_rows(rows, True, ROW_LENGTHS))
    assert_close(packed, compute_losses_and_gradients(model, collate_padded(examples)), atol=2e-5, rtol=1e-4)


@given(st.integers(0, 1000), st.integers(1, 130))
def test_every_example_that_fits_is_packed_once(seed, max_length):
    examples = create_examples(seed, 100, max_length)
    rows = pack_examples(examples, is_multimodal=True)
    fitting = [example for example in examples if pack_examples([example], is_multimodal=True)]
    assert sorted(id(example) for row in rows for example in row) == sorted(map(id, fitting))
    assert max(map(len, rows)) <= MAX_SEGMENTS
    assert collate_rows(rows, True, ROW_LENGTHS).arrays["labels"].shape == (len(rows), ROW_LENGTHS["target"])
    assert max_length > 100 or len(fitting) == len(examples)


def test_all_packed_batches_of_an_epoch_have_one_shape():
    steps = build_steps(
        [create_examples(0, 300)], StageSettings(packed=True, batch_tokens=1000), True, random.Random(0)
    )
    assert len(steps) > 3
    assert len({tuple(array.shape for array in batch.arrays.values()) for [batch] in steps}) == 1


def test_compiled_layers_give_the_same_losses_with_no_graph_break():
    model = create_model("codebook")
    batch = collate_rows(pack_examples(create_examples(0, 10), True), True, ROW_LENGTHS)
    expected = compute_losses_and_gradients(model, batch)
    with compile_layers([model], backend="eager"):
        assert_close(compute_losses_and_gradients(model, batch), expected)
    assert "forward" not in vars(model.decoder.layers[0])
