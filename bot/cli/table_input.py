"""What can be typed at the terminal's table: the prompt, the help, and reading a line in any language."""

import re
from enum import StrEnum

from rich.cells import cell_len

from bot.present.i18n import LANGUAGES, N_, _, command_name, current_language, in_language
from bot.present.parsing.tokens import Typo, folded_by_character
from bot.present.presenter import PASS, AnyPresenter
from bot.present.text.markup import dotted
from rules.errors import Ambiguous, Fault, Unreadable
from rules.game import Move, SeatView


class Command(StrEnum):
    """What a line can ask for besides a move."""

    HELP = "help"
    HINT = "hint"
    AUTO = "auto"
    QUIT = "quit"
    END = "end"


_DESCRIPTIONS = {
    Command.HINT: N_("Ask the coach for the best few moves, and why"),
    Command.AUTO: N_("Let autoplay (托管) finish this hand"),
    Command.QUIT: N_("Stop, and keep the match for next time"),
    Command.END: N_("Close the table. A hand in play is finished at once, and it counts"),
}
_SYNONYMS = {
    Command.HELP: "? 说明 說明",
    Command.HINT: "建议 建議",
    Command.AUTO: "autoplay 托管 自动 自動",
    Command.QUIT: "exit 离开 離開",
    Command.END: "解散",
}
_MOST_CHOICES = 14
_USAGE_WIDTH = 14
_PUNCTUATION = ".。,!:"


def read_line(line: str, presenter: AnyPresenter, view: SeatView) -> Command | Move:
    """Read a command, a verb with its argument, or a bare argument."""
    line = line.strip().lstrip("/")
    if not line:
        return Command.HELP
    labels: dict[str, Move] = {_bare(presenter.label(view, move)): move for move in view.mine.legal}
    if _bare(line) in labels:
        return labels[_bare(line)]
    names = _names(presenter)
    if line.startswith("不") and _bare(line) not in names and _bare(line[1:]) in names:
        return _declining(names[_bare(line[1:])], line, presenter, view)
    # Chinese needs no space after a verb, as in 打5, but `pass` does not begin `passage`.
    spellings = (
        re.escape(name) + "(?![a-z])" * name.isascii() for name in sorted(names, key=len, reverse=True)
    )
    found = re.match("|".join(spellings), folded_by_character(line))
    if not found:
        return presenter.read(view, _implied_verb(presenter, view), line)
    meant, rest = names[found[0]], line[found.end() :].strip()
    if not _bare(rest):
        rest = ""
    if not isinstance(meant, Command):
        return presenter.read(view, meant, rest)
    if rest:
        raise Unreadable(Fault.NOT_A_MOVE, text=line)
    return meant


def prompt_for(presenter: AnyPresenter, view: SeatView) -> str:
    """List lines that could be typed now. In Chinese they are the moves' labels."""
    first = presenter.verbs[0].name
    others = [move for move in view.mine.legal if move.verb != first]
    if current_language() == "en":
        choices = [move.words for move in others]
        usual = [each.text for each in presenter.suggest(view, first, "")]
    else:
        choices = [presenter.label(view, move) for move in others]
        usual = [presenter.label(view, move) for move in view.mine.legal if move.verb == first]
    if len(usual) > _MOST_CHOICES:
        usual[_MOST_CHOICES:] = ["…"]
    return _("Type one of: {choices}").format(
        choices=dotted(*choices, *usual, _name(Command.HINT), _name(Command.HELP))
    )


def help_rows(presenter: AnyPresenter, view: SeatView) -> list[str]:
    rows = {
        f"{_name(verb.name)} {_name(verb.argument.name).upper() if verb.argument else ''}": verb.description
        for verb in presenter.verbs
        if verb.is_played(view)
    }
    rows |= {_name(command): description for command, description in _DESCRIPTIONS.items()}
    return [usage + " " * (_USAGE_WIDTH - cell_len(usage)) + _(text) for usage, text in rows.items()]


def _implied_verb(presenter: AnyPresenter, view: SeatView) -> str:
    """Return the verb of a bare argument: the only one that can be used now, or else the game's first."""
    usable = {move.verb for move in view.mine.legal}
    only = (verb for verb in presenter.verbs if verb.argument and usable == {verb.name})
    return next(only, presenter.verbs[0]).name


def _declining(verb: str, line: str, presenter: AnyPresenter, view: SeatView) -> Move:
    """Read 不碰 as a pass, unless that would also let a win or a kong go."""
    legal: tuple[Move, ...] = view.mine.legal
    others = [move for move in legal if move.verb != verb]
    if others == list(legal) or all(move.verb != PASS.name for move in others):
        raise Unreadable(Fault.NOT_A_MOVE, text=line)
    if len(others) > 1:
        choices = _(" or ").join(presenter.label(view, move) for move in others)
        raise Ambiguous(Typo.TWO_READINGS, text=line, choices=choices)
    return others[0]


def _bare(text: str) -> str:
    """Return text without its case, its spaces, or the punctuation at its ends."""
    return "".join(folded_by_character(text).split()).strip(_PUNCTUATION)


def _names(presenter: AnyPresenter) -> dict[str, str]:
    """Map every word for a command or a verb, in every language, to the command or the verb's name."""
    names: dict[str, str] = {word: command for command in Command for word in _SYNONYMS[command].split()}
    for verb in presenter.verbs:
        names |= dict.fromkeys((*verb.names, *verb.synonyms.split()), verb.name)
    for language in LANGUAGES:
        with in_language(language):
            names |= {_name(each): each for each in (*Command, *(verb.name for verb in presenter.verbs))}
    return names


def _name(word: str) -> str:
    """Translate a word as its slash command is translated. Only the terminal has `quit`."""
    return _("quit") if word == Command.QUIT else command_name(word)
