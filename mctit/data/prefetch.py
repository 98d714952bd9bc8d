"""The stream of epochs that the trainer reads, optionally prepared ahead by worker processes."""

import gc
import multiprocessing
from collections import deque
from collections.abc import Generator, Iterator
from itertools import islice
from typing import Protocol

from mctit.data.batches import Step


class EpochSampler(Protocol):
    def sample_epoch(self, seed: str) -> list[Step]: ...


_worker_sampler: EpochSampler


def iterate_epochs(sampler: EpochSampler, seeds: Iterator[str], worker_count: int) -> Generator[list[Step]]:
    """Yield an epoch for each of the endless `seeds`. A GPU consumes lines faster than one core encodes them."""
    if not worker_count:
        yield from map(sampler.sample_epoch, seeds)
        return
    # A DataLoader would wait, on closing, for the prefetched epochs that are no longer needed.
    with multiprocessing.Pool(worker_count, _initialize_worker, (sampler,)) as pool:
        jobs = (pool.apply_async(_sample_epoch, (seed,)) for seed in seeds)
        pending = deque(islice(jobs, worker_count))
        for job in jobs:
            pending.append(job)
            yield pending.popleft().get()


def _initialize_worker(sampler: EpochSampler) -> None:
    global _worker_sampler
    _worker_sampler = sampler
    gc.disable()  # an epoch allocates millions of objects and no cycles


def _sample_epoch(seed: str) -> list[Step]:
    return _worker_sampler.sample_epoch(seed)
