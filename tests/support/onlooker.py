"""Someone who has watched a dealt hand, and answers the scorepad's questions about it.

They look at the tiles on the table and remember what was called out. They never see the hand's facts, so a
question that cannot be answered from what it says, or that is never asked, shows as a wrong bill.
"""

from collections.abc import Iterator
from typing import Any

from bot.scorepad import jiaoer
from bot.scorepad.questions import Finished, Question, Scorer, Setting, Special
from bot.scorepad.zhuoji.sheet import TAKEN, Ending, Topic, Wilds
from rules.game import Seat
from rules.jiaoer.contracts import Contract
from rules.jiaoer.state import State as JiaoErState
from rules.zhuoji.events import Event, Happening
from rules.zhuoji.facts import Kong, Way
from rules.zhuoji.hand import Reading
from rules.zhuoji.state import State
from rules.zhuoji.tiles import WILD, Meld, MeldKind, Tile, suit_of

_KONGS = (Happening.DIRECT_KONG, Happening.CONCEALED_KONG, Happening.ADDED_KONG)
_CALLED = (Happening.DISCARD, Happening.PUNG, *_KONGS)


def entered(scorer: Scorer[Any], setting: Setting, state: Any) -> tuple[list[tuple[Question[Any], Any]], Any]:
    """Enter a finished hand. Returns each question with its answer, and the facts that they gave."""
    onlooker = ZhuojiOnlooker(state) if isinstance(state, State) else JiaoErOnlooker(state)
    asked, answers = [], ""
    while not isinstance(step := scorer.follow(setting, answers), Finished):
        asked.append((step, onlooker.answer(step)))
        answers += step.mark(asked[-1][1])
    return asked, step.facts


class JiaoErOnlooker:
    def __init__(self, state: JiaoErState) -> None:
        self._state = state

    def answer(self, question: Question[Any]) -> object:
        bid, holder = self._state.bid, self._state.holder
        assert bid
        match question.topic:
            case jiaoer.Topic.DECLARER:
                return bid.seat
            case jiaoer.Topic.CONTRACT:
                return (Contract.HIDDEN_BAO, None) if holder == bid.seat else (Contract(bid.verb), holder)
            case jiaoer.Topic.ENDER:
                return self._state.ender
        return Special.SAVE


