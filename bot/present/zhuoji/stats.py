"""The lines that /stats shows for Zhuoji."""

from bot.present.i18n import _
from bot.present.presenter import Scorecard
from bot.present.text.figures import rate
from bot.present.text.markup import bold, dotted, signed
from bot.present.zhuoji.vocabulary import PARTS
from rules.zhuoji.figures import PATTERN
from storage.scores.models import Career


def _lines(career: Career) -> list[str]:
    def share(name: str) -> str:
        return rate(career.figures.get(name, 0), career.hands)

    caught, paid = (bold(str(career.figures.get(f"chickens {way}", 0))) for way in ("caught", "paid"))
    rows = [
        _("Wins 胡: {rate}").format(rate=rate(career.wins, career.hands)),
        _("Self-draws 自摸: {rate}").format(rate=share("self-draws")),
        _("Deal-ins 点炮: {rate}").format(rate=share("deal-ins")),
        _("Ready 叫嘴: {rate}").format(rate=share("ready")),
        _("Chicken points 鸡: {caught} caught, {paid} paid").format(caught=caught, paid=paid),
    ]
    if best := career.best:
        patterns = (_(PARTS[name.removeprefix(PATTERN)]) for name in best.figures if name.startswith(PATTERN))
        rows.append(
            _("Best hand: {hand}").format(hand=dotted(bold(signed(best.points)), *patterns, best.hand))
        )
    return rows


SCORECARD = Scorecard("捉鸡", _lines)
