"""Finds the instructions in a message, however it is punctuated, and how firmly each is put."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from assistant.rules.kinds import kinds_said
from assistant.rules.thesaurus import things
from assistant.rules.words import WORD, cue, ends_with, has, plain, starts_with

_QUOTED = re.compile(r'"[^"]{20,}"|«[^»]{20,}»|「[^」]{8,}」|"[^"a-z]{8,}"')
_PUNCTUATION = re.compile(
    r"(?<!\b[ap]\.m)(?<!\b[dm]r)(?<!\bmrs)(?<!\bst)[.!?]+(?=\s|$|[^\x00-\x7f])"
    r"|[;\n]|(?:[,:](?!\d)|(?<=\D)[,:])(?! ?(?:(?:\w+ ){0,3}(?:tops|max|maximum|most)|only)(?:\W|$)(?!\W?\w))| - (?!\d)"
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
    errand = any(_is_errand(part.text, "") for part in _parts(plain(before))[-3:])
    found: list[Instruction] = []
    opening = None  # of the words that lead up to an instruction: "On school emails,"
    for previous, part in zip([None, *parts], parts, strict=False):
        joined = previous is not None and previous.closing not in tuple(".!?;\n")
        start = part.start if opening is None or not joined else opening
        lead = said[0 if starts_with("standing_heading", said) else start : part.start]
        force = _force(part, lead, pinned)
        if previous and not pinned and starts_with("same_subject", part.text) and _describes(previous):
            force = None  # "They are kind and always cheer me on"
        errand = errand or (force is None and _is_errand(part.text, lead))
        if errand and not pinned and force in (Force.HINT, Force.REQUEST) and not has("for_good", said):
            force = None
        if joined and found and previous and found[-1].end == previous.end and _continues(part, force):
            found[-1] = Instruction(found[-1].start, part.end, found[-1].force)
        elif force:
            found.append(Instruction(start, part.end, force))
            opening = None
        else:
            opening = start if _leads(part) else None
    return found


def lifting_in(text: str, before: str = "") -> str:
    """The words that lift a rule, with what came before them where they point back. Empty when none do."""
    said = _QUOTED.sub(lambda quote: "\n" * len(quote[0]), plain(text))
    for part in _parts(said):
        if _lifts(part.text) and not _is_idle(part):
            rest = re.split(r"[.!?;。]", text[part.start :])[0]
            points_back = has("them", part.text) or has("third_person", part.text) or has("that_rule", part.text)
            return f"{rest}. {before} {text[: part.start]}" if points_back else rest
    return ""


def _lifts(text: str) -> bool:
    return has("lifting", text) and not has("not_lifting", text)


def _parts(text: str) -> list[_Part]:
    parts = []
    start = 0
    for mark in [*_PUNCTUATION.finditer(text), None]:
        end = mark.start() if mark else len(text)
        cuts = [start, *(start + cut for cut in _run_ons(text[start:end])), end]
        for first, last in pairwise(cuts):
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
        if starts_with("always", found[0]) and not (has("a_clause", lead) or starts_with("fronted", lead)):
            continue  # the words before it are its subject: "calls with Jo always go on"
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


def _describes(part: _Part) -> bool:
    return bool(starts_with("remark", _bare(part.text))) and not has("from_now_on", part.text)


def _is_errand(text: str, lead: str) -> bool:
    """Something to do now. Conditions said beside it are about that one thing."""
    text = _bare(text)
    return bool(starts_with("errand", text)) and not _is_general(text, lead)


def _is_general(imperative: str, lead: str) -> bool:
    own = cue("reported").split(imperative)[0]
    opens = starts_with("restraint", own) is not None and not starts_with("chinese_errand", own)
    return opens or has("in_general", f"{lead} {own}") or has("kept_free", own) or bool(starts_with("ask_first", own))


def _force(part: _Part, lead: str, pinned: bool) -> Force | None:
    text = _bare(part.text)
    if _lifts(text) or starts_with("idiom", text):
        return None
    if not pinned and (_is_idle(part) or has("unreal", lead) or has("just_now", text)):
        return None
    lasting = has("from_now_on", f"{lead} {part.text}")
    imperative = starts_with("imperative", text)
    if starts_with("order", text) or (lasting and imperative):
        return Force.ORDER
    if has("whenever", lead) and starts_with("wanting", text):
        return Force.HINT
    if starts_with("errand", text) and not (pinned or _is_general(text, lead)):
        return None
    if has("ask_first", text) and not starts_with("remark", text):
        return Force.REQUEST
    if has("need", part.text) and not has("no_need", text):
        return Force.NEED
    if imperative:
        return Force.REQUEST if pinned or _is_general(text, lead) else None
    if has("hint", text) and not has("past", text) and (pinned or not starts_with("remark", text)):
        return Force.REQUEST if pinned or lasting else Force.HINT
    return None


def _leads(part: _Part) -> bool:
    """Whether it says what the instruction after it is for, as "Hotels:" and "When I travel," do."""
    text = _bare(part.text)
    if starts_with("fronted", text):
        return not has("past", text)
    if len(WORD.findall(text)) > 5 or len(text) > 40 or has("preamble", text) or has("story", text):
        return False
    return part.closing == ":" or (part.closing in (",", "-") and has("heading", text))


def _continues(part: _Part, force: Force | None) -> bool:
    """More of the same instruction: the rest of a list, an exception, or a closing "at most"."""
    if starts_with("continuation", part.text):
        fresh = has("new_order", part.text) or starts_with("hint_opening", _bare(part.text))
        return not (part.text.startswith("and") and starts_with("new_subject", _bare(part.text))) and not (
            force and fresh and part.text.startswith("and")
        )
    if force or not has("list_item", part.text) or has("a_clause", part.text):
        return False
    telling = things().find(part.text) or kinds_said(part.text) or has("joint", part.text)
    return bool(telling) or re.search(r"[\d@]|days?\b|^\S+$", part.text) is not None
