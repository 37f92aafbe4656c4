"""The /help page, which says what its reader can do next."""

from bot.present.i18n import _
from bot.present.pages.rulebook import ShowRules
from bot.present.presenter import AnyPresenter, Verb
from bot.present.screen import Button, Group, Screen
from bot.present.text.markup import bold, lines
from bot.scene import Scene


def help_screen(scene: Scene | None, presenters: dict[str, AnyPresenter]) -> Screen:
    """Lay out the help page. `scene` is the reader's own table, or else the channel's."""
    games = [scene.terms.game] if scene else list(presenters)
    rules = (
        Button(_("Rules: {game}").format(game=_(presenters[game].title)), ShowRules(game, "basics"))
        for game in games
    )
    others = _(
        "/rules explains the games, /calc scores a typed hand, and /settings sets your language and display."
    )
    saved = _("/houserules save keeps your family's rules, with a code to share.")
    tables = (
        _("/table adjourn keeps a match for later.")
        if scene and scene.hand and scene.policy.is_public
        else _("/table list finds an open table.")
    )
    coach = _("/hint suggests a move, and /review goes over a hand.")
    scores = _("/leaderboard, /stats and /history keep the scores.")
    physical = _("/record add enters the totals of an evening at a physical table.")
    data = _("/mydata export gives you your data, and /mydata delete deletes it.")
    words = (_(topic.definition) for game in games for topic in presenters[game].topics if topic.definition)
    return Screen(
        _("Paizhuo 牌桌"),
        (*_advice(scene, presenters), *words, lines(others, tables, saved, coach, scores, physical, data)),
        groups=(Group(tuple(rules)),),
    )


def _advice(scene: Scene | None, presenters: dict[str, AnyPresenter]) -> list[str]:
    if scene is None:
        return [
            _(
                "**With friends:** /table open in a channel. They press Join, computers fill "
                "any empty seats, and you press Start."
            ),
            _(
                "**In a club:** /queue join finds a table, /event show enters a tournament, "
                "and /event create runs one."
            ),
            _("**On your own:** /practice starts a game against computers."),
        ]
    if not scene.hand:
        if not scene.policy.is_public:
            return [_("You are setting up a practice game. Open /table options, and press **Start**.")]
        if not scene.policy.has_host:
            return [_("This table has no host. It deals when those who were called have pressed **Ready**.")]
        if scene.seat is None:
            return [_("A table is waiting here. Press **Join** on its board, or use /table join.")]
        return [
            _(
                "You have a seat. The host sets the house rules with **Options**, fills the "
                "table, and presses **Start**."
            )
        ]
    if scene.seat is None:
        return [
            _(
                "A match is on here. /table show brings up its board, and /score its scores. "
                "You can open another table in a thread."
            ),
            _("/table join takes a computer's seat, if the host allows it with /table latecomers.")
            if scene.table.vacancies
            else "",
        ]
    if scene.own_seat and scene.own_seat.held_since:
        return [_("A computer is playing this hand in your place. See /hand to come back.")]
    if scene.is_paused:
        return [_("The table is paused. Go on with /table resume.")]
    if scene.outcome:
        return [
            _(
                "This hand is over. **Who paid what**, under its result, explains the points "
                "and links to the rules behind them."
            )
        ]
    presenter = presenters[scene.terms.game]
    now = _("It is your move: press a button on your hand.") if scene.is_asked else _("Wait for your turn.")
    return [
        lines(
            bold(now),
            _(
                "Your hand is in your DMs, and /hand shows it here. If you run out of time "
                "twice, I play for you (autoplay, 托管) until you move."
            ),
        ),
        lines(*(_usage(verb) for verb in presenter.verbs if verb.is_played(scene.view))),
    ]


def _usage(verb: Verb) -> str:
    return f"/{verb.name} {_(verb.description)}"
