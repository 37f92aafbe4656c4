"""Drawing each kind of sprite in full colour. The painter keeps the results, so each is drawn once."""

from functools import lru_cache

from PIL import Image, ImageChops, ImageDraw

from bot.present.art import faces
from bot.present.art.glyphs import lettering, write
from bot.present.art.palette import MASK, SEAT_COLOURS
from bot.present.art.picture import AVATAR, Avatar, Box, Colour, Dial, Disc, Label, Piece, Pile, Sprite

NUMBER = 24  # pixels across the seat's number, on the corner of a portrait
SOLID = 90  # the least alpha of a pixel that is painted

_SCALE = 3  # Pillow's shapes are jagged, so they are drawn this much too large and reduced


@lru_cache(4096, typed=True)
def width_of(sprite: Sprite) -> int:
    match sprite:
        case Label():
            padding = sprite.height // 3 if sprite.is_tag else 0
            return lettering(sprite.text, _type_size(sprite)).width + padding
        case Avatar():
            return AVATAR
        case Disc() | Dial():
            return sprite.size
        case _:
            return sprite.width


def height_of(sprite: Sprite) -> int:
    return sprite.height if isinstance(sprite, Piece | Pile | Label | Box) else width_of(sprite)


def draw(sprite: Sprite, *, has_numerals: bool = False) -> Image.Image:
    match sprite:
        case Piece():
            return _piece(sprite, has_numeral=has_numerals)
        case Pile():
            return _pile(sprite)
        case Label():
            return _label(sprite)
        case Box():
            return _box(sprite, radius=12)
        case Avatar():
            return _seat_disc(sprite.seat, AVATAR, Colour.GOLD if sprite.is_lit else Colour.NIGHT)
        case Disc():
            return _seat_disc(sprite.seat, sprite.size, Colour.NIGHT)
        case Dial():
            return _dial(sprite)


def _seat_disc(seat: int, size: int, ring: Colour) -> Image.Image:
    """Draw a seat's number on a disc of its colour."""
    image, pen = _canvas(size, size)
    centre = image.width / 2
    pen.circle((centre, centre), centre - 1, SEAT_COLOURS[seat], ring, round(image.width / 14))
    write(image, (centre, centre), str(seat + 1), image.width * 0.78, Colour.IVORY)
    return image.reduce(_SCALE)


def _canvas(width: int, height: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGBA", (width * _SCALE, height * _SCALE))
    return image, ImageDraw.Draw(image)


def _piece(piece: Piece, *, has_numeral: bool = False) -> Image.Image:
    image = faces.face(piece.name, is_in_fan=True, has_numeral=has_numeral, badge=piece.badge)
    if piece.is_masked:
        image = ImageChops.multiply(image, Image.new("RGBA", image.size, MASK))
    pen = ImageDraw.Draw(image)
    if piece.is_ringed:
        pen.rounded_rectangle((0, 0, faces.WIDTH - 1, faces.HEIGHT - 1), 24, None, Colour.ORANGE, 15)
    return image.resize((piece.width, piece.height), Image.Resampling.LANCZOS)


def _pile(pile: Pile) -> Image.Image:
    """Each piece keeps the dark outline that the painter would give it."""
    piece, image = _piece(pile.piece), Image.new("RGBA", (pile.width, pile.height))
    outlined = Image.alpha_composite(Image.new("RGBA", piece.size, Colour.SHADE), piece)
    for place in pile.places:
        image.paste(outlined, place, piece.getchannel("A").point(lambda alpha: 255 * (alpha >= SOLID)))
    return image


def _type_size(label: Label) -> int:
    return label.height * 7 // 8 if label.is_tag else label.height


def _label(label: Label) -> Image.Image:
    width = width_of(label)
    if label.is_tag:
        image = _box(Box(width, label.height, label.ground), radius=label.height // 4)
    else:
        image = Image.new("RGBA", (width, label.height), label.ground + "00")
    write(image, (width / 2, label.height / 2), label.text, _type_size(label), label.ink)
    return image


def _box(box: Box, radius: int) -> Image.Image:
    image, pen = _canvas(box.width, box.height)
    corners = (0, 0, image.width - 1, image.height - 1)
    pen.rounded_rectangle(corners, radius * _SCALE, box.fill, box.outline, 2 * _SCALE)
    return image.reduce(_SCALE)


def _dial(dial: Dial) -> Image.Image:
    image, pen = _canvas(dial.size, dial.size)
    half = image.width / 2
    pen.rounded_rectangle((0, 0, image.width - 1, image.height - 1), half * 0.3, Colour.NIGHT)
    for x, y in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        # A side's light is a trapezium: each corner is so far outwards, and so far along the side.
        corners = ((0.92, -0.74), (0.92, 0.74), (0.72, 0.54), (0.72, -0.54))
        points = [
            (half * (1 + x * out + y * along), half * (1 + y * out + x * along)) for out, along in corners
        ]
        pen.polygon(points, Colour.GOLD if (x, y) == dial.lit else Colour.SHADE)
    return image.reduce(_SCALE)
