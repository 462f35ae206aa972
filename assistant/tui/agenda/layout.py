"""Where a day's entries go on a grid of rows, and where the cursor can stand."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime

from assistant.service.agenda import Entry
from assistant.tools.calendar.series import Occurrence

ALL_DAY = -1  # the row above the hours
MINUTES = 24 * 60


@dataclass
class Box:
    """An entry, or with none a free row."""

    entry: Entry | None
    first: int
    stop: int
    lane: int = 0
    lanes: int = 1  # side by side in its rows

    def covers(self, row: int) -> bool:
        return self.first <= row < self.stop


def boxes_of(day: date, entries: Sequence[Entry], step: int) -> list[Box]:
    """In the order in which the cursor visits them. `step` is the minutes in a row."""
    placed = sorted(filter(None, (_box(day, entry, step) for entry in entries)), key=lambda box: box.first)
    group: list[Box] = []
    for box in placed:
        if all(other.stop <= box.first for other in group):
            group = []
        taken = {other.lane for other in group if other.stop > box.first}
        box.lane = next(lane for lane in range(len(taken) + 1) if lane not in taken)
        group.append(box)
        lanes = max(other.lane for other in group) + 1
        for other in group:
            other.lanes = lanes
    busy = {row for box in placed for row in range(box.first, box.stop)}
    free = [Box(None, row, row + 1) for row in range(MINUTES // step) if row not in busy]
    return sorted([*placed, *free], key=lambda box: (box.first, box.lane))


def _box(day: date, entry: Entry, step: int) -> Box | None:
    if entry.start is None or entry.end is None:
        return None
    start, end = _minute(day, entry.start), _minute(day, entry.end)
    if start >= MINUTES or (end <= 0 and start < 0):
        return None
    if isinstance(entry.subject, Occurrence) and entry.subject.all_day:
        return Box(entry, ALL_DAY, ALL_DAY + 1)
    first = max(0, start) // step
    return Box(entry, first, max(first + 1, -(-min(end, MINUTES) // step)))


def _minute(day: date, moment: datetime) -> int:
    return (moment.date() - day).days * MINUTES + moment.hour * 60 + moment.minute
