from bot.replays import replayed
from tests.support.hands import cases


def figures_of(case):
    hand = replayed(case)
    return [
        hand.record.game.figures(hand.states[-1], hand.outcome, seat) for seat in range(hand.outcome.seats)
    ]


def test_zhuojis_figures_agree_with_the_worked_payments():
    for case in cases("zhuoji") + cases("zhuoji-customs"):
        figures, payments = figures_of(case), case["expect"]["payments"]
        wins = [(payer, payee) for payer, payee, kind, _ in payments if kind == "win"]
        is_drawn_win = bool(wins) and not any(each.get("deal-ins") for each in figures)
        for seat, own in enumerate(figures):
            has_won = any(payee == seat for _, payee in wins)
            assert sum(name.startswith("won with") for name in own) == has_won
            assert own.get("self-draws", 0) == (has_won and is_drawn_win)
            assert own.get("deal-ins", 0) == (not is_drawn_win and any(payer == seat for payer, _ in wins))
            for side, name in enumerate(("chickens paid", "chickens caught")):
                chickens = (each for each in payments if "chicken" in each[2] or each[2].startswith("wild"))
                assert own.get(name, 0) == sum(each[3] for each in chickens if each[side] == seat)
            for payer, payee, kind, _ in payments:
                if kind == "ready" and seat in (payer, payee):
                    assert own.get("ready", 0) == (seat == payee)
        if len(figures) > 2 and wins:
            assert is_drawn_win == (len({payer for payer, _ in wins}) > 1)


def test_jiao_ers_figures_agree_with_the_worked_moves():
    for case in cases("jiaoer"):
        figures, moves = figures_of(case), [move.split() for move in case["moves"]]
        bids = [(int(seat), verb) for seat, verb, *_ in moves if verb not in ("pass", "play")]
        for seat, own in enumerate(figures):
            plays = [cards for mover, verb, *cards in moves if (int(mover), verb) == (seat, "play")]
            assert own.get("bombs", 0) == sum(
                len(cards) == 4 and len({card[0] for card in cards}) == 1 for cards in plays
            )
            assert own.get("outbid", 0) == sum(bidder == seat for bidder, _ in bids[:-1])
        seat, verb = bids[-1]
        points = case["expect"]["scores"]
        contract = "hidden bao" if verb == "call" and points.count(points[seat]) == 1 else verb
        assert figures[seat][f"bid {contract}"] == 1
        assert figures[seat].get(f"won {contract}", 0) == (points[seat] > 0)
