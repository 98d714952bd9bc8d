"""The device, precision and threads that PyTorch runs with."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from threading import Barrier

import torch

from mctit.io.cpu import WORKER_COUNT
from mctit.model.device_selection import get_device_name


def get_default_device() -> torch.device:
    return torch.device(get_device_name())


def isolate_openmp_runtimes() -> None:
    """Let FAISS load beside PyTorch on macOS, where each wheel bundles a libomp.

    The second runtime aborts the process unless duplicates are allowed, and can crash if it starts threads. It reads
    these variables when it loads, which is after PyTorch's runtime has fixed its thread count.
    """
    torch.set_num_threads(torch.get_num_threads())
    os.environ["KMP_DUPLICATE_LIB_OK"] = "TRUE"
    os.environ["OMP_NUM_THREADS"] = "1"


if sys.platform == "darwin":
    isolate_openmp_runtimes()


def configure_cuda_for_training() -> None:
    """Allow TF32, and turn off cuDNN's attention, which plans again for each new shape."""
    torch.backends.cuda.enable_cudnn_sdp(False)
    torch.backends.cuda.matmul.allow_tf32 = True


def get_fastest_dtype(device: torch.device) -> torch.dtype:
    """Return bf16 if `device` has it in hardware, since emulated bf16 is slower than fp32."""
    if device.type == "cuda":
        has_bf16 = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        has_bf16 = torch.cpu._is_avx512_bf16_supported()
    return torch.bfloat16 if has_bf16 else torch.float32


def autocast(device: torch.device) -> torch.autocast:
    return torch.autocast(device.type, torch.bfloat16, enabled=get_fastest_dtype(device) == torch.bfloat16)


@cache
def get_worker_pool() -> ThreadPoolExecutor:
    """Return threads that use one core each. A decoding step is too small to split, and OpenMP would busy-wait."""
    thread_count = torch.get_num_threads()
    worker_count = min(thread_count, WORKER_COUNT)
    pool, barrier = ThreadPoolExecutor(worker_count), Barrier(worker_count)

    def limit_to_one_core(_: int) -> None:
        torch.get_num_threads()  # a thread's first use of PyTorch would reset the count to the default
        torch.set_num_threads(1)
        barrier.wait()

    list(pool.map(limit_to_one_core, range(worker_count)))
    torch.set_num_threads(thread_count)  # the workers also changed the default for new threads
    return pool
