"""What the user said in other chats and no memory holds: a request can hold a value, and a reading can miss a fact."""

from collections.abc import Callable, Sequence
from datetime import timedelta
from typing import Literal

from assistant.domain.messages import Message
from assistant.domain.text import estimate_tokens, key_terms
from assistant.domain.trace import Event, Forgot, Learned, Read
from assistant.memory.memories import Memories
from assistant.memory.transcript import Transcript

Fill = Literal["all", "requests", "none"]
Similarities = Callable[[str, Sequence[str]], list[float]]

_LOOKED_AT = 40
_FRESH = timedelta(days=1)
_LONGEST = 600  # characters
_RELATED, _PER_WORD = 0.3, 0.1  # the least cosine with no word in common, and what each such word adds to one


def said_lately(
    memories: Memories,
    query: str,
    asking: int | None,
    budget_tokens: int,
    similarities: Similarities,
    *,
    private: bool,
    fill: Fill,
) -> list[Message]:
    """Those that are nearest to the query and then, to `fill` the budget, the latest. Oldest first."""
    transcript, terms = Transcript(memories.store), key_terms(query)
    rows = memories.store.db.execute(
        """SELECT id FROM messages WHERE role = 'user' AND origin = 'chat' AND length(text) <= ?1
        AND conversation_id IS NOT (SELECT conversation_id FROM messages WHERE id = ?2) ORDER BY id DESC LIMIT ?3""",
        (_LONGEST, asking, _LOOKED_AT),
    ).fetchall()
    shared: dict[Message, int] = {}
    fillers = set()
    for message in filter(None, (transcript.get(int(id or 0)) for (id,) in rows)):
        events = transcript.events(message.id)
        kept = _kept_from(memories, message, events)
        if kept is None or message.text == query or (not private and memories.is_local_only_in(message.id)):
            continue
        count = len(terms & key_terms(message.text) - key_terms(" ".join(kept)))
        if count or not kept:
            shared[message] = count
        is_remark = any(isinstance(event, Read) and event.wants == "nothing" for event in events)
        is_fresh = memories.clock.now() - message.said_at < _FRESH
        if fill == "all" or (fill == "requests" and is_fresh and not is_remark):
            fillers.add(message)
    cosines = similarities(query, [message.text for message in shared]) or [0.0] * len(shared)
    nearness = {
        message: cosine + _PER_WORD * count if count or cosine >= _RELATED else -1.0
        for (message, count), cosine in zip(shared.items(), cosines, strict=True)
    }
    shown = []
    for message in sorted(nearness, key=lambda message: -nearness[message]):
        cost = estimate_tokens(message.text) + 2
        if cost <= budget_tokens and (nearness[message] > -1 or message in fillers):
            shown.append(message)
            budget_tokens -= cost
    return sorted(shown, key=lambda message: message.id)


def _kept_from(memories: Memories, message: Message, events: list[Event]) -> list[str] | None:
    """The words of a message's memories. None unless it was read, is all the user's own, and may well still hold."""
    is_own = any(isinstance(event, Read) and not event.others for event in events)
    learned = [event for event in events if isinstance(event, Learned)]
    if not is_own or any(isinstance(event, Forgot) for event in events):
        return None
    if any(event != Learned(saved=event.saved) for event in learned):
        return None
    ids = {id for event in learned for id in event.saved}
    # An edit gives a memory a new message, and leaves the old words wrong.
    saved = [each.text for each in memories.many(ids) if each.status == "active" and each.message_id == message.id]
    return saved if len(saved) == len(ids) else None
