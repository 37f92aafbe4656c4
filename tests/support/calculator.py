"""Using /calc without Discord: by its buttons' labels, or as the player of a dealt hand would."""

import random
import re

from bot.games import GAMES
from bot.present.zhuoji.calculator.chickens import Indicator, Thrown
from bot.present.zhuoji.calculator.interview import Rare
from bot.present.zhuoji.calculator.known import Topic
from bot.present.zhuoji.calculator.page import Calculation, calculator_page
from bot.present.zhuoji.calculator.question_text import seat_name
from bot.present.zhuoji.tile_text import face, run
from bot.scorepad.questions import Question
from bot.simulation.invariants import random_options
from rules.zhuoji.events import Declaration
from rules.zhuoji.facts import final_hand, of_state
from rules.zhuoji.settlement import settle
from rules.zhuoji.tiles import suit_of
from tests.support.hands import ZHUOJI, random_hand

ENTRY = GAMES["zhuoji"]
# These are paid for the payer's own tiles, and any other kind for the payee's.
FINES = ("unready chickens", "unready kong", "void tiles", "missed win")
DUTIES = ("duty chicken", "duty chicken reversed")


def page_of(calculation, answers="", page=0):
    return calculator_page(calculation, answers, ENTRY.presenter, ENTRY.options, page)


def tapped(hand, *labels, melds="", indicator="", weekday=1, **options):
    """Return the page after these buttons have been pressed."""
    calculation = Calculation(1, hand, melds, indicator, options, weekday)
    page = page_of(calculation)
    for label in labels:
        press = buttons_on(page)[label]
        page = page_of(calculation, press.answers, press.page)
    return page


def buttons_on(page):
    return {button.label: button.does for group in page.groups for button in group.buttons}


def dealt_hand(number):
    """Return the options and the last state of a hand under random options."""
    options = random_options(ZHUOJI, random.Random(number))
    return options, random_hand(ZHUOJI, options, number, ENTRY.computer)[2][-1]


def really_owed(state, seat):
    """Return what each other seat, in playing order, owes for this seat's hand in the real settlement."""
    owed = dict.fromkeys(((seat + step) % len(state.seats) for step in state.seats[1:]), 0)
    for each in settle(state).payments:
        cause = each.payer if each.kind in FINES else each.payee
        if cause == seat or (each.kind in DUTIES and each.payer == seat):
            if each.payee == seat:
                owed[each.payer] += each.points
            else:
                owed[each.payee] -= each.points
    return list(owed.values())


def said_to_be_owed(options, state, seat):
    """Type a seat's bare tiles and answer truly. Return the same list, read off the page, and the taps."""
    hand = final_hand(state, seat)
    melds = " ".join(f"{'kong' if meld.is_kong else 'pung'} {face(meld.tile)}" for meld in hand.melds)
    calculation = Calculation(1, run(hand.tiles), melds, "", options, state.weekday or 1)
    answers, player = "", _Player(state, seat)
    while isinstance(step := calculation.after(answers), Question):
        answers += step.mark(player.answer(step))
    totals = page_of(calculation, answers).blocks[-1].splitlines()
    names = [seat_name(step.facts, each) for each in state.seats[1:]]
    return [_points_of(name, totals) for name in names], len(answers)


def _points_of(name, totals):
    for line in totals:
        found = re.match(r"\*\*(\d+)\*\* (?:each )?(from|to) (.*)", line)
        if found and (name in found[3] or found[3].startswith("each")):
            return int(found[1]) * (1 if found[2] == "from" else -1)
    assert "Nothing is paid" in totals[-1], totals
    return 0


class _Player:
    """Answers from the state, in which the calculator's seat 0 is `seat`."""

    def __init__(self, state, seat):
        self.state, self.seat, self.facts = state, seat, of_state(state)
        self.mine = self.facts.players[seat]

    def answer(self, question):
        state, facts, win, tiles = self.state, self.facts, self.facts.win, question.pieces
        indicator = facts.indicator
        return {
            Topic.VOID: lambda: state.players[self.seat].hand.void,
            Topic.WAY: lambda: win.way,
            Topic.WINNING_TILE: lambda: state.offer.tile if state.offer else state.drawn,
            Topic.GIVER: lambda: self._from_me(win.giver),
            Topic.DEALER: lambda: self._from_me(facts.dealer),
            Topic.STREAK: lambda: facts.streak,
            Topic.WAGER: lambda: self._at(question.seat).wager,
            Topic.RARE: lambda: next((each for each in question.choices[1:] if self._is_true(*each)), None),
            Topic.MISSED_VALUE: lambda: self.mine.penalty,
            Topic.KONG: lambda: self._kong(*tiles),
            Topic.INDICATOR_SUIT: lambda: None if indicator is None else suit_of(indicator),
            Topic.INDICATOR: lambda: indicator if indicator in question.choices else Indicator.ANY_OTHER,
            Topic.DISCARDS: lambda: self._next_discard(question),
            Topic.DUTY_CLAIMER: lambda: self._from_me(dict(self.mine.duties)[tiles[0]]),
            Topic.IS_CLAIMER_READY: lambda: self._is_ready(question),
            Topic.DUTY_GIVER: lambda: self._duty_giver(*tiles),
        }[question.topic]()

    def _from_me(self, seat):
        return None if seat is None else (seat - self.seat) % len(self.state.seats)

    def _at(self, step):
        return self.facts.players[(self.seat + step) % len(self.state.seats)]

    def _is_true(self, step, what):
        player, is_dealer = self._at(step), self.seat == self.facts.dealer
        if isinstance(what, Declaration):
            return player.declared is what
        return {
            Rare.HEAVENLY: player.is_untouched and is_dealer,
            Rare.EARTHLY: player.is_untouched and not is_dealer,
            Rare.DEALT_VOID: player.dealt_void,
            Rare.MISSED_WIN: player.penalty,
            Rare.BURNT: self.seat not in self.facts.collectors,
            Rare.NO_DISCARD: player.is_untouched,
        }[what]

    def _is_ready(self, question):
        is_ready = self._at(question.seat).is_ready
        collects = question.seat in map(self._from_me, self.facts.collectors)
        return None if is_ready and not collects and None in question.choices else is_ready

    def _kong(self, tile):
        player = self.state.players[self.seat]
        (meld,) = (each for each in player.hand.melds if each.tile == tile)
        giver = self._from_me(meld.giver) if meld.kind == "direct kong" else None
        return None if tile in player.late_kongs else meld._replace(giver=giver)

    def _next_discard(self, question):
        told = question.facts.mine
        for tile, thrown in question.choices[1:]:
            plain = [each.discarded.count(tile) - each.charges.count(tile) for each in (self.mine, told)]
            if {
                Thrown.CHARGE: tile in self.mine.charges,
                Thrown.DUTY: tile in dict(self.mine.duties),
                Thrown.PLAIN: plain[0] > plain[1],
            }[thrown]:
                return tile, thrown
        return None

    def _duty_giver(self, tile):
        givers = (at for at, each in enumerate(self.facts.players) if (tile, self.seat) in each.duties)
        return self._from_me(next(givers, None))
