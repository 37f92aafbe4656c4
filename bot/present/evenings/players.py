"""The page on which members and guests are chosen for a physical table."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.present.i18n import _, ngettext
from bot.present.payload import Line, Payload
from bot.present.scorepad.buttons import OpenPad
from bot.present.screen import MOST_IN_MENU, Button, Control, Group, Menu, Picker, Screen, Style
from bot.present.text.markup import bold, lines, listed, unmarked
from bot.present.text.names import shown_name
from bot.present.text.phone import fit_one_row
from storage.evenings.models import GUEST, Player

_MOST_LISTED = 4  # on a line each


class Party(NamedTuple):
    """The people who have been chosen so far. It is kept as a draft."""

    id: int
    title: str  # what they are chosen for, in the chooser's language
    footer: str
    least: int
    most: int
    code: str = ""  # of the rules that their scorepad will have. With none, they have played an evening
    players: tuple[Player, ...] = ()
    days_ago: int = 0

    @property
    def guests(self) -> tuple[Player, ...]:
        return tuple(each for each in self.players if each.user_id == GUEST)

    @property
    def members(self) -> tuple[Player, ...]:
        return tuple(each for each in self.players if each.user_id != GUEST)


class AtParty(Payload):
    party_id: int


class PickMembers(AtParty, spelled="party:members {party_id}"): ...


class AskForGuests(AtParty, spelled="party:ask {party_id}"): ...


class AddGuests(AtParty, spelled="party:add {party_id}[ {names}]"):
    names: Line = ""


class AddKnownGuest(AtParty, spelled="party:known {party_id} {name}"):
    name: Line


class DropGuest(AtParty, spelled="party:drop {party_id} {name}"):
    name: Line


class AskForTotals(AtParty, spelled="party:points {party_id} {line}"):
    line: int = 0  # the first of those in the form


def party_screen(party: Party, known: Sequence[Player]) -> Screen:
    """Lay out who has been chosen, with a picker of members, the `known` guests and a form for new ones."""
    missing, has_room = party.least - len(party.players), len(party.players) < party.most
    chosen = {each.guest_key for each in party.guests}
    offered = [
        _guest_button(each, AddKnownGuest(party.id, each.name))
        for each in known
        if each.guest_key not in chosen
    ]
    dropping = tuple(_guest_button(each, DropGuest(party.id, each.name), "✕ ") for each in party.guests)
    ticked = tuple(each.user_id for each in party.members)
    controls: list[Control] = [
        Picker(_("Members who play"), PickMembers(party.id), most=party.most, least=0, chosen=ticked)
    ]
    if offered and has_room:
        controls.append(Menu(_("Guests who have played before"), tuple(offered[:MOST_IN_MENU])))
    new = Button(_("Add a guest…"), AskForGuests(party.id), is_enabled=has_room)
    if party.code:
        onward = Button(_("Open the scorepad"), OpenPad(party.id), Style.SUCCESS, is_enabled=missing <= 0)
    else:
        onward = Button(
            _("Enter the points…"), AskForTotals(party.id), Style.SUCCESS, is_enabled=missing <= 0
        )
    controls.append(Group(dropping) if fit_one_row(dropping) else Menu(_("Take a guest off"), dropping))
    names = [player_name(each) for each in party.players]
    shown = (
        lines(*(f"• {each}" for each in names))
        if len(names) <= _MOST_LISTED
        else listed(shown_name(each.name) for each in party.players)
    )
    more = ngettext("Choose {count} more player.", "Choose {count} more players.", missing).format(
        count=missing
    )
    return Screen(
        party.title,
        (
            lines(bold(_("Who is playing?") if party.code else _("Who played?")), shown),
            lines(more, _("Anyone who is not in this server is a guest.")) if missing > 0 else "",
        ),
        footer=party.footer,
        groups=(*controls, Group((new, onward))),
    )


def player_name(player: Player) -> str:
    return guest_name(player.name) if player.user_id == GUEST else shown_name(player.name)


def guest_name(name: str) -> str:
    return _("{name} (guest)").format(name=shown_name(name))


def player_label(player: Player) -> str:
    return unmarked(player_name(player))


def _guest_button(guest: Player, does: Payload, sign: str = "") -> Button:
    return Button(sign + unmarked(shown_name(guest.name)), does)
