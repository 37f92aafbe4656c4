"""Jiao Er players in styles that the hard player never trained with, to check that its strength carries over.

paizhuo simulate jiaoer --player hard --against benchmarks.jiaoer_rivals:team --fixed-call
"""

from benchmarks.baselines import after, fewest_plays, jiaoer
from rules.game import Move
from rules.jiaoer.cards import SEATS, TWO, parse_cards, ranks_of
from rules.jiaoer.plays import Form, Play, classify, counts_of
from rules.jiaoer.view import View

_QUEEN = TWO - 3
_NEARLY_OUT = 4  # cards


def team(view: View) -> Move:
    """Keep the hand to its fewest plays, and play for the side.

    It feeds a partner who is nearly out, leads what a rival who is nearly out cannot follow, plays high just
    before the declarer, and saves its 2s and jokers until they matter. It bids as the baseline does.
    """
    if view.is_bidding:
        return jiaoer(view)
    seat, plays = view.mine.seat, _plays(view)
    counts = counts_of(ranks_of(view.mine.hand))
    left = {move: fewest_plays(after(counts, play)) for move, play in plays.items()}
    if plays and min(left.values()) == 0:
        return min(plays, key=left.__getitem__)
    whole = {move: play for move, play in plays.items() if left[move] < fewest_plays(counts)}
    if view.standing is None:
        return _team_lead(view, plays, whole)

    owner, following = view.standing.seat, (seat + 1) % SEATS
    is_before_rival = following not in view.partners()
    singles = [move for move, play in plays.items() if play.form is Form.SINGLE]
    if singles and is_before_rival and view.sizes[following] == 1:
        return singles[-1]
    cheap = [move for move, play in whole.items() if play.rank < TWO and play.form is not Form.BOMB]
    if owner in view.partners():
        low = [move for move in cheap if plays[move].rank < _QUEEN and view.sizes[owner] > _NEARLY_OUT]
        return next(iter(low), Move(seat, "pass"))
    if cheap:
        return cheap[-1] if is_before_rival and view.bid and following == view.bid.seat else cheap[0]
    is_urgent = view.sizes[owner] <= _NEARLY_OUT
    matters = is_urgent or view.sizes[owner] <= 2 * _NEARLY_OUT or fewest_plays(counts) <= _NEARLY_OUT
    spare = [move for move in plays if left[move] == fewest_plays(counts)]
    answers = [*whole, *spare, *(plays if is_urgent else ())] if matters else []
    return next(iter(answers), Move(seat, "pass"))


def pushy(view: View) -> Move:
    """Lead the longest play that keeps combinations whole, and beat every play but a known partner's."""
    if view.is_bidding:
        return jiaoer(view)
    plays, counts = _plays(view), counts_of(ranks_of(view.mine.hand))
    left = {move: fewest_plays(after(counts, play)) for move, play in plays.items()}
    if view.standing is None:
        return min(plays, key=lambda move: (left[move], plays[move].form is Form.BOMB, -len(move.args)))
    if not plays or (view.standing.seat in view.partners() and min(left.values())):
        return Move(view.mine.seat, "pass")
    return min(plays, key=left.__getitem__)


def _team_lead(view: View, plays: dict[Move, Play], whole: dict[Move, Play]) -> Move:
    partners = view.partners()
    rivals = set(range(SEATS)) - partners - {view.mine.seat}
    partner_size = min((view.sizes[each] for each in partners), default=99)
    rival_size = min(view.sizes[each] for each in rivals)
    fitting = [move for move in plays if len(move.args) == partner_size]
    if partner_size <= 2 and partner_size <= rival_size and fitting:
        return fitting[0]
    if rival_size <= 2:
        return next((move for move in whole if len(move.args) != rival_size), list(whole)[-1])
    return next(iter(whole))


def _plays(view: View) -> dict[Move, Play]:
    """Return the legal plays, cheapest first."""
    return {move: play for move in view.mine.legal if (play := classify(ranks_of(parse_cards(move.args))))}
