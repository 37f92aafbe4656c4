"""The coach's reasons for a Zhuoji move."""

from collections.abc import Iterator
from typing import cast

from bot.players.advice import Advice
from bot.players.zhuoji.explanations import Why, WinWhy
from bot.players.zhuoji.factors import Factor
from bot.players.zhuoji.learned.plans import Aim
from bot.present.i18n import N_, _, ngettext
from bot.present.presenter import Names
from bot.present.text.markup import dotted
from bot.present.zhuoji.customs_text import would_be_late
from bot.present.zhuoji.tile_text import icons, suit_sign
from rules.game import Move
from rules.zhuoji.chickens import Chickens
from rules.zhuoji.events import Declaration, Phase
from rules.zhuoji.settlement import VOID_TILE, WILD_BONUS, wild_values
from rules.zhuoji.tiles import BY_NAME, CHICKEN, WILD, WIND, Tiles
from rules.zhuoji.view import View
from rules.zhuoji.winnings import DECLARED

_AIMS = {
    Aim.PUNGS: N_("aims for all pungs (大对子)"),
    Aim.PAIRS: N_("aims for seven pairs (七对)"),
    Aim.EARTH_DRAGON: N_("aims for an earth dragon (地龙)"),
    Aim.FLUSH: N_("aims for one suit (清一色) in {suit}"),
}
# What each factor is called when it puts the best move ahead, and when it puts another behind.
_FACTORS = {
    Factor.READY: (N_("likelier to end ready"), N_("less likely to end ready")),
    Factor.WIN: (N_("likelier to win"), N_("less likely to win")),
    Factor.SIZE: (N_("plays for a bigger win"), N_("settles for a smaller win")),
    Factor.STAKE: (N_("scores more in chickens and kongs"), N_("scores less in chickens and kongs")),
    Factor.TO_COME: (N_("more chickens and kongs to come"), N_("fewer chickens and kongs to come")),
    Factor.DEBT: (N_("less to pay if you end unready (包鸡)"), N_("more to pay if you end unready (包鸡)")),
    Factor.GIVER: (N_("takes a rival's chicken away"), N_("lets a rival keep the chicken")),
    Factor.DRAW: (N_("better if the wall runs out"), N_("worse if the wall runs out")),
    Factor.SAFETY: (N_("safer"), N_("riskier")),
    Factor.MELD: (N_("gives less away to a pung or kong"), N_("a rival may pung or kong it")),
}
_MOST_FACES = 7
_DANGEROUS = 0.04


def why(view: View, advice: Advice, names: Names, over: Advice | None = None) -> str:
    """Give a move's reasons: what puts it behind the best or ahead of `over`, and the hand it leaves."""
    move, facts = advice.move, cast(Why | WinWhy, advice.why)
    if move.verb == "wager":
        line = _("adds {points} to each win, yours or against you; wager only if you win more than most")
        return line.format(points=move.args[0])
    if isinstance(facts, WinWhy):
        return _winning(view, facts)
    deciding = "".join(_deciding(view, move, facts, over.why if over else None))
    reasons = (
        deciding,
        *_progress(view, move, facts),
        *(gain for gain in _gains(view, move, facts) if gain not in deciding),
        *_risks(view, facts),
    )
    return _("; ").join(filter(None, reasons))


def moment(view: View, names: Names) -> str:
    wall = ngettext("{count} tile left", "{count} tiles left", view.wall).format(count=view.wall)
    if view.phase is not Phase.CLAIM or view.offer is None:
        return wall
    return dotted(
        wall, _("{name} offers {tile}").format(name=names[view.offer.giver], tile=icons(view.offer.tile))
    )


def _winning(view: View, facts: WinWhy) -> str:
    if not facts.is_best:
        line = _("wins now, but the plan is to throw a wild first: it then earns {thrown}, not {held}")
        thrown, held = _next_wild(view)
        return line.format(thrown=thrown, held=held)
    if view.options.wind_chicken or view.options.hand_chickens or view.mine.late_kongs:
        return _("wins now, so you are among those who collect")
    return _("wins now, and your chickens and kongs all count")


def _deciding(view: View, move: Move, facts: Why, worse: object) -> Iterator[str]:
    if Move(move.seat, "win") in view.mine.legal:
        is_for_wild = facts.is_best or (facts.discard is not None and view.options.is_wild(facts.discard))
        reason = _("passes up the win to throw a wild first") if is_for_wild else _("passes up the win")
        yield _ahead(reason, facts, worse) if isinstance(worse, Why) else reason
    elif isinstance(worse, Why) and worse.factor is not None:
        yield _ahead(_advantage(view, facts, worse.factor), facts, worse)
    elif facts.factor is not None:
        yield _advantage(view, facts, facts.factor) if facts.is_best else _(_FACTORS[facts.factor][1])


def _advantage(view: View, facts: Why, factor: Factor) -> str:
    """Name what puts a move ahead. Where that is a charging chicken, say what it earns."""
    if factor is Factor.STAKE and not facts.is_last_offer and (charge := _charge(view, facts)):
        return charge
    return _(_FACTORS[factor][0])


def _charge(view: View, facts: Why) -> str:
    if not facts.is_charge or facts.discard is None:
        return ""
    parts = Chickens(view.options, None).among((facts.discard,), charges=(facts.discard,))
    line = _("the first {tile} discarded earns {points} from each player if you end ready")
    return line.format(tile=icons(facts.discard), points=sum(part.points for part in parts))


