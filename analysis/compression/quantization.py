"""Int8 quantization of convolutions.

Activations are quantized per channel, with the scales folded into the weights. NNCF quantizes them per tensor, which
changes the outputs more and is no faster. Weights are rounded by GPTQ (Frantar et al., 2023).
"""

from typing import Any, NamedTuple

import numpy as np
from openvino import opset13 as ops

from analysis.compression.graph import Samples, add_bias, create_channel_constant, get_constant

MAX_LEVEL = 255
# Without VNNI, a CPU adds the products of two adjacent input channels in 16 bits, which limits their weights' sum.
MAX_PAIR_SUM = 127
RANGE_MARGIN = 1.1  # beyond the extremes in calibration; clipping even rare peaks costs more than rounding
DAMPING = 0.01  # of the mean variance


class Levels(NamedTuple):
    """An integer tensor, whose channel c stands for `levels * steps[c] + offsets[c]`."""

    levels: Any
    steps: np.ndarray
    offsets: np.ndarray


def quantize_convolution(convolution: Any, samples: Samples) -> None:
    """Quantize the node `convolution` in place, for inputs like `samples`."""
    weights = get_constant(convolution)
    low = RANGE_MARGIN * samples.minima.min(0).clip(max=0)
    high = RANGE_MARGIN * samples.maxima.max(0).clip(min=1e-3)
    is_signed = weights.shape[2:] != (1, 1) and low.min() < 0  # the padding is level 0, which must stand for 0
    levels, steps, offsets = _quantize_tensor(convolution.input_value(0), low, high, is_signed)

    # Columns are ordered by kernel position and then by channel, so that a pair is two adjacent columns.
    folded = (weights * steps[:, None, None]).transpose(0, 2, 3, 1).reshape(len(weights), -1)
    inputs = ((samples.patches - offsets[:, None]) / steps[:, None]).swapaxes(1, 2).reshape(-1, folded.shape[1])
    integers, scales = round_weights(folded, np.cov(inputs.T))
    bias = weights.sum((2, 3)) @ offsets + (folded - integers * scales) @ inputs.mean(0)

    integers = integers.reshape(len(weights), *weights.shape[2:], -1).transpose(0, 3, 1, 2)
    constant = ops.convert(ops.constant(np.ascontiguousarray(integers, np.int8)), "f32")
    convolution.set_argument(0, levels.output(0))
    convolution.set_argument(
        1, ops.multiply(constant, ops.constant(scales.astype(np.float32)[..., None, None])).output(0)
    )
    add_bias(convolution, bias)


def _quantize_tensor(tensor: Any, low: np.ndarray, high: np.ndarray, is_signed: bool) -> Levels:
    """Quantize ahead of the nodes that only move values, which then move a quarter of the bytes."""
    node = tensor.get_node()
    if node.get_type_name() in ("Concat", "Interpolate"):
        sources = node.input_values()[: None if node.get_type_name() == "Concat" else 1]
        ends = np.cumsum([source.get_partial_shape()[1].get_length() for source in sources])[:-1]
        parts = [
            _quantize_tensor(*arguments, is_signed)
            for arguments in zip(sources, np.split(low, ends), np.split(high, ends), strict=True)
        ]
        for index, part in enumerate(parts):
            node.set_argument(index, part.levels.output(0))
        return Levels(
            node, np.concatenate([part.steps for part in parts]), np.concatenate([part.offsets for part in parts])
        )
    min_level = -128 if is_signed else 0
    if is_signed:
        high = np.maximum(high, -low)
        low = high * min_level / (MAX_LEVEL + min_level)
    steps = (high - low) / MAX_LEVEL
    limits = (create_channel_constant(np.asarray(limit)) for limit in (low, high, min_level, MAX_LEVEL + min_level))
    return Levels(ops.fake_quantize(tensor, *limits, MAX_LEVEL + 1), steps, low - min_level * steps)


def round_weights(weights: np.ndarray, covariance: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return integers [O, I] and scales [O, 1] for `weights`, whose inputs have `covariance` [I, I].

    The later columns compensate for each column's rounding error.
    """
    weights = weights.astype(np.float64)
    scales = np.abs(np.hstack([weights, weights[:, ::2] + weights[:, 1::2]])).max(1).clip(1e-12) / MAX_PAIR_SUM
    damping = DAMPING * np.diag(covariance).mean() * np.eye(len(covariance))
    factor = np.linalg.cholesky(np.linalg.inv(covariance + damping), upper=True)
    integers = np.zeros_like(weights)
    for column in range(weights.shape[1]):
        partner = integers[:, column - 1] if column % 2 else np.zeros(len(weights))
        bounds = -MAX_PAIR_SUM - partner.clip(max=0), MAX_PAIR_SUM - partner.clip(min=0)
        integers[:, column] = (weights[:, column] / scales).round().clip(*bounds)
        error = (weights[:, column] - integers[:, column] * scales) / factor[column, column]
        weights[:, column:] -= np.outer(error, factor[column, column:])
    return integers, scales[:, None]
