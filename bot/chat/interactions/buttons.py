"""Handling every button, menu and form: its `custom_id` says what to do.

discord.py's own view tracking is not used. A tracked view that times out unregisters dynamic items for
the whole process, and a click on an item that has left its message would get no response.
"""

from typing import Any

import discord

from bot.chat.features.adjourn import commands as adjournment
from bot.chat.features.admin.scores import close_season, void_hand
from bot.chat.features.admin.settings import replace_rules
from bot.chat.features.club import event_buttons, queue, start_time
from bot.chat.features.evenings import commands as record
from bot.chat.features.hands.coach import hints_for, show_review
from bot.chat.features.hands.finished_hands import show_bill, show_seed, turn_bill
from bot.chat.features.hands.history import choose_hand, send_record, show_history, step_replay
from bot.chat.features.help.commands import show_rules
from bot.chat.features.houserules import commands as named_rules
from bot.chat.features.personal.mydata import erase
from bot.chat.features.personal.settings import change_setting, save_preferences
from bot.chat.features.scores.commands import turn_leaderboard
from bot.chat.features.table import rematch
from bot.chat.features.table.commands import start_match, take_seat
from bot.chat.features.table.moderation import confirm, moderate
from bot.chat.features.table.options import on_option_click, show_options
from bot.chat.features.table.practice import start_practice
from bot.chat.features.table.table_list import turn_list
from bot.chat.interactions.context import actor, own_practice, person, require_started, services
from bot.chat.interactions.custom_id import (
    ActionClick,
    MoveClick,
    OptionClick,
    PageClick,
    RequestClick,
    parse_click,
)
from bot.chat.interactions.middleware import with_middleware
from bot.chat.interactions.respond import acknowledge, is_on_ephemeral
from bot.chat.services import ClientWithServices, Interaction
from bot.games import GAMES
from bot.present.club import event_choices, zone_question
from bot.present.club import queue as queue_card
from bot.present.evenings import screens as evenings
from bot.present.pages import (
    bill,
    coaching,
    history,
    leaderboard,
    mydata,
    rulebook,
    server_settings,
    settings,
    table_list,
)
from bot.present.screen import Action, Request, RequestKind
from bot.present.table import moderation, scores, seeds
from bot.present.table.adjournment import TAKE_UP
from bot.present.table.controls import confirmation
from bot.present.table.display import Confirming, MoreMenu, Opened
from bot.reasons import TableReason
from bot.scene import Moderation, Phrase
from rules.errors import Refusal
from storage.models import Shortcut, hand_id

_IN_LOBBY = (Action.JOIN, Action.LEAVE, Action.ADD_COMPUTER, Action.HINTS_ON, Action.HINTS_OFF, Action.START)
_MODERATION = {
    Action.RESUME: Moderation.RESUME,
    Action.AGREE_TO_END: Moderation.AGREE_TO_END,
    Action.PLAY_ON: Moderation.PLAY_ON,
}
_WITH_OWN_HANDLER = {
    Action.REMATCH: rematch.ask,
    Action.ACCEPT: rematch.accept,
    Action.DECLINE: rematch.decline,
    Action.ADJOURN: adjournment.agree,
    Action.DO_NOT_ADJOURN: adjournment.withdraw,
    Action.JOIN_LATE: take_seat,
}


