"""The recognizer's last hidden states, for models that read a line without its OCR text."""

from itertools import groupby

import numpy as np
import openvino
from openvino import opset13 as ops

from mctit.io.cpu import THREAD_COUNT, WORKER_COUNT
from mctit.ocr.ctc import BLANK_ID
from mctit.ocr.engines.openvino import CompiledNetwork, read_network
from mctit.ocr.engines.rapid import get_default_precision, get_model_path
from mctit.ocr.recognition import prepare_line, rotate_to_horizontal


class HiddenStateReader:
    """Runs rapidocr's recognizer. Its CTC head only locates the characters: which ones it reads is discarded."""

    def __init__(self) -> None:
        model = read_network(get_model_path("rec", get_default_precision()))
        *_, classifier = (node for node in model.get_ordered_ops() if node.get_type_name() == "MatMul")
        probabilities, states = model.get_results()[0].input_value(0), classifier.input_value(0)
        if classifier.get_transpose_a():
            states = ops.transpose(states, [0, 2, 1])
        best = ops.topk(probabilities, 1, 2, "max", "none")
        output = ops.concat([states, best.output(0), ops.convert(best.output(1), "f32")], 2)
        self._space_id = probabilities.get_partial_shape()[2].get_length() - 1
        self._network = CompiledNetwork(
            openvino.Model([output.output(0)], model.get_parameters()), THREAD_COUNT, NUM_STREAMS=WORKER_COUNT
        )

    def read_states(self, crop: np.ndarray) -> np.ndarray:
        """Return [characters, hidden size] for the row or column `crop`: each character's most confident time step."""
        [output] = self._network(prepare_line(rotate_to_horizontal(crop))[0])
        states, confidences, labels = output[:, :-2], output[:, -2], output[:, -1]
        runs = groupby(range(len(labels)), key=labels.__getitem__)
        return states[
            [
                max(steps, key=confidences.__getitem__)
                for label, steps in runs
                if label not in (BLANK_ID, self._space_id)
            ]
        ]
