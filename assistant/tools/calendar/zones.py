"""The time zones that calendar files name, in all the ways that they name them."""

import re
from functools import cache
from zoneinfo import available_timezones

from icalendar.timezone.windows_to_olson import WINDOWS_TO_OLSON

# Outlook's display names: "(UTC-05:00) Eastern Time (US & Canada)", "(GMT+10:00) Canberra, Melbourne, Sydney".
_DISPLAY = re.compile(r"\((?:UTC|GMT)(?:(?P<sign>[+-])(?P<hours>\d\d)[:.](?P<minutes>\d\d))?\)\s*(?P<places>.*)")
_BY_OFFSET = {
    "+03:30": "Asia/Tehran",
    "+05:30": "Asia/Kolkata",
    "+05:45": "Asia/Kathmandu",
    "+09:30": "Australia/Darwin",
}


def known_zone(name: str) -> str | None:
    """The IANA name for an IANA name, an alias, a Windows name, or any of these after a vendor's prefix."""
    parts = name.strip().strip("/").split("/")
    tails = ("/".join(parts[start:]) for start in range(len(parts)))
    return WINDOWS_TO_OLSON.get(name.strip()) or next((tail for tail in tails if tail in _zones()), None)


def guessed_zone(name: str) -> str | None:
    """For a display name that the file does not define: by a place that it names, else by its offset."""
    found = _DISPLAY.fullmatch(name.strip())
    if found is None:
        return None
    for place in re.split(r"\s*[,:;]\s*", re.sub(r"\s*\(.*", "", found["places"])):
        region = "(Mexico)" in found["places"] and f"{place.removesuffix(' Time')} Standard Time (Mexico)"
        windows = WINDOWS_TO_OLSON.get(region or f"{place.removesuffix(' Time')} Standard Time")
        if zone := windows or _cities().get(place):
            return str(zone)
    if found["sign"] is None:
        return "UTC"
    # Etc zones count the other way round.
    whole_hours = f"Etc/GMT{'-' if found['sign'] == '+' else '+'}{int(found['hours'])}"
    if found["minutes"] == "00":
        return known_zone(whole_hours)
    return _BY_OFFSET.get(f"{found['sign']}{found['hours']}:{found['minutes']}")


@cache
def _zones() -> frozenset[str]:
    return frozenset(available_timezones())


@cache
def _cities() -> dict[str, str]:
    return {zone.rpartition("/")[2].replace("_", " "): zone for zone in sorted(_zones()) if "/" in zone}
