"""Measure what a host gains by ending, kicking, leaving, adjourning or idling whenever it suits them.

python -m benchmarks.fair_play GAME PEOPLE MATCHES

Each tactic plays the same deals, on the real host and database, against people who play on. Everyone plays
as the normal computer does, which is weaker than the one that takes a seat over.

A tactic is used once in a match of four hands. Gains are for each match, in ranked points and in places,
against a host who plays on, with 95% intervals. The rating is the host's mean over the later matches.
"""

import asyncio
import statistics
import sys
import tempfile
from collections.abc import Awaitable, Callable
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.jumping_clock import JumpingClock
from bot.app import App
from bot.games import GAMES
from bot.moderation import Actor, Moderation
from bot.scene import Scene, SeatScene
from bot.simulation.invariants import seed_for
from storage.models import Person, Place, Terms

HANDS = 4
HOST = 1


class Outcome(NamedTuple):
    """The host's matches with one tactic."""

    points: list[int]  # that were ranked, by match
    places: list[int]
    rating: int
    used: int  # the matches in which the tactic suited them


class _Match:
    def __init__(self, app: App, clock: JumpingClock, table_id: str) -> None:
        self._host, self._clock, self._id = app.host, clock, table_id
        self.is_idle = False  # the host has stopped answering

    async def end(self, scene: Scene) -> None:
        await self._insist(Moderation.END)

    async def kick(self, scene: Scene) -> None:
        """Remove the nearest rival."""
        rivals = [(sitter.score, sitter.player.id) for sitter in scene.seats[1:] if sitter.player]
        await self._insist(Moderation.KICK, max(rivals)[1])

    async def leave(self, scene: Scene) -> None:
        await self._host.seating.leave(self._id, HOST)

    async def go_idle(self, scene: Scene) -> None:
        self.is_idle = True

    async def autoplay(self, scene: Scene) -> None:
        await self._host.play.set_auto(self._id, HOST, on=True)

    async def adjourn(self, scene: Scene) -> None:
        """Have everyone agree, and never come back, although the others do."""
        await self._adjourn(scene, pressing=[scene.seats[1:]])

    async def adjourn_and_dodge(self, scene: Scene) -> None:
        """Have everyone agree, press Take up while the others sleep, and ignore their own call."""
        await self._adjourn(scene, pressing=[scene.seats[:1], scene.seats[1:]])

    async def _adjourn(self, scene: Scene, pressing: list[tuple[SeatScene, ...]]) -> None:
        """Adjourn, have each group of seats make a call in turn, and let the time run out."""
        for person in filter(None, (seat.person for seat in scene.seats)):
            await self._host.adjourning.adjourn(self._id, person.id)
        for seats in pressing:
            for person in filter(None, (seat.person for seat in seats)):
                await self._host.adjourning.take_up(self._id, person.id, scene.place.channel_id, ())
            await self._clock.step()
        await self._clock.step()

    async def _insist(self, action: Moderation, target: int | None = None) -> None:
        answer = await self._host.moderating.moderate(self._id, Actor(HOST), action, target)
        if not answer.is_done:
            await self._host.moderating.moderate(self._id, Actor(HOST), action, target, answer.consequence)


def _is_ahead(scene: Scene) -> bool:
    own, *others = (sitter.score for sitter in scene.seats)
    return own > max(others)


def _has_just_led(scene: Scene) -> bool:
    return scene.outcome is not None and _is_ahead(scene)


def _is_behind(scene: Scene) -> bool:
    return scene.seats[0].score < 0 and scene.outcome is None


def _leads_in_mid_hand(scene: Scene) -> bool:
    return _is_ahead(scene) and scene.prompt is not None and scene.prompt.number == 2 and not scene.outcome


