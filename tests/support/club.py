"""A room's queues and events, as their people use them."""

import discord

from bot.games import GAMES
from storage.club.models import Stage
from tests.support.messages import buttons_of, text_of
from tests.support.simcord_speed import edits_held


class Club:
    def __init__(self, room, people=4):
        self.room = room
        self.people = [*room.people, *(room.newcomer(f"Guest {n}") for n in range(5, people + 1))][:people]
        role = room.guild.create_role("organisers", permissions=discord.Permissions(manage_events=True))
        self.organiser = room.newcomer("Organiser", roles=[role])

    @property
    def card(self):
        """The newest message of a queue or an event."""
        return [each for each in self.room.messages(self.room.channel) if each.embeds][-1]

    @property
    def notice(self):
        """The text of the newest message that mentions people, if there is one."""
        texts = [text_of(each) for each in self.room.messages(self.room.channel) if "<@" in each.content]
        return texts[-1] if texts else ""

    @property
    def stage(self):
        return Stage(self.room.sql("SELECT stage FROM events ORDER BY rowid")[0][0])

    @property
    def threads(self):
        """Those that have an open table."""
        return [each for each in self.room.channel.threads if self.room.app.host.tables.table_in(each.id)]

    async def announce(self, **options):
        plan = {
            "name": "Cup",
            "game": "jiaoer",
            "start": "in 1 hour",
            "rounds": 1,
            "hands": 1,
            "final": False,
        }
        return await self.room.confirm(self.organiser, "event create", **plan | options)

    async def press(self, person, label):
        return await self.room.click(person, self.card, label)

    async def begin(self, **options):
        """Announce an event, have everyone check in, and wait for its first tables."""
        await self.announce(start="in 10 minutes", **options)
        for person in self.people:
            await self.press(person, "Check in")
        await self.wait(600)

    async def wait(self, seconds):
        await self.room.clock.advance(seconds, self.settled)
        await self.settled()

    async def settled(self):
        """Wait for every job, of which one may start the next."""
        await self.room.clock.idle()
        await self.room.env.settle()

    def thread_of(self, person):
        host = self.room.app.host
        channel_id = host.tables.places[
            host.tables.table_of(person.id) or host.tables.awaited_at(person.id)
        ].channel_id
        return next(each for each in self.threads if each.id == channel_id)

    async def get_ready(self, without=()):
        for person in self.people:
            if person not in without and self.room.app.host.tables.awaited_at(person.id):
                thread = self.thread_of(person)
                ping = next(each for each in self.room.messages(thread) if "Ready" in buttons_of(each))
                await self.room.click(person, ping, "Ready")

    async def play(self, hands=None):
        """Play the tables that are open to their end, or until each has finished so many hands."""
        with edits_held():
            await self._play(hands)
        await self.settled()

    async def _play(self, hands):
        host = self.room.app.host
        tables = list(host.tables.places)
        while live := [
            each
            for each in tables
            if each in host.tables.places and len(host.tables.scene(each).history) != hands
        ]:
            seated = [(each.id, host.tables.table_of(each.id)) for each in self.people]
            scenes = [(user, host.tables.scene(table, user)) for user, table in seated if table in live]
            asked = [
                (user, scene)
                for user, scene in scenes
                if scene.is_asked and not scene.own_seat.presence.is_auto
            ]
            if not asked:
                await self.room.clock.tick()
            for user, scene in asked[:1]:
                await host.play.move(
                    scene.table_id, user, scene.prompt, GAMES[scene.terms.game].computer(scene.view)
                )

    async def play_round(self, without=()):
        await self.get_ready(without)
        if without:
            await self.wait(180)
        await self.play()

    def places(self):
        return self.room.sql(
            "SELECT name, place FROM entrants JOIN members USING (user_id) WHERE place ORDER BY place, number"
        )
