"""A Zhuoji hand's questions, in the order in which a table settles up."""

from pydantic import TypeAdapter

from bot.scorepad.questions import Asking, Scorer, Setting
from bot.scorepad.zhuoji.chickens import ask_chickens
from bot.scorepad.zhuoji.ending import ask_ending
from bot.scorepad.zhuoji.extras import ask_extras
from bot.scorepad.zhuoji.sheet import Sheet
from rules.options import parse_options
from rules.zhuoji.facts import Facts, SeatFacts, Win
from rules.zhuoji.options import Options
from rules.zhuoji.settlement import price
from rules.zhuoji.tiles import Tile

_SAID = TypeAdapter(tuple[Win | None, tuple[SeatFacts, ...], Tile | None])


def _interview(setting: Setting) -> Asking[Facts]:
    sheet = Sheet(_blank(setting))
    yield from ask_ending(sheet)
    if sheet.facts.win:
        yield from ask_chickens(sheet)
    yield from ask_extras(sheet)
    return sheet.facts


def _blank(setting: Setting) -> Facts:
    options = parse_options(Options, setting.options)
    players, weekday = (SeatFacts(),) * options.players, setting.weekday if options.weekday_chicken else None
    return Facts(options, setting.dealer, setting.streak, None, players, weekday=weekday)


def _write(facts: Facts) -> str:
    return _SAID.dump_json((facts.win, facts.players, facts.indicator)).decode()


def _read(text: str, setting: Setting) -> Facts:
    win, players, indicator = _SAID.validate_json(text)
    return _blank(setting)._replace(win=win, players=players, indicator=indicator)


SCORER = Scorer(_interview, price, _write, _read, needs_dealer=True)
