"""Painting a picture as a PNG, by pasting sprites that are already in the shared palette."""

import io
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageOps

from bot.present.art import sprites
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
from bot.present.picture import AVATAR, WIDTH, Avatar, Chart, Colour, Label, Picture, Portrait, Sprite

_RING = 4  # pixels round a portrait
_PORTRAIT = AVATAR - 2 * _RING
_RIM = 6


class _Stamp(NamedTuple):
    """A sprite that is ready to paste."""

    pixels: Image.Image
    mask: Image.Image


def paint(picture: Picture | Chart) -> bytes:
    if isinstance(picture, Chart):
        return _encoded(indexed(plot(picture)), shared_colours())
    canvas = _felt(picture.height).copy()
    portraits = {seat: portrait for seat, portrait in enumerate(picture.portraits) if portrait}
    for x, y, sprite in picture.items:
        stamp = _stamp(sprite)
        canvas.paste(stamp.pixels, (x, y), stamp.mask)
        if isinstance(sprite, Avatar) and sprite.seat in portraits:
            _paste_portrait(canvas, x, y, sprite.seat, portraits[sprite.seat])
    colours = shared_colours().ljust(3 * (CLEAR + 1), b"\0")
    for portrait in picture.portraits:
        colours += (portrait.colours if portrait else b"").ljust(3 * PORTRAIT_COLOURS, b"\0")
    if picture.margin:
        canvas = ImageOps.expand(canvas, (picture.margin, 0), CLEAR)
    return _encoded(canvas, colours)


def portrait_from(file: bytes) -> Portrait:
    """Reduce an avatar's image file to a portrait. Raises `OSError` if it is no image."""
    try:
        with Image.open(io.BytesIO(file)) as original:
            small = ImageOps.fit(original.convert("RGBA"), (_PORTRAIT, _PORTRAIT), Image.Resampling.LANCZOS)
    except (SyntaxError, ValueError, Image.DecompressionBombError) as error:  # as Pillow reports some damage
        raise OSError("not an image") from error
    reduced = _on(Colour.IVORY, small).convert("RGB").quantize(PORTRAIT_COLOURS)
    return Portrait(reduced.tobytes(), bytes(reduced.getpalette() or ())[: 3 * PORTRAIT_COLOURS])


def _paste_portrait(canvas: Image.Image, x: int, y: int, seat: int, portrait: Portrait) -> None:
    first = CLEAR + 1 + seat * PORTRAIT_COLOURS
    shifted = portrait.pixels.translate(bytes(range(first, first + PORTRAIT_COLOURS)).ljust(256, b"\0"))
    canvas.paste(Image.frombytes("L", (_PORTRAIT, _PORTRAIT), shifted), (x + _RING, y + _RING), _circle())
    number, corner = _number(seat), AVATAR - sprites.NUMBER + 2
    canvas.paste(number.pixels, (x + corner, y + corner), number.mask)


@lru_cache(4096, typed=True)
def _stamp(sprite: Sprite) -> _Stamp:
    is_bare_text = isinstance(sprite, Label) and not sprite.is_tag
    return _reduced(
        sprites.draw(sprite), sprite.ground if isinstance(sprite, Label) and is_bare_text else None
    )


@cache
def _number(seat: int) -> _Stamp:
    return _reduced(sprites.seat_disc(seat, sprites.NUMBER, Colour.NIGHT), None)


def _reduced(image: Image.Image, ground: Colour | None) -> _Stamp:
    """Put a sprite in the palette. Its soft edges are blended with `ground`, or become a dark outline."""
    least = 20 if ground else 90
    mask = image.getchannel("A").point(lambda alpha: 255 * (alpha >= least)).convert("1")
    return _Stamp(indexed(_on(ground or Colour.SHADE, image)), mask)


def _on(ground: Colour, image: Image.Image) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", image.size, ground), image)


@cache
def _circle() -> Image.Image:
    mask = Image.new("1", (_PORTRAIT, _PORTRAIT))
    ImageDraw.Draw(mask).ellipse((0, 0, _PORTRAIT - 1, _PORTRAIT - 1), 1)
    return mask


@lru_cache(32)
def _felt(height: int) -> Image.Image:
    """Draw the empty table: felt that is lightest in the middle, in a wooden rim."""
    felt = ImageOps.colorize(Image.radial_gradient("L").resize((WIDTH, height)), FELT_CENTRE, FELT_EDGE)
    pen = ImageDraw.Draw(felt)
    pen.rounded_rectangle((-8, -8, WIDTH + 7, height + 7), 28, None, WOOD_EDGE, _RIM + 9)
    pen.rounded_rectangle((1, 1, WIDTH - 2, height - 2), 19, None, Colour.WOOD, _RIM - 2)
    return indexed(felt)


def _encoded(pixels: Image.Image, colours: bytes) -> bytes:
    pixels.putpalette(colours)
    file = io.BytesIO()
    pixels.save(file, "PNG", compress_level=2, transparency=CLEAR)
    return file.getvalue()
