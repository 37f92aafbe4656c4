"""Draw the few characters that pictures use into one sheet, so that no font is needed at run time.

python -m tools.glyphs NotoSansCJK-Bold.ttc NotoSerifCJK-Bold.ttc
"""

import sys

from PIL import Image, ImageDraw, ImageFont

from bot.present.art.glyphs import CELL, CHARACTERS, ENGRAVED, LIFT, SHEET

_SIMPLIFIED_CHINESE = 2  # its index in Noto's collections


def main(sans: str, serif: str) -> None:
    sheet = Image.new("L", (CELL * len(CHARACTERS), CELL))
    for index, character in enumerate(CHARACTERS):
        is_engraved = index < len(ENGRAVED)
        font = ImageFont.truetype(serif if is_engraved else sans, CELL * 0.92, _SIMPLIFIED_CHINESE)
        centre = (
            CELL * (index + 0.5),
            CELL * (0.84 if character.isascii() else 0.85) - LIFT * character.islower(),
        )
        ImageDraw.Draw(sheet).text(centre, character, 255, font, "ms", stroke_width=int(is_engraved))
    sheet.point(lambda level: level // 16 * 17).save(SHEET, optimize=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
