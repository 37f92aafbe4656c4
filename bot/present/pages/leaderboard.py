"""A server's leaderboard."""

from collections.abc import Callable, Mapping

from bot.present.i18n import N_, _, ngettext
from bot.present.paging import page_buttons, page_label
from bot.present.parsing.time_zones import zone_name
from bot.present.payload import Payload
from bot.present.screen import Button, Group, Menu, Screen
from bot.present.text.figures import counted_hands, place_sign
from bot.present.text.markup import bold, dotted, lines, signed
from bot.present.text.names import names_by_user
from storage.scores.models import (
    LEAST_HANDS,
    PROVISIONAL_MATCHES,
    LeaderboardPage,
    Leaders,
    Measure,
    Period,
    Ranking,
    Rating,
    Standing,
)

PERIODS = {
    Period.WEEK: N_("This week"),
    Period.MONTH: N_("This month"),
    Period.SEASON: N_("This season"),
    Period.ALL: N_("All time"),
}
MEASURES = {
    Measure.POINTS: N_("By points"),
    Measure.RATING: N_("By rating"),
    Measure.WINS: N_("By wins"),
    Measure.AVERAGE: N_("By points a hand"),
}

_PAST_SEASONS = 12  # in the menu; the command takes any


class ShowLeaders(Payload, spelled="page:leaders:[{game}] {period} {by} {season} {page}[ {room}]"):
    period: Period
    by: Measure
    season: int
    page: int
    room: str = ""
    game: str = ""  # empty means all games

    @property
    def ranking(self) -> Ranking:
        return Ranking(self.period, self.by, self.season, self.page, self.room)


def leaderboard_screen(
    leaders: Leaders, titles: Mapping[str, str], rooms: Mapping[str, str], reader: int
) -> Screen:
    """Lay out a page. `titles` names its games, and `rooms` their rooms, by key."""
    ranking = leaders.ranking
    game = next(iter(leaders.boards)) if len(leaders.boards) == 1 else ""

    def to(ranking: Ranking) -> ShowLeaders:
        return ShowLeaders(*ranking, game=game)

    standings = (each for board in leaders.boards.values() for each in (*board.lines, board.own) if each)
    names = names_by_user({each.user_id: each.name for each in standings})
    blocks = tuple(
        _board(titles[name], board, ranking.by, reader, names)
        for name, board in leaders.boards.items()
        if board.people
    )
    first = ranking._replace(page=0)
    when = first._replace(by=Measure.POINTS) if ranking.by is Measure.RATING else first
    measures = (Button(_(name), to(first._replace(by=each))) for each, name in MEASURES.items())
    every_room = {"": _("All rooms"), **rooms} if rooms else {}
    in_rooms = tuple(Button(name, to(when._replace(room=room))) for room, name in every_room.items())
    period, note, nobody = _words(leaders)
    page, turns = turning(leaders, to)
    return Screen(
        dotted(_("Leaderboard"), period, rooms.get(ranking.room, ""), _(MEASURES[ranking.by])),
        blocks or (nobody,),
        footer=dotted(page, note),
        groups=(
            turns,
            period_menu(when, leaders.running_season, to),
            Menu(_("Another order…"), tuple(measures)),
            *([Menu(_("Another room…"), in_rooms)] if in_rooms else []),
        ),
    )


def turning(leaders: Leaders, to: Callable[[Ranking], Payload]) -> tuple[str, Group]:
    """Return the page's number, if there are several, and the buttons that turn it."""
    ranking = leaders.ranking
    buttons = page_buttons(
        ranking.page,
        is_last=ranking.page + 1 == leaders.pages,
        to=lambda page: to(ranking._replace(page=page)),
    )
    return page_label(ranking.page, leaders.pages), buttons


def period_menu(ranking: Ranking, running_season: int, to: Callable[[Ranking], Payload]) -> Menu:
    periods = [Button(_(name), to(ranking._replace(period=each, season=0))) for each, name in PERIODS.items()]
    periods += (
        Button(_final(number), to(ranking._replace(period=Period.SEASON, season=number)))
        for number in range(running_season - 1, 0, -1)[:_PAST_SEASONS]
    )
    return Menu(_("Another period…"), tuple(periods))


def period_name(leaders: Leaders) -> str:
    period, season = leaders.ranking.period, leaders.ranking.season
    if period is not Period.SEASON:
        return _(PERIODS[period])
    return _final(season) if season < leaders.running_season else _("Season {number}").format(number=season)


def ranked_lines(board: LeaderboardPage, reader: int, line: Callable[[Standing], str]) -> list[str]:
    """Write a page's lines, and point at the reader's own, which is added if it is on another page."""
    rows = [line(each) + " 👈" * (each.user_id == reader) for each in board.lines]
    if own := board.own:
        is_above = rows and own.rank < board.lines[0].rank
        row = line(own) + " 👈"
        rows = [row, "⋯", *rows] if is_above else [*rows, "⋯", row]
    return rows


def rating_text(rating: Rating) -> str:
    matches = ngettext("{count} match", "{count} matches", rating.matches).format(count=rating.matches)
    return dotted(bold(str(rating.value)), matches, _("provisional") if rating.is_provisional else "")


def _final(season: int) -> str:
    return _("Season {number}, final").format(number=season)


def _words(leaders: Leaders) -> tuple[str, str, str]:
    """Return the period's name, a note on what counts, and what to say if nothing does."""
    period, by = leaders.ranking.period, leaders.ranking.by
    if by is Measure.RATING:
        note = _("Ratings cover all periods and rooms, and are provisional for {count} matches.")
        return "", note.format(count=PROVISIONAL_MATCHES), _("No match has been finished here yet.")
    name, note = period_name(leaders), _("A hand counts when at least two people play it.")
    if period in (Period.WEEK, Period.MONTH):
        note = dotted(zone_name(leaders.timezone), note)
    if by is Measure.AVERAGE:
        least = _("It takes {count} hands to be listed.").format(count=LEAST_HANDS)
        return name, least, _("Nobody has played enough hands in this period.")
    return name, note, _("No hand has been scored in this period. Open a table with /table open.")


def _board(title: str, board: LeaderboardPage, by: Measure, reader: int, names: Mapping[int, str]) -> str:
    rows = ranked_lines(board, reader, lambda each: _line(each, by, names))
    return lines(bold(title), *rows) if rows else ""


def _line(standing: Standing, by: Measure, names: Mapping[int, str]) -> str:
    who, hands = f"{place_sign(standing.rank)} {names[standing.user_id]}", counted_hands(standing.hands)
    wins = ngettext("{count} win", "{count} wins", standing.wins).format(count=standing.wins)
    if by is Measure.RATING and standing.rating:
        return f"{who} {rating_text(standing.rating)}"
    if by is Measure.AVERAGE:
        average = f"{standing.points / standing.hands:+.2f}".replace("-", "−")
        return dotted(f"{who} {bold(average)}", hands, signed(standing.points))
    if by is Measure.WINS:
        return dotted(f"{who} {bold(wins)}", hands, signed(standing.points))
    return dotted(f"{who} {bold(signed(standing.points))}", hands, wins)
