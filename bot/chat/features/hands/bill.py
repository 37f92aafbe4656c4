"""A finished hand's bill."""

from collections.abc import Callable

from bot.chat.features.hands.finding import open_hand, show_hand_page
from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.pages import show_page
from bot.chat.services import Interaction
from bot.games import GAMES
from bot.present.hands.bill import bill_screen
from bot.present.hands.bill_items import BillItems
from bot.present.hands.buttons import ShowBill, ShowItems, TurnBill
from bot.present.screen import Screen
from bot.present.table.display import Display
from storage.models import hand_id


@on_press(ShowBill)
async def on_show_bill(interaction: Interaction, press: ShowBill) -> None:
    lay_out, _items = await _bill(interaction, press)
    await show_hand_page(interaction, lay_out)


@on_press(TurnBill)
async def on_turn_bill(interaction: Interaction, press: TurnBill) -> None:
    """Replace a page of the bill with one of the rules that it uses, or with its first page."""
    lay_out, items = await _bill(interaction, press)
    if press.kind:
        await show_page(interaction, items.rule_screen(press.kind), in_place=True)
    else:
        await show_hand_page(interaction, lay_out, in_place=True)


@on_press(ShowItems)
async def on_show_items(interaction: Interaction, press: ShowItems) -> None:
    _lay_out, items = await _bill(interaction, press)
    await show_hand_page(interaction, lambda _display: items.pages()[: press.page + 1][-1], in_place=True)


async def _bill(
    interaction: Interaction, press: ShowBill | TurnBill | ShowItems
) -> tuple[Callable[[Display], Screen], BillItems]:
    hand, played, outcome = await open_hand(interaction, hand_id(press.table_id, press.hand))
    game, setup, _moves = played.record
    view = game.view(played.states[-1], None)
    summary = hand.presenter.summary(view, hand.names)
    items = BillItems(hand, outcome, GAMES[game.name].rulebook, setup.get("options", {}), summary)

    def first_page(display: Display) -> Screen:
        if items.is_whole_bill:
            return items.pages()[0]
        return bill_screen(hand, view, outcome, has_pictures=display.has_pictures)

    return first_page, items
