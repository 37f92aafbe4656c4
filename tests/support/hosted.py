"""One table on a real host and database, with no front end. User 1 hosts, and user n has seat n - 1."""

import json
import random

import pytest

from bot.games import GAMES
from bot.host.host import Host
from bot.moderation import Actor
from rules.errors import Refusal
from rules.record import parse_move
from storage.models import Person, Place, Terms
from storage.tables.journal import Journal
from tests.support.clock import StillClock, seeds

# Computers may have moved at the deal.
UNPLAYED = (
    "DELETE FROM moves WHERE hand_id IN (SELECT id FROM hands WHERE finished_at IS NULL"
    " EXCEPT SELECT hand_id FROM moves WHERE NOT is_automatic)"
)


async def refused(request):
    with pytest.raises(Refusal) as raised:
        await request
    return raised.value.reason


class HostedTable:
    def __init__(self, database, false_waits=0):
        self.false_waits = false_waits
        self.database, self.seeds, self.dice = database, seeds(), random.Random(0)
        self._build()

    def _build(self):
        self.clock = StillClock()
        journal = Journal(self.database, "test")
        self.host = Host(GAMES, journal, self.clock, self.seeds, dice=self.dice, false_waits=self.false_waits)

    async def start(self, setup=None, *, people=4, game="zhuoji", hands=4, pace="normal", private=False):
        first, *guests = (Person(user, f"P{user}", "en-US") for user in range(1, people + 1))
        place = Place.private(first) if private else Place(1, 1, "en-US")
        self.id = await self.host.lobbies.open(place, Terms(game, {}, hands, pace), first)
        for guest in guests:
            await self.host.seating.join(self.id, guest)
        for _ in range(4 - people):
            await self.host.lobbies.add_computer(self.id, Actor(1))
        await self.host.lobbies.start(self.id, Actor(1))
        if setup:
            await self.database.write(("UPDATE hands SET setup = ?", (json.dumps(setup),)), (UNPLAYED, ()))
            await self.restart()
        return self

    async def restart(self):
        self._build()
        await self.host.restore()
        self.host.start_clocks()

    def scene(self, user=None):
        return self.host.tables.scene(self.id, user)

    @property
    def left(self):
        return self.scene().deadline - self.clock.now()

    def asked(self):
        people = (
            sitter.player.id for sitter in self.scene().seats if sitter.player and not sitter.presence.is_gone
        )
        return [scene for scene in map(self.scene, people) if scene.is_asked]

    async def play(self, *moves):
        for move in map(parse_move, moves):
            await self.host.play.move(self.id, move.seat + 1, self.scene(move.seat + 1).prompt, move)

    async def finish_hand(self):
        while self.host.tables.places and not self.scene().outcome:
            if asked := self.asked():
                await self.play(str(GAMES[asked[0].terms.game].computer(asked[0].view)))
            else:
                await self.clock.tick()

    async def moves(self):
        return [
            move for (move,) in await self.database.read("SELECT move FROM moves ORDER BY hand_id, number")
        ]
