"""/verify, and the Seed button."""

from discord import app_commands

from bot.chat.features.hands.finding import HAND, finished_hand, recent_hands
from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.context import services
from bot.chat.interactions.definition import Text, slash_command
from bot.chat.interactions.pages import show_page
from bot.chat.services import Interaction
from bot.present.hands.finished import void_text
from bot.present.i18n import N_, _
from bot.present.screen import Screen, Tone
from bot.present.table.buttons import ShowSeed
from bot.present.table.seeds import seed_screen
from bot.replays import replayed, verified
from storage.models import hand_id
from storage.tables import archive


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
    if scene.hand == press.hand and (scene.is_open or scene.adjournment):
        await show_page(interaction, seed_screen(scene))
    else:
        await verify.handler(interaction, hand_id(press.table_id, press.hand))
