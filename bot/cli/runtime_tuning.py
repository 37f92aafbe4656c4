"""Setting the interpreter up for a long run with many tables."""

import asyncio
import ctypes
import gc
import platform
import sys
from concurrent.futures import ThreadPoolExecutor

_THREADS = 64  # so that a commit never queues behind pictures
_M_ARENA_MAX = -8


def tune(loop: asyncio.AbstractEventLoop) -> None:
    loop.set_default_executor(ThreadPoolExecutor(_THREADS))
    # The event loop waits this long for a thinking thread after each of its system calls.
    sys.setswitchinterval(0.001)
    # Each click leaves cycles that outlive the young generations, so the oldest must be swept often.
    gc.set_threshold(10_000, 1, 1)
    # glibc gives threads heaps of their own, and each would keep what its largest picture needed.
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 2)
