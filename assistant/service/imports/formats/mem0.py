"""What mem0's get_all() returns."""

import re
from typing import Any

from assistant.domain.errors import InputError
from assistant.domain.text import shorten
from assistant.service.imports.records import Context, Record, Records, Skipped, label
from assistant.service.imports.sources import InputFile

NAME = "mem0"


def fits(source: InputFile) -> bool:
    return "memory" in source.fields and not source.fields.isdisjoint(("hash", "user_id", "agent_id", "run_id"))


def read(source: InputFile, context: Context) -> Records:
    owners: set[str] = set()
    for row in source.rows():
        if isinstance(row, Skipped):
            yield row
            continue
        owners.update(filter(None, [label(row[1].get("user_id"))]))
        if len(owners) > 1 and context.me is None:
            names = " and ".join(repr(shorten(owner, 40)) for owner in sorted(owners))
            raise InputError(f"{source.name} holds several users, such as {names}. Say which is you with --me NAME.")
        yield _record(*row, context)


def _record(where: str, row: dict[str, Any], context: Context) -> Record | Skipped:
    if not isinstance(row.get("memory"), str):
        return Skipped(where, 'no "memory"')
    if any(row.get(name) in ("assistant", "system", "agent") for name in ("role", "attributed_to")):
        return Skipped(where, "an assistant's words, not yours")
    # mem0 rewrites a memory in place, so its words are as of the update.
    at = context.times.read_or_none(row.get("updated_at")) or context.times.read_or_none(row.get("created_at"))
    expires = context.times.read_or_none(row.get("expiration_date"))
    return Record(where, row["memory"], at, speaker=_speaker(row, context), ref=label(row.get("id")), expires=expires)


def _speaker(row: dict[str, Any], context: Context) -> str | None:
    """None for the user. The actor "sam" is the owner of the account "sam_01"."""
    owner, actor = label(row.get("user_id")), label(row.get("actor_id"))
    if actor and owner and actor.casefold() not in (owner.casefold(), *re.findall(r"[^\W\d_]+", owner.casefold())):
        return None if context.is_me(actor) else actor
    is_mine = context.me is None or any(context.is_me(name) for name in (owner, actor) if name)
    return None if is_mine else actor or owner
