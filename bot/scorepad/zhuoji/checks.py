"""Refusing facts that no Zhuoji hand can have. A refusal's `seat` is the one at fault."""

from collections.abc import Sequence

from rules.errors import Refusal
from rules.game import Seat
from rules.zhuoji.events import Declaration
from rules.zhuoji.facts import Facts, Way
from rules.zhuoji.hand import Pattern
from rules.zhuoji.legal import is_excused_permit
from storage.scorepads.models import PadReason

_MOST_MELDS = 4


def require_possible(facts: Facts, late_kongs: Sequence[Seat]) -> None:
    """Raise `Refusal` if nothing that is said later could make these facts a hand."""
    for seat in facts.seats:
        if reason := _against(facts, seat, len(facts.players[seat].kongs) + late_kongs.count(seat)):
            raise Refusal(reason, seat=seat)


def lacking(facts: Facts, late_kongs: Sequence[Seat]) -> Refusal | None:
    """Return why the hand cannot be saved yet: its win needs a kong or a permit that has not been entered."""
    if (win := facts.win) is None:
        return None
    with_kongs = {*late_kongs, *(seat for seat in facts.seats if facts.players[seat].kongs)}
    if (seat := _drew_replacement(facts)) in set(kong_holders(facts)) - with_kongs:
        return Refusal(PadReason.NO_KONG, seat=seat)
    if win.way is not Way.DISCARD or win.giver is None or not facts.options.permit:
        return None
    for seat in set(win.winners) - with_kongs:
        winner = facts.players[seat]
        # A 硬胡 is paid as plain even if, with its wilds, it is a pattern that needs no permit.
        is_plain = winner.reading and winner.reading.value + winner.reading.hard_bonus == 1
        if is_plain and not is_excused_permit(winner, facts.players[win.giver]):
            return Refusal(PadReason.NO_PERMIT, seat=seat)
    return None


def kong_holders(facts: Facts) -> list[Seat]:
    """Return the seats whose kongs change the bill."""
    return sorted(facts.collectors + facts.unready * facts.options.kong_penalty) if facts.win else []


def _drew_replacement(facts: Facts) -> Seat | None:
    win = facts.win
    if win and win.way is Way.REPLACEMENT:
        return win.winners[0]
    return win.giver if win and win.way is Way.HOT_DISCARD else None


def _against(facts: Facts, seat: Seat, kongs: int) -> PadReason | None:
    player, win = facts.players[seat], facts.win
    pattern = player.reading and player.reading.pattern
    has_kong = kongs or seat == _drew_replacement(facts)
    has_meld = (
        has_kong
        or player.wilds_melded
        or pattern in (Pattern.SINGLE, Pattern.EARTH_DRAGON)
        or (win and (win.way, win.giver) == (Way.ROBBED_KONG, seat))
        or any(duty.claimer == seat for each in facts.players for duty in each.duties)
    )
    if kongs > _MOST_MELDS:
        return PadReason.FIFTH_KONG
    if has_meld and pattern in (Pattern.PAIRS, Pattern.DRAGON):
        return PadReason.PAIRS_WITH_MELD
    if has_kong and pattern is Pattern.EARTH_DRAGON:
        return PadReason.EARTH_DRAGON_WITH_KONG
    if player.declared and (has_meld or not player.is_ready):
        return PadReason.DECLARED_WITH_MELD if has_meld else PadReason.DECLARED_UNREADY
    if player.declared is Declaration.HARD and seat == facts.dealer:
        return PadReason.DEALER_DECLARED_HARD
    has_discarded = (
        player.discarded
        or player.charges
        or player.duties
        or player.declared is Declaration.SOFT
        or (seat == facts.dealer and win and not win.way.is_self_drawn)
    )
    return PadReason.NOT_UNTOUCHED if player.is_untouched and (has_meld or has_discarded) else None
