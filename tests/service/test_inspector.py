import pytest

from assistant.domain.errors import InputError
from assistant.domain.trace import Guarded, Stopped
from assistant.service import forget
from assistant.service.inspector import Inspector, profile
from tests.remembering import files_with, keep, say, texts


@pytest.fixture
def inspector(heed):
    return Inspector(heed)


def test_search_as_you_type_matches_at_every_key(heed, inspector):
    keep(heed, "Weekly meetings at Café Dún, 北京路")
    keep(heed, "Something else")
    for typed in ("meetings cafe", "café dún", "北京路"):
        for size in range(1, len(typed) + 1):
            assert texts(inspector.page(typed[:size]).memories) == ["Weekly meetings at Café Dún, 北京路"], typed[:size]


def test_pages_filters_and_counts(heed, inspector):
    memories = [keep(heed, f"Note {n}", days_ago=9 - n, subject=("user", "ola")[n % 2]) for n in range(7)]
    inspector.mark_stale([memories[0].id])
    page = inspector.page(subject="user", limit=2, offset=1)
    assert (texts(page.memories), page.total) == (["Note 4", "Note 2"], 3)
    assert inspector.subjects() == ["user", "ola"]


def test_an_edit_counts_at_once_and_can_be_undone(heed, inspector):
    memory = keep(heed, "My optician is on Mill Lane.", days_ago=3)
    heed.recaller.index_pending()
    change = inspector.edit(memory.id, "My optician is on Rope Walk.")
    edited = change.memories[0]
    assert (edited.id, edited.said_at) == (memory.id, memory.said_at)
    assert texts(inspector.search("Rope Walk")) == [edited.text]
    assert inspector.search("Mill Lane") == []
    assert [text for _, text in inspector.detail(memory.id).earlier_wordings] == [memory.text]
    inspector.undo(change)
    assert heed.memories.get(memory.id) == memory
    assert texts(inspector.search("Mill Lane")) == [memory.text]
    assert inspector.detail(memory.id).earlier_wordings == []


def test_an_edit_that_says_something_else_no_longer_replaces(heed, inspector, model):
    model.compares("Tern Close", "to 9 Fell Road", "ended")
    old = inspector.add("I live at 4 Tern Close.").memories[0]
    new = inspector.add("I've moved to 9 Fell Road.").memories[0]
    inspector.edit(new.id, "I've moved to 19 Fell Road.")
    assert heed.memories.get(old.id).status == "stale"
    inspector.edit(new.id, "The bakery sells rye bread.")
    assert heed.memories.get(old.id).status == "active"


def test_pinning_and_editing_change_the_rules_in_force(heed, inspector):
    memory = keep(heed, "Never book anything before 10:00.")
    pinned = inspector.pin([memory.id])
    assert ["10:00" in rule.reading for rule in heed.rulebook.active()] == [True]
    edit = inspector.edit(memory.id, "Never book anything before 11:00.")
    assert ["11:00" in rule.reading for rule in heed.rulebook.active()] == [True]
    inspector.undo(edit)
    assert ["10:00" in rule.reading for rule in heed.rulebook.active()] == [True]
    inspector.undo(pinned)
    assert heed.rulebook.active() == []


def test_many_at_once_with_one_undo(heed, inspector):
    memories = [keep(heed, f"Note {n}", days_ago=900) for n in range(3)]
    ids = [memory.id for memory in memories]
    assert len(inspector.review_queue()) == 3
    for change, status in ((inspector.restore, "active"), (inspector.mark_stale, "stale")):
        made = change(ids)
        assert ({memory.status for memory in made.memories}, inspector.review_queue()) == ({status}, [])
        inspector.undo(made)
        assert heed.memories.many(ids) == memories
    with pytest.raises(InputError):
        inspector.mark_stale([*ids, 99])
    assert heed.memories.many(ids) == memories


def test_undoing_an_addition_brings_back_what_it_replaced(heed, inspector):
    old = inspector.add("I live at 4 Tern Close.").memories
    inspector.undo(inspector.add("I've moved to 9 Fell Road."))
    assert heed.memories.listing() == old


def test_undo_never_brings_back_forgotten_words(heed, inspector):
    memory = keep(heed, "I owe Marek money.", restatement="The user owes Marek money.")
    change = inspector.mark_stale([memory.id])
    forget.erase(heed, forget.plan_memories(heed, [memory.id]))
    with pytest.raises(InputError, match="forgotten"):
        inspector.undo(change)
    assert files_with(heed, "marek") == []


def test_detail_says_where_it_came_from_and_what_it_did(heed, inspector):
    rule = keep(heed, "No calls after nine.", pinned=True)
    used, blocked = say(heed, "When may you call?"), say(heed, "Call at ten")
    heed.transcript.record(used.id, Stopped("answered", (rule.id,)))
    heed.transcript.record(blocked.id, Guarded("call", "blocked", (rule.id,), (rule.id,)))
    detail = inspector.detail(rule.id)
    assert (detail.source.text, detail.used_in, detail.stopped) == (rule.text, [blocked, used], [blocked])


def test_the_profile_is_kept_short(heed, inspector):
    inspector.set_profile(" Call me Kit. ")
    with pytest.raises(InputError, match="Shorten"):
        inspector.set_profile("x" * 601)
    assert profile(heed) == "Call me Kit."


def test_undoing_a_profile_edit_cannot_bring_back_what_was_forgotten(heed, inspector):
    [memory] = inspector.add("I work at Norvik").memories
    inspector.set_profile("I work at Norvik")
    change = inspector.set_profile("Call me Kit.")
    forget.erase(heed, forget.plan_memories(heed, [memory.id]))
    with pytest.raises(InputError, match="forgotten since"):
        inspector.undo(change)
    assert profile(heed) == "Call me Kit."
