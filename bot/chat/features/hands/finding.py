"""Suggesting, finding and opening a finished hand. Each lookup gives only those the sender may read."""

import asyncio
from typing import Any, NamedTuple

from discord.app_commands import Choice

from bot.chat.interactions.choices import choices
from bot.chat.interactions.context import load_server, person, reader, services
from bot.chat.interactions.pages import show_rendered_page, shows_pictures
from bot.chat.interactions.panels import LayOut, rendered
from bot.chat.interactions.translation import translated
from bot.chat.services import Interaction
from bot.games import GAMES
from bot.present.hands.finished import FinishedHand
from bot.present.hands.history import Recall
from bot.present.i18n import N_
from bot.present.text.names import shown_names
from bot.present.text.phone import EPHEMERAL_PIXELS
from bot.reasons import TableReason
from bot.replays import Broken, Replayed, replayed
from rules.errors import Refusal
from rules.game import Outcome
from storage.scores.models import HandFilter
from storage.tables import archive

HAND = translated(N_("Choose from the list, or give the id under Seed (the latest unless you say)"))

_SEARCHED = 100  # hands, for what is typed


class OpenedHand(NamedTuple):
    hand: FinishedHand
    played: Replayed
    outcome: Outcome


async def recent_hands(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await _offered(interaction, HandFilter(), typed)


async def own_hands(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await _offered(interaction, HandFilter(interaction.user.id), typed)


async def _offered(interaction: Interaction, wanted: HandFilter, typed: str) -> list[Choice[str]]:
    hands = await archive.history(services(interaction).database, reader(interaction), wanted, 0, _SEARCHED)
    words = await recall(interaction)
    return choices({hand.id: words.label(hand) for hand in hands}, typed)


async def recall(interaction: Interaction) -> Recall:
    """Return what is needed to describe past hands, with their times in the sender's zone or the server's."""
    server = await load_server(interaction)
    presenters = {name: each.presenter for name, each in GAMES.items()}
    zone = person(interaction).preferences.timezone or (server.timezone if server.has_timezone else "")
    return Recall(presenters, services(interaction).clock.now(), zone)


async def latest_id(interaction: Interaction, wanted: HandFilter) -> str:
    """Return the id of the latest such hand that the sender may read, or nothing if there is none."""
    hands = await archive.history(services(interaction).database, reader(interaction), wanted, 0, 1)
    return hands[0].id if hands else ""


async def finished_hand(interaction: Interaction, short_id: str) -> dict[str, Any]:
    """Return the record of the named hand, or else of the latest. Raises `Refusal` if they may read none."""
    short_id = short_id or await latest_id(interaction, HandFilter())
    if record := await archive.find_record(services(interaction).database, reader(interaction), short_id):
        return record
    raise Refusal(TableReason.NO_SUCH_HAND)


async def open_hand(interaction: Interaction, short_id: str) -> OpenedHand:
    """Find a hand as `finished_hand` does, and replay it. Raises `Refusal` if its record is damaged."""
    record, database = await finished_hand(interaction, short_id), services(interaction).database
    played, short_id = await asyncio.to_thread(replayed, record), record["id"]
    if isinstance(played, Broken) or (outcome := played.outcome) is None:
        raise Refusal(TableReason.NO_SUCH_HAND)
    table_id, number = archive.key_of(short_id)
    hand = FinishedHand(
        table_id,
        int(number),
        GAMES[record["game"]].presenter,
        shown_names(await archive.names(database, short_id), is_short=True),
        await archive.seat_of(database, short_id, interaction.user.id),
        await archive.void_of(database, short_id),
    )
    return OpenedHand(hand, played, outcome)


async def show_hand_page(interaction: Interaction, lay_out: LayOut, *, in_place: bool = False) -> None:
    """Respond with a page that says in words whatever its reader cannot be shown in images."""
    await show_rendered_page(
        interaction,
        lambda form: rendered(interaction, lay_out, None, form, EPHEMERAL_PIXELS),
        has_picture=shows_pictures(interaction),
        in_place=in_place,
    )
