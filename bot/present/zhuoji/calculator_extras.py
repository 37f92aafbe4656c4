"""What a typed hand's chickens and kongs earn, or cost if it is not ready."""

from itertools import product

from babel.dates import get_day_names

from bot.present.i18n import _, current_language
from bot.present.text.markup import bold, lines, quoted
from bot.present.zhuoji.outcome_text import part_name
from bot.present.zhuoji.parsing import TypedHand
from bot.present.zhuoji.tile_text import face, faces
from rules.game import Part
from rules.zhuoji.chickens import Chickens
from rules.zhuoji.facts import Kong, of_hand
from rules.zhuoji.hand import Hand
from rules.zhuoji.settlement import exposed_chickens, kong_part, wild_parts
from rules.zhuoji.tiles import WILD, Meld, MeldKind


def earned(hand: Hand, typed: TypedHand, chickens: Chickens) -> tuple[str, ...]:
    """Describe what a ready or complete hand collects besides its pattern."""
    kongs = _kongs(hand, typed)
    caught = _blown_away() if chickens.is_blown_away else _caught(hand, typed, chickens)
    return caught, lines(_("Kongs 豆, from each other player:"), quoted(*kongs)) if kongs else ""


def forfeited(hand: Hand, typed: TypedHand, chickens: Chickens) -> tuple[str, ...]:
    """Describe what a hand that is not ready pays, if someone else wins."""
    every_way = product(*([Meld(kind, meld.tile) for kind in meld.kinds] for meld in typed.melds))
    exposed = (exposed_chickens(hand.options, of_hand(hand._replace(melds=melds))) for melds in every_way)
    fines = sorted({sum(part.points for part in chickens.among(tiles, ())) for tiles in exposed})
    fine = _("It pays {points} to each ready player for its melded chickens (包鸡).")
    kongs = _kongs(hand, typed) if hand.options.kong_penalty else []
    owed = fine.format(points=_(" or ").join(bold(str(each)) for each in fines)) if any(fines) else ""
    unready = lines(
        _("A hand that is not ready collects nothing for chickens or kongs."),
        _blown_away() if chickens.is_blown_away else owed,
    )
    return unready, lines(
        _("It pays each ready player for its kongs (包杠):"), quoted(*kongs)
    ) if kongs else ""


def _caught(hand: Hand, typed: TypedHand, chickens: Chickens) -> str:
    # Another player's wild earns nothing as a wild, and 胡 does not say whose it was.
    is_in_doubt = hand.options.wild and typed.winning == WILD and not typed.is_self_drawn
    wilds = [
        part for _kind, part in wild_parts(hand.options, of_hand(hand.minus(WILD) if is_in_doubt else hand))
    ]
    parts = chickens.collected(hand.tiles + hand.melded, river=(), charges=())
    total = sum(part.points for part in (*parts, *wilds))
    return lines(
        _("🐔 Chickens, the bonus tiles: **{points}** from each other player").format(points=total),
        quoted(
            *map(_priced, parts),
            *(_priced(part, _("wilds 癞子") if part.piece else "") for part in wilds),
            _("The winning wild counts too if you drew it: type 自摸.") if is_in_doubt else "",
            _flipped(chickens),
            _weekday(chickens),
        ),
    )


def _blown_away() -> str:
    return _("The indicator 5筒 blows the chickens away (吹风鸡): none is paid.")


def _priced(part: Part, prefix: str = "") -> str:
    return f"{prefix} {part_name(part)} = {bold(str(part.points))}".strip()


def _flipped(chickens: Chickens) -> str:
    if chickens.indicator is None:
        return _("Give the indicator (捉鸡牌) to count flipped chickens.")
    return _("The indicator {indicator} flips {tiles}.").format(
        indicator=face(chickens.indicator), tiles=faces(chickens.flipped)
    )


def _weekday(chickens: Chickens) -> str:
    if chickens.weekday is None:
        return ""
    day = get_day_names(locale=current_language().replace("-", "_"))[chickens.weekday - 1]
    return _("{day}'s weekday chickens (星期鸡) are {tiles}.").format(
        day=day, tiles=faces(chickens.weekday_faces)
    )


def _kongs(hand: Hand, typed: TypedHand) -> list[str]:
    """Price each kong, as every kind that it may be."""
    kongs = [meld for meld in typed.melds if MeldKind.PUNG not in meld.kinds]
    rows = [
        _(" or ").join(_priced(kong_part(hand.options, Kong(kind, kong.tile))) for kind in kong.kinds)
        for kong in kongs
    ]
    if any(MeldKind.DIRECT_KONG in kong.kinds for kong in kongs):
        rows.append(_("A direct kong (直杠) is between you and its discarder alone."))
    if hand.options.late_kong and any(MeldKind.ADDED_KONG in kong.kinds for kong in kongs):
        rows.append(_("An added kong that was put off (憨包豆) counts for nothing."))
    return rows
