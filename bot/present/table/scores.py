"""A match's placings and awards: what /score shows, and the card with which a match ends."""

import math
from collections.abc import Sequence

from bot.policy import EVENT, MOST_HANDS
from bot.present.club.event_buttons import standings_button
from bot.present.hands.buttons import ReplayHand, ReviewHand
from bot.present.i18n import _
from bot.present.payload import AtTable
from bot.present.presenter import AnyPresenter, Names
from bot.present.screen import MOST_IN_MENU, Button, Group, Menu, Screen, Tone
from bot.present.table import adjournment
from bot.present.table.controls import rematch_buttons
from bot.present.table.display import Display
from bot.present.table.interruptions import ending
from bot.present.table.score_grid import grid_picture, grid_text, is_own_score, scores_text
from bot.present.text.figures import place_sign
from bot.present.text.markup import bold, dotted, lines, listed, signed, signed_total, spaced
from bot.present.text.names import names_of, numbered_names, seat_sign
from bot.scene import Scene, Showing
from rules.game import Seat
from rules.placings import match_places
from storage.models import hand_id
from storage.tables.models import Closed


class ChooseHand(AtTable, spelled="page:hands:{is_review:review|replay} {hands}"):
    hands: int  # that had been played
    is_review: bool

    def __post_init__(self) -> None:
        if not 1 <= self.hands <= MOST_HANDS:
            raise ValueError("no match has that many hands")


def match_scores(scene: Scene, presenter: AnyPresenter, rules: str, display: Display) -> Screen:
    """Lay out the placings and the grid of hands, and for a match that is over its awards too."""
    held_since = scene.own_seat.held_since if scene.own_seat else 0
    scene = scene.by_person()
    is_over, done = _is_over(scene), len(scene.history)
    names, winners = display.names(scene), _leaders(_contending(scene)) if is_over else []
    picture = grid_picture(scene, winners, display) if display.has_pictures and done else None
    buttons = [
        # A DM opens only the hands that its reader played.
        Button(label, ChooseHand(scene.table_id, held_since - 1 if held_since else done, is_review))
        for is_review, label in ((False, _("Replay")), (True, _("Review")))
        if done
    ]
    onward = _onward_buttons(scene) if not scene.is_open else []
    return Screen(
        dotted(_("Final scores") if is_over else _("Scores so far"), _(presenter.title)),
        (
            placings(scene, names),
            _awards(scene, presenter, names) if is_over else "",
            "" if picture else grid_text(scene),
        ),
        status=_closing_status(scene) if is_over or scene.adjournment else "",
        footer=dotted(
            rules,
            _("not ranked") if scene.table.casual and scene.policy.is_public else "",
            _("Hands played: {done} of {hands}").format(done=done, hands=scene.terms.hands),
        ),
        picture=picture,
        tone=Tone.RESULT if is_over else Tone.CALM,
        groups=(Group((*onward, *buttons)),),
    )


def hand_chooser(scene: Scene, *, is_review: bool) -> Screen:
    """Ask which hand of a match to review, or to replay."""
    hands, name = len(scene.history), _("Hand {id}")
    numbers = range(1, hands + 1)

    def option(number: int) -> Button:
        label = dotted(name.format(id=number), scores_text(scene, scene.history[number - 1]))
        short_id = hand_id(scene.table_id, number)
        return Button(label, ReviewHand(short_id) if is_review else ReplayHand(short_id))

    menus = (
        Menu(name.format(id=f"{part[0]}–{part[-1]}"), tuple(map(option, part)))
        for part in (numbers[at : at + MOST_IN_MENU] for at in range(0, hands, MOST_IN_MENU))
    )
    return Screen(
        "",
        (
            _("Which hand?"),
            dotted(*numbered_names(names_of(scene.by_person()))),
        ),
        groups=tuple(menus),
    )


