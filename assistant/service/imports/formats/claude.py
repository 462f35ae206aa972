"""Claude's conversations.json. Where a conversation has branches, the one with the latest message is kept."""

import re
from typing import Any

from assistant.domain.messages import Role
from assistant.service.imports.records import Context, Record, Records, Skipped, label, lineage, list_in, object_in
from assistant.service.imports.sources import InputFile

NAME = "claude"

_ROLES: dict[str | None, Role] = {"human": "user", "assistant": "assistant"}
_MARKUP = re.compile(r"<(antThinking|antArtifact)\b.*?(?:</\1>|\Z)", re.DOTALL)


def fits(source: InputFile) -> bool:
    return "chat_messages" in source.fields


def read(source: InputFile, context: Context) -> Records:
    return source.records(_conversation, context)


def _conversation(where: str, chat: dict[str, Any], context: Context) -> Records:
    key = label(chat.get("uuid"))
    if key is None or not isinstance(chat.get("chat_messages"), list):
        yield Skipped(where, "a conversation without messages or without an id")
        return
    at, dated = context.times.read_or_none(chat.get("created_at")), []
    for message in map(object_in, chat["chat_messages"]):
        at = context.times.read_or_none(message.get("created_at")) or at
        dated.append((at, message))
    dated.sort(key=lambda pair: (pair[0].timestamp() if pair[0] else 0, pair[1].get("sender") != "human"))
    abandoned = _abandoned([message for _, message in dated])
    for at, message in dated:
        role, id = _ROLES.get(label(message.get("sender"))), label(message.get("uuid"))
        if role and id not in abandoned and (text := _text(message, role)):
            yield Record(where, text, at, role, conversation=f"{NAME}:{key}", ref=id)


def _abandoned(messages: list[dict[str, Any]]) -> set[str]:
    """The ids off the path to the latest leaf. A message that names no parent follows the one before it."""
    parents: dict[str, str | None] = {}
    previous = None
    for message in messages:
        if id := label(message.get("uuid")):
            parents[id], previous = label(message.get("parent_message_uuid")) or previous, id
    inner = set(parents.values())
    leaf = next((id for id in reversed(parents) if id not in inner), previous)
    return set(parents).difference(lineage(parents, leaf))


def _text(message: dict[str, Any], role: Role) -> str:
    blocks = [object_in(block) for block in list_in(message.get("content"))]
    parts = [block.get("text") for block in blocks if block.get("type") == "text"] if blocks else [message.get("text")]
    text = "\n\n".join(part for part in parts if isinstance(part, str))
    return (_MARKUP.sub("", text) if role == "assistant" else text).strip()
