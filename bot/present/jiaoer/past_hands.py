"""A finished Jiao Er hand in a few words, for the list of past hands."""

from collections.abc import Sequence

from bot.present.i18n import _
from bot.present.jiaoer.vocabulary import CONTRACTS
from bot.present.presenter import Names
from bot.present.text.markup import joined
from storage.models import Result


def recalled(results: Sequence[Result], names: Names) -> str:
    winners = joined(name for name, each in zip(names, results, strict=True) if each.won)
    for result in results:
        for contract, name in CONTRACTS.items():
            if f"bid {contract}" in result.figures:
                line = _("{winners} won with {contract}") if result.won else _("{winners} beat {contract}")
                return line.format(winners=winners, contract=_(name))
    return _("{winners} won").format(winners=winners)
