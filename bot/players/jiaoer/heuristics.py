"""Quick rules for leading and following. The normal player uses them, and the hard one spars with them."""

from bot.players.jiaoer.hand_splitting import BOMBS, PLANS, Lot, Packed, beating

_STRONG = 0.0  # a burden under this usually keeps the lead
_SLACK = 0.9  # the burden that a hand will take on in order to beat a rival


def lead(hand: Packed, rival_size: int, friend_size: int) -> Lot:
    """Choose a play to lead. The sizes are the fewest cards held by a rival, and by a known partner."""
    lots = PLANS[hand].lots
    if len(lots) == 1:
        return lots[0]
    weak = [lot for lot in lots if lot.burden >= _STRONG]
    if len(weak) <= 1:  # play the strong ones first, and keep the weak one for last
        strong = (lot for lot in lots if lot.burden < _STRONG)
        return max(strong, key=lambda lot: (lot.size != rival_size, lot.burden))
    if friend_size == 1 and rival_size > 1:
        return next((lot for lot in weak if lot.size == 1), weak[0])
    if rival_size <= 2:
        return next((lot for lot in weak if lot.size != rival_size), weak[-1])
    return weak[0]


def follow(hand: Packed, standing: Lot, their_size: int, is_friend: bool) -> Lot | None:
    """Choose a play that beats `standing`, or None to pass. Its owner has `their_size` cards left."""
    best, least = None, 99.0
    for lot in beating(hand, standing):
        if lot.packed == hand:
            return lot
        rest = PLANS[hand - lot.packed]
        # A strong play spent is not all loss, for it may take the lead.
        burden = rest.burden + 0.4 * lot.burden
        if lot.burden < _STRONG and len(rest.lots) == 1:
            burden -= 3
        if burden < least:
            best, least = lot, burden
    if best is None:
        return None
    loss = least - PLANS[hand].burden
    if is_friend:
        return best if loss < -1.5 or (loss < -0.3 and their_size > 3) else None
    if their_size <= 3:
        return best
    return best if loss < (_SLACK if best.kind != BOMBS[0].kind or their_size < 7 else 0) else None
