"""The buttons of a player's panel. Each answers by redrawing it."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from bot.chat.features.daily import play as daily
from bot.chat.interactions.buttons import ButtonHandler, on_press
from bot.chat.interactions.context import actor, services
from bot.chat.interactions.respond import acknowledge, is_on_ephemeral
from bot.chat.interactions.which_table import require_seat
from bot.chat.services import Interaction
from bot.games import GAMES
from bot.moderation import Moderation
from bot.present.payload import AtTable
from bot.present.table import buttons
from bot.present.table.controls import confirmation
from bot.present.table.display import Chances, Choosing, Confirming, MoreMenu, Opened
from bot.reasons import TableReason
from rules.errors import Refusal

P = TypeVar("P", bound=AtTable)


def _on_any_panel(
    kind: type[P],
) -> Callable[[Callable[[Interaction, P], Awaitable[Opened | None]]], ButtonHandler]:
    """Define a button that a daily deal's panel has too. Its handler returns what it opens, if anything."""

    def define(handle: Callable[[Interaction, P], Awaitable[Opened | None]]) -> ButtonHandler:
        async def run(interaction: Interaction, press: P) -> None:
            if sitting := await services(interaction).daily.sitting_at(press.table_id):
                await daily.answer_tap(interaction, sitting, partial(handle, interaction, press))
            else:
                await _redraw(interaction, press, await handle(interaction, press))

        return ButtonHandler(kind, run)

    return define


@_on_any_panel(buttons.Play)
async def on_play(interaction: Interaction, press: buttons.Play) -> Opened | None:
    host, user_id, move = services(interaction).host, interaction.user.id, press.move
    scene = host.tables.scene(press.table_id, user_id)
    may_ask = not press.is_confirmed and scene.is_asked and scene.prompt == press.prompt
    entry = GAMES[scene.terms.game]
    if may_ask and entry.is_legal(scene.view, move) and confirmation(scene, entry.presenter, move):
        return Opened(Confirming(move), scene)
    await host.play.move(press.table_id, user_id, press.prompt, move)
    services(interaction).throttle.refund(user_id)
    return None


@_on_any_panel(buttons.Choose)
async def on_choose(interaction: Interaction, press: buttons.Choose) -> Opened:
    scene = require_seat(interaction, press)
    is_current = scene.prompt and (scene.hand, scene.prompt.number) == (press.hand, press.number)
    if not (is_current and scene.is_asked):
        raise Refusal(TableReason.PAUSED if scene.is_paused else TableReason.OLD_PROMPT)
    return Opened(Choosing(press.choice), scene)


@on_press(buttons.PassAhead)
async def on_pass_ahead(interaction: Interaction, press: buttons.PassAhead) -> None:
    host, scene = services(interaction).host, require_seat(interaction, press)
    await host.play.pass_ahead(press.table_id, interaction.user.id, press.hand, press.word, press.is_on)
    offer = GAMES[scene.terms.game].presenter.passes_ahead(scene.view)
    await _redraw(interaction, press, Opened(Chances(), scene) if offer and offer.menu else None)


@on_press(buttons.ShowChances)
async def on_show_chances(interaction: Interaction, press: buttons.ShowChances) -> None:
    await _redraw(interaction, press, Opened(Chances(), require_seat(interaction, press)))


@on_press(buttons.ShowHand)
async def on_show_hand(interaction: Interaction, press: buttons.ShowHand) -> None:
    require_seat(interaction, press)
    await services(interaction).delivery.post_panel(interaction, press.table_id)


@_on_any_panel(buttons.ShowMore)
async def on_show_more(interaction: Interaction, press: buttons.ShowMore) -> Opened:
    return Opened(MoreMenu(), require_seat(interaction, press))


@_on_any_panel(buttons.CloseOverlay)
async def on_close_overlay(interaction: Interaction, press: buttons.CloseOverlay) -> None:
    require_seat(interaction, press)


@on_press(buttons.NextHand)
async def on_next_hand(interaction: Interaction, press: buttons.NextHand) -> None:
    require_seat(interaction, press)
    await services(interaction).host.play.ready(press.table_id, interaction.user.id, press.hand)
    if is_on_ephemeral(interaction):
        await _redraw(interaction, press)
    else:
        await acknowledge(interaction)  # if the press has dealt, this message stays a settlement


@on_press(buttons.Say)
async def on_say(interaction: Interaction, press: buttons.Say) -> None:
    require_seat(interaction, press)
    await services(interaction).host.play.say(press.table_id, interaction.user.id, press.phrase)
    await _redraw(interaction, press)


@_on_any_panel(buttons.SetShortcut)
async def on_set_shortcut(interaction: Interaction, press: buttons.SetShortcut) -> None:
    require_seat(interaction, press)
    host = services(interaction).host
    await host.play.set_shortcut(press.table_id, interaction.user.id, press.shortcut, on=press.is_on)


@on_press(buttons.SetAutoplay)
async def on_set_autoplay(interaction: Interaction, press: buttons.SetAutoplay) -> None:
    require_seat(interaction, press)
    await services(interaction).host.play.set_auto(press.table_id, interaction.user.id, on=press.is_on)
    await _redraw(interaction, press)


@on_press(buttons.Pause)
async def on_pause(interaction: Interaction, press: buttons.Pause) -> None:
    require_seat(interaction, press)
    await services(interaction).host.moderating.moderate(press.table_id, actor(interaction), Moderation.PAUSE)
    await _redraw(interaction, press)


@on_press(buttons.EndPractice)
async def on_end_practice(interaction: Interaction, press: buttons.EndPractice) -> None:
    require_seat(interaction, press)
    await services(interaction).host.moderating.end(press.table_id, actor(interaction))
    await _redraw(interaction, press)


async def _redraw(interaction: Interaction, press: AtTable, opened: Opened | None = None) -> None:
    await services(interaction).delivery.redraw_panel(interaction, press.table_id, opened)
