"""A player's record, with a chart of their points."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import datetime, tzinfo
from itertools import accumulate

from bot.present.art.picture import Chart, Curve
from bot.present.i18n import _, han
from bot.present.pages.leaderboard import rating_text
from bot.present.presenter import AnyPresenter
from bot.present.screen import Screen
from bot.present.text.figures import counted_hands, place_sign
from bot.present.text.markup import bold, date, dotted, inert, lines, quoted, signed, spaced
from bot.present.text.names import shown_name
from storage.club.models import Podium
from storage.scores.models import Career

_MOST_TITLES = 2


def stats_screen(
    name: str,
    careers: Mapping[AnyPresenter, Career],
    zone: tzinfo,
    podiums: Sequence[Podium] = (),
    daily: str = "",
) -> Screen:
    blocks, curves, alts = [], [], []
    for presenter, career in careers.items():
        rating = career.rating and _("Rating: {rating}").format(rating=rating_text(career.rating))
        heading = dotted(
            f"{bold(_(presenter.title))} {bold(signed(career.points))}", counted_hands(career.hands)
        )
        blocks.append(lines(heading, quoted(rating or "", *presenter.scorecard.lines(career))))
        curves.append(curve := _curve(presenter, career, zone))
        alts.append(
            _("{game}: points by hand, from {first} on {start} to {last} on {end}").format(
                game=_(presenter.title),
                first=signed(curve.totals[0]),
                start=curve.days[0],
                last=signed(curve.totals[-1]),
                end=curve.days[-1],
            )
        )
    return Screen(
        _("Player statistics"),
        (
            bold(shown_name(name)),
            *(blocks or [_("No hand of theirs has been scored here yet.")]),
            _podiums(podiums),
            daily,
        ),
        footer=_("A hand counts when at least two people play it."),
        picture=Chart(tuple(curves), lines(*alts)) if curves else None,
    )


def _podiums(podiums: Sequence[Podium]) -> str:
    """Count a person's medals in events, and name the latest that they won."""
    counts = Counter(sorted(each.place for each in podiums))
    medals = spaced(*(f"{place_sign(place)}×{count}" for place, count in counts.items()))
    won = [dotted(f"🏆 {inert(each.name)}", date(each.at)) for each in podiums if each.place == 1]
    return lines(spaced(bold(_("Events")), medals), quoted(*won[:_MOST_TITLES])) if podiums else ""


def _curve(presenter: AnyPresenter, career: Career, zone: tzinfo) -> Curve:
    points = [each for _at, each in career.latest]
    marked = (career.latest[index] for index in (0, len(points) // 2, -1))
    return Curve(
        han(presenter.scorecard.sign),
        tuple(accumulate(points, initial=career.points - sum(points))),
        tuple(str(datetime.fromtimestamp(at, zone).date()) for at, _points in marked),
    )
