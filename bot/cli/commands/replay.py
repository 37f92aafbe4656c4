"""`paizhuo replay`: replays and scores each record in a file, as JSON or as text."""

import json
from typing import Annotated, Any

import typer
from rich.console import Console

from bot.cli.arguments import AsJson, File
from bot.cli.output import failing_cleanly, show, styled
from bot.cli.record_files import error_as_json, replayed_file
from bot.games import GAMES
from bot.present.hands.bill import who_pays_whom
from bot.present.hands.bill_items import itemised
from bot.present.i18n import _
from bot.present.screen import Screen, Tone
from bot.present.text.markup import bold, dotted, lines, quoted, signed
from bot.replays import Broken, Replayed
from rules.game import Outcome, SecretState
from rules.record import Record

app = typer.Typer()


@app.command(help=_("Replay the hands in a file of records, and score them."))
def replay(
    file: File,
    as_json: AsJson = False,
    trace: Annotated[bool, typer.Option("--trace", help=_("List the legal moves at every step."))] = False,
) -> None:
    with failing_cleanly():
        console, is_sound = Console(highlight=False), True
        for number, result in replayed_file(file):
            is_sound &= isinstance(result, Replayed)
            if as_json:
                print(json.dumps(_as_json(result, trace)))
            elif isinstance(result, Broken):
                line = _("Record {number}: {message}").format(number=number, message=result.message)
                console.print(styled(line))
            else:
                _print_hand(console, result, number, trace)
        if not is_sound:
            raise typer.Exit(1)


def _legal(record: Record, state: SecretState) -> list[str]:
    """List the legal moves of every seat that may act in `state`."""
    game = record.game
    return [
        str(game.listed(move)) for seat in game.waiting(state).seats for move in game.legal_moves(state, seat)
    ]


def _as_json(result: Replayed | Broken, trace: bool) -> dict[str, Any]:
    if isinstance(result, Broken):
        return error_as_json(result)
    outcome = result.outcome
    report: dict[str, Any] = {"over": outcome is not None}
    if outcome:
        report |= {
            "scores": outcome.scores,
            "next_dealer": outcome.next_dealer,
            "payments": _payments(outcome),
        }
    if trace:
        report["legal"] = [_legal(result.record, state) for state in result.states]
    return report


def _payments(outcome: Outcome) -> list[dict[str, Any]]:
    return [
        {**payment._asdict(), "points": payment.points, "parts": [part._asdict() for part in payment.parts]}
        for payment in outcome.payments
    ]


def _print_hand(console: Console, result: Replayed, number: int, trace: bool) -> None:
    """Print the deal, then each event, then the final position and any payments."""
    record, states = result
    game, presenter = record.game, GAMES[record.game.name].presenter
    seats = range(game.seats(record.setup.get("options", {})))
    names = [_("Seat {number}").format(number=seat) for seat in seats]
    title = dotted(_(presenter.title), _("Record {number}").format(number=number))
    deal = next((state for state in states if presenter.hand(game.view(state, 0))), None)  # after any wagers
    dealt = [lines(names[seat], bold(presenter.hand(game.view(deal, seat)))) for seat in seats if deal]
    show(console, Screen(title, tuple(dealt)))

    told = 0
    for state in states:
        events = presenter.events(game.view(state, None), names)
        for event in events[told:]:
            console.print(styled(event))
        told = len(events)
        if trace and (legal := _legal(record, state)):
            console.print(f"    {', '.join(legal)}", style="dim")

    view, outcome = game.view(states[-1], None), game.outcome(states[-1])
    blocks = [
        lines(presenter.headline(view, outcome, names) if outcome else "", presenter.summary(view, names))
    ]
    for seat in seats:
        badges, rows = presenter.seat(view, seat, names)
        points = bold(signed(outcome.scores[seat])) if outcome else ""
        blocks.append(lines(dotted(f"{bold(names[seat])} {points}".strip(), *badges), quoted(*rows)))
    if outcome:
        blocks += (*itemised(outcome, presenter, names), who_pays_whom(outcome, names))
        status = _("{name} deals next.").format(name=names[outcome.next_dealer])
    else:
        status = _("The record stops here, in mid-hand.")
    show(console, Screen(title, tuple(blocks), status, tone=Tone.RESULT))
