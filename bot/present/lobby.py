"""A table before its first deal."""

from bot.present.i18n import N_, _, ngettext
from bot.present.interruptions import ballots
from bot.present.names import names_of
from bot.present.presenter import AnyPresenter
from bot.present.proof import small_print
from bot.present.screen import Action, Button, Group, Screen, Tone, Weight
from bot.present.text import bold, dotted, lines
from bot.scene import Scene
from storage.rows import Status

PACE_NAMES = {"fast": N_("fast"), "normal": N_("normal"), "relaxed": N_("relaxed")}


def lobby(scene: Scene, presenter: AnyPresenter, rules: str) -> Screen:
    title = _(presenter.title)
    if scene.status is Status.CLOSED:
        return Screen(title, (_("This table closed before its first deal."),), tone=Tone.CLOSED)
    hands = scene.terms.hands
    terms = dotted(
        ngettext("{count} hand", "{count} hands", hands).format(count=hands),
        _("{pace} pace, {seconds:.0f} s a turn").format(
            pace=_(PACE_NAMES[scene.terms.pace]), seconds=scene.pace.turn
        ),
    )
    seats = [
        dotted(f"{'👤' if chair.person else '🤖'} {bold(name)}", _("host") if _is_host(scene, seat) else "")
        for seat, (chair, name) in enumerate(zip(scene.chairs, names_of(scene), strict=True))
    ]
    empty = scene.capacity - len(seats)
    if empty:
        status = ngettext("Waiting for {count} more player.", "Waiting for {count} more players.", empty)
    else:
        status = _("Every seat is taken. The host can start.")
    sitting = (Button(_("Join"), Action.JOIN, Weight.STRONG), Button(_("Leave"), Action.LEAVE))
    hosting = (
        Button(_("Add computer"), Action.ADD_COMPUTER)
        if empty
        else Button(_("Start"), Action.START, Weight.BEST)
    )
    return Screen(
        title,
        (lines(terms, rules), lines(*seats, *[_("🪑 empty seat")] * empty), ballots(scene)),
        status=status.format(count=empty),
        small_print=small_print(scene.proof),
        footer=_("Joining lets me send you your hand by DM."),
        groups=(Group(sitting), Group((Button(_("Options"), Action.OPTIONS), hosting))),
    )


def _is_host(scene: Scene, seat: int) -> bool:
    person = scene.chairs[seat].person
    return person is not None and person.id == scene.host_id
