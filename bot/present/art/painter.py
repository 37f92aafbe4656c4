"""Laying a picture out on felt. The felt is opaque, so it reads the same in light and dark themes."""

from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.present.art.chart import plot
from bot.present.art.faces import BLACK, RED
from bot.present.art.glyphs import lettering, write
from bot.present.art.sprites import GOLD, arrow, encoded, height_of, sprite
from bot.present.picture import Banner, Box, Chart, Cluster, Picture

WIDTH = 640

_FELT, _BOX, _TAG = "#14553a", "#1d6b4a", "#0d3d29"
_GAP = 8
_PLATE = 36  # the height of a seat's number and tags
_BANNER = 64


class _Placed(NamedTuple):
    x: int
    y: int
    image: Image.Image


def paint(picture: Picture | Chart) -> bytes:
    if isinstance(picture, Chart):
        return encoded(plot(picture, WIDTH, _FELT))
    size = (WIDTH - 4 * _GAP) // picture.across
    rows = []
    for boxes in picture.rows:
        width = (WIDTH - _GAP) // len(boxes) - _GAP
        contents = [_contents(box, size, width - 2 * _GAP) for box in boxes]
        height = max((each.y + each.image.height for placed in contents for each in placed), default=0)
        rows.append((boxes, contents, width, max(height, _PLATE) + 2 * _GAP))

    top = _GAP + (_BANNER + _GAP) * len(picture.banners)
    image = Image.new("RGB", (WIDTH, top + sum(height + _GAP for *_, height in rows)), _FELT)
    for index, banner in enumerate(picture.banners):
        _banner(image, _GAP + (_BANNER + _GAP) * index, banner)
    for boxes, contents, width, height in rows:
        for index, (box, placed) in enumerate(zip(boxes, contents, strict=True)):
            left = _GAP + index * (width + _GAP)
            outline = GOLD if box.is_lit else None
            ImageDraw.Draw(image).rounded_rectangle(
                (left, top, left + width, top + height), 12, _BOX, outline, 4
            )
            _plate(image, left + _GAP, top + _GAP, box)
            for x, y, each in placed:
                image.paste(each, (left + _GAP + x, top + _GAP + y), each)
        top += height + _GAP
    return encoded(image)


def _contents(box: Box, size: int, width: int) -> list[_Placed]:
    """The box's pieces in lines, from its inner corner."""
    placed: list[_Placed] = []
    y, step = _PLATE + _GAP if box.seat is not None or box.tags else 0, height_of(size) + _GAP
    for line in filter(None, box.lines):
        x = 0
        for cluster in line:
            images = _images(cluster, size)
            gap = (size // 2 if cluster.is_apart else size // 5) if x else 0
            span = sum(each.width for each in images)
            if x and x + gap + span > width and (span <= width or cluster.is_apart):
                x, y, gap = 0, y + step, 0
            x += gap
            for each in images:
                if x + each.width > width:
                    x, y = 0, y + step
                placed.append(_Placed(x, y, each))
                x += each.width
            if cluster.arrow:
                mark = arrow(cluster.arrow, size * 2 // 3)
                placed.append(
                    _Placed(x - size - mark.width // 2, y + height_of(size) - mark.height + _GAP // 2, mark)
                )
        y += step
    return placed


def _images(cluster: Cluster, size: int) -> list[Image.Image]:
    images = [sprite(piece, size) for piece in cluster.pieces]
    if cluster.sign:
        height = size * 3 // 4
        sign = Image.new("RGBA", (lettering(cluster.sign, height).width + 2 * _GAP, height_of(size)), _BOX)
        write(sign, (sign.width / 2, sign.height / 2), cluster.sign, height, "white")
        images.insert(0, sign)
    return images


def _plate(image: Image.Image, left: int, top: int, box: Box) -> None:
    if box.seat is not None:
        _seat(image, left, top, box.seat, GOLD if box.is_lit else "white")
        left += _PLATE + _GAP
    for tag in box.tags:
        width = lettering(tag, _PLATE - 8).width + _GAP
        ImageDraw.Draw(image).rounded_rectangle((left, top, left + width, top + _PLATE), 8, _TAG)
        write(image, (left + width / 2, top + _PLATE / 2), tag, _PLATE - 8, GOLD)
        left += width + _GAP // 2


def _seat(image: Image.Image, left: int, top: int, seat: int, colour: str) -> None:
    ImageDraw.Draw(image).rounded_rectangle((left, top, left + _PLATE, top + _PLATE), 9, colour)
    write(image, (left + _PLATE / 2, top + _PLATE / 2), str(seat + 1), _PLATE, BLACK)


def _banner(image: Image.Image, top: int, banner: Banner) -> None:
    ImageDraw.Draw(image).rounded_rectangle((_GAP, top, WIDTH - _GAP, top + _BANNER), 12, RED, GOLD, 3)
    height = _BANNER - 16
    span = lettering(banner.sign, height).width
    _seat(image, (WIDTH - span - _PLATE) // 2 - _GAP, top + (_BANNER - _PLATE) // 2, banner.seat, "white")
    write(image, ((WIDTH + _PLATE) / 2 + _GAP, top + _BANNER / 2), banner.sign, height, GOLD)
