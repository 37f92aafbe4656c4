"""The image files of the bot's emojis: a PNG for each tile and card, and a GIF for each announcement."""

import hashlib
import io
import math
from functools import cache
from pathlib import Path

import PIL
from PIL import Image, ImageDraw, ImageFilter

from bot.present.art.animations import ANIMATIONS, Animation, Motif
from bot.present.art.faces import cockerel, face
from bot.present.art.glyphs import lettering
from bot.present.art.picture import Colour
from bot.present.art.tile_emojis import TILE_EMOJIS, TileEmoji

_SIZE = 128
_LARGE = 2 * _SIZE  # frames are drawn at this size and reduced
_WIDEST_SIGN = 224
_FRAMES = 14
_FRAME_MS, _HOLD_MS = 50, 1300
_LANDS_AT = 0.3  # of the animation, when the sign hits the badge


def art_digest() -> str:
    """Return a digest of all that the images are drawn from: this folder's code and glyphs, and Pillow."""
    sources = sorted(each for each in Path(__file__).parent.iterdir() if each.suffix in (".py", ".png"))
    return hashlib.sha256(b"".join((PIL.__version__.encode(), *map(Path.read_bytes, sources)))).hexdigest()


@cache
def emoji_file(name: str) -> bytes:
    """Return the image of a piece, or of one of `ANIMATIONS`."""
    file = io.BytesIO()
    if name in ANIMATIONS:
        # The last pose comes first, since a client that does not animate shows the first frame.
        pose, *frames = (_frame(ANIMATIONS[name], (step or _FRAMES) / _FRAMES) for step in range(_FRAMES))
        durations = [_HOLD_MS] + [_FRAME_MS] * len(frames)
        pose.save(file, "GIF", save_all=True, append_images=frames, duration=durations, loop=0, disposal=2)
    else:
        width = _SIZE * 7 // 8  # a little wider than life, to fill more of the square
        piece, badge, has_numeral = TILE_EMOJIS.get(name) or TileEmoji(name)
        image, square = face(piece, has_numeral=has_numeral, badge=badge), Image.new("RGBA", (_SIZE, _SIZE))
        square.paste(image.resize((width, _SIZE), Image.Resampling.LANCZOS), ((_SIZE - width) // 2, 0))
        square.quantize(96, Image.Quantize.FASTOCTREE).save(file, "PNG")
    return file.getvalue()


def _frame(animation: Animation, time: float) -> Image.Image:
    """Draw the moment `time`, from 0 to 1: the sign lands on its badge, which recoils and throws sparks."""
    image = Image.new("RGBA", (_LARGE, _LARGE))
    falling, after = max(0, 1 - time / _LANDS_AT), max(0, (time - _LANDS_AT) / (1 - _LANDS_AT))
    recoil = math.sin(after * 3 * math.pi) * (1 - after)
    _badge(image, animation, radius=1 - 0.45 * falling - 0.12 * abs(recoil), turn=time)
    if 0 < after < 1:
        _sparks(image, after)
    shake = 14 * recoil if animation.motif is Motif.BLAST else 0
    if animation.motif is Motif.CHICKEN:
        bird = cockerel().resize((150, 185), Image.Resampling.LANCZOS)
        hop = round(22 * abs(math.sin(time * 3 * math.pi)))
        image.alpha_composite(_outlined(bird, Colour.IVORY), (round(14 + 90 * falling), 12 - hop))
        centre, size = ((168, 164), 150) if len(animation.sign) == 1 else ((_SIZE, 190), 78)
        _sign(image, animation.sign, centre, size * (1 + 0.6 * falling))
    else:
        size = min(200, _WIDEST_SIGN * _SIZE // lettering(animation.sign, _SIZE).width)
        _sign(image, animation.sign, (_SIZE + shake, _SIZE), size * (1 + 0.9 * falling + 0.08 * recoil))
    frame = image.reduce(2)
    frame.putalpha(frame.getchannel("A").point(lambda alpha: 255 * (alpha > 127)))  # a GIF has no soft edges
    return frame


def _badge(image: Image.Image, animation: Animation, radius: float, turn: float) -> None:
    pen, radius = ImageDraw.Draw(image), radius * (_SIZE - 2)
    if animation.motif in (Motif.STAMP, Motif.CHICKEN):
        pen.circle((_SIZE, _SIZE), radius, animation.colour, Colour.GOLD, 10)
        return
    rays, depth = (16, 0.84) if animation.motif is Motif.SUN else (9, 0.66)
    for share, colour in ((1, Colour.GOLD), (0.88, animation.colour)):
        points = [
            _polar(radius * share * (depth if at % 2 else 1), math.pi * (at + 4 * turn) / rays)
            for at in range(2 * rays)
        ]
        pen.polygon(points, colour)


def _sparks(image: Image.Image, time: float) -> None:
    pen = ImageDraw.Draw(image)
    for at in range(10):
        pen.circle(_polar(70 + 56 * math.sqrt(time), at * math.pi / 5 + 0.3), 13 * (1 - time), Colour.IVORY)


def _sign(image: Image.Image, text: str, centre: tuple[float, float], height: float) -> None:
    mask = lettering(text, round(height))
    sign = Image.new("RGBA", mask.size, Colour.IVORY)
    sign.putalpha(mask)
    sign = _outlined(sign, Colour.BLACK)
    image.alpha_composite(sign, (round(centre[0] - sign.width / 2), round(centre[1] - sign.height / 2)))


def _outlined(image: Image.Image, colour: Colour) -> Image.Image:
    padded = image.crop((-8, -8, image.width + 8, image.height + 8))
    outline = Image.new("RGBA", padded.size, colour)
    outline.putalpha(
        padded.getchannel("A").filter(ImageFilter.GaussianBlur(4)).point(lambda alpha: alpha * 8)
    )
    return Image.alpha_composite(outline, padded)


def _polar(radius: float, angle: float) -> tuple[float, float]:
    return _SIZE + radius * math.sin(angle), _SIZE - radius * math.cos(angle)
