"""A third game, as small as one can be: each of two seats discards one of two numbers, and the higher wins.

It has one house rule, under which the lower wins. Its verbs share their names with the real games', and take
other arguments.
"""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from bot.games import Entry
from bot.players.advice import Advice
from bot.present.parsing.rule_codes import CodeLayout
from bot.present.presenter import (
    Argument,
    News,
    OptionWords,
    Rule,
    Scorecard,
    SeatText,
    Suggestion,
    Topic,
    Verb,
)
from bot.present.screen import Button, Group, Keypad
from rules.chance import Chance
from rules.errors import Fault, Illegal
from rules.game import Move, Outcome, Part, Payment, Waiting
from rules.options import parse_options, switch
from storage.models import Level


@dataclass(frozen=True)
class Options:
    low: bool = switch()


class State(NamedTuple):
    options: Options
    hands: tuple
    discards: tuple = ()


class Own(NamedTuple):
    seat: int
    hand: tuple
    legal: tuple


class View(NamedTuple):
    options: Options
    discards: tuple
    mine: Own | None


class Rules:
    name, options = "toy", Options
    rooms: ClassVar = {"golf": {"low": True}}

    def seats(self, options):
        parse_options(Options, options)
        return 2

    def deal(self, options, seed, last, weekday=None):
        return {"options": dict(options), "dealer": 0, "numbers": list(Chance(seed).shuffled("1234"))}

    def redeal(self, setup, seed):
        return self.deal(setup["options"], seed, None)

    def start(self, setup):
        numbers = tuple(setup["numbers"])
        return State(parse_options(Options, setup["options"]), (numbers[:2], numbers[2:]))

    def waiting(self, state):
        return Waiting((len(state.discards),) if len(state.discards) < 2 else ())

    def legal_moves(self, state, seat):
        hand = state.hands[seat] if seat in self.waiting(state).seats else ()
        return tuple(Move(seat, "discard", (each,)) for each in hand)

    def listed(self, move):
        return move

    def play(self, state, move):
        if move not in self.legal_moves(state, move.seat):
            raise Illegal(Fault.NOT_A_MOVE, text=move.words)
        return state._replace(discards=state.discards + move.args)

    def outcome(self, state):
        if len(state.discards) < 2:
            return None
        winner = state.discards.index((min if state.options.low else max)(state.discards))
        return Outcome(2, (winner,), (Payment(1 - winner, winner, "win", (Part("win", 5),)),), 0)

    def figures(self, state, outcome, seat):
        return {"fours": 1} if state.discards[seat] == "4" else {}

    def is_whole(self, state):
        return sorted(state.hands[0] + state.hands[1]) == list("1234")

    def view(self, state, seat):
        own = None if seat is None else Own(seat, state.hands[seat], self.legal_moves(state, seat))
        return View(state.options, state.discards, own)

    def passes_ahead(self, view):
        return {}

    def autoplay(self, view):
        return view.mine.legal[0]


class Presenter:
    title, next_dealer, has_counter = "Toy", "{name} starts next.", False
    pieces = shortcuts = awards = confirmed_verbs = ()
    verbs = (
        Verb("discard", "Discard a number", Argument("number", "Which one")),
        Verb("pung", "Discard a number, by another name", Argument("number", "Which one")),
    )
    reasons: ClassVar = {}
    options: ClassVar = {"low": OptionWords("Low", "The lower number wins.")}
    code = CodeLayout(3, (("low", True),))
    rooms: ClassVar = {"golf": "Golf"}
    topics = (
        Topic("numbers", "Numbers", (Rule("The better number takes five points.", explains=("win",)),)),
    )
    item_names: ClassVar = {"win": "better number"}
    glosses: ClassVar = {}
    scorecard = Scorecard("1", lambda career: [f"Fours: {career.figures.get('fours', 0)}"])

    def facts(self, facts):
        return {}

    def legend(self):
        return ""

    def summary(self, view, names):
        return "Higher wins"

    def seat(self, view, seat, names, *, is_brief=False):
        return SeatText([], list(view.discards[seat : seat + 1]))

    def events(self, view, names):
        return [f"{name} discards {number}" for name, number in zip(names, view.discards, strict=False)]

    def passes_ahead(self, view):
        return None

    def news(self, view, names, automatic=()):
        return [News(event, event) for event in self.events(view, names)]

    def hand(self, view):
        return " ".join(view.mine.hand)

    whole_hand = hand

    def turn_text(self, view, name):
        return f"{name} to discard."

    def notes(self, view, names):
        return ""

    def headline(self, view, outcome, names):
        return f"{names[outcome.winners[0]]} wins"

    def recalled(self, results, names):
        return next(f"{name} won" for name, each in zip(names, results, strict=True) if each.won)

    def breakdown(self, view, outcome, seat):
        return ""

    def table_picture(self, view, match):
        return None

    def hand_picture(self, view, match):
        return None

    def settlement_picture(self, view, outcome):
        return None

    def face_up_picture(self, views):
        return None

    def why(self, view, advice, names, over=None):
        return f"worth {advice.worth}"

    def moment(self, view, names):
        return "Your discard"

    def payment(self, kind):
        return self.item_names[kind]

    def part(self, part):
        return self.item_names[part.kind]

    def question(self, view, names):
        return "Discard a number."

    def keypad(self, view, choice=""):
        return Keypad((Group(tuple(Button(self.label(view, move), move) for move in view.mine.legal)),), ())

    def label(self, view, move):
        return f"Number {move.args[0]}"

    def read(self, view, verb, text):
        return Move(view.mine.seat, "discard", (text,))

    def suggest(self, view, verb, text):
        return [Suggestion(self.label(view, move), move.args[0]) for move in view.mine.legal]


def advise(view):
    worths = {move: int(move.args[0]) * (-1 if view.options.low else 1) for move in view.mine.legal}
    return [Advice(move, worths[move], worths[move]) for move in sorted(worths, key=worths.get, reverse=True)]


TOY = Entry(Rules(), Presenter(), dict.fromkeys(Level, Rules().autoplay), advise)
