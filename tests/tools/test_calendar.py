from zoneinfo import ZoneInfo

import pytest


def test_an_event_reports_its_end_and_weekday(run):
    call = run("calendar_create", title="Vet", start="2026-03-19T09:00", end=None, location="Dock Road")
    assert call.args["end"] == "2026-03-19T10:00"
    assert call.receipt == "Added to the calendar: Vet: Thursday 19 March 2026, 09:00 to 10:00, at Dock Road."


def test_an_evening_can_end_after_midnight(run):
    assert run("calendar_create", title="Gig", start="2026-03-20T23:00", end="01:00").args["end"] == "2026-03-21T01:00"


def test_a_date_alone_is_all_day_wherever_the_user_goes(run, agenda, clock):
    run("calendar_create", title="Fair", start="2026-03-20", end="2026-03-21")
    run("calendar_create", title="Call", start="2026-03-20T09:00-04:00")
    assert agenda("2026-03-20") == [("Fair", "2026-03-20"), ("Call", "2026-03-20T13:00")]
    clock.moment = clock.moment.astimezone(ZoneInfo("Pacific/Auckland"))
    assert agenda("2026-03-19") == agenda("2026-03-22") == []
    assert agenda("2026-03-21") == [("Fair", "2026-03-20"), ("Call", "2026-03-21T02:00")]


@pytest.mark.parametrize(
    "args",
    [
        {"start": "whenever"},
        {"start": "2026-02-30T09:00"},
        {"end": "2026-03-19T08:00"},
        {"title": " "},
        {"start": "2026-03-19", "repeat": "hourly"},
        {"repeat": "now and then"},
        {"repeat": "FREQ=SECONDLY"},
        {"repeat": "FREQ=DAILY;INTERVAL=0"},
        {"repeat": "FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30"},
        {"repeat": "FREQ=DAILY;UNTIL=20200101"},
        {"repeat": "FREQ=WEEKLY;BYDAY=XX"},
    ],
)
def test_a_bad_event_is_refused(run, agenda, args):
    run("calendar_create", "failed", **{"title": "Vet", "start": "2026-03-19T09:00"} | args)
    assert agenda("2026-03-19") == []


@pytest.mark.parametrize(
    ("repeat", "days"),
    [
        ("every Monday", ["03-23", "03-30", "04-06"]),
        ("weekly", ["03-19", "03-26", "04-02"]),
        ("every other week", ["03-19", "04-02"]),
        ("RRULE:FREQ=DAILY;COUNT=2", ["03-19", "03-20"]),
        ("FREQ=WEEKLY;UNTIL=20260326", ["03-19", "03-26"]),
        ("every day for 3 days", ["03-19", "03-20", "03-21"]),
        ("every Monday until 30 March", ["03-23", "03-30"]),
        ("none", ["03-19"]),
    ],
)
def test_repeats_keep_their_hour_across_the_clock_change(run, agenda, repeat, days):
    run("calendar_create", title="Choir", start="2026-03-19T19:00", repeat=repeat)
    assert [start for _, start in agenda("2026-03-18", "2026-04-07")] == [f"2026-{day}T19:00" for day in days]


def test_a_clash_is_named_even_weeks_into_a_series(run):
    run("calendar_create", title="Vet", start="2026-04-02T19:30")
    run("calendar_create", title="Birthday", start="2026-03-19")
    assert "clashes" not in run("calendar_create", title="Tea", start="2026-04-02T20:30").receipt
    receipt = run("calendar_create", title="Choir", start="2026-03-19T19:00", repeat="weekly").receipt
    assert receipt.endswith("It clashes with Vet: Thursday 2 April 2026, 19:30 to 20:30.")


def test_a_move_keeps_what_was_not_said(run):
    run("calendar_create", title="Vet", start="2026-03-19T09:00", end="2026-03-19T09:20")
    assert run("calendar_move", event="my vet appointment", start="2026-03-24").args["end"] == "2026-03-24T09:20"
    assert run("calendar_move", event="vet", start="15:00").args["end"] == "2026-03-24T15:20"


def test_one_occurrence_moves_or_goes_and_the_rest_stay(run, agenda):
    run("calendar_create", title="Choir", start="2026-03-19T19:00", repeat="weekly")
    run("calendar_move", event="choir", on="2026-03-26", start="2026-03-27T18:00")
    run("calendar_move", event="choir", on="2026-03-27", start="2026-03-28T17:00")
    run("calendar_cancel", event="choir")
    assert [start for _, start in agenda("2026-03-18", "2026-04-03")] == ["2026-03-28T17:00", "2026-04-02T19:00"]
    run("calendar_cancel", event="choir", on="2026-03-28")
    assert agenda("2026-03-18", "2026-04-03") == [("Choir", "2026-04-02T19:00")]
    run("calendar_cancel", event="choir", all=True)
    assert agenda("2026-03-18", "2027-03-18") == []


