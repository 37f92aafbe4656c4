"""/record guests: renaming a guest, and merging one with another or, if they agree, into a member."""

from bot.chat.features.evenings import cards, permissions
from bot.chat.features.evenings.people import asker_of, known_guests, known_members
from bot.chat.features.scorepad import cards as pad_cards
from bot.chat.interactions import respond
from bot.chat.interactions.buttons import on_press
from bot.chat.interactions.confirm import confirm, on_confirm
from bot.chat.interactions.context import (
    is_manager,
    person,
    place_here,
    public_language,
    reader,
    server_id,
    services,
)
from bot.chat.interactions.forms import ask_for_line
from bot.chat.interactions.pages import show_page
from bot.chat.interactions.picked import picked_members
from bot.chat.interactions.saying_yes import note_yes_to
from bot.chat.membership import former_members
from bot.chat.services import CardKind, Interaction, Services
from bot.present.card import Card
from bot.present.evenings import guests as pages
from bot.present.evenings.names import named
from bot.present.evenings.parsing import read_guest
from bot.present.i18n import _, in_language
from bot.present.screen import Screen
from bot.present.text.markup import NAME_LENGTH, user_mention
from rules.errors import Refusal
from storage.chat.messages import Subject
from storage.evenings import guests, offers
from storage.evenings.models import EveningReason, GuestOffer, GuestRecord, Player
from storage.models import Place

_OFFER = "guest"  # the kind of subject of a request to a member, and the role of its one message


async def show_guests(interaction: Interaction, page: int) -> None:
    if not (known := await known_guests(interaction)):
        raise Refusal(EveningReason.NO_GUESTS)
    await show_page(interaction, pages.guests_screen(known, page), in_place=True)


@on_press(pages.ShowGuests)
async def on_show_guests(interaction: Interaction, press: pages.ShowGuests) -> None:
    await show_guests(interaction, press.page)


@on_press(pages.ShowGuest)
async def on_show_guest(interaction: Interaction, press: pages.ShowGuest) -> None:
    await show_page(interaction, await _guest_screen(interaction, press.mark), in_place=True)


@on_press(pages.AskToRenameGuest)
async def on_ask_to_rename(interaction: Interaction, press: pages.AskToRenameGuest) -> None:
    name, submit = (await _changeable(interaction, press.mark)).guest.name, pages.RenameGuest(press.mark)
    await ask_for_line(interaction, submit, _("Rename a guest"), _("Name"), most=NAME_LENGTH, default=name)


@on_press(pages.RenameGuest)
async def on_rename(interaction: Interaction, press: pages.RenameGuest) -> None:
    """Rename a guest. Another guest's name is taken to mean that they are one person, and that is asked."""
    guest = (await _changeable(interaction, press.mark)).guest
    renamed = read_guest(press.name, (each.name for each in await known_members(interaction)))
    if same := named(renamed.name, (each for each in await known_guests(interaction) if each != guest)):
        await _ask_to_merge(interaction, guest.mark, same[0].mark)
        return
    if renamed != guest:
        moved = await guests.rename(services(interaction).database, asker_of(interaction), guest, renamed)
        await _announce(interaction, moved, guest, renamed)
    await show_page(interaction, await _guest_screen(interaction, renamed.mark), in_place=True)


@on_press(pages.AskToMergeGuests)
async def on_ask_to_merge(interaction: Interaction, press: pages.AskToMergeGuests) -> None:
    await _ask_to_merge(interaction, press.mark, press.into)


@on_confirm(pages.MergeGuests)
async def on_merge(interaction: Interaction, yes: pages.MergeGuests) -> Screen:
    guest, into = [(await _changeable(interaction, each)).guest for each in (yes.mark, yes.into)]
    moved = await guests.merge(services(interaction).database, asker_of(interaction), guest, into)
    await _announce(interaction, moved, guest, into)
    return await _guest_screen(interaction, into.mark)


@on_press(pages.PickGuestsMember)
async def on_pick_member(interaction: Interaction, press: pages.PickGuestsMember) -> None:
    for member in picked_members(interaction)[:1]:
        record = await _offerable(interaction, press.mark, member.id)
        await confirm(
            interaction, pages.offer_question(record, member.id, is_oneself=member == interaction.user)
        )


@on_confirm(pages.OfferGuest)
async def on_offer(interaction: Interaction, yes: pages.OfferGuest) -> str:
    guest = (await _offerable(interaction, yes.mark, yes.user_id)).guest
    parts, asker, place = services(interaction), asker_of(interaction), await place_here(interaction)
    if yes.user_id == asker.person.id:
        return await _taken(
            interaction, await guests.merge(parts.database, asker, guest, _oneself(interaction)), guest
        )
    if await former_members(interaction.client, place, [yes.user_id]):
        raise Refusal(EveningReason.NOT_IN_SERVER, user=yes.user_id)
    _show_offer(parts, await offers.make(parts.database, asker, place, guest, yes.user_id))
    return _("I have asked {user}.").format(user=user_mention(yes.user_id))


