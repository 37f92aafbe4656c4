"""The scorepad's words for Jiao Er."""

from typing import Any

from bot.present.i18n import _
from bot.present.jiaoer.presenter import result_line
from bot.present.jiaoer.vocabulary import CONTRACTS
from bot.present.presenter import Names
from bot.present.scorepad.words import Offered, PadWords, Prominence
from bot.present.text.markup import bold
from bot.scorepad.jiaoer import Topic
from bot.scorepad.questions import Question
from rules.game import Outcome
from rules.jiaoer.contracts import Contract
from rules.jiaoer.settlement import Facts


def _prompt(question: Question[Facts], names: Names) -> str:
    facts = question.facts
    match question.topic:
        case Topic.DECLARER:
            return bold(_("Who won the bidding?"))
        case Topic.CONTRACT:
            return bold(
                _("Whose 2 did {name} call, or what did they bid?").format(name=names[facts.declarer])
            )
        case Topic.ENDER if facts.contract is Contract.WUDI:
            return bold(_("Who went out, or beat one of {name}'s plays?").format(name=names[facts.declarer]))
        case Topic.ENDER:
            return bold(_("Who went out first?"))
    return ""


def _offer(question: Question[Facts], choice: Any, names: Names) -> Offered:
    if question.topic is not Topic.CONTRACT:
        return Offered(names[choice])
    contract, partner = choice
    if partner is None:
        return Offered(_(CONTRACTS[contract]), Prominence.SECOND)
    return Offered(f"🤝 {names[partner]}")


def _said(facts: Facts, names: Names) -> str:
    return ""  # the headline has it all


def _headline(facts: Facts, outcome: Outcome, names: Names) -> str:
    return result_line(facts.contract, facts.declarer, outcome, names)


WORDS = PadWords(_prompt, _offer, _said, _headline)
