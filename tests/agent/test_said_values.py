"""What a small model may write for a time. Today is Wednesday 18 March 2026, 10:00."""

from datetime import UTC, datetime

import pytest

from assistant.agent.said_values import SaidValues, said_values
from assistant.agent.working import work_out_moment

NOW = datetime(2026, 3, 18, 10, tzinfo=UTC)


def worked_out(spellings):
    return {work_out_moment(spelling, NOW).value for spelling in spellings}


@pytest.mark.parametrize(
    ("message", "days"), [("ring Bo tomorrow", {19}), ("on the 23rd, or fri", {20, 23}), ("下周二交稿", {24})]
)
def test_every_spelling_of_a_day_is_a_day_that_was_named(message, days):
    assert {day.day for day in worked_out(said_values(message, [], NOW).days)} == days


def test_a_time_may_be_on_either_side_of_noon_or_come_from_a_note():
    said = said_values("at half past four", ["choir starts at 7pm"], NOW)
    assert {f"{at:%H:%M}" for at in worked_out(said.clocks)} == {"04:30", "16:30", "07:00", "19:00"}


def test_a_bare_hour_and_a_stretch_of_days_are_not_ruled_out():
    said = said_values("this week, from 4pm to about 7 or so", [], NOW)
    assert "7pm" in said.clocks and not said.days


def test_an_occurrence_can_be_counted_from():
    name, start = "event #7/2026-03-20T21:00", datetime(2026, 3, 20, 21, tzinfo=UTC)
    assert work_out_moment(f"{name}, 1 hour earlier", NOW, named={name: start}).value == start.replace(hour=20)


def test_a_length_is_written_in_whole_units():
    assert said_values("for an hour and a half", [], NOW).lengths[0] == "90 minutes"


def test_what_the_message_does_not_name_is_left_open():
    said = said_values("same as last time, less 15", ["choir is on Friday at 7pm, for 2 hours"], NOW)
    assert said == SaidValues(years=said.years)


def test_a_length_that_nobody_gave_is_not_offered():
    lengths = said_values("put choir in for Friday", ["choir lasts 2 hours"], NOW).lengths
    assert lengths == ("2 hours", "1 hour", "1 day", "3 days", "1 week")


def test_a_far_year_must_have_been_named():
    assert set(said_values("renew it then", ["my permit runs out in 2033"], NOW).years) == {
        "2025",
        "2026",
        "2027",
        "2033",
    }
