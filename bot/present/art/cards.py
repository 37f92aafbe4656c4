"""Drawing playing cards, on a canvas of a tile's size."""

from PIL import Image, ImageDraw

from bot.present.art.glyphs import write
from bot.present.art.picture import Colour

_SUITS = {"s": ("♠", Colour.BLACK), "h": ("♥", Colour.RED), "d": ("♦", Colour.RED), "c": ("♣", Colour.BLACK)}
_INDEX = 47  # the middle of the strip that shows in a fan


def draw_card(image: Image.Image, name: str, *, is_in_fan: bool) -> None:
    """Draw on a blank card: one such as `5s`, a joker or a back. In a fan, it is read by its left edge."""
    pen, middle = ImageDraw.Draw(image), image.width / 2
    if name == "back":
        _back(pen, *image.size)
    elif name in ("LJ", "BJ"):
        _joker(image, pen, is_big=name == "BJ")
    else:
        rank, (suit, ink) = name[0].replace("T", "10"), _SUITS[name[1]]
        if is_in_fan:
            write(image, (_INDEX, 58), rank, 112, ink, widest=76)
            write(image, (_INDEX, 146), suit, 76, ink)
            write(image, (140, 196), suit, 66, ink)
        else:
            write(image, (middle, 70), rank, 138, ink)
            write(image, (middle, 176), suit, 100, ink)


def _back(pen: ImageDraw.ImageDraw, width: int, height: int) -> None:
    pen.rounded_rectangle((16, 16, width - 17, height - 17), 10, Colour.BLUE)
    x, y = width / 2, height / 2
    for size, ink in ((52, Colour.IVORY), (38, Colour.BLUE), (18, Colour.IVORY)):
        pen.polygon(((x, y - 1.5 * size), (x + size, y), (x, y + 1.5 * size), (x - size, y)), ink)


def _joker(image: Image.Image, pen: ImageDraw.ImageDraw, *, is_big: bool) -> None:
    """Draw a jester beside the word: the big joker in colour, and the little one in black and white."""
    ink, other, bell = (
        (Colour.RED, Colour.BLUE, Colour.GOLD) if is_big else (Colour.BLACK, Colour.IVORY, Colour.IVORY)
    )
    for at, letter in enumerate("JOKER"):
        write(image, (32, 32 + 43 * at), letter, 58, ink)
    collar = ((92, 168), (64, 204), (96, 198), (114, 226), (132, 198), (164, 204), (136, 168))
    pen.polygon(collar, ink)
    pen.circle((114, 146), 38, Colour.IVORY, ink, 6)
    for x in (100, 128):
        pen.circle((x, 143), 6, Colour.BLACK)
    pen.chord((94, 140, 134, 174), 10, 170, ink)
    for horn, fill in (
        (((92, 122), (114, 30), (136, 122)), other),
        (((76, 126), (68, 56), (114, 104), (114, 126)), ink),
        (((152, 126), (160, 56), (114, 104), (114, 126)), ink),
    ):
        pen.polygon(horn, fill, other if is_big and fill is other else ink, 5)
        pen.circle(horn[1], 11, bell, ink, 4)
