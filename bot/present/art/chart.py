"""Drawing running totals as a line chart. Its x axis counts hands, since play comes in bursts of time."""

from functools import cache
from itertools import count

from PIL import Image, ImageDraw, ImageFont

from bot.present.art.glyphs import lettering, write
from bot.present.art.picture import WIDTH, Chart, Colour, Curve

_SCALE = 2  # Pillow's lines are jagged, so they are drawn large and reduced
_HEIGHT = 300
_GRID, _ZERO = Colour.FELT, Colour.MINT
_DOTTED = 40  # hands that are few enough to mark


def plot(chart: Chart) -> Image.Image:
    image = Image.new("RGB", (WIDTH, _HEIGHT * len(chart.curves)), Colour.SHADE)
    for index, curve in enumerate(chart.curves):
        panel = Image.new("RGB", (WIDTH * _SCALE, _HEIGHT * _SCALE), Colour.SHADE)
        _draw(panel, curve)
        image.paste(panel.reduce(_SCALE), (0, index * _HEIGHT))
    return image


@cache
def _font() -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(24 * _SCALE)


def _ticks(low: int, high: int) -> range:
    """Return up to five round numbers that span `low` to `high`."""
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
        pen.text((left - 20, height(tick)), label, Colour.IVORY, font, "rm")
    hands = len(curve.totals) - 1
    points = [(left + (right - left) * at / hands, height(total)) for at, total in enumerate(curve.totals)]
    pen.line(points, Colour.GOLD, 7 if hands <= _DOTTED else 4, "curve")
    for point in points[1:] if hands <= _DOTTED else points[-1:]:
        pen.circle(point, 10, Colour.GOLD)
    marks = {curve.days[1]: ((left + right) / 2, "ms"), curve.days[0]: (left, "ls")}
    for day, (x, anchor) in (marks | {curve.days[-1]: (right, "rs")}).items():
        pen.text((x, panel.height - 24), day, Colour.IVORY, font, anchor)
    write(panel, (left + lettering(curve.sign, 64).width / 2, 56), curve.sign, 64, Colour.IVORY)
