"""Kinds of action. A tool's profile says which it performs, and a rule's form says which it covers."""

from collections.abc import Iterable

# What a tool can be, and the plain words for it.
OF_TOOLS = {
    "events": "calendar entries and appointments",
    "reminders": "reminders",
    "lists": "additions to lists",
    "emails": "emails",
    "messages": "messages",
    "calls": "phone calls",
    "posts": "posts",
    "payments": "payments",
    "orders": "orders and purchases",
    "tables": "restaurant bookings",
    "stays": "places to stay",
    "rides": "taxis and rides",
    "flights": "flights",
    "trains": "trains, coaches and ferries",
    "rentals": "rentals",
    "deliveries": "deliveries",
    "files": "changes to files",
    "moves": "moving things",
    "deletions": "deleting and cancelling",
    "devices": "devices and settings",
    "lookups": "reading and searching",
    "other": "other actions",
}
_TRAVEL = ("stays", "rides", "flights", "trains", "rentals")
# Several kinds under one name, with the plain words for them.
_GROUPS = {
    "anything": ("any action", tuple(kind for kind in OF_TOOLS if kind != "lookups")),
    "bookings": ("bookings", ("events", "tables", *_TRAVEL)),
    "travel": ("travel", _TRAVEL),
    "spending": ("spending", ("payments", "orders", "deliveries", "spending", *_TRAVEL)),
    "contact": ("emails, messages and calls", ("emails", "messages", "calls")),
    "goods": ("orders, meals and shopping lists", ("orders", "lists", "tables", "deliveries")),
}
OF_RULES = (*_GROUPS, *(kind for kind in OF_TOOLS if kind != "other"))


def covered(kinds: Iterable[str]) -> frozenset[str]:
    return frozenset(each for kind in kinds for each in (_GROUPS[kind][1] if kind in _GROUPS else (kind,)))


def label(kind: str) -> str:
    return _GROUPS[kind][0] if kind in _GROUPS else OF_TOOLS[kind]
