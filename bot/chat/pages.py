"""Buttons that open or turn a page."""

from bot.chat.commands.admin import close_season
from bot.chat.commands.hands import show_bill
from bot.chat.commands.history import send_record, show_history, step_replay
from bot.chat.commands.learning import show_rules
from bot.chat.commands.mydata import erase
from bot.chat.commands.scores import turn_leaderboard
from bot.chat.commands.settings import change_setting
from bot.chat.presses import PagePress
from bot.chat.wire import Interaction
from bot.present.pages import admin, bill, history, leaderboard, mydata, rulebook, settings
from bot.reasons import TableReason
from rules.errors import Refusal
from storage.models import hand_id


async def turn_to(interaction: Interaction, press: PagePress) -> None:
    match press.page:
        case bill.PAGE, number:
            await show_bill(interaction, hand_id(press.table_id, number))
        case rulebook.PAGE, argument:
            game, _space, topic = argument.partition(" ")
            await show_rules(interaction, game, topic)
        case settings.PAGE, change:
            await change_setting(interaction, change)
        case leaderboard.PAGE, argument:
            await turn_leaderboard(interaction, argument)
        case history.PAGE, argument:
            await show_history(interaction, argument)
        case history.REPLAY, argument:
            await step_replay(interaction, argument)
        case history.RECORD, short_id:
            await send_record(interaction, short_id)
        case admin.SEASON, number:
            await close_season(interaction, number)
        case mydata.PAGE, whose:
            await erase(interaction, whose)
        case _:
            raise Refusal(TableReason.OLD_BUTTON)
