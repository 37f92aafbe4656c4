"""Making a hand of what was typed, and refusing one that no seat could hold."""

from collections import Counter

from bot.present.zhuoji.calculator.reading import TypedHand
from bot.present.zhuoji.calculator.refusals import Mistyped
from rules.errors import Illegal, Unreadable
from rules.zhuoji.facts import Way
from rules.zhuoji.hand import Hand
from rules.zhuoji.options import Options
from rules.zhuoji.reasons import Reason
from rules.zhuoji.tiles import SUITS, Meld, Suit, suit_of


def checked_hand(typed: TypedHand, options: Options) -> Hand:
    """Build the hand, with its winning tile. Raises `Refusal` if no seat could hold it."""
    melds = tuple(Meld(meld.kinds[0], meld.tile) for meld in typed.melds)
    hand = Hand(options, tuple(typed.tiles), melds, typed.void)
    count = len(hand.tiles) + 3 * len(melds)
    if typed.winning is None:
        if count not in (13, 14):
            raise Unreadable(Mistyped.SIZE, count=count)
    elif count == 13:
        hand = hand.plus(typed.winning)
    elif count != 14 or typed.winning not in hand.tiles:  # or else it says which of the 14 came last
        raise Unreadable(Mistyped.SIZE_OF_WIN, count=count + 1)
    turned_up = () if typed.indicator is None else (typed.indicator,)
    for tile in Counter(hand.tiles + hand.melded + turned_up + tuple(typed.discarded)) - Counter(
        options.tile_set
    ):
        raise Unreadable(Mistyped.COPIES, tile=tile)
    if any(suit_of(meld.tile) == hand.void for meld in melds):
        raise Illegal(Reason.VOID_SUIT)
    if typed.ways == (Way.REPLACEMENT,) and not any(meld.is_kong for meld in melds):
        raise Unreadable(Mistyped.NEEDS_KONG)
    if typed.declared and not options.declaring:
        raise Unreadable(Mistyped.NO_DECLARING)
    has_discarded = typed.discarded or typed.charges or typed.has_duty
    if (typed.declared and melds) or (typed.is_untouched and (melds or has_discarded)):
        raise Unreadable(Mistyped.TOO_EARLY)
    return hand


def with_each_void(hand: Hand) -> list[Hand]:
    """Return the hand with each void suit that it could have: one that it lacks, or else any not melded."""
    if not hand.options.void_suit or hand.void is not None:
        return [hand]
    unmelded = set(range(len(SUITS))) - set(map(suit_of, hand.melded))
    return [hand._replace(void=suit) for suit in sorted(unmelded - suits_of(hand) or unmelded)]


def suits_of(hand: Hand) -> set[Suit]:
    """Return the suits of the hand and its melds. A wild in hand has none."""
    held = [tile for tile in hand.tiles if not hand.options.is_wild(tile)]
    return set(map(suit_of, (*held, *hand.melded)))


def is_waiting(hand: Hand) -> bool:
    return len(hand.tiles) % 3 == 1
