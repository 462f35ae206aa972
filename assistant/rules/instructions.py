"""Finds the instructions in a message, however it is punctuated, and how firmly each is put."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from assistant.rules.words import WORD, cue, ends_with, has, plain, starts_with

_QUOTED = re.compile(r'"[^"]{20,}"|«[^»]{20,}»|「[^」]{8,}」|"[^"a-z]{8,}"')
_PUNCTUATION = re.compile(
    r"(?<!\b[ap]\.m)(?<!\bdr)(?<!\bmr)(?<!\bmrs)(?<!\bst)[.!?]+(?=\s|$|[^\x00-\x7f])|[;\n]|[,:](?!\d)|(?<=\D)[,:]| - (?!\d)"
)


class Force(Enum):
    ORDER = auto()  # "Never book...": a rule even when it cannot be typed
    NEED = auto()  # "I'm allergic to..."
    REQUEST = auto()  # "Don't book...", "Cc Sam on all...": addressed to heed, and perhaps only for now
    HINT = auto()  # "No meetings...", "I don't eat...", "... at most": may be a mere remark


@dataclass(frozen=True)
class Instruction:
    start: int
    end: int
    force: Force


@dataclass(frozen=True)
class _Part:
    start: int
    end: int
    text: str
    closing: str  # the punctuation after it


def instructions_in(text: str, before: str = "", pinned: bool = False) -> list[Instruction]:
    said = plain(text) if pinned else _QUOTED.sub(lambda quote: "\n" * len(quote[0]), plain(text))
    parts = _parts(said)
    errand = not pinned and any(_is_errand(part.text) for part in _parts(plain(before))[-3:] + parts)
    found: list[Instruction] = []
    opening = None  # of the words that lead up to an instruction: "On school emails,"
    for index, part in enumerate(parts):
        previous = parts[index - 1] if index else None
        joined = previous is not None and previous.closing not in tuple(".!?;\n")
        start = part.start if opening is None or not joined else opening
        force = _force(part, said[start : part.start], pinned)
        if errand and force in (Force.HINT, Force.REQUEST) and not has("for_good", said):
            force = None
        if joined and found and previous and found[-1].end == previous.end and _continues(part, force):
            found[-1] = Instruction(found[-1].start, part.end, found[-1].force)
        elif force:
            found.append(Instruction(start, part.end, force))
            opening = None
        else:
            opening = start if _leads(part) else None
    return found


def lifts(text: str) -> bool:
    said = _QUOTED.sub("", plain(text))
    return any(
        has("lifting", part.text) and not _is_idle(part) and not has("not_lifting", part.text) for part in _parts(said)
    )


def _parts(text: str) -> list[_Part]:
    parts = []
    start = 0
    for mark in [*_PUNCTUATION.finditer(text), None]:
        end = mark.start() if mark else len(text)
        cuts = [start, *(start + cut for cut in _run_ons(text[start:end])), end]
        for first, last in zip(cuts, cuts[1:], strict=False):
            if text[first:last].strip():
                closing = mark[0].strip(" ")[:1] if mark and last == end else ""
                parts.append(_Part(first, last, text[first:last].strip(), closing))
        start = mark.end() if mark else end
    return parts


def _run_ons(text: str) -> list[int]:
    """Where a new clause starts without punctuation."""
    cuts = {found.start() for found in cue("conjunction").finditer(text)}
    cuts |= {m.start() for m in cue("new_subject").finditer(text) if not ends_with("takes_a_clause", text[: m.start()])}
    for found in cue("new_order").finditer(text):
        lead = text[max((cut for cut in cuts if cut < found.start()), default=0) : found.start()]
        if not ends_with("a_subject", lead) and (len(WORD.findall(lead)) > 2 or starts_with("fronted", lead)):
            cuts.add(found.start())
    return sorted(cut for cut in cuts if cut)


def _bare(text: str) -> str:
    while (opener := starts_with("opener", text)) and opener.end():
        text = text[opener.end() :]
    return text.strip()


def _is_idle(part: _Part) -> bool:
    polite = starts_with("polite", part.text)
    asked = (part.closing == "?" or starts_with("question", _bare(part.text))) and not polite
    return bool(asked) or has("unreal", part.text)


def _is_errand(text: str) -> bool:
    """Something to do now. Conditions said beside it are about that one thing."""
    text = _bare(text)
    return (
        bool(starts_with("errand", text))
        and not has("in_general", text)
        and not has("negation", text)
        and not has("for_good", text)
    )


def _force(part: _Part, lead: str, pinned: bool) -> Force | None:
    text = _bare(part.text)
    if not pinned and (_is_idle(part) or has("unreal", lead) or has("just_now", text)):
        return None
    if has("lifting", text) and not has("not_lifting", text):
        return None
    lasting = has("from_now_on", f"{lead} {part.text}")
    if starts_with("order", text) or (lasting and starts_with("imperative", text)):
        return Force.ORDER if not starts_with("idiom", text) else None
    if has("ask_first", text) and not starts_with("remark", text):
        return Force.REQUEST
    if has("need", text) and not has("no_need", text):
        return Force.NEED
    if starts_with("imperative", text) and not starts_with("idiom", text):
        general = (
            has("in_general", f"{lead} {text}") or has("negation", text) or has("only", text) or has("kept_free", text)
        )
        return Force.REQUEST if general or pinned or has("at_most", text) else None
    if has("hint", text) and not has("past", text) and (pinned or not starts_with("remark", text)):
        return Force.REQUEST if pinned or lasting else Force.HINT
    return None


def _leads(part: _Part) -> bool:
    text = _bare(part.text)
    if starts_with("fronted", text):
        return True
    short = len(WORD.findall(text)) <= 4 and len(text) <= 40
    return (
        part.closing in (":", ",", "-")
        and short
        and not has("preamble", text)
        and (part.closing == ":" or has("heading", text))
    )


def _continues(part: _Part, force: Force | None) -> bool:
    """More of the same instruction: the rest of a list, an exception, or a closing "at most"."""
    if starts_with("continuation", part.text):
        return force is None or (not has("new_order", part.text) and not has("hint_opening", _bare(part.text)))
    return force is None and has("list_item", part.text) and not has("a_clause", part.text)
