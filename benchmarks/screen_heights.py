"""Measure the height of screens in Chromium, 390 pixels wide, on their worst cases.

python -m benchmarks.screen_heights [SOURCE...] [--hands N] [--save FOLDER]

A source is a game, for its table's screens, or a module of `tools.sample_pages`. With none, all are measured.
A game is played in every room, at a table with many customs, and under some sets of random options, and each
position is laid out for a random language, display and set of long names. Chromium draws the screens that are
estimated tallest, and as many more at random in case the estimate is wrong. Exits with 1 if a screen is too
tall or a row of buttons wraps.

Heights leave out the lines that Discord adds to a command's reply or a private message. The preview is
SimCord's: Discord's own apps have not been measured.
"""

import argparse
import asyncio
import random
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from pathlib import Path
from typing import NamedTuple

from bot import coach
from bot.chat.components import ViewBuilder
from bot.chat.render import Rendering, render_scene
from bot.games import GAMES
from bot.host.table.state import Table
from bot.present.i18n import in_language
from bot.present.screen import Narrow, Screen
from bot.present.table.display import Chances, Choosing, Confirming, Display, Hinting, MoreMenu, Overlay
from bot.present.text import phone
from bot.present.text.markup import using_icons
from bot.scene import Phrase, Prompt, Scene
from storage.models import Preferences
from tools.preview import Preview, Size
from tools.sample_pages import LONG_NAMES, sources
from tools.sample_scenes import NOW, emoji_files, icons_from, match_card, option_sets, played, scene_of

LANGUAGES = ("en-US", "zh-CN", "zh-TW")
DISPLAYS = ("pictures", "no pictures", "plain text")
DRAWN = 6  # of the tallest, and as many at random, for each screen in each display and language


class Kind(NamedTuple):
    source: str
    screen: str
    display: str


class Sample(NamedTuple):
    language: str
    rendering: Rendering


def screens_of(table: Table, dice: random.Random) -> Iterator[tuple[str, Scene, Overlay | None]]:
    """Yield some of what people could be looking at in one position."""
    anyone = dice.randrange(len(table.row.seats))
    if table.outcome:
        yield from (("settlement", scene_of(table, viewer), None) for viewer in (None, anyone))
        yield "⋯ menu", scene_of(table, anyone), MoreMenu()
        return
    asked = scene_of(table, table.waiting.seats[0])
    yield "board", scene_of(table, None), None
    yield "panel", asked, None
    yield "panel", scene_of(table, anyone), None
    if dice.random() < 0.1:
        seats = tuple(sitter._replace(phrase=dice.choice([None, *Phrase])) for sitter in asked.seats)
        yield "panel", asked._replace(seats=seats), None
        yield "⋯ menu", asked, MoreMenu()
        yield "confirmation", asked, Confirming(dice.choice(asked.view.mine.legal))
        yield "passing ahead", scene_of(table, anyone), Chances()
        buttons = GAMES[asked.terms.game].presenter.keypad(asked.view).moves
        for narrow in (each.does for each in buttons if isinstance(each.does, Narrow)):
            yield "choosing", asked, Choosing(narrow.choice)
    if dice.random() < 0.03:
        yield "hint", asked, Hinting(tuple(coach.hints(asked.terms.game, asked.view)))


def rendered(scene: Scene, display: str, icons: Mapping[str, str], overlay: Overlay | None) -> Rendering:
    preferences = Preferences(plain=display == "plain text", confirm=True)
    seats = tuple(
        sitter._replace(person=sitter.player and sitter.player._replace(preferences=preferences))
        for sitter in scene.seats
    )
    shown = Display(has_pictures=display == "pictures", overlay=overlay)
    return render_scene(scene._replace(seats=seats), {} if preferences.plain else icons, shown)


