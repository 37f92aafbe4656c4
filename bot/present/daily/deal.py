"""One daily deal: its panel, how everyone did on it, and where two people's play first differed."""

from bot.daily_scene import COACH, Comparison, DealScene, Ending, Line
from bot.players.advice import Advice
from bot.present.art.picture import Picture
from bot.present.art.picture_layout import MatchFacts
from bot.present.daily import buttons
from bot.present.daily.buttons import day_fields
from bot.present.daily.words import LISTED, deal_name, line_names, points_text
from bot.present.hands.buttons import ShowBill
from bot.present.i18n import _
from bot.present.options import GameOptions
from bot.present.paging import page_buttons
from bot.present.presenter import AnyPresenter, Names
from bot.present.question import question
from bot.present.screen import Button, Control, Group, Menu, Screen, Style, Tone
from bot.present.table.alt_text import described
from bot.present.table.buttons import CloseOverlay
from bot.present.table.display import Display, MoreMenu
from bot.present.table.news import recent
from bot.present.table.screens import table_screen
from bot.present.text import phone
from bot.present.text.markup import bold, dotted, lines, quoted, spaced, unbroken, unmarked
from bot.present.text.names import numbered_names, shown_names
from bot.scene import Scene
from rules.daily import DEALS, PAR, SEAT, TOP
from rules.game import Move, SeatView
from storage.daily.models import Sitting

_BESIDE = 4  # other people whose points fit above the picture


def panel(
    scene: Scene,
    sitting: Sitting,
    presenter: AnyPresenter,
    options: GameOptions,
    display: Display,
    *,
    is_dm: bool,
) -> Screen:
    """Lay out the ordinary panel, numbered as one of the day's deals, with its own buttons under ⋯."""
    table = scene.table._replace(terms=scene.terms._replace(hands=DEALS))
    numbered = scene._replace(table=table, deal=scene.deal and scene.deal._replace(number=sitting.number))
    screen = table_screen(numbered, presenter, options, display)
    title = _title(presenter, sitting.number)
    screen = screen._replace(
        title=title, blocks=tuple(title if each == screen.title else each for each in screen.blocks)
    )
    if not isinstance(display.overlay, MoreMenu):
        return screen
    shortcuts, *_others = screen.groups
    by_dm = [Button(_("Play by DM"), buttons.PlayByDm(scene.table_id))] * (not is_dm)
    back = Button(_("Back"), CloseOverlay(scene.table_id), Style.PRIMARY)
    return screen._replace(
        status=_("Stop whenever you like: /daily takes it up again."),
        groups=(
            shortcuts,
            Group((Button(_("Give it up"), buttons.AskToGiveUp(scene.table_id)), *by_dm, back)),
        ),
    )


def giving_up(sitting: Sitting) -> Screen:
    return question(
        _("Give up this deal?"),
        (
            _(
                "It scores 0, the lowest there is, and you cannot play it again."
                " To take a break, just leave it."
            ),
        ),
        _("Give it up"),
        buttons.GiveUp(sitting.table_id),
        instead=[Button(_("Go on"), buttons.PlayDay(*day_fields(sitting.day)), Style.PRIMARY)],
    )


def result(deal: DealScene, presenter: AnyPresenter, display: Display) -> Screen:
    """Show how the reader's hand ended, and their points beside the coach's and the best of the others'."""
    own, ending = deal.own, deal.ending
    coach = next(each for each in deal.lines if each.user_id == COACH)
    others = [each for each in deal.lines if each not in (own, coach)]
    names, seats = line_names(deal.lines, own and own.user_id), _seat_names(ending)

    def scored(line: Line) -> str:
        return unbroken(names[line.user_id], points_text(line.points))

    verdict = f"{dotted(scored(own), scored(coach))} → {bold(f'{own.score}/{TOP}')}" if own else scored(coach)
    more = _("and {count} more").format(count=len(others) - _BESIDE) if len(others) > _BESIDE else ""
    rivals = _comparisons(deal, [coach, *others[:_BESIDE]], names)
    row = next(phone.button_rows(rivals), Group(()))
    is_everyone = not more and len(row.buttons) == len(rivals)
    picture = presenter.settlement_picture(ending.view, ending.outcome) if display.has_pictures else None
    latest = presenter.news(ending.view, numbered_names(seats), ending.forced)
    par = _("The coach played the same hand. Matching its points scores {par}.").format(par=PAR)
    screen = Screen(
        _title(presenter, deal.number),
        (
            _title(presenter, deal.number),
            recent(latest, is_pictured=False) if ending.line is own else _("How it ended for the coach:"),
            presenter.headline(ending.view, ending.outcome, seats),
            verdict,
            quoted(dotted(*map(scored, others[:_BESIDE]), more)),
        ),
        footer=lines(par, _("Tap a name to see where your play first differed.") if rivals else ""),
        picture=picture and _described(picture, presenter, ending.view, seats),
        tone=Tone.RESULT,
        groups=(row,) * bool(rivals) + (_onward(deal, is_everyone_shown=is_everyone),),
        is_compact=True,
    )
    # With only the coach to compare, the picture shrinks instead: nothing else says what that button does.
    return _fitted(screen, display, briefer=screen._replace(footer=par) if others else screen)


