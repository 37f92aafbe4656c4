from rules.memo import Memo


def test_it_works_a_value_out_once_and_never_outgrows_its_bound():
    asked = []
    squares = Memo(lambda number: asked.append(number) or number**2, 3)
    assert [squares[2], squares[2], asked] == [4, 4, [2]]
    assert all(squares[number] == number**2 and len(squares) <= 3 for number in range(10))
