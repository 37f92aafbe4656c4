"""Tunes the interpreter for a long run with many tables."""

import asyncio
import gc
import sys
from concurrent.futures import ThreadPoolExecutor

_THREADS = 64  # enough that a database commit never waits for a thread while pictures are drawn


def tune(loop: asyncio.AbstractEventLoop) -> None:
    """Set the loop's thread pool, and the whole process's thread switching and garbage collection."""
    loop.set_default_executor(ThreadPoolExecutor(_THREADS))
    # While a computer player thinks in a thread, the loop waits this long for the GIL after each system call.
    sys.setswitchinterval(0.001)
    # Each click leaves reference cycles that reach the oldest generation, so collect that one often.
    gc.set_threshold(10_000, 1, 1)
