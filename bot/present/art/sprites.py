"""Pieces at the size wanted, with their marks, and as emojis."""

import io
import math
from functools import cache, lru_cache

from PIL import Image, ImageChops, ImageDraw

from bot.present.art.faces import HEIGHT, RED, WIDTH, face
from bot.present.art.glyphs import write
from bot.present.picture import Piece

GOLD = "#ffc933"

_MASK = (255, 222, 70, 255)
_EMOJI_SIZE = 128


def height_of(width: int) -> int:
    return width * HEIGHT // WIDTH


@lru_cache(512)
def sprite(piece: Piece, width: int) -> Image.Image:
    image = face(piece.name)
    if piece.is_masked:
        image = ImageChops.multiply(image, Image.new("RGBA", image.size, _MASK))
    pen = ImageDraw.Draw(image)
    if piece.is_ringed:
        pen.rounded_rectangle((0, 0, WIDTH - 1, HEIGHT - 1), 24, None, "#ff7a00", 14)
    if piece.badge:
        pen.rounded_rectangle((0, 0, 96, 96), 20, RED, "white", 4)
        write(image, (48, 48), piece.badge, 80, "white")
    return image.resize((width, height_of(width)), Image.Resampling.LANCZOS)


@cache
def arrow(towards: tuple[int, int], size: int) -> Image.Image:
    image = Image.new("RGBA", (120, 120), (27, 27, 31, 0))
    pen = ImageDraw.Draw(image)
    pen.circle((60, 60), 58, "#1b1b1f")
    pen.polygon(((112, 60), (62, 20), (62, 46), (16, 46), (16, 74), (62, 74), (62, 100)), GOLD)
    angle = math.degrees(math.atan2(-towards[1], towards[0]))
    return image.rotate(angle, Image.Resampling.BICUBIC).resize((size, size), Image.Resampling.LANCZOS)


@cache
def emoji_png(name: str) -> bytes:
    """A little wider than life, to fill more of the square that an emoji gets."""
    width = _EMOJI_SIZE * 7 // 8
    square = Image.new("RGBA", (_EMOJI_SIZE, _EMOJI_SIZE))
    square.paste(
        face(name).resize((width, _EMOJI_SIZE), Image.Resampling.LANCZOS), ((_EMOJI_SIZE - width) // 2, 0)
    )
    return encoded(square)


def encoded(image: Image.Image) -> bytes:
    buffer = io.BytesIO()
    image.quantize(96, Image.Quantize.FASTOCTREE).save(buffer, "PNG", compress_level=4)
    return buffer.getvalue()
