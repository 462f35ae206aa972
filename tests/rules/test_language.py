"""The form language: what is printed parses back, and what does not parse says why."""

import re
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.rules.form import Provision, example, printed, said
from assistant.rules.kinds import OF_RULES
from assistant.rules.language import FormError, parse
from assistant.rules.requirements.avoid import Avoid
from assistant.rules.requirements.bounds import PER, Bound
from assistant.rules.requirements.choices import Choice
from assistant.rules.requirements.measures import UNITS
from assistant.rules.requirements.mentions import Mention
from assistant.rules.requirements.never import Judged, Never
from assistant.rules.requirements.paths import Paths
from assistant.rules.requirements.recipients import Copy, Recipients
from assistant.rules.requirements.slots import TimeSlot
from assistant.rules.requirements.times import During, Gap, Times
from assistant.rules.requirements.without import Without
from assistant.rules.scope import Scope


def some(each, least=1):
    return st.lists(each, min_size=least, max_size=3, unique=True).map(tuple)


FLAG = st.booleans()
TEXT = (
    st.text(st.sampled_from('ab "\\,é茶') | st.characters(exclude_characters="\n"), max_size=8)
    .map(str.strip)
    .filter(bool)
)
DAYS = st.none() | st.dates(date(2000, 1, 1), date(2100, 1, 1))
SLOTS = some(
    st.builds(TimeSlot, st.frozensets(st.integers(0, 6), min_size=1), st.just(0) | st.integers(0, 1439), st.just(1440) | st.integers(1, 1440), DAYS, DAYS, st.integers(-1, 4))
    .filter(lambda slot: slot.start != slot.end and not (slot.first and slot.last and slot.first > slot.last))
)  # fmt: skip


def bounds(of_tip):
    limit, per = st.integers(-(10**4), 10**9).map(lambda cents: cents / 100), st.sampled_from(("", *PER))
    sums = st.builds(Bound, limit, st.just("money"), FLAG, st.sampled_from(["EUR", "$", "kr"]), per, of_tip)
    return sums | st.builds(Bound, limit, st.sampled_from(UNITS) | TEXT, FLAG, st.none(), per, of_tip)


REQUIREMENTS = st.one_of(
    st.just(Never()), st.just(Judged()), st.builds(Times, SLOTS, FLAG, FLAG), st.builds(During, TEXT, FLAG), bounds(FLAG),
    st.builds(Gap, st.integers(1, 5000)), st.builds(Without, some(TEXT), FLAG), st.builds(Avoid, some(TEXT)),
    st.builds(Choice, some(TEXT)), st.builds(Copy, TEXT, FLAG), st.builds(Recipients, some(TEXT), FLAG),
    st.builds(Mention, TEXT), st.builds(Paths, some(TEXT), FLAG),
)  # fmt: skip
SCOPES = st.builds(Scope, some(st.sampled_from(OF_RULES)), some(TEXT, 0), some(TEXT, 0), some(TEXT, 0), FLAG)
CONDITIONS = st.none() | bounds(st.just(False)) | st.builds(Times, SLOTS)


@settings(max_examples=300)
@given(some(st.builds(Provision, SCOPES, REQUIREMENTS, FLAG, CONDITIONS), 0))
def test_a_printed_form_parses_to_the_same_form(form):
    assert parse(printed(form)) == form
    assert all(text.endswith(".") for text in (said(form), example(form)) if text)


WORDS = 'events payments about for me if over never only at most least 5 0 EUR per day on mon last , or ask "a" " before 09:00 25:99 - until 2026-02-30 apart minutes'


@settings(max_examples=300)
@given(st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=3), max_size=9).map(" ".join))
def test_any_text_is_a_form_or_a_clear_error(text):
    try:
        form = parse(f"events {text}")
    except FormError as error:
        assert str(error).endswith(".")
    else:
        assert parse(printed(form)) == form


@pytest.mark.parametrize(
    ("line", "reading", "instance"),
    [
        ('events about "piano lessons" only on mon,sat', "Calendar entries and appointments about “piano lessons”: only on Mondays or Saturdays.", "one at 11:00 on a Tuesday"),
        ('emails always with "rui@example.net"', "Emails: always include rui@example.net.", "one without rui@example.net"),
        ("payments at most 500 USD", "Payments: at most 500 USD.", "stop 600 USD"),
        ("calls never on last fri", "Phone calls: never on the last Friday of the month.", "the last Friday"),
        ('deliveries if over 100 EUR always "insured" or ask', "Deliveries, over 100 EUR: always “insured”, or else ask first.", "ask about one without"),
    ],
)  # fmt: skip
def test_a_line_is_said_in_plain_words_with_an_example(line, reading, instance):
    form = parse(line)

    assert (printed(form), said(form)) == (line, reading)
    assert instance in example(form)


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("meetings never", "kind of action"), ("events never before ten", "time such as"), ("payments at most 5", "currency"),
        ("events never after 25:00", "not a time"), ("events never until 2026-02-30", "not a date"), ('orders avoid ""', "nothing between"),
    ],
)  # fmt: skip
def test_an_error_says_what_was_expected(line, fault):
    with pytest.raises(FormError, match=fault):
        parse(line)


def test_each_form_in_the_docs_parses():
    page = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")
    lines = [line for line in re.findall(r"`([a-z,]+ [^`]+)`", page) if re.split("[ ,]", line)[0] in OF_RULES]

    assert len(lines) > 15 and all(map(parse, lines))


@pytest.mark.parametrize(
    ("written", "stored"),
    [
        ("events never on Fridays,monday", "events never on mon,fri"),
        ("events never before 2030-06-08", "events never until 2030-06-07"),
        ("emails never after 00:00", "emails never before 05:00"),
        ("events never after 2030-06-08 after 18:00", "events never from 2030-06-09 after 18:00"),
        ("events never under 1 hour or ask", "events at least 60 minutes or ask"),
        ("payments never over 20 EUR per day", "payments at most 20 EUR per day"),
        ('lists never with "fridays"', 'lists without "fridays"'),
        ('tables never at "Zentra"', 'tables avoid "Zentra"'),
        ("events at least 1 minute apart", "events at least 1 minutes apart"),
    ],
)
def test_another_spelling_is_stored_as_the_usual_one(written, stored):
    assert printed(parse(written)) == stored
