"""Plays hands side by side, with the networks in every seat, and keeps what they can learn from."""

import random
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeVar

import numpy as np

from bot.players.arrays import Array
from bot.players.zhuoji.learned.estimates import Estimates, estimate, may_play
from bot.players.zhuoji.learned.expected_points import Sheet
from bot.players.zhuoji.learned.networks import Networks
from bot.players.zhuoji.learned.plans import Aim
from bot.players.zhuoji.learned.rivals import Guess, rivals_of
from bot.players.zhuoji.learned.shape_arrays import FACES
from rules.game import Move, Seat
from rules.zhuoji.events import Phase
from rules.zhuoji.options import WAGERS
from rules.zhuoji.state import State
from rules.zhuoji.view import View
from tools.training.zhuoji import labels
from tools.training.zhuoji.luck import Luck
from tools.training.zhuoji.tables import GAME, dealt, some_options

# A decision's worths are blurred by one of these many points, so that other moves are tried too.
_BLURS, _BLUR_ODDS = (0.04, 0.3, 1.5, 20), (0.76, 0.17, 0.06, 0.01)
_GUESSES_KEPT = 0.04  # the share of views that the network of rivals learns from
_FAVOURED_WEIGHT = 0.25  # of a rival who was dealt a big hand, so that they do not seem too common


class Practice(NamedTuple):
    networks: Networks
    hands: int
    is_novice: bool = False  # whether the seats ignore their estimates, and only head for ready
    big_hands: float = 0  # each seat's chance of a start towards a big pattern


class Decisions(NamedTuple):
    """The moves that were made. Each seat's moves in a hand are in order, and together."""

    sheet: Sheet
    regret: Array  # by `Ending` and `Term`, how much more the best move was expected to bring
    luck: Array  # from this decision until the seat's next
    left: Array  # how many more decisions the seat made in the hand
    is_lesson: Array  # whether the position that was estimated came about, and the hand went on from it
    ending: Array  # see `labels.ending`


class Guesses(NamedTuple):
    """One row for each rival and face."""

    inputs: Array
    priors: Array
    successes: Array
    trials: Array


Rows = TypeVar("Rows", Sheet, Decisions, Guesses)


def joined(parts: Sequence[Rows]) -> Rows:
    columns = zip(*parts, strict=True)
    whole: list[Any] = [
        joined(each) if isinstance(each[0], Sheet) else np.concatenate(each) for each in columns
    ]
    return type(parts[0])(*whole)


def rows_of(table: Rows, rows: Array | slice) -> Rows:
    columns: list[Any] = [rows_of(each, rows) if isinstance(each, Sheet) else each[rows] for each in table]
    return type(table)(*columns)


def play_batch(practice: Practice, seed: int) -> tuple[Decisions, Guesses]:
    """Play hands at tables with the same options."""
    return _Batch(practice, seed).play()


