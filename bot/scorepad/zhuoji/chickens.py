"""The questions about chickens: the indicator, and then the faces that count, round the table."""

from collections import Counter
from collections.abc import Mapping
from itertools import product

from bot.scorepad.questions import Asking, Special
from bot.scorepad.zhuoji.extras import ask_kong
from bot.scorepad.zhuoji.sheet import TAKEN, Sheet, Topic, Wilds
from rules.errors import Refusal
from rules.game import Seat
from rules.zhuoji.events import Duty
from rules.zhuoji.settlement import counted
from rules.zhuoji.tiles import WILD, Tile, suit_of
from storage.scorepads.models import PadReason

_COPIES, _PUNG = 4, 3
_FACES_AT_ONCE = 2  # whose 25 pairs of counts fit in buttons and a menu
_WILDS = tuple(
    Wilds(in_hand, discarded, melded)
    for melded in (0, _PUNG, _COPIES)
    for discarded in range(_COPIES + 1 - melded)
    for in_hand in range(_COPIES + 1 - melded - discarded)
)


class _Tally:
    """Where the four copies of one face are."""

    def __init__(self, sheet: Sheet, face: Tile, known: Mapping[Seat, int], *, is_won_on: bool) -> None:
        """`known` has the copies that its first discard accounts for. Raises `Refusal` for a fifth."""
        facts = sheet.facts
        self.face = face
        self.is_exposed = bool(known)  # otherwise none was discarded, so none is in an open meld either
        self.seats = [  # for which it counts
            seat
            for seat in facts.seats
            if face in counted(facts, seat)[0] and (known or facts.players[seat].is_ready)
        ]
        self.held = Counter(facts.winners if is_won_on else ()) + Counter(known)
        self.spare = _COPIES - sum(known.values()) - (facts.indicator == face) - is_won_on
        self._fifth = _fifth(sheet, face, is_won_on)
        if self.spare < 0:
            raise self._fifth

    def count(self, seat: Seat, copies: int) -> None:
        self.spare -= copies - self.held[seat]
        self.held[seat] = copies
        if self.spare < 0:
            raise self._fifth


def ask_chickens(sheet: Sheet) -> Asking[None]:
    options = sheet.facts.options
    suits = dict.fromkeys(map(suit_of, options.faces))
    suit = yield from sheet.ask(Topic.INDICATOR_SUIT, (*suits, None))
    if suit is not None:
        indicator = yield from sheet.ask(
            Topic.INDICATOR, (each for each in options.faces if suit_of(each) == suit)
        )
        sheet.facts = sheet.facts._replace(indicator=indicator)
    if sheet.facts.chickens.is_blown_away:
        return
    won_on = yield from _won_on(sheet)
    faces = [face for face in dict.fromkeys(sheet.facts.chickens.faces) if not options.is_wild(face)]
    for at in range(0, len(faces), _FACES_AT_ONCE):
        tallies = []
        for face in faces[at : at + _FACES_AT_ONCE]:
            known = (yield from _first_discard(sheet, face)) if face in options.fixed_chickens else {}
            tallies.append(_Tally(sheet, face, known, is_won_on=face == won_on))
        yield from _go_round(sheet, tallies)
    if options.wild:
        yield from _count_wilds(sheet, is_won_on=won_on == WILD)


def _won_on(sheet: Sheet) -> Asking[Tile | None]:
    """Ask for the tile that was claimed, if it would count for several winners, or is a wild that counts."""
    facts, chickens = sheet.facts, sheet.facts.chickens
    if facts.win is None or facts.win.giver is None:
        return None
    faces = dict.fromkeys((*facts.options.fixed_chickens, *chickens.flipped, *chickens.weekday_faces))
    telling = (face for face in faces if len(facts.winners) > 1 or facts.options.is_wild(face))
    tile: Tile | None = yield from sheet.ask(Topic.WON_ON, (None, *telling))
    return tile


