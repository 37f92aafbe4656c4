"""Running totals as lines. Each hand is one step, since by the clock an evening's play would be a cliff."""

from functools import cache
from itertools import count

from PIL import Image, ImageDraw, ImageFont

from bot.present.art.glyphs import lettering, write
from bot.present.art.sprites import GOLD
from bot.present.picture import Chart, Curve

_SCALE = 2  # Pillow's lines are jagged, so they are drawn large and reduced
_HEIGHT = 300
_GRID, _ZERO = "#33805e", "#a9d3bf"
_DOTTED = 40  # hands that are few enough to mark


def plot(chart: Chart, width: int, felt: str) -> Image.Image:
    image = Image.new("RGB", (width, _HEIGHT * len(chart.curves)), felt)
    for index, curve in enumerate(chart.curves):
        panel = Image.new("RGB", (width * _SCALE, _HEIGHT * _SCALE), felt)
        _draw(panel, curve)
        image.paste(panel.reduce(_SCALE), (0, index * _HEIGHT))
    return image


@cache
def _font() -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(24 * _SCALE)


def _ticks(low: int, high: int) -> range:
    """Up to five round numbers that span these."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    ranges = (range(low // step * step, max(high, low + 1) + step, step) for step in steps)
    return next(ticks for ticks in ranges if len(ticks) <= 5)


def _draw(panel: Image.Image, curve: Curve) -> None:
    pen, font, ticks = ImageDraw.Draw(panel), _font(), _ticks(min(curve.totals), max(curve.totals))
    labels = [f"{tick:+}" if tick else "0" for tick in ticks]
    left = max(pen.textlength(label, font) for label in labels) + 48
    right, top, bottom = panel.width - 48, 120, panel.height - 96

    def height(total: int) -> float:
        return bottom - (total - ticks[0]) / (ticks[-1] - ticks[0]) * (bottom - top)

    for tick, label in zip(ticks, labels, strict=True):
        pen.line((left, height(tick), right, height(tick)), _GRID if tick else _ZERO, 3)
        pen.text((left - 20, height(tick)), label, "white", font, "rm")
    hands = len(curve.totals) - 1
    points = [(left + (right - left) * at / hands, height(total)) for at, total in enumerate(curve.totals)]
    pen.line(points, GOLD, 7 if hands <= _DOTTED else 4, "curve")
    for point in points[1:] if hands <= _DOTTED else points[-1:]:
        pen.circle(point, 10, GOLD)
    marks = {curve.days[1]: ((left + right) / 2, "ms"), curve.days[0]: (left, "ls")}
    for day, (x, anchor) in (marks | {curve.days[-1]: (right, "rs")}).items():
        pen.text((x, panel.height - 24), day, "white", font, anchor)
    write(panel, (left + lettering(curve.sign, 64).width / 2, 56), curve.sign, 64, "white")
