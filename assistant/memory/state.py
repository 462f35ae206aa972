"""A memory's state, derived at a given moment from its marks, its validity, its age and archiving.

It is SQL, so that a listing can filter by state without reading every row. Each fragment speaks of `memories AS m`
and takes the moment as `:now`.
"""

import json
from typing import Any

from assistant.domain.clock import at_epoch
from assistant.domain.memories import Kind, Memory, Person, Status

HOLDING: tuple[Status, ...] = ("active", "doubtful")
ALL_STATUSES: tuple[Status, ...] = (*HOLDING, "stale", "archived")

DAY = 86_400
# Unconfirmed for this long, a memory is doubted. An event stays true, and a rule stands until it is lifted.
SHELF_DAYS: dict[Kind, int] = {"fact": 730, "preference": 1095}

_IN_FORCE = """FROM marks WHERE memory_id = m.id AND NOT lifted
    AND coalesce(since, :now) <= :now AND (until IS NULL OR until > :now)"""
_STRONGEST_MARK = f"SELECT id {_IN_FORCE} ORDER BY status = 'stale' DESC, until IS NULL DESC, by_user DESC, id LIMIT 1"
_EXPIRED = "(m.valid_until <= :now AND (m.restored_at IS NULL OR m.restored_at < m.valid_until))"
_SHELF = "CASE m.kind " + " ".join(f"WHEN '{kind}' THEN {days * DAY}" for kind, days in SHELF_DAYS.items()) + " END"
_AGED = f"""(:now - m.confirmed_at > {_SHELF} AND NOT (m.pinned OR m.lasting OR m.verbatim)
    AND coalesce(m.valid_until, 0) <= :now)"""

STATUS = f"""CASE
    WHEN m.archived THEN 'archived'
    WHEN {_EXPIRED} OR (m.marked AND EXISTS (SELECT 1 {_IN_FORCE} AND status = 'stale')) THEN 'stale'
    WHEN {_AGED} OR (m.marked AND EXISTS (SELECT 1 {_IN_FORCE})) THEN 'doubtful'
    ELSE 'active' END"""

WORDS = "substr(said.text, m.span_start + 1, m.span_end - m.span_start)"
SEARCHED = f"concat_ws(' ', said.context || ':', {WORDS}, m.restatement)"  # what both indexes hold

SELECT = f"""SELECT m.id, {WORDS}, m.said_at, said.zone, m.message_id, said.conversation_id, m.kind, m.subject,
    m.attribute, m.restatement, m.happened_at, m.valid_from, m.valid_until, {_EXPIRED}, {_AGED}, m.archived,
    mark.status, mark.reason, mark.cause, m.pinned, m.local_only, said.origin, said.speaker, said.ref,
    m.facet, m.people, said.context
    FROM memories AS m CROSS JOIN messages AS said ON said.id = m.message_id
    LEFT JOIN marks AS mark ON mark.id = ({_STRONGEST_MARK})"""


def has_status(statuses: tuple[Status, ...]) -> str:
    chosen = ", ".join(f"'{status}'" for status in ALL_STATUSES if status in statuses)
    return "1" if set(statuses) == set(ALL_STATUSES) else f"{STATUS} IN ({chosen})"


def to_memory(row: tuple[Any, ...]) -> Memory:
    """A row of SELECT."""
    id, text, said_at, zone, message_id, conversation_id, kind, subject, attribute, restatement = row[:10]
    happened_at, valid_from, valid_until = (None if at is None else at_epoch(at, zone) for at in row[10:13])
    expired, aged, archived, marked, reason, cause, pinned, local_only, origin, speaker, ref = row[13:24]
    facet, people, context = row[24:]
    status: Status = marked or "active"
    if expired and valid_until and marked != "stale":
        status, reason, cause = "stale", f"it ended on {valid_until:%Y-%m-%d}", None
    elif aged and not marked:
        status, reason = "doubtful", f"it has not been confirmed for over {SHELF_DAYS[kind] // 365} years"
    if archived:
        reason = reason if status == "stale" else "it was among the least used in a full store"
        status = "archived"
    return Memory(
        id=id,
        text=text,
        said_at=at_epoch(said_at, zone),
        message_id=message_id,
        conversation_id=conversation_id,
        kind=kind,
        subject=subject,
        attribute=attribute,
        restatement=restatement,
        happened_at=happened_at,
        valid_from=valid_from,
        valid_until=valid_until,
        status=status,
        reason=reason,
        replaced_by=cause,
        pinned=bool(pinned),
        local_only=bool(local_only),
        origin=origin,
        speaker=speaker,
        ref=ref,
        facet=facet,
        people=tuple(Person(*person) for person in json.loads(people)) if people else (),
        context=context,
    )
