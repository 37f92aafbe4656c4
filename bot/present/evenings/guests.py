"""The pages on which a guest is renamed, or merged with another or into a member."""

from collections.abc import Sequence

from bot.present.card import Notice
from bot.present.evenings.names import by_resemblance
from bot.present.evenings.players import player_label, player_name
from bot.present.evenings.refusals import EVENING_REASONS
from bot.present.i18n import _
from bot.present.paging import page_of
from bot.present.payload import Confirmation, Line, Payload
from bot.present.question import question
from bot.present.screen import MOST_IN_MENU, Button, Control, Group, Menu, Picker, Screen, Style
from bot.present.text.figures import counted_evenings
from bot.present.text.markup import bold, dotted, lines, signed, user_mention
from bot.present.text.names import shown_name
from storage.evenings.models import EveningReason, GuestOffer, GuestRecord, Player


class ShowGuests(Payload, spelled="guests:list {page}"):
    page: int = 0


class AtGuest(Payload):
    mark: int


class ShowGuest(AtGuest, spelled="guests:show {mark}"): ...


class AskToRenameGuest(AtGuest, spelled="guests:askname {mark}"): ...


class RenameGuest(AtGuest, spelled="guests:rename {mark}[ {name}]"):
    name: Line = ""


class AskToMergeGuests(AtGuest, spelled="guests:askmerge {mark} {into}"):
    into: int


class MergeGuests(AtGuest, Confirmation, spelled="guests:merge {mark} {into}"):
    into: int


class PickGuestsMember(AtGuest, spelled="guests:member {mark}"): ...


class OfferGuest(AtGuest, Confirmation, spelled="guests:offer {mark} {user_id}"):
    user_id: int


class AskToTakeGuest(Payload, spelled="guests:asktake {offer_id}"):
    offer_id: int


class TakeGuest(Confirmation, spelled="guests:take {offer_id}"):
    offer_id: int


class DeclineGuest(Payload, spelled="guests:decline {offer_id}"):
    offer_id: int


def guests_screen(known: Sequence[Player], page: int) -> Screen:
    shown, label, buttons = page_of(known, page, MOST_IN_MENU, ShowGuests)
    menu = Menu(
        _("Choose a guest"), tuple(Button(player_label(each), ShowGuest(each.mark)) for each in shown)
    )
    turns = (buttons,) if label else ()
    about = _("Rename a guest, merge two who are one person, or hand a guest's evenings to a member.")
    return Screen(_("Guests"), (about,), footer=label, groups=(menu, *turns))


def guest_screen(record: GuestRecord, known: Sequence[Player], *, may_change: bool) -> Screen:
    guest, back = record.guest, Button(_("‹ Guests"), ShowGuests())
    if not may_change:
        why = _(EVENING_REASONS[EveningReason.NOT_YOUR_GUEST])
        return Screen(_("Guests"), (_summary(record), why), groups=(Group((back,)),))
    others = by_resemblance(guest.name, (each for each in known if each.mark != guest.mark))[:MOST_IN_MENU]
    merging = tuple(Button(player_label(each), AskToMergeGuests(guest.mark, each.mark)) for each in others)
    controls: list[Control] = [Menu(_("Is the same person as the guest…"), merging)] if others else []
    controls.append(Picker(_("Is the member…"), PickGuestsMember(guest.mark)))
    rename = Button(_("Rename…"), AskToRenameGuest(guest.mark))
    return Screen(_("Guests"), (_summary(record),), groups=(*controls, Group((back, rename))))


def merge_question(record: GuestRecord, into: GuestRecord) -> Screen:
    note = _("All these evenings will be {name}'s.").format(name=shown_name(into.guest.name))
    blocks = (lines(_summary(record), _summary(into)), lines(note, _for_good()))
    yes = MergeGuests(record.guest.mark, into.guest.mark)
    return question(_("Merge these guests?"), blocks, _("Merge"), yes, instead=(_back_to(record),))


def offer_question(record: GuestRecord, user_id: int, *, is_oneself: bool) -> Screen:
    yes, back = OfferGuest(record.guest.mark, user_id), (_back_to(record),)
    if is_oneself:
        return take_question(record, yes, back)
    note = _("I will ask {user} in this channel. These evenings become theirs only if they agree.")
    blocks = (_summary(record), note.format(user=user_mention(user_id)))
    return question(_("Guests"), blocks, _("Ask them"), yes, instead=back, is_harmless=True)


def take_question(record: GuestRecord, yes: Confirmation, instead: Sequence[Button] = ()) -> Screen:
    blocks = (_summary(record), lines(_("These evenings will be yours."), _for_good()))
    return question(_("Is this guest you?"), blocks, _("Make them mine"), yes, instead=instead)


def offer_notice(offer: GuestOffer) -> Notice:
    text = _("{name} says that the guest {guest} is you. Are those evenings yours?").format(
        name=shown_name(offer.asked_by.name), guest=shown_name(offer.guest.name)
    )
    buttons = (
        Button(_("That is me…"), AskToTakeGuest(offer.id), Style.PRIMARY),
        Button(_("No"), DeclineGuest(offer.id)),
    )
    return Notice(text, (offer.user_id,), buttons).invitation_from(offer.asked_by.id)


def change_news(by: str, guest: Player, now: Player) -> Notice:
    """Tell the channel, since a leaderboard that changes unannounced would be doubted."""
    text = _("{by} has put the evenings of {guest} under {name}.")
    return Notice(text.format(by=shown_name(by), guest=player_name(guest), name=player_name(now)), ())


def _summary(record: GuestRecord) -> str:
    count = counted_evenings(record.evenings)
    return dotted(f"{bold(shown_name(record.guest.name))} {signed(record.points)}", count)


def _for_good() -> str:
    return _("This cannot be undone. A closed season keeps its places, and an open scorepad follows.")


def _back_to(record: GuestRecord) -> Button:
    return Button(_("‹ Back"), ShowGuest(record.guest.mark))