class ZhuojiOnlooker:
    def __init__(self, state: State) -> None:
        self._state, self._players = state, state.players
        self._last = state.events[-1]
        self._claimed = self._last.tile if state.winners and self._last.other is not None else None
        self._indicator = state.wall[0] if state.wall else None
        self._to_tell = list(self._rare())
        self._telling: tuple[Topic, Seat, Any] | None = None

    def answer(self, question: Question[Any]) -> object:
        """Return one of the question's choices."""
        state, seat, tile = self._state, question.seat, next(iter(question.pieces), None)
        match question.topic:
            case Topic.WINNER:
                return state.winners[0] if len(state.winners) == 1 else self._no_one_winner()
            case Topic.WAY:
                way = self._way()
                return (way, self._last.other) if (way, self._last.other) in question.choices else (way, None)
            case Topic.GIVER:
                return self._last.other
            case Topic.WINNERS:
                return tuple(sorted(state.winners))
            case Topic.FIRST_WINNER:
                return min(state.winners, key=lambda each: (each - state.dealer) % len(self._players))
            case Topic.PATTERN:
                return self._shown(seat)._replace(hard_bonus=0)
            case Topic.HARD_WIN:
                return bool(self._shown(seat).hard_bonus)
            case Topic.WAGER:
                return self._players[seat].wager
            case Topic.READY:
                return tuple(
                    each for each in state.seats if each not in state.winners and self._is_ready(each)
                )
            case Topic.BEST_WAIT:
                return self._players[seat].hand.best_wait()
            case Topic.INDICATOR_SUIT:
                return None if self._indicator is None else suit_of(self._indicator)
            case Topic.INDICATOR:
                return self._indicator
            case Topic.WON_ON:
                return self._claimed if self._claimed in question.choices else None
            case Topic.FIRST_DISCARD | Topic.DUTY_GIVER | Topic.DUTY_CLAIMER:
                return self._first_discard(question.topic, tile)
            case Topic.CHICKENS:
                counts = tuple(self._copies(seat, each) for each in question.pieces)
                return Special.NOBODY_ELSE if self._has_nobody_else_any(question) else counts
            case Topic.DISCARDED:
                return self._players[seat].river.count(tile)
            case Topic.WILDS:
                is_all = not any(any(self._wilds(each)) for each in state.seats[seat:])
                return (
                    Special.NOBODY_ELSE
                    if is_all and Special.NOBODY_ELSE in question.choices
                    else self._wilds(seat)
                )
        return self._tell_the_rest(question)

    def _no_one_winner(self) -> Ending:
        return Ending.SEVERAL if self._state.winners else Ending.DRAWN

    def _way(self) -> Way:
        if self._last.what is Happening.ROBBED_KONG:
            return Way.ROBBED_KONG
        called = [each for each in self._state.events if each.what in _CALLED]
        if self._last.what is Happening.SELF_DRAW:
            return Way.REPLACEMENT if called and called[-1].what in _KONGS else Way.SELF_DRAW
        return Way.HOT_DISCARD if len(called) > 1 and called[-2].what in _KONGS else Way.DISCARD

    def _shown(self, winner: Seat) -> Reading:
        hand = self._players[winner].hand
        return (hand if self._claimed is None else hand.plus(self._claimed)).reading(self._last.tile)

    def _is_ready(self, seat: Seat) -> bool:
        return seat in self._state.winners or self._players[seat].hand.is_ready()

    def _first_discard(self, topic: object, tile: Tile) -> object:
        called = [each for each in self._state.events if each.what in _CALLED]
        at = next(
            (at for at, each in enumerate(called) if each.what is Happening.DISCARD and each.tile == tile), -1
        )
        if at < 0 or (at == len(called) - 1 and self._last.what is Happening.WIN):
            return None
        then: Event | None = called[at + 1] if at + 1 < len(called) else None
        if then is None or then.what not in (Happening.PUNG, Happening.DIRECT_KONG):
            return called[at].seat
        return {Topic.FIRST_DISCARD: TAKEN, Topic.DUTY_GIVER: called[at].seat}.get(topic, then.seat)

    def _copies(self, seat: Seat, tile: Tile) -> int:
        """Count a face where the question says to look."""
        player, options = self._players[seat], self._state.options
        is_fixed = tile in options.fixed_chickens
        if not self._is_ready(seat):
            face_up = [each for each in player.hand.melds if each.kind is not MeldKind.CONCEALED_KONG]
            return is_fixed * (sum(each.tiles.count(tile) for each in face_up) + player.river.count(tile))
        discards = player.river if is_fixed or not options.hand_chickens else ()
        won_on = seat in self._state.winners and tile == self._claimed
        return (player.hand.tiles + player.hand.melded + discards).count(tile) + won_on

    def _wilds(self, seat: Seat) -> Wilds:
        hand, river = self._players[seat].hand, self._players[seat].river
        wilds = Wilds(hand.tiles.count(WILD), river.count(WILD), hand.melded.count(WILD))
        return wilds if self._is_ready(seat) else Wilds()

    def _has_nobody_else_any(self, question: Question[Any]) -> bool:
        """Whether the shortcut is offered, and the page lists all who have any of these faces."""
        return Special.NOBODY_ELSE in question.choices and all(
            tile in told.hidden + told.melded + told.discarded or not self._copies(seat, tile)
            for seat, told in enumerate(question.facts.players)
            for tile in question.pieces
        )

    def _rare(self) -> Iterator[tuple[Topic, Seat, Any]]:
        """Yield what someone at the table would speak up about, before the hand is saved."""
        for seat, player in enumerate(self._players):
            yield from ((Topic.KONG, seat, meld) for meld in player.hand.melds if meld.is_kong)
            if player.declared:
                yield Topic.DECLARER, seat, player.declared
            has_moved = any(each.seat == seat and each.what in _CALLED for each in self._state.events)
            if seat in self._state.winners and not has_moved:
                yield Topic.UNTOUCHED, seat, None
            if player.penalty:
                yield Topic.MISSED_WIN, seat, player.penalty
            if player.dealt_void:
                yield Topic.DEALT_VOID, seat, None
            if player.hand.void_tiles and player.has_discarded:
                yield Topic.VOID_HOLDER, seat, len(player.hand.void_tiles)

    def _tell_the_rest(self, question: Question[Any]) -> object:
        if question.topic is Topic.REVIEW:
            while self._to_tell:
                topic, seat, _detail = self._telling = self._to_tell.pop(0)
                if (choice := seat if topic is Topic.KONG else topic) in question.choices:
                    return choice
            return Special.SAVE
        if self._telling is None:  # a kong of wilds is asked about at once
            self._telling = next(
                each for each in self._to_tell if each[0] is Topic.KONG and each[2].tile == WILD
            )
            self._to_tell.remove(self._telling)
        topic, seat, detail = self._telling
        if question.topic is Topic.KONG:
            return self._kong(seat, detail)
        if question.topic is Topic.MISSED_PATTERN:
            return next(each for each in question.choices if each.value == detail)
        return seat if question.topic is topic else detail

    def _kong(self, seat: Seat, meld: Meld) -> Kong | None:
        if meld.tile in self._players[seat].late_kongs:
            return None
        return Kong(meld.kind, giver=meld.giver if meld.kind is MeldKind.DIRECT_KONG else None)
