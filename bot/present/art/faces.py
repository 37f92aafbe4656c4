"""Drawing the faces of tiles and cards, on a canvas of `WIDTH` by `HEIGHT`."""

import re

from PIL import Image, ImageDraw

from bot.present.art.cards import draw_card
from bot.present.art.glyphs import ENGRAVED, write
from bot.present.art.picture import BACK, Colour

WIDTH, HEIGHT = 180, 240

RED, GREEN, BLUE, BLACK = Colour.RED, Colour.GREEN, Colour.BLUE, Colour.BLACK
IVORY, JADE, EDGE = Colour.IVORY, Colour.JADE, "#8d8a7c"

_FACE_HEIGHT = 218  # of a tile, above its jade back
_INK: dict[str, str] = {"r": RED, "g": GREEN, "b": BLUE}

# By rank: the size of each mark, and each one's x and y in percent of the face, with its ink.
_DOTS = {
    2: (42, "50,27g 50,73b"),
    3: (32, "26,21b 50,50r 74,79g"),
    4: (35, "28,28b 72,28g 28,72g 72,72b"),
    5: (29, "25,22b 75,22g 50,50r 25,78g 75,78b"),
    6: (28, "31,18g 69,18g 31,55r 69,55r 31,82r 69,82r"),
    7: (23, "21,15g 50,24g 79,33g 33,62r 67,62r 33,85r 67,85r"),
    8: (24, "32,15b 68,15b 32,38b 68,38b 32,62b 68,62b 32,85b 68,85b"),
    9: (25, "20,20b 50,20b 80,20b 20,50r 50,50r 80,50r 20,80g 50,80g 80,80g"),
}
_BAMBOOS = {
    2: (88, "50,27g 50,73g"),
    3: (88, "50,27g 28,73g 72,73g"),
    4: (88, "29,27g 71,27g 29,73g 71,73g"),
    5: (88, "21,27g 79,27g 50,50r 21,73g 79,73g"),
    6: (88, "21,27g 50,27g 79,27g 21,73g 50,73g 79,73g"),
    7: (58, "50,19r 21,50g 50,50g 79,50g 21,81g 50,81g 79,81g"),
    8: (88, "16,27g 84,27g 16,73g 84,73g"),
    9: (58, "21,19g 50,19r 79,19g 21,50g 50,50r 79,50g 21,81g 50,81r 79,81g"),
}


def face(name: str, *, is_in_fan: bool = False, has_numeral: bool = False, badge: str = "") -> Image.Image:
    """Draw a tile such as `5s`, or a card such as `card:5s`. In a fan, a card is read by its left edge.

    Only a tile takes a numeral or a badge.
    """
    image = Image.new("RGBA", (WIDTH, HEIGHT), (141, 138, 124, 0))
    pen = ImageDraw.Draw(image)
    if name.startswith("card:"):
        pen.rounded_rectangle((2, 2, WIDTH - 3, HEIGHT - 3), 18, IVORY, EDGE, 4)
        draw_card(image, name.removeprefix("card:"), is_in_fan=is_in_fan)
        return image
    pen.rounded_rectangle((2, 30, WIDTH - 3, HEIGHT - 2), 24, IVORY if name == BACK else JADE, EDGE, 3)
    pen.rounded_rectangle((2, 2, WIDTH - 3, _FACE_HEIGHT), 24, JADE if name == BACK else IVORY, EDGE, 3)
    if name == BACK:
        return image
    (engrave, ink), rank = _SUITS[name[1]], int(name[0])
    if has_numeral:  # the engraving makes way, so that the numeral hides no dot or cane
        engraving = Image.new("RGBA", (WIDTH, _FACE_HEIGHT), IVORY + "00")
        engrave(engraving, ImageDraw.Draw(engraving), rank)
        image.alpha_composite(engraving.resize((122, 146), Image.Resampling.LANCZOS), (53, 68))
        write(image, (38, 49), str(rank), 112, ink, widest=58)
    else:
        engrave(image, pen, rank)
    if badge:
        x = WIDTH - 85 if has_numeral else 0
        pen.rounded_rectangle((x, 0, x + 84, 84), 20, RED, IVORY, 4)
        write(image, (x + 42, 42), badge, 72, IVORY, widest=72)
    return image


