from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from assistant.domain.dates import find_durations, find_period

NOW = datetime(2026, 3, 18, 10, tzinfo=ZoneInfo("Europe/London"))
HOUR, DAY = 60, 24 * 60


@pytest.mark.parametrize(
    ("text", "minutes", "relation", "unit"),
    [
        ("sessions run 50 minutes", 50, None, "minute"),
        ("a 45-minute call", 45, None, "minute"),
        ("at 3 for an hour", 60, "for", "hour"),
        ("an hour and a half", 90, None, "hour"),
        ("an hour and a quarter", 75, None, "hour"),
        ("two hours and three quarters", 165, None, "hour"),
        ("two and a half hours", 150, None, "hour"),
        ("half an hour", 30, None, "hour"),
        ("1 hour 20 mins", 80, None, "hour"),
        ("three quarters of an hour", 45, None, "minute"),
        ("at 09:00 the day before", DAY, "before", "day"),
        ("at 10 a week before", 7 * DAY, "before", "week"),
        ("three hours before take-off", 3 * HOUR, "before", "hour"),
        ("2 nights from 12 May", 2 * DAY, None, "night"),
        ("for the next 3 weeks", 21 * DAY, "for", "week"),
        ("in ten days", 10 * DAY, "in", "day"),
        ("a fortnight ago", 14 * DAY, "ago", "week"),
        ("20 minutes later", 20, "after", "minute"),
        ("半小时", 30, None, "hour"),
        ("一个半小时", 90, None, "hour"),
        ("提前两天", 2 * DAY, "before", "day"),
        ("住三晚", 3 * DAY, None, "night"),
        ("la clase dura una hora y media", 90, None, "hour"),
        ("das dauert eine halbe Stunde", 30, None, "hour"),
        ("je pars pour deux semaines", 14 * DAY, "for", "week"),
    ],
)
def test_durations(text, minutes, relation, unit):
    assert [(d.length, d.relation, d.unit) for d in find_durations(text)] == [
        (timedelta(minutes=minutes), relation, unit)
    ]


@pytest.mark.parametrize(
    "text",
    [
        "$45 a month",
        "170 euros a night",
        "twice a week",
        "she is 5 years old",
        "wait a second",
        "demain à 15h",
        "every 2 weeks",
    ],
)
def test_rates_ages_and_clock_times_are_no_duration(text):
    assert find_durations(text) == []


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("Kim is off for two weeks", None, "04-01 10:00"),
        ("staying at my aunts for the next 3 weeks", None, "04-09 00:00"),
        ("I'm out for the next two hours", None, "03-18 12:00"),
        ("no coffee until Friday", None, "03-21 00:00"),
        ("I'm in Oslo until June", None, "07-01 00:00"),
        ("I'm away all of next week", "03-23 00:00", "03-30 00:00"),
        ("I'm working from home this week", None, "03-23 00:00"),
        ("I'm in Rome from 3 to 7 June", "06-03 00:00", "06-08 00:00"),
        ("I'm on leave for two weeks from 4 May", "05-04 00:00", "05-18 00:00"),
        ("From 1 April my rent is 950", "04-01 00:00", None),
        ("From next week I work at the depot", "03-23 00:00", None),
        ("接下来两周我住在姐姐家", None, "04-02 00:00"),
        ("Estoy en Lima hasta el viernes", None, "03-21 00:00"),
    ],
)
def test_temporary_statements(text, start, end):
    assert tuple(moment and f"{moment:%m-%d %H:%M}" for moment in find_period(text, NOW)) == (start, end)


@pytest.mark.parametrize(
    "text",
    [
        "I live in Leeds",
        "I've lived here for ten years",
        "I worked there for two years",
        "I run for an hour on Sundays",
        "We always go away for two weeks",
        "My birthday is in June",
        "I started a new job this week",
        "I'm moving to Oslo next month",
        "I work Monday to Friday",
        "The rest of the week I have no car",
        "I was in Rome last week",
        "I lived there until 2019",
        "I got a letter from Monday's meeting",
        "I don't work until 10",
    ],
)
def test_lasting_and_past_statements_do_not_lapse(text):
    assert find_period(text, NOW) is None
