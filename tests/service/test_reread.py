"""Memories that no model has read stay as they are until the user asks, and then change as the preview said."""

import pytest

from assistant.domain.errors import ModelError
from assistant.service import learn, reread
from assistant.service.inspector import Inspector
from tests.remembering import keep, texts

NOOR = "Noor is my friend. Noor has flu."


def held(heed):
    return [(memory.text, memory.status) for memory in heed.memories.listing()][::-1]


def read_again(heed):
    preview = reread.preview(heed, reread.unread(heed))
    reread.carry_out(heed, preview)
    return preview


def test_the_preview_changes_nothing_and_is_then_what_happens(heed, model):
    home, tech = keep(heed, "I live in Leeds.", days_ago=9), keep(heed, "We moved to Postgres.", days_ago=8)
    heed.memories.mark(home.id, "stale", "moved", cause=tech.id)
    junk, both = keep(heed, "got the milk", days_ago=7), keep(heed, NOOR, days_ago=6, kind="rule")
    before = held(heed)
    learn.catch_up(heed, max_priority=learn.IMPORT)

    preview = reread.preview(heed, reread.unread(heed))
    assert held(heed) == before
    assert list(heed.home.folder("cache").iterdir()) == []
    assert [(change.id, change.what) for change in preview.changes] == [
        (home.id, "active"),
        (junk.id, "dropped"),
        (both.id, "reworded"),
        (None, "added"),
    ]

    model.requests.clear()
    reread.carry_out(heed, preview)
    assert model.requests == []
    kept = ["I live in Leeds.", "We moved to Postgres.", "Noor is my friend.", "Noor has flu."]
    assert held(heed) == [(text, "active") for text in kept]
    assert heed.transcript.get(junk.message_id).text == "got the milk"
    assert reread.unread(heed) == []


def test_what_the_user_decided_is_kept(heed, model):
    inspector = Inspector(heed)
    edited, marked, restored, lifting = (keep(heed, f"junk {word}") for word in ("one", "two", "three", "four"))
    rule = keep(heed, "junk five", pinned=True)
    learn.remember(heed, "junk six", verbatim=True)
    model.script["read"] = [ModelError("Down."), model.script["read"]]
    inspector.edit(edited.id, "junk 1")
    inspector.mark_stale([marked.id])
    inspector.restore([restored.id])
    heed.memories.mark(rule.id, "stale", "lifted", cause=lifting.id)
    before = held(heed)
    assert read_again(heed).messages == ()
    assert held(heed) == before


def test_a_rule_that_was_missed_is_proposed_and_not_pinned(heed):
    keep(heed, "Never book meetings before 10:00.")
    read_again(heed)
    assert (heed.rulebook.active(), texts(heed.rulebook.proposals())) == ([], ["Never book meetings before 10:00."])


def test_with_the_model_down_nothing_changes(heed, model):
    keep(heed, "got the milk")
    model.script["read"] = ModelError("Down.")
    with pytest.raises(ModelError, match="Down"):
        read_again(heed)
    assert held(heed) == [("got the milk", "active")]