@on_press(pages.AskToTakeGuest)
async def on_ask_to_take(interaction: Interaction, press: pages.AskToTakeGuest) -> None:
    offer = await _own_offer(interaction, press.offer_id)
    record = await guests.record_of(services(interaction).database, reader(interaction), offer.guest)
    await confirm(interaction, pages.take_question(record, pages.TakeGuest(offer.id)), in_place=False)


@on_confirm(pages.TakeGuest)
async def on_take(interaction: Interaction, yes: pages.TakeGuest) -> str:
    offer, database = await _own_offer(interaction, yes.offer_id), services(interaction).database
    answer = await _taken(
        interaction, await offers.accept(database, asker_of(interaction), offer.id), offer.guest
    )
    await note_yes_to(interaction, [offer.asked_by.id])
    return answer


@on_press(pages.DeclineGuest)
async def on_decline(interaction: Interaction, press: pages.DeclineGuest) -> None:
    parts = services(interaction)
    offer = await offers.waiting(parts.database, asker_of(interaction), press.offer_id)
    permissions.require_may_decline(offer, interaction.user.id, is_manager=is_manager(interaction))
    await offers.delete(parts.database, offer.id)
    try:
        await respond.reply(interaction, _("The guest stays a guest."))
    finally:  # after the reply, which refers to the pressed message
        parts.cards.remove(Subject(_OFFER, str(offer.id)))


async def _record(interaction: Interaction, mark: int) -> GuestRecord:
    for guest in await known_guests(interaction):
        if guest.mark == mark:
            return await guests.record_of(services(interaction).database, reader(interaction), guest)
    raise Refusal(EveningReason.NO_SUCH_GUEST)


async def _changeable(interaction: Interaction, mark: int) -> GuestRecord:
    record = await _record(interaction, mark)
    if not permissions.may_change(record, is_manager=is_manager(interaction)):
        raise Refusal(EveningReason.NOT_YOUR_GUEST)
    return record


async def _offerable(interaction: Interaction, mark: int, user_id: int) -> GuestRecord:
    """Return a guest whom the sender may offer to this member, or raise `Refusal`.

    The member could then read the guest's evenings, so the sender must be able to read them all.
    """
    record = await _changeable(interaction, mark)
    if record.has_unseen:
        raise Refusal(EveningReason.UNSEEN_EVENINGS)
    await guests.require_apart(
        services(interaction).database, asker_of(interaction), record.guest, Player(user_id, "")
    )
    return record


async def _own_offer(interaction: Interaction, offer_id: int) -> GuestOffer:
    offer = await offers.waiting(services(interaction).database, asker_of(interaction), offer_id)
    if offer.user_id != interaction.user.id:
        raise Refusal(EveningReason.NOT_ASKED, user=offer.user_id)
    return offer


async def _guest_screen(interaction: Interaction, mark: int) -> Screen:
    record = await _record(interaction, mark)
    may_change = permissions.may_change(record, is_manager=is_manager(interaction))
    return pages.guest_screen(record, await known_guests(interaction), may_change=may_change)


async def _ask_to_merge(interaction: Interaction, mark: int, into_mark: int) -> None:
    record, into = [await _changeable(interaction, each) for each in (mark, into_mark)]
    await guests.require_apart(
        services(interaction).database, asker_of(interaction), record.guest, into.guest
    )
    await confirm(interaction, pages.merge_question(record, into))


def _oneself(interaction: Interaction) -> Player:
    return Player(person(interaction).id, person(interaction).name)


async def _taken(interaction: Interaction, moved: guests.Moved, guest: Player) -> str:
    await _announce(interaction, moved, guest, _oneself(interaction))
    return _("Those evenings are yours now.")


async def _announce(interaction: Interaction, moved: guests.Moved, guest: Player, now: Player) -> None:
    """Redraw every card that showed the guest, and tell the channel."""
    parts = services(interaction)
    # Not `place_here`, which may write: the change is saved, and must not be reported as failed.
    place = Place(server_id(interaction), interaction.channel_id or 0, await public_language(interaction))
    for kind, subjects in zip((cards.KIND, pad_cards.KIND, KIND), moved, strict=True):
        for subject in subjects:
            await kind.restore(parts, str(subject))
    with in_language(place.locale):
        parts.cards.tell(place, pages.change_news(person(interaction).name, guest, now))


def _show_offer(services: Services, offer: GuestOffer) -> None:
    with in_language(offer.place.locale):
        card = Card("", pages.offer_notice(offer), until=offer.lapses_at)
    services.cards.show(Subject(_OFFER, str(offer.id)), offer.place, {_OFFER: card})


async def _restore(services: Services, offer_id: str) -> None:
    offer = await offers.find(services.database, int(offer_id))
    if offer and services.clock.now() < offer.lapses_at:
        _show_offer(services, offer)
    else:
        services.cards.remove(Subject(_OFFER, offer_id))


KIND = CardKind(_OFFER, _restore, lambda parts: offers.all_waiting(parts.database, parts.clock.now()))
