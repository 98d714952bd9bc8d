"""Data-parallel training under torchrun. With one process, each of these functions does nothing."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta

import torch
from torch import Tensor, distributed, nn

TIMEOUT = timedelta(hours=12)  # the other processes wait while the main one renders the signs


@contextmanager
def join_process_group() -> Iterator[None]:
    if not distributed.is_torchelastic_launched():
        yield
        return
    if torch.cuda.is_available():
        torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
    distributed.init_process_group("nccl" if torch.cuda.is_available() else "gloo", timeout=TIMEOUT)
    try:
        yield
    finally:
        distributed.destroy_process_group()


def is_main_process() -> bool:
    """Return whether this is the one process that writes files."""
    return not distributed.is_initialized() or distributed.get_rank() == 0


def barrier() -> None:
    if distributed.is_initialized():
        distributed.barrier()


@contextmanager
def main_process_first() -> Iterator[None]:
    """Run the block in the main process, and then in the others, which find the files that it wrote."""
    if not is_main_process():
        barrier()
    yield
    if is_main_process():
        barrier()


def get_rank_shard[Item](items: Sequence[Item]) -> list[tuple[int, Item]]:
    """Return this process's part of `items`, with their indices. The main process has the first item."""
    indexed = list(enumerate(items))
    if not distributed.is_initialized():
        return indexed
    return indexed[distributed.get_rank() :: distributed.get_world_size()]


def all_reduce_sum(tensors: Sequence[Tensor]) -> None:
    """Replace each of `tensors` by its sum over the processes."""
    if distributed.is_initialized() and tensors:
        flat = torch.cat([tensor.flatten() for tensor in tensors])
        distributed.all_reduce(flat)
        for tensor, total in zip(tensors, flat.split([tensor.numel() for tensor in tensors]), strict=True):
            tensor.copy_(total.view_as(tensor))


def all_reduce_gradients(parameters: Sequence[nn.Parameter], device: torch.device) -> None:
    """Sum the gradients. A parameter that no process used keeps None, so that the optimizer skips it."""
    if not distributed.is_initialized():
        return
    use_counts = torch.tensor([float(parameter.grad is not None) for parameter in parameters], device=device)
    all_reduce_sum([use_counts])
    gradients = []
    for parameter, use_count in zip(parameters, use_counts.tolist(), strict=True):
        if use_count:
            if parameter.grad is None:
                parameter.grad = torch.zeros_like(parameter)
            gradients.append(parameter.grad)
    all_reduce_sum(gradients)


def broadcast_tensors(tensors: Iterable[Tensor]) -> None:
    """Overwrite `tensors` with the main process's."""
    if distributed.is_initialized():
        for tensor in tensors:
            distributed.broadcast(tensor, 0)
