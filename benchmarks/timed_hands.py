"""Simulated people play hands on the real host, and each move is noted with the time at which it showed.

Their times for a decision vary log-normally about a habit. They play as the normal computer does, except that
in Jiao Er they sometimes hold a play back. Forced passes are left to auto-pass. Computers fill empty seats.
"""

import itertools
import tempfile
import time
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from benchmarks.jumping_clock import JumpingClock
from bot.app import App
from bot.games import GAMES
from bot.moderation import Actor
from bot.simulation.invariants import seed_for
from rules.game import Move
from rules.jiaoer.cards import DECK, ranks_of
from rules.jiaoer.plays import answers, counts_of
from rules.zhuoji.events import Offer, Phase
from storage.models import Level, Person, Place, Terms

HABITS = (3, 8, 1.5, 5)  # each seat's median seconds for a decision
SPREAD = 0.5  # of the logarithm
VOLUNTARY_PASSES = 0.3  # of a person's chances to beat a play in Jiao Er


class Setup(NamedTuple):
    game: str
    people: int  # one is practising, against the hard computers
    ahead: float = 0  # the share of their passes that they try to make ahead
    are_new: bool = False  # each hand has people whom the bot has never timed


class Hand:
    """One hand, with what it took and what the room saw."""

    def __init__(self, app: App, clock: JumpingClock, setup: Setup, number: int) -> None:
        self._clock, self._setup, self._number = clock, setup, number
        self._entry: Any = GAMES[setup.game]
        self._host = app.host
        self._users = [1 + seat + 4 * number * setup.are_new for seat in range(setup.people)]
        self._due: dict[tuple[int, object], float] = {}  # when a seat will answer a question
        self._id = ""
        self._standing: Any = None  # in Jiao Er
        self.seen: list[dict[str, Any]] = []
        self.seconds = self.thinking = self.computing = 0.0
        self.decisions = 0

    async def play(self) -> None:
        await self._open()
        began = self._clock.time
        while self._host.tables.places:
            scenes: list[Any] = [self._host.tables.scene(self._id, user) for user in self._users]
            self._observe(scenes)
            deciding = [each for each in scenes if each.is_asked and not each.is_automatic]
            taps = [(self._answer_at(each), each.seat, "") for each in deciding]
            taps += [tap for each in scenes if not each.is_asked for tap in self._taps_ahead(each)]
            at, seat, word = min(taps, default=(float("inf"), 0, ""))
            now, timer = self._clock.time, self._clock.next_due() or float("inf")
            self.thinking += (min(at, timer) - now) * bool(deciding)
            if timer < at:
                await self._clock.step()
            else:
                self._clock.time = at
                await self._tap(scenes[seat], word)
        self.seconds = self._clock.time - began

    async def _open(self) -> None:
        game, people = self._setup.game, [Person(user, "Player", "en") for user in self._users]
        if len(people) == 1:
            terms = Terms(game, {}, 1, "practice")
            self._id = await self._host.lobbies.open_alone(
                Place.private(people[0]), terms, people[0], Level.HARD
            )
            return
        self._id = await self._host.lobbies.open(Place(1, 1, "en"), Terms(game, {}, 1, "normal"), people[0])
        for person in people[1:]:
            await self._host.seating.join(self._id, person)
        for _ in range(4 - len(people)):
            await self._host.lobbies.add_computer(self._id, Actor(people[0].id))
        await self._host.lobbies.start(self._id, Actor(people[0].id))

    async def _tap(self, scene: Any, word: str) -> None:
        user = self._users[scene.seat]
        if word:
            await self._host.play.pass_ahead(self._id, user, scene.hand, word)
            return
        move, began = self._choice(scene.view), time.perf_counter()
        await self._host.play.move(self._id, user, scene.prompt, move)
        self.computing += time.perf_counter() - began
        self.decisions += 1

    def _dice(self, *about: object) -> Random:
        """Return dice that fall the same way for the same question."""
        return Random(repr((self._number, *about)))

    def _choice(self, view: Any) -> Move:
        seat, passing = view.mine.seat, Move(view.mine.seat, "pass")
        may_hold_back = self._setup.game == "jiaoer" and passing in view.mine.legal and view.standing
        if may_hold_back and self._dice(seat, view.standing).random() < VOLUNTARY_PASSES:
            return passing
        move: Move = self._entry.computer(view)
        return move

    def _thought_by(self, seat: int, question: object) -> float:
        """Return when a seat has its answer to a question, which it begins on when this is first called."""
        seconds = min(18, HABITS[seat] * self._dice(seat, question, "time").lognormvariate(0, SPREAD))
        return self._due.setdefault((seat, question), self._clock.time + seconds)

    def _answer_at(self, scene: Any) -> float:
        view, question = scene.view, scene.prompt
        if self._setup.game == "jiaoer":
            question = (question, view.bid) if view.is_bidding else view.standing or question
        return max(self._clock.time, self._thought_by(scene.seat, question))

    def _taps_ahead(self, scene: Any) -> list[tuple[float, int, str]]:
        """Return when a waiting person would pass ahead. A pass that they must make is left to auto-pass."""
        if not self._setup.ahead:
            return []
        seat, view = scene.seat, scene.view
        words = [
            word
            for word in self._entry.rules.passes_ahead(view)
            if word not in scene.own.ahead and self._dice(seat, word, "ahead").random() < self._setup.ahead
        ]
        if self._setup.game == "zhuoji":
            return [(self._clock.time, seat, word) for word in words if self._would_decline(view, word)]
        if (
            words
            and len((asked := self._at_own_turn(seat)).mine.legal) > 1
            and self._choice(asked).verb == "pass"
        ):
            return [(self._answer_at(scene), seat, words[0])]
        return []

    def _would_decline(self, view: Any, word: str) -> bool:
        seat = view.mine.seat
        tile = dict(zip(self._entry.rules.passes_ahead(view), view.pairs(), strict=True))[word]
        asked = view.mine._replace(legal=(Move(seat, "pung"), Move(seat, "pass")))
        view = view._replace(phase=Phase.CLAIM, offer=Offer((seat + 1) % 4, tile), own=asked)
        return view.pairs()[tile] == 2 and self._choice(view).verb == "pass"

    def _at_own_turn(self, seat: int) -> Any:
        """Return a seat's view as it will be if everyone before it passes."""
        rules = self._entry.rules
        state: Any = self._host.tables.runner(self._id).table.state
        while state.turn != seat:
            state = rules.play(state, Move(state.turn, "pass"))
        return rules.view(state, seat)

    def _unplayed(self, view: Any, seat: int) -> list[Any]:
        """Return the answers to the standing play that a seat could hold, for all that the room knows."""
        seen = {card for event in view.events[: len(self.seen)] for card in getattr(event, "cards", ())}
        seen |= {card for hand in view.face_up if hand for card in hand}
        cards = view.face_up[seat] or tuple(card for card in DECK if card not in seen)
        return answers(counts_of(ranks_of(cards)), self._standing)

    def _observe(self, scenes: list[Any]) -> None:
        """Note the time of each new event, and in Zhuoji when the latest discard stopped being on offer."""
        view: Any = self._host.tables.scene(self._id).view
        now = self._clock.time
        for event in view.events[len(self.seen) :]:
            what = getattr(event, "what", None)
            noted = {"what": what.name if what else type(event).__name__, "seat": event.seat, "at": now}
            if noted["what"] == "DISCARD":
                shown = sum(side.river.count(event.tile) for side in view.sides)
                shown += sum(meld.tiles.count(event.tile) for side in view.sides for meld in side.melds)
                noted |= {"shown": shown, "wall": view.wall}
            elif noted["what"] == "Played":
                self._standing = event.play
            elif noted["what"] == "Passed" and event.seat < len(scenes) and self._standing:
                hand = scenes[event.seat].view.mine.hand
                noted["is_forced"] = not answers(counts_of(ranks_of(hand)), self._standing)
                noted["is_evident"] = not any(
                    len(each.ranks) <= len(hand) for each in self._unplayed(view, event.seat)
                )
            self.seen.append(noted)
        if getattr(view, "phase", None) is not Phase.CLAIM:
            for noted in self.seen:
                noted.setdefault("until", now)


async def hands(setup: Setup, count: int) -> list[dict[str, Any]]:
    clock, seeds, played = JumpingClock(), iter([bytes(32)]), []
    with tempfile.TemporaryDirectory() as folder:
        app = await App.open(Path(folder, "db"), clock=clock, new_seed=lambda: next(seeds), dice=Random(0))
        try:
            for number in range(count):
                seeds = map(seed_for, itertools.repeat(number), itertools.count())
                await (hand := Hand(app, clock, setup, number)).play()
                moves = await app.database.read(
                    "SELECT move, is_automatic FROM moves"
                    " WHERE hand_id = (SELECT max(id) FROM hands) ORDER BY number"
                )
                played.append(
                    {"moves": moves} | {key: each for key, each in vars(hand).items() if key[0] != "_"}
                )
        finally:
            await app.close()
    return played
