"""A scorepad's card in its channel."""

from bot.chat.services import CardKind, Services
from bot.games import GAMES
from bot.present.card import Card
from bot.present.i18n import in_language
from bot.present.scorepad.card import card, closed_card, lapsed_card
from bot.present.scorepad.games import PAD_WORDS
from bot.present.scorepad.words import PadScene
from storage.chat.messages import Subject
from storage.evenings.models import Member
from storage.scorepads import pads
from storage.scorepads.models import SCOREPAD, Pad

CARD = "card"  # the role of its message, which is stored


def scene_of(pad: Pad) -> PadScene:
    entry = GAMES[pad.rules.game]
    summary = entry.options.summary(pad.rules.options, is_brief=True)
    return PadScene(pad, entry.presenter, PAD_WORDS[pad.rules.game], summary)


def show(services: Services, pad: Pad) -> Subject:
    """Have the card show the pad as it is now. Each hand gets a new message, at the foot of the channel."""
    clock, occasion = services.clock, str(pad.revision)
    with in_language(pad.place.locale):
        if clock.now() < pad.lapses_at:
            shown = Card(occasion, card(scene_of(pad)), until=pad.lapses_at)
        else:
            shown = services.cards.lapsed(occasion, lapsed_card(scene_of(pad)))
    return _keep(services, pad, shown)


def show_closed(services: Services, pad: Pad, by: Member, *, is_recorded: bool) -> None:
    with in_language(pad.place.locale):
        screen = closed_card(scene_of(pad), by, is_recorded=is_recorded)
    _keep(services, pad, Card(str(pad.revision), screen, is_last=True))


def _keep(services: Services, pad: Pad, shown: Card) -> Subject:
    subject = Subject(SCOREPAD, str(pad.id))
    services.cards.show(subject, pad.place, {CARD: shown})
    return subject


async def _restore(services: Services, pad_id: str) -> None:
    if pad := await pads.find(services.database, int(pad_id)):
        show(services, pad)
    else:
        services.cards.remove(Subject(SCOREPAD, pad_id))


KIND = CardKind(SCOREPAD, _restore, lambda parts: pads.all_standing(parts.database, parts.clock.now()))
