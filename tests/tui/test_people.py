import pytest

from assistant.domain.memories import Person
from assistant.service import people
from tests.remembering import keep
from tests.tui.driving import opened

pytestmark = pytest.mark.anyio


@pytest.fixture
def known(heed):
    keep(heed, "hey im sol", facet="name", restatement="My name is Sol.")
    old, new = keep(heed, "I live in Hull.", facet="home", days_ago=9), keep(heed, "Bath is home now.", facet="home")
    heed.memories.mark(old.id, "stale", "replaced", cause=new.id)
    keep(heed, "My sister Ada keeps [b]bees.", people=(Person("Ada", "sister"),))
    keep(heed, "Ada runs the choir.", people=(Person("Ada"),))
    keep(heed, "Addie is forty in May.", people=(Person("Addie"),))


def counts(heed):
    return {person.title: count for person, count in people.everyone(heed)}


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_the_pages_show_what_holds_and_held_and_are_edited_in_place(heed, known, size):
    async with opened(heed, size) as user:
        await user.press("f3", "5")
        assert user.sees("Name My name is Sol.") and user.sees("Home Bath is") and user.sees("Before I live in Hull.")
        await user.press("down", "right")
        assert user.sees("Ada keeps [b]bees") and not user.sees("Bath")
        await user.press("s")
        assert user.sees("Before Ada runs the choir.")


async def test_merging_splitting_and_giving_are_each_undone(heed, known):
    async with opened(heed) as user:
        await user.press("f3", "5", "down", "down", "m", *"sis", "enter")
        assert counts(heed) == {"Addie (sister)": 3} and user.sees("also called Ada") and user.sees("forty")
        await user.press("u")
        assert counts(heed) == {"Ada (sister)": 2, "Addie": 1}
        await user.press("right", "home", "d")
        assert counts(heed) == {"Ada": 1, "Ada (sister)": 1, "Addie": 1}
        await user.press("u", "home", "g", *"addi", "enter")
        assert counts(heed) == {"Ada (sister)": 1, "Addie": 2}