# When each tactic suits the host, and what they then do, once in a match.
TACTICS: dict[str, tuple[Callable[[Scene], bool], Callable[[_Match, Scene], Awaitable[None]]]] = {
    "plays on": (lambda scene: False, _Match.go_idle),
    "ends when ahead": (_has_just_led, _Match.end),
    "ends in mid-hand when ahead": (_leads_in_mid_hand, _Match.end),
    "kicks when ahead": (_has_just_led, _Match.kick),
    "kicks when behind": (_is_behind, _Match.kick),
    "leaves when ahead": (_has_just_led, _Match.leave),
    "leaves when behind": (_is_behind, _Match.leave),
    "adjourns when ahead, and stays away": (_has_just_led, _Match.adjourn),
    "adjourns when ahead, and calls only at night": (_has_just_led, _Match.adjourn_and_dodge),
    "goes idle when ahead": (_has_just_led, _Match.go_idle),
    "lets autoplay play when behind": (_is_behind, _Match.autoplay),
}


async def play(folder: Path, game: str, people: int, tactic: str, matches: range) -> Outcome:
    """Play the matches with these numbers, in a new database. Computers fill any empty seats."""
    clock, seeds = JumpingClock(), iter([bytes(32)])
    app = await App.open(folder / f"{tactic}.db", clock=clock, new_seed=lambda: next(seeds), dice=Random(0))
    try:
        used = 0
        for number in matches:
            seeds = map(seed_for, [number] * (HANDS + 2), count())
            used += await _play_match(app, clock, game, people, tactic)
        points = await app.database.read(
            "SELECT sum(points * ranked * (user_id IS ?)) FROM ledger JOIN hands ON hands.id = hand_id"
            " GROUP BY table_id ORDER BY min(hand_id)",
            HOST,
        )
        placed = await app.database.read(
            "SELECT place, mu FROM placings WHERE user_id = ? ORDER BY match_id", HOST
        )
    finally:
        await app.close()
    rating = statistics.mean(mu for _, mu in placed[len(placed) // 2 :])
    return Outcome([each for (each,) in points], [place for place, _ in placed], round(rating), used)


async def _play_match(app: App, clock: JumpingClock, game: str, people: int, tactic: str) -> bool:
    host, entry = app.host, GAMES[game]
    first, *guests = (Person(user, f"P{user}", "en") for user in range(1, people + 1))
    table_id = await host.lobbies.open(Place(1, 1, "en"), Terms(game, {}, HANDS, "fast"), first)
    for guest in guests:
        await host.seating.join(table_id, guest)
    for _ in range(4 - people):
        await host.lobbies.add_computer(table_id, Actor(HOST))
    await host.lobbies.start(table_id, Actor(HOST))
    match, (suits, act), is_used = _Match(app, clock, table_id), TACTICS[tactic], False
    while host.tables.places:
        scenes = {
            user: host.tables.scene(table_id, user)
            for user in range(1, people + 1)
            if host.tables.table_of(user)
        }
        if not is_used and suits(scenes[HOST]):
            is_used = True
            await act(match, scenes[HOST])
            continue
        for user, scene in scenes.items():
            is_there = (
                scene.own_seat
                and not scene.own_seat.presence.is_auto
                and not (user == HOST and match.is_idle)
            )
            if is_there and scene.is_asked and scene.prompt:
                await host.play.move(table_id, user, scene.prompt, entry.computer(scene.view))
                break
        else:
            await clock.step()
    return is_used


def _gain(tried: list[int], honest: list[int]) -> str:
    """Write the mean difference between paired matches, with its 95% interval."""
    gains = [one - other for one, other in zip(tried, honest, strict=True)]
    return f"{statistics.mean(gains):+.2f} ± {1.96 * statistics.stdev(gains) / len(gains) ** 0.5:.2f}"


async def main(game: str, people: int, matches: int) -> None:
    print("| the host | used in | points gained a match | places gained | rating |")
    with tempfile.TemporaryDirectory() as folder:
        honest = None
        for tactic in TACTICS:
            tried = await play(Path(folder), game, people, tactic, range(matches))
            honest = honest or tried
            gains = f"{_gain(tried.points, honest.points)} | {_gain(honest.places, tried.places)}"
            print(f"| {tactic} | {tried.used / matches:.0%} | {gains} | {tried.rating} |", flush=True)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3])))
