"""The front end that shows queues and events on Discord. See `ClubFrontEnd`."""

from collections.abc import Container, Iterable

from bot.chat.club.live_card import LiveCard
from bot.chat.club.threads import open_thread
from bot.chat.delivery.context import DeliveryContext
from bot.chat.membership import who_has_left
from bot.club_scene import EventScene, QueueScene
from bot.games import GAMES, game_words, refusal_text
from bot.present.club.card import Card
from bot.present.club.event import event_card, event_notice
from bot.present.club.queue import queue_card
from bot.present.i18n import _, in_language
from bot.present.text.markup import dotted
from storage.club import cards
from storage.club.models import Event, Queue
from storage.models import Place
from storage.tables.journal import Journal

_QUEUE, _EVENT, _NOTICE = "queue", "event", "notice"  # the roles of cards, which are stored


class ClubMessages:
    def __init__(self, context: DeliveryContext, journal: Journal) -> None:
        self._context = context
        self._journal = journal
        self._cards: dict[tuple[str, str], LiveCard] = {}

    async def load(self) -> None:
        """Read where the messages were before a restart."""
        for posted in await cards.recall(self._context.database):
            key = (posted.owner_id, posted.role)
            self._cards[key] = LiveCard(self._context, *key, posted)

    def delete_old_queues(self, open_queues: Container[str]) -> None:
        """Delete the message of each queue that emptied just before a restart."""
        for (owner_id, role), card in self._cards.items():
            if role == _QUEUE and owner_id not in open_queues:
                card.show(Place(0, 0, "en"), None)

    def show_event(self, scene: EventScene) -> None:
        event, terms = scene.event, scene.event.plan.terms
        if scene.is_opening:  # Discord announces each thread, which would bury the round's message
            return
        with in_language(event.place.locale):
            card = event_card(scene, game_words(terms.game, terms.options))
            notice = event_notice(scene, refusal_text(scene.trouble) if scene.trouble else "")
        self._show(event.id, _EVENT, event.place, card)
        self._show(event.id, _NOTICE, event.place, notice)

    def show_queue(self, scene: QueueScene) -> None:
        queue = scene.queue
        with in_language(queue.place.locale):
            trouble = refusal_text(scene.trouble) if scene.trouble else ""
            card = queue_card(queue, game_words(queue.game, queue.options), trouble)
        self._show(queue.id, _QUEUE, queue.place, card)

    async def former_members(self, place: Place, users: Iterable[int]) -> set[int]:
        return await who_has_left(self._context.client, place.guild_id, users)

    async def place_for_event(self, event: Event, number: int) -> Place | None:
        with in_language(event.place.locale):
            table = _("Round {round}, table {number}").format(round=event.round, number=number)
            name = dotted(_("Final") if event.is_final else table, event.plan.name)
            return await open_thread(self._context, self._journal, event.place, name)

    async def place_for_queue(self, queue: Queue) -> Place | None:
        with in_language(queue.place.locale):
            name = dotted(_(GAMES[queue.game].presenter.title), queue.id[:4])
            return await open_thread(self._context, self._journal, queue.place, name)

    def _show(self, owner_id: str, role: str, place: Place, card: Card | None) -> None:
        key = (owner_id, role)
        if key not in self._cards:
            self._cards[key] = LiveCard(self._context, *key, None)
        self._cards[key].show(place, card)
        if role == _QUEUE:  # which are many. An event's few stay, so that its last card is never sent twice
            self._cards = {
                each: live for each, live in self._cards.items() if each[1] != _QUEUE or not live.is_finished
            }
