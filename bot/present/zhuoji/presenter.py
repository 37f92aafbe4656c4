"""Zhuoji behind the presenter interface."""

from collections.abc import Mapping
from enum import Enum

from bot.present.art.picture import Picture
from bot.present.i18n import N_, _, current_language, ngettext
from bot.present.presenter import Award, Names, OptionWords, Topic, Verb
from bot.present.text.markup import as_icons, bold, dotted, lines, spaced
from bot.present.zhuoji import (
    announcements,
    customs_text,
    hints,
    moves,
    outcome_text,
    parsing,
    seat_text,
    vocabulary,
    waits,
)
from bot.present.zhuoji.calculator.refusals import REASONS as CALCULATOR_REASONS
from bot.present.zhuoji.glosses import BILL_GLOSSES
from bot.present.zhuoji.keypad import keypad, passes_ahead
from bot.present.zhuoji.option_words import CODE, OPTIONS
from bot.present.zhuoji.past_hands import recalled
from bot.present.zhuoji.pictures.showdown import face_up_picture, showdown_picture
from bot.present.zhuoji.pictures.table import hand_picture, table_picture
from bot.present.zhuoji.refusals import REASONS
from bot.present.zhuoji.rulebook.topics import TOPICS
from bot.present.zhuoji.stats import SCORECARD
from bot.present.zhuoji.tile_text import concealed, face, icons, run, suit_sign
from rules.game import Outcome
from rules.shortcuts import Shortcut
from rules.zhuoji.events import Phase
from rules.zhuoji.tiles import BY_NAME, NAMES
from rules.zhuoji.view import View


