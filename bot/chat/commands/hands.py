"""Commands about finished hands."""

from typing import Any

from discord import app_commands
from discord.app_commands import Choice

from bot.chat.commands.words import choices, text
from bot.chat.desk import desk_of
from bot.chat.replies import completing, handled, show
from bot.chat.wire import Interaction
from bot.games import GAMES
from bot.present.i18n import N_, _
from bot.present.names import shown_names
from bot.present.pages.bill import bill_screen
from bot.present.screen import Screen, Tone
from bot.reasons import TableReason
from bot.replays import Broken, replayed, verified
from rules.errors import Refusal
from storage import archive

HAND = text(N_("The hand's id, from its settlement (the latest unless you say)"))


@completing
async def recent_hands(interaction: Interaction, typed: str) -> list[Choice[str]]:
    ids = await archive.recent_ids(desk_of(interaction).database, reader_of(interaction), 100)
    return choices({each: each for each in ids}, typed)


@app_commands.command(
    description=text(N_("Check that a finished hand was dealt from its seed, and scored rightly"))
)
@app_commands.describe(hand=HAND)
@app_commands.autocomplete(hand=recent_hands)
@handled
async def verify(interaction: Interaction, hand: str = "") -> None:
    record = await finished_hand(interaction, hand)
    is_sound, lines = verified(replayed(record))
    screen = Screen(
        _("Hand {id}").format(id=record["id"]),
        (
            *lines,
            _("This shows that the deal was not changed. It cannot show that the operator did not look."),
        ),
        small_print=_("Seed: {seed}").format(seed=record["seed"]),
        tone=Tone.CALM if is_sound else Tone.RESULT,
    )
    await show(interaction, screen)


async def show_bill(interaction: Interaction, short_id: str) -> None:
    record = await finished_hand(interaction, short_id)
    result, presenter = replayed(record), GAMES[record["game"]].presenter
    if isinstance(result, Broken) or result.outcome is None:
        raise Refusal(TableReason.NO_SUCH_HAND)
    names = shown_names(await archive.names(desk_of(interaction).database, record["id"]))
    view, title = result.record.game.view(result.states[-1], None), _("Hand {id}").format(id=record["id"])
    await show(interaction, bill_screen(title, view, result.outcome, presenter, names))


async def finished_hand(interaction: Interaction, short_id: str) -> dict[str, Any]:
    database, reader = desk_of(interaction).database, reader_of(interaction)
    for each in [short_id] if short_id else await archive.recent_ids(database, reader, 1):
        if record := await archive.find_record(database, reader, each):
            return record
    raise Refusal(TableReason.NO_SUCH_HAND)


def reader_of(interaction: Interaction) -> archive.Reader:
    return archive.Reader(interaction.guild_id, interaction.user.id)
