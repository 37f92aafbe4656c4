"""Reads the daily deal's results. A person sees a deal once they are past it, or once nobody can play it."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from bot.clock.clock import Clock
from bot.daily import calendar, standings
from bot.daily.calendar import ONE_DAY
from bot.daily.lines import forced_since_last_choice, parting
from bot.daily.play import options_of
from bot.daily_scene import (
    COACH,
    CardScene,
    Comparison,
    DailyCareer,
    DayScene,
    DealProof,
    DealScene,
    Ending,
    Line,
    WeekScene,
)
from bot.games import GAMES
from bot.reasons import DailyReason
from rules.chance import commitment
from rules.daily import PAR, SEAT
from rules.errors import Refusal
from rules.record import Record
from storage.daily import days
from storage.daily.models import DailyDeal, Day, DayKey, Hours
from storage.database import Database
from storage.settings import servers
from storage.tables.journal import Journal


@dataclass(frozen=True)
class DailyResults:
    _database: Database
    _journal: Journal
    _clock: Clock

    async def today(self, guild_id: int) -> Hours:
        return await calendar.today(self._database, guild_id, self._clock.now())

    async def card(self, guild_id: int, games: Sequence[str], user_id: int | None = None) -> CardScene:
        """Return today's card as this person sees it, or else as a channel does."""
        today, server = await self.today(guild_id), await servers.load(self._database, guild_id)
        streak = (await self.career(guild_id, user_id)).streak if user_id else 0
        found = await days.between(self._database, guild_id, today.date - 2 * ONE_DAY, today.date)
        scenes = {day.key: self._scene(day, user_id, today) for day in found if day.key.game in games}
        current = (
            scenes.get(key) or DayScene(key, options_of(server, key.game), today, today.date)
            for key in (DayKey(guild_id, game, today.date) for game in games)
        )
        earlier = (
            each
            for each in scenes.values()
            if not each.is_today and (each.can_play or each.key.date == today.date - ONE_DAY)
        )
        return CardScene(tuple(current), tuple(earlier), streak)

    async def day(self, key: DayKey, user_id: int) -> DayScene:
        today = await self.today(key.guild_id)
        if day := await days.find(self._database, key):
            return self._scene(day, user_id, today)
        options = options_of(await servers.load(self._database, key.guild_id), key.game)
        return DayScene(key, options, today, today.date)

    async def week(self, key: DayKey) -> WeekScene:
        """Return the week that a day is in."""
        monday, today = calendar.monday_of(key.date), await self.today(key.guild_id)
        found = await days.between(self._database, key.guild_id, monday, monday + 6 * ONE_DAY)
        week = [day for day in found if day.key.game == key.game]
        return standings.week_scene(key._replace(date=monday), week, today.date, self._sure_time())

    async def career(self, guild_id: int, user_id: int) -> DailyCareer:
        played = await days.played_by(self._database, guild_id, user_id)
        return standings.career(played, (await self.today(guild_id)).date, self._sure_time())

    async def deal(self, key: DayKey, number: int, user_id: int) -> DealScene:
        """Return how everyone has done on a deal. Raises `Refusal` unless the person may see it."""
        day, scene = await self._visible(key, number, user_id)
        lines = self._lines(day, number)
        own, attempt = lines.get(user_id), day.attempt_of(user_id)
        shown = own if own and own.points is not None else lines[COACH]
        return DealScene(
            day=scene,
            number=number,
            lines=tuple(sorted(lines.values(), key=lambda each: (each.points is None, -(each.points or 0)))),
            own=own,
            table_id=attempt.deals[number - 1].table_id if attempt and shown is own else None,
            ending=_ending(shown, await self._record(day, number, shown.user_id)),
        )

    async def comparison(self, key: DayKey, number: int, user_id: int, rival_id: int) -> Comparison:
        """Compare a person's line with another's, or with the `COACH`'s."""
        day, _scene = await self._visible(key, number, user_id)
        lines = self._lines(day, number)
        own, rival = lines.get(user_id), lines.get(rival_id)
        if own is None or rival is None or rival.points is None:
            raise Refusal(DailyReason.NOTHING_TO_COMPARE)
        ours, theirs = [await self._record(day, number, each) for each in (user_id, rival_id)]
        fork, had_same_computers = await asyncio.to_thread(parting, ours, theirs)
        ending = None if own.points is None else _ending(own, ours)
        return Comparison(key, number, own, ending, _ending(rival, theirs), fork, had_same_computers)

    async def proofs(self, day: Day) -> list[DealProof]:
        """Return each deal's commitment, and once nobody can still play it its seed, checked."""
        proofs = []
        for number, deal in enumerate(await days.deals_of(self._database, day), start=1):
            proof = DealProof(commitment(deal.seed), None, None)
            if standings.is_over(day, self._sure_time()):
                record, setups = _coachs_record(day, deal), await days.setups_of(self._database, day, number)
                *_, state = record.states()
                outcome = record.game.outcome(state)
                is_right = outcome is not None and outcome.scores[SEAT] == deal.coach_points
                is_sound = is_right and all(each == record.setup for each in setups)
                proof = proof._replace(seed=deal.seed.hex(), is_sound=is_sound)
            proofs.append(proof)
        return proofs

    def _sure_time(self) -> float:
        """Return the time, or 0 while the clock may be wrong."""
        return 0 if self._clock.doubt() else self._clock.now()

    def _scene(self, day: Day, user_id: int | None, today: Hours) -> DayScene:
        return standings.day_scene(day, user_id, today.date, self._clock.now(), self._sure_time())

    async def _visible(self, key: DayKey, number: int, user_id: int) -> tuple[Day, DayScene]:
        if (day := await days.find(self._database, key)) is None:
            raise Refusal(DailyReason.NEVER_DEALT)
        scene = self._scene(day, user_id, await self.today(key.guild_id))
        if not 1 <= number <= scene.visible_deals:
            raise Refusal(DailyReason.NO_PEEKING)
        return day, scene

    def _lines(self, day: Day, number: int) -> dict[int, Line]:
        """Return the coach's line, and those of the people who have been dealt a deal and are past it."""
        lines = {COACH: Line(COACH, "", day.coach_points[number - 1], PAR)}
        for attempt in day.attempts:
            results = standings.results_of(day, attempt, self._sure_time())
            if min(len(results), len(attempt.deals)) >= number:
                points, _coachs, score = results[number - 1]
                lines[attempt.user_id] = Line(attempt.user_id, attempt.name, points, score)
        return lines

    async def _record(self, day: Day, number: int, user_id: int) -> Record:
        if (attempt := day.attempt_of(user_id)) is None:
            return _coachs_record(day, (await days.deals_of(self._database, day))[number - 1])
        saved = await self._journal.load(attempt.deals[number - 1].table_id)
        if saved is None or saved.hand is None:  # they have just deleted their data
            raise Refusal(DailyReason.NOTHING_TO_COMPARE)
        return Record(GAMES[day.key.game].rules, saved.hand.setup, saved.hand.moves)


def _coachs_record(day: Day, deal: DailyDeal) -> Record:
    game = GAMES[day.key.game].rules
    return Record(game, game.deal(day.options, deal.seed, None, day.key.date.isoweekday()), deal.coach_moves)


def _ending(line: Line, record: Record) -> Ending:
    *_, state = record.states()
    if (outcome := record.game.outcome(state)) is None:
        raise ValueError("a hand with points has no outcome")
    return Ending(line, record.game.view(state, SEAT), outcome, forced_since_last_choice(record))
