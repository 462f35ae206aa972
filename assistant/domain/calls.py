"""Tools, calls to them, and where each argument came from."""

from dataclasses import dataclass, field
from typing import Any, Literal

Json = dict[str, Any]
Effect = Literal["read", "memory", "change"]
CallStatus = Literal["proposed", "done", "blocked", "declined", "failed"]
SourceKind = Literal["request", "memory", "result", "computed", "inferred", "written"]


@dataclass(frozen=True)
class ToolSpec:
    name: str
    description: str
    parameters: Json  # JSON Schema
    effect: Effect = "change"
    outside: bool = False  # acts beyond heed's own store, so it needs approval and has no undo


@dataclass(frozen=True)
class Source:
    kind: SourceKind
    memory_ids: tuple[int, ...] = ()

    def __str__(self) -> str:
        if self.kind == "memory":
            return "memory:" + ",".join(map(str, self.memory_ids))
        return self.kind


@dataclass(frozen=True)
class Call:
    tool: str
    args: Json
    effect: Effect = "change"
    status: CallStatus = "proposed"
    sources: dict[str, Source] = field(default_factory=dict)
    result: Any = None
    receipt: str = ""  # one line, written by code: what was done, or why it was not
    action_id: int | None = None  # the handle for undo

    def as_json(self) -> Json:
        return {
            "tool": self.tool,
            "args": self.args,
            "effect": self.effect,
            "status": self.status,
            "sources": {name: str(source) for name, source in self.sources.items()},
            "receipt": self.receipt,
            "action_id": self.action_id,
        }
