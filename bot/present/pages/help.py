"""What to do next, from wherever the reader is."""

from bot.present.i18n import _, command_name
from bot.present.markup import bold, lines
from bot.present.pages.rulebook import PAGE
from bot.present.presenter import AnyPresenter, Verb
from bot.present.screen import Button, Group, Page, Screen
from bot.scene import Scene


def help_screen(scene: Scene | None, presenters: dict[str, AnyPresenter]) -> Screen:
    """`scene` is the reader's own table, or else the channel's."""
    games = [scene.terms.game] if scene else list(presenters)
    rules = (
        Button(_("Rules: {game}").format(game=_(presenters[game].title)), Page(PAGE, f"{game} basics"))
        for game in games
    )
    others = _(
        "/rules explains the games, /calc scores a typed hand, and /settings sets your language and display."
    )
    others += " " + _("/hint and /review are the coach.")
    scores = _("/leaderboard, /stats and /history keep the scores. /mydata shows or deletes your data.")
    return Screen(
        _("Paizhuo 牌桌"), (*_advice(scene, presenters), others, scores), groups=(Group(tuple(rules)),)
    )


def _advice(scene: Scene | None, presenters: dict[str, AnyPresenter]) -> list[str]:
    if scene is None:
        return [
            _(
                "**With friends:** /table open in a channel. They press Join, computers fill "
                "any empty seats, and you press Start."
            ),
            _("**On your own:** /practice starts an unhurried game against computer players."),
        ]
    if not scene.hand:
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
            )
        ]
    if scene.is_paused:
        return [_("The table is paused. Go on with /table resume.")]
    if scene.outcome:
        return [
            _(
                "This hand is over. **Who paid what** on its settlement explains the points. "
                "The next is dealt by itself."
            )
        ]
    presenter = presenters[scene.terms.game]
    now = _("It is your move: press a button on your hand.") if scene.is_asked else _("Wait for your turn.")
    return [
        lines(
            bold(now),
            _(
                "Your hand is in your DMs, and /hand shows it here. If your clock runs out "
                "twice, autoplay (托管) takes over until you move."
            ),
        ),
        lines(*map(_usage, presenter.verbs)),
    ]


def _usage(verb: Verb) -> str:
    names = dict.fromkeys((verb.name, command_name(verb.name)))
    return f"{bold(' '.join(f'/{name}' for name in names))} {_(verb.description)}"
