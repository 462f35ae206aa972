"""ChatGPT's conversations.json. A conversation is a tree of edits, of which the branch last shown is kept."""

import re
from typing import Any

from assistant.service.imports.records import Context, Record, Records, Skipped, label, lineage, list_in, object_in
from assistant.service.imports.sources import InputFile

NAME = "chatgpt"

_CITATION = re.compile(r" ?(?:【[^】†\n]{0,40}†[^】\n]{0,200}】|\ue200[^\ue201]{0,500}\ue201)|[\ue200-\ue206]")


def fits(source: InputFile) -> bool:
    return "mapping" in source.fields


def read(source: InputFile, context: Context) -> Records:
    return source.records(_conversation, context)


def _conversation(where: str, chat: dict[str, Any], context: Context) -> Records:
    nodes, key = object_in(chat.get("mapping")), label(chat.get("conversation_id") or chat.get("id"))
    if not nodes or key is None:
        yield Skipped(where, "a conversation without messages or without an id")
        return
    parents = {id: label(object_in(node).get("parent")) for id, node in nodes.items()}
    messages = {id: object_in(object_in(node).get("message")) for id, node in nodes.items()}
    times = {id: context.times.read_or_none(message.get("create_time")) for id, message in messages.items()}
    leaf = label(chat.get("current_node"))
    if leaf not in nodes:
        inner = set(parents.values())
        leaves = [id for id in reversed(nodes) if id not in inner] or list(nodes)
        leaf = max(leaves, key=lambda id: said.timestamp() if (said := times[id]) else 0)
    at = context.times.read_or_none(chat.get("create_time"))
    for id in lineage(parents, leaf):
        message, at = messages[id], times[id] or at
        role, content = object_in(message.get("author")).get("role"), object_in(message.get("content"))
        if content.get("content_type") == "user_editable_context":
            # Custom instructions stand in every conversation. Without its key and time, they are imported once.
            for text in _custom_instructions(message):
                yield Record(where, text, at, at_is_guess=True)
        elif role in ("user", "assistant") and _is_shown(message) and (text := _text(content, role)):
            yield Record(where, text, at, role, conversation=f"{NAME}:{key}", ref=id)


def _is_shown(message: dict[str, Any]) -> bool:
    """Not a hidden prompt, a tool call, or a note that ChatGPT wrote to its own memory."""
    hidden = object_in(message.get("metadata")).get("is_visually_hidden_from_conversation")
    return not hidden and message.get("recipient") in (None, "all")


def _text(content: dict[str, Any], role: str) -> str:
    if content.get("content_type") not in (None, "text", "multimodal_text"):
        return ""
    parts = [
        part.get("text") if object_in(part).get("content_type") == "audio_transcription" else part
        for part in list_in(content.get("parts"))
    ]
    text = "\n".join(part for part in parts if isinstance(part, str))
    return (_CITATION.sub("", text) if role == "assistant" else text).strip()


def _custom_instructions(message: dict[str, Any]) -> list[str]:
    """The user's own words, which the content wraps in ChatGPT's and a code fence."""
    own = object_in(object_in(message.get("metadata")).get("user_context_message_data"))
    texts = [own.get("about_user_message"), own.get("about_model_message")]
    if not any(texts):
        wrapped = (message["content"].get(name) for name in ("user_profile", "user_instructions"))
        texts = [text.split("```")[1] if "```" in text else text for text in wrapped if isinstance(text, str)]
    return [text.strip() for text in texts if isinstance(text, str) and text.strip()]
