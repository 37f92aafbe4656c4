"""Quick phrases, which show beside a seat for a few seconds and are never stored."""

import math
from dataclasses import replace

from bot.host.table.state import Said, Table
from bot.reasons import TableReason
from bot.scene import Phrase
from rules.errors import Refusal

SHOWN_SECONDS = 10
GAP_SECONDS = 15  # from one of a person's phrases to their next


def say(table: Table, user_id: int, phrase: Phrase, now: float) -> Table:
    table.seat_of(user_id)
    if (last := table.said.get(user_id)) and (wait := last.at + GAP_SECONDS - now) > 0:
        raise Refusal(TableReason.SAID_TOO_SOON, seconds=math.ceil(wait))
    return replace(table, said={**table.said, user_id: Said(phrase, now)})


def hide(table: Table, user_id: int) -> Table:
    """Stop showing a person's phrase. Its time is kept, for the rate limit."""
    return replace(table, said={**table.said, user_id: table.said[user_id]._replace(phrase=None)})
