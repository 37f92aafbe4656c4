"""Tunes the interpreter for a long run with many tables."""

import asyncio
import gc
import sys


def new_loop() -> asyncio.AbstractEventLoop:
    """Return uvloop's event loop, which is faster, except on Windows, where there is none."""
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


def tune() -> None:
    """Set the whole process's thread switching and garbage collection."""
    # While a review runs in a thread, the loop waits this long for the GIL after each system call.
    sys.setswitchinterval(0.001)
    # Each collection stops every table, so make few. Each click leaves a reference cycle that reaches the
    # oldest generation, so have a good share of them look there.
    gc.set_threshold(30_000, 1, 1)
