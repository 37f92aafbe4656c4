"""Playing a lesson through the real rules as far as one of its steps. Nothing is kept between taps."""

from bot.host.table.scenes import scene_of
from bot.host.table.state import Table
from bot.lessons.deals import DEALS
from bot.lessons.lesson import LEARNER, Page
from bot.policy import PRACTICE_PACE
from bot.scene import Scene
from rules.chance import SEED_BYTES
from rules.game import AnyGame, Move, Seat, SecretState
from rules.record import parse_move
from storage.models import Person, Place, Seed, Terms
from storage.tables.models import BetweenHands, HandRow, InHand, SeatRow, TableRow

_NO_SEED = Seed(bytes(SEED_BYTES))


def scene_at(game: AnyGame, page: Page, learner: Person) -> Scene:
    """Return what the learner sees at a step. Raises `ValueError` if the lesson cannot be played."""
    setup, opening = DEALS[game.name](page.lesson.position)
    state = game.start(setup)
    for text in opening:
        state = _played(game, state, text)
    for at, step in enumerate(page.lesson.steps[: page.at + 1]):
        for text in step.after:
            state = _played(game, state, text)
        while not step.is_waiting and (asked := game.waiting(state).seats) and LEARNER not in asked:
            state = _autoplayed(game, state, asked[0])
        if step.play and at < page.at:
            state = _played(game, state, f"{LEARNER} {step.play}")
    seats = tuple(SeatRow(learner if seat == LEARNER else None) for seat in range(game.seats({})))
    terms, phase = Terms(game.name, {}, 1, PRACTICE_PACE), BetweenHands() if game.outcome(state) else InHand()
    row = TableRow("lesson", Place.private(learner), terms, learner.id, seats, _NO_SEED, phase)
    return scene_of(Table(game, row, HandRow(1, _NO_SEED, setup), state), LEARNER)


def _played(game: AnyGame, state: SecretState, text: str) -> SecretState:
    """Make a move as soon as it is legal. Until then, whoever is asked plays as an absent player would."""
    written = parse_move(text)
    while asked := game.waiting(state).seats:
        if move := _legal_as(game, state, written):
            return game.play(state, move)
        state = _autoplayed(game, state, asked[0])
    raise ValueError(f"the hand is over before {text!r}")


def _legal_as(game: AnyGame, state: SecretState, written: Move) -> Move | None:
    legal = game.legal_moves(state, written.seat)
    return next((move for move in legal if game.listed(move).words.lower() == written.words), None)


def _autoplayed(game: AnyGame, state: SecretState, seat: Seat) -> SecretState:
    return game.play(state, game.autoplay(game.view(state, seat)))
