"""The games that Paizhuo hosts."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeAlias, TypeVar, cast

from bot.players.advice import Advice, Adviser, Player, Rater
from bot.players.automatic_moves import Shortcuts, forced_pass
from bot.players.jiaoer import hard as jiaoer_hard
from bot.players.jiaoer import simple as jiaoer
from bot.players.zhuoji import automatic_moves as zhuoji_shortcuts
from bot.players.zhuoji import hard as zhuoji_hard
from bot.players.zhuoji import simple as zhuoji
from bot.present.club.words import GameWords
from bot.present.i18n import _
from bot.present.jiaoer.presenter import JiaoErPresenter
from bot.present.options import GameOptions
from bot.present.pages.rulebook import Rulebook
from bot.present.parsing.rule_codes import read_code, write_code
from bot.present.presenter import Presenter
from bot.present.text.refusals import explain
from bot.present.zhuoji.presenter import ZhuojiPresenter
from bot.reasons import NamedRulesReason
from rules.errors import BadRecord, Refusal
from rules.game import AnyGame, Feint, Game, Json, Move, Seat, SeatView, SecretState
from rules.jiaoer.game import JiaoEr
from rules.jiaoer.view import View as JiaoErView
from rules.shortcuts import Shortcut
from rules.zhuoji import feints as zhuoji_feints
from rules.zhuoji.game import Zhuoji
from storage.models import HouseRules, Level

StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT", bound=SeatView)


def _no_allies(view: SeatView, seat: Seat) -> bool:
    return False


def _never(view: SeatView) -> bool:
    return False


def _no_feint(state: object, move: Move | None) -> None:
    return None


class Entry(NamedTuple, Generic[StateT, ViewT]):
    """All the parts of one game. They must agree on its types of state and view."""

    rules: Game[StateT, ViewT]
    presenter: Presenter[ViewT]
    players: Mapping[Level, Player[ViewT]]
    adviser: Adviser[ViewT]
    shortcuts: Shortcuts[ViewT] = forced_pass
    has_allies: Callable[[ViewT, Seat], bool] = _no_allies  # whether others may win or lose with a seat
    is_evident: Callable[[ViewT], bool] = _never  # whether the room can tell that the coming move is forced
    feint: Callable[[StateT, Move | None], Feint[StateT] | None] = (
        _no_feint  # see `bot.host.timing.false_waits`
    )
    # The options under which two people's results on one deal compare.
    duplicate: Json = {}  # noqa: RUF012
    rater: Rater[ViewT] | None = None

    def computer(self, view: ViewT) -> Move:
        """Choose the normal player's move."""
        return self.players[Level.NORMAL](view)

    def rate(self, views: Sequence[ViewT]) -> list[list[Advice]]:
        """Rate the moves in many views of hands with the same options and weekday, each best first."""
        return self.rater(views) if self.rater else list(map(self.adviser, views))

    def is_legal(self, view: ViewT | None, move: Move) -> bool:
        """Return whether the viewer may make this move with pieces that they hold. A spectator may not."""
        return view is not None and self.rules.listed(move) in map(self.rules.listed, view.mine.legal)

    def automatic_move(self, view: ViewT, on: frozenset[Shortcut]) -> Move | None:
        """Return the move that these shortcuts make for the viewer, or None if the viewer must decide."""
        return self.shortcuts(view, on)

    @property
    def opaque(self) -> "AnyEntry":
        """The entry as code that knows no game by name uses it."""
        return cast(AnyEntry, self)

    @property
    def options(self) -> GameOptions:
        return GameOptions(self.opaque.rules, self.opaque.presenter)

    @property
    def rulebook(self) -> Rulebook:
        return Rulebook(self.opaque.rules, self.opaque.presenter)


AnyEntry: TypeAlias = Entry[SecretState, SeatView]


_ZHUOJI = Entry(
    rules=Zhuoji(),
    presenter=ZhuojiPresenter(),
    players={Level.EASY: zhuoji.easy, Level.NORMAL: zhuoji.normal, Level.HARD: zhuoji_hard.choose},
    adviser=zhuoji_hard.advise,
    shortcuts=zhuoji_shortcuts.automatic_move,
    feint=zhuoji_feints.feint,
    duplicate={"own_walls": True},
    rater=zhuoji_hard.rate,
)
_JIAOER = Entry(
    rules=JiaoEr(),
    presenter=JiaoErPresenter(),
    players={Level.EASY: jiaoer.easy, Level.NORMAL: jiaoer.normal, Level.HARD: jiaoer_hard.choose},
    adviser=jiaoer_hard.advise,
    has_allies=JiaoErView.has_allies,
    is_evident=JiaoErView.must_plainly_pass,
    rater=jiaoer_hard.rate,
)

GAMES = {entry.rules.name: entry for entry in (_ZHUOJI.opaque, _JIAOER.opaque)}


def rules_by_name() -> dict[str, AnyGame]:
    return {name: entry.rules for name, entry in GAMES.items()}


def all_rooms() -> dict[str, str]:
    """Return the untranslated name of every game's rooms, by key."""
    return {room: name for entry in GAMES.values() for room, name in entry.presenter.rooms.items()}


def game_titles() -> dict[str, str]:
    return {name: _(entry.presenter.title) for name, entry in GAMES.items()}


def game_words(game: str, options: Json) -> GameWords:
    entry = GAMES[game]
    return GameWords(_(entry.presenter.title), entry.options.summary(options))


def is_allowed(rules: HouseRules) -> bool:
    """Return whether rules, which another version may have saved, can be played in this one."""
    try:
        return rules.game in GAMES and bool(GAMES[rules.game].rules.seats(rules.options))
    except BadRecord:
        return False


def code_for(rules: HouseRules) -> str:
    return write_code(GAMES[rules.game].presenter.code, rules.options)


def rules_in_code(code: str) -> HouseRules:
    """Return the rules that a code holds. Raises `Refusal` if it is mistyped, or they cannot be played.

    Defaults are left out, as when options are set by hand, so that ranking cannot tell the two apart.
    """
    game, chosen = read_code(code, {name: entry.presenter.code for name, entry in GAMES.items()})
    entry = GAMES[game]
    entry.rules.seats(chosen)
    return HouseRules(game, {key: chosen[key] for key in chosen if entry.options.is_changed(chosen, key)})


def options_for(game: str, rules: HouseRules) -> Json:
    """Return the options of these rules. Raises `Refusal` if they are another game's."""
    if rules.game != game:
        theirs, wanted = (_(GAMES[each].presenter.title) for each in (rules.game, game))
        raise Refusal(NamedRulesReason.OTHER_GAME, theirs=theirs, game=wanted)
    return rules.options


def refusal_text(refusal: Refusal) -> str:
    """Word a refusal from any game, or from the host."""
    return explain(refusal, (entry.presenter for entry in GAMES.values()))
