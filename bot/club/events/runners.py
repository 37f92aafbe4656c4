"""The events that are not over, and every operation on them."""

from bot.club.events import course
from bot.club.events.runner import EventRunner
from bot.club.events.standings import scene_of
from bot.club.runners import Runners
from bot.club_scene import MOST_EVENTS, EventScene
from bot.reasons import ClubReason
from rules.errors import Refusal
from storage.club import events
from storage.club.models import Event, Stop
from storage.models import Origin, OriginKind


class Events(Runners[Event]):
    kind = OriginKind.EVENT
    runner = EventRunner

    def has_entrant(self, origin: Origin | None, user_id: int) -> bool:
        """Return whether a table belongs to an event in which the user plays."""
        runner = self._runner_of(origin)
        return runner is not None and runner.stored.entrant(user_id) is not None

    def require_room(self, guild_id: int, organiser_id: int) -> None:
        if len(self.in_server(guild_id)) >= MOST_EVENTS:
            raise Refusal(ClubReason.TOO_MANY_EVENTS, most=MOST_EVENTS)

    async def scene(self, guild_id: int, event_id: str) -> EventScene:
        """Return any of a server's events, even one that is over."""
        event = await self._load(event_id)
        if event is None or event.place.guild_id != guild_id:
            raise Refusal(ClubReason.NO_EVENT)
        return scene_of(event, await events.progress(self._context.database, event))

    def scores_changed(self) -> None:
        """Bring the standings up to date after a void."""
        for runner in self._runners.values():
            runner.job.wake()

    async def _unfinished(self) -> list[str]:
        return await events.unfinished(self._context.database)

    async def _load(self, its_id: str) -> Event | None:
        return await events.load(self._context.database, its_id)

    def _without_channel(self, stored: Event, now: float) -> Event:
        return course.cancelled(stored, now, Stop.CHANNEL_LOST)