class ZhuojiPresenter:
    title = N_("Zhuoji 捉鸡")
    verbs: tuple[Verb, ...] = moves.VERBS
    reasons: Mapping[Enum, str] = REASONS | parsing.REASONS | CALCULATOR_REASONS
    options: Mapping[str, OptionWords] = OPTIONS
    code = CODE
    rooms: Mapping[str, str] = vocabulary.ROOMS
    glosses: Mapping[str, str] = BILL_GLOSSES
    scorecard = SCORECARD
    next_dealer = N_("{name} deals next.")
    has_counter = False
    shortcuts: tuple[Shortcut, ...] = (Shortcut.AUTO_WIN, Shortcut.NO_CLAIMS, Shortcut.DISCARD_DRAWN)
    awards: tuple[Award, ...] = (
        Award("deal-ins", N_("💥 **Most deal-ins 最佳炮手**: {names} ×{count}")),
        Award("chickens caught", N_("🐔 **Most chickens (bonus tiles)**: {names}, {count} points")),
    )
    confirmed_verbs: tuple[str, ...] = ("discard", "declare", "void", "wager")

    pieces: tuple[str, ...] = NAMES
    topics: tuple[Topic, ...] = TOPICS
    item_names: Mapping[str, str] = vocabulary.PAYMENTS | vocabulary.PARTS

    table_picture = staticmethod(table_picture)
    hand_picture = staticmethod(hand_picture)
    face_up_picture = staticmethod(face_up_picture)
    recalled = staticmethod(recalled)
    news = staticmethod(announcements.news)
    headline = staticmethod(outcome_text.headline)
    breakdown = staticmethod(outcome_text.breakdown)
    part = staticmethod(outcome_text.part_name)
    seat = staticmethod(seat_text.seat_text)
    keypad = staticmethod(keypad)
    passes_ahead = staticmethod(passes_ahead)
    label = staticmethod(moves.label)
    why = staticmethod(hints.why)
    moment = staticmethod(hints.moment)
    read = staticmethod(moves.read)
    suggest = staticmethod(moves.suggest)

    def facts(self, facts: Mapping[str, object]) -> dict[str, str]:
        tile = facts.get("tile")
        return {"tile": face(tile)} if isinstance(tile, int) else {}

    def legend(self) -> str:
        return "Type 5m for 5 chars, 5p for 5 dots, 5s for 5 bamboo" if current_language() == "en" else ""

    def summary(self, view: View, names: Names) -> str:
        if view.showdown:
            return outcome_text.summary(view, view.showdown)
        left = ngettext("{count} tile left", "{count} tiles left", view.wall)
        wall = customs_text.walls_line(view) or left.format(count=bold(str(view.wall)))
        if view.weekday:  # it takes the place of the dice, which change no score
            return dotted(wall, customs_text.weekday_name(view.weekday))
        return dotted(wall, f"🎲 {' + '.join(map(str, view.dice))}" if view.dice else "")

    def events(self, view: View, names: Names) -> list[str]:
        wagers = customs_text.wagers_line(view, names)
        return [wagers] * bool(wagers) + [
            _(vocabulary.EVENTS[what]).format(
                name=names[seat],
                tile="" if tile is None else as_icons([NAMES[tile]], bold(face(tile))),
                other="" if other is None else names[other],
            )
            for what, seat, tile, other in view.events
        ]

    def hand(self, view: View) -> str:
        hand, drawn = view.mine.hand, view.mine.drawn
        return concealed(hand) if drawn is None else f"{concealed(hand.minus(drawn))} + {face(drawn)}"

    def whole_hand(self, view: View) -> str:
        if view.phase is Phase.WAGER:
            return _("still face down")
        side = view.sides[view.mine.seat]
        melds = " ".join(run(meld.tiles) for meld in side.melds)
        return dotted(
            self.hand(view),
            melds and _("Melds: {melds}").format(melds=melds),
            "" if side.void is None else _("void in {suit}").format(suit=suit_sign(side.void)),
        )

    def notes(self, view: View, names: Names) -> str:
        return lines(customs_text.secrets_line(view), waits.notes(view))

    def counter(self, view: View) -> str:
        return ""

    def settlement_picture(self, view: View, outcome: Outcome) -> Picture | None:
        return view.showdown and showdown_picture(view, view.showdown)

    def question(self, view: View, names: Names) -> str:
        if view.phase is Phase.WAGER:
            return _("Wager (估卖) before you see your tiles. It raises what you win or lose.")
        if view.phase is Phase.VOID:
            return _("Choose a suit to do without (定缺). It stays secret until all have chosen.")
        if view.phase is Phase.DECLARE:
            return _("You were dealt a ready hand. Declare it (硬报) for 20 more, and lock it?")
        can_win = any(move.verb == "win" for move in view.mine.legal)
        if view.phase is Phase.CLAIM and view.offer:
            ask = _("You can win on {name}'s {tile}!") if can_win else _("Take {name}'s {tile}, or pass?")
            ask = _("{name} adds {tile} to a pung. Rob it?") if view.offer.kong else ask
            return ask.format(name=names[view.offer.giver], tile=icons(view.offer.tile))
        if can_win:
            drawn = view.mine.drawn
            return (
                _("You can win!")
                if drawn is None
                else _("You drew {tile} and can win!").format(tile=icons(drawn))
            )
        if kongs := [BY_NAME[move.args[0]] for move in view.mine.legal if move.verb == "kong"]:
            named = (
                _("{tile} (late 憨包豆)").format(tile=icons(kong))
                if customs_text.would_be_late(view, kong)
                else icons(kong)
                for kong in kongs
            )
            return _("Discard, or kong {tiles}.").format(tiles=spaced(*named))
        return _("Your discard.")

    def turn_text(self, view: View, name: str) -> str:
        return _("{name} to play.").format(name=name)

    def waiting_text(self, view: View, names: Names) -> str:
        if view.phase is Phase.WAGER:
            return _("Players are choosing their wagers (估卖). The tiles are shown when all are in.")
        if view.phase is Phase.VOID:
            return _("Players are choosing their void suits (定缺).")
        if view.offer is None:
            return _("Players are looking at their tiles.")
        wait = (
            _("{name} is adding {tile} to a pung.")
            if view.offer.kong
            else _("{name}'s {tile} is on the table.")
        )
        return wait.format(name=names[view.offer.giver], tile=icons(view.offer.tile))

    def payment(self, kind: str) -> str:
        return _(vocabulary.PAYMENTS[kind])
