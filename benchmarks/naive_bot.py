"""The baseline for `load`: the same bot, editing the board and four DMs on every move, with no limiter."""

import math
from typing import Any

from bot.chat.delivery.live_message import LiveMessage
from bot.chat.delivery.rate_limit import GlobalRateLimiter
from bot.chat.delivery.scheduler import Scheduler
from bot.chat.interactions import respond
from bot.chat.services import Interaction
from bot.cli.main import app


async def _only_acknowledge(self: LiveMessage, interaction: Interaction, *_: object) -> None:
    await respond.acknowledge(interaction)


def main() -> None:
    changes: list[tuple[Any, str, Any]] = [
        (LiveMessage, "redraw", _only_acknowledge),
        (LiveMessage, "reply", None),
        (Scheduler, "has_room", lambda *_: True),
        (GlobalRateLimiter.__init__, "__defaults__", (math.inf,)),
    ]
    for owner, name, value in changes:
        getattr(owner, name)  # a renamed part must fail here, and not leave the baseline tuned
        setattr(owner, name, value)
    app()


if __name__ == "__main__":
    main()
