"""Any run of edits to a series, against a plain list of its occurrences and against a reader of the exported file."""

from datetime import datetime, timedelta

import recurring_ical_events
from hypothesis import given, settings
from hypothesis import strategies as st
from icalendar import Calendar

from assistant.config.paths import Home
from assistant.domain.calls import Call
from assistant.domain.clock import SetClock
from assistant.service import calendars
from assistant.service.core import Heed
from assistant.tools.calendar.agenda import occurrences
from assistant.tools.times import as_moment, local_iso
from tests.conftest import NOW

SPAN = (NOW - timedelta(days=200), NOW + timedelta(days=1200))
RULES = [
    "FREQ=DAILY;INTERVAL=3;COUNT=9",
    "FREQ=WEEKLY;UNTIL=20260520",
    "FREQ=WEEKLY;BYDAY=TU,SU;COUNT=8",
    "FREQ=WEEKLY;INTERVAL=2;BYDAY=MO,FR;UNTIL=20260601",
    "FREQ=MONTHLY;COUNT=6",
    "FREQ=MONTHLY;BYDAY=2TU;UNTIL=20260930",
    "FREQ=YEARLY;COUNT=3",
]
STARTS = ["2026-03-19T19:00", "2026-03-31T09:30", "2026-03-24"]
EDITS = st.tuples(
    st.sampled_from(["move", "rename", "cancel", "repeat"]),
    st.sampled_from(["one", "following", "all"]),
    st.integers(0, 8),
    st.sampled_from([timedelta(hours=1), timedelta(days=1), timedelta(days=-2, hours=-1), timedelta(days=9)]),
)


def shown(heed):
    return occurrences(heed.store.db, *SPAN)


def summary(events):
    return sorted((event.start, event.end, event.title) for event in events)


def exported(heed, path):
    calendars.export_file(heed, path)
    events = recurring_ical_events.of(Calendar.from_ical(path.read_bytes())).between(*SPAN)
    return sorted((as_moment(e.start, NOW), as_moment(e.end, NOW), str(e["SUMMARY"])) for e in events)


def call_for(kind, reach, target, step, title):
    args = {"event": target.ref} | ({"from_day": str(target.start.date())} if reach == "following" else {})
    if kind == "rename":
        return Call(
            "calendar_edit", args | {"title": title} | ({"event": f"#{target.event_id}"} if reach == "all" else {})
        )
    if kind == "repeat":
        return Call("calendar_edit", args | {"repeat": "FREQ=WEEKLY;INTERVAL=3;COUNT=4"})
    args |= {"all": reach == "all"}
    if kind == "cancel":
        return Call("calendar_cancel", args)
    start = target.start + step
    return Call("calendar_move", args | {"start": local_iso(start.date() if target.all_day else start)})


def is_reached(event, target, reach):
    if reach == "one" or target.recurrence_id is None:
        return event == target
    return event.event_id == target.event_id and (reach == "all" or event.recurrence_id >= target.recurrence_id)


@settings(max_examples=30)
@given(st.sampled_from(RULES), st.sampled_from(STARTS), st.lists(EDITS, min_size=1, max_size=5))
def test_edits_reach_what_they_should_export_truly_and_undo(tmp_path_factory, rule, start, edits):
    folder = tmp_path_factory.mktemp("series")
    with Heed(Home.at(folder), SetClock(NOW), outside_tools=[]) as heed:
        heed.toolbox.run(Call("calendar_create", {"title": "Class", "start": start, "repeat": rule}), message_id=None)
        states = []
        for number, (kind, reach, place, step) in enumerate(edits):
            if not (before := shown(heed)):
                break
            target = before[place % len(before)]
            if [event.start for event in before].count(target.start) > 1:
                continue
            reach = "following" if kind == "repeat" else reach
            call = heed.toolbox.run(call_for(kind, reach, target, step, f"Title {number}"), message_id=None)
            after = shown(heed)
            if call.status != "done":
                assert call.result.get("unchanged"), call.receipt
                assert after == before
                continue
            states.append(before)
            reached = [event for event in before if is_reached(event, target, reach)]
            changed = summary(after)
            for spared in summary(event for event in before if event not in reached):
                changed.remove(spared)
            if kind == "cancel":
                assert changed == []
            elif kind == "rename":
                assert changed == sorted((event.start, event.end, f"Title {number}") for event in reached)
            elif kind == "move":
                assert sorted(title for *_, title in changed) == sorted(event.title for event in reached)
                assert datetime.fromisoformat(call.args["start"]).replace(tzinfo=NOW.tzinfo) in [s for s, *_ in changed]
            assert exported(heed, folder / "out.ics") == summary(after)
        for before in reversed(states):
            heed.toolbox.undo(heed.toolbox.last_undoable())
            assert shown(heed) == before
