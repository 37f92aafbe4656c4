"""The questions about a hand of Jiao Er: who declared, what and with whom, and who ended it."""

import json
from enum import Enum, auto

from bot.scorepad.questions import Asking, Question, Scorer, Setting, Special, ask
from rules.jiaoer.cards import SEATS
from rules.jiaoer.contracts import Contract, Options
from rules.jiaoer.settlement import Facts, price
from rules.options import parse_options


class Topic(Enum):
    DECLARER = auto()  # a seat
    CONTRACT = auto()  # a contract and a partner, or None
    ENDER = auto()  # a seat
    REVIEW = auto()


def _interview(setting: Setting) -> Asking[Facts]:
    facts, seats = (
        Facts(parse_options(Options, setting.options), Contract.BAO, 0, None, 0),
        tuple(range(SEATS)),
    )
    declarer = yield from ask(Question(Topic.DECLARER, seats, facts))
    facts = facts._replace(declarer=declarer)

    calls = ((Contract.CALL, seat) for seat in seats if seat != declarer)
    alone = ((each, None) for each in Contract if each is not Contract.CALL)
    contract, partner = yield from ask(Question(Topic.CONTRACT, (*calls, *alone), facts))
    facts = facts._replace(contract=contract, partner=partner)

    enders = (declarer,) if contract is Contract.DRAGON else seats
    facts = facts._replace(ender=(yield from ask(Question(Topic.ENDER, enders, facts))))
    yield from ask(Question(Topic.REVIEW, (Special.SAVE,), facts))
    return facts


def _write(facts: Facts) -> str:
    return json.dumps([facts.contract, facts.declarer, facts.partner, facts.ender])


def _read(text: str, setting: Setting) -> Facts:
    contract, declarer, partner, ender = json.loads(text)
    return Facts(parse_options(Options, setting.options), Contract(contract), declarer, partner, ender)


SCORER = Scorer(_interview, price, _write, _read, needs_dealer=False)
