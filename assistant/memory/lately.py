"""What the user said in other chats that became no memory: a request or a question can hold a value too."""

from typing import Literal

from assistant.domain.messages import Message
from assistant.domain.text import estimate_tokens, key_terms
from assistant.domain.trace import Event, Forgot, Learned, Read
from assistant.memory.memories import Memories
from assistant.memory.transcript import Transcript

Fill = Literal["all", "requests", "none"]

_LOOKED_AT = 40
_LONGEST = 600  # characters


def said_lately(
    memories: Memories, query: str, asking: int | None, budget_tokens: int, *, private: bool, fill: Fill
) -> list[Message]:
    """Those that share most words with the query and then, to `fill` the budget, the latest. Oldest first."""
    transcript, terms = Transcript(memories.store), key_terms(query)
    rows = memories.store.db.execute(
        """SELECT id FROM messages WHERE role = 'user' AND origin = 'chat' AND length(text) <= ?1
        AND conversation_id IS NOT (SELECT conversation_id FROM messages WHERE id = ?2) ORDER BY id DESC LIMIT ?3""",
        (_LONGEST, asking, _LOOKED_AT),
    ).fetchall()
    messages = [message for (id,) in rows if (message := transcript.get(int(id or 0))) and message.text != query]
    shared = {message.id: len(terms & key_terms(message.text)) for message in messages}
    kept = []
    for message in sorted(messages, key=lambda message: -shared[message.id]):
        cost = estimate_tokens(message.text) + 2
        if cost > budget_tokens or (fill == "none" and not shared[message.id]):
            continue
        events = transcript.events(message.id)
        is_remark = any(isinstance(event, Read) and event.wants == "nothing" for event in events)
        if is_remark and fill != "all" and not shared[message.id]:
            continue
        if _left_nothing(events) and (private or not memories.is_local_only_in(message.id)):
            kept.append(message)
            budget_tokens -= cost
    return sorted(kept, key=lambda message: message.id)


def _left_nothing(events: list[Event]) -> bool:
    """It was read, is all the user's own, and changed no memory, so nothing else knows whether it still holds."""
    is_own = any(isinstance(event, Read) and not event.others for event in events)
    return is_own and not any(isinstance(e, Forgot) or (isinstance(e, Learned) and e != Learned()) for e in events)
