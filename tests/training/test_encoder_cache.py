from contextlib import closing
from unittest import mock

import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from torch.testing import assert_close

from mctit.model.batching import pad_sequences
from mctit.text.tokenizer import EOS_ID
from mctit.training.encoder_cache import EncoderCache, cache_text_states
from tests.training.helpers import CPU, create_random_model

LINES = st.lists(st.lists(st.integers(20, 23), max_size=5).map(lambda tokens: [*tokens, EOS_ID]), min_size=1)
TOKENS = pad_sequences([[20, 21, EOS_ID], [22, EOS_ID]], CPU)


@settings(max_examples=20)
@given(batches=st.lists(LINES, min_size=1, max_size=3))
def test_cached_states_equal_the_encoders_in_any_batch(tmp_path_factory, batches):
    model = create_random_model("text-only")
    with closing(EncoderCache(model, tmp_path_factory.mktemp("cache"))) as cache:
        for lines in batches:
            tokens = pad_sequences(lines, CPU)
            actual, expected = cache.encode(tokens), model.text_encoder(tokens)
            assert torch.equal(actual.mask, expected.mask)
            assert_close(actual.states[actual.mask], expected.states[expected.mask], atol=1e-3, rtol=1e-3)


def count_encoder_passes(model, directory):
    encoder = model.text_encoder
    with mock.patch.object(encoder, "run_layers", wraps=encoder.run_layers) as run_layers:
        with cache_text_states([model], directory):
            encoder(TOKENS)
            encoder(TOKENS[1:, :2])
        return run_layers.call_count


def test_only_models_with_the_same_encoder_weights_share_states(tmp_path):
    backbone, other = create_random_model("text-only"), create_random_model("gated-fusion")
    other.initialize_from(backbone)
    assert [count_encoder_passes(model, tmp_path) for model in (backbone, other)] == [1, 0]
    for weight in (other.text_encoder.norm.bias, other.decoder.token_embedding.weight):
        weight.data += 1
        assert count_encoder_passes(other, tmp_path) == 1


def test_the_encoder_runs_again_after_the_block(tmp_path):
    model = create_random_model("text-only")
    with cache_text_states([model, create_random_model("text-only")], tmp_path):
        assert not model.text_encoder(TOKENS).states.requires_grad
    assert model.text_encoder(TOKENS).states.requires_grad
