"""One step of a lesson: the table's real screen, under the lesson's words and with the lesson's buttons."""

from typing import NamedTuple

from bot.lessons.lesson import LEARNER, Page, Shows
from bot.present.art.picture import Chart, Picture
from bot.present.art.picture_layout import MatchFacts
from bot.present.hands.bill import bill_screen
from bot.present.hands.finished import FinishedHand
from bot.present.i18n import _
from bot.present.learn.buttons import AnswerStep, OfferPractice, ShowCourse, ShowStep
from bot.present.learn.words import only_piece, pieces, worded
from bot.present.options import GameOptions
from bot.present.presenter import AnyPresenter
from bot.present.screen import Button, Control, Group, Menu, Narrow, Screen, Style, Tone
from bot.present.table.buttons import ShowMore
from bot.present.table.display import Choosing, Display
from bot.present.table.screens import table_screen
from bot.present.text import phone
from bot.present.text.markup import bold, dotted, lines, quoted, signed, spaced, using_icons
from bot.scene import Scene
from rules.game import Move


class Reply(NamedTuple):
    """The answer to the learner's last tap, which the next screen shows."""

    was_right: bool = False  # at the step before
    objection: str = ""  # untranslated
    tapped: Move | None = None
    choice: str = ""  # see `Narrow`


def step_screen(
    page: Page, scene: Scene, presenter: AnyPresenter, options: GameOptions, reply: Reply, display: Display
) -> Screen:
    """Lay a step out so that it fits one phone screen. An objection takes the place of what the step says."""
    step, lesson = page.step, page.lesson
    if reply.objection:
        tapped = pieces(lesson, reply.tapped.args) if reply.tapped and "{tapped}" in reply.objection else ""
        said = spaced("✋", worded(lesson, reply.objection, tapped=tapped))
    else:
        points = bold(signed(scene.outcome.scores[LEARNER])) if scene.outcome else ""
        said = spaced("✅" * reply.was_right, worded(lesson, step.say, points=points))
    heading = dotted(f"{page.number}/{len(page.course.lessons)}", _(lesson.title))
    task = step.ask and spaced("👉", bold(worded(lesson, step.ask)))
    own = Screen("", (said, task), footer=heading, is_compact=True)

    # The table makes room for these words by being briefer. A picture with no keypad under it need not.
    room, overlay = phone.PANEL_HEIGHT - display.reserved, Choosing(reply.choice) if reply.choice else None
    taken = round(phone.height_of(own) - phone.height_of(Screen("", (), is_compact=True)))
    reserved = 0 if display.has_pictures and not step.uses_keypad else display.reserved + taken
    real = table_screen(scene, presenter, options, display._replace(reserved=reserved, overlay=overlay))
    blocks, picture = _shown(page, scene, presenter, real, reply.choice, display)
    screen = own._replace(
        blocks=(*own.blocks, quoted(*(row.removeprefix("> ") for row in lines(*blocks).splitlines()))),
        picture=picture,
        tone=Tone.YOUR_MOVE if step.ask else Tone.CALM,
        groups=_keypad(page, real) if step.uses_keypad else (_own_buttons(page),),
    )
    return phone.fitted(screen, room, briefer=lambda: screen if picture else _trimmed(screen, room))


def _trimmed(screen: Screen, room: int) -> Screen:
    """Drop the first lines of a table in words until it fits. The learner's own hand comes last."""
    *own, table = screen.blocks
    while table and phone.height_of(screen) > room:
        table = table.partition("\n")[2]
        screen = screen._replace(blocks=(*own, table))
    return screen


def _shown(
    page: Page, scene: Scene, presenter: AnyPresenter, real: Screen, choice: str, display: Display
) -> tuple[tuple[str, ...], Picture | Chart | None]:
    """Return the words and the picture that a step keeps of the real screen."""
    shows, names = page.step.shows, display.names(scene)
    if shows is Shows.WORDS:
        return (), None
    if shows is Shows.BILL and scene.outcome:
        finished = FinishedHand(scene.table_id, scene.hand, presenter, names)
        bill = bill_screen(finished, scene.view, scene.outcome, has_pictures=display.has_pictures)
        return tuple(block for block in bill.blocks if block not in real.blocks), bill.picture
    if shows is Shows.RESULT:
        return real.blocks, None
    if shows is Shows.HAND:
        notes = presenter.notes(scene.view, names)
        if not isinstance(real.picture, Picture):
            return (bold(presenter.whole_hand(scene.view)), notes), None
        hand = presenter.hand_picture(
            scene.view, MatchFacts(raised=presenter.keypad(scene.view, choice).raised)
        )
        return (notes,), hand and hand._replace(alt=real.picture.alt, portraits=real.picture.portraits)
    if isinstance(real.picture, Picture):
        return (), real.picture._replace(margin=0)
    return tuple(block for block in real.blocks if block != real.title), None


def _keypad(page: Page, real: Screen) -> tuple[Control, ...]:
    """Return the real buttons in their places, each of which now answers the step."""

    def taught(button: Button) -> Button:
        if isinstance(button.does, Move):
            # A piece that is only to be found is not coloured, or the one just drawn would look chosen.
            style = Style.PLAIN if page.step.tap and button.icon else button.style
            return button._replace(does=AnswerStep.of(page, button.does.words), style=style)
        if isinstance(button.does, Narrow):
            return button._replace(does=ShowStep.of(page, button.does.choice))
        return _course_button(page)

    def is_kept(button: Button) -> bool:
        return isinstance(button.does, Move | Narrow | ShowMore)

    rows = (row for row in real.groups if isinstance(row, Group | Menu))
    return tuple(row._replace(buttons=tuple(map(taught, filter(is_kept, row.buttons)))) for row in rows)


def _own_buttons(page: Page) -> Group:
    if page.step.answers:
        with using_icons({}):
            labels = [(worded(page.lesson, label), only_piece(label)) for label in page.step.answers]
        answers = (
            Button(label, AnswerStep.of(page, str(at)), Style.PRIMARY, icon, is_icon_enough=True)
            for at, (label, icon) in enumerate(labels)
        )
        return Group((*answers, _course_button(page)))
    if (following := page.following()) is None:
        onward = Button(_("Play a real hand ›"), OfferPractice(page.lesson.game), Style.SUCCESS)
    elif page.is_last:
        onward = Button(_("Next lesson ›"), ShowStep.of(following), Style.SUCCESS)
    else:
        onward = Button(_("Next ›"), ShowStep.of(following), Style.PRIMARY)
    return Group((onward, _course_button(page)))


def _course_button(page: Page) -> Button:
    return Button("⋯", ShowCourse(page.lesson.game))
