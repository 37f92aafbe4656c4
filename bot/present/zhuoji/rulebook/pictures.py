"""The pictures in Zhuoji's rulebook."""

from collections.abc import Callable

from bot.present.art.diagram import Figure, diagram, example
from bot.present.art.picture import Picture
from bot.present.i18n import N_, han_or
from rules.zhuoji.options import Options
from rules.zhuoji.tiles import NAMES


def tiles(text: str, alt: str) -> Callable[[Options], Picture]:
    """Draw groups of tiles, written as `777p 3333s`, whatever the options."""
    return lambda _options: example(*map(_names, text.split()), alt=alt)


def chart(options: Options) -> Picture:
    """Draw every tile that the table plays with, above a winning hand with its parts named."""
    suits = {"m": han_or("万", "Chars"), "p": han_or("筒", "Dots"), "s": han_or("条", "Bamboo")}
    played = {NAMES[tile][-1] for tile in options.tile_set}
    rows = [
        [Figure(word, _names(f"123456789{suit}"), 52, is_beside=True)]
        for suit, word in suits.items()
        if suit in played
    ]
    run, alike = han_or("顺子", "Set"), han_or("刻子", "Set")
    parts = ((run, "123p"), (run, "456s"), (alike, "777p"), (alike, "999s"), (han_or("对子", "Pair"), "22s"))
    win = [Figure(word, _names(group), 40) for word, group in parts]
    return diagram(
        rows,
        [win],
        alt=N_(
            "The suits are characters, dots and bamboo, each from 1 to 9. One win is 1 2 3 and 7 7 7 dots, "
            "4 5 6 and 9 9 9 bamboo, and a pair."
        ),
    )


def _names(group: str) -> tuple[str, ...]:
    return tuple(rank + group[-1] for rank in group[:-1])
