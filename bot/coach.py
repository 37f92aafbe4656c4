"""Hints, and the review of a finished hand. The coach is the hard player, and sees only what the seat could.

A review charges a decision the points between the coach's best move and the one made, less an allowance for
the coach's own error (`Advice.noise`). It shows only the costliest, and none under `LEAST_COST`. It
leaves out moves that were forced, or that a timeout, a shortcut or autoplay made.
"""

import asyncio
from collections.abc import Container
from concurrent.futures import ThreadPoolExecutor

from bot.games import GAMES
from bot.players.advice import Advice
from bot.present.hands.review import Mistake, Review
from bot.reasons import TableReason
from bot.replays import Replayed
from bot.scene import Scene
from rules.errors import Refusal
from rules.game import Move, Seat, SeatView
from rules.record import parse_move

MOST_HINTS = 3
MOST_MISTAKES = 3
LEAST_COST = 0.4  # points, beyond the estimate's own error: less is not worth a player's attention

_MOST_REMEMBERED = 200

# Threads of their own, so that a queue of reviews holds up neither a hint nor any table.
_HINTING, _REVIEWING = ThreadPoolExecutor(1, "hint"), ThreadPoolExecutor(1, "review")


def check_hints(scene: Scene) -> None:
    if not scene.terms.hints:
        raise Refusal(TableReason.HINTS_OFF)
    if not scene.is_asked:
        raise Refusal(TableReason.NOTHING_TO_DECIDE)


class Coach:
    """Gives hints and reviews without holding up the event loop, and remembers the latest reviews."""

    def __init__(self) -> None:
        self._reviews: dict[tuple[str, Seat], Review] = {}

    async def hints(self, game: str, view: SeatView) -> list[Advice]:
        return await asyncio.wrap_future(_HINTING.submit(hints, game, view))

    async def compare(
        self, game: str, view: SeatView, better: Move, worse: Move
    ) -> tuple[Advice, Advice] | None:
        return await asyncio.wrap_future(_HINTING.submit(compare, game, view, better, worse))

    def remembered(self, hand_id: str, seat: Seat) -> Review | None:
        return self._reviews.get((hand_id, seat))

    async def review(self, hand_id: str, hand: Replayed, seat: Seat, automatic: Container[int]) -> Review:
        found = self._reviews[hand_id, seat] = await asyncio.wrap_future(
            _REVIEWING.submit(review, hand, seat, automatic)
        )
        if len(self._reviews) > _MOST_REMEMBERED:
            del self._reviews[next(iter(self._reviews))]
        return found


def hints(game: str, view: SeatView) -> list[Advice]:
    """Return the best few moves of a seat that is to act. Those with one verb and reason count as one."""
    distinct: dict[object, Advice] = {}
    for each in GAMES[game].adviser(view):
        distinct.setdefault((each.move.verb, each.why), each)
    return list(distinct.values())[:MOST_HINTS]


def compare(game: str, view: SeatView, better: Move, worse: Move) -> tuple[Advice, Advice] | None:
    """Rate two legal moves. Returns None if the coach ranks them the other way, as an upgrade may."""
    entry = GAMES[game]
    wanted = [entry.rules.listed(better), entry.rules.listed(worse)]
    rated = [each for each in entry.adviser(view) if each.move in wanted]
    return (rated[0], rated[1]) if [each.move for each in rated] == wanted else None


def review(hand: Replayed, seat: Seat, automatic: Container[int]) -> Review:
    """Find a seat's costliest decisions. `automatic` has the indexes of the moves that no person made."""
    game, adviser = hand.record.game, GAMES[hand.record.game.name].adviser
    decisions, mistakes = 0, []
    for index, (state, text) in enumerate(zip(hand.states, hand.record.moves, strict=False)):
        move = parse_move(text)
        if move.seat != seat or index in automatic or len(game.legal_moves(state, seat)) < 2:
            continue
        view = game.view(state, seat)
        decisions += 1
        advice = adviser(view)
        made = next(each for each in advice if game.listed(each.move) == game.listed(move))
        mistake = Mistake(index + 1, view, made._replace(move=move), advice[0])
        if mistake.cost >= LEAST_COST:
            mistakes.append(mistake)
    return Review(decisions, sorted(mistakes, key=lambda mistake: -mistake.cost)[:MOST_MISTAKES])
