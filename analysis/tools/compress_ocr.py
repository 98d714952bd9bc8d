"""Writes the int8 copies of rapidocr's detector and recognizer. Run it when those models change.

They are calibrated on the adverts that are not held out, and the recognizer also on synthetic signs.
"""

import random
from collections.abc import Container, Sequence
from pathlib import Path
from typing import Any
from unittest import mock

import numpy as np
import openvino
from tqdm import tqdm

from analysis.common import create_data_parser
from analysis.compression import graph, rewrites
from analysis.compression.pruning import prune_hidden_channels
from analysis.compression.quantization import quantize_convolution
from analysis.experiments.phrases import HELD_OUT_ADVERT_COUNT
from mctit.data.corpus import read_ocrmt_table
from mctit.data.image_examples import can_render
from mctit.data.rendering import render_sign
from mctit.evaluation.datasets import read_labels
from mctit.io.images import load_image
from mctit.ocr.engines.openvino import read_network
from mctit.ocr.engines.rapid import RapidEngine, get_model_path
from mctit.ocr.passes import run_first_pass
from mctit.ocr.recognition import recognize_line, rotate_to_horizontal

DETECTOR_IMAGE_SIZE = (640, 640)
SIGN_COUNT = 400
# Most hidden channels of the detector's last two blocks are dead.
PRUNED_LAYERS, MAX_PRUNING_ERROR = {"Conv.50", "Conv.53"}, 1e-3
# Those blocks have a global receptive field, and quantizing them or the layer after them loses faint text.
FP32_DETECTOR_LAYERS = {"Conv.49", "Conv.50", "Conv.52", "Conv.53", "Conv.54"}


def quantize_network(model: Any, inputs: list[np.ndarray], fp32_layers: Container[str] = ()) -> None:
    """Quantize the dense convolutions of `model` in place, except the first and `fp32_layers`."""
    convolutions = [
        node for node in graph.list_spatial_convolutions(model)[1:] if node.get_friendly_name() not in fp32_layers
    ]
    for node, samples in zip(
        tqdm(convolutions, "quantizing"), graph.sample_inputs(model, convolutions, inputs), strict=True
    ):
        quantize_convolution(node, samples)
    model.validate_nodes_and_infer_types()


def compress_detector(paths: Sequence[Path]) -> Any:
    images = (np.asarray(load_image(path).resize(DETECTOR_IMAGE_SIZE), np.float32) for path in paths)
    inputs = [np.ascontiguousarray(rgb.transpose(2, 0, 1)[None, ::-1] / 127.5 - 1) for rgb in images]
    model = rewrites.replace_upsampling_head(read_network(get_model_path("det")))
    graph.simplify_graph(model)
    rewrites.merge_residual_gates(model)
    pruned = [node for node in graph.list_spatial_convolutions(model) if node.get_friendly_name() in PRUNED_LAYERS]
    for node, samples in zip(pruned, graph.sample_inputs(model, pruned, inputs), strict=True):
        prune_hidden_channels(node, samples, MAX_PRUNING_ERROR)
    model.validate_nodes_and_infer_types()
    quantize_network(model, inputs, FP32_DETECTOR_LAYERS)
    return model


def compress_recognizer(paths: Sequence[Path], texts: Sequence[str]) -> Any:
    engine, rng = RapidEngine(precision="f32"), random.Random(0)
    with mock.patch.object(engine, "run_recognizer", wraps=engine.run_recognizer) as run_recognizer:
        for path in tqdm(paths, "cropping"):
            run_first_pass(engine, np.asarray(load_image(path)))
        for text in rng.sample(texts, SIGN_COUNT):
            if (sign := render_sign(text, rng)) is not None:
                recognize_line(engine, rotate_to_horizontal(sign))
    inputs = sorted((call.args[0] for call in run_recognizer.call_args_list), key=lambda line: (line.size, line.sum()))
    model = read_network(get_model_path("rec"))
    graph.simplify_graph(model)
    quantize_network(model, inputs)
    graph.store_in_fp16(graph.list_nodes(model, "MatMul")[-1])  # the classifier
    return model


def main() -> None:
    data_directory = create_data_parser(__doc__).parse_args().data
    paths = list(read_labels(data_directory / "photos/adverts"))[:-HELD_OUT_ADVERT_COUNT]
    texts = [pair.zh for pair in read_ocrmt_table(data_directory / "ocrmt30k/valid.tsv") if can_render(pair)]
    openvino.save_model(compress_detector(paths), get_model_path("det", "int8"), compress_to_fp16=False)
    openvino.save_model(compress_recognizer(paths, texts), get_model_path("rec", "int8"), compress_to_fp16=False)


if __name__ == "__main__":
    main()
