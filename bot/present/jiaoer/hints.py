"""The coach's reasons for a Jiao Er move."""

from collections.abc import Iterator

from bot.players.advice import Advice
from bot.players.jiaoer.bids import WhyBid
from bot.players.jiaoer.hard import WhyPlay
from bot.present.i18n import _, ngettext
from bot.present.jiaoer.card_text import faces, rank_text
from bot.present.markup import dotted, listed
from bot.present.presenter import Names
from rules.game import Move
from rules.jiaoer.contracts import Contract
from rules.jiaoer.view import View

_LIKELY = 0.6


def why(view: View, advice: Advice, names: Names) -> str:
    facts: WhyBid | WhyPlay = advice.why
    clauses = _bid(view, facts) if isinstance(facts, WhyBid) else _play(view, advice.move, facts, names)
    return _("; ").join(clauses)


def moment(view: View, names: Names) -> str:
    if view.is_bidding:
        return _("Bidding")
    sizes = listed(f"{names[seat]} {size}" for seat, size in enumerate(view.sizes) if seat != view.mine.seat)
    task = _("Your lead")
    if view.standing:
        task = _("{name} played {cards}").format(
            name=names[view.standing.seat], cards=faces(view.standing.cards)
        )
    return dotted(task, _("cards left: {sizes}").format(sizes=sizes))


def _bid(view: View, facts: WhyBid) -> Iterator[str]:
    if facts.contract is Contract.DRAGON:
        yield _("wins at once")
        return
    if facts.contract is None:
        yield _("leaves the lead to another player")
    else:
        line = (
            _("with a partner, for {points}")
            if facts.contract is Contract.CALL
            else _("alone, for {points} from each")
        )
        yield line.format(points=view.options.stake(facts.contract))
        yield ngettext("your hand takes {count} play", "your hand takes {count} plays", facts.plays).format(
            count=facts.plays
        )
    yield _chance(facts.chance)


def _play(view: View, move: Move, facts: WhyPlay, names: Names) -> Iterator[str]:
    is_wudi = view.bid is not None and view.bid.verb == "wudi"
    if move.verb == "play" and (view.standing if is_wudi else not facts.rest):
        yield _("wins at once")
        return
    if facts.owner is not None and (line := _towards(move, facts.friendliness, view.sizes[facts.owner])):
        yield line.format(name=names[facts.owner])
    if facts.is_top:
        yield _("no card still out can beat it")
    if facts.breaks:
        yield _("breaks up a combination")
    if facts.rest:
        plays = " / ".join(rank_text(play.ranks) for play in facts.rest)
        yield (_("keeps {plays}") if move.verb == "pass" else _("leaves {plays}")).format(plays=plays)
    yield _chance(facts.chance)


def _towards(move: Move, friendliness: float, size: int) -> str:
    """Say whether a move beats or spares the player whose play stands."""
    is_pass = move.verb == "pass"
    if friendliness > 0.999:
        return (
            _("leaves it to {name}, who is on your side")
            if is_pass
            else _("takes over from {name}, who is on your side")
        )
    if friendliness >= _LIKELY:
        return (
            _("leaves it to {name}, who is probably on your side")
            if is_pass
            else _("takes over from {name}, who is probably on your side")
        )
    if size <= 3:
        return (
            _("lets {name} through, who is nearly out") if is_pass else _("stops {name}, who is nearly out")
        )
    return ""


def _chance(chance: float) -> str:
    """Give a chance in round figures, since it comes from a small sample."""
    if chance < 0.075:
        return _("your side is unlikely to win")
    return _("your side wins about {chance:.0%} of the time").format(
        chance=min(0.95, round(chance * 20) / 20)
    )
