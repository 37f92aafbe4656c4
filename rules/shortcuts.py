"""What a player can switch on for their own seat, in any game, such as a move that is made for them.

To add one, give `Shortcut` a member, put its words in `SHORTCUTS` in `bot/present/table/status.py`, and list
it in the `shortcuts` of each presenter that offers it. Read it from `scene.shortcuts`, or if it makes a move,
in the game's `automatic_moves` in `bot.players`. One that lapses with the hand goes in `_FOR_ONE_HAND` in the
table's steps. Its button under ⋯, its storage and its export follow.
"""

from enum import StrEnum


class Shortcut(StrEnum):
    """The values live on in stored seats, and in buttons already sent."""

    AUTO_WIN = "win"  # 自动胡
    NO_CLAIMS = "noclaims"  # 不碰杠
    DISCARD_DRAWN = "drawn"  # 摸切
    AUTO_PASS = "pass"  # pass when nothing else is legal
