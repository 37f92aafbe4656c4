"""Two dependencies have no wheel on some machines, and the bot must install and run there without them."""

import io
import runpy
import sys
from importlib.metadata import requires

import numpy as np
import pytest
from packaging.requirements import Requirement
from PIL import Image

from bot.present.art import png


@pytest.mark.parametrize(
    ("machine", "lacking"),
    [
        (
            {"sys_platform": "win32", "platform_machine": "ARM64", "python_version": "3.13"},
            {"isal", "uvloop"},
        ),
        ({"sys_platform": "linux", "platform_machine": "x86_64", "python_version": "3.15"}, {"orjson"}),
        ({"sys_platform": "linux", "platform_machine": "aarch64", "python_version": "3.11"}, set()),
    ],
)
def test_they_are_left_out_only_there(machine, lacking):
    needed = (Requirement(each) for each in requires("paizhuo") if "extra ==" not in each)
    assert {each.name for each in needed if each.marker and not each.marker.evaluate(machine)} == lacking


def test_a_picture_is_the_same_without_isal(monkeypatch):
    monkeypatch.setitem(sys.modules, "isal", None)
    pixels = np.arange(12, dtype=np.uint8).reshape(3, 4)
    without = runpy.run_path(png.__file__)
    file = without["encoded"](
        [without["Band"].of(pixels[:1]), without["Band"].of(pixels[1:])], bytes(range(36)), clear=0
    )
    assert (np.array(Image.open(io.BytesIO(file))) == pixels).all()
