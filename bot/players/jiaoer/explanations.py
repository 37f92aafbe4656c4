"""Finds what a player would say for or against a move, since the network gives only a number."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from bot.players.jiaoer.blunders import Blunder, Choice
from bot.players.jiaoer.hand_splitting import LOTS, PLANS, Lot, beating, packed_cards
from bot.players.jiaoer.hidden_cards import HiddenCards
from rules.game import Seat
from rules.jiaoer.cards import TWO, ranks_of
from rules.jiaoer.plays import Play
from rules.jiaoer.view import View

_PROBABLY = 0.65
_NEARLY_OUT = 3  # cards
_WEAK, _STRONG = 0.7, 0.1  # burdens


class Point(Enum):
    """Something that a move does."""

    WINS_AT_ONCE = auto()
    WINS_SURELY = auto()
    FEEDS_PARTNER = auto()
    SHUTS_OUT = auto()  # a seat with too few cards to follow it
    BLOCKS = auto()  # a seat with one card, with the highest single
    SPARES_PARTNER = auto()
    SPARES_LIKELY_PARTNER = auto()
    OVERTAKES_PARTNER = auto()
    OVERTAKES_LIKELY_PARTNER = auto()
    LETS_THROUGH = auto()  # a seat that is nearly out
    STOPS = auto()
    CANNOT_BE_BEATEN = auto()
    OPEN_HAND_CAN_BEAT = auto()
    MAY_BE_BEATEN = auto()  # under 无敌
    REVEALS = auto()
    BREAKS_UP = auto()
    AVOIDS_BREAKING = auto()
    SPENDS_STRENGTH = auto()
    SAVES_STRENGTH = auto()
    SHEDS_WEAK = auto()
    LEADS_BACK = auto()  # the seat has a high play of the same kind to win the lead again
    MISSES_SHEDDING = auto()


class Remark(NamedTuple):
    point: Point
    seat: Seat | None = None
    play: Play | None = None


class WhyPlay(NamedTuple):
    """The facts behind the advice on a play or a pass, for the presenter to word."""

    blunder: Blunder | None
    remarks: tuple[Remark, ...]  # the weightiest first
    rest: tuple[Play, ...]  # the plan for the cards that are left


class Explainer:
    def __init__(self, view: View, hidden: HiddenCards, friendliness: Mapping[Seat, float]) -> None:
        """`friendliness` has each other seat's chance of being on the viewer's side."""
        self._view, self._hidden, self._friendliness = view, hidden, friendliness
        self._hand = packed_cards(view.mine.hand)
        self._plan = PLANS[self._hand].lots
        self._partners = view.partners()

    def why(self, choice: Choice, blunder: Blunder | None, *, is_sure: bool) -> WhyPlay:
        view, rest = self._view, PLANS[self._hand - (choice.packed if choice else 0)].lots
        if choice and (view.standing if view.is_wudi else not rest):
            return WhyPlay(None, (Remark(Point.WINS_AT_ONCE),), ())
        found: list[Remark | None]
        if is_sure:
            found = [Remark(Point.WINS_SURELY)]
        elif choice is None:
            found = [self._about_owner(is_pass=True), self._about_passing()]
        else:
            found = [
                self._about_last_cards(choice),
                self._about_owner(is_pass=False),
                self._about_standing(choice),
                self._about_called_two(choice),
                self._about_hand(choice, rest),
            ]
        return WhyPlay(blunder, tuple(filter(None, found)), tuple(lot.play for lot in rest))

    def _about_last_cards(self, lot: Lot) -> Remark | None:
        """Say what a play does for a partner, or against a rival, who has a card or two left."""
        view, hidden, ranks = self._view, self._hidden, ranks_of(self._view.mine.hand)
        for seat in hidden.others:
            size = view.sizes[seat]
            if seat in self._partners:
                if size == 1 and not view.standing and lot.size == 1 and lot.rank == ranks[0]:
                    return Remark(Point.FEEDS_PARTNER, seat)
            elif size <= 2 and size < lot.size and not view.standing:
                return Remark(Point.SHUTS_OUT, seat)
            elif size == lot.size == 1 and lot.rank == ranks[-1]:
                return Remark(Point.BLOCKS, seat)
        return None

    def _about_owner(self, *, is_pass: bool) -> Remark | None:
        """Say whether a move beats or spares the player whose play stands."""
        view = self._view
        if view.standing is None:
            return None
        owner = view.standing.seat
        may_be_partner = view.declarers() is None and view.bid is not None
        if owner in self._partners:
            return Remark(Point.SPARES_PARTNER if is_pass else Point.OVERTAKES_PARTNER, owner)
        if may_be_partner and self._friendliness[owner] >= _PROBABLY:
            return Remark(Point.SPARES_LIKELY_PARTNER if is_pass else Point.OVERTAKES_LIKELY_PARTNER, owner)
        if view.sizes[owner] <= _NEARLY_OUT:
            return Remark(Point.LETS_THROUGH if is_pass else Point.STOPS, owner)
        return None

    def _about_standing(self, lot: Lot) -> Remark | None:
        """Say whether a play will stand, where that is known or decides the hand."""
        hidden = self._hidden
        if hidden.is_safe(lot):
            return Remark(Point.CANNOT_BE_BEATEN)
        if self._view.is_wudi:
            return Remark(Point.MAY_BE_BEATEN)
        for seat in hidden.others:
            if self._view.face_up[seat]:
                return Remark(Point.OPEN_HAND_CAN_BEAT, seat)
        return None

    def _about_called_two(self, lot: Lot) -> Remark | None:
        view = self._view
        is_last_two = lot.play.ranks.count(TWO) == ranks_of(view.mine.hand).count(TWO)
        return Remark(Point.REVEALS) if view.called in view.mine.hand and is_last_two else None

    def _about_hand(self, lot: Lot, rest: tuple[Lot, ...]) -> Remark | None:
        """Say what a play does to the hand's shape and strength."""
        if broken := self._broken_by(lot, rest):
            return Remark(Point.BREAKS_UP, play=broken.play)
        if self._view.is_wudi:
            return None
        if lot.burden < _STRONG:
            is_needed = sum(each.burden >= _STRONG for each in rest) > 1
            return Remark(Point.SPENDS_STRENGTH) if is_needed else None
        higher = [each for each in rest if each.kind == lot.kind and each.burden < _STRONG]
        if higher and not self._view.standing:
            return Remark(Point.LEADS_BACK, play=higher[-1].play)
        return Remark(Point.SHEDS_WEAK) if lot.burden > _WEAK or lot.size > 2 else None

    def _about_passing(self) -> Remark | None:
        """Say what the cheapest answer would have cost, or that it would have cost nothing."""
        standing = self._view.standing
        answers = beating(self._hand, LOTS[standing.play]) if standing else []
        broken = {lot: self._broken_by(lot, PLANS[self._hand - lot.packed].lots) for lot in answers}
        if whole := next((lot for lot in answers if not broken[lot]), None):
            return Remark(
                Point.MISSES_SHEDDING if whole.burden > _WEAK else Point.SAVES_STRENGTH, play=whole.play
            )
        kept = next(iter(broken.values()), None)
        return Remark(Point.AVOIDS_BREAKING, play=kept.play) if kept else None

    def _broken_by(self, lot: Lot, rest: tuple[Lot, ...]) -> Lot | None:
        """Return the planned play that this one takes cards from, if that leaves the hand no shorter."""
        if lot in self._plan or len(rest) < len(self._plan):
            return None
        sharing = (
            each for each in self._plan if each not in rest and set(each.play.ranks) & set(lot.play.ranks)
        )
        return max((each for each in sharing if each.size > 1), key=lambda each: each.size, default=None)
