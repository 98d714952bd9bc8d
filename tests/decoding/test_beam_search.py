import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from torch.testing import assert_close

from mctit.decoding.beam_search import beam_search
from mctit.decoding.eager import EagerDecoder
from mctit.model.batching import VisualBatch, pad_sequences
from mctit.model.padding import batch_by_length
from mctit.model.registry import MODEL_CLASSES
from mctit.model.sequences import MaskedSequence
from mctit.text.tokenizer import BOS_ID, EOS_ID, FIRST_PLACEHOLDER_ID, SPECIAL_TOKEN_COUNT
from tests.helpers import SMALL_CONFIG

CPU = torch.device("cpu")
LINES = st.lists(
    st.lists(st.integers(SPECIAL_TOKEN_COUNT, 39), min_size=1, max_size=6).map(lambda line: [*line, EOS_ID]),
    min_size=1,
    max_size=4,
)


def create_random_model(name, seed=0):
    torch.manual_seed(seed)
    model = MODEL_CLASSES[name](SMALL_CONFIG).eval().requires_grad_(False)
    for parameter in model.parameters():
        parameter.normal_(std=0.5)
    for layer in model.modules():
        if isinstance(layer, torch.nn.LayerNorm):
            layer.reset_parameters()
    model.decoder.output_bias[EOS_ID] = 2  # so that outputs end at many different lengths
    return model


def run_search(model, tokens, *options):
    return beam_search(EagerDecoder(model.decoder, model.encode(tokens, None)), tokens.numpy(), *options)


def search_best(model, lines, beams):
    tokens = pad_sequences(lines, CPU)
    return [hypotheses[0].target for hypotheses in run_search(model, tokens, beams)]


def search_without_cache(model, line, beams):
    """A reference implementation for one line, which decodes every prefix from the start."""
    memory = model.encode(pad_sequences([line], CPU), None)
    live, finished, limit = [(0.0, [])], [], 2 * len(line) + 10
    for step in range(limit + 1):
        moves = []
        for score, prefix in live:
            states = model.decoder(torch.tensor([[BOS_ID, *prefix]]), model.decoder.create_caches(memory))
            scores = model.decoder.compute_logits(states[0, -1]).log_softmax(-1)
            tokens = [] if step == limit else range(SPECIAL_TOKEN_COUNT, len(scores))
            moves += [(score + float(scores[token]), [*prefix, token]) for token in [EOS_ID, *tokens]]
        moves.sort(reverse=True)
        finished += [
            (score / (step + 1), output[:-1]) for score, output in moves[:beams] if output[-1] == EOS_ID and step
        ]
        live = [move for move in moves if move[1][-1] != EOS_ID][:beams]
        if not live or (len(finished) >= beams and live[0][0] / (step + 1) <= max(finished)[0]):
            break
    return max(finished)[1]


@pytest.mark.parametrize("name", MODEL_CLASSES)
def test_cached_steps_equal_a_whole_pass(name):
    model = create_random_model(name)
    memory = model.encode(pad_sequences([[20, 21, 22, EOS_ID], [23, EOS_ID]], CPU), None)
    target = torch.randint(SPECIAL_TOKEN_COUNT, 30, (2, 7))
    caches = model.decoder.create_caches(memory)
    stepped = torch.cat([model.decoder(target[:, [step]], caches) for step in range(7)], 1)
    assert_close(stepped, model.decoder(target, model.decoder.create_caches(memory)), atol=1e-4, rtol=1e-4)


@given(
    LINES,
    st.sampled_from([1, 2, 5]),
    st.sampled_from(sorted(MODEL_CLASSES)),
    st.integers(0, 50),
)
def test_batched_cached_search_equals_search_without_cache_of_each_line(lines, beams, name, seed):
    model = create_random_model(name, seed)
    assert [target.tokens for target in search_best(model, lines, beams)] == [
        search_without_cache(model, line, beams) for line in lines
    ]


