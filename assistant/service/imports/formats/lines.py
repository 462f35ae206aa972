"""JSON Lines, or a JSON array of the same objects: one statement each."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from assistant.domain.text import fold
from assistant.service.imports.records import Context, Record, Records, Skipped, label
from assistant.service.imports.sources import InputFile

NAME = "jsonl"

# Each field, and what files call it. The earlier name wins where a file has two.
_NAMES = {
    "text": "text memory content message statement fact note notes body 内容 文本 记忆",
    "at": "at saidat createdat datetime timestamp created date when time 日期 时间",
    "time": "time 时间",
    "speaker": "speaker author sender from who 说话人",
    "role": "role",
    "conversation": "conversation conversationid chat thread session 会话",
    "ref": "ref id",
}
_USER_ROLES = ("user", "human")
_ASSISTANT_ROLES = ("assistant", "ai", "bot", "model")
_TIME_OF_DAY = re.compile(r"\d{1,2}:\d\d")


def fits(source: InputFile) -> bool:
    return source.is_json


def read(source: InputFile, context: Context) -> Records:
    for row in source.rows():
        yield row if isinstance(row, Skipped) else record(*row, context)


def columns(names: Iterable[str]) -> dict[str, str]:
    """For each field that is there, the file's name for it."""
    return _columns(tuple(names))


def record(where: str, row: dict[str, Any], context: Context) -> Record | Skipped:
    names = columns(row)
    values = {field: row[name] for field, name in names.items()}
    text, role = values.get("text"), (label(values.get("role")) or "user").lower()
    if not isinstance(text, str):
        return Skipped(where, 'no "text"')
    if role not in _USER_ROLES + _ASSISTANT_ROLES:
        return Skipped(where, "said by neither a person nor an assistant")
    at, time = values.get("at"), label(values.get("time"))
    if at and time and names["time"] != names["at"] and _TIME_OF_DAY.match(time) and ":" not in str(at):
        at = f"{at} {time}"
    speaker = label(values.get("speaker"))
    return Record(
        where,
        text,
        context.times.read(at, where),
        "user" if role in _USER_ROLES else "assistant",
        None if speaker is None or context.is_me(speaker) else speaker,
        label(values.get("conversation")),
        label(values.get("ref")),
    )


@lru_cache(64)
def _columns(names: tuple[str, ...]) -> dict[str, str]:
    plain = {re.sub(r"\(.*\)|[\W_]", "", fold(name[:80])): name for name in reversed(names)}
    known = {field: [plain[name] for name in usual.split() if name in plain] for field, usual in _NAMES.items()}
    return {field: found[0] for field, found in known.items() if found}
