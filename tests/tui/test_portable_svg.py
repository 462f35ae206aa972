from xml.etree import ElementTree

import pytest

from benchmarks.portable_svg import WIDTH, portable
from tests.tui.driving import opened

pytestmark = pytest.mark.anyio


async def test_a_screenshot_loads_no_font_draws_its_borders_and_gives_wide_characters_two_cells(heed):
    async with opened(heed) as user:
        await user.paste("绿茶<&>")
        svg = portable(user.app.export_screenshot(simplify=True))
    assert "@font-face" not in svg and 'url("http' not in svg and not set("─│╭") & set(svg)
    (typed,) = (text for text in ElementTree.fromstring(svg).findall(".//{*}text") if text.text == "绿茶<&>")
    places = [float(x) for x in typed.get("x").split()]
    assert [round((x - places[0]) / WIDTH) for x in places] == [0, 2, 4, 5, 6]
