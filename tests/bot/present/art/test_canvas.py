import io

import numpy as np
from PIL import Image

from bot.present.art import png
from bot.present.art.canvas import Canvas, Stamp
from bot.present.art.picture import WIDTH


def test_pasting_and_encoding_give_what_pillow_does_even_over_an_edge():
    rng = np.random.default_rng(0)
    ground = rng.integers(256, size=(200, WIDTH), dtype=np.uint8)
    canvas, expected = Canvas(ground, range(200)), Image.fromarray(ground)
    for _ in range(300):
        size, x, y = rng.integers(1, 60, 2), int(rng.integers(-200, 800)), int(rng.integers(-150, 350))
        pixels = rng.integers(256, size=size, dtype=np.uint8)
        is_solid = rng.random(size) < rng.choice([0, 0.5, 0.99, 1])
        canvas.paste(Stamp.of(pixels, is_solid), x, y)
        expected.paste(Image.fromarray(pixels), (x, y), Image.fromarray(is_solid))
    colours = rng.bytes(3 * 256)
    bands = [png.Band.of(each) for each in np.split(canvas.pixels, [70, 71])]
    with Image.open(io.BytesIO(png.encoded(bands, colours, clear=7))) as file:
        assert (file.size, file.tobytes()) == (expected.size, expected.tobytes())
        assert (bytes(file.getpalette()), file.info["transparency"]) == (colours, 7)
