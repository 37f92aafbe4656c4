"""An evening's card in each of its states, and the physical table's leaderboard."""

from collections.abc import Iterable

from bot.present.card import Notice
from bot.present.evenings.players import guest_name
from bot.present.i18n import _
from bot.present.pages.leaderboard import period_menu, period_name, ranked_lines, turning
from bot.present.paging import page_buttons
from bot.present.parsing.time_zones import zone_name
from bot.present.payload import Confirmation, Payload
from bot.present.question import question
from bot.present.screen import Button, Group, Screen, Style, Tone
from bot.present.text.figures import counted_evenings, place_sign
from bot.present.text.markup import bold, countdown, date, dotted, lines, quoted, signed
from bot.present.text.names import names_by_user
from storage.evenings.models import GUEST, Evening, Member, Total
from storage.scores.models import Leaders, Period, Ranking, Standing


class AtEvening(Payload):
    evening_id: int


class ConfirmEvening(AtEvening, spelled="page:evening:confirm {evening_id}"): ...


class WithdrawEvening(AtEvening, spelled="page:evening:withdraw {evening_id}"): ...


class AskToUndoEvening(AtEvening, spelled="page:evening:ask {evening_id}"): ...


class UndoEvening(AtEvening, Confirmation, spelled="page:evening:undo {evening_id}"): ...


class ShowEvenings(Payload, spelled="page:evening:history {page}"):
    page: int


class ShowEveningLeaders(Payload, spelled="page:evening:leaders  {period} points {season} {page}"):
    period: Period
    season: int
    page: int


def card(evening: Evening) -> Screen:
    """Lay out an evening that is waiting, confirmed or undone."""
    names = _names(evening)
    entered = _("Entered by {name}").format(name=names[evening.entered_by.id])
    if not evening.confirmed_by:
        ask = (
            _("Another member named here has to confirm.")
            if evening.confirmers
            else _("The other players are guests, so any other member can confirm.")
        )
        lapse = _("Otherwise it lapses {when}.").format(when=countdown(evening.lapses_at))
        confirm = Button(_("Confirm"), ConfirmEvening(evening.id), Style.SUCCESS)
        withdraw = Button(_("Withdraw"), WithdrawEvening(evening.id))
        return _screen(
            evening, _("To be confirmed"), Tone.YOUR_MOVE, (entered, bold(ask), lapse), confirm, withdraw
        )
    story = (entered, _("Confirmed by {name}").format(name=names[evening.confirmed_by.id]))
    if evening.undone_by:
        undone = _("Undone by {name}").format(name=names[evening.undone_by.id])
        return _screen(evening, _("Undone"), Tone.CLOSED, (*story, bold(undone)))
    leaders = Button(_("Leaderboard"), _leaders_page(Ranking()))
    undo = Button(_("Undo…"), AskToUndoEvening(evening.id))
    return _screen(evening, _("Confirmed"), Tone.CALM, story, leaders, undo)


def withdrawn_card(evening: Evening, by: Member) -> Screen:
    note = _("Withdrawn by {name}. Enter the right totals with /record add.")
    return _screen(evening, _("Withdrawn"), Tone.CLOSED, (note.format(name=_names(evening, by)[by.id]),))


def lapsed_card(evening: Evening) -> Screen:
    note = _("Nobody confirmed it in time, so it does not count. It can be entered again with /record add.")
    return _screen(evening, _("Lapsed"), Tone.CLOSED, (note,))


def request_to_confirm(evening: Evening) -> Notice:
    text = _(
        "{name} has entered an evening's totals. If they are right, one of you should press **Confirm**."
    )
    notice = Notice(
        text.format(name=_names(evening)[evening.entered_by.id]), tuple(sorted(evening.confirmers))
    )
    return notice.invitation_from(evening.entered_by.id)


def undo_question(evening: Evening) -> Screen:
    note = _("These totals will stop counting, and their channel will see that you undid them.")
    shown = _screen(evening, _("Undo?"), Tone.RESULT, (note,))
    return question(shown.title, shown.blocks, _("Undo this evening"), UndoEvening(evening.id))


def history_screen(evening: Evening, page: int, pages: int) -> Screen:
    screen = card(evening)
    turns = page_buttons(page, is_last=page + 1 == pages, to=ShowEvenings)
    return screen._replace(footer=f"{page + 1}/{pages}", groups=(turns, *screen.groups))


def leaderboard_screen(leaders: Leaders, reader: int) -> Screen:
    (board,) = leaders.boards.values()
    names = names_by_user(
        {each.user_id: each.name for each in (*board.lines, board.own) if each and each.user_id}
    )

    def line(standing: Standing) -> str:
        count = counted_evenings(standing.hands)
        who = f"{place_sign(standing.rank)} {_player(standing, names)}"
        return dotted(f"{who} {bold(signed(standing.points))}", count)

    page, turns = turning(leaders, _leaders_page)
    has_zone = leaders.ranking.period in (Period.WEEK, Period.MONTH)
    nobody = _("No evening counts in this period. Enter one with /record add.")
    return Screen(
        dotted(_("Physical table"), period_name(leaders)),
        (lines(*ranked_lines(board, reader, line)) or nobody,),
        footer=dotted(page, zone_name(leaders.timezone) if has_zone else ""),
        groups=(turns, period_menu(leaders.ranking._replace(page=0), leaders.running_season, _leaders_page)),
    )


def _screen(evening: Evening, state: str, tone: Tone, notes: Iterable[str], *buttons: Button) -> Screen:
    names = _names(evening)
    totals = (f"{_player(each, names)} {bold(signed(each.points))}" for each in evening.totals)
    return Screen(
        dotted(_("Physical table"), state),
        (lines(date(evening.played_at), *totals), quoted(*notes)),
        tone=tone,
        groups=(Group(buttons),),
    )


def _names(evening: Evening, *others: Member) -> dict[int, str]:
    names = {each.user_id: each.name for each in evening.totals if each.user_id != GUEST}
    acting = (evening.entered_by, evening.confirmed_by, evening.undone_by, *others)
    return names_by_user(names | {each.id: each.name for each in acting if each})


def _player(who: Total | Standing, names: dict[int, str]) -> str:
    return guest_name(who.name) if who.user_id == GUEST else names[who.user_id]


def _leaders_page(ranking: Ranking) -> ShowEveningLeaders:
    return ShowEveningLeaders(ranking.period, ranking.season, ranking.page)
