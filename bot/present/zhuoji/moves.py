"""Zhuoji's moves as commands and labels."""

from bot.present.i18n import N_, _, command_name
from bot.present.presenter import PASS, Argument, Suggestion, Verb
from bot.present.zhuoji import parsing
from bot.present.zhuoji.tile_text import face, icons, suit_sign
from rules.errors import Ambiguous, Fault, Illegal, Unreadable
from rules.game import Move
from rules.zhuoji.events import Phase
from rules.zhuoji.legal import CLAIMS
from rules.zhuoji.reasons import Reason
from rules.zhuoji.tiles import BY_NAME, NAMES, SUITS, Tile
from rules.zhuoji.view import View

VERBS = (
    Verb(
        "discard",
        N_("Discard a tile (打)"),
        Argument("tile", N_("The tile, such as 5m or 5万")),
        synonyms="打出 打牌 出 出牌",
    ),
    Verb("pung", N_("Pung (碰): take the discard with your pair"), synonyms="碰牌"),
    Verb(
        "kong",
        N_("Kong (杠): make four of a kind"),
        Argument("tile", N_("Which tile, if you have more than one kong"), required=False),
        synonyms="暗杠 暗槓 明杠 明槓 直杠 直槓 补杠 補槓",
    ),
    Verb("win", N_("Win (胡) on your own draw or on another's tile"), synonyms="胡了 胡牌 和 和了 糊 自摸"),
    Verb(
        "declare",
        N_("Declare ready (报叫) at the start of a hand, and lock it"),
        Argument("tile", N_("The tile to discard as you declare"), required=False),
        synonyms="报 報 硬报 硬報 软报 軟報",
        option="declaring",
    ),
    Verb(
        "void",
        N_("Choose your void suit (定缺)"),
        Argument("suit", N_("万 m, 筒 p or 条 s")),
        synonyms="缺",
        option="void_suit",
    ),
    Verb(
        "wager",
        N_("Choose your wager (估卖), before you see your tiles"),
        Argument("points", N_("0, 1 or 2")),
        synonyms="bet 估 卖 賣",
        option="wagers",
    ),
    PASS,
)

_COPIES = {"pung": 3, "kong": 4}  # how many times a move may name its tile
_LABELS = {
    "discard": N_("Discard {tile}"),
    "pung": N_("Pung {tile}"),
    "kong": N_("Kong {tile}"),
    "win": N_("Win {tile}"),
    "declare": N_("Declare {tile}"),
    "pass": N_("Pass"),
}


def label(view: View, move: Move) -> str:
    if move.verb == "wager":
        return _("Wager {points}").format(points=move.args[0])
    if move.verb == "void":
        suit = SUITS.index(move.args[0])
        held = len(view.mine.hand._replace(void=suit).void_tiles)
        return _("Void {suit} ×{count}").format(suit=suit_sign(suit), count=held)
    tile = _tile_of(view, move)
    return _(_LABELS[move.verb]).format(tile="" if tile is None else icons(tile)).strip()


def read(view: View, verb: str, text: str) -> Move:
    own = view.mine
    if verb == "wager":
        return Move(own.seat, verb, (parsing.read_wager(text),))
    if view.phase is Phase.WAGER:  # so there is no tile by which to read the text
        raise Illegal(Reason.WAGER_FIRST)
    if verb == "void":
        return Move(own.seat, verb, (SUITS[parsing.read_suit(text)],))
    legal = [move for move in own.legal if move.verb == verb]
    if not text.strip():
        if len(legal) > 1 and verb != "discard":
            choices = _(" or ").join(face(BY_NAME[move.args[0]]) for move in legal)
            raise Ambiguous(Reason.WHICH_TILE, text=command_name(verb), choices=choices)
        if verb == "discard":
            raise Unreadable(Reason.NEEDS_TILE)
        return legal[0] if legal else Move(own.seat, verb)
    offered = view.offer.tile if view.phase is Phase.CLAIM and view.offer else None
    held = own.hand.tiles if offered is None or verb not in CLAIMS else (offered,)
    tile = parsing.read_tile(text, held, _COPIES.get(verb, 1))
    if (tile == offered and verb in CLAIMS) or (tile == own.drawn and verb == "win"):
        return Move(own.seat, verb)  # a claim or a win names no tile
    if verb in ("pung", "win", "pass"):
        raise Unreadable(Fault.NOT_A_MOVE, text=f"{command_name(verb)} {text}")
    return Move(own.seat, verb, (NAMES[tile],))


def suggest(view: View, verb: str, text: str) -> list[Suggestion]:
    if verb == "wager":
        wagers = [move for move in view.mine.legal if move.verb == verb]
        typed = [move for move in wagers if move.args[0] == parsing.wager_in(text)]
        return [Suggestion(label(view, move), move.args[0]) for move in typed or wagers]
    fits = parsing.candidates(text)
    if verb == "void":
        voids = [
            move for move in view.mine.legal if move.verb == verb and BY_NAME[f"1{move.args[0]}"] in fits
        ]
        return [Suggestion(label(view, move), move.args[0]) for move in voids]
    tiles = [_tile_of(view, move) for move in view.mine.legal if move.verb == verb]
    return [
        Suggestion(f"{face(tile)} ({NAMES[tile]})", NAMES[tile])
        for tile in tiles
        if tile is not None and tile in fits
    ]


def _tile_of(view: View, move: Move) -> Tile | None:
    if move.args:
        return BY_NAME[move.args[0]]
    if view.phase is Phase.CLAIM and view.offer:
        return view.offer.tile
    return view.mine.drawn
