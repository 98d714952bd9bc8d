"""Loading and compiling PP-OCR's two networks with OpenVINO."""

from collections import deque
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
import openvino

DETECTOR_KERNEL_CACHE_SIZE = 200  # the default capacity keeps 400 MB of kernels for past image sizes

# OpenVINO's first dtype conversion releases the GIL while it holds the lock of a C++ static. A second thread that then
# starts an inference waits for that lock with the GIL, which deadlocks the process. So the conversion runs at import.
openvino.Type.f32.to_dtype()


class CompiledNetwork:
    """A thread-safe compiled model. It keeps only as many inference requests as have run concurrently."""

    def __init__(self, model: Any, thread_count: int, **options: int) -> None:
        config = {
            "INFERENCE_PRECISION_HINT": "f32",
            "INFERENCE_NUM_THREADS": thread_count,
            "ENABLE_CPU_PINNING": False,
        }
        self._compiled = openvino.Core().compile_model(model, "CPU", config | options)
        self._idle_requests: deque[Any] = deque()

    def __call__(self, inputs: np.ndarray) -> np.ndarray:
        try:
            request = self._idle_requests.pop()
        except IndexError:
            request = self._compiled.create_infer_request()
        outputs: np.ndarray = request.infer([inputs], share_inputs=True)[0]
        self._idle_requests.append(request)
        return outputs

    def release_memory(self) -> None:
        self._idle_requests.clear()
        with suppress(RuntimeError):  # raised while a request is running
            self._compiled.release_memory()


def read_network(path: Path) -> Any:
    return openvino.Core().read_model(path)


def add_pixel_input(detector: Any) -> Any:
    """Return `detector` with uint8 BGR pixels [1, height, width, 3] as its input."""
    processor = openvino.preprocess.PrePostProcessor(detector)
    processor.input().tensor().set_element_type(openvino.Type.u8).set_layout(openvino.Layout("NHWC"))
    processor.input().model().set_layout(openvino.Layout("NCHW"))
    processor.input().preprocess().convert_element_type(openvino.Type.f32).mean(127.5).scale(127.5)
    return processor.build()


def load_detector(path: Path, thread_count: int) -> CompiledNetwork:
    model = add_pixel_input(read_network(path))
    return CompiledNetwork(model, thread_count, CPU_RUNTIME_CACHE_CAPACITY=DETECTOR_KERNEL_CACHE_SIZE)


def load_recognizer(path: Path, thread_count: int, stream_count: int) -> tuple[CompiledNetwork, list[str]]:
    """Return the recognizer, which runs `stream_count` lines concurrently, and the characters of its classes."""
    model = read_network(path)
    characters = ["", *model.get_rt_info(["framework", "character"]).astype(str).splitlines(), " "]
    return CompiledNetwork(model, thread_count, NUM_STREAMS=stream_count), characters
