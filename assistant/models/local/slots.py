"""Gives each prompt family a slot of its own in the model's memory, and frees the least used when room is short.

The table is a file, since every heed that shares the process must agree on it. It is used under the turn lock.
"""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

from assistant.models.local.client import Client


@dataclass
class Slot:
    number: int
    owner: str
    tokens: int = 0
    warm: bool = False  # it starts with its owner's fixed prefix
    rewinds: bool = True  # false for a recurrent model, which cannot step back to the end of the prefix
    opening: int = -1  # a mark of the first message after the prefix


class Slots:
    def __init__(self, path: Path, server: str, count: int, room: int) -> None:
        self._path = path
        self._server = server
        self._count = count
        self._room = room
        try:
            saved = json.loads(path.read_text(encoding="utf-8"))[server]
        except (OSError, ValueError, KeyError):
            saved = []
        self._used = [Slot(**slot) for slot in saved]  # the most recent last

    def claim(self, client: Client, owner: str, tokens: int) -> Slot:
        """The owner's slot, with room for so many tokens."""
        slot = next((slot for slot in self._used if slot.owner == owner), None)
        others = [other for other in self._used if other is not slot]
        while others and (len(others) >= self._count or sum(other.tokens for other in others) + tokens > self._room):
            self.empty(client, others.pop(0))
        if slot is None:
            slot = Slot(min(set(range(self._count)) - {other.number for other in others}), owner)
            self.empty(client, slot)  # the table may be behind, if a heed was killed while writing it
        slot.tokens = max(slot.tokens, tokens)
        self._used = [*others, slot]
        self.save()
        return slot

    def empty(self, client: Client, slot: Slot) -> None:
        client.post(f"/slots/{slot.number}?action=erase", {})
        slot.warm = False

    def save(self) -> None:
        self._path.write_text(json.dumps({self._server: [asdict(slot) for slot in self._used]}), encoding="utf-8")