class _Batch:
    def __init__(self, practice: Practice, seed: int) -> None:
        self._networks, hands, self._is_novice, big_hands = practice
        self._rng = np.random.default_rng(seed)
        dealer = random.Random(seed)
        options, weekday = some_options(dealer), dealer.randint(1, 7)
        self._states: list[State] = []
        self._favoured: list[Seat | None] = []
        for _ in range(hands):
            state, favoured = dealt(options, weekday, dealer, big_hands)
            self._states.append(_wagered(state, dealer))
            self._favoured.append(favoured)
        self._luck = Luck(hands, GAME.seats(options))
        self._luck_before: list[Array] = []
        self._sheets: list[Sheet] = []
        self._regrets: list[Array] = []
        self._made: list[tuple[int, int, bool]] = []  # the hand, the seat, and `Decisions.is_lesson`
        self._seen: list[tuple[int, State, View, Array, Array, Array]] = []

    def play(self) -> tuple[Decisions, Guesses]:
        while open_hands := [
            hand for hand, state in enumerate(self._states) if state.phase is not Phase.OVER
        ]:
            self._step(open_hands)
        return self._decisions(), self._guesses()

    def _step(self, hands: list[int]) -> None:
        states = [self._states[hand] for hand in hands]
        views = [GAME.view(state, GAME.waiting(state).seats[0]) for state in states]
        found = estimate(self._networks, views)
        best, made = self._choose(found)

        asked = np.array(hands), np.array([view.mine.seat for view in views])
        self._luck.note_draws(hands, states)
        self._luck_before.append(self._luck.so_far[asked])
        self._luck.note_moves(*asked, found.choices, made)

        signs = found.signs
        inputs = signs.inputs.reshape(len(hands), -1, signs.inputs.shape[1])
        for at in np.flatnonzero(self._rng.random(len(hands)) < _GUESSES_KEPT).tolist():
            kept = inputs[at].astype(np.float16), signs.priors[at].copy(), signs.possible[at].copy()
            self._seen.append((hands[at], states[at], views[at], *kept))

        sheet = rows_of(found.sheet, made)
        self._sheets.append(sheet._replace(inputs=sheet.inputs.astype(np.float16)))
        expected = np.hstack([found.chances, found.sheet.points(found.later)])
        is_open = (found.sheet.goes_on[best] > 0) & (sheet.goes_on > 0)
        regret = expected[best] - expected[made]
        regret[~is_open, : found.chances.shape[1]] = 0
        self._regrets.append(regret * (not self._is_novice))
        for hand, state, row in zip(hands, states, made.tolist(), strict=True):
            move = found.choices.moves[row]
            self._states[hand] = GAME.play(state, move)
            is_half_made = move.verb in ("pung", "void") and bool(found.choices.own.is_discard[row])
            is_over = self._states[hand].phase is Phase.OVER
            self._made.append((hand, move.seat, not is_half_made and not is_over))

    def _choose(self, found: Estimates) -> tuple[Array, Array]:
        """Return for each table the row of its best choice, and of the one to make."""
        choices, worth = found.choices, found.worth / found.sheet.scale
        if self._is_novice:
            plain = choices.plans[Aim.PLAIN]
            worth = (plain.draws * choices.rivals.unseen).sum(1) / 20 - 5.0 * plain.distance
            worth += 5 * choices.own.is_kong + 50 * choices.own.is_win
        worth = np.where(may_play(choices), worth, -np.inf)
        blurs = self._rng.choice(_BLURS, choices.tables[-1] + 1, p=_BLUR_ODDS)[choices.tables]
        firsts = np.flatnonzero(np.diff(choices.tables, prepend=-1))
        best, made = (
            np.lexsort((-each, choices.tables))[firsts]
            for each in (worth, worth + blurs * self._rng.gumbel(size=len(worth)))
        )
        return best, made

    def _decisions(self) -> Decisions:
        hands, seats, is_lesson = np.array(self._made).T
        endings = np.array([labels.ending(state) for state in self._states])
        players = hands * endings.shape[1] + seats
        order = np.argsort(players, kind="stable")
        left = np.searchsorted(players[order], players[order], side="right") - np.arange(len(order)) - 1
        regret = np.concatenate(self._regrets).astype(np.float32)
        sheet = rows_of(joined(self._sheets), order)
        before = np.concatenate(self._luck_before)[order]
        after = np.where(left[:, None] > 0, np.roll(before, -1, 0), self._luck.so_far[hands, seats][order])
        return Decisions(
            sheet, regret[order], after - before, left, is_lesson[order] > 0, endings[hands, seats][order]
        )

    def _guesses(self) -> Guesses:
        parts = []
        for hand, state, view, inputs, priors, possible in self._seen:
            found = np.stack([labels.rival(state, self._states[hand], seat) for seat in rivals_of(view)])
            found[[seat == self._favoured[hand] for seat in rivals_of(view)]] *= _FAVOURED_WEIGHT
            is_in_play = (np.arange(FACES) >= view.options.faces.start)[:, None]
            successes, trials = (found[:, :, side] * (possible & is_in_play) for side in (0, 1))
            by_row = (each.reshape(-1, len(Guess)).astype(np.float16) for each in (priors, successes, trials))
            parts.append(Guesses(inputs, *by_row))
        return joined(parts)


def _wagered(state: State, rng: random.Random) -> State:
    while state.phase is Phase.WAGER:
        state = GAME.play(state, Move(GAME.waiting(state).seats[0], "wager", (rng.choice(WAGERS),)))
    return state
