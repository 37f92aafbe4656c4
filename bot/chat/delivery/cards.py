"""How a feature keeps messages up to date: it says which cards a subject should have, whenever that changes.

    def show(services: Services, poll: Poll) -> None:
        card = Card("", poll_screen(poll), is_last=poll.is_over, until=poll.ends_at)
        services.cards.show(Subject("poll", str(poll.id)), poll.place, {"card": card})

    async def restore(services: Services, poll_id: str) -> None:
        if poll := await polls.find(services.database, int(poll_id)):
            show(services, poll)
        else:
            services.cards.remove(Subject("poll", poll_id))

    KIND = CardKind("poll", restore)

Call `show` straight after the commit, and before any response, which may fail. Then `reply` answers a
command with the card, and `redraw` answers a press on it. The names of kinds and roles are stored, so they
must not change. A last card that is shown again after its subject has been forgotten is posted again, so
ask `is_keeping` first if that can happen.

`features/evenings/cards.py` is a whole example. Give a new kind its check in `tests/support/truth.py`.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple
from uuid import uuid4

import discord

from bot.chat.delivery.channels import DirectChannel, ServerChannel
from bot.chat.delivery.reconciler import Reconciler, Restore
from bot.chat.delivery.wanted import WantedCard
from bot.chat.errors import SEND_ERRORS
from bot.clock.clock import HOUR, Timer
from bot.present.card import Card, Notice
from bot.present.screen import Screen
from storage.chat.messages import Key, Stage, Subject
from storage.models import Person, Place

_NEWS = "news"  # the kind of subject of a notice that is never edited
_DIRECT = "direct"  # the role of a card in a DM, which is stored


class _Showing(NamedTuple):
    place: Place
    cards: Mapping[str, Card | None]
    direct: Mapping[Person, Card | None]


class Cards:
    """Keeps cards up to date across failures and restarts. Only the newest of each role is ever sent."""

    def __init__(self, reconciler: Reconciler) -> None:
        self._reconciler = reconciler
        self._clock = reconciler.context.clock
        self._waiting: dict[Subject, _Showing] = {}  # for their resting messages to be read
        self._timers: dict[Subject, Timer] = {}
        reconciler.register(_NEWS, self._forget_news)

    def register(self, kind: str, restore: Restore) -> None:
        """Have `restore` called with a subject's id whenever its cards are needed. It must `show` them.

        That is at each start, at a card's `until`, and when a resting card has to be redrawn.
        """
        self._reconciler.register(kind, restore)

    def is_keeping(self, subject: Subject) -> bool:
        """Return whether a subject has a card that is live, or that has yet to be sent."""
        return subject in self._reconciler or subject in self._waiting

    def show(
        self,
        subject: Subject,
        place: Place,
        cards: Mapping[str, Card | None],
        direct: Mapping[Person, Card | None] | None = None,
    ) -> None:
        """Have a subject's messages be these, by role and from top to bottom. It returns at once.

        Those in `direct` go to people's DMs, each in its reader's language. Any other is deleted,
        unless it has had its last edit.
        """
        self._waiting[subject] = _Showing(place, cards, direct or {})
        if subject in self._reconciler:
            self._keep(subject)
        else:
            self._clock.call_soon(partial(self._wake_and_keep, subject))

    def lapsed(self, occasion: str, screen: Screen) -> Card:
        """Return a card that says that its subject's time is up.

        It is the subject's last, unless the clock may be wrong. Then the subject is asked again later.
        """
        if doubt := self._clock.doubt():
            return Card(occasion, screen, until=self._clock.now() + doubt)
        return Card(occasion, screen, is_last=True)

    def tell(self, place: Place, notice: Notice | Screen) -> None:
        """Post something that will always be true. It is retried, but not after a restart."""
        self.show(Subject(_NEWS, uuid4().hex), place, {"notice": Card("", notice, is_last=True)})

    def remove(self, subject: Subject) -> None:
        """Delete the messages of a subject that has gone."""
        self.show(subject, Place(0, 0, ""), {})

    async def reply(self, interaction: discord.Interaction, subject: Subject, role: str) -> None:
        """Respond with a card that has just been shown. The response takes the place of its old message."""
        async with self._reconciler.awake(subject):
            self._keep(subject)
            await self._reconciler.message(Key(subject, role)).post_as_reply(interaction)

    async def post_through(self, interaction: discord.Interaction, subject: Subject, role: str) -> None:
        """Do what `reply` does, for a press whose own message is still to be edited.

        Call `respond.try_to_acknowledge` before `show`, so that the pressed message stays the one to edit.
        A reply needs no permission in the channel. If it fails, the card is posted like any other.
        """
        with suppress(*SEND_ERRORS):
            await self.reply(interaction, subject, role)

    async def redraw(self, interaction: discord.Interaction, subject: Subject, role: str) -> None:
        """Respond to a click on a card that has just been shown, by editing it."""
        async with self._reconciler.awake(subject):
            self._keep(subject)
            await self._reconciler.message(Key(subject, role)).redraw(interaction)

    async def redraw_clicked(self, interaction: discord.Interaction) -> bool:
        """Respond to a click on any kept message by redrawing it. Returns False if it is not kept."""
        return await self._reconciler.redraw_clicked(interaction)

    def refresh(self) -> None:
        """Have every live card shown again, as after a deletion that may have taken its subject away."""
        self._reconciler.restore()

    async def _forget_news(self, _id: str) -> None:
        """Do nothing. A notice that a crash has left stored is posted already, and is now forgotten."""

    async def _wake_and_keep(self, subject: Subject) -> None:
        async with self._reconciler.awake(subject):
            self._keep(subject)

    def _keep(self, subject: Subject) -> None:
        if subject not in self._waiting:
            return
        place, cards, direct = self._waiting.pop(subject)
        shown = {Key(subject, role): card for role, card in cards.items() if card}
        sent = {Key(subject, _DIRECT, who.id): (who, card) for who, card in direct.items() if card}
        for key in self._reconciler.of(subject).keys() - shown.keys() - sent.keys():
            self._reconciler.keep(key, None)
        for key, (who, card) in sent.items():
            message = self._reconciler.message(key)
            # With the same channel, a card that has not changed is not tried again at a closed DM.
            dm = message.wanted and message.wanted.channel
            dm = dm or DirectChannel(self._reconciler.context, place.guild_id, who.id)
            message.keep(replace(_wanted(place, card), channel=dm, locale=who.locale))
        above = None
        for key, card in shown.items():
            message = self._reconciler.message(key)
            if above:
                message.put_under(above)
            message.keep(_wanted(place, card))
            above = message
        self._restore_at(subject, min((card.until for card in shown.values() if card.until), default=None))

    def _restore_at(self, subject: Subject, at: float | None) -> None:
        if timer := self._timers.pop(subject, None):
            timer.cancel()
        if at:  # within the hour, since a timer stands still while a laptop sleeps
            delay = max(0, min(at - self._clock.now(), HOUR))
            self._timers[subject] = self._clock.call_later(delay, partial(self._reconciler.refresh, subject))


def _wanted(place: Place, card: Card) -> WantedCard:
    return WantedCard(
        channel=ServerChannel.at(place),
        occasion=card.occasion,
        stage=Stage.LAST if card.is_last else Stage.RESTING if card.is_resting else Stage.LIVE,
        ping=card.shows.users if isinstance(card.shows, Notice) else (),
        shows=card.shows,
        locale=place.locale,
    )
