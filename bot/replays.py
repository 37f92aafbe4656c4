"""Running a record through the rules, for the commands that read one."""

from typing import NamedTuple

from bot.games import refusal_text, rules_by_name
from bot.present.hands.replay import Moment
from bot.present.i18n import _
from bot.present.table.seeds import verdict
from bot.present.text.markup import inert, listed, signed
from rules.chance import commitment
from rules.errors import BadRecord, Refusal
from rules.game import Outcome, SecretState
from rules.record import Record, parse_move, parse_record
from rules.verify import differences, seed_of


class Replayed(NamedTuple):
    record: Record
    states: list[SecretState]

    @property
    def outcome(self) -> Outcome | None:
        return self.record.game.outcome(self.states[-1])

    def moment(self, step: int) -> Moment:
        """With every seat's view, so it is for finished hands alone."""
        game, setup, moves = self.record
        step = min(step, len(moves))
        state, last = self.states[step], None
        if step:
            move = parse_move(moves[step - 1])
            last = move, game.view(self.states[step - 1], move.seat)
        views = [game.view(state, seat) for seat in range(game.seats(setup.get("options", {})))]
        return Moment(step, len(moves), game.view(state, None), views, last, game.outcome(state))


class Broken(NamedTuple):
    move: int | None
    message: str


class Verdict(NamedTuple):
    is_sound: bool
    lines: list[str]


def replayed(data: object) -> Replayed | Broken:
    states: list[SecretState] = []
    try:
        record = parse_record(data, rules_by_name())
        for state in record.states():
            states.append(state)
    except BadRecord as refusal:
        return Broken(None, refusal_text(refusal))
    except Refusal as refusal:
        index, line = len(states) - 1, _("Move {index}, “{move}”: {reason}")
        return Broken(
            index, line.format(index=index, move=inert(record.moves[index], 40), reason=refusal_text(refusal))
        )
    return Replayed(record, states)


def verified(result: Replayed | Broken) -> Verdict:
    if isinstance(result, Broken):
        return Verdict(False, [f"✗ {result.message}"])
    record, outcome = result.record, result.outcome
    try:
        found = differences(record, outcome)
    except BadRecord as refusal:
        return Verdict(False, [f"✗ {refusal_text(refusal)}"])
    scores = listed(map(signed, outcome.scores)) if outcome else ""
    return Verdict(not found, verdict(found, scores, commitment(seed_of(record))))
