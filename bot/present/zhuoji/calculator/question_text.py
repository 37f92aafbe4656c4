"""The words of the calculator's questions, and of their choices."""

from collections import Counter
from typing import Any

from bot.present.i18n import N_, _
from bot.present.text.markup import capitalised, large, lines, listed
from bot.present.zhuoji.calculator.chickens import Indicator, Thrown
from bot.present.zhuoji.calculator.interview import Rare
from bot.present.zhuoji.calculator.known import ME, Known, Standing, Topic
from bot.present.zhuoji.outcome_text import kong_name
from bot.present.zhuoji.tile_text import face, suit_sign
from bot.present.zhuoji.vocabulary import DECLARATIONS, PARTS
from bot.scorepad.questions import Question
from rules.game import Seat
from rules.zhuoji.events import Declaration
from rules.zhuoji.facts import Way

_PROMPTS = {
    Topic.VOID: N_("Which is your void suit (定缺)?"),
    Topic.WAY: N_("How was it won?"),
    Topic.WINNING_TILE: N_("Which tile did you win on?"),
    Topic.GIVER: N_("Whose tile was it won on?"),
    Topic.DEALER: N_("Who was the dealer (庄)?"),
    Topic.STREAK: N_("How many hands in a row has the dealer dealt, with this one (连庄)?"),
    Topic.WAGER: N_("What was the wager (估卖)? {name}:"),
    Topic.RARE: N_("Anything rare, such as {example}?"),
    Topic.MISSED_VALUE: N_("What was your best pattern worth when you missed the win?"),
    Topic.KONG: N_("What kind is your kong of {tile}?"),
    Topic.INDICATOR_SUIT: N_("Which suit was the tile turned up after the win (捉鸡牌)?"),
    Topic.INDICATOR: N_("Which tile was turned up?"),
    Topic.WAS_CHARGE: N_("Were you the first to discard a {tile} (冲锋鸡)?"),
    Topic.DISCARDS: N_("Which chickens did you discard?"),
    Topic.DUTY_CLAIMER: N_("Who took your {tile} (责任鸡)?"),
    Topic.IS_CLAIMER_READY: N_("Was the player who took it ready (叫嘴)?"),
    Topic.DUTY_GIVER: N_("You melded {tile}. If you took the first one discarded (责任鸡), whose was it?"),
}
_NONE = {
    Topic.WINNING_TILE: N_("I have not won"),
    Topic.RARE: N_("None"),
    Topic.KONG: N_("Added late 憨包豆"),
    Topic.INDICATOR_SUIT: N_("The wall was empty"),
    Topic.DISCARDS: N_("None"),
    Topic.IS_CLAIMER_READY: N_("Yes, but burnt 全烧"),
    Topic.DUTY_GIVER: N_("It was not the first"),
}
_RARE = {
    Rare.HEAVENLY: PARTS["heavenly"],
    Rare.EARTHLY: PARTS["earthly"],
    Rare.DEALT_VOID: PARTS["dealt void"],
    Rare.MISSED_WIN: PARTS["missed win"],
    Rare.BURNT: N_("gave a hot discard, or had a kong robbed 全烧"),
    Rare.NO_DISCARD: N_("made no discard at all"),
}
_THROWN = {Thrown.CHARGE: N_("First {tile} 冲锋鸡"), Thrown.DUTY: N_("First {tile}, taken 责任鸡")}


def seat_name(known: Known, seat: Seat) -> str:
    """Name a seat by where it is from the hand's own."""
    others = known.facts.others(ME)
    if seat == ME:
        return _("Me")
    if len(others) == 1:
        return _("The other player")
    return (
        _("Right 下家") if seat == others[0] else _("Left 上家") if seat == others[-1] else _("Across 对家")
    )


def prompt(question: Question[Known]) -> str:
    known, topic = question.facts, Topic(question.topic)
    asked = _(_PROMPTS[topic]).format(
        name=seat_name(known, question.seat),
        tile=listed(map(face, question.pieces)),
        example=_example(question) if topic is Topic.RARE else "",
    )
    is_supposed = known.standing is Standing.WAITING
    how = _("Tap once for each.") if topic is Topic.DISCARDS else ""
    return lines(_("If someone else has won:") if is_supposed else "", large(asked), _so_far(question) or how)


def label(question: Question[Known], choice: Any) -> str:
    known, topic = question.facts, Topic(question.topic)
    if choice is None:
        return _("That is all") if _so_far(question) else _(_NONE[topic])
    if choice is Indicator.ANY_OTHER:
        return _("Another tile")
    if isinstance(choice, bool):
        return _("Yes") if choice else _("No")
    return capitalised(_choice(known, topic, choice))


def _choice(known: Known, topic: Topic, choice: Any) -> str:
    match topic:
        case Topic.VOID | Topic.INDICATOR_SUIT:
            return suit_sign(choice)
        case Topic.WAY:
            return _("a discard 点炮") if choice is Way.DISCARD else _(PARTS[choice])
        case Topic.WINNING_TILE | Topic.INDICATOR:
            return face(choice)
        case Topic.GIVER | Topic.DEALER | Topic.DUTY_CLAIMER | Topic.DUTY_GIVER:
            return seat_name(known, choice)
        case Topic.RARE:
            return _of_seat(known, *choice)
        case Topic.KONG:
            return kong_name(choice.kind, None if choice.giver is None else seat_name(known, choice.giver))
        case Topic.DISCARDS:
            tile, thrown = choice
            return _(_THROWN[thrown]).format(tile=face(tile)) if thrown in _THROWN else face(tile)
    return str(choice)


def _example(question: Question[Known]) -> str:
    _seat, what = question.choices[1]
    return _("a declaration (报叫)") if isinstance(what, Declaration) else _(_RARE[what])


def _of_seat(known: Known, seat: Seat, what: Rare | Declaration) -> str:
    said = _(DECLARATIONS[what] if isinstance(what, Declaration) else _RARE[what])
    return _("{name}: {facts}").format(name=seat_name(known, seat), facts=said)


def _so_far(question: Question[Known]) -> str:
    """List the answers to a question that is asked until there are no more."""
    known, said = question.facts, list[str]()
    if question.topic is Topic.DISCARDS:
        mine = known.mine
        plain = Counter(mine.discarded) - Counter(mine.charges)
        said += (_choice(known, Topic.DISCARDS, (tile, Thrown.CHARGE)) for tile in mine.charges)
        said += (_choice(known, Topic.DISCARDS, (duty.tile, Thrown.DUTY)) for duty in mine.duties)
        said += (face(tile) + f"×{copies}" * (copies > 1) for tile, copies in plain.items())
    for seat, player in enumerate(known.facts.players if question.topic is Topic.RARE else ()):
        untouched = Rare.HEAVENLY if known.facts.dealer == ME else Rare.EARTHLY
        rare = (
            player.declared,
            player.dealt_void and Rare.DEALT_VOID,
            Rare.MISSED_WIN if player.penalty else None,
            player.is_untouched and (untouched if known.way else Rare.NO_DISCARD),
        )
        said += (_of_seat(known, seat, what) for what in rare if what)
    return _("So far: {said}").format(said=listed(said)) if said else ""
