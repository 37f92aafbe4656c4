"""Results of one's own choosing, stored through the real journal."""

import itertools
import time

from storage.models import Person, Place, Result, Seed, Terms
from storage.scores.leaderboard import leaders
from storage.scores.models import Ranking
from storage.tables.journal import Journal
from storage.tables.models import Closed, HandRow, InHand, SavedTable, SeatRow, TableRow

GUILD = 10

_numbers = itertools.count(1)


def person(user_id):
    return Person(user_id, f"P{user_id}", "en")


class Match:
    def __init__(self, database, users, game="zhuoji", guild_id=GUILD, now=None, room=None, channel_id=None):
        self.now = now or time.time()
        number = next(_numbers)
        place = Place(guild_id, channel_id or (number if guild_id else users[0]), "en")
        table = TableRow(
            f"t{number}", place, Terms(game, {}, 64, "fast"), users[0], (), Seed(), InHand(), room=room
        )
        self.id, self.users, self.hands = table.id, users, 0
        self._journal, self._saved, self._table = Journal(database, "test"), None, table

    async def play(self, *points):
        """Returns the hand's key. `users` may be changed between hands."""
        self.hands += 1
        in_company = sum(user is not None for user in self.users) > 1
        results = tuple(
            Result(user, each, each > 0, in_company and user is not None, {"bombs": each} if each > 0 else {})
            for user, each in zip(self.users, points, strict=True)
        )
        self._table = self._table._replace(seats=tuple(SeatRow(user and person(user)) for user in self.users))
        await self._save(SavedTable(self._table, HandRow(self.hands, Seed(), {}, ("0 pass",), results)))
        return self.id, str(self.hands)

    async def close(self):
        await self._save(self._saved._replace(table=self._table._replace(phase=Closed(1))))

    async def _save(self, after):
        await self._journal.save(self._saved, after, self.now)
        self._saved = after


async def played(database, points, **where):
    """A match of one hand, with each user's points. Returns the hand's key."""
    match = Match(database, list(points), **where)
    key = await match.play(*points.values())
    await match.close()
    return key


async def board(database, now=0, user_id=0, guild_id=GUILD, game="zhuoji", **ranking):
    return (await leaders(database, guild_id, [game], Ranking(**ranking), user_id, now)).boards[game]


def traces(path, *values):
    """Those of the ids and names that are anywhere in the file or its log, free pages included."""
    content = b"".join(file.read_bytes() for file in path.parent.glob(f"{path.name}*"))
    return [
        value
        for value in values
        if str(value).encode() in content or (isinstance(value, int) and value.to_bytes(8) in content)
    ]
