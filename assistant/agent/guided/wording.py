"""The entries of assets/lexicons/requests.toml."""

import re
from functools import cache

from assistant.domain.text import fold, stem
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
    if condition := wording("condition").search(text, start, position):
        end = min((at for mark in ",;.!?" if (at := text.find(mark, position)) > 0), default=len(text))
        around = text[start : condition.start()] + text[position:end]
        return not says("worthless", around)
    return wording("negation").search(text, start, position) is not None


def where_said(terms: set[str], text: str) -> int | None:
    """Where the text has all of these stems, each perhaps by its start: "signed" speaks of a signature."""
    stems = {stem(fold(word[0])): word.start() for word in re.finditer(r"[^\W\d_]+", text.replace("-f", "f"))}
    found = [
        next((at for word, at in stems.items() if term == word or (len(word) > 3 and term.startswith(word))), None)
        for term in terms
    ]
    places = [at for at in found if at is not None]
    return min(places) if places and len(places) == len(found) else None
