"""The one source of the current time."""

from dataclasses import dataclass
from datetime import datetime
from typing import Protocol
from zoneinfo import ZoneInfo


class Clock(Protocol):
    def now(self) -> datetime:
        """The current moment, in the user's zone."""


@dataclass(frozen=True)
class SystemClock:
    zone: ZoneInfo

    def now(self) -> datetime:
        return datetime.now(self.zone)


@dataclass
class SetClock:
    """Stands still until it is moved."""

    moment: datetime

    def now(self) -> datetime:
        return self.moment


def zone_name(moment: datetime) -> str:
    return moment.tzinfo.key if isinstance(moment.tzinfo, ZoneInfo) else "UTC"


def at_epoch(seconds: float, zone: str) -> datetime:
    """A stored instant, on the wall clock of the place where it happened."""
    return datetime.fromtimestamp(seconds, ZoneInfo(zone))
