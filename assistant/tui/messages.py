"""What one part of the app tells the others."""

from textual.message import Message


class Erased(Message):
    """Something was forgotten, so its words must leave the screen too."""

    def __init__(self, conversation_id: int | None = None) -> None:
        super().__init__()
        self.conversation_id = conversation_id


class MemoryChanged(Message):
    """A turn, an undo or background learning may have changed memory or the day."""


class MemoryWanted(Message):
    """Open the Memory tab on one memory."""

    def __init__(self, memory_id: int) -> None:
        super().__init__()
        self.memory_id = memory_id


class TurnsEnded(Message):
    """No turn is running or waiting."""
