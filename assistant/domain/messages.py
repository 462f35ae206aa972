"""What was said. The user's messages are the record that everything else points back to."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

Role = Literal["user", "assistant"]
# "manual" is a memory that the user added or edited; "agent" was written by another agent over MCP.
Origin = Literal["chat", "manual", "import", "agent"]

MAX_MESSAGE_BYTES = 1 << 20


@dataclass(frozen=True)
class Message:
    id: int
    conversation_id: int
    role: Role
    text: str
    said_at: datetime
    origin: Origin = "chat"
    speaker: str | None = None  # None is the user
    ref: str | None = None
    reply_to: int | None = None
    context: str | None = None  # for a line of an imported note, its title and headings

    @property
    def has_authority(self) -> bool:
        """Only the user, speaking to heed directly, can make, lift or forget something."""
        return self.role == "user" and self.speaker is None and self.origin in ("chat", "manual")


@dataclass(frozen=True)
class Conversation:
    id: int
    title: str
    last_at: datetime
