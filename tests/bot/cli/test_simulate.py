from rules.game import Outcome


def test_it_reports_both_games(paizhuo):
    result = paizhuo("simulate", "--hands", "6", "--jobs", "2")
    assert result.exit_code == 0
    assert all(
        text in result.stdout for text in ("zhuoji: 3 hands", "jiaoer: 3 hands", "Broken invariants: 0")
    )


def test_a_broken_invariant_fails_it_and_gives_the_record(paizhuo, monkeypatch):
    monkeypatch.setattr(Outcome, "scores", (1, 0, 0, 0))
    result = paizhuo("simulate", "jiaoer", "--hands", "1", "--jobs", "1")
    assert result.exit_code == 1
    assert "do not sum to zero" in result.stderr
    assert '"deck"' in result.stderr
