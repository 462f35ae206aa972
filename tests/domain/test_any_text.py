"""Whatever the text, the readers return, and their spans point into it."""

from datetime import date, datetime, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.domain.dates import describe, evaluate, find_durations, find_period, find_whens
from assistant.domain.language import language_of
from assistant.domain.people import relations_in
from assistant.domain.values import find_names, find_values

ZONE = ZoneInfo("America/Toronto")
NOW = datetime(2026, 3, 7, 23, 30, tzinfo=ZONE)
PIECES = """0 1 2 5 12 24 31 59 1999 9999 0.5 1.5 10:30 24:59 3/4 0001-01-01 9999-12-31 2026-03-08T02:30 th st am pm h
at on in of the to from for until between and a half quarter past minus next last this every other ago before after
week weeks day nights hour hours minutes years month end may feb friday mondays sat today tonight noon midnight morning
oh twenty first hundred dozen , . - : / $ % @ Road rue Calle Straße Dr A İ ſ ß ½ ² ٣ ３ ： 下 周 三 十 百 万 点 半 月
号 年 个 天 后 每 到 路 元 mañana las y menos media halb um uhr demain à heures et demie""".split()
phrases = st.lists(st.tuples(st.sampled_from(PIECES), st.sampled_from([" ", " ", ""])).map("".join), max_size=12).map(
    "".join
)


def read_everything(text):
    for found in (find_whens(text, NOW), find_durations(text), find_values(text), find_names(text)):
        assert all(item.text and item.text == text[item.start : item.end] for item in found)
        assert all(a.start <= b.start for a, b in pairwise(found))
    assert all(a.end <= b.start for a, b in pairwise(find_values(text)))
    assert all(when.day <= when.last_day for when in find_whens(text, NOW) if when.last_day)
    assert len(language_of(text)) == 2
    find_period(text, NOW)
    evaluate(text, NOW)
    relations_in(text)


@settings(max_examples=400, derandomize=True, deadline=None)
@given(phrases | st.text(max_size=40))
def test_any_text_is_read(text):
    read_everything(text)


@pytest.mark.parametrize(
    "piece", ["1", "a", "1 ", "1.", "a-", "a@", "A ", "/a", " ", "一", "路", "mon ", "one ", "at 1 to "]
)
def test_a_long_run_of_one_piece_is_read(piece):
    read_everything(piece * (6000 // len(piece)))


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.dates(date(1950, 1, 1), date(2090, 1, 1)), st.integers(4 * 60, 24 * 60 - 1))
def test_what_is_described_reads_back(day, minutes):
    moment = datetime(day.year, day.month, day.day, tzinfo=ZONE) + timedelta(minutes=minutes)
    assert evaluate(describe(moment), NOW).moment(ZONE) == moment
    assert evaluate(moment.isoformat(), NOW).moment(ZONE) == moment
