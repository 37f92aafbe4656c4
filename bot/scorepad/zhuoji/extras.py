"""The last question, which offers kongs and whatever is rare, so that a hand with none takes one tap."""

from bot.scorepad.questions import Asking, Question, Special, ask
from bot.scorepad.zhuoji.checks import kong_holders, lacking
from bot.scorepad.zhuoji.ending import readings
from bot.scorepad.zhuoji.sheet import Sheet, Topic
from rules.game import Seat
from rules.zhuoji.events import Declaration
from rules.zhuoji.facts import Facts, Kong
from rules.zhuoji.tiles import MeldKind

_TILES_IN_HAND = 13


def ask_extras(sheet: Sheet) -> Asking[None]:
    while True:
        rare, lacks = _rare(sheet.facts), lacking(sheet.facts, sheet.late_kongs)
        choices = (Special.SAVE, *kong_holders(sheet.facts), *rare)
        answer = yield from ask(Question(Topic.REVIEW, choices, sheet.facts, lacks=lacks))
        if answer is Special.SAVE:
            if lacks:
                raise lacks
            return
        if isinstance(answer, Topic):
            yield from _ask_rare(sheet, answer, (yield from sheet.ask(answer, rare[answer])))
        else:
            yield from ask_kong(sheet, answer)


def ask_kong(sheet: Sheet, seat: Seat) -> Asking[None]:
    facts = sheet.facts
    own = Kong(MeldKind.CONCEALED_KONG), Kong(MeldKind.ADDED_KONG)
    direct = (Kong(MeldKind.DIRECT_KONG, giver=other) for other in facts.others(seat))
    kong = yield from sheet.ask(Topic.KONG, (*own, *direct, *[None] * facts.options.late_kong), seat)
    sheet.late_kongs += [seat] * (kong is None)
    sheet.note(seat, kongs=facts.players[seat].kongs + (kong,) * (kong is not None))


def _rare(facts: Facts) -> dict[Topic, list[Seat]]:
    """Return the rare things that these rules pay for, each with the seats that it can still be added to."""
    options, players = facts.options, facts.players
    seats = facts.seats if facts.win else ()
    offered = {
        Topic.DECLARER: [seat for seat in seats if options.declaring and not players[seat].declared],
        Topic.UNTOUCHED: [seat for seat in facts.winners if not players[seat].is_untouched],
        Topic.MISSED_WIN: [
            seat for seat in seats if options.missed_win_penalty and not players[seat].penalty
        ],
        Topic.DEALT_VOID: [seat for seat in seats if options.dealt_void and not players[seat].dealt_void],
        Topic.VOID_HOLDER: [
            seat for seat in facts.unready if options.void_penalty and not players[seat].void_tiles
        ],
    }
    return {topic: found for topic, found in offered.items() if found}


def _ask_rare(sheet: Sheet, topic: Topic, seat: Seat) -> Asking[None]:
    match topic:
        case Topic.DECLARER:
            sheet.note(seat, declared=(yield from sheet.ask(Topic.DECLARATION, Declaration, seat)))
        case Topic.UNTOUCHED:
            sheet.note(seat, is_untouched=True)
        case Topic.MISSED_WIN:
            reading = yield from sheet.ask(Topic.MISSED_PATTERN, readings(sheet.facts.options), seat)
            sheet.note(seat, penalty=reading.value)
        case Topic.DEALT_VOID:
            sheet.note(seat, dealt_void=True)
        case _:
            held = yield from sheet.ask(Topic.VOID_TILES, range(1, _TILES_IN_HAND + 1), seat)
            sheet.note(seat, void_tiles=held)
