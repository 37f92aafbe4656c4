"""Photograph the screens of tables and events at phone width, in both themes.

python -m tools.screenshots FOLDER [--language zh-CN] [--plain]   one sheet of every screen, for each theme
python -m tools.screenshots --readme                              the pictures in docs/images
"""

import argparse
import asyncio
import io
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from PIL import Image

from bot import coach
from bot.chat.render import Rendering, render_scene
from bot.host.table.state import Table
from bot.present.i18n import in_language
from bot.present.table.display import Chances, Choosing, Display, Hinting, MoreMenu, Overlay
from bot.scene import Scene
from rules.game import Json, SeatView
from tools.preview import Preview, Theme
from tools.sample_pages.events import event_screens
from tools.sample_scenes import (
    MANY_CUSTOMS,
    NOW,
    SCORES,
    emoji_files,
    icons_from,
    match_card,
    played,
    scene_of,
)

_README = {"en-US": Path("docs/images/phone.png"), "zh-CN": Path("docs/images/phone.zh-CN.png")}
_IN_README = ("zhuoji turn", "zhuoji settlement", "jiaoer turn")
_NAMES = {"en-US": ("East", "South", "West", "North")}
_CHINESE_NAMES = ("东风", "南风", "西风", "北风")
_GAP = 16
_ACROSS = 4
_THEMES: tuple[Theme, ...] = ("dark", "light")

Shot = tuple[Scene, Overlay | None]


def shots(language: str) -> dict[str, Shot]:
    """Choose a telling position for each screen, from hands that computer players play."""
    found: dict[str, Shot] = {}
    options: dict[str, Json] = {"zhuoji": {"black_chicken": True}, "jiaoer": {}}
    names = _NAMES.get(language, _CHINESE_NAMES)
    for game, chosen in options.items():
        hands = [list(played(game, chosen, 2 * number, names, language)) for number in range(8)]
        found |= {f"{game} {name}": shot for name, shot in _shots_of(game, hands)}
    hands = [list(played("zhuoji", MANY_CUSTOMS, 2 * number, names, language)) for number in range(8)]
    return found | {f"customs {name}": shot for name, shot in _shots_of("zhuoji", hands)}


def _shots_of(game: str, hands: Sequence[Sequence[Table]]) -> Iterator[tuple[str, Shot]]:
    def asked(wanted: Callable[[set[str]], bool]) -> Scene:
        """Return the fitting decision that is nearest to two thirds of the way through its hand."""
        scenes = (
            (abs(at / len(hand) - 0.67), scene_of(table, table.waiting.seats[0]))
            for hand in hands
            for at, table in enumerate(hand[:-1])
        )
        fitting = (each for each in scenes if wanted(_verbs(each[1].view)))
        return min(fitting, key=lambda each: each[0])[1]

    turn = asked(lambda verbs: bool(verbs & {"discard", "play"}))
    ending = max(
        (hand[-1] for hand in hands), key=lambda table: max(table.outcome.scores) if table.outcome else 0
    )
    yield "start", (scene_of(hands[0][0], hands[0][0].waiting.seats[0]), None)
    yield "turn", (turn, None)
    if game == "zhuoji":
        yield "claim", (asked(lambda verbs: {"win", "pass"} <= verbs), None)
        yield "waiting", (scene_of(hands[0][12], (hands[0][12].waiting.seats[0] + 2) % 4), Chances())
    else:
        lead = next(each for each in hands[1] if "play" in _verbs(each.view(each.waiting.seats[0])))
        for name, choice in (("lead", ""), ("straights", "straight")):
            yield name, (scene_of(lead, lead.waiting.seats[0]), Choosing(choice))
        led = hands[1][hands[1].index(lead) + 1]
        yield "waiting", (scene_of(led, (led.waiting.seats[0] + 1) % 4), None)
    yield "hint", (turn, Hinting(tuple(coach.hints(game, turn.view))))
    yield "more", (turn, MoreMenu())
    yield "board", (scene_of(hands[1][len(hands[1]) * 2 // 3], None), None)
    assert ending.outcome
    totals = [before + points for before, points in zip(SCORES, ending.outcome.scores, strict=False)]
    yield "settlement", (scene_of(ending, 0, totals), None)
    yield "card", (match_card([hand[-1] for hand in hands], None), None)


def _verbs(view: SeatView | None) -> set[str]:
    return {move.verb for move in view.mine.legal} if view else set()


def sheet(pngs: Sequence[bytes]) -> Image.Image:
    """Lay screenshots side by side, on their own background."""
    images = [Image.open(io.BytesIO(png)).convert("RGB") for png in pngs]
    width, height = images[0].width + _GAP, max(image.height for image in images) + _GAP
    size = (width * min(_ACROSS, len(images)), height * -(-len(images) // _ACROSS))
    result = Image.new("RGB", size, images[0].getpixel((0, 0)))
    for at, image in enumerate(images):
        result.paste(image, (at % _ACROSS * width, at // _ACROSS * height + _GAP // 2))
    return result


async def photographed(
    wanted: Mapping[str, Shot], language: str, theme: Theme, *, is_plain: bool = False
) -> Image.Image:
    async with Preview(emoji_files(), now=NOW, locale=language) as preview:
        icons, pngs = {} if is_plain else icons_from(preview.icons), []
        for scene, overlay in wanted.values():
            rendering = render_scene(scene, icons, Display(has_pictures=not is_plain, overlay=overlay))
            pngs.append(await preview.screenshot(await rendering.content(), theme))
    return sheet(pngs)


async def photographed_evening(language: str, theme: Theme) -> Image.Image:
    async with Preview({}, now=NOW, locale=language, rich_embeds=True) as preview:
        with in_language(language):
            contents = [
                await Rendering(screen, locale=language).content() for screen in event_screens().values()
            ]
        return sheet([await preview.screenshot(content, theme) for content in contents])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    where = parser.add_mutually_exclusive_group(required=True)
    where.add_argument("folder", type=Path, nargs="?")
    where.add_argument("--readme", action="store_true")
    parser.add_argument("--language", default="en-US", choices=["en-US", "zh-CN", "zh-TW"])
    parser.add_argument("--plain", action="store_true")
    arguments = parser.parse_args()
    if arguments.readme:
        for language, path in _README.items():
            every = shots(language)
            image = asyncio.run(photographed({name: every[name] for name in _IN_README}, language, "dark"))
            image.quantize(256, dither=Image.Dither.NONE).save(path, optimize=True)
        return
    arguments.folder.mkdir(parents=True, exist_ok=True)
    every = shots(arguments.language)
    for table in ("zhuoji", "customs", "jiaoer"):
        wanted = {name: shot for name, shot in every.items() if name.startswith(table)}
        for theme in _THEMES:
            image = asyncio.run(photographed(wanted, arguments.language, theme, is_plain=arguments.plain))
            image.save(arguments.folder / f"{table}.{theme}.png")
    for theme in _THEMES:
        image = asyncio.run(photographed_evening(arguments.language, theme))
        image.save(arguments.folder / f"event.{theme}.png")


if __name__ == "__main__":
    main()
