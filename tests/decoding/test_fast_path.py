"""The compiled graphs agree with the PyTorch modules that they were exported from."""

import math
import shutil

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

import mctit
from analysis.tools.export_graphs import export_graphs
from mctit.decoding import beam_search, compiled
from mctit.decoding.compiled import CompiledRuntime
from mctit.decoding.eager import EagerRuntime, select_top_tokens
from mctit.decoding.systems import System
from mctit.evaluation.datasets import read_table
from mctit.model import device_selection
from mctit.model.checkpoint import Checkpoint
from mctit.model.devices import get_worker_pool
from mctit.model.hub import get_bundled_directory
from mctit.model.padding import VisualFeatures
from mctit.text.tokenizer import EOS_ID, SPECIAL_TOKEN_COUNT
from tests.ocr.pages import EXAMPLES_DIRECTORY

SHIPPED_MODELS = [(str(path.parent), path.stem) for path in sorted(get_bundled_directory().rglob("*.safetensors"))]
SAMPLE_TEXTS = [example.zh for example in read_table(EXAMPLES_DIRECTORY / "sample.tsv")]


@pytest.fixture(autouse=True)
def select_cpu(monkeypatch):
    monkeypatch.setattr(device_selection, "_selected_name", "cpu")


def create_random_batch(config, seed):
    """Return sources of several lengths, and their features. The first has no image, and the last is corrected."""
    rng = np.random.default_rng(seed)

    def create_tokens(length):
        return [*rng.integers(SPECIAL_TOKEN_COUNT, config.source_vocabulary_size, length).tolist(), EOS_ID]

    def create_features(tokens):
        if config.visual_source != "recogniser":
            return VisualFeatures(rng.normal(size=(5, config.visual_feature_size)).astype(np.float32))
        rows = [(token, rng.random(), position) for position, token in enumerate(tokens[:-1])]
        return VisualFeatures(np.array(rows, np.float32), tokens)

    sources = [create_tokens(length) for length in (3, 1, 6)]
    return sources, [None, create_features(sources[1]), create_features(create_tokens(2) + sources[2][1:])]


def assert_runtimes_agree(system):
    assert isinstance(system.runtime, CompiledRuntime)
    sources, features = create_random_batch(system.config, 0)
    reference = EagerRuntime(system.model)
    assert system.runtime.uses_image == reference.uses_image
    for batch in (slice(None), slice(1), slice(1, 2)):
        actual, expected = (
            [item for line in runtime.start_search(sources[batch], features[batch], 5, False).result() for item in line]
            for runtime in (system.runtime, reference)
        )
        assert [item.target for item in actual] == [item.target for item in expected]
        assert [item.score for item in actual] == pytest.approx([item.score for item in expected], abs=1e-4)


@pytest.mark.parametrize(("directory", "name"), SHIPPED_MODELS, ids=[name for _, name in SHIPPED_MODELS])
def test_each_shipped_model_has_graphs_that_give_the_beams_of_its_module(directory, name):
    assert_runtimes_agree(System(Checkpoint.find(directory), name))


def test_a_new_architecture_runs_in_pytorch_until_its_graphs_are_exported(tiny, tmp_path, monkeypatch):
    monkeypatch.setattr(compiled, "GRAPH_DIRECTORY", tmp_path)
    assert isinstance(System(tiny, "codebook").runtime, EagerRuntime)
    export_graphs(tiny, "codebook")
    assert_runtimes_agree(System(tiny, "codebook"))


def test_the_graphs_take_the_weights_of_a_retrained_model(tmp_path):
    for path in get_bundled_directory().glob("*.model"):
        shutil.copy(path, tmp_path)
    model = Checkpoint.find().load_model("codebook").requires_grad_(False)
    torch.manual_seed(0)
    for parameter in model.parameters():
        parameter += 0.01 * torch.randn_like(parameter)
    Checkpoint(tmp_path).save_model(model, "codebook")
    assert_runtimes_agree(System(Checkpoint(tmp_path), "codebook"))


def test_real_lines_translate_as_in_pytorch_without_pruning(translator, monkeypatch):
    def translate_examples(translator):
        lines = translator.translate_text(SAMPLE_TEXTS) + translator.translate(EXAMPLES_DIRECTORY / "1-shop.jpg").lines
        return [line.translations for line in lines]

    translations, reference = translate_examples(translator), mctit.load()
    reference.engine = translator.engine
    for system in reference.systems.values():
        system.model.train()  # with no dropout, this only makes attention take the explicit path
        system.use_eager_runtime()
    monkeypatch.setattr(beam_search, "PRUNING_MARGIN", math.inf)
    assert translations == translate_examples(reference)


@settings(max_examples=10, suppress_health_check=["function_scoped_fixture"])
@given(st.lists(st.sampled_from(SAMPLE_TEXTS), min_size=2, max_size=8))
def test_a_translation_does_not_depend_on_its_batch(translator, texts):
    expected = [translator.translate_text(text)[0].translations for text in texts]
    assert [line.translations for line in translator.translate_text(texts)] == expected


@given(st.integers(1, 9), st.integers(SPECIAL_TOKEN_COUNT + 5, 700), st.integers(0, 99))
def test_blockwise_top_k_equals_top_k_over_all_ordinary_tokens(row_count, vocabulary_size, seed):
    scores = torch.randn(row_count, vocabulary_size, generator=torch.Generator().manual_seed(seed))
    scores[:, EOS_ID] = 9
    values, tokens = select_top_tokens(scores)
    expected = scores[:, SPECIAL_TOKEN_COUNT:].topk(beam_search.BEAM_SIZE)
    assert values.tolist() == expected.values.tolist()
    assert tokens.tolist() == (expected.indices + SPECIAL_TOKEN_COUNT).tolist()


def test_workers_use_one_thread_each_and_keep_the_callers_thread_count():
    thread_count = torch.get_num_threads()
    torch.set_num_threads(3)
    try:
        assert set(get_worker_pool.__wrapped__().map(lambda _: torch.get_num_threads(), range(9))) == {1}
        assert torch.get_num_threads() == 3
    finally:
        torch.set_num_threads(thread_count)
