"""The names of saved rules: which are allowed, how they are shown, and finding one that was typed."""

from collections.abc import Mapping, Sequence
from functools import partial

from bot.present.i18n import _
from bot.present.parsing.matching import in_every_language, is_named, squeezed
from bot.present.parsing.rule_codes import is_code
from bot.present.text.markup import NAME_LENGTH, bold, inert, visible
from bot.reasons import NamedRulesReason
from rules.errors import Refusal
from storage.settings.models import NamedRules


def read_name(typed: str, rooms: Mapping[str, str]) -> str:
    """Return a new name as it is stored. Raises `Refusal`.

    `rooms` has each room's untranslated name, by its key. Those always mean the room.
    """
    name = visible(typed)
    if not squeezed(name) or len(name) > NAME_LENGTH:
        raise Refusal(NamedRulesReason.BAD_NAME, most=NAME_LENGTH)
    if is_code(name):
        raise Refusal(NamedRulesReason.NAME_LIKE_CODE, text=name)
    if any(squeezed(name) == key or is_named(name, partial(_, title)) for key, title in rooms.items()):
        raise Refusal(NamedRulesReason.NAME_OF_ROOM, text=name)
    endings = (*_labels("", is_shared=False), *_labels("", is_shared=True))
    if squeezed(name).endswith(endings):
        raise Refusal(NamedRulesReason.NAME_LIKE_LABEL, text=name)
    return name


def label(saved: NamedRules) -> str:
    """Write a name with whose it is, for a menu or an autocomplete. Neither of them reads markup."""
    return _with_owner(saved.name, is_shared=saved.is_shared)


def shown(saved: NamedRules) -> str:
    """Write a name with whose it is, for a message."""
    return _with_owner(bold(inert(saved.name)), is_shared=saved.is_shared)


def find(available: Sequence[NamedRules], typed: str, *, is_copy_enough: bool = True) -> NamedRules:
    """Return the rules whose name or label was typed. Raises `Refusal` if there are none, or two.

    A person's and their server's may share a name. If their rules are the same too, either is a copy of the
    other, and the person's own is returned if `is_copy_enough`.
    """
    found = [
        each
        for each in available
        if squeezed(typed) in (squeezed(each.name), *_labels(each.name, is_shared=each.is_shared))
    ]
    if not found:
        raise Refusal(NamedRulesReason.NO_SUCH_NAME, text=typed)
    first, last = found[0], found[-1]
    if first is not last and not (is_copy_enough and first.rules == last.rules):
        raise Refusal(NamedRulesReason.WHOSE_NAME, own=shown(first), shared=shown(last))
    return first


def _with_owner(name: str, *, is_shared: bool) -> str:
    return (_("{name} (server)") if is_shared else _("{name} (mine)")).format(name=name)


def _labels(name: str, *, is_shared: bool) -> list[str]:
    """Return a name's label in every language, ready to be compared."""
    return list(map(squeezed, in_every_language(partial(_with_owner, name, is_shared=is_shared))))
