"""What a player can switch on for their own seat, in any game, such as a move that is made for them."""

from enum import StrEnum


class Shortcut(StrEnum):
    """The values live on in stored seats, and in buttons already sent."""

    AUTO_WIN = "win"  # 自动胡
    NO_CLAIMS = "noclaims"  # 不碰杠
    DISCARD_DRAWN = "drawn"  # 摸切
    AUTO_PASS = "pass"  # pass when nothing else is legal
