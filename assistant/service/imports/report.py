"""What an import did, or would do."""

from dataclasses import dataclass, field

from assistant.service.imports.records import Skipped

_PROBLEMS_SHOWN = 10


@dataclass
class Report:
    format: str
    added: int = 0  # statements, or a calendar's events
    replies: int = 0  # an assistant's messages, which stay in their conversations and make no memory
    known: int = 0  # already here
    forgotten: int = 0  # imported before, and forgotten since
    unreadable: int = 0
    to_read: int = 0  # statements that the model reads later
    cost_usd: float | None = 0.0  # of that reading; None when the model's price is not known
    import_id: int | None = None
    notes: list[str] = field(default_factory=list)
    samples: list[str] = field(default_factory=list)  # the first statements, in a preview

    @property
    def skipped(self) -> int:
        return self.known + self.forgotten + self.unreadable

    def skip(self, skipped: Skipped) -> None:
        self.unreadable += 1
        if self.unreadable <= _PROBLEMS_SHOWN:
            self.notes.append(f"Skipped {skipped.where}: {skipped.why}.")
