"""Reading and rewriting the convolutions of an OpenVINO model."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
import openvino
from openvino import opset13 as ops
from openvino._offline_transformations import apply_moc_transformations

SAMPLE_COUNT = 24_000  # receptive fields of each convolution


@dataclass
class Samples:
    """What a tensor held on the calibration inputs."""

    patches: np.ndarray  # [rows, channel, kernel position]: a sample of the convolution's receptive fields
    minima: np.ndarray  # [inputs, channel], over all positions
    maxima: np.ndarray


def simplify_graph(model: Any) -> None:
    """Fuse each decomposed GELU into one node, and fold constants."""
    apply_moc_transformations(model, False)


def list_nodes(model: Any, type_name: str) -> list[Any]:
    return [node for node in model.get_ordered_ops() if node.get_type_name() == type_name]


def list_spatial_convolutions(model: Any) -> list[Any]:
    """Return the dense convolutions, except those on pooled features."""
    return [node for node in list_nodes(model, "Convolution") if node.get_input_partial_shape(0)[3].is_dynamic]


def get_constant(node: Any) -> np.ndarray:
    return np.array(node.input_value(1).get_node().get_data())


def set_constant(node: Any, values: np.ndarray) -> None:
    node.set_argument(1, ops.constant(np.ascontiguousarray(values, np.float32)).output(0))


def create_channel_constant(values: np.ndarray) -> Any:
    return ops.constant(np.asarray(values, np.float32).reshape(1, -1, 1, 1))


def get_consumers(output: Any) -> list[Any]:
    return [target.get_node() for target in output.get_target_inputs()]


def store_in_fp16(node: Any) -> None:
    """Halve the file size of the weights of `node`. They are converted back when the model is compiled."""
    node.set_argument(1, ops.convert(ops.constant(get_constant(node).astype(np.float16)), "f32").output(0))


def add_bias(convolution: Any, bias: np.ndarray) -> None:
    """Add `bias` to that of `convolution`, which gets one if it has none."""
    first, *others = get_consumers(convolution.output(0))
    if not others and first.get_type_name() == "Add" and first.input_value(1).get_node().get_type_name() == "Constant":
        set_constant(first, get_constant(first) + bias.reshape(1, -1, 1, 1))
        return
    targets, biased = convolution.output(0).get_target_inputs(), ops.add(convolution, create_channel_constant(bias))
    for target in targets:
        target.replace_source_output(biased.output(0))


def compute_tensors(model: Any, outputs: list[Any], inputs: Iterable[np.ndarray]) -> Iterable[list[np.ndarray]]:
    """Yield the values of the `outputs` of `model` for each of `inputs`."""
    probe = openvino.Model(outputs, model.get_parameters()).clone()
    request = openvino.Core().compile_model(probe, "CPU", {"INFERENCE_PRECISION_HINT": "f32"}).create_infer_request()
    for array in inputs:
        request.infer([array], share_outputs=True)
        yield [request.get_output_tensor(index).data[0] for index in range(len(outputs))]


def sample_inputs(model: Any, convolutions: list[Any], inputs: list[np.ndarray]) -> list[Samples]:
    """Return what each of `convolutions` receives when `model` runs on `inputs`."""
    rng, row_count = np.random.default_rng(0), -(-SAMPLE_COUNT // len(inputs))
    kernel_shapes = [tuple(node.get_input_shape(1))[2:] for node in convolutions]
    records: list[list[tuple[np.ndarray, ...]]] = [[] for _ in convolutions]
    for tensors in compute_tensors(model, [node.input_value(0) for node in convolutions], inputs):
        for tensor, kernel_shape, record in zip(tensors, kernel_shapes, records, strict=True):
            windows = np.lib.stride_tricks.sliding_window_view(tensor, kernel_shape, (1, 2))
            rows, columns = (rng.integers(size, size=row_count) for size in windows.shape[1:3])
            patches = windows[:, rows, columns].reshape(len(tensor), row_count, -1).swapaxes(0, 1)
            record.append((patches, tensor.min((1, 2))[None], tensor.max((1, 2))[None]))
    return [Samples(*map(np.concatenate, zip(*record, strict=True))) for record in records]
