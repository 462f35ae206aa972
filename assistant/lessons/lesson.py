"""What a lesson is: a title, when it applies and what to do. Some also carry a fix, which code can apply."""

from dataclasses import asdict, dataclass, replace
from typing import Literal

from assistant.domain.calls import Json
from assistant.lessons import formats

Origin = Literal["success", "failure", "contrast", "trajectory", "adopted"]
State = Literal["on", "off", "retired"]


@dataclass(frozen=True)
class Fix:
    """Something that one tool wants. It is data: no words of the tool's error are kept in it."""

    tool: str
    kind: Literal["format", "value", "lookup"]
    parameter: str  # empty for a look-up that only has to come first
    value: str  # the format, the value, or the tool to call first

    @property
    def slot(self) -> tuple[str, str, str]:
        """Fixes in one slot exclude each other: a parameter has one format."""
        return self.tool, self.kind, self.value if self.kind == "lookup" else self.parameter


@dataclass(frozen=True)
class Lesson:
    title: str
    description: str
    content: str
    origin: Origin
    fix: Fix | None = None
    id: int = 0
    state: State = "on"
    by_user: bool = False
    helpful: int = 0
    harmful: int = 0

    @classmethod
    def of(cls, fix: Fix, origin: Origin) -> "Lesson":
        if fix.kind == "format":
            title, content = f"how to write {fix.parameter}", f"Write {fix.parameter} {formats.in_words(fix.value)}."
        elif fix.kind == "value":
            title, content = f"give {fix.parameter}", f"Set {fix.parameter} to '{fix.value}'."
        else:
            then = f", and give its id as {fix.parameter}" if fix.parameter else ""
            title, content = "look up first", f"Call {fix.value} first{then}."
        return cls(f"{fix.tool}: {title}", f"When calling {fix.tool}.", content, origin, fix)

    @property
    def tip(self) -> str:
        """As the model is shown it."""
        return self.content if self.origin == "trajectory" else f"{self.description.rstrip('.')}: {self.content}"

    @classmethod
    def from_json(cls, data: Json) -> "Lesson":
        return replace(cls(**data), fix=Fix(**data["fix"]) if data["fix"] else None)

    def as_json(self) -> Json:
        return asdict(self)