def test_a_whole_series_moves_with_its_gaps(run, agenda):
    run("calendar_create", title="Choir", start="2026-03-19T19:00", repeat="FREQ=WEEKLY;BYDAY=TH;UNTIL=20260402")
    run("calendar_cancel", event="choir", on="2026-03-26")
    run("calendar_move", event="choir", start="2026-03-20T20:00", all=True)
    assert [start for _, start in agenda("2026-03-18", "2026-05-01")] == ["2026-03-20T20:00", "2026-04-03T20:00"]


def test_an_unclear_event_is_asked_about_and_a_near_miss_is_left_alone(run, agenda):
    run("calendar_create", title="Lunch with Ana", start="2026-03-19T13:00")
    run("calendar_create", title="Lunch with Ben", start="2026-03-20T13:00")
    run("calendar_create", title="Vet", start="2026-03-20T16:00")
    asked = run("calendar_cancel", "failed", event="lunch").receipt
    assert "Ana: Thursday" in asked
    assert "Ben: Friday" in asked
    run("calendar_cancel", "failed", event="lunch with Cleo")
    run("calendar_cancel", "failed", event="everything", all=True)
    run("calendar_cancel", event="lunch on Thursday")
    assert len(agenda("2026-03-19", "2026-03-20")) == 2
    run("calendar_cancel", event="everything", on="2026-03-20", all=True)
    assert agenda("2026-03-19", "2026-03-20") == []


def test_free_slots_avoid_events_and_the_past(run):
    run("calendar_create", title="Workshop", start="2026-03-18T11:15", end="2026-03-18T16:45")
    run("calendar_create", title="Birthday", start="2026-03-18")
    slots = run("calendar_free", start="2026-03-18", end="2026-03-18", minutes=45).result["slots"]
    assert [slot["start"][11:] for slot in slots] == ["10:00", "10:30", "16:45", "17:00"]
    assert run("calendar_free", start="2026-03-18T12:00", end="2026-03-18T12:30").result == {"slots": []}
    evening = run("calendar_free", start="2026-03-18T20:00", end="2026-03-18T20:00")
    assert evening.result == {"slots": [{"start": "2026-03-18T20:00", "end": "2026-03-18T21:00"}]}


def test_a_series_changes_from_a_day_on(run, agenda):
    run("calendar_create", title="Pottery", start="2026-03-24T18:00", repeat="every Tuesday")
    run("calendar_move", event="pottery", start="2026-03-19T19:00", from_day="2026-04-01")
    days = [start[5:] for _, start in agenda("2026-03-18", "2026-04-16")]
    assert days == ["03-24T18:00", "03-31T18:00", "04-02T19:00", "04-09T19:00", "04-16T19:00"]
    run("calendar_cancel", event="pottery", from_day="2026-04-03")
    assert len(agenda("2026-03-18", "2027-03-18")) == 3


def test_details_change_for_the_series_or_for_one_day(run):
    run("calendar_create", title="Choir", start="2026-03-19T19:00", repeat="weekly", attendees=["Ana"])
    run("calendar_edit", event="choir", on="2026-03-26", title="Concert")
    run("calendar_edit", event="choir", location="St Anne's", clear=["attendees"])
    run("calendar_move", event="choir", start="18:00", all=True)
    events = run("calendar_list", start="2026-03-19", end="2026-03-26").result["events"]
    assert [(e["title"], e["start"][11:], e["location"], e["attendees"]) for e in events] == [
        ("Choir", "18:00", "St Anne's", []),
        ("Concert", "18:00", "St Anne's", []),
    ]


def test_a_new_repeat_leaves_the_past_as_it_was(run, agenda):
    run("calendar_create", title="Run", start="2026-03-05T07:00", repeat="weekly")
    run("calendar_edit", event="run", repeat="every other week")
    assert [start[5:10] for _, start in agenda("2026-03-01", "2026-04-05")] == ["03-05", "03-12", "03-19", "04-02"]


@pytest.mark.parametrize(
    ("day", "days"), [("31", ["01-31", "02-28", "03-31", "04-30"]), ("30", ["01-30", "02-28", "03-30", "04-30"])]
)
def test_a_short_month_gets_its_last_day(run, agenda, day, days):
    run("calendar_create", title="Rent", start="2027-01-15", repeat="monthly")
    run("calendar_move", event="rent", start=f"2027-01-{day}", all=True)
    run("calendar_create", title="Pay", start=f"2027-01-{day}", repeat="monthly")
    for title in ("Rent", "Pay"):
        assert [start[5:] for name, start in agenda("2027-01-01", "2027-04-30") if name == title] == days
