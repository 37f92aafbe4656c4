"""The questions about a typed hand's chickens: the indicator, its discards, and its 责任鸡."""

from collections.abc import Iterator
from enum import Enum, auto

from bot.present.zhuoji.calculator.asking import ask_about, choose
from bot.present.zhuoji.calculator.known import ANOTHERS_WIN, ME, Known, Topic
from bot.present.zhuoji.calculator.reading import TypedHand
from bot.present.zhuoji.calculator.refusals import Mistyped
from bot.scorepad.questions import Asking
from rules.errors import Unreadable
from rules.zhuoji.events import Duty
from rules.zhuoji.settlement import counted
from rules.zhuoji.tiles import CHICKEN, Meld, MeldKind, Tile, suit_of


class Thrown(Enum):
    PLAIN = auto()
    CHARGE = auto()  # 冲锋鸡
    DUTY = auto()  # 责任鸡: another player melded it


class Indicator(Enum):
    ANY_OTHER = auto()  # than those which would change a payment


def ask_chickens(known: Known, typed: TypedHand) -> Asking[Known]:
    """Ask about the indicator, the discarded chickens and any 责任鸡.

    A hand that collects is asked for the indicator first, since that decides which discards count. Any other
    is asked last, and only about the indicators that would change what it pays.
    """
    known, said = _with_typed_discards(known, typed)
    is_asked = known.facts.indicator is None
    if is_asked and ME in known.facts.collectors:
        known, is_asked = (yield from _ask_indicator(known)), False
    if known.facts.chickens.is_blown_away:
        return known
    fixed = known.facts.options.fixed_chickens
    is_duty_said = typed.has_duty and len(fixed) == 1
    for face in fixed:
        if face in known.mine.discarded and face not in known.mine.charges and not is_duty_said:
            charged = known.noting(ME, charges=(*known.mine.charges, face))
            known = yield from choose(known, Topic.WAS_CHARGE, {True: charged, False: known}, ME, face)
    if is_duty_said and not _taken(known, CHICKEN):
        known, said = (yield from _ask_claimer(known, CHICKEN)), said | {CHICKEN}
    if not (typed.has_no_discards or known.mine.is_untouched):
        known = yield from _ask_discards(known, said)
    for face in fixed:
        if (meld := _taken(known, face)) and face not in known.mine.charges:
            known = yield from _ask_giver(known, meld, is_said=is_duty_said)
    return (yield from _ask_telling_indicator(known)) if is_asked else known


def _with_typed_discards(known: Known, typed: TypedHand) -> tuple[Known, set[Tile]]:
    """Note the discards that were typed, and return the faces of which no more need be asked.

    A 冲锋鸡 beside a discard of its face may be that discard or another, so that face is still asked about.
    """
    fixed = known.facts.options.fixed_chickens
    named = (fixed[0] if face is None and len(fixed) == 1 else face for face in typed.charges)
    charges = tuple(face for face in dict.fromkeys(named) if face is not None and face in fixed)
    discarded = (*typed.discarded, *(face for face in charges if face not in typed.discarded))
    known = known.noting(ME, discarded=discarded, charges=charges)
    for face in discarded:
        if known.spare(face) < 0:
            raise Unreadable(Mistyped.COPIES, tile=face)
    return known, set(charges) ^ set(typed.discarded)


def _taken(known: Known, face: Tile) -> Meld | None:
    """Return the hand's meld of a face, if it was made on a discard."""
    melds = (meld for meld in known.hand.melds if meld.kind is not MeldKind.CONCEALED_KONG)
    return next((meld for meld in melds if meld.tile == face), None)


def _indicators(known: Known) -> list[Tile]:
    return [face for face in known.facts.options.faces if known.spare(face) > 0]


def _ask_indicator(known: Known) -> Asking[Known]:
    faces = _indicators(known)
    suit = yield from ask_about(known, Topic.INDICATOR_SUIT, (*dict.fromkeys(map(suit_of, faces)), None))
    if suit is None:
        return known
    of_suit = (face for face in faces if suit_of(face) == suit)
    return known.but(indicator=(yield from ask_about(known, Topic.INDICATOR, of_suit)))


def _ask_telling_indicator(known: Known) -> Asking[Known]:
    turned = {face: known.but(indicator=face) for face in _indicators(known)}
    telling = {face: each for face, each in turned.items() if each.owed != known.owed}
    return (yield from choose(known, Topic.INDICATOR, {**telling, Indicator.ANY_OTHER: known}))


def _ask_discards(known: Known, said: set[Tile]) -> Asking[Known]:
    """Have the discarded chickens tapped in, one at a time."""
    while True:
        faces = [face for face in dict.fromkeys(counted(known.facts, ME)[1]) if face not in said]
        answer = yield from ask_about(known, Topic.DISCARDS, (None, *_discards(known, faces)))
        if answer is None:
            return known
        (face, thrown), mine = answer, known.mine
        if thrown is Thrown.DUTY:
            known = yield from _ask_claimer(known, face)
        else:
            charges = mine.charges + (face,) * (thrown is Thrown.CHARGE)
            known = known.noting(ME, discarded=(*mine.discarded, face), charges=charges)


def _discards(known: Known, faces: list[Tile]) -> Iterator[tuple[Tile, Thrown]]:
    mine = known.mine
    for face in faces:
        if known.spare(face) <= 0:
            continue
        firsts = (*mine.charges, *(duty.tile for duty in mine.duties))
        may_be_first = face in known.facts.options.fixed_chickens and face not in firsts
        if may_be_first:
            yield face, Thrown.CHARGE
        yield face, Thrown.PLAIN
        if may_be_first and known.spare(face) >= 3:
            yield face, Thrown.DUTY


def _ask_claimer(known: Known, face: Tile) -> Asking[Known]:
    if known.spare(face) < 3:
        raise Unreadable(Mistyped.COPIES, tile=face)
    claimer = yield from ask_about(known, Topic.DUTY_CLAIMER, known.facts.others(ME), ME, face)
    was_asked = any(duty.claimer == claimer for duty in known.mine.duties)
    known = known.noting(ME, duties=(*known.mine.duties, Duty(face, claimer)))
    if was_asked:
        return known
    ready: dict[bool | None, Known] = {True: known, False: known.noting(claimer, is_ready=False)}
    if known.facts.win == ANOTHERS_WIN and claimer not in known.burning(claimer).facts.collectors:
        ready[None] = known.burning(claimer)
    return (yield from choose(known, Topic.IS_CLAIMER_READY, ready, claimer))


def _ask_giver(known: Known, meld: Meld, *, is_said: bool) -> Asking[Known]:
    """The meld took the first discard of its face, unless another player can have discarded the fourth."""
    givers: dict[int | None, Known] = {
        seat: known.noting(seat, duties=(*known.facts.players[seat].duties, Duty(meld.tile, ME)))
        for seat in (known.facts.others(ME) if meld.giver is None else [meld.giver])
    }
    if known.spare(meld.tile) > 0 and not is_said:
        givers[None] = known
    return (yield from choose(known, Topic.DUTY_GIVER, givers, ME, meld.tile))
