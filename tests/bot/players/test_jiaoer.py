from bot.games import GAMES
from tests.support.hands import CALLS, JIAOER, played, seed

choose = GAMES["jiaoer"].computer


def test_it_beats_an_opponent_and_leaves_a_known_partner_alone():
    def answer(suit):
        moves = f"0 call {suit}", "1 pass", "2 pass", "3 pass", "0 play 8s 8h", "1 pass"
        return choose(JIAOER.view(played(CALLS, *moves, game=JIAOER), 2)).verb

    assert (answer("s"), answer("h")) == ("play", "pass")


def test_it_beats_autoplay():
    total = 0
    for number in range(30):
        state = JIAOER.start(JIAOER.deal({}, seed(number), None))
        while state.ender is None:
            state = JIAOER.play(
                state, (JIAOER.autoplay if state.turn else choose)(JIAOER.view(state, state.turn))
            )
        total += JIAOER.outcome(state).scores[0]
    assert total > 30