def placings(scene: Scene, names: Names) -> str:
    """List the seats from first to last. What a computer scored in someone's place is shown apart.

    Latecomers follow with no place, since their totals are of other hands.
    """
    placed = ((seat, each.score) for seat, each in enumerate(scene.seats) if not each.joined_at_hand)
    stopped = [seat for seat, each in enumerate(scene.seats) if each.has_stopped]
    places = match_places(placed, stopped)
    has_scores = any(each.score or each.has_stopped for each in scene.seats)

    def line(seat: Seat) -> str:
        own = scene.seats[seat]
        medal = (
            "🚪" if own.has_stopped else "🪑" if own.joined_at_hand else place_sign(places[seat]) * has_scores
        )
        return dotted(
            spaced(medal, seat_sign(seat) + names[seat], bold(signed_total(own.score))),
            _("from hand {number}").format(number=own.joined_at_hand) if own.joined_at_hand else "",
            _("stopped, so last") if own.has_stopped else "",
            _by_computer(scene, seat),
        )

    return lines(*map(line, sorted(range(len(scene.seats)), key=lambda seat: places.get(seat, math.inf))))


def totals(scene: Scene, names: Names) -> list[str]:
    """Give each player's points in the match so far, from the highest down."""
    return [
        spaced(
            names[seat],
            bold(signed_total(each.score)),
            f"({apart})" if (apart := _by_computer(scene, seat)) else "",
        )
        for seat, each in sorted(enumerate(scene.seats), key=lambda pair: -pair[1].score)
    ]


def unranked_wins(scene: Scene) -> str:
    """Name the seats whose win in the latest hand is not ranked, although the hand is."""
    hand = scene.history[scene.hand - 1] if len(scene.history) >= scene.hand else ()
    seats = "".join(seat_sign(seat) for seat, each in enumerate(hand) if each.user_id and not each.ranked)
    is_news = seats and any(each.ranked for each in hand)
    return _("Won by autoplay, so not ranked: {seats}").format(seats=seats) if is_news else ""


def _is_over(scene: Scene) -> bool:
    return isinstance(scene.phase, Closed)


def _closing_status(scene: Scene) -> str:
    if scene.adjournment:
        return adjournment.status(scene.adjournment)
    return ending(scene)


def _onward_buttons(scene: Scene) -> list[Button]:
    """Return what follows a match: its event's standings, which a DM cannot open, or a rematch."""
    if scene.table.origin and scene.policy is EVENT and scene.seat is None:
        return [standings_button(scene.table.origin)]
    return rematch_buttons(scene) if scene.showing is Showing.CARD else []  # the answer to /score is not kept


def _leaders(amounts: Sequence[int]) -> list[int]:
    """Return the seats that have the most, if that is more than none."""
    return [seat for seat, amount in enumerate(amounts) if 0 < amount == max(amounts)]


def _contending(scene: Scene) -> list[int]:
    """Return each seat's points towards being the big winner, who neither stopped nor came late."""
    return [0 if sitter.has_stopped or sitter.joined_at_hand else sitter.score for sitter in scene.seats]


def _by_computer(scene: Scene, seat: Seat) -> str:
    """Say what a computer has scored in a person's seat, if one has played there."""
    points = [hand[seat].points for hand in scene.history if not is_own_score(scene, seat, hand)]
    return f"🤖{signed(sum(points))}" if points else ""


def _awards(scene: Scene, presenter: AnyPresenter, names: Names) -> str:
    seats = range(len(scene.seats))
    contests = [(_("🏆 **Big winner 大赢家**: {names}, {count} points"), _contending(scene))]
    for award in presenter.awards:
        counts = [
            sum(
                hand[seat].figures.get(award.figure, 0)
                for hand in scene.history
                if is_own_score(scene, seat, hand)
            )
            for seat in seats
        ]
        contests.append((_(award.text), counts))
    return lines(
        *(
            text.format(names=listed(names[seat] for seat in leaders), count=max(amounts))
            for text, amounts in contests
            if (leaders := _leaders(amounts))
        )
    )
