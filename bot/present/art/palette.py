"""The one palette that every sprite is reduced to, so that a finished picture needs no quantising."""

from functools import cache

from PIL import Image, ImageColor

from bot.present.art.picture import Colour

MASK = "#ffde46"  # ivory under a chicken's yellow mask
FELT_EDGE, FELT_CENTRE = "#115a48", "#1f8468"
WOOD_EDGE = "#3a2010"
SEAT_COLOURS = ("#e2573f", "#2f86d6", "#d18b12", "#8f62d0")

SHARED = 159  # colours. The next index is transparent, and the rest belong to the four avatars
CLEAR = SHARED
PORTRAIT_COLOURS = 24

_INKS = (Colour.RED, Colour.GREEN, Colour.BLUE, Colour.BLACK)

# Each pair of colours that meet at a smoothed edge, and how many steps lead from one to the other.
_RAMPS: tuple[tuple[str, str, int], ...] = (
    (FELT_EDGE, FELT_CENTRE, 12),
    (WOOD_EDGE, Colour.WOOD, 3),
    (Colour.NIGHT, Colour.SHADE, 2),
    *((Colour.IVORY, ink, 7) for ink in _INKS),
    *((MASK, ink, 4) for ink in _INKS),
    *((Colour.SHADE, ink, 5) for ink in (Colour.IVORY, Colour.GOLD, Colour.MINT)),
    *((Colour.NIGHT, ink, 4) for ink in (Colour.IVORY, Colour.GOLD, Colour.JADE)),
    (Colour.NIGHT, Colour.ORANGE, 3),
    (Colour.NIGHT, Colour.RED, 3),
    (Colour.IVORY, Colour.ORANGE, 3),
    (Colour.IVORY, Colour.JADE, 3),
    (Colour.RED, Colour.GOLD, 4),
    *((seat, Colour.IVORY, 4) for seat in SEAT_COLOURS),
    *((seat, Colour.NIGHT, 2) for seat in SEAT_COLOURS),
)


@cache
def shared_colours() -> bytes:
    """Return the shared colours as RGB triples."""
    colours = {
        tuple(a + (b - a) * step // steps for a, b in zip(*map(ImageColor.getrgb, (start, end)), strict=True))
        for start, end, steps in _RAMPS
        for step in range(steps + 1)
    }
    if len(colours) > SHARED:
        raise ValueError(f"the ramps make {len(colours)} colours")
    return b"".join(map(bytes, sorted(colours)))


def indexed(image: Image.Image) -> Image.Image:
    """Return an image whose every pixel is the index of its nearest shared colour."""
    palette = Image.new("P", (1, 1))
    palette.putpalette(shared_colours())
    reduced = image.convert("RGB").quantize(palette=palette, dither=Image.Dither.NONE)
    return Image.frombytes("L", image.size, reduced.tobytes())
