"""The coach's reasons for a Jiao Er move."""

from collections.abc import Iterable, Iterator
from typing import cast

from bot.players.advice import Advice
from bot.players.jiaoer.bids import WhyBid
from bot.players.jiaoer.blunders import Flaw
from bot.players.jiaoer.explanations import Point, Remark, WhyPlay
from bot.players.jiaoer.hard import at_stake
from bot.present.i18n import N_, _, ngettext
from bot.present.jiaoer.card_text import faces, rank_text
from bot.present.jiaoer.moves import label
from bot.present.presenter import Names
from bot.present.text.markup import dotted, listed, unbroken
from rules.game import Move
from rules.jiaoer.contracts import Contract
from rules.jiaoer.plays import Play
from rules.jiaoer.view import View

_MOST_REMARKS = 2
_SURE = (Point.WINS_AT_ONCE, Point.WINS_SURELY)
_OVERTAKING = (Point.OVERTAKES_PARTNER, Point.OVERTAKES_LIKELY_PARTNER)
_DRAWBACKS = (
    *_OVERTAKING,
    Point.LETS_THROUGH,
    Point.OPEN_HAND_CAN_BEAT,
    Point.MAY_BE_BEATEN,
    Point.BREAKS_UP,
    Point.SPENDS_STRENGTH,
    Point.MISSES_SHEDDING,
)

_FLAWS = {
    Flaw.MISSES_WIN: N_("misses a certain win"),
    Flaw.LETS_RIVAL_OUT: N_("{name} is next with one card, and may go out"),
    Flaw.GIVES_UP: N_("gives {name} the lead, with one play left"),
    Flaw.KEEPS_PARTNER_IN: N_("{name} is on your side with one card, and needs your lowest"),
}
_POINTS = {
    Point.WINS_AT_ONCE: N_("wins at once"),
    Point.WINS_SURELY: N_("wins however the cards lie"),
    Point.FEEDS_PARTNER: N_("the easiest card for {name}, on your side, to go out on"),
    Point.SHUTS_OUT: N_("{name} has too few cards to follow it"),
    Point.BLOCKS: N_("the hardest card for {name} to go out on"),
    Point.SPARES_PARTNER: N_("leaves it to {name}, who is on your side"),
    Point.SPARES_LIKELY_PARTNER: N_("leaves it to {name}, who is probably on your side"),
    Point.OVERTAKES_PARTNER: N_("takes over from {name}, who is on your side"),
    Point.OVERTAKES_LIKELY_PARTNER: N_("takes over from {name}, who is probably on your side"),
    Point.LETS_THROUGH: N_("lets {name} through, who is nearly out"),
    Point.STOPS: N_("stops {name}, who is nearly out"),
    Point.CANNOT_BE_BEATEN: N_("no rival can beat it"),
    Point.OPEN_HAND_CAN_BEAT: N_("{name} can beat it"),
    Point.MAY_BE_BEATEN: N_("cards that are still out could beat it"),
    Point.REVEALS: N_("shows that you hold the called 2"),
    Point.BREAKS_UP: N_("breaks up {play}"),
    Point.AVOIDS_BREAKING: N_("keeps {play} whole"),
    Point.SPENDS_STRENGTH: N_("may win the lead, but is then gone"),
    Point.SAVES_STRENGTH: N_("saves {play} for later"),
    Point.SHEDS_WEAK: N_("gets rid of cards that are hard to play"),
    Point.LEADS_BACK: N_("{play} can win the lead back"),
    Point.MISSES_SHEDDING: N_("gives up a chance to play {play}"),
}


def why(view: View, advice: Advice, names: Names, over: Advice | None = None) -> str:
    """Give a move's reasons. If it is `over` another, they have the figure that decides between the two."""
    facts = cast(WhyBid | WhyPlay, advice.why)
    if isinstance(facts, WhyBid):
        clauses = [*_bid(view, facts, names), _bid_over(view, advice, over) if over else ""]
    elif over:
        clauses = [_play_over(view, advice, over), *_play(advice.move, facts, names, is_better=True)]
    else:
        clauses = [*_play(advice.move, facts, names, is_better=False)]
    return _("; ").join(filter(None, clauses))


