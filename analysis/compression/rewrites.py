"""Exact rewrites of the detector's graph, which save passes over its largest tensors."""

from typing import Any

import numpy as np
import openvino
from openvino import opset13 as ops

from analysis.compression.graph import get_constant, get_consumers, list_nodes


def merge_residual_gates(model: Any) -> None:
    """Replace each `x + x * gate` by `x * (1 + gate)`."""
    for gate in list_nodes(model, "HardSigmoid"):
        [product] = get_consumers(gate.output(0))
        total, features = get_consumers(product.output(0))[0], product.input_value(0)
        if total.get_type_name() == "Add" and features in total.input_values():
            total.output(0).replace(ops.multiply(features, ops.add(gate, np.float32(1))).output(0))


def replace_upsampling_head(model: Any) -> Any:
    """Replace the two transposed convolutions by equivalent 1×1 convolutions at stride 4 and a pixel shuffle.

    OpenVINO pads their single output channel to 16 at full resolution, which costs time and memory.
    """
    first, second = list_nodes(model, "ConvolutionBackpropData")
    *_, first_add, second_add = list_nodes(model, "Add")
    first_weights, second_weights, first_bias, second_bias = map(get_constant, (first, second, first_add, second_add))
    # The 4×4 pixels of a cell are 2×2 quadrants (a, b) of 2×2 pixels (d, e); c is the input channel.
    quadrant_weights = first_weights.transpose(2, 3, 1, 0).reshape(-1, len(first_weights))
    quadrants = ops.relu(_create_pointwise_convolution(first.input_value(0), quadrant_weights, first_bias))
    identity = np.eye(2, dtype=np.float32)
    pixel_weights = np.einsum("aA,bB,cde->adbeABc", identity, identity, second_weights[:, 0]).reshape(16, -1)
    cells = ops.sigmoid(_create_pointwise_convolution(quadrants, pixel_weights, second_bias))
    return openvino.Model([ops.depth_to_space(cells, "blocks_first", 4).output(0)], model.get_parameters())


def _create_pointwise_convolution(inputs: Any, weights: np.ndarray, bias: np.ndarray) -> Any:
    """`weights` is [output channel, input channel], and `bias` is repeated to fill the output channels."""
    product = ops.convolution(inputs, ops.constant(weights[..., None, None].copy()), [1, 1], [0, 0], [0, 0], [1, 1])
    return ops.add(product, ops.constant(np.resize(bias, (1, len(weights), 1, 1))))