def _ahead(reason: str, better: Why, worse: Why) -> str:
    """Give what puts a move ahead of another, and own up to each of its figures that looks no better."""
    drawbacks = []
    is_about_speed = worse.factor in (Factor.READY, Factor.WIN)
    if is_about_speed and _slowness(better) >= _slowness(worse):
        reason = _("{reason} once later draws and pungs are counted too").format(reason=reason)
    elif _slowness(better) > _slowness(worse):
        drawbacks.append(_("a slower hand"))
    if better.danger >= _DANGEROUS and round(better.danger, 2) > round(worse.danger, 2):
        if worse.factor is Factor.SAFETY:
            reason = _("{reason} once the size of the rivals' wins is counted too").format(reason=reason)
        else:
            drawbacks.append(_("the greater risk"))
    if 0 < _discard_win(better) < _discard_win(worse):
        drawbacks.append(_("a smaller pattern"))
    line = _("{reason}, which makes up for {drawbacks}")
    return line.format(reason=reason, drawbacks=_(" and ").join(drawbacks)) if drawbacks else reason


def _slowness(facts: Why) -> tuple[int, int]:
    """Order hands by the figures that are given for them. With no draw left, that is only being ready."""
    return (facts.distance, -facts.unseen) if facts.has_draws else (min(facts.distance, 1), 0)


def _discard_win(facts: Why) -> int:
    """Return the worth of the best pattern on which a ready hand could win a discard, or else 0."""
    may_claim = not facts.distance and any(map(facts.hand.is_own_permit, facts.useful))
    return best.value if may_claim and (best := facts.hand.best_wait()) else 0


def _next_wild(view: View) -> tuple[int, int]:
    """Return what one more wild earns the viewer if it is discarded, and if it is kept."""
    thrown, held = wild_values(view.options)
    return thrown + WILD_BONUS * (WILD not in view.sides[view.mine.seat].river), held


def _progress(view: View, move: Move, facts: Why) -> Iterator[str]:
    if move.verb == "pung" and facts.discard is not None:
        yield _("then discard {tile}").format(tile=icons(facts.discard))
    if not facts.has_draws:
        is_ready = not facts.distance
        yield _("ready on {tiles}").format(tiles=_named(facts.useful)) if is_ready else _("not ready")
        if view.walls and view.walls[move.seat]:
            yield _("another's wall runs out before your next draw")
        else:
            yield _("you have no draw left")
        return
    if facts.aim in _AIMS:
        yield _(_AIMS[facts.aim]).format(suit="" if facts.suit is None else suit_sign(facts.suit))
    tiles = _named(facts.useful)
    if not facts.distance:
        yield _("ready on {tiles}, {count} unseen").format(tiles=tiles, count=facts.unseen)
        return
    yield ngettext(
        "needs {count} good draw to be ready", "needs {count} good draws to be ready", facts.distance
    ).format(count=facts.distance)
    if len(facts.useful) > _MOST_FACES:
        yield _("{count} unseen tiles are good draws").format(count=facts.unseen)
    elif facts.useful:
        yield _("helped by {tiles}, {count} unseen").format(tiles=tiles, count=facts.unseen)


def _gains(view: View, move: Move, facts: Why) -> Iterator[str]:
    if move.verb == "kong":
        yield _kong(view, move)
    elif move.verb == "declare":
        yield _declaration(view, move)
    elif not facts.distance and facts.has_draws and not view.sides[view.mine.seat].declared:
        if points := _discard_win(facts):
            yield _("can win on a discard, with a pattern worth {points}").format(points=points)
        else:
            yield _("no permit (通行证), so you need to draw it")
    if not facts.is_last_offer:  # or else the hand is drawn, and no chicken is paid
        yield from _chickens(view, facts)


def _chickens(view: View, facts: Why) -> Iterator[str]:
    options = view.options
    is_wild_thrown = facts.discard is not None and options.is_wild(facts.discard)
    if is_wild_thrown:
        line = _(
            "if you end ready, a thrown wild (癞子鸡) earns {thrown} from each player, and a kept one {held}"
        )
        thrown, held = _next_wild(view)
        yield line.format(thrown=thrown, held=held)
    if charge := _charge(view, facts):
        yield charge
    elif (
        facts.is_best
        and facts.factor is Factor.STAKE
        and facts.discard is not None
        and CHICKEN in facts.hand.tiles
    ):
        yield _("keeps your chicken")
    if options.wind_chicken and (is_wild_thrown or facts.is_charge):
        yield _("no chicken is paid if {tile} is flipped (吹风鸡)").format(tile=icons(WIND))


def _kong(view: View, move: Move) -> str:
    if move.args and would_be_late(view, BY_NAME[move.args[0]]):
        if view.options.permit:
            return _("a late kong (憨包豆) earns no kong points, but draws a tile and is a permit (通行证)")
        return _("a late kong (憨包豆) earns no kong points, but draws a tile")
    if view.options.permit:
        return _("a kong scores if you end ready, draws a tile, and is a permit (通行证)")
    return _("a kong scores if you end ready, and draws a tile")


def _declaration(view: View, move: Move) -> str:
    points = DECLARED[Declaration.SOFT if move.args else Declaration.HARD]
    if view.options.permit:
        return _("adds {points} to a win and needs no permit, but locks your hand").format(points=points)
    return _("adds {points} to a win, but locks your hand").format(points=points)


def _risks(view: View, facts: Why) -> Iterator[str]:
    if view.options.void_penalty and facts.hand.void_tiles:
        yield _("you pay {points} for each void tile that you end with (查缺)").format(points=VOID_TILE)
    if facts.danger >= _DANGEROUS:
        yield _("about a {chance:.0%} risk that someone wins on it").format(chance=facts.danger)


def _named(tiles: Tiles) -> str:
    return icons(*tiles) if len(tiles) <= _MOST_FACES else _("{count} kinds of tile").format(count=len(tiles))
