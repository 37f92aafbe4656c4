"""The calculator's page: a hand and its verdict, over the next question or else what each player owes."""

from dataclasses import replace
from typing import NamedTuple

from bot.present.i18n import _
from bot.present.options import GameOptions
from bot.present.paging import page_buttons, split_to_fit
from bot.present.payload import Payload
from bot.present.presenter import AnyPresenter
from bot.present.screen import Button, Control, Group, Menu, Screen, Style, Tone
from bot.present.text import phone
from bot.present.text.markup import bold, dotted, lines, with_tiles_unbroken
from bot.present.zhuoji.calculator import question_text
from bot.present.zhuoji.calculator.interview import interview
from bot.present.zhuoji.calculator.known import Known, Standing, Topic
from bot.present.zhuoji.calculator.owed_text import owed_blocks
from bot.present.zhuoji.calculator.reading import read_hand
from bot.present.zhuoji.calculator.verdict import verdict
from bot.present.zhuoji.pictures.showdown import lone_hand_picture
from bot.present.zhuoji.tile_text import concealed, face, run
from bot.scorepad.questions import Answers, Finished, Question, follow
from rules.game import Json
from rules.options import parse_options
from rules.zhuoji.options import Options

_MOST_BUTTONS = 15  # and more go in a menu


class Calculation(NamedTuple):
    """What was typed, and under which rules. It is kept as a draft, and each button holds the answers."""

    id: int
    hand: str
    melds: str
    indicator: str
    chosen: Json
    weekday: int  # from 1 for Monday

    @property
    def options(self) -> Json:
        """The chosen options. Typing 癞子 or 缺万 turns that rule on as well."""
        typed = read_hand(self.hand, self.melds)
        implied = {"wild": typed.has_wilds, "void_suit": typed.void is not None}
        return {**self.chosen, **{key: True for key, is_on in implied.items() if is_on}}

    def after(self, answers: str) -> Question[Known] | Finished[Known]:
        """Return what follows these answers. Raises `Refusal` if the hand cannot be read, or cannot be."""
        typed = read_hand(self.hand, self.melds, self.indicator)
        return follow(interview(typed, parse_options(Options, self.options), self.weekday), answers)


class AnswerCalc(Payload, spelled="calc:{calculation_id}[ {answers}][/{page}]"):
    calculation_id: int
    answers: Answers = ""
    page: int = 0  # of the items, from 1, if there are too many to stand over the totals


def calculator_page(
    calculation: Calculation, answers: str, presenter: AnyPresenter, house_rules: GameOptions, page: int = 0
) -> Screen:
    """Lay out the page that follows these answers.

    If it is too tall for a phone it loses its picture, and then its items go behind a button, on pages from
    1.
    """
    step = calculation.after(answers)
    known, footer = step.facts, house_rules.summary(calculation.options, is_brief=True)
    hand, winning, chickens = known.hand, known.winning, known.facts.chickens
    shown = dotted(
        concealed(hand if winning is None else hand.minus(winning)),
        *(f"[{run(meld.tiles)}]" for meld in hand.melds),
        "" if winning is None else f"({face(winning)})",
    )
    is_counted = known.mine.is_ready and not chickens.is_blown_away
    picture = lone_hand_picture(hand, winning, chickens, chickens.faces if is_counted else (), shown)
    back = (Button(_("‹ Back"), AnswerCalc(calculation.id, answers[:-1])),) if answers else ()
    if isinstance(step, Question):
        ending, tone = [question_text.prompt(step)], Tone.YOUR_MOVE
        groups = _controls(step, AnswerCalc(calculation.id, answers), back)
    else:
        ending, tone, groups = owed_blocks(known, presenter), Tone.CALM, (Group(back),) if back else ()
        if known.standing in (Standing.WON, Standing.WAITING):
            footer = dotted(
                footer, _("The other hands are settled separately. /scorepad does a whole table.")
            )
    blocks = (verdict(known), *map(with_tiles_unbroken, filter(None, ending)))
    screen = Screen(_("Hand calculator"), (bold(shown), *blocks), footer=footer, tone=tone, groups=groups)
    briefer = screen._replace(is_compact=True)
    for fuller in (screen._replace(picture=picture), briefer._replace(picture=picture), screen, briefer):
        if phone.fits_as_page(fuller):
            return fuller
    if isinstance(step, Question) or len(ending) < 2:
        return briefer
    return _totals_apart(screen, AnswerCalc(calculation.id, answers, page))


def _totals_apart(screen: Screen, asked: AnswerCalc) -> Screen:
    """Show a long answer's totals with a button for its items, or else one page of those."""

    def to(page: int) -> AnswerCalc:
        return replace(asked, page=page)

    def items_page(rows: list[str], turns: Group) -> Screen:
        return screen._replace(blocks=(lines(*rows),), footer="", groups=(turns,))

    shown, judged, *items, totals = screen.blocks
    if not asked.page:
        buttons = [each for group in screen.groups if isinstance(group, Group) for each in group.buttons]
        why = Group((*buttons, Button(_("Why?"), to(1))))
        return screen._replace(blocks=(shown, judged, totals), groups=(why,))
    both_turns = page_buttons(1, is_last=False, to=to)
    pages = split_to_fit(
        lines(*items).splitlines(), lambda rows, _page: phone.fits_as_page(items_page(rows, both_turns))
    )
    page = min(asked.page, len(pages))
    return items_page(pages[page - 1], page_buttons(page, is_last=page == len(pages), to=to))


def _controls(question: Question[Known], asked: AnswerCalc, back: tuple[Button, ...]) -> tuple[Control, ...]:
    buttons = [
        Button(
            question_text.label(question, choice),
            AnswerCalc(asked.calculation_id, asked.answers + question.mark(choice)),
        )
        for choice in question.choices
    ]
    if question.topic is Topic.RARE:
        return Menu(_("Yes…"), tuple(buttons[1:])), Group((*back, buttons[0]._replace(style=Style.PRIMARY)))
    if question.topic is Topic.DISCARDS:
        buttons, back = buttons[1:], (*back, buttons[0]._replace(style=Style.PRIMARY))
    rows: tuple[Control, ...] = tuple(phone.button_rows(buttons))
    if len(rows) > 4 or len(buttons) > _MOST_BUTTONS:
        rows = (Menu(_("Choose…"), tuple(buttons)),)
    return (*rows, Group(back)) if back else rows
