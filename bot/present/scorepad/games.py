"""The games that have a scorepad, each with its words."""

from typing import Any

from bot.present.scorepad import jiaoer, zhuoji
from bot.present.scorepad.words import PadWords

PAD_WORDS: dict[str, PadWords[Any]] = {"zhuoji": zhuoji.WORDS, "jiaoer": jiaoer.WORDS}