def test_cases_belong_to_the_best_hypothesis():
    model = create_random_model("text-only", 3)
    lines = [[20, 21, 22, EOS_ID], [30, EOS_ID]]
    for line, target in zip(lines, search_best(model, lines, 5), strict=True):
        caches = model.decoder.create_caches(model.encode(pad_sequences([line], CPU), None))
        states = model.decoder(torch.tensor([[BOS_ID, *target.tokens]]), caches)
        assert target.cases == model.decoder.case_head(states)[0, 1:].argmax(-1).tolist()


@settings(max_examples=15)
@given(st.integers(1, 8), st.sampled_from([2, 5]), st.integers(0, 50))
def test_one_hypothesis_has_every_placeholder_however_unlikely(placeholder_count, beams, seed):
    model = create_random_model("text-only", seed)
    model.decoder.output_bias[FIRST_PLACEHOLDER_ID:SPECIAL_TOKEN_COUNT] = -30
    placeholders = list(range(FIRST_PLACEHOLDER_ID, FIRST_PLACEHOLDER_ID + placeholder_count))
    lines = [[20, *placeholders, EOS_ID], [21, 22, EOS_ID]]
    tokens = pad_sequences(lines, CPU)
    constrained, unconstrained = run_search(model, tokens, beams)
    written = [sorted(token for token in item.target.tokens if token < SPECIAL_TOKEN_COUNT) for item in constrained]
    assert placeholders in written
    assert unconstrained[0].target.tokens == search_without_cache(model, lines[1], beams)


def test_blocking_leaves_no_trigram_twice():
    model, tokens = create_random_model("text-only"), pad_sequences([[*range(20, 26), EOS_ID]], CPU)
    model.decoder.output_bias[20:22] = 20

    def has_repeat(is_retry):
        [[best, *_]] = run_search(model, tokens, 5, is_retry)
        trigrams = [tuple(best.target.tokens[start : start + 3]) for start in range(len(best.target.tokens) - 2)]
        return len(set(trigrams)) < len(trigrams)

    assert has_repeat(False) and not has_repeat(True)


def test_only_a_placeholder_of_the_source_is_written_and_only_once():
    model = create_random_model("text-only")
    model.decoder.output_bias[FIRST_PLACEHOLDER_ID] = 50
    with_placeholder, without = search_best(model, [[FIRST_PLACEHOLDER_ID, 20, EOS_ID], [20, EOS_ID]], 5)
    assert with_placeholder.tokens.count(FIRST_PLACEHOLDER_ID) == 1
    assert min(without.tokens) >= SPECIAL_TOKEN_COUNT


@pytest.mark.parametrize("name", ["codebook", "gated-fusion", "selective-attn", "unquantised"])
def test_an_image_changes_the_memory_and_a_line_without_one_is_independent_of_its_batch(name):
    model, tokens = create_random_model(name), pad_sequences([[*range(20, 36), EOS_ID]] * 2, CPU)
    corrected_tokens = pad_sequences([[*range(39, 23, -1), EOS_ID], tokens[1].tolist()], CPU)
    candidates = torch.tensor([[[25, 0.9, 0], [26, 0.8, 1]]] * 2)
    features = VisualBatch(
        MaskedSequence(candidates, torch.tensor([[True, True], [False, False]])),
        corrected_tokens,
        corrected_tokens == tokens,
    )
    mixed, without = model.encode(tokens, features).states, model.encode(tokens, None).states
    assert not torch.allclose(mixed[0], without[0], atol=1e-3)
    assert_close(mixed[1], without[1])


@given(st.lists(st.tuples(st.integers(1, 30), st.integers(0, 30))), st.integers(60, 300))
def test_batches_hold_every_line_once_within_max_tokens(lengths, max_tokens):
    batches = list(batch_by_length(lengths, max_tokens))
    assert sorted(index for batch in batches for index in batch) == list(range(len(lengths)))
    for batch in batches:
        assert len(batch) * sum(max(lengths[index][side] for index in batch) for side in (0, 1)) <= max_tokens
