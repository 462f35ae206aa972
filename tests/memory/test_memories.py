from datetime import timedelta

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from assistant.domain.errors import InputError
from assistant.domain.memories import Statement
from assistant.memory.eviction import evict
from assistant.memory.state import ALL_STATUSES
from tests.remembering import keep, keep_parts, say, texts


def status(heed, memory):
    return heed.memories.get(memory.id).status


def test_a_span_counts_characters_in_any_script(heed):
    assert texts(keep_parts(heed, "🙂 naïve.", "我养猫。", "Bye")) == ["🙂 naïve.", "我养猫。", "Bye"]


def test_an_unknown_number_is_bad_input(heed):
    with pytest.raises(InputError, match="no memory"):
        heed.memories.get(10**30)


def test_a_mark_has_a_reason_and_a_cause_and_can_be_undone(heed):
    old, new = keep(heed, "I live in Porto", days_ago=5), keep(heed, "I moved to Braga")
    heed.memories.mark(old.id, "stale", "moved", cause=new.id)
    marked = heed.memories.get(old.id)
    assert (marked.status, marked.reason, marked.replaced_by) == ("stale", "moved", new.id)
    assert texts(heed.memories.timeline(new.id)) == [old.text, new.text]
    heed.memories.unmark(old.id, new.id)
    assert status(heed, old) == "active"


def test_a_temporary_fact_shadows_the_lasting_one_until_it_ends(heed, clock):
    end = clock.now() + timedelta(weeks=3)
    home, away = keep(heed, "I live in Porto"), keep(heed, "I'm in Oslo for three weeks", valid_until=end)
    heed.memories.mark(home.id, "stale", "away", cause=away.id, until=end)
    assert (status(heed, home), status(heed, away)) == ("stale", "active")
    clock.moment = end
    assert (status(heed, home), status(heed, away)) == ("active", "stale")


def test_a_change_that_lies_ahead_marks_nothing_until_then(heed, clock):
    start = clock.now() + timedelta(days=30)
    home, plan = keep(heed, "I live in Porto"), keep(heed, "From next month I live in Oslo", valid_from=start)
    heed.memories.mark(home.id, "stale", "moved", cause=plan.id)
    assert status(heed, home) == "active"
    clock.moment = start
    assert status(heed, home) == "stale"


@pytest.mark.parametrize(
    ("reading", "days", "expected"),
    [
        ({"kind": "fact"}, 700, "active"),
        ({"kind": "fact"}, 800, "doubtful"),
        ({"kind": "preference"}, 800, "active"),
        ({"kind": "preference"}, 1200, "doubtful"),
        ({"kind": "fact", "lasting": True}, 5000, "active"),
        ({"kind": "fact", "pinned": True}, 5000, "active"),
        ({"kind": "event"}, 5000, "active"),
        ({"kind": "rule"}, 5000, "active"),
    ],
)
def test_age_raises_doubt_by_kind(heed, reading, days, expected):
    assert keep(heed, "Something", days_ago=days, **reading).status == expected


def test_saying_it_again_ends_the_doubt(heed):
    old, hint = keep(heed, "I drive a van", days_ago=900), keep(heed, "I cycle everywhere", days_ago=9)
    heed.memories.mark(old.id, "doubtful", "may have changed", cause=hint.id)
    heed.memories.reinforce(old.id, say(heed, "Nice day. I still drive the van."), Statement(10, 32))
    assert status(heed, old) == "active"
    assert [text for _, text in heed.memories.mentions(old.id, "repeated")] == ["I still drive the van."]


def test_the_users_word_outlasts_a_rebuild_but_not_later_news(heed, clock):
    old, new = keep(heed, "I live in Porto", days_ago=5), keep(heed, "I was in Braga")
    heed.memories.mark(old.id, "stale", "moved", cause=new.id)
    heed.memories.restore(old.id)
    heed.memories.mark(old.id, "stale", "moved", cause=new.id)
    heed.memories.mark(old.id, "stale", "moved", cause=keep(heed, "An old import", days_ago=2).id)
    assert status(heed, old) == "active"
    heed.memories.mark(old.id, "stale", "moved", cause=keep(heed, "I moved to Faro").id)
    assert status(heed, old) == "stale"


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=40)
@given(
    age=st.sampled_from([0, 800]),
    ends=st.sampled_from([None, -1, 1]),
    steps=st.lists(st.sampled_from(["stale", "doubtful", "restore", "archive"]), max_size=3),
)
def test_a_filter_by_state_agrees_with_the_state_shown(heed, age, ends, steps):
    until = ends and heed.clock.now() + timedelta(days=ends)
    memory = keep(heed, "Something", days_ago=age, valid_until=until)
    for step in steps:
        if step == "restore":
            heed.memories.restore(memory.id)
        elif step == "archive":
            evict(heed.memories, 0)
        else:
            heed.memories.mark(memory.id, step, "test")
    for wanted in ALL_STATUSES:
        assert heed.memories.listing([wanted]) == [m for m in heed.memories.listing() if m.status == wanted]


def test_eviction_archives_the_weakest_and_spares_rules(heed):
    rule = keep(heed, "Never call after nine", days_ago=2000, kind="rule")
    pinned = keep(heed, "Saw an owl", days_ago=2000, kind="event", pinned=True)
    used, unused = (keep(heed, text, days_ago=300, kind="event") for text in ("Bought a tent", "Saw a film"))
    fact = keep(heed, "I keep bees", days_ago=300)
    heed.memories.touch([used.id])
    assert evict(heed.memories, 5) == []
    assert evict(heed.memories, 4) == [unused.id]
    assert evict(heed.memories, 3) == [fact.id]
    evict(heed.memories, 1)
    assert {memory.id for memory in heed.memories.listing(["active"])} == {rule.id, pinned.id}
    assert texts(heed.recaller.search("film", 1, statuses=ALL_STATUSES)) == ["Saw a film"]
    heed.memories.restore(unused.id)
    assert status(heed, unused) == "active"


def test_a_new_memory_gets_its_chance_in_a_full_store(heed):
    for days in (30, 20):
        heed.memories.touch([keep(heed, "Used before", days_ago=days).id])
    new = keep(heed, "Just said")
    evict(heed.memories, 2)
    assert status(heed, new) == "active"


def test_a_span_outside_its_message_is_refused(heed):
    with pytest.raises(ValueError, match="span"):
        heed.memories.add(say(heed, "short"), Statement(0, 99))
