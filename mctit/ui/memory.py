"""Returning freed memory to the system."""

import ctypes
import platform

from mctit.ocr.engines import Engine, RapidEngine

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX = -1, -3, -8  # from glibc's malloc.h
ALLOCATOR_SETTINGS = {M_TRIM_THRESHOLD: 32_000_000, M_MMAP_THRESHOLD: 8_000_000, M_ARENA_MAX: 2}


def configure_allocator() -> None:
    """By default, glibc keeps a freed photo in the arena of whichever request thread decoded it."""
    if platform.libc_ver()[0] == "glibc":
        for parameter, value in ALLOCATOR_SETTINGS.items():
            ctypes.CDLL(None).mallopt(parameter, value)


def free_memory(engine: Engine) -> None:
    """Release the buffers of `engine` and the allocator's free pages, about 300 MB."""
    if isinstance(engine, RapidEngine):
        engine.release_memory()
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
