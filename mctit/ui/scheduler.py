"""Time slicing, so that a large request does not delay small ones."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from mctit.errors import MctitError
from mctit.ui.limits import MAX_WAITING_REQUESTS

MAX_PENALTY_SECONDS = 5.0  # a stream of small requests can pass a large one's slice for this long


@dataclass(eq=False)
class Job:
    """One request's use of the schedulers."""

    elapsed_seconds: float = 0.0


class Scheduler:
    """Runs one slice of work at a time. The job that has run for the shortest time goes first."""

    def __init__(self) -> None:
        self._condition = threading.Condition()
        self._deadlines: dict[Job, float] = {}
        self._is_running = False

    @property
    def waiting_count(self) -> int:
        return len(self._deadlines)

    @contextmanager
    def run_slice(self, job: Job) -> Iterator[None]:
        """Wait for the turn of `job`. A generator must not yield inside this context."""
        with self._condition:
            if job.elapsed_seconds == 0 and self.waiting_count >= MAX_WAITING_REQUESTS:
                raise MctitError(f"the server is busy with {self.waiting_count} other requests; try again shortly")
            self._deadlines[job] = time.monotonic() + min(job.elapsed_seconds, MAX_PENALTY_SECONDS)
            self._condition.wait_for(
                lambda: not self._is_running and min(self._deadlines, key=self._deadlines.__getitem__) is job
            )
            del self._deadlines[job]
            self._is_running = True
        start_time = time.perf_counter()
        try:
            yield
        finally:
            job.elapsed_seconds += time.perf_counter() - start_time
            with self._condition:
                self._is_running = False
                self._condition.notify_all()


def split_slices[Item](items: Iterable[Item], get_size: Callable[[Item], int], max_size: int) -> Iterator[list[Item]]:
    """Yield runs of `items` whose sizes add up to at most `max_size`. A larger item is a slice of its own."""
    items_in_slice: list[Item] = []
    size = 0
    for item in items:
        if items_in_slice and size + get_size(item) > max_size:
            yield items_in_slice
            items_in_slice, size = [], 0
        items_in_slice.append(item)
        size += get_size(item)
    if items_in_slice:
        yield items_in_slice
