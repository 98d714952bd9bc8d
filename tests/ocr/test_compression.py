"""Rewriting, pruning and quantizing a network change its outputs no more than they should."""

import numpy as np
import openvino
from hypothesis import given, settings
from hypothesis import strategies as st
from openvino import opset13 as ops

from analysis.benchmarks.quality_cost import OnnxRuntimeEngine
from analysis.compression import graph, rewrites
from analysis.compression.pruning import prune_hidden_channels
from analysis.compression.quantization import MAX_PAIR_SUM, quantize_convolution, round_weights
from mctit.io.images import load_image
from mctit.ocr.engines.openvino import CompiledNetwork, add_pixel_input, read_network
from mctit.ocr.engines.rapid import get_model_path
from tests.ocr.pages import EXAMPLES_DIRECTORY


def create_convolution(inputs, weights):
    padding = [weights.shape[-1] // 2] * 2
    return ops.convolution(inputs, ops.constant(weights.astype(np.float32)), [1, 1], padding, padding, [1, 1])


def test_the_rewritten_detector_gives_the_same_map():
    bgr = np.asarray(load_image(EXAMPLES_DIRECTORY / "1-shop.jpg").resize((416, 320)))[..., ::-1].copy()
    expected = OnnxRuntimeEngine().run_detector(bgr)
    assert 0.02 < (expected > 0.5).mean() < 0.5
    model = rewrites.replace_upsampling_head(read_network(get_model_path("det")))
    graph.simplify_graph(model)
    addition_count = sum(node.get_output_partial_shape(0)[3].is_dynamic for node in graph.list_nodes(model, "Add"))
    rewrites.merge_residual_gates(model)
    assert (
        sum(node.get_output_partial_shape(0)[3].is_dynamic for node in graph.list_nodes(model, "Add")) < addition_count
    )
    np.testing.assert_allclose(CompiledNetwork(add_pixel_input(model), 1)(bgr[None])[0, 0], expected, atol=2e-3)


@given(st.sampled_from([1, 3]), st.sampled_from([0.0, -0.2, -3.0]), st.integers(0, 99))
@settings(max_examples=12)
def test_a_quantized_convolution_keeps_channels_of_very_different_ranges(kernel_size, minimum, seed):
    rng, scales = np.random.default_rng(seed), np.logspace(-2, 2, 16)[:, None, None]
    pixels, *calibration = (rng.uniform(minimum, 1, (3, 1, 16, 24, 24)) * scales).astype(np.float32)
    parameter = ops.parameter(pixels.shape)
    convolution = create_convolution(parameter, rng.normal(size=(8, 16, kernel_size, kernel_size)) / scales)
    model = openvino.Model([ops.relu(convolution).output(0)], [parameter])
    exact = CompiledNetwork(model, 1)(pixels)
    quantize_convolution(convolution, *graph.sample_inputs(model, [convolution], calibration))
    assert 0 < np.linalg.norm(CompiledNetwork(model, 1)(pixels) - exact) < 0.03 * np.linalg.norm(exact)


@given(st.integers(0, 99))
def test_rounded_weights_cannot_overflow_and_beat_rounding_to_nearest(seed):
    rng = np.random.default_rng(seed)
    weights, inputs = rng.normal(size=(8, 32)), rng.normal(size=(200, 8)) @ rng.normal(size=(8, 32))
    integers, scales = round_weights(weights, np.cov(inputs.T))
    assert max(np.abs(integers).max(), np.abs(integers[:, ::2] + integers[:, 1::2]).max()) <= MAX_PAIR_SUM
    error, nearest_error = (
        np.linalg.norm(inputs @ (weights - rounded * scales).T) for rounded in (integers, (weights / scales).round())
    )
    assert error < nearest_error


def test_pruning_removes_constant_and_repeated_channels_and_no_others():
    rng = np.random.default_rng(0)
    pixels, *calibration = rng.normal(size=(3, 1, 32, 24, 24)).astype(np.float32)
    distinct = rng.normal(size=(32, 32, 1, 1))
    parameter = ops.parameter(pixels.shape)
    hidden = create_convolution(parameter, np.concatenate([distinct, distinct[:16], np.zeros((16, 32, 1, 1))]))
    output = create_convolution(
        ops.gelu(ops.add(hidden, graph.create_channel_constant(np.ones(64))), "erf"), rng.normal(size=(8, 64, 1, 1))
    )
    model = openvino.Model([ops.relu(output).output(0)], [parameter])
    exact = CompiledNetwork(model, 1)(pixels)
    prune_hidden_channels(output, *graph.sample_inputs(model, [output], calibration), max_error=1e-3)
    model.validate_nodes_and_infer_types()
    assert hidden.get_output_shape(0)[1] == 32
    assert np.linalg.norm(CompiledNetwork(model, 1)(pixels) - exact) < 0.01 * np.linalg.norm(exact)
