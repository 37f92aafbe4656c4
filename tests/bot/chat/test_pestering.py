"""Whatever one person does, the bot notifies another of it three times a day at most."""

import random

from storage.chat import pings
from storage.chat.models import Ping
from storage.models import Preferences
from storage.settings import preferences
from tests.support.club import Club
from tests.support.messages import refusal
from tests.support.planned import Planned

LIMIT = 3  # as the guides state it


class Pest:
    """Someone who may organise events, and tries every way of having the bot notify other people."""

    def __init__(self, room):
        self.room, self.club = room, Club(room)
        self.me, self.plans = self.club.organiser, Planned(room)
        names = ("invited", "on call", "added", "drawn", "signed up", "planned", "recorded", "all at once")
        self.victims = {name: room.newcomer(name) for name in names}
        self.victims |= {"adjourned": room.people[0], "hosting": room.people[1]}
        self.minutes = 600

    async def set_up(self):
        """Have the victims do, once, what gives the pest a way to them."""
        room, victims = self.room, self.victims
        await room.slash(victims["adjourned"], "table open", game="zhuoji", room="two")
        await room.slash(self.me, "table join")
        await room.slash(victims["adjourned"], "table start")
        for person in (self.me, victims["adjourned"]):
            await room.slash(person, "table adjourn")
        room.people.append(self.me)
        await room.finish_hand()
        await room.live_in(self.me, "UTC")
        self.plans.people = [self.me, victims["planned"], victims["all at once"]]
        await self.plans.propose(2, start="in 20 hours")
        await self.club.announce(start="in 10 hours")
        for name in ("signed up", "all at once"):
            await self.club.press(victims[name], "Sign up")
        for name in ("on call", "all at once"):
            answer = await room.slash(victims[name], "queue join", game="jiaoer")
            await room.click(victims[name], answer.response, "Call me: 3 h")
        await room.slash(victims["hosting"], "table open", game="zhuoji", room="two", pace="relaxed")
        await room.slash(self.me, "table join")
        await room.slash(victims["hosting"], "table start")

    async def ask_for_a_pause(self):
        for name in ("pause", "leave", "join"):
            await self.slash(f"table {name}")

    async def open_a_lobby(self):
        await self.slash("table open", game="jiaoer")
        for name in ("invited", "all at once"):
            await self.room.pick(self.me, self.room.board, self.victims[name])
        await self.club.wait(60)
        await self.slash("table leave")

    async def add_and_drop(self):
        for name in ("add", "drop"):
            await self.slash(f"event {name}", player=self.victims["added"])

    async def postpone(self):
        self.minutes += 10
        await self.room.confirm(self.me, "event postpone", start=f"in {self.minutes} minutes")

    async def hold_an_event(self):
        """Have a table wait for someone who never signed up, and then call it off."""
        await self.club.announce(name="Sham", start="in 2 minutes")
        for player in (self.me, self.victims["drawn"]):
            await self.slash("event add", player=player, event="Sham")
        await self.club.wait(120)
        await self.room.confirm(self.me, "event cancel", event="Sham")
        await self.club.settled()

    async def move_a_plan(self):
        await self.plans.move("+1 minute")

    async def record(self):
        totals = "me +2 <@{}> -1 <@{}> -1".format(
            *(self.victims[each].id for each in ("recorded", "all at once"))
        )
        card = (await self.slash("record add", totals=totals)).response
        await self.room.click(self.me, card, "Withdraw")

    async def call_back(self):
        await self.room.click(self.me, (await self.slash("table list")).response, "Take up")
        await self.club.wait(1800)

    async def slash(self, command, **options):
        self.room.clock.time += 1  # for the throttle
        return await self.room.slash(self.me, command, **options)


async def test_no_sequence_of_commands_has_anyone_notified_more_than_the_limit(room):
    pest = Pest(room)
    await pest.set_up()
    before = {name: room.pings(each) for name, each in pest.victims.items()}
    for _ in range(LIMIT + 1):
        await pest.ask_for_a_pause()
    host = pest.victims.pop("hosting")
    assert room.pings(host) - before["hosting"] == LIMIT
    await room.slash(host, "table leave")
    await pest.slash("table leave")
    tricks = [
        pest.open_a_lobby,
        pest.add_and_drop,
        pest.postpone,
        pest.move_a_plan,
        pest.record,
        pest.call_back,
    ] * (LIMIT + 1)
    tricks += [pest.hold_an_event, pest.hold_an_event, room.restart]
    for trick in random.Random(30).sample(tricks, len(tricks)):
        room.clock.time += 5  # for the throttle
        await trick()
    await room.confirm(pest.me, "mydata delete")
    asked_by = {each.asked_by for each in room.bot.services.events.in_server(room.guild.id)[0].entrants}
    assert (asked_by, [line for line in room.dump() if str(pest.me.id) in line]) == ({-1}, [])
    await pest.open_a_lobby()
    await pest.postpone()
    await pest.club.settled()
    notified = {name: room.pings(each) - before[name] for name, each in pest.victims.items()}
    assert notified == dict.fromkeys(pest.victims, LIMIT)


async def test_dropping_the_others_from_a_table_repeats_its_mention_on_the_organisers_account(room):
    club = Club(room)
    waiting, dropped, *_ = club.people
    await club.announce(start="in 2 minutes")
    for person in club.people[:3]:
        await club.press(person, "Check in")
    await club.wait(120)
    for number in range(LIMIT):
        await pings.count(
            room.app.database, str(number), [Ping(waiting.id, club.organiser.id)], room.clock.now()
        )
    before = room.pings(waiting)
    await room.slash(club.organiser, "event drop", player=dropped)
    await club.settled()
    assert room.app.host.tables.awaited_at(dropped.id) is None
    assert room.app.host.tables.awaited_at(waiting.id)
    assert room.pings(waiting) == before


async def test_the_count_starts_again_when_the_invited_person_joins(room):
    east, south, *_ = room.people
    for number in range(LIMIT):
        await pings.count(room.app.database, str(number), [Ping(south.id, east.id)], room.clock.now())
    await room.slash(east, "table open", game="jiaoer")
    assert "3 times in a day" in refusal(await room.pick(east, room.board, south))
    await room.click(south, room.board, "Join")
    await room.click(south, room.board, "Leave")
    await room.pick(east, room.board, south)
    assert room.pings(south) == 1


async def test_a_rematch_is_an_invitation_that_can_be_turned_off(room):
    east, south, west, _ = room.people
    await room.start(people=3, game="jiaoer")
    await preferences.save(room.app.database, west.id, Preferences(invitations=False))
    await room.end()
    before = room.pings(south), room.pings(west)
    await room.click(east, room.card_in(room.channel), "Rematch")
    assert (room.pings(south) - before[0], room.pings(west) - before[1]) == (1, 0)
