"""The entries of assets/lexicons/requests.toml."""

from functools import cache

from assistant.memory.cues import Cue, compile_cue, lexicon


@cache
def wording(name: str) -> Cue:
    return compile_cue(lexicon("requests")[name])


def says(name: str, text: str) -> bool:
    return wording(name).search(text) is not None


def ends_with(name: str, text: str) -> bool:
    text = text.rstrip()
    return any(match.end() == len(text) for match in wording(name).finditer(text, max(0, len(text) - 30)))


def is_negated(text: str, position: int) -> bool:
    """Whether a "not" comes before this place, in the same clause."""
    start = max((match.end() for match in wording("contrast").finditer(text, 0, position)), default=0)
    start = max(start, *(text.rfind(mark, 0, position) for mark in ",;.，；。"))
    return wording("negation").search(text, start, position) is not None
