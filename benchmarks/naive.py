"""The baseline for `load`: the same bot, editing the board and four DMs on every move, with no limiter."""

import math
from typing import Any

from bot.chat import answers, gate
from bot.chat.dispatch import Dispatcher
from bot.chat.live import LiveMessage
from bot.chat.wire import Interaction
from bot.cli.main import app


async def _only_acknowledge(self: LiveMessage, interaction: Interaction, *_: object) -> None:
    await answers.put_off(interaction)


def main() -> None:
    changes: list[tuple[Any, str, Any]] = [
        (LiveMessage, "answer", _only_acknowledge),
        (LiveMessage, "token", None),
        (Dispatcher, "has_room", lambda *_: True),
        (gate.Gate.__init__, "__defaults__", (math.inf,)),
    ]
    for owner, name, value in changes:
        getattr(owner, name)  # a renamed part must fail here, and not leave the baseline tuned
        setattr(owner, name, value)
    app()


if __name__ == "__main__":
    main()
