"""The first step in reading tiles: giving each typed rank its suit."""

from collections.abc import Sequence
from itertools import pairwise

from bot.present.i18n import _
from bot.present.parsing.tokens import (
    Sign,
    Token,
    ambiguous,
    joined,
    split_at_gaps,
    stray,
    with_counts,
    written,
)
from bot.present.zhuoji.notation import Word
from bot.present.zhuoji.tile_text import face, faces, run
from rules.errors import Unreadable
from rules.zhuoji.reasons import Reason
from rules.zhuoji.tiles import WILD, Suit, Tiles

_MOST_COPIES = 4


def with_tiles(tokens: Sequence[Token]) -> list[Token]:
    """Replace the ranks, suits, nicknames and counts with `Sign.PIECES`, and keep the other tokens."""
    reader = _RunReader()
    for at, token in enumerate(tokens):
        reader.take(token, tokens[at + 1] if at + 1 < len(tokens) else None)
    reader.end_run()
    return with_counts(reader.done, face)


class _RunReader:
    """Collects ranks until it is clear which suit they have."""

    def __init__(self) -> None:
        self.done: list[Token] = []
        self._leading: Token | None = None  # the suit, if it came first
        self._ranks: list[Token] = []  # with any wilds and THROUGH among them

    def take(self, token: Token, following: Token | None) -> None:
        if token.kind is Word.RANK or (token.kind is Sign.THROUGH and self._ranks):
            self._ranks.append(token)
        elif token.kind is Word.SUIT:
            self._take_suit(token)
        elif token.kind in (Word.TILE, Word.WILD):
            self._take_tile(token, following)
        else:
            self.end_run()
            self.done.append(token)

    def end_run(self) -> None:
        if self._leading and self._ranks:
            self.done.append(_run((self._leading, *self._ranks), self._ranks, self._leading))
        elif self._leading or self._ranks:
            raise Unreadable(
                Reason.NOT_A_TILE, text=written([self._leading] if self._leading else self._ranks)
            )
        self._leading, self._ranks = None, []

    def _take_suit(self, suit: Token) -> None:
        groups = split_at_gaps(self._ranks)
        if self._leading and len(groups) > 1 and not suit.gap:  # m123 456p
            between = [token for group in groups[1:-1] for token in group]
            if loose := [token for token in between if token.kind is Word.RANK]:
                raise ambiguous(loose, *(run(_tiles(loose, each.value[0])) for each in (self._leading, suit)))
            self._ranks = groups[0] + between
            self.end_run()
            self._ranks = groups[-1]
        if self._ranks and not self._leading:
            self.done.append(_run((*self._ranks, suit), self._ranks, suit))
            self._ranks = []
        else:
            self.end_run()
            self._leading = suit

    def _take_tile(self, tile: Token, following: Token | None) -> None:
        run_kinds = (Word.RANK, Word.WILD) if self._leading else (Word.RANK, Word.WILD, Word.SUIT)
        if following and following.kind not in run_kinds:
            following = None
        is_set_apart = not tile.gap and (following is None or bool(following.gap))
        # A wild may be written in a run, where it stands in: 56癞万, 5 癞子 7万.
        may_be_in_run = tile.kind is Word.WILD and following is not None and not is_set_apart
        if self._ends_in_count():
            count = self._ranks.pop()
            if may_be_in_run or (self._leading and not is_set_apart):
                as_rank = _("a {rank} of the suit beside it, and one {tile}")
                raise ambiguous(
                    (count, tile),
                    f"{tile.text}×{count.value}",
                    as_rank.format(rank=count.value, tile=tile.text),
                )
            self.end_run()
            self.done.append(joined(Sign.PIECES, (tile.value,) * count.value, (count, tile)))
        elif may_be_in_run and self._ranks:
            self._ranks.append(tile)
        else:
            self.end_run()
            self.done.append(tile._replace(kind=Sign.PIECES, value=(tile.value,)))

    def _ends_in_count(self) -> bool:
        """Return whether the last rank could say how many there are of a nickname that follows it."""
        if not self._ranks or self._ranks[-1].kind is not Word.RANK or self._ranks[-1].value > _MOST_COPIES:
            return False
        return bool(self._ranks[-1].gap) if len(self._ranks) > 1 else not self._leading


def _run(tokens: Sequence[Token], ranks: Sequence[Token], suit: Token) -> Token:
    readings = [_tiles(ranks, each) for each in suit.value]
    if len(readings) > 1:
        raise ambiguous(tokens, *map(run, readings))
    _check_dashes(ranks, suit.value[0])
    return joined(Sign.PIECES, readings[0], tokens)


def _tiles(ranks: Sequence[Token], suit: Suit) -> Tiles:
    tiles: list[int] = []
    for at, token in enumerate(ranks):
        if token.kind is Sign.THROUGH:
            ends = [each.value for each in ranks[max(at - 1, 0) : at + 2] if each.kind is Word.RANK]
            if len(ends) != 2 or ends[0] >= ends[1]:
                raise stray(token)
            tiles += (9 * suit + rank - 1 for rank in range(ends[0] + 1, ends[1]))
        else:
            tiles.append(WILD if token.kind is Word.WILD else 9 * suit + token.value - 1)
    return tuple(tiles)


def _check_dashes(ranks: Sequence[Token], suit: Suit) -> None:
    """Refuse 1-9万, which is two tiles or nine."""
    for left, right in pairwise(split_at_gaps(ranks)):
        if [each.kind for each in left + right] == [Word.RANK] * 2 and right[0].is_after_dash:
            low, high = _tiles(left + right, suit)
            if high - low > 1:
                raise ambiguous(left + right, faces((low, high)), run(range(low, high + 1)))
