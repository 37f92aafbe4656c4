"""The kinds of move that a player can have made for them, in any game."""

from enum import StrEnum


class Shortcut(StrEnum):
    """The values live on in stored seats, and in buttons already sent."""

    AUTO_WIN = "win"  # 自动胡
    NO_CLAIMS = "noclaims"  # 不碰杠
    DISCARD_DRAWN = "drawn"  # 摸切
    AUTO_PASS = "pass"  # pass when nothing else is legal
