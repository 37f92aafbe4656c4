"""Choosing the members and guests of a physical table. Those chosen so far are a draft."""

from collections.abc import Iterable

from bot.chat.features.evenings.people import known_guests, known_members
from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.confirm import confirm, draft_of
from bot.chat.interactions.forms import ask_for_line
from bot.chat.interactions.picked import picked_members
from bot.chat.services import Interaction
from bot.present.evenings.names import named
from bot.present.evenings.parsing import read_guests
from bot.present.evenings.players import (
    AddGuests,
    AddKnownGuest,
    AskForGuests,
    DropGuest,
    Party,
    PickMembers,
    party_screen,
)
from bot.present.i18n import _
from bot.present.parsing.matching import squeezed
from rules.errors import Refusal
from storage.evenings.models import GUEST, EveningReason, Player


async def choose_players(interaction: Interaction, party: Party) -> None:
    """Show the page on which a party is chosen, and keep it as the sender's draft."""
    await confirm(interaction, party_screen(party, await known_guests(interaction)), party)


@on_press(PickMembers)
async def on_pick(interaction: Interaction, press: PickMembers) -> None:
    party = await draft_of(interaction, Party, press.party_id)
    picked = (Player(each.id, each.display_name) for each in picked_members(interaction))
    await _change(interaction, party, (*picked, *party.guests))


@on_press(AskForGuests)
async def on_ask_for_guests(interaction: Interaction, press: AskForGuests) -> None:
    explanation = _("For several, put commas between them.")
    await ask_for_line(
        interaction, AddGuests(press.party_id), _("Add a guest"), _("Name"), explanation=explanation
    )


@on_press(AddGuests)
async def on_add_guests(interaction: Interaction, press: AddGuests) -> None:
    party = await draft_of(interaction, Party, press.party_id)
    taken, known = (*await known_members(interaction), *party.members), await known_guests(interaction)
    players = list(party.players)
    for guest in read_guests(press.names, (each.name for each in taken)):
        same = named(guest.name, {each for each in (*known, *players) if each.user_id == GUEST})
        players.append(min(same, default=guest))
    await _change(interaction, party, players)


@on_press(AddKnownGuest)
async def on_add_known_guest(interaction: Interaction, press: AddKnownGuest) -> None:
    party = await draft_of(interaction, Party, press.party_id)
    known = [each for each in await known_guests(interaction) if each.guest_key == squeezed(press.name)]
    if not known:
        raise Refusal(EveningReason.NO_SUCH_GUEST)
    await _change(interaction, party, (*party.players, *known))


@on_press(DropGuest)
async def on_drop_guest(interaction: Interaction, press: DropGuest) -> None:
    party = await draft_of(interaction, Party, press.party_id)
    await _change(
        interaction, party, (each for each in party.players if each.guest_key != squeezed(press.name))
    )


async def _change(interaction: Interaction, party: Party, players: Iterable[Player]) -> None:
    distinct = tuple({(each.user_id, each.guest_key): each for each in players}.values())
    if len(distinct) > party.most:
        raise Refusal(EveningReason.TOO_MANY_CHOSEN, count=len(distinct), most=party.most)
    await choose_players(interaction, party._replace(players=distinct))
