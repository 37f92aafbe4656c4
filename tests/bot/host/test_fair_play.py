from benchmarks import fair_play


async def test_a_host_who_would_have_won_is_last_if_they_stop_while_ahead(tmp_path):
    tactics = (
        "plays on",
        "ends when ahead",
        "kicks when ahead",
        "leaves when ahead",
        "adjourns when ahead, and stays away",
    )
    outcomes = [await fair_play.play(tmp_path, "jiaoer", 4, each, range(1, 2)) for each in tactics]
    assert [(each.used, each.places) for each in outcomes] == [(0, [1]), *[(1, [4])] * 4]
