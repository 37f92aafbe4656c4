import json
from pathlib import Path

import pytest

from bot.games import GAMES


@pytest.fixture(params=GAMES)
def records(request, paizhuo):
    paizhuo("play", request.param, "--hands", "2", "--auto")
    return [json.loads(line) for line in paizhuo("export").stdout.splitlines()]


def test_exported_hands_verify_however_they_are_saved(paizhuo, records):
    pile = "wall" if "wall" in records[0] else "deck"
    records[1] |= {pile: records[1][pile].upper(), "seed": records[1]["seed"].upper()}
    Path("hands").write_text("\r\n".join(json.dumps(record, indent=1) for record in records), "utf-16")
    result = paizhuo("verify", "hands")
    assert (result.exit_code, result.stdout.count("✓")) == (0, 2)


def test_what_differs_is_named(paizhuo, records):
    record = records[0]
    pile = "wall" if "wall" in record else "deck"
    pieces = record[pile].split()
    other = next(at for at, piece in enumerate(pieces) if piece != pieces[0])
    pieces[0], pieces[other] = pieces[other], pieces[0]
    for changes, cause in (
        (
            {pile: " ".join(pieces), "moves": []},
            f"Place 1 of the “{pile}” has {pieces[0]}, but the seed gives {pieces[other]}",
        ),
        ({"dealer": (record["dealer"] + 1) % 4, "moves": []}, "“dealer” is"),
        ({"commitment": "0" * 64}, f"SHA-256 is {record['commitment']}"),
        ({"scores": [1, 1, 1, 1]}, f"but the moves give {record['scores']}"),
        ({"moves": record["moves"][:-1]}, "stop in mid-hand"),
        ({"moves": ["9 pass"]}, "Move 0"),
        ({"seed": "abc"}, "“seed” cannot be"),
    ):
        Path("hand").write_text(json.dumps(record | changes))
        result = paizhuo("verify", "hand", "--json")
        assert result.exit_code == 1
        assert cause in " ".join(json.loads(result.stdout)["differences"])
