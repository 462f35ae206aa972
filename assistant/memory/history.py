"""What was said and done in earlier conversations."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from assistant.domain.clock import at_epoch
from assistant.domain.text import fold, shorten, storable
from assistant.memory.keywords import stems_of_word
from assistant.memory.memories import Memories
from assistant.memory.query import Period, content_words

_MOST_WORDS = 20
_LONGEST = 12_000  # characters of a message
_FOUND = """{at} >= :start AND {at} < :end AND (:pieces = '[]' OR EXISTS (
    SELECT 1 FROM json_each(:pieces) AS phrase
    WHERE NOT EXISTS (SELECT 1 FROM json_each(phrase.value) AS piece WHERE NOT instr(folded({text}), piece.value))
))"""


@dataclass(frozen=True)
class Past:
    """A message with its reply, or an action with its receipt."""

    at: datetime
    message_id: int | None  # None for an action from a command or a key
    text: str
    reply: str = ""
    speaker: str | None = None


@dataclass(frozen=True)
class History:
    messages: list[Past]  # earliest first
    actions: list[Past]
    is_cut: bool  # there are earlier ones


def history(
    memories: Memories,
    words: Sequence[str],
    period: Period | None,
    *,
    limit: int,
    private: bool = True,
    before: int | None = None,
) -> History:
    """The latest that hold any of the words, in a period. `before` is the message that asks."""
    start, end = (moment.timestamp() for moment in period) if period else (float("-inf"), float("inf"))
    values = {"start": start, "end": end, "pieces": json.dumps(pieces_of(words)), "before": before, "limit": limit + 1}
    db = memories.store.db
    db.create_scalar_function("folded", lambda *values: fold(str(values[0])), 1, deterministic=True)
    said = db.execute(
        f"""SELECT m.said_at, m.zone, m.id, substr(m.text, 1, {_LONGEST}),
            substr(coalesce(reply.text, ''), 1, {_LONGEST}), iif(m.role = 'user', m.speaker, 'assistant')
        FROM messages AS m JOIN conversations AS c ON c.id = m.conversation_id AND c.origin IN ('chat', 'import')
        LEFT JOIN messages AS reply ON reply.id = (SELECT max(id) FROM messages WHERE reply_to = m.id)
        WHERE (m.role = 'user' OR (m.origin = 'import' AND m.reply_to IS NULL)) AND m.id IS NOT :before
            AND {_FOUND.format(at="m.said_at", text="concat_ws(' ', m.text, reply.text)")}
        ORDER BY m.said_at DESC, m.id DESC LIMIT :limit""",
        values,
    ).fetchall()
    done = db.execute(
        f"""SELECT at, zone, message_id,
            receipt || CASE state WHEN 'undone' THEN ' (undone)' WHEN 'started' THEN ' (no answer came)' ELSE '' END
        FROM actions WHERE {_FOUND.format(at="at", text="concat_ws(' ', receipt, args)")}
        ORDER BY at DESC, id DESC LIMIT :limit""",
        values,
    ).fetchall()
    messages, actions = (
        [
            Past(at_epoch(at, zone), id, *rest)
            for at, zone, id, *rest in reversed(rows[:limit])
            if private or id is None or not memories.is_local_only_in(id)
        ]
        for rows in (said, done)
    )
    return History(messages, actions, max(len(said), len(done)) > limit)


def pieces_of(phrases: Sequence[str]) -> list[list[str]]:
    """For each phrase, the starts of its words that their other forms share."""
    found = [[_root(word) for word in content_words(storable(phrase[:200]))] for phrase in phrases[:_MOST_WORDS]]
    return [pieces or [fold(phrase)] for phrase, pieces in zip(phrases, found, strict=False)]


def excerpt(text: str, phrases: Sequence[str], width: int) -> str:
    """The earliest stretch of a long text that holds the most of these phrases' words."""
    line = " ".join(text.split())
    pieces = {piece for each in pieces_of(phrases) for piece in each}
    if len(line) <= width or not pieces:
        return shorten(line, width)
    # A word in the last quarter does not count, since what is wanted tends to follow it.
    stretches = {start: fold(line[start : start + width * 3 // 4]) for start in range(0, len(line), width // 4 + 1)}
    best = max(stretches, key=lambda start: sum(piece in stretches[start] for piece in pieces))
    return shorten("…" * (best > 0) + line[best:], width)


def _root(word: str) -> str:
    stem = next(iter(stems_of_word(word)), word)
    return next((start for start in (stem, stem[:-1]) if len(start) > 2 and word.startswith(start)), word)
