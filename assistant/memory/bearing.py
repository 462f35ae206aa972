"""The ways in which a newer statement can bear on an older one."""

from enum import Enum

from assistant.memory.claims import Values


class Bearing(Enum):
    REPEATS = "it was said again"
    REPLACES = "a newer statement replaced it"
    ENDS = "a newer statement ended it"
    ADJUSTS = "a newer statement changed it by some amount"
    UNSETTLES = "a newer statement may have changed it"
    NONE = "both hold"
    UNKNOWN = "code cannot tell"


def differing(old: Values, new: Values) -> set[str]:
    """The kinds of value that both give, with nothing in common."""
    return {kind for kind in old.keys() & new.keys() if not old[kind] & new[kind]}
