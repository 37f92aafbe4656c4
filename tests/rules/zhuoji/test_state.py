from typing import Unpack, get_args, get_origin, get_type_hints

import pytest

from rules.zhuoji.state import Player, State


@pytest.mark.parametrize(("method", "changed"), [(State.but, State), (State.changed, Player)])
def test_the_keywords_that_mypy_allows_are_exactly_the_fields(method, changed):
    annotation = get_type_hints(method)["changes"]
    assert get_origin(annotation) is Unpack
    (keywords,) = get_args(annotation)
    assert get_type_hints(keywords) == get_type_hints(changed)
    assert not keywords.__required_keys__