def _go_round(sheet: Sheet, tallies: list[_Tally]) -> Asking[None]:
    """Ask each seat how many it has of these faces, beginning with those that must have some."""
    counting = (seat for seat in sheet.facts.seats if any(seat in each.seats for each in tallies))
    seats = sorted(counting, key=lambda seat: not any(each.held[seat] for each in tallies))
    for seat in seats:
        if asked := [each for each in tallies if seat in each.seats and each.spare]:
            counts = sorted(
                product(*(range(each.held[seat], _COPIES + 1) for each in asked)),
                key=lambda each: (sum(each), each[::-1]),
            )
            rest = [Special.NOBODY_ELSE] * (
                seat != seats[-1] and not any(each.held[seat] for each in tallies)
            )
            answer = yield from sheet.ask(
                Topic.CHICKENS, (*counts, *rest), seat, *(each.face for each in asked)
            )
            for at, each in enumerate(asked):
                if answer is Special.NOBODY_ELSE:
                    each.spare = 0
                else:
                    each.count(seat, answer[at])
        for each in tallies:
            if seat in each.seats:
                yield from _place(sheet, seat, each.face, each.held[seat], is_exposed=each.is_exposed)


def _first_discard(sheet: Sheet, face: Tile) -> Asking[dict[Seat, int]]:
    """Ask for a fixed chicken's 冲锋鸡 or 责任鸡, and return who must then have how many."""
    facts = sheet.facts
    seat = yield from sheet.ask(Topic.FIRST_DISCARD, (*facts.seats, None, TAKEN), 0, face)
    if seat is None:
        return {}
    if seat != TAKEN:
        sheet.note(seat, charges=(*facts.players[seat].charges, face))
        return {seat: 1}
    giver = yield from sheet.ask(Topic.DUTY_GIVER, facts.seats, 0, face)
    claimer = yield from sheet.ask(Topic.DUTY_CLAIMER, facts.others(giver), giver, face)
    sheet.note(giver, duties=(*facts.players[giver].duties, Duty(face, claimer)))
    return {claimer: _PUNG}


def _place(sheet: Sheet, seat: Seat, face: Tile, count: int, *, is_exposed: bool) -> Asking[None]:
    """Note a seat's copies of a face, asking where they lie only if that changes their worth."""
    facts, player = sheet.facts, sheet.facts.players[seat]
    if not player.is_ready:  # it pays alike for its melds and its discards
        sheet.note(seat, melded=player.melded + (face,) * count)
        return
    discarded = int(face in player.charges)
    if is_exposed and facts.options.hand_chickens and face in facts.chickens.weekday_faces:
        discarded = yield from sheet.ask(Topic.DISCARDED, range(discarded, count + 1), seat, face)
    hidden = player.hidden + (face,) * (count - discarded)
    sheet.note(seat, hidden=hidden, discarded=player.discarded + (face,) * discarded)


def _count_wilds(sheet: Sheet, *, is_won_on: bool) -> Asking[None]:
    spare, seats = _COPIES - (sheet.facts.indicator == WILD) - is_won_on, sheet.facts.collectors
    for seat in sheet.facts.winners if is_won_on else ():
        sheet.note(seat, hidden=(*sheet.facts.players[seat].hidden, WILD))
    for seat in seats:
        rest = [Special.NOBODY_ELSE] * (seat != seats[-1])
        wilds = yield from sheet.ask(Topic.WILDS, (*_WILDS, *rest), seat, WILD)
        if wilds is Special.NOBODY_ELSE:
            return
        spare -= sum(wilds)
        if spare < 0:
            raise _fifth(sheet, WILD, is_won_on)
        player = sheet.facts.players[seat]
        sheet.note(
            seat,
            hidden=player.hidden + (WILD,) * wilds.in_hand,
            melded=player.melded + (WILD,) * wilds.melded,
            discarded=player.discarded + (WILD,) * wilds.discarded,
            wilds_in_hand=wilds.in_hand,
            wilds_melded=wilds.melded,
        )
        if wilds.melded == _COPIES:
            yield from ask_kong(sheet, seat)
        if not spare:
            return


def _fifth(sheet: Sheet, face: Tile, is_won_on: bool) -> Refusal:
    if sheet.facts.indicator == face:
        return Refusal(PadReason.FIFTH_WITH_INDICATOR, piece=face)
    is_shared = is_won_on and len(sheet.facts.winners) > 1
    return Refusal(PadReason.FIFTH_WITH_SHARED if is_shared else PadReason.FIFTH_TILE, piece=face)