def cockerel() -> Image.Image:
    """Draw the bird of the 幺鸡 without its tile."""
    image = Image.new("RGBA", (WIDTH, _FACE_HEIGHT))
    _bird(ImageDraw.Draw(image))
    return image


def _marks(layout: str) -> list[tuple[float, float, str]]:
    found = re.findall(r"(\d+),(\d+)(\w)", layout)
    return [(WIDTH * int(x) / 100, _FACE_HEIGHT * int(y) / 100, _INK[ink]) for x, y, ink in found]


def _characters(image: Image.Image, pen: ImageDraw.ImageDraw, rank: int) -> None:
    write(image, (WIDTH / 2, 60), ENGRAVED[rank - 1], 112, BLACK)
    write(image, (WIDTH / 2, 162), "萬", 112, RED)


def _dots(image: Image.Image, pen: ImageDraw.ImageDraw, rank: int) -> None:
    if rank == 1:
        for radius, colour in ((76, GREEN), (62, IVORY), (55, BLUE), (41, IVORY), (33, RED), (10, IVORY)):
            pen.circle((WIDTH / 2, _FACE_HEIGHT / 2), radius, colour)
        return
    size, layout = _DOTS[rank]
    for x, y, ink in _marks(layout):
        for share, fill in ((1, ink), (0.58, IVORY), (0.36, ink)):
            pen.circle((x, y), size * share, fill)


def _bamboo(image: Image.Image, pen: ImageDraw.ImageDraw, rank: int) -> None:
    if rank == 1:
        _bird(pen)
        return
    length, layout = _BAMBOOS[rank]
    for x, y, ink in _marks(layout):
        _cane(pen, (x, y - length / 2 + 8), (x, y + length / 2 - 8), ink)
    if rank == 8:  # its inner canes lean together, into a W over an M
        for x in (52, 128):
            _cane(pen, (x, 92), (90, 36), GREEN)
            _cane(pen, (x, 130), (90, 186), GREEN)


_SUITS = {"m": (_characters, RED), "p": (_dots, BLUE), "s": (_bamboo, GREEN)}  # with a numeral's ink


def _cane(pen: ImageDraw.ImageDraw, start: tuple[float, float], end: tuple[float, float], ink: str) -> None:
    pen.line((start, end), ink, 21)
    for share in (0, 0.5, 1):
        x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
        pen.ellipse((x - 16, y - 7, x + 16, y + 7), ink)
    pen.line((start, end), IVORY, 3)


def _bird(pen: ImageDraw.ImageDraw) -> None:
    """Draw the 幺鸡 as a cockerel."""
    for box, ink in (((92, 34, 176, 170), GREEN), ((102, 62, 178, 176), RED), ((108, 90, 176, 180), BLUE)):
        pen.arc(box, 170, 320, ink, 15)
    for x in (70, 98):
        pen.line(((x, 160), (x, 200), (x - 18, 203)), RED, 8)
    pen.ellipse((32, 96, 140, 176), GREEN)
    pen.polygon(((36, 62), (74, 56), (96, 110), (33, 134)), GREEN)
    pen.chord((64, 96, 128, 160), 0, 190, BLUE, IVORY, 4)
    for x, y in ((40, 36), (55, 28), (70, 35)):
        pen.circle((x, y), 12, RED)
    pen.ellipse((25, 68, 43, 96), RED)
    pen.circle((54, 59), 22, GREEN)
    pen.polygon(((36, 50), (10, 62), (36, 70)), "#e69500")
    pen.circle((50, 56), 8, IVORY)
    pen.circle((49, 56), 4, BLACK)
