"""How the running bot is doing. Nothing here names a person or a table."""

from typing import NamedTuple


class Vitals(NamedTuple):
    is_connected: bool
    is_saving: bool  # whether the last save worked
    is_strained: bool
    tables: int
    waiting_messages: int
    saves: int
    interactions: int
    limited_requests: int
