"""The letters and signs that pictures use, from a sheet that `tools.glyphs` drew from Noto CJK.

Write a tag in a picture as `tag(han_or("庄", "Dealer"))`. If it has a new sign, add that to
`CHARACTERS` with its Traditional form, pair the two in `i18n`, and run `python -m
tools.glyphs`.
"""

from functools import cache, lru_cache
from pathlib import Path
from string import ascii_letters, digits

from PIL import Image

SHEET = Path(__file__).with_name("glyphs.png")
CELL = 96

_SPACE = 16  # the width of a space, which is thin
LIFT = 6  # of small letters in their cells, which leaves room for their tails

ENGRAVED = "一二三四伍六七八九萬星期五日"  # in a serif face: those on tiles, and the days of the week
CHARACTERS = ENGRAVED + (
    f" {digits}{ascii_letters}+−/×·.,:'!?()%-–…★✓✗←→↑↓♠♥♦♣大小王"
    "癞冲责庄缺报万筒条碰杠胡自摸鸡金流局暗叫嘴未捉余听点炮赢家炸包扬无敌龙同伙不出"
    "卖原憨吹风"
    "顺子刻对单张连带弹分闲剩已打順對單張連帶彈閒"
    "癩衝責莊報條槓雞餘揚無敵龍聽點贏夥賣風"
)


@cache
def _sheet() -> Image.Image:
    with Image.open(SHEET) as sheet:
        return sheet.convert("L")


@lru_cache(512)
def lettering(text: str, height: int) -> Image.Image:
    """Return a mask of the text on one line, with each character only as wide as its ink."""
    cells, has_small_letters = [], any(map(str.islower, text))
    for character in text:
        at = CHARACTERS.index(character) * CELL
        top = LIFT if has_small_letters and character.isascii() and not character.islower() else 0
        cell = _sheet().crop((at, top, at + CELL, top + CELL))
        left, _, right, _ = cell.getbbox() or (0, 0, _SPACE, 0)
        cells.append(cell.crop((max(0, left - 3), 0, min(CELL, right + 3), CELL)))
    line = Image.new("L", (sum(cell.width for cell in cells), CELL))
    x = 0
    for cell in cells:
        line.paste(cell, (x, 0))
        x += cell.width
    return line.resize((max(1, line.width * height // CELL), height), Image.Resampling.LANCZOS)


def write(
    image: Image.Image, centre: tuple[float, float], text: str, height: float, colour: str, *, widest: int = 0
) -> None:
    """Write the text on an image, squeezed if it is wider than `widest`."""
    mask = lettering(text, round(height))
    if 0 < widest < mask.width:
        mask = mask.resize((widest, mask.height), Image.Resampling.LANCZOS)
    image.paste(colour, (round(centre[0] - mask.width / 2), round(centre[1] - mask.height / 2)), mask)
