"""The processes that training runs in."""

import multiprocessing
import os
from multiprocessing.context import SpawnContext

WORKERS = 2  # whatever the machine has, so that a seed gives the same weights


def worker_context() -> SpawnContext:
    """Return a context whose processes keep freed memory.

    Left to itself, glibc returns every large array's memory to the system, which costs a seventh of the time.
    """
    os.environ.update(dict.fromkeys(("MALLOC_MMAP_THRESHOLD_", "MALLOC_TRIM_THRESHOLD_"), str(2**30)))
    return multiprocessing.get_context("spawn")
