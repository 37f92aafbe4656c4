"""Buttons that open or turn a page."""

from bot.chat.commands.hands import show_bill
from bot.chat.commands.learning import show_rules
from bot.chat.commands.settings import change_setting
from bot.chat.presses import PagePress
from bot.chat.wire import Interaction
from bot.present import bill, preferences, rulebook
from bot.reasons import TableReason
from rules.errors import Refusal
from storage.rows import hand_id


async def turn_to(interaction: Interaction, press: PagePress) -> None:
    match press.page:
        case bill.PAGE, number:
            await show_bill(interaction, hand_id(press.table_id, number))
        case rulebook.PAGE, argument:
            game, _space, topic = argument.partition(" ")
            await show_rules(interaction, game, topic)
        case preferences.PAGE, change:
            await change_setting(interaction, change)
        case _:
            raise Refusal(TableReason.OLD_BUTTON)
