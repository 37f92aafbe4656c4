"""What a table says of its wagers (估卖), own walls (复式) and weekday (星期鸡), and of a seat's secrets."""

from babel.dates import get_day_names

from bot.present.i18n import _, current_language
from bot.present.presenter import Names
from bot.present.text.markup import bold, dotted, listed
from bot.present.zhuoji.tile_text import icons
from rules.zhuoji.tiles import Tile
from rules.zhuoji.view import View


def wagers_line(view: View, names: Names) -> str:
    """List every seat's wager, once all are in."""
    if view.sides[0].wager is None:
        return ""
    wagers = (
        _("{name} +{points}").format(name=name, points=side.wager)
        for name, side in zip(names, view.sides, strict=True)
    )
    return _("Wagers 估卖: {wagers}").format(wagers=listed(wagers))


def walls_line(view: View) -> str:
    """Say how many tiles each own wall has left, in the order of the seats, with the viewer's in bold."""
    own = view.own and view.own.seat
    walls = "/".join(bold(str(left)) if seat == own else str(left) for seat, left in enumerate(view.walls))
    return walls and _("Walls: {walls}").format(walls=walls)


def day_name(weekday: int, language: str) -> str:
    """Name a day of the week, counting from 1 for Monday."""
    return str(get_day_names(locale=language.replace("-", "_"))[weekday - 1])


def weekday_name(weekday: int) -> str:
    return _("{day} 星期鸡 ({rank})").format(day=day_name(weekday, current_language()), rank=weekday)


def weekday_line(weekday: int) -> str:
    line = _("{day} 星期鸡: each {rank} scores 1 more.")
    return line.format(day=day_name(weekday, current_language()), rank=weekday)


def secrets_line(view: View) -> str:
    """Tell the viewer of their own 原缺 and 憨包豆, which the others learn only at the settlement."""
    own = view.mine
    late = _("late kong 憨包豆 {tiles}").format(tiles=icons(*own.late_kongs)) if own.late_kongs else ""
    secrets = dotted(_("dealt void 原缺") if own.dealt_void else "", late)
    return secrets and _("🔒 Your secret: {secrets}").format(secrets=secrets)


def would_be_late(view: View, kong: Tile) -> bool:
    """Return whether the viewer's kong of this tile, in their own turn, would be a 憨包豆."""
    return view.options.late_kong and kong in view.mine.hand.melded and kong != view.mine.drawn
