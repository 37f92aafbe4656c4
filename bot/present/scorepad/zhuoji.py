"""The scorepad's words for Zhuoji: its questions, their choices, and what has been said."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from bot.present.i18n import N_, _
from bot.present.presenter import Names
from bot.present.scorepad.words import Offered, PadWords, Prominence
from bot.present.text.markup import bold, capitalised, lines, listed, with_tiles_unbroken
from bot.present.zhuoji.outcome_text import kong_name, win_line
from bot.present.zhuoji.tile_text import face, faces, suit_sign
from bot.present.zhuoji.vocabulary import DECLARATIONS, PARTS
from bot.scorepad.questions import Question, Special
from bot.scorepad.zhuoji.sheet import TAKEN, Ending, Topic, Wilds
from rules.game import Outcome, Seat
from rules.zhuoji.events import Declaration
from rules.zhuoji.facts import Facts, Kong, Way
from rules.zhuoji.hand import Reading
from rules.zhuoji.settlement import counted

_PROMPTS = {
    Topic.WINNER: N_("Who won?"),
    Topic.WAY: N_("How did {name} win?"),
    Topic.GIVER: N_("Whose tile was it won on?"),
    Topic.WINNERS: N_("Who won on it?"),
    Topic.FIRST_WINNER: N_("Which of them comes first after the dealer, in playing order?"),
    Topic.PATTERN: N_("What did {name} win with?"),
    Topic.HARD_WIN: N_("Was {name}'s a hard win (硬胡), with no wild standing for another tile?"),
    Topic.WAGER: N_("What was {name}'s wager (估卖)?"),
    Topic.READY: N_("Who else was ready (叫嘴)?"),
    Topic.BEST_WAIT: N_("Was {name} ready (叫嘴)? For what, at best?"),
    Topic.INDICATOR_SUIT: N_("Turn up the next tile of the wall. Which suit is it?"),
    Topic.INDICATOR: N_("Which tile was turned up?"),
    Topic.WON_ON: N_("Was the winning tile one of these chickens?"),
    Topic.FIRST_DISCARD: N_("Who discarded the first {tile} (冲锋鸡)?"),
    Topic.DUTY_GIVER: N_("Who discarded that {tile} (责任鸡)?"),
    Topic.DUTY_CLAIMER: N_("Who took {name}'s {tile}?"),
    Topic.CHICKENS: N_("How many chickens does {name} have?"),
    Topic.DISCARDED: N_("How many of those {tile} are among {name}'s discards?"),
    Topic.WILDS: N_("Does {name} have any wilds (癞子)?"),
    Topic.KONG: N_("What kind of kong did {name} make?"),
    Topic.DECLARER: N_("Who declared ready (报叫)?"),
    Topic.DECLARATION: N_("When did {name} declare?"),
    Topic.UNTOUCHED: N_("Who won before discarding or melding anything?"),
    Topic.MISSED_WIN: N_("Who passed up a win, and then saw another (包牌)?"),
    Topic.MISSED_PATTERN: N_("What was {name}'s best pattern then?"),
    Topic.DEALT_VOID: N_("Who was dealt a hand that lacked a suit (原缺)?"),
    Topic.VOID_HOLDER: N_("Who has discarded, and still holds their void suit (查缺)?"),
    Topic.VOID_TILES: N_("How many tiles of it does {name} hold?"),
}
_RARE = {
    Topic.DECLARER: N_("Someone declared ready 报叫"),
    Topic.UNTOUCHED: N_("A heavenly or earthly win 天胡 地胡"),
    Topic.MISSED_WIN: N_("A missed win 包牌"),
    Topic.DEALT_VOID: N_("A dealt void 原缺"),
    Topic.VOID_HOLDER: N_("Void tiles still held 查缺"),
}
_NONE = {
    Topic.BEST_WAIT: N_("Not ready"),
    Topic.INDICATOR_SUIT: N_("The wall was empty"),
    Topic.WON_ON: N_("No"),
    Topic.FIRST_DISCARD: N_("Nobody"),
    Topic.KONG: N_("Added late 憨包豆"),
}
_OTHERS = {
    Ending.SEVERAL: N_("Several won"),
    Ending.DRAWN: N_("Drawn 流局"),
    TAKEN: N_("It was taken 责任鸡"),
}
_DECLARATIONS = {Declaration.HARD: N_("On the deal 硬报"), Declaration.SOFT: N_("At the first discard 软报")}
_COUNTS = (Topic.WAGER, Topic.DISCARDED, Topic.VOID_TILES)
_USUAL_PATTERNS = ("plain", "pungs", "pairs", "flush plain")


def _prompt(question: Question[Facts], names: Names) -> str:
    facts, topic = question.facts, Topic(question.topic)
    if topic is Topic.REVIEW:
        return bold(_("Any kongs, or anything else?")) if facts.win else ""
    tiles = _(" and ").join(map(face, question.pieces))
    is_shared = topic is Topic.WAY and all(giver is not None for _way, giver in question.choices)
    asked = bold(
        _("How was it won?")
        if is_shared
        else _(_PROMPTS[topic]).format(name=names[question.seat], tile=tiles)
    )
    if topic is Topic.CHICKENS:
        return lines(asked, _where_to_count(question))
    if topic is Topic.WILDS and question.seat in facts.winners and facts.win and facts.win.giver is not None:
        return lines(asked, _("Leave out the tile that they won on."))
    if topic is Topic.FIRST_DISCARD and facts.win and facts.win.giver is not None:
        return lines(asked, _("If it was the winning tile, say nobody."))
    return asked


def _where_to_count(question: Question[Facts]) -> str:
    facts, seat = question.facts, question.seat
    in_discards = [each for each in question.pieces if each in counted(facts, seat)[1]]
    if not facts.players[seat].is_ready:
        where = _("They were not ready, so count {tiles} only in their discards and open melds.")
    elif len(in_discards) == len(question.pieces):
        where = _("Count {tiles} in their hand, melds and discards.")
    elif in_discards:
        where = _("Count {tiles} in their hand and melds, and {fixed} in their discards too.")
    else:
        where = _("Count {tiles} in their hand and melds, but not their discards.")
    tiles = _(" and ").join(bold(face(each)) for each in question.pieces)
    is_claimed = facts.win and facts.win.giver is not None and seat in facts.winners
    won_on = _("The winning tile counts as theirs.") if is_claimed else ""
    return with_tiles_unbroken(lines(where.format(tiles=tiles, fixed=faces(in_discards)), won_on))


def _offer(question: Question[Facts], choice: Any, names: Names) -> Offered:
    topic = Topic(question.topic)
    if choice is None:
        is_first = topic in (Topic.BEST_WAIT, Topic.WON_ON)
        return Offered(_(_NONE[topic]), Prominence.FIRST if is_first else Prominence.SECOND)
    if choice is Special.NOBODY_ELSE:
        return Offered(_("Nobody else has any"), Prominence.LAST)
    if choice in _OTHERS:
        return Offered(_(_OTHERS[choice]), Prominence.SECOND)
    match choice:
        case Reading():
            return Offered(
                _label(choice.kind), Prominence.FIRST if choice.kind in _USUAL_PATTERNS else Prominence.RARE
            )
        case Wilds():
            is_usual = not choice.melded and sum(choice) <= 2
            return Offered(_wilds(choice) or _("None"), Prominence.FIRST if is_usual else Prominence.RARE)
        case Kong():
            return Offered(
                capitalised(_kong(choice, names)),
                Prominence.FIRST if choice.giver is None else Prominence.SECOND,
            )
        case Declaration():
            return Offered(_(_DECLARATIONS[choice]))
        case Topic():
            return Offered(_(_RARE[choice]), Prominence.RARE)
    return _plain_offer(question, choice, names)


def _plain_offer(question: Question[Facts], choice: Any, names: Names) -> Offered:
    """Word a choice that means nothing without its question, such as a number."""
    match question.topic:
        case Topic.WAY:
            way, giver = choice
            if way is Way.DISCARD:
                return Offered(_("{name}'s discard").format(name=names[giver]))
            return Offered(_label(way), Prominence.FIRST if way is Way.SELF_DRAW else Prominence.SECOND)
        case Topic.READY | Topic.WINNERS:
            if len(choice) == 3:
                return Offered(_("All three"), Prominence.SECOND)
            group = " + ".join(names[seat] for seat in choice) or _("Nobody")
            return Offered(group, Prominence.SECOND if len(choice) > 1 else Prominence.FIRST)
        case Topic.CHICKENS:
            return _chickens(question, choice)
        case Topic.HARD_WIN:
            return Offered(_("Yes") if choice else _("No"))
        case Topic.INDICATOR_SUIT:
            return Offered(capitalised(suit_sign(choice)))
        case Topic.INDICATOR | Topic.WON_ON:
            return Offered(face(choice))
        case Topic.REVIEW:
            return Offered(_("Kong: {name}").format(name=names[choice]))
    return Offered(str(choice) if question.topic in _COUNTS else names[choice])


def _chickens(question: Question[Facts], counts: tuple[int, ...]) -> Offered:
    """Offer a count of one face, or counts of two. Only the smallest are buttons, since they are wide."""
    if len(counts) == 1:
        return Offered(str(counts[0]))
    held = (
        face(tile) + f"×{count}" * (count > 1)
        for tile, count in zip(question.pieces, counts, strict=True)
        if count
    )
    least = sum(question.choices[0])
    is_usual = sum(counts) <= least + (2 if least < 2 else 1)
    return Offered(" + ".join(held) or _("None"), Prominence.FIRST if is_usual else Prominence.RARE)


def _said(facts: Facts, names: Names) -> str:
    rows = [
        _("{name}: {facts}").format(name=bold(names[seat]), facts=listed(told))
        for seat in facts.seats
        if (told := list(_of_seat(facts, seat, names)))
    ]
    if facts.indicator is not None:
        line = _("Turned up {indicator}, which flips {tiles}")
        if facts.chickens.is_blown_away:
            line = _("Turned up {indicator}, which blows the chickens away")
        rows.insert(0, line.format(indicator=face(facts.indicator), tiles=faces(facts.chickens.flipped)))
    return with_tiles_unbroken(lines(*rows))


def _of_seat(facts: Facts, seat: Seat, names: Names) -> Iterator[str]:
    player = facts.players[seat]
    if seat in facts.winners:
        yield _("won")
    elif player.is_ready:
        yield _("ready")
    if player.reading:
        yield _(PARTS[player.reading.kind])
    if player.reading and player.reading.hard_bonus:
        yield _(PARTS["hard win"])
    for tile, copies in Counter(player.hidden + player.melded + player.discarded).items():
        chickens = f"{face(tile)}×{copies}"
        yield _("{tiles} (1 charging)").format(tiles=chickens) if tile in player.charges else chickens
    for tile, claimer in player.duties:
        yield _("gave {name} the first {tile}").format(name=names[claimer], tile=face(tile))
    for kong, copies in Counter(player.kongs).items():
        yield _kong(kong, names) + f"×{copies}" * (copies > 1)
    if player.declared:
        yield _(DECLARATIONS[player.declared])
    if player.wager:
        yield _("wager {points}").format(points=player.wager)
    rare = {"missed win": player.penalty, "dealt void": player.dealt_void, "void tiles": player.void_tiles}
    yield from (_(PARTS[kind]) for kind, is_said in rare.items() if is_said)


def _wilds(wilds: Wilds) -> str:
    held, thrown = _("{count} in hand"), _("{count} discarded")
    meld = _(PARTS["wild kong" if wilds.melded == 4 else "wild pung"]) if wilds.melded else ""
    counts = (
        line.format(count=count)
        for line, count in ((held, wilds.in_hand), (thrown, wilds.discarded))
        if count
    )
    return capitalised(listed(filter(None, (meld, *counts))))


def _kong(kong: Kong, names: Names) -> str:
    return kong_name(kong.kind, None if kong.giver is None else names[kong.giver])


def _label(kind: str) -> str:
    return capitalised(_(PARTS[kind]))


def _headline(facts: Facts, outcome: Outcome, names: Names) -> str:
    win = facts.win
    giver, is_robbed = win.giver if win else None, win is not None and win.way is Way.ROBBED_KONG
    return win_line(facts.options, outcome, names, giver, is_robbed=is_robbed)


WORDS = PadWords(_prompt, _offer, _said, _headline, face)
