"""Choosing a day's deals."""

import pytest

from bot.daily import deals
from bot.daily.deals import chosen_deals
from bot.games import GAMES
from bot.players.advice import Advice
from rules.daily import DEALS, SEAT
from rules.game import Move, Outcome, Part, Payment, Waiting
from rules.record import parse_move
from storage.models import Level
from tests.support.hands import seed


class Scripted:
    """A game whose seed is its script: the seat's decisions, and what a second choice adds to its points."""

    def deal(self, options, seed, last, weekday):
        return seed

    def start(self, setup):
        decisions, gain = map(int, setup.split())
        return decisions, gain, 5

    def waiting(self, state):
        return Waiting((SEAT,) if state[0] else ())

    def view(self, state, seat):
        return self

    mine = property(lambda self: self)
    seat, legal = SEAT, (Move(SEAT, "first"), Move(SEAT, "second"))

    def play(self, state, move):
        decisions, gain, points = state
        return decisions - 1, gain, points if move.verb == "first" else 5 + gain

    def outcome(self, state):
        return None if state[0] else Outcome(2, (), (Payment(1, SEAT, "win", (Part("win", state[2]),)),), 0)


def chosen(*scripts, behind=1):
    """Which of these deals are chosen, among others with one decision that changes nothing."""
    first, second = Scripted.legal
    advice = [Advice(first, 0, None), Advice(second, -behind, None, noise=1)]
    entry = GAMES["zhuoji"]._replace(rules=Scripted(), adviser=lambda view: advice, rater=None, players={})
    seeds = iter([b"1 0"] * (deals.CANDIDATES - len(scripts)) + list(scripts))
    return [bytes(deal.seed) for deal in chosen_deals(entry, {}, 1, seeds.__next__)]


def test_deals_with_more_to_decide_are_preferred_up_to_a_point():
    assert chosen(b"6 0", b"2 0", b"5 0", b"7 0") == [b"6 0", b"5 0", b"7 0"]
    assert chosen(b"30 0", b"9 -1", b"9 -2", b"9 -3") == [b"9 -1", b"9 -2", b"9 -3"]


def test_deals_on_which_a_plausible_second_choice_changes_the_score_are_preferred():
    scripts = b"5 0", b"5 2", b"5 1", b"5 -2", b"5 -1"
    assert chosen(*scripts) == [b"5 2", b"5 -2", b"5 -1"]
    assert chosen(*scripts, behind=3) == [b"5 0", b"5 2", b"5 1"]


def test_there_are_three_even_if_nothing_can_be_decided():
    assert len(chosen(*[b"0 0"] * deals.CANDIDATES)) == DEALS


@pytest.mark.parametrize(
    ("name", "options"),
    [("zhuoji", {"players": 2, "wagers": True, "void_suit": True, "weekday_chicken": True}), ("jiaoer", {})],
)
def test_the_coachs_line_is_what_hard_players_make_of_the_deal_at_a_table(name, options, monkeypatch):
    monkeypatch.setattr(deals, "CANDIDATES", DEALS + 1)
    entry, seeds = GAMES[name], map(seed, range(deals.CANDIDATES))
    game, options = entry.rules, {**options, **entry.duplicate}
    day = chosen_deals(entry, options, 3, seeds.__next__)
    assert len({deal.seed for deal in day}) == DEALS
    for deal in day:
        state = game.start(game.deal(options, deal.seed, None, 3))
        for text in deal.coach_moves:
            move = entry.players[Level.HARD](game.view(state, parse_move(text).seat))
            assert str(move) == text
            state = game.play(state, move)
        assert game.outcome(state).scores[SEAT] == deal.coach_points
