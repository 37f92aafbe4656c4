"""What follows once an event's start has been read: see `bot.chat.features.times.asking`."""

from dataclasses import dataclass

from bot.chat.features.club.event_choice import organised_server
from bot.chat.interactions.confirm import confirm
from bot.chat.interactions.context import services
from bot.chat.services import Interaction
from bot.club.events import course
from bot.games import game_words
from bot.present.club.event_pages import creation_question, postponement_question
from storage.club.models import Event, Programme
from storage.models import Place


@dataclass(frozen=True)
class NewEvent:
    place: Place
    programme: Programme  # without its start and zone

    @property
    def is_weekly(self) -> bool:
        return self.programme.is_weekly

    async def old_start(self, interaction: Interaction) -> None:
        organised_server(interaction)

    async def propose(self, interaction: Interaction, starts_at: float, zone: str) -> None:
        programme = self.programme._replace(timezone=zone, first_at=starts_at)
        event = course.planned(self.place, interaction.user.id, programme, services(interaction).clock.now())
        words = game_words(programme.terms.game, programme.terms.options)
        await confirm(interaction, creation_question(event, words), event)


@dataclass(frozen=True)
class EventMove:
    event_id: str
    is_weekly = False  # later weeks keep their own time

    async def old_start(self, interaction: Interaction) -> float:
        return (await self._event(interaction)).starts_at

    async def propose(self, interaction: Interaction, starts_at: float, zone: str) -> None:
        event = await self._event(interaction)
        course.moved(event, starts_at, services(interaction).clock.now())  # which may refuse
        await confirm(interaction, postponement_question(event, starts_at, zone))

    async def _event(self, interaction: Interaction) -> Event:
        return (await services(interaction).events.scene(organised_server(interaction), self.event_id)).event
