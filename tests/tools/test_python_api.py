import importlib.util

import pytest

from tools.api_listing import module_api

RELEASED = """
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import NamedTuple

LOW, HIGH = 1, 9
_HIDDEN = 0

class Suit(StrEnum):
    DOTS = "p"

class Meld(NamedTuple):
    kind: str
    tile: int = 0
    giver: int = 0

    @property
    def is_kong(self): ...

    def plus(self, face): ...

@dataclass
class Options:
    wild: bool = False
    burn: bool = False

class Refusal(Exception):
    def __init__(self, why):
        self.reason = why

@cache
def deal(seed, dealer=0, streak=1): ...
"""


@pytest.fixture
def lost_lines(tmp_path):
    def lines(name, source):
        (tmp_path / name).write_text(source, "utf-8")
        spec = importlib.util.spec_from_file_location("toy", tmp_path / name)
        module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        return set(module_api(module))

    def after_replacing(old, new):
        assert old in RELEASED
        return lines("before.py", RELEASED) - lines("after.py", RELEASED.replace(old, new))

    return after_replacing


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("streak=1", "streak=1, rounds=4"),
        ("giver: int = 0", "giver: int = 0\n    is_hot: bool = False"),
        ("burn: bool = False", "burn: bool = False\n    flip: bool = False"),
        ("    DOTS", '    BAMBOO = "s"\n    DOTS'),
        ("_HIDDEN", "_SECRET"),
        ("import cache", "import lru_cache as cache"),
    ],
)
def test_a_compatible_change_loses_no_line(lost_lines, old, new):
    assert lost_lines(old, new) == set()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("HIGH", "TOP"),
        ("DOTS", "CIRCLES"),
        ('"p"', '"d"'),
        ("Meld", "Set"),
        ("tile: int = 0\n    giver: int = 0", "giver: int = 0\n    tile: int = 0"),
        ("is_kong", "is_four"),
        ("@property", ""),
        ("face", "tile"),
        ("    wild: bool = False\n", ""),
        ("self.reason", "self.cause"),
        ("why", "cause"),
        ("def deal", "def shuffle"),
        ("dealer=0, streak=1", "streak=1, dealer=0"),
        ("dealer=0", "dealer"),
        ("streak=1", "streak=1, *, rounds"),
        ("seed, ", "seed, *, "),
        ("seed, ", "seed, /, "),
    ],
)
def test_a_breaking_change_loses_a_line(lost_lines, old, new):
    assert lost_lines(old, new)
