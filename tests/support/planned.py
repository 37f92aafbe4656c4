"""A room's planned table, as its people use it."""

from tests.support.club import Club
from tests.support.messages import buttons_of, text_of


class Planned(Club):
    @property
    def card(self):
        cards = (each for each in self.room.messages(self.room.channel) if each.embeds)
        return [each for each in cards if (each.embeds[0].title or "").startswith("🗓️")][-1]

    @property
    def plan(self):
        [plan] = self.room.bot.services.plans.in_server(self.room.guild.id)
        return plan

    async def propose(self, people=0, **options):
        """Have the first person plan a table, and so many more take places."""
        options = {"game": "jiaoer", "start": "in 1 hour", "hands": 1} | options
        await self.room.confirm(self.people[0], "table plan", **options)
        await self.settled()
        for person in self.people[1 : people + 1]:
            await self.join(person)

    async def join(self, person):
        result = await self.room.press(person, self.card, f"pz:none:plan:join:{self.plan.id}")
        await self.settled()
        return result

    async def move(self, typed):
        room, proposer = self.room, self.people[0]
        page = (await self.press(proposer, "Move it…")).response
        await proposer.submit_modal(await room.click(proposer, page, "Type a time…"), {"value": typed})
        await room.click(proposer, page, "Move it")
        await self.settled()

    async def skip_to(self, moment):
        await self.room.skip(moment - self.room.clock.now())
        await self.settled()

    async def settled(self):
        await self.room.clock.idle()
        await self.room.delivered()

    async def answer(self, person, label="Ready"):
        [*_, lobby] = (
            each for each in self.room.messages(self.thread_of(person)) if label in buttons_of(each)
        )
        await self.room.click(person, lobby, label)
        await self.settled()

    def thread_of(self, person):
        tables = self.room.app.host.tables
        is_here = tables.awaited_at(person.id) == tables.table_in(self.room.channel.id)
        return self.room.channel if is_here else super().thread_of(person)

    def dms(self, person):
        return [text_of(each) for each in self.room.messages(person.user.dm_channel) if not each.embeds]
