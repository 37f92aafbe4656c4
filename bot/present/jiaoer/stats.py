"""The lines that /stats shows for Jiao Er."""

from collections import Counter

from bot.present.i18n import _
from bot.present.jiaoer.vocabulary import CONTRACTS
from bot.present.presenter import Scorecard
from bot.present.text.figures import rate
from bot.present.text.markup import bold
from storage.scores.models import Career


def _lines(career: Career) -> list[str]:
    counts, line = Counter(career.figures), _("{contract}: won {won} of {made}")
    return [
        _("Wins: {rate}").format(rate=rate(career.wins, career.hands)),
        *(
            line.format(contract=_(name), won=bold(str(counts[f"won {each}"])), made=counts[f"bid {each}"])
            for each, name in CONTRACTS.items()
            if counts[f"bid {each}"]
        ),
        _("Outbid: {count}").format(count=bold(str(counts["outbid"]))),
        _("Bombs 炸弹: {count}").format(count=bold(str(counts["bombs"]))),
    ]


SCORECARD = Scorecard("叫二", _lines)
