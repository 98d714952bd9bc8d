"""Which device the models run on. PyTorch is imported only on a machine with a GPU driver."""

import ctypes
import re
import sys
from pathlib import Path

from mctit.errors import MctitError

CUDA_DRIVER = "nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1"
ROCM_DEVICE_FILE = Path("/dev/kfd")

_selected_name = "auto"


def select_device(name: str) -> None:
    """Make models load on `name` from now on: "auto", "cpu", "cuda" or "cuda:N"."""
    global _selected_name
    if not re.fullmatch(r"auto|cpu|cuda(:(0|[1-9]\d?))?", name):
        raise MctitError(f"unknown device {name!r}; expected auto, cpu, cuda or cuda:N")
    if name.startswith("cuda") and (problem := _find_cuda_problem(name)):
        raise MctitError(f"cannot use the device {name}: {problem}")
    _selected_name = name


def get_device_name() -> str:
    """Return the device of `select_device`. By default it is "cuda" if this PyTorch build can use the GPU."""
    if _selected_name != "auto":
        return _selected_name
    return "cuda" if _has_gpu_driver() and not _find_cuda_problem("cuda") else "cpu"


def _has_gpu_driver() -> bool:
    try:
        ctypes.CDLL(CUDA_DRIVER)
    except OSError:
        return ROCM_DEVICE_FILE.exists()
    return True


def _find_cuda_problem(name: str) -> str | None:
    """Return why the device `name` cannot run this PyTorch build, or None if it can."""
    import torch

    device = torch.device(name)
    gpu_count = torch.cuda.device_count() if torch.cuda.is_available() else 0
    if (device.index or 0) >= gpu_count:
        return f"PyTorch {torch.__version__} finds {gpu_count} CUDA GPUs"
    major, minor = torch.cuda.get_device_capability(device)
    architectures = " ".join(torch.cuda.get_arch_list())
    targets = re.findall(r"(sm|compute)_(\d+)(\d)", architectures)
    for kind, target_major, target_minor in targets:
        # Machine code (sm) runs within one major version. PTX (compute) is compiled for any later GPU.
        if (int(target_major), int(target_minor)) <= (major, minor) and (
            kind == "compute" or int(target_major) == major
        ):
            return None
    if not targets:  # ROCm names its architectures differently
        return None
    return f"the GPU is sm_{major}{minor}, and PyTorch {torch.__version__} has kernels for {architectures}"
