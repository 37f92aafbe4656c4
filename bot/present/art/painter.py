"""Painting a picture as a PNG, by pasting sprites that are already in the shared palette."""

import io
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageOps

from bot.present.art import png, sprites
from bot.present.art.canvas import Canvas, Pixels, Stamp
from bot.present.art.chart import plot
from bot.present.art.palette import (
    CLEAR,
    FELT_CENTRE,
    FELT_EDGE,
    PORTRAIT_COLOURS,
    WOOD_EDGE,
    indexed,
    shared_colours,
)
from bot.present.art.picture import (
    AVATAR,
    WIDTH,
    Avatar,
    Chart,
    Colour,
    Disc,
    Label,
    Picture,
    Piece,
    Portrait,
    Sprite,
)

_RING = 4  # pixels round a portrait
_PORTRAIT = AVATAR - 2 * _RING
_CORNER = AVATAR - sprites.NUMBER + 2  # where the seat's number goes on a portrait
_RIM = 6


def paint(picture: Picture | Chart) -> bytes:
    if isinstance(picture, Chart):
        return png.encoded([png.Band.of(np.asarray(indexed(plot(picture))))], shared_colours(), CLEAR)
    colours = shared_colours().ljust(3 * (CLEAR + 1), b"\0")
    for portrait in picture.portraits:
        colours += (portrait.colours if portrait else b"").ljust(3 * PORTRAIT_COLOURS, b"\0")
    return png.encoded(list(_bands(picture)), colours, CLEAR)


def _bands(picture: Picture) -> Iterator[png.Band]:
    """Paint a picture from top to bottom. A steady band is not painted again if it has been kept."""
    stamp = _numbered_stamp if picture.has_numerals else _stamp
    spans = [(each, each.y, each.y + stamp(each.sprite).height) for each in picture.items]
    edges = {0, picture.height}.union(*((each.start, each.stop) for each in picture.steady))
    for top, bottom in pairwise(sorted(edges)):
        items = tuple([each for each, start, stop in spans if start < bottom and stop > top])
        part = Picture(picture.height, items, "", picture.portraits, picture.margin, (), picture.has_numerals)
        rows = range(top, bottom)
        yield (_kept_band if rows in picture.steady else _band)(part, rows)


def _band(picture: Picture, rows: range) -> png.Band:
    canvas, stamp = Canvas(_felt(picture.height), rows), _numbered_stamp if picture.has_numerals else _stamp
    portraits = {seat: portrait for seat, portrait in enumerate(picture.portraits) if portrait}
    for x, y, sprite in picture.items:
        canvas.paste(stamp(sprite), x, y)
        if portraits and isinstance(sprite, Avatar) and sprite.seat in portraits:
            canvas.paste(_portrait(sprite.seat, portraits[sprite.seat]), x + _RING, y + _RING)
            canvas.paste(_stamp(Disc(sprite.seat, sprites.NUMBER)), x + _CORNER, y + _CORNER)
    pixels = canvas.pixels
    if picture.margin:
        pixels = np.pad(pixels, ((0, 0), (picture.margin, picture.margin)), constant_values=CLEAR)
    return png.Band.of(pixels)


# Each is found by all that it shows, and so is just what painting it again would give.
_kept_band = lru_cache(1536)(_band)  # about 17 MB
paint_or_reuse = lru_cache(32)(paint)  # a settlement's picture goes to the board and every panel


def portrait_from(file: bytes) -> Portrait:
    """Reduce an avatar's image file to a portrait. Raises `OSError` if it is no image."""
    try:
        with Image.open(io.BytesIO(file)) as original:
            small = ImageOps.fit(original.convert("RGBA"), (_PORTRAIT, _PORTRAIT), Image.Resampling.LANCZOS)
    except (SyntaxError, ValueError, Image.DecompressionBombError) as error:  # as Pillow reports some damage
        raise OSError("not an image") from error
    reduced = _on(Colour.IVORY, small).convert("RGB").quantize(PORTRAIT_COLOURS)
    return Portrait(reduced.tobytes(), bytes(reduced.getpalette() or ())[: 3 * PORTRAIT_COLOURS])


def forget_portraits() -> None:
    """Drop every portrait that is ready to paste, or in a kept picture. Those still in use are made again."""
    paint_or_reuse.cache_clear()
    _kept_band.cache_clear()
    _portrait.cache_clear()


@lru_cache(1024)
def _portrait(seat: int, portrait: Portrait) -> Stamp:
    pixels = np.frombuffer(portrait.pixels, np.uint8).reshape(_PORTRAIT, _PORTRAIT)
    return Stamp.of(pixels + np.uint8(CLEAR + 1 + seat * PORTRAIT_COLOURS), _circle())


@lru_cache(4096, typed=True)
def _stamp(sprite: Sprite) -> Stamp:
    is_bare_text = isinstance(sprite, Label) and not sprite.is_tag
    return _reduced(
        sprites.draw(sprite), sprite.ground if isinstance(sprite, Label) and is_bare_text else None
    )


@lru_cache(4096, typed=True)
def _numbered_stamp(sprite: Sprite) -> Stamp:
    is_tile = isinstance(sprite, Piece) and ":" not in sprite.name
    return _reduced(sprites.draw(sprite, has_numerals=True), None) if is_tile else _stamp(sprite)


def _reduced(image: Image.Image, ground: Colour | None) -> Stamp:
    """Put a sprite in the palette. Its soft edges are blended with `ground`, or become a dark outline."""
    is_solid = np.asarray(image.getchannel("A")) >= (20 if ground else sprites.SOLID)
    return Stamp.of(np.asarray(indexed(_on(ground or Colour.SHADE, image))), is_solid)


def _on(ground: Colour, image: Image.Image) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", image.size, ground), image)


@cache
def _circle() -> NDArray[np.bool_]:
    mask = Image.new("1", (_PORTRAIT, _PORTRAIT))
    ImageDraw.Draw(mask).ellipse((0, 0, _PORTRAIT - 1, _PORTRAIT - 1), 1)
    return np.asarray(mask)


@lru_cache(32)
def _felt(height: int) -> Pixels:
    """Draw the empty table: felt that is lightest in the middle, in a wooden rim."""
    felt = ImageOps.colorize(Image.radial_gradient("L").resize((WIDTH, height)), FELT_CENTRE, FELT_EDGE)
    pen = ImageDraw.Draw(felt)
    pen.rounded_rectangle((-8, -8, WIDTH + 7, height + 7), 28, None, WOOD_EDGE, _RIM + 9)
    pen.rounded_rectangle((1, 1, WIDTH - 2, height - 2), 19, None, Colour.WOOD, _RIM - 2)
    return np.asarray(indexed(felt))
