"""Takes forgotten words out of one database: the store itself, or a backup of it. Doing it twice does no harm."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import apsw

from assistant.domain.text import Span, sentence_spans
from assistant.memory.keywords import reindex, stems
from assistant.memory.memories import IN_IDS
from assistant.memory.redaction import MARK, Redactor, joined

# An id with the time at which it was said: a backup of another history may use the same id for something else.
Row = tuple[int, float]

_BULK = 200  # from this many memories on, building the keyword index afresh is quicker than erasing from it
_UNREAD = "restatement = NULL, people = NULL, attribute = NULL, facet = NULL"  # worked out from words that are gone
_ROWS = "(id, said_at) IN (SELECT value ->> 0, value ->> 1 FROM json_each(:rows))"


@dataclass(frozen=True)
class Cut:
    message_id: int
    start: int
    text: str
    replacement: str = ""


@dataclass(frozen=True)
class Erasure:
    memories: Sequence[Row] = ()
    trimmed: Sequence[Row] = ()  # memories that lose a part and stay
    messages: Sequence[Row] = ()
    cuts: Sequence[Cut] = ()
    literals: Sequence[str] = ()  # the statements, and the names and values in them: these go wherever they stand
    stems: Sequence[str] = ()  # their other words, which go from the turns that had to do with them
    is_everything: bool = False

    @cached_property
    def anywhere(self) -> Redactor:
        return Redactor(self.literals)

    @cached_property
    def nearby(self) -> Redactor:
        return Redactor(self.literals, self.stems)


@dataclass(frozen=True)
class Turns:
    """Message ids of the turns that had to do with what is erased."""

    resting: list[int]  # said it or used it
    seeing: list[int]  # those, and the ones that had it before them
    following: list[int]  # those, and all messages of their conversations


def turns_touched(db: apsw.Connection, erasure: Erasure) -> Turns:
    ids = _ids(db, f"SELECT id FROM memories WHERE {_ROWS}", rows=[*erasure.memories, *erasure.trimmed])
    resting = _ids(
        db,
        f"""SELECT message_id FROM memories WHERE id {IN_IDS}
        UNION SELECT message_id FROM mentions WHERE memory_id {IN_IDS}
        UNION SELECT message_id FROM turn_memories WHERE used AND memory_id {IN_IDS}""",
        ids=ids,
    ) + [cut.message_id for cut in erasure.cuts if _find(db, cut)]
    # Rules, the profile and fill stand before nearly every turn, so to have seen one says nothing about a reply.
    seeing = resting + _ids(
        db,
        f"""SELECT message_id FROM turn_memories AS seen
        WHERE memory_id IN (SELECT id FROM memories WHERE NOT pinned AND id {IN_IDS}) AND (
            SELECT coalesce(min(hit.value ->> 'via' IN ('fill', 'profile')), 0) = 0
            FROM events, json_tree(body) AS hit WHERE events.message_id = seen.message_id
                AND hit.type = 'object' AND hit.value ->> 'memory_id' = seen.memory_id
        )""",
        ids=ids,
    )
    ruled = _ids(db, f"SELECT message_id FROM turn_memories WHERE memory_id {IN_IDS}", ids=ids)
    following = _ids(
        db,
        f"SELECT id FROM messages WHERE conversation_id IN (SELECT conversation_id FROM messages WHERE id {IN_IDS})",
        ids=seeing,
    )
    replies = _ids(db, f"SELECT id FROM messages WHERE reply_to {IN_IDS}", ids=ruled)
    return Turns(resting, seeing, following + ruled + replies)


def erase_from(db: apsw.Connection, erasure: Erasure, turns: Turns) -> None:
    """Memories, messages, replies and traces. Call it in a transaction."""
    is_bulk = len(erasure.memories) >= _BULK
    _set_secure_delete(db, not is_bulk)
    _run(db, f"DELETE FROM events WHERE message_id {IN_IDS}", ids=turns.seeing)
    _run(db, f"UPDATE messages SET text = '{MARK}' WHERE reply_to {IN_IDS}", ids=turns.seeing)
    _erase_memories(db, erasure)
    _run(db, f"DELETE FROM messages WHERE {_ROWS}", rows=erasure.messages)
    by_message: dict[int, dict[Span, str]] = defaultdict(dict)
    for cut in erasure.cuts:
        if span := _find(db, cut):
            by_message[cut.message_id][span] = cut.replacement
    for message_id, replacements in by_message.items():
        _rewrite(db, message_id, replacements)
    if erasure.literals or erasure.stems:
        _redact_messages(db, erasure, set(turns.following))
        _redact_readings(db, erasure)
    db.execute(
        """DELETE FROM conversations
        WHERE origin != 'chat' AND NOT EXISTS (SELECT 1 FROM messages WHERE conversation_id = conversations.id)"""
    )
    if is_bulk or _index_shows(db, erasure):
        db.execute("INSERT INTO memory_terms (memory_terms) VALUES ('rebuild')")
    _set_secure_delete(db, True)


def _erase_memories(db: apsw.Connection, erasure: Erasure) -> None:
    """A message loses these words, and goes when nothing else is left of it."""
    ids = _ids(db, f"SELECT id FROM memories WHERE {_ROWS}", rows=erasure.memories)
    places = _run(
        db,
        f"""SELECT message_id, span_start, span_end FROM memories WHERE id {IN_IDS}
        UNION SELECT message_id, span_start, span_end FROM mentions WHERE memory_id {IN_IDS}""",
        ids=ids,
    )
    _run(db, f"DELETE FROM memories WHERE id {IN_IDS}", ids=ids)
    spans: dict[int, list[Span]] = defaultdict(list)
    for message_id, start, end in places:
        spans[message_id].append((start, end))
    for message_id, text in _run(db, f"SELECT id, text FROM messages WHERE id {IN_IDS}", ids=list(spans)):
        held = """SELECT span_start, span_end FROM memories WHERE message_id = ?1
            UNION SELECT span_start, span_end FROM mentions WHERE message_id = ?1"""
        going = joined(_with_their_sentences(spans[message_id], list(db.execute(held, (message_id,))), text), text)
        edges = [0, *(edge for span in going for edge in span), len(text)]
        if any(_has_words(text[start:end]) for start, end in zip(edges[::2], edges[1::2], strict=True)):
            _rewrite(db, message_id, dict.fromkeys(going, MARK))
        else:
            db.execute("DELETE FROM messages WHERE id = ?", (message_id,))


def _with_their_sentences(going: Sequence[Span], staying: Sequence[Span], text: str) -> list[Span]:
    """The rest of a sentence tends to give its fact away, so it goes too unless another memory holds a part of it."""

    def touches(sentence: Span, spans: Sequence[Span]) -> bool:
        return any(start < sentence[1] and sentence[0] < end for start, end in spans)

    return [*going, *(each for each in sentence_spans(text) if touches(each, going) and not touches(each, staying))]


def _find(db: apsw.Connection, cut: Cut) -> Span | None:
    text: str = db.execute("SELECT text FROM messages WHERE id = ?", (cut.message_id,)).get or ""
    start = cut.start if text.startswith(cut.text, cut.start) else text.find(cut.text)
    return (start, start + len(cut.text)) if start >= 0 else None


def _rewrite(db: apsw.Connection, message_id: int, replacements: Mapping[Span, str]) -> None:
    """Replace spans of a message, and move the spans that point into it."""
    text: str | None = db.execute("SELECT text FROM messages WHERE id = ?", (message_id,)).get
    if text is None:
        return
    edits: list[tuple[int, int, str]] = []
    for (start, end), new in sorted(replacements.items()):
        start = max(start, edits[-1][1]) if edits else start
        if start < end:
            edits.append((start, end, new))
    for start, end, new in reversed(edits):
        text = text[:start] + new + text[end:]
    db.execute("UPDATE messages SET text = ? WHERE id = ?", (text, message_id))
    for table in ("mentions", "memories"):
        query = f"SELECT id, span_start, span_end FROM {table} WHERE message_id = ?"
        for id, old_start, old_end in list(db.execute(query, (message_id,))):
            start, end = _moved(old_start, edits, is_start=True), _moved(old_end, edits, is_start=False)
            if not _has_words(text[start:end]):
                db.execute(f"DELETE FROM {table} WHERE id = ?", (id,))
                continue
            db.execute(f"UPDATE {table} SET span_start = ?, span_end = ? WHERE id = ?", (start, end, id))
            if table == "memories" and any(left < old_end and right > old_start for left, right, _ in edits):
                db.execute(f"UPDATE memories SET {_UNREAD} WHERE id = ?", (id,))
                reindex(db, id)
    if not _has_words(text):
        db.execute("DELETE FROM jobs WHERE message_id = ?", (message_id,))


def _moved(position: int, edits: Iterable[tuple[int, int, str]], *, is_start: bool) -> int:
    """A position after the edits. One inside an edit moves to the side of it on which its span goes on."""
    shift = 0
    for start, end, new in edits:
        if position >= end and (is_start or position > end):
            shift += len(new) - (end - start)
        elif position > start or (is_start and position == start):
            return start + shift + (len(new) if is_start else 0)
    return position + shift


def _has_words(text: str) -> bool:
    return re.search(r"[^\s.,;:!?。，！？]", text.replace(MARK, "")) is not None


def _redact_messages(db: apsw.Connection, erasure: Erasure, near: set[int]) -> None:
    found = {}
    for id, text in db.execute("SELECT id, text FROM messages"):
        if spans := (erasure.nearby if id in near else erasure.anywhere).spans(text):
            found[id] = spans
    for id, spans in found.items():
        _rewrite(db, id, dict.fromkeys(spans, MARK))
    for id, context in db.execute("SELECT id, context FROM messages WHERE context IS NOT NULL").fetchall():
        if (redacted := erasure.anywhere(str(context))) != context:
            db.execute("UPDATE messages SET context = ? WHERE id = ?", (redacted, id))
            for (memory_id,) in db.execute("SELECT id FROM memories WHERE message_id = ?", (id,)).fetchall():
                reindex(db, int(memory_id or 0))


def _redact_readings(db: apsw.Connection, erasure: Erasure) -> None:
    """Another memory's restatement or subject may have been worked out from an erased one."""
    for column in ("restatement", "people", "attribute", "subject"):
        redact, blank = (erasure.anywhere, "someone") if column == "subject" else (erasure.nearby, None)
        for id, words in list(db.execute(f"SELECT id, {column} FROM memories WHERE {column} != 'user'")):
            if redact.spans(words):
                db.execute(f"UPDATE memories SET {column} = ? WHERE id = ?", (blank, id))
                reindex(db, id)


def _index_shows(db: apsw.Connection, erasure: Erasure) -> bool:
    """FTS5 finds its pages by the start of their first term, and keeps that start when the term is deleted."""
    terms = {*erasure.stems, *(stem for literal in erasure.literals for stem in stems(literal))}
    starts = {term.encode()[:size] for term in terms for size in range(4, len(term.encode()) + 1)}
    return any(bytes(start)[1:] in starts for (start,) in db.execute("SELECT term FROM memory_terms_idx"))


def _set_secure_delete(db: apsw.Connection, on: bool) -> None:
    db.execute("INSERT INTO memory_terms (memory_terms, rank) VALUES ('secure-delete', ?)", (int(on),))


def _run(db: apsw.Connection, query: str, **lists: Sequence[object]) -> list[Any]:
    return list(db.execute(query, {name: json.dumps(values) for name, values in lists.items()}))


def _ids(db: apsw.Connection, query: str, **lists: Sequence[object]) -> list[int]:
    return [id for (id,) in _run(db, query, **lists)]
