"""The figures that /metrics and /health report. None names a person or a table."""

from typing import NamedTuple


class Metrics(NamedTuple):
    is_connected: bool = False
    is_saving: bool = True  # whether the last save worked
    is_strained: bool = False
    tables: int = 0
    waiting_messages: int = 0
    saves: int = 0
    interactions: int = 0
    limited_requests: int = 0
