"""A script that was written for the first release goes on working. test_format.py opens its home and its export."""

import json

import pytest

from assistant.__main__ import main
from tests.data.release import FIXTURES, names, play

RELEASE = json.loads((FIXTURES / "release-1.json").read_bytes())
# Other strings are wording, and other numbers are scores and sizes. They keep only their type.
EXACT = {"id", "text", "kind", "status", "tool", "effect", "stop", "name", "title", "start", "end", "due", "said_at"}
MERGED_SUITES = ("abroad", "errands", "household", "weekdays")
# These are no longer listed, but still run. A built-in tool's times have no `format`, which made models write UTC.
UNLISTED = (*(f".suites.{name}" for name in MERGED_SUITES), ".format")


def losses(then, now, path=""):
    """What the release printed and this does not. Keys and items may be added."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            if key in now:
                yield from losses(value, now[key], f"{path}.{key}")
            elif not (path.count(".") > 1 and f"{path}.{key}".endswith(UNLISTED)):
                yield f"{path}.{key} is gone"
    elif isinstance(then, list) and isinstance(now, list):
        for item in then:
            yield from min((list(losses(item, other, path)) for other in now), key=len, default=[f"{path} is empty"])
    elif (isinstance(then, bool) and not path.endswith(".fetched")) or path.rpartition(".")[2] in EXACT:
        if then != now:
            yield f"{path} was {then!r}, and is {now!r}"
    elif then is not None and type(then) is not type(now):
        yield f"{path} was {then!r}, and is {now!r}"


def test_every_command_flag_setting_and_tool_of_the_release_is_still_there(tmp_path):
    assert set(RELEASE["names"]) - set(names(tmp_path)) == set()


def test_a_script_gets_the_statuses_and_the_json_that_the_release_gave_it(tmp_path):
    steps = zip(RELEASE["script"], play(tmp_path), strict=True)
    lost = [f"{then['line']}: {loss}" for then, now in steps for loss in losses(then, now)]
    assert not lost, "\n".join(lost)


@pytest.mark.parametrize("name", MERGED_SUITES)
def test_a_suite_that_was_merged_keeps_its_name(name):
    assert main(["audit", name, "--check"]) == 0
