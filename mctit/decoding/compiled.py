"""Decoding on a CPU without PyTorch: ONNX Runtime runs graphs that were exported from the modules.

A graph has no weights, so it serves every checkpoint of its architecture, such as a fine-tuned one.
`python -m analysis.tools.export_graphs` writes the graphs.
"""

import hashlib
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime

from mctit.decoding.beam_search import Hypothesis, StepOutput, beam_search
from mctit.io.cpu import WORKER_COUNT
from mctit.model.checkpoint import StoredModel
from mctit.model.padding import VisualFeatures, pad_rows, pad_visual_arrays
from mctit.model.tensor_files import Tensors, dequantize_tensors

GRAPH_DIRECTORY = Path(__file__).with_name("graphs")
BATCH_TOKENS = 400  # larger batches are no faster, and leave cores idle
LEXICON_PREFIX = "lexicon."
WEIGHTS_LOCATION = "weights"  # the file that a graph names for its external data; it exists only in memory

_WORKER_POOL = ThreadPoolExecutor(WORKER_COUNT)  # a decoding step is too small to split, so a batch takes one core


def get_graph_weights(stored: StoredModel) -> Tensors:
    """Return the weights in the order in which a graph expects their bytes."""
    lexicon = {LEXICON_PREFIX + key: tensor for key, tensor in stored.lexicon_tensors.items()}
    return dict(sorted((dequantize_tensors(stored.tensors) | lexicon).items()))


def get_graph_paths(stored: StoredModel) -> tuple[Path, Path]:
    """Return the paths of the encoder and the decoder step for the architecture of `stored`. They may not exist."""
    tensors = stored.tensors | stored.lexicon_tensors
    layout = sorted((key, tensor.dtype.str, tensor.shape) for key, tensor in tensors.items())
    architecture = (stored.config.head_count, layout)
    stem = f"{stored.kind}-{hashlib.sha256(repr(architecture).encode()).hexdigest()[:12]}"
    return GRAPH_DIRECTORY / f"{stem}.encoder.onnx", GRAPH_DIRECTORY / f"{stem}.decoder.onnx"


class Graph:
    """A thread-safe, single-threaded session of the graph at `path`, with the concatenated bytes `weights`."""

    def __init__(self, path: Path, weights: np.ndarray) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False  # it would keep a plan for each input shape
        options.add_external_initializers_from_files_in_memory([WEIGHTS_LOCATION], [weights], [len(weights)])
        self._session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
        self.input_names = [item.name for item in self._session.get_inputs()]

    def __call__(self, *inputs: np.ndarray) -> list[Any]:
        return self._session.run(None, dict(zip(self.input_names, inputs, strict=True)))


class CompiledDecoder:
    """An `IncrementalDecoder`. `memory` is the encoder's output: a mask, then each layer's keys and values."""

    def __init__(self, step: Graph, memory: list[np.ndarray], max_positions: int) -> None:
        self.max_positions, self._step, self._memory = max_positions, step, memory
        self._past = [array[:, :, :0] for array in memory[1:]]

    def run_step(self, tokens: np.ndarray, parent_rows: np.ndarray) -> StepOutput:
        outputs = self._step(tokens, parent_rows, *self._memory, *self._past)
        self._past = outputs[-len(self._past) :]
        return StepOutput(*outputs[: -len(self._past)])

    def select_lines(self, lines: np.ndarray) -> None:
        self._memory = [array[lines] for array in self._memory]


class CompiledRuntime:
    batch_tokens = BATCH_TOKENS

    def __init__(self, stored: StoredModel) -> None:
        self._config = stored.config
        weights = np.concatenate([tensor.ravel().view(np.uint8) for tensor in get_graph_weights(stored).values()])
        self._encoder, self._step = (Graph(path, weights) for path in get_graph_paths(stored))
        self.uses_image = "features" in self._encoder.input_names

    def start_search(
        self, sources: Sequence[list[int]], features: Sequence[VisualFeatures | None], beams: int, is_retry: bool
    ) -> Future[list[list[Hypothesis]]]:
        def search() -> list[list[Hypothesis]]:
            inputs = {"tokens": pad_rows(sources)}
            if self.uses_image:
                inputs |= pad_visual_arrays(features, sources, self._config.visual_feature_size)._asdict()
            memory = self._encoder(*(inputs[name] for name in self._encoder.input_names))
            decoder = CompiledDecoder(self._step, memory, self._config.max_positions)
            return beam_search(decoder, inputs["tokens"], beams, is_retry)

        return _WORKER_POOL.submit(search)
