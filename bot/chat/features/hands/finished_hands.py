"""/verify and the bill, and finding the finished hand that a user means."""

import asyncio
from typing import Any

from discord import app_commands
from discord.app_commands import Choice

from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.context import reader, services
from bot.chat.interactions.definition import Text, slash_command
from bot.chat.interactions.pages import show_page
from bot.chat.interactions.translation import choices, translated
from bot.chat.services import Interaction
from bot.games import GAMES
from bot.present.i18n import N_, _
from bot.present.pages.bill import RuleLinks, ShowBill, TurnBill, bill_screen
from bot.present.pages.history import void_text
from bot.present.screen import Screen, Tone
from bot.present.table.buttons import ShowSeed
from bot.present.table.seeds import seed_screen
from bot.present.text.names import shown_names
from bot.reasons import TableReason
from bot.replays import Broken, Replayed, replayed, verified
from rules.errors import Refusal
from rules.game import Json
from storage.models import hand_id
from storage.tables import archive

HAND = translated(N_("The hand's id, from its settlement (the latest unless you say)"))


async def recent_hands(interaction: Interaction, typed: str) -> list[Choice[str]]:
    ids = await archive.recent_ids(services(interaction).database, reader(interaction), 100)
    return choices({each: each for each in ids}, typed)


@slash_command(
    N_("Check that a finished hand was dealt from its seed, and scored rightly"),
    autocomplete={"hand": recent_hands},
)
@app_commands.describe(hand=HAND)
async def verify(interaction: Interaction, hand: Text = "") -> None:
    record = await finished_hand(interaction, hand)
    is_sound, lines = verified(replayed(record))
    screen = Screen(
        _("Hand {id}").format(id=record["id"]),
        (
            void_text(await archive.void_of(services(interaction).database, record["id"])),
            *lines,
            _("This shows that the deal was not changed. It cannot show that the operator did not look."),
        ),
        small_print=_("Seed: {seed}").format(seed=record["seed"]),
        tone=Tone.CALM if is_sound else Tone.RESULT,
    )
    await show_page(interaction, screen)


@on_press(ShowSeed)
async def on_show_seed(interaction: Interaction, press: ShowSeed) -> None:
    """Show the seed and commitments of a table's latest hand, or verify an earlier one."""
    scene = (await services(interaction).host.tables.latest_update(press.table_id)).public
    if scene.hand == press.hand and scene.is_open:
        await show_page(interaction, seed_screen(scene.proof))
    else:
        await verify.handler(interaction, hand_id(press.table_id, press.hand))


@on_press(ShowBill)
async def on_show_bill(interaction: Interaction, press: ShowBill) -> None:
    screen, _links = await _bill(interaction, press.table_id, press.hand)
    await show_page(interaction, screen)


@on_press(TurnBill)
async def on_turn_bill(interaction: Interaction, press: TurnBill) -> None:
    """Replace a bill with one of the rules that it uses, or that rule with the bill."""
    screen, links = await _bill(interaction, press.table_id, press.hand)
    await show_page(interaction, links.rule_screen(press.kind) if press.kind else screen, in_place=True)


async def _bill(interaction: Interaction, table_id: str, hand: int) -> tuple[Screen, RuleLinks]:
    record = await finished_hand(interaction, hand_id(table_id, hand))
    result, entry = replayed(record), GAMES[record["game"]]
    if isinstance(result, Broken) or (outcome := result.outcome) is None:
        raise Refusal(TableReason.NO_SUCH_HAND)
    names = shown_names(await archive.names(services(interaction).database, record["id"]))
    view, title = result.record.game.view(result.states[-1], None), _("Hand {id}").format(id=record["id"])
    chosen = result.record.setup.get("options", {})
    links = RuleLinks(TurnBill(table_id, hand), outcome, entry.presenter, entry.rulebook, chosen)
    return links.added_to(bill_screen(title, view, outcome, entry.presenter, names)), links


async def finished_hand(interaction: Interaction, short_id: str) -> dict[str, Any]:
    """Return the record of the named hand, or else of the latest. Raises `Refusal` if they may read none."""
    database, who = services(interaction).database, reader(interaction)
    for each in [short_id] if short_id else await archive.recent_ids(database, who, 1):
        if record := await archive.find_record(database, who, each):
            return record
    raise Refusal(TableReason.NO_SUCH_HAND)


async def replayed_hand(record: Json) -> Replayed:
    """Replay a finished hand in a thread. Raises `Refusal` if its record is damaged."""
    result = await asyncio.to_thread(replayed, record)
    if isinstance(result, Broken):
        raise Refusal(TableReason.NO_SUCH_HAND)
    return result
