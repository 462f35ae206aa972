from datetime import UTC, datetime

import pytest

from assistant.tools.repeats import read_repeat
from assistant.tools.tool import ToolError

NOW = datetime(2026, 6, 1, 9, tzinfo=UTC)


@pytest.mark.parametrize(
    ("phrase", "rule"),
    [
        ("every week on Monday at 9", "FREQ=WEEKLY;BYDAY=MO"),
        ("Sunday", "FREQ=WEEKLY;BYDAY=SU"),
        ("2 weeks", "FREQ=WEEKLY;INTERVAL=2"),
        ("weekly until 3 July", "FREQ=WEEKLY;UNTIL=20260703T235959Z"),
        ("every other Friday starting 5 June", "FREQ=WEEKLY;INTERVAL=2;BYDAY=FR"),
    ],
)
def test_a_phrase_that_is_read_whole_gives_its_rule(phrase, rule):
    assert read_repeat(phrase, NOW, NOW) == rule


@pytest.mark.parametrize(
    "phrase",
    [
        "alternate Mondays",
        "first and third Monday of the month",
        "every Tuesday, 6 sessions",
        "last day of every month",
        "every weekday except Friday",
        "every weekday but Friday until 3 July",
        "daily but not on 25 December",
    ],
)
def test_a_phrase_that_is_read_only_in_part_is_refused(phrase):
    with pytest.raises(ToolError, match="RRULE"):
        read_repeat(phrase, NOW, NOW)