def listen(client: ClientWithServices) -> None:
    """Register the one handler of clicks."""
    handle = with_middleware(_on_click)

    @client.event
    async def on_interaction(interaction: Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await handle(interaction)


async def _on_click(interaction: Interaction) -> None:
    data: dict[str, Any] = dict(interaction.data or {})
    typed = [each["component"]["value"] for each in data.get("components", [])]
    match parse_click(data["custom_id"], *data.get("values", typed)):
        case MoveClick() as click:
            await _move(interaction, click)
        case RequestClick(table_id=table_id, request=request):
            await _request(interaction, table_id, request)
        case OptionClick() as click:
            await on_option_click(interaction, click)
        case PageClick() as click:
            await _open_page(interaction, click)
        case ActionClick(table_id=table_id, action=action):
            await _act(interaction, table_id, action)


async def _move(interaction: Interaction, click: MoveClick) -> None:
    host, delivery, user_id = services(interaction).host, services(interaction).delivery, interaction.user.id
    scene = host.scene(click.table_id, user_id)
    may_ask = not click.is_confirmed and scene.is_asked and scene.prompt == click.prompt
    entry = GAMES[scene.terms.game]
    if (
        may_ask
        and entry.is_legal(scene.view, click.move)
        and confirmation(scene, entry.presenter, click.move)
    ):
        await delivery.redraw_panel(interaction, click.table_id, Opened(Confirming(click.move), scene))
        return
    await host.move(click.table_id, user_id, click.prompt, click.move)
    services(interaction).throttle.refund(user_id)
    await delivery.redraw_panel(interaction, click.table_id)


async def _request(interaction: Interaction, table_id: str, request: Request) -> None:
    host, delivery, user_id = services(interaction).host, services(interaction).delivery, interaction.user.id
    require_started(host.scene(table_id, user_id))
    match request:
        case (RequestKind.NEXT_HAND, hand) if hand.isdecimal():
            await host.ready(table_id, user_id, int(hand))
            if not is_on_ephemeral(interaction):
                await acknowledge(interaction)  # if the press has dealt, this message stays a settlement
                return
        case (RequestKind.SAY, phrase) if phrase in list(Phrase):
            await host.say(table_id, user_id, Phrase(phrase))
        case (RequestKind.SHORTCUT_ON | RequestKind.SHORTCUT_OFF as kind, name) if name in list(Shortcut):
            await host.set_shortcut(table_id, user_id, Shortcut(name), on=kind is RequestKind.SHORTCUT_ON)
        case _:
            raise Refusal(TableReason.OLD_BUTTON)
    await delivery.redraw_panel(interaction, table_id)


async def _act(interaction: Interaction, table_id: str, action: Action) -> None:
    if action is Action.START and table_id == own_practice(interaction):
        await start_practice(interaction, table_id)
    elif action in _IN_LOBBY:
        await _act_in_lobby(interaction, table_id, action)
    elif action is Action.OPTIONS:
        await show_options(interaction, table_id)
    elif action in _MODERATION:
        await moderate(interaction, table_id, _MODERATION[action])
    elif action in _WITH_OWN_HANDLER:
        await _WITH_OWN_HANDLER[action](interaction, table_id)
    else:
        await _act_on_panel(interaction, table_id, action)


async def _act_in_lobby(interaction: Interaction, table_id: str, action: Action) -> None:
    host = services(interaction).host
    match action:
        case Action.JOIN:
            await rematch.check_before_last_answer(interaction, table_id)
            await host.join(table_id, person(interaction))
        case Action.LEAVE:
            await host.leave_lobby(table_id, interaction.user.id)
        case Action.ADD_COMPUTER:
            await host.add_computer(table_id, actor(interaction))
        case Action.HINTS_ON | Action.HINTS_OFF:
            await host.set_hints(table_id, actor(interaction), on=action is Action.HINTS_ON)
        case Action.START:
            await start_match(interaction, table_id)
    await services(interaction).delivery.redraw_board(interaction, table_id)


async def _act_on_panel(interaction: Interaction, table_id: str, action: Action) -> None:
    host, delivery, who = services(interaction).host, services(interaction).delivery, person(interaction)
    scene, opened = require_started(host.scene(table_id, who.id)), None
    match action:
        case Action.HAND:
            await delivery.post_panel(interaction, table_id)
            return
        case Action.HINT:
            opened = await hints_for(interaction, scene)
        case Action.MORE:
            opened = Opened(MoreMenu(), scene)
        case Action.PAUSE:
            await host.moderate(table_id, actor(interaction), Moderation.PAUSE)
        case Action.AUTO_ON | Action.AUTO_OFF:
            await host.set_auto(table_id, who.id, on=action is Action.AUTO_ON)
        case Action.AUTO_PASS_ON | Action.AUTO_PASS_OFF:
            await save_preferences(
                interaction, who.preferences._replace(auto_pass=action is Action.AUTO_PASS_ON)
            )
        case Action.QUIT:
            await host.end(table_id, actor(interaction))
    await delivery.redraw_panel(interaction, table_id, opened)


async def _open_page(interaction: Interaction, click: PageClick) -> None:
    argument = click.page.argument
    match click.page.name:
        case bill.PAGE:
            await show_bill(interaction, hand_id(click.table_id, argument))
        case bill.RULE:
            await turn_bill(interaction, click.table_id, argument)
        case rulebook.PAGE:
            game, _space, topic = argument.partition(" ")
            await show_rules(interaction, game, topic)
        case settings.PAGE:
            await change_setting(interaction, argument)
        case leaderboard.PAGE:
            await turn_leaderboard(interaction, argument)
        case history.PAGE:
            await show_history(interaction, argument)
        case history.REPLAY:
            await step_replay(interaction, argument)
        case history.RECORD:
            await send_record(interaction, argument)
        case coaching.REVIEW:
            await show_review(interaction, argument.partition(" ")[0])
        case scores.PAGE:
            await choose_hand(interaction, click.table_id, argument)
        case seeds.PAGE:
            await show_seed(interaction, click.table_id, argument)
        case server_settings.SEASON:
            await close_season(interaction, argument)
        case server_settings.VOID:
            await void_hand(interaction, argument)
        case moderation.CONFIRM:
            await confirm(interaction, click.table_id, argument)
        case server_settings.REPLACE_RULES:
            await replace_rules(interaction, argument)
        case name if name in named_rules.CLICKS:
            await named_rules.CLICKS[name](interaction, click)
        case table_list.PAGE:
            await turn_list(interaction, argument)
        case name if name == TAKE_UP:
            await adjournment.take_up(interaction, argument)
        case queue_card.PAGE:
            await queue.on_click(interaction, click.table_id, argument)
        case event_choices.PAGE:
            await event_buttons.on_click(interaction, argument)
        case zone_question.PAGE:
            await start_time.on_zone_click(interaction, click.page)
        case evenings.PAGE:
            await record.on_click(interaction, argument)
        case mydata.PAGE:
            await erase(interaction, argument)
        case _:
            raise Refusal(TableReason.OLD_BUTTON)
