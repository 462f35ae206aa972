"""The clock that the environment asks for."""

import os
from datetime import datetime
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from assistant.domain.clock import Clock, SetClock, SystemClock
from assistant.domain.errors import InputError


def local_zone() -> ZoneInfo:
    name = os.environ.get("TZ", "").removeprefix(":")
    try:
        if name and not name.startswith("/"):
            return ZoneInfo(name)
        import tzlocal

        return ZoneInfo(tzlocal.get_localzone_name() or "UTC")
    except (ZoneInfoNotFoundError, ValueError, OSError) as error:
        raise InputError(f"Unknown time zone {name!r}. Set TZ to a name such as Europe/Lisbon.") from error


def parse_moment(text: str, zone: ZoneInfo, what: str) -> datetime:
    """An ISO 8601 time, local unless it carries an offset."""
    try:
        moment = datetime.fromisoformat(text.strip())
        return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)
    except (ValueError, OverflowError) as error:
        raise InputError(f"{what} is not a time: {text!r}. Write it like 2026-03-10T12:00.") from error


def environment_clock() -> Clock:
    zone = local_zone()
    fixed = os.environ.get("HEED_NOW")
    return SetClock(parse_moment(fixed, zone, "HEED_NOW")) if fixed else SystemClock(zone)
