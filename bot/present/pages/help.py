"""/help: one card of buttons that depends on where its reader is, and the lists of commands behind it."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from bot.lessons.lesson import Page
from bot.present.club.queue import call_buttons, waiting_buttons
from bot.present.daily.buttons import ShowDaily
from bot.present.hands.buttons import ShowHistory
from bot.present.i18n import _, current_language, in_language
from bot.present.learn.buttons import Learn
from bot.present.pages.leaderboard import ShowLeaders
from bot.present.pages.rulebook import ShowRules
from bot.present.payload import Payload
from bot.present.planned.buttons import ShowPlans
from bot.present.presenter import AnyPresenter
from bot.present.scorepad.buttons import StartPad
from bot.present.screen import Button, Group, Screen, Style
from bot.present.table.buttons import JoinLate, ShowOptions, Start
from bot.present.table.controls import hand_button
from bot.present.text.markup import bold, channel_mention, lines
from bot.scene import Scene
from storage.club.models import Queue
from storage.scores.models import Measure, Period

Presenters = Mapping[str, AnyPresenter]  # by game


class HelpPage(StrEnum):
    FRONT = "front"
    OPEN = "open"  # which game to open a table of
    PRACTISE = "practise"
    QUEUE = "queue"
    MORE = "more"
    RECORDS = "records"
    MOVES = "moves"


class ShowHelp(Payload, spelled="help:page:{page}"):
    page: HelpPage


class OpenTable(Payload, spelled="help:open:{game}"):
    game: str


class Practise(Payload, spelled="help:practise:{game}"):
    game: str


class QueueFor(Payload, spelled="help:queue:{game}"):
    game: str


class ShowBoard(Payload, spelled="help:board"): ...


class ShowSettings(Payload, spelled="help:settings"): ...


class Whereabouts(NamedTuple):
    """Where a reader is. The defaults are those of a stranger in a quiet channel."""

    is_in_server: bool = True
    is_new: bool = True  # they have finished no hand here, and begun no lesson
    scene: Scene | None = None  # of their own table, or of one that waits for them, or else the channel's
    is_channel_free: bool = True
    is_expected: bool = False  # at that table, where they have no seat yet
    queue: Queue | None = None
    lesson: Page | None = None  # where they would go on, if they are part of the way through a course


class _Advice(NamedTuple):
    text: str
    buttons: tuple[Button, ...] = ()


def help_screen(page: HelpPage, where: Whereabouts, presenters: Presenters) -> Screen:
    match page:
        case HelpPage.FRONT:
            advice = _advice(where, presenters)
            return _front((advice.text,), where, advice.buttons)
        case HelpPage.OPEN:
            text = _(
                "The table opens in this channel. Invite friends from it, and computers fill any empty seats."
            )
            return _which_game(_("Open a table"), text, OpenTable, presenters)
        case HelpPage.PRACTISE:
            text = _(
                "A private, unhurried game against computers. Tap 💡 whenever you want the coach's advice."
            )
            return _which_game(_("Practise"), text, Practise, presenters)
        case HelpPage.QUEUE:
            text = _("Nobody to play with yet? Wait here for others, or be called when a table is one short.")
            return _which_game(_("Queue"), text, QueueFor, presenters)
        case HelpPage.RECORDS:
            return _records()
        case HelpPage.MOVES if where.scene and where.scene.prompt:
            verbs = presenters[where.scene.terms.game].verbs
            usages = (
                f"/{verb.name} {_(verb.description)}" for verb in verbs if verb.is_played(where.scene.view)
            )
            return Screen(_("Typing moves"), (lines(*usages),), groups=(Group((_back(HelpPage.MORE),)),))
    return _more(where, presenters)


def hello_screen() -> Screen:
    """Lay out the card for a server that has just added the bot. It cannot know who will read it."""
    blocks = [_about()]
    for language in (current_language(), "zh-CN" if current_language() == "en" else "en"):
        with in_language(language):
            blocks.append(
                _("Tap any button: only you see the answer, in your own language. /help brings this back.")
            )
    return _front(tuple(blocks), Whereabouts())


def _front(blocks: tuple[str, ...], where: Whereabouts, first: tuple[Button, ...] = ()) -> Screen:
    """Lay out the card. A button that could only refuse its reader is left off."""
    is_free = not (where.scene and where.scene.own)
    is_learner = (where.is_new or where.lesson is not None) and not first
    learn = Button(
        _("Go on learning") if where.lesson else _("Learn to play"),
        Learn(),
        Style.SUCCESS if is_learner else Style.PLAIN,
    )
    style = Style.PLAIN if first else Style.PRIMARY
    ways_to_play = (
        *[Button(_("Open a table"), ShowHelp(HelpPage.OPEN), style)]
        * (where.is_in_server and where.is_channel_free),
        Button(_("Practise"), ShowHelp(HelpPage.PRACTISE), style),
        *[Button(_("Queue"), ShowHelp(HelpPage.QUEUE), style)] * (where.is_in_server and not where.queue),
    )
    scores = ShowLeaders(Period.SEASON, Measure.POINTS, 0, 0) if where.is_in_server else ShowHistory()
    rows = (
        first,
        (learn, Button(_("Daily deal"), ShowDaily(), style if is_free else Style.PLAIN)),
        ways_to_play if is_free else (),
        (Button(_("Plan a table"), ShowPlans()), Button(_("Scorepad"), StartPad())) * where.is_in_server,
        (Button(_("Scores"), scores), Button(_("More"), ShowHelp(HelpPage.MORE))),
    )
    return Screen(_("Paizhuo 牌桌"), blocks, groups=tuple(Group(row) for row in rows if row))


def _about() -> str:
    return _("I host Zhuoji mahjong and the card game Jiao Er. Play with friends, or against computers.")


def _advice(where: Whereabouts, presenters: Presenters) -> _Advice:
    scene, queue, lesson = where.scene, where.queue, where.lesson
    if scene and scene.own:
        return _at_own_table(scene)
    if scene and where.is_expected:
        text = (
            _("You will be dealt in at the next hand in {channel}.")
            if scene.hand
            else _("Your table is waiting in {channel}. Press **Ready** there.")
        )
        return _Advice(text.format(channel=channel_mention(scene.place.channel_id)))
    if queue:
        text = _("You are in the queue for {game} in {channel}. You can practise or learn while you wait.")
        game, channel = _(presenters[queue.game].title), channel_mention(queue.place.channel_id)
        buttons = (*call_buttons(queue), *waiting_buttons(queue)[: len(queue.waiting)])
        return _Advice(text.format(game=game, channel=channel), buttons)
    if scene:
        return _at_others_table(scene)
    if lesson:
        text = _("You have reached lesson {number} of {count} in {game}: {title}.").format(
            number=lesson.number,
            count=len(lesson.course.lessons),
            game=_(presenters[lesson.course.game].title),
            title=bold(_(lesson.lesson.title)),
        )
    else:
        text = _("New to these games? **Learn to play** takes about ten minutes.") if where.is_new else ""
    friends = "" if where.is_in_server else _("To play with friends, use /help in a server.")
    return _Advice("\n\n".join(filter(None, (_about(), text, friends))))


def _at_own_table(scene: Scene) -> _Advice:
    table_id, is_public = scene.table_id, scene.policy.is_public
    place = _("You have a seat in {channel}.").format(channel=channel_mention(scene.place.channel_id))
    if not scene.hand and not is_public:
        start = Button(_("Start"), Start(table_id), Style.SUCCESS)
        return _Advice(
            _("You are setting up a practice game."), (start, Button(_("Options"), ShowOptions(table_id)))
        )
    if not scene.hand:
        how = _("The host sets the house rules with **Options**, fills the table, and presses **Start**.")
        return _Advice(lines(place, how if scene.policy.has_host else _hostless()))
    if scene.own_seat and scene.own_seat.held_since:
        now = _("A computer is playing this hand in your place. See /hand to come back.")
    elif scene.is_paused:
        now = _("The table is paused. Go on with /table resume.")
    elif scene.outcome:
        now = _(
            "This hand is over. **Who paid what**, under its result, explains the points "
            "and links to the rules behind them."
        )
    else:
        now = lines(
            bold(
                _("It is your move: press a button on your hand.")
                if scene.is_asked
                else _("Wait for your turn.")
            ),
            _("If you run out of time twice, I play for you until you move."),
        )
    rules = Button(_("Rules"), ShowRules(scene.terms.game, "basics"))
    return _Advice(
        lines(place if is_public else _("You are practising."), now), (hand_button(table_id), rules)
    )


def _at_others_table(scene: Scene) -> _Advice:
    show = Button(_("Show the table"), ShowBoard())
    may_join = (
        scene.policy.has_host and scene.table.vacancies and (not scene.hand or scene.door.allows_latecomers)
    )
    buttons = (Button(_("Join"), JoinLate(scene.table_id), Style.SUCCESS), show) if may_join else (show,)
    if not scene.hand and not scene.policy.has_host:
        return _Advice(_hostless(), buttons)
    if not scene.hand and may_join:
        return _Advice(_("A table is waiting for players here. If you join, your hand comes by DM."), buttons)
    late = _("You can take a computer's seat at the next deal.") if may_join else ""
    return _Advice(
        lines(_("This channel's table is taken. You can open another in a thread."), late), buttons
    )


def _hostless() -> str:
    return _("This table has no host. It deals when those who were called have pressed **Ready**.")


def _which_game(
    title: str, text: str, kind: type[OpenTable | Practise | QueueFor], presenters: Presenters
) -> Screen:
    games = (Button(_(each.title), kind(game), Style.PRIMARY) for game, each in presenters.items())
    return Screen(
        title, (text,), _("Which game?"), groups=(Group(tuple(games)), Group((_back(HelpPage.FRONT),)))
    )


def _more(where: Whereabouts, presenters: Presenters) -> Screen:
    games = [where.scene.terms.game] if where.scene else list(presenters)
    rules = (
        Button(_("Rules: {game}").format(game=_(presenters[game].title)), ShowRules(game, "basics"))
        for game in games
    )
    moves = (
        [Button(_("Typing moves"), ShowHelp(HelpPage.MOVES))] if where.scene and where.scene.prompt else []
    )
    commands = lines(
        _("With /table open or /practice you can choose the house rules too."),
        _("/daily gives everyone here the same deals."),
        _("/table list finds an open table, and /table plan fixes a time for one."),
        _("/table adjourn keeps a match for later."),
        _(
            "**In a club:** /queue join finds a table, /event show enters a tournament, "
            "and /event create runs one."
        ),
        _("/houserules save keeps your family's rules, with a code to share."),
        _("/learn teaches the games, /rules explains them, and /calc scores a typed hand."),
    )
    onward = Button(_("Next ›"), ShowHelp(HelpPage.RECORDS))
    last = (_back(HelpPage.FRONT), Button(_("Settings"), ShowSettings()), onward)
    return Screen(_("Commands"), (commands,), groups=(Group((*rules, *moves)), Group(last)))


def _records() -> Screen:
    commands = lines(
        _("/hint suggests a move, and /review goes over a hand."),
        _("/leaderboard, /stats and /history keep the scores."),
        _("/scorepad works out who pays whom at a real table."),
        _(
            "/record add enters the totals of an evening at a physical table,"
            " and /record guests renames or merges its guests."
        ),
        _("/settings sets your language and display."),
        _("/mydata export gives you your data, and /mydata delete deletes it."),
    )
    return Screen(_("Commands"), (commands,), groups=(Group((_back(HelpPage.MORE),)),))


def _back(page: HelpPage) -> Button:
    return Button(_("Back"), ShowHelp(page))