def page_samples(source: str, icons: Mapping[str, str]) -> dict[Kind, list[Sample]]:
    """Lay out one module's pages. A page that is the same in both displays is taken once."""
    found, seen = defaultdict[Kind, list[Sample]](list), set[Screen]()
    for language, display in product(LANGUAGES, ("pictures", "plain text")):
        has_pictures = display == "pictures"
        views = ViewBuilder("k7m2xq4p", Prompt(1, 0, 0), icons if has_pictures else {})
        with in_language(language), using_icons(views.icons):
            for name, page in sources()[source](has_pictures):
                screen = page if has_pictures else page._replace(picture=None)
                if screen not in seen:
                    seen.add(screen)
                    sample = Sample(language, Rendering(screen, views, language))
                    found[Kind(source, name, display)].append(sample)
    return found


def table_samples(game: str, hands: int, icons: Mapping[str, str]) -> dict[Kind, list[Sample]]:
    dice, found = random.Random(0), defaultdict[Kind, list[Sample]](list)
    for number, options in enumerate(option_sets(game) * hands):
        language, names = dice.choice(LANGUAGES), dice.choices(LONG_NAMES, k=4)
        for table in played(game, options, number, names, language):
            for screen, scene, overlay in screens_of(table, dice):
                for display in DISPLAYS if table.outcome else [dice.choice(DISPLAYS)]:
                    sample = Sample(language, rendered(scene, display, icons, overlay))
                    found[Kind(game, screen, display)].append(sample)
        card = rendered(match_card([table] * 8, None), "pictures", icons, None)
        found[Kind(game, "match card, 8 hands", "pictures")].append(Sample(language, card))
    return found


def chosen(found: list[Sample]) -> Iterator[Rendering]:
    for language in LANGUAGES:
        alike = [sample.rendering for sample in found if sample.language == language]
        alike.sort(key=lambda rendering: -phone.height_of(rendering.screen))
        tallest, rest = alike[:DRAWN], alike[DRAWN:]
        yield from (*tallest, *random.Random(0).sample(rest, min(DRAWN, len(rest))))


def report(kind: Kind, count: int, sizes: list[Size]) -> bool:
    """Print a row of the results. Returns whether it meets its targets."""
    limit = phone.BOARD_HEIGHT if kind.screen == "board" else phone.PANEL_HEIGHT
    tallest, wrapped = max(size.height for size in sizes), sum(size.wrapped_rows for size in sizes)
    print("|", " | ".join(map(str, (*kind, count, len(sizes), tallest, limit, wrapped))), "|", flush=True)
    return tallest <= limit and not wrapped


async def measure(wanted: Sequence[str], hands: int, folder: Path | None) -> bool:
    results = []
    print("| source | screen | display | laid out | drawn | tallest px | limit | wrapped rows |")
    async with Preview(emoji_files(), scale=1, now=NOW) as preview:
        icons = icons_from(preview.icons)
        for source in wanted:
            samples = table_samples(source, hands, icons) if source in GAMES else page_samples(source, icons)
            for kind, found in sorted(samples.items()):
                with using_icons({} if kind.display == "plain text" else icons):
                    contents = [await rendering.content() for rendering in list(chosen(found))]
                sizes = await preview.measure(contents)
                results.append(report(kind, len(found), sizes))
                if folder:
                    worst = max(range(len(sizes)), key=lambda at: (sizes[at].wrapped_rows, sizes[at].height))
                    (folder / f"{' '.join(kind)}.png").write_bytes(await preview.screenshot(contents[worst]))
    return all(results)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    every = [*GAMES, *sources()]
    parser.add_argument("sources", nargs="*", metavar="SOURCE", help=", ".join(every))
    parser.add_argument("--hands", type=int, default=8, help="for each set of options")
    parser.add_argument("--save", type=Path, metavar="FOLDER", help="keep a screenshot of each worst case")
    arguments = parser.parse_args()
    if unknown := set(arguments.sources) - set(every):
        parser.error(f"there is no source called {', '.join(sorted(unknown))}")
    if arguments.save:
        arguments.save.mkdir(parents=True, exist_ok=True)
    sys.exit(not asyncio.run(measure(arguments.sources or every, arguments.hands, arguments.save)))


if __name__ == "__main__":
    main()
