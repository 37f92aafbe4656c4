"""The hard player's two networks."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from bot.players.networks import Weights, load_weights, save_weights

FOLDER = Path(__file__).parent


class Networks(NamedTuple):
    rivals: Weights  # guesses what the other seats hold
    endings: Weights  # estimates how the hand will end for the seat

    @classmethod
    def load(cls, folder: Path) -> "Networks":
        return cls(*(load_weights(folder, name) for name in cls._fields))

    def save(self, folder: Path) -> None:
        for name, weights in self._asdict().items():
            save_weights(folder, name, weights)


@cache
def trained() -> Networks:
    """Load the networks that come with the package."""
    return Networks.load(FOLDER)