def everyone(deal: DealScene, presenter: AnyPresenter, page: int) -> Screen:
    """List a page of everyone's results, from page 1."""
    key, names = deal.day.key, line_names(deal.lines, deal.own and deal.own.user_id)
    shown = deal.lines[(page - 1) * LISTED : page * LISTED]

    def to(page: int) -> buttons.ShowDeal:
        return buttons.ShowDeal(*day_fields(key), deal.number, page)

    controls: list[Control] = [page_buttons(page, is_last=len(deal.lines) <= page * LISTED, to=to)]
    if rivals := _comparisons(deal, list(shown), names):
        controls.append(Menu(_("Compare your play with…"), tuple(rivals)))
    text = lines(*(_line_text(each, names) for each in shown)) or _("Nobody has finished yet.")
    return Screen(_title(presenter, deal.number), (text,), groups=tuple(controls))


def comparison(
    found: Comparison, presenter: AnyPresenter, display: Display, rated: tuple[Advice, Advice] | None = None
) -> Screen:
    """Show the table at the first choice that differed, with what each chose and how their hand ended.

    `rated` has the coach's choice and then the reader's, if the other line is the coach's.
    """
    fork, rival = found.fork, found.theirs.line
    names, seats = line_names([rival], found.own.user_id), _seat_names(found.theirs, found.own)

    def told(line: Line, move: Move | None, ending: Ending | None, *, is_brief: bool) -> str:
        name, points = names[line.user_id], points_text(line.points)
        choice = presenter.label(fork.view, move) if fork and move else ""
        headline = presenter.headline(ending.view, ending.outcome, _seat_names(ending)) if ending else ""
        heading = f"{dotted(bold(name), choice and bold(choice))} → {points}"
        headline = (headline.partition("\n")[0] if is_brief else headline).replace("**", "")
        return lines(heading, reason if line is rival else "", headline)

    reason = ""
    if fork and rated:
        reasons = presenter.why(fork.view, rated[0], seats, over=rated[1])
        reason = reasons and "💡 " + reasons.partition(_("; "))[0]
    picture = None
    if fork:
        opening = _("You first differed at decision {number}.").format(number=fork.decision)
        picture = presenter.table_picture(fork.view, MatchFacts()) if display.has_pictures else None
        position = lines(
            presenter.moment(fork.view, seats), "" if picture else bold(presenter.whole_hand(fork.view))
        )
        picture = picture and _described(picture, presenter, fork.view, seats)
    elif found.had_same_computers:
        opening, position = _("You made the same choices, for as long as you both played."), ""
    else:
        opening, position = (
            _("You chose alike, but the computers did not: I was upgraded between the two hands."),
            "",
        )
    back = Button(_("Back"), buttons.ShowDeal(*day_fields(found.key), found.number), Style.PRIMARY)

    def screen(*, is_brief: bool) -> Screen:
        return Screen(
            _title(presenter, found.number),
            (
                opening,
                position,
                told(found.own, fork and fork.ours, found.ours, is_brief=is_brief),
                told(rival, fork and fork.theirs, found.theirs, is_brief=is_brief),
            ),
            picture=picture,
            groups=(Group((back,)),),
            is_compact=True,
        )

    return _fitted(screen(is_brief=False), display, briefer=screen(is_brief=True))


def _title(presenter: AnyPresenter, number: int) -> str:
    return dotted(f"📅 {_(presenter.title)}", deal_name(number))


def _onward(deal: DealScene, *, is_everyone_shown: bool) -> Group:
    key, own = deal.day.key, deal.day.own
    if own and own.can_go_on and len(own.results) == deal.number:
        row = [Button(_("Next deal"), buttons.PlayDay(*day_fields(key)), Style.SUCCESS)]
    else:
        row = [Button(_("Results"), buttons.ShowDay(*day_fields(key)), Style.SUCCESS)]
    if deal.table_id:
        row.append(Button(_("Who paid what"), ShowBill(deal.table_id, 1)))
    if not is_everyone_shown:
        row.append(Button(_("All"), buttons.ShowDeal(*day_fields(key), deal.number, page=1)))
    return Group(tuple(row))


def _line_text(line: Line, names: dict[int, str]) -> str:
    text = spaced(names[line.user_id], points_text(line.points))
    return text if line.user_id == COACH else f"{text} → {line.score}/{TOP}"


def _comparisons(deal: DealScene, shown: list[Line], names: dict[int, str]) -> list[Button]:
    """Return a button for each other line that was played out, if the reader has one to compare."""
    return [
        Button(
            unmarked(names[each.user_id]),
            buttons.Compare(*day_fields(deal.day.key), deal.number, each.user_id),
        )
        for each in shown
        if deal.own and each is not deal.own and each.points is not None
    ]


def _seat_names(ending: Ending, seated: Line | None = None) -> Names:
    line = seated or ending.line
    name = _("Coach") if line.user_id == COACH else line.name
    return shown_names(name if seat == SEAT else None for seat in range(ending.outcome.seats))


def _described(picture: Picture, presenter: AnyPresenter, view: SeatView, names: Names) -> Picture:
    def own_hand() -> str:
        return _("Your hand: {pieces}").format(pieces=presenter.whole_hand(view))

    return described(picture, presenter, view, names, own_hand)


def _fitted(screen: Screen, display: Display, *, briefer: Screen) -> Screen:
    return phone.fitted(screen, phone.PANEL_HEIGHT - display.reserved, briefer=lambda: briefer)
