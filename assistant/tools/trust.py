"""What the user has allowed each outside tool."""

from dataclasses import dataclass
from typing import Literal

from assistant.store.database import Store

Approval = Literal["ask", "always", "never"]


@dataclass(frozen=True)
class Trust:
    approval: Approval = "ask"
    read_only: bool = False


class TrustBook:
    """Trust is given to one definition of a tool and lapses when that changes. A refusal does not lapse."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def get(self, tool: str, definition: str) -> Trust:
        query = "SELECT fingerprint, approval, read_only FROM tool_trust WHERE tool = ?"
        for trusted, approval, read_only in self._store.db.execute(query, (tool,)):
            if trusted == definition:
                return Trust(approval, bool(read_only))
            if approval == "never":
                return Trust("never")
        return Trust()

    def set(self, tool: str, definition: str, trust: Trust) -> None:
        with self._store.write() as db:
            db.execute(
                "INSERT OR REPLACE INTO tool_trust VALUES (?, ?, ?, ?)",
                (tool, definition, trust.approval, trust.read_only),
            )
