"""The front end that shows queues, events and planned tables on Discord. See `ClubFrontEnd`."""

from collections.abc import Container, Iterable

from bot.chat.delivery.cards import Cards
from bot.chat.delivery.club.threads import open_thread, own_channel
from bot.chat.delivery.context import DeliveryContext
from bot.chat.membership import who_has_left
from bot.club_scene import EventScene, PlanScene, QueueScene
from bot.games import GAMES, code_for, game_words, refusal_text
from bot.present.card import Notice
from bot.present.club.event import ending_text, event_card
from bot.present.club.event_notices import dropped_notice, event_notice
from bot.present.club.queue import lapsed_notice, queue_card
from bot.present.i18n import _, in_language
from bot.present.planned.card import plan_card
from bot.present.planned.notices import plan_notice, reminder
from bot.present.text.markup import dotted
from storage.chat.messages import Subject
from storage.club.models import Event, Queue
from storage.models import HouseRules, Place
from storage.planned import plans
from storage.planned.models import PlannedTable
from storage.tables.journal import Journal

# Kinds of subject. They are stored, as are the cards' roles.
QUEUE, _EVENT = "queue", "event"


class ClubMessages:
    def __init__(self, context: DeliveryContext, cards: Cards, journal: Journal) -> None:
        self._context = context
        self._cards = cards
        self._journal = journal

    async def restore_queue(self, open_queues: Container[str], queue_id: str) -> None:
        """Delete the message of a queue that emptied just before a restart. The others show themselves."""
        if queue_id not in open_queues:
            self._cards.remove(Subject(QUEUE, queue_id))

    def show_event(self, scene: EventScene) -> None:
        event, terms, subject = scene.event, scene.event.programme.terms, Subject(_EVENT, scene.event.id)
        if scene.is_opening:  # Discord announces each thread, which would bury the round's message
            return
        if event.stage.is_over and not self._cards.is_keeping(subject):  # its end has been told
            return
        with in_language(event.place.locale):
            card = event_card(scene, game_words(terms.game, terms.options))
            notice = event_notice(scene, refusal_text(scene.trouble) if scene.trouble else "")
        self._cards.show(subject, event.place, {"event": card, "notice": notice})

    def show_plan(self, scene: PlanScene) -> None:
        plan, subject = scene.plan, Subject(plans.SUBJECT, scene.plan.id)
        if plan.stage.is_over and not self._cards.is_keeping(subject):  # its end has been told
            return
        direct = {}
        for attendee in plan.attendees:
            with in_language(attendee.person.language):
                words = game_words(plan.terms.game, plan.terms.options)
                direct[attendee.person] = reminder(scene, attendee, words)
        with in_language(plan.place.locale):
            words = game_words(plan.terms.game, plan.terms.options)
            notice = plan_notice(scene, words, refusal_text(scene.trouble) if scene.trouble else "")
            self._cards.show(subject, plan.place, {"plan": plan_card(scene, words), "notice": notice}, direct)

    def show_queue(self, scene: QueueScene) -> None:
        queue = scene.queue
        with in_language(queue.place.locale):
            trouble = refusal_text(scene.trouble) if scene.trouble else ""
            card = queue_card(queue, game_words(queue.game, queue.options), trouble)
        self._cards.show(Subject(QUEUE, queue.id), queue.place, {"queue": card})

    def tell_lapsed(self, queue: Queue) -> None:
        code = code_for(HouseRules(queue.game, queue.options))
        with in_language(queue.place.locale):
            self._cards.tell(queue.place, lapsed_notice(queue, game_words(queue.game, queue.options), code))

    def tell_dropped(self, event: Event, user_id: int) -> None:
        with in_language(event.place.locale):
            self._cards.tell(event.place, dropped_notice(event, user_id))

    def tell_last_tables(self, scene: EventScene) -> None:
        place = scene.event.place
        with in_language(place.locale):
            notice = Notice(ending_text(scene), ())
        for table in scene.tables.values():
            if table.hand:
                self._cards.tell(place._replace(channel_id=table.channel_id), notice)

    async def former_members(self, place: Place, users: Iterable[int]) -> set[int]:
        return await who_has_left(self._context.client, place.guild_id, users)

    async def place_for_event(self, event: Event, number: int) -> Place | None:
        with in_language(event.place.locale):
            table = _("Round {round}, table {number}").format(round=event.round, number=number)
            name = dotted(_("Final") if event.is_final else table, event.programme.name)
            return await open_thread(self._context, self._journal, event.place, name)

    async def place_for_plan(self, plan: PlannedTable, *, is_channel_busy: bool) -> Place | None:
        if is_channel_busy:
            return await self._thread_for(plan.place, plan.terms.game, plan.id)
        with in_language(plan.place.locale):
            return own_channel(self._context.client, plan.place)

    async def place_for_queue(self, queue: Queue) -> Place | None:
        return await self._thread_for(queue.place, queue.game, queue.id)

    async def _thread_for(self, place: Place, game: str, its_id: str) -> Place | None:
        with in_language(place.locale):
            name = dotted(_(GAMES[game].presenter.title), its_id[:4])
            return await open_thread(self._context, self._journal, place, name)
