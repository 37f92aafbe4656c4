"""Measure the height of a table's screens in Chromium, 390 pixels wide, on the worst positions of many hands.

python -m benchmarks.screen_heights [--hands N] [--save FOLDER]

Every room is played, and a table with many customs, and some sets of random options. Each position is laid
out for a random language, display and set of long names. Chromium then draws the positions that are estimated
tallest, and as many more at random in case the estimate is wrong. Exits with 1 if a screen is too tall or a
row of buttons wraps.
"""

import argparse
import asyncio
import random
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from bot import coach
from bot.chat.render import Rendering, render_scene
from bot.games import GAMES
from bot.host.table.state import Table
from bot.present.i18n import in_language
from bot.present.options import ROOM
from bot.present.pages.table_options import TableOptions
from bot.present.screen import Narrow
from bot.present.table.display import Chances, Choosing, Confirming, Display, Hinting, MoreMenu, Overlay
from bot.present.text import phone
from bot.present.text.markup import using_icons
from bot.scene import Phrase, Scene
from bot.simulation.invariants import random_options
from rules.game import Json
from storage.models import Preferences, Terms
from tools.preview import Preview, Size
from tools.sample_scenes import MANY_CUSTOMS, NOW, emoji_files, icons_from, match_card, played, scene_of

LANGUAGES = ("en-US", "zh-CN", "zh-TW")
DISPLAYS = ("pictures", "no pictures", "plain text")
NAMES = ("W" * 32, "Maximiliana Featherstonehaugh-Ng", "贵阳" * 16, "🐔" * 32)  # Discord allows 32 characters
RANDOM_SETS = 9  # of options
DRAWN = 6  # of the tallest, and as many at random, for each screen in each display and language


class Kind(NamedTuple):
    game: str
    screen: str
    display: str


class Sample(NamedTuple):
    language: str
    rendering: Rendering


def option_sets(game: str) -> list[Json]:
    entry = GAMES[game]
    rooms = [entry.options.changed({}, ROOM, room) for room in entry.options.values(ROOM)] or [{}]
    if game == "zhuoji":
        rooms.append(MANY_CUSTOMS)
    return [*rooms, *(random_options(entry.rules, random.Random(number)) for number in range(RANDOM_SETS))]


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


def option_pages(game: str, language: str) -> list[Rendering]:
    entry = GAMES[game]
    with in_language(language):
        pages = TableOptions(entry.options, entry.presenter)
        terms = [Terms(game, options, 64, "relaxed") for options in option_sets(game)]
        screens = {pages.page("t", each, key, is_editable=True) for each in terms for key in pages.names()}
    return [Rendering(screen) for screen in sorted(screens, key=str)]


def samples(game: str, hands: int, icons: Mapping[str, str]) -> dict[Kind, list[Sample]]:
    dice, found = random.Random(0), defaultdict[Kind, list[Sample]](list)
    for number, options in enumerate(option_sets(game) * hands):
        language, names = dice.choice(LANGUAGES), dice.choices(NAMES, k=4)
        for table in played(game, options, number, names, language):
            for screen, scene, overlay in screens_of(table, dice):
                for display in DISPLAYS if table.outcome else [dice.choice(DISPLAYS)]:
                    sample = Sample(language, rendered(scene, display, icons, overlay))
                    found[Kind(game, screen, display)].append(sample)
        card = rendered(match_card([table] * 8, None), "pictures", icons, None)
        found[Kind(game, "match card, 8 hands", "pictures")].append(Sample(language, card))
    for language in LANGUAGES:
        pages = option_pages(game, language)
        found[Kind(game, "options", "plain text")] += (Sample(language, page) for page in pages)
    return found


def chosen(found: list[Sample]) -> Iterator[Rendering]:
    for language in LANGUAGES:
        alike = [sample.rendering for sample in found if sample.language == language]
        alike.sort(key=lambda rendering: -phone.height_of(rendering.screen))
        yield from alike[:DRAWN]
        yield from random.Random(0).sample(alike, min(DRAWN, len(alike)))


def report(kind: Kind, count: int, sizes: list[Size]) -> bool:
    """Print a row of the results. Returns whether it meets its targets."""
    limit = phone.BOARD_HEIGHT if kind.screen == "board" else phone.PANEL_HEIGHT
    tallest, wrapped = max(size.height for size in sizes), sum(size.wrapped_rows for size in sizes)
    print("|", " | ".join(map(str, (*kind, count, len(sizes), tallest, limit, wrapped))), "|", flush=True)
    return tallest <= limit and not wrapped


async def measure(hands: int, folder: Path | None) -> bool:
    results = []
    print("| game | screen | display | laid out | drawn | tallest px | limit | wrapped rows |")
    async with Preview(emoji_files(), scale=1, now=NOW) as preview:
        icons = icons_from(preview.icons)
        for game in GAMES:
            for kind, found in sorted(samples(game, hands, icons).items()):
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
    parser.add_argument("--hands", type=int, default=8, help="for each set of options")
    parser.add_argument("--save", type=Path, metavar="FOLDER", help="keep a screenshot of each worst case")
    arguments = parser.parse_args()
    sys.exit(not asyncio.run(measure(arguments.hands, arguments.save)))


if __name__ == "__main__":
    main()
