import os

import pytest
import torch

from mctit.cli.loading import load_translator
from mctit.cli.main import build_parser, main
from mctit.model import device_selection, devices


@pytest.fixture
def install_gpu(monkeypatch):
    """Return a function that makes PyTorch report one GPU."""
    monkeypatch.setattr(device_selection, "_selected_name", "auto")
    monkeypatch.setattr(device_selection, "_has_gpu_driver", lambda: True)

    def install(capability, architectures):
        monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
        monkeypatch.setattr(torch.cuda, "device_count", lambda: 1)
        monkeypatch.setattr(torch.cuda, "get_device_capability", lambda device: capability)
        monkeypatch.setattr(torch.cuda, "get_arch_list", lambda: architectures)

    return install


@pytest.mark.parametrize(
    ("capability", "architectures", "expected"),
    [
        ((6, 1), ["sm_75", "sm_80", "compute_120"], "cpu"),
        ((8, 9), ["sm_75", "sm_80"], "cuda"),
        ((8, 0), ["sm_86"], "cpu"),
        ((12, 0), ["sm_80", "sm_90a"], "cpu"),
        ((12, 0), ["sm_80", "compute_90"], "cuda"),
        ((9, 4), ["gfx942"], "cuda"),
    ],
)
def test_cuda_is_the_default_only_with_kernels_for_the_gpu(install_gpu, capability, architectures, expected):
    install_gpu(capability, architectures)
    assert devices.get_default_device().type == expected


def test_the_device_option_overrides_a_usable_gpu(install_gpu, tiny):
    install_gpu((8, 0), ["sm_80"])
    arguments = build_parser().parse_args(["serve", "--device", "cpu", "--checkpoint", str(tiny.directory)])
    assert load_translator(arguments).systems["codebook"].model.device.type == "cpu"


@pytest.mark.parametrize(
    ("name", "message"),
    [("gpu", "expected auto, cpu, cuda or cuda:N"), ("cuda:1", "finds 1 CUDA GPUs"), ("cuda", "the GPU is sm_61")],
)
def test_an_unusable_device_is_refused_with_the_cause(install_gpu, name, message, capsys):
    install_gpu((6, 1), ["sm_75"])
    assert main(["serve", "--device", name]) == 1
    assert message in capsys.readouterr().err


def test_isolating_openmp_limits_later_runtimes_but_not_pytorch(monkeypatch):
    monkeypatch.setattr(os, "environ", {"OMP_NUM_THREADS": "8"})
    thread_count = torch.get_num_threads()
    devices.isolate_openmp_runtimes()
    assert os.environ == {"KMP_DUPLICATE_LIB_OK": "TRUE", "OMP_NUM_THREADS": "1"}
    assert torch.get_num_threads() == thread_count