def moment(view: View, names: Names) -> str:
    if view.is_bidding:
        return _("Bidding")
    sizes = listed(
        f"{names[seat]} ({size})" for seat, size in enumerate(view.sizes) if seat != view.mine.seat
    )
    task = _("Your lead")
    if view.standing:
        task = _("{name} played {cards}").format(
            name=names[view.standing.seat], cards=faces(view.standing.cards)
        )
    return dotted(task, _("cards left: {sizes}").format(sizes=sizes))


def _bid(view: View, facts: WhyBid, names: Names) -> Iterator[str]:
    if facts.contract is Contract.DRAGON:
        yield _("wins at once")
    elif facts.contract is None:
        yield _passing(view, names)
    else:
        is_call = facts.contract is Contract.CALL
        line = _("gets a partner, for {points} pts") if is_call else _("alone, for {points} pts from each")
        yield line.format(points=view.options.stake(facts.contract))
        yield from _hand(facts)
        yield _chance(facts.chance)


def _bid_over(view: View, better: Advice, worse: Advice) -> str:
    """Compare two bids by their points, since the one that wins less often may be worth more."""
    more, less = (f"{each.worth:+.1f}".replace("-", "−") for each in (better, worse))
    if more == less or cast(WhyBid, better.why).contract is Contract.DRAGON:
        return ""
    line = _("it averages {more} points, against {less} for “{other}”")
    if more.startswith("−"):
        line = _("every choice loses on average, this one least: {more} points, against {less} for “{other}”")
    return line.format(more=more, less=less, other=label(view, worse.move))


def _play_over(view: View, better: Advice, worse: Advice) -> str:
    """Compare two plays by their chances, since the remarks on each may seem to favour the worse."""
    if cast(WhyPlay, worse.why).blunder or any(
        each.point in _SURE for each in cast(WhyPlay, better.why).remarks
    ):
        return ""
    more, less = (round(50 + 50 * each.worth / at_stake(view)) for each in (better, worse))
    line = _("your side wins about {more}% of the time, against {less}% with “{other}”")
    return line.format(more=more, less=less, other=label(view, worse.move)) if more > less else ""


def _passing(view: View, names: Names) -> str:
    if view.bid is None:
        return _("leaves the lead to another player")
    if view.called in view.mine.hand:
        return _("you hold the called 2, so you play with {name}").format(name=names[view.bid.seat])
    return _("you defend against {name}, for less at stake").format(name=names[view.bid.seat])


def _hand(facts: WhyBid) -> Iterator[str]:
    """Say what makes a hand fit for a contract, or unfit."""
    if facts.contract is Contract.WUDI:
        if facts.weak:
            yield _("{play} could be beaten").format(play=_plays(facts.weak[:1]))
        return
    if facts.strong:
        yield _("hard to beat: {plays}").format(plays=_plays(facts.strong))
    else:
        yield _("nothing to win the lead with")
    if count := len(facts.weak):
        yield ngettext("{count} play is easy to beat", "{count} plays are easy to beat", count).format(
            count=count
        )


def _play(move: Move, facts: WhyPlay, names: Names, *, is_better: bool) -> Iterator[str]:
    """Say what a play does. The better of two has its drawbacks last, and named as such."""
    if blunder := facts.blunder:
        yield _(_FLAWS[blunder.flaw]).format(name="" if blunder.seat is None else names[blunder.seat])
        return
    remarks = facts.remarks[:_MOST_REMARKS]
    drawbacks = [each for each in remarks if is_better and each.point in _DRAWBACKS]
    yield from (_remark(each, names) for each in remarks if each not in drawbacks)
    if facts.rest and move.verb != "pass":
        yield _("leaves {plays}").format(plays=_plays(facts.rest))
    if drawbacks:
        price = _("; ").join(_remark(each, names) for each in drawbacks)
        yield _("worth the price: {drawbacks}").format(drawbacks=price)
        if any(each.point in _OVERTAKING for each in drawbacks):
            yield _("if you go out first, your partner wins too")


def _remark(remark: Remark, names: Names) -> str:
    point, seat, play = remark
    return _(_POINTS[point]).format(
        name="" if seat is None else names[seat], play=_plays([play] if play else [])
    )


def _plays(plays: Iterable[Play]) -> str:
    return " / ".join(unbroken(*rank_text(play.ranks).split()) for play in plays)


def _chance(chance: float) -> str:
    """Give a chance in round figures, since it is an estimate."""
    if chance < 0.075:
        return _("your side is unlikely to win")
    return _("your side wins about {chance:.0%} of the time").format(
        chance=min(0.95, round(chance * 20) / 20)
    )
