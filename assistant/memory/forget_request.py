"""Reads a request to forget, by code. "Don't forget to call" and "I always forget my keys" are none."""

import re
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from assistant.domain.text import has_cjk, words
from assistant.memory.cues import Cue, compile_cue, lexicon
from assistant.memory.query import content_words
from assistant.memory.redaction import Span, joined
from assistant.memory.speech import QUOTATION, sentences, without_fillers

# "previous" is the message before this one in the conversation; "latest" is the last thing said in any.
Scope = Literal["topic", "previous", "latest", "conversation", "everything"]

_MAX_CHARACTERS = 4000  # a longer message is a document, whatever it holds
_SENTENCE = re.compile(r"\S.*?(?:(?<!\bDr)(?<!\bMr)(?<!\bMs)(?<!\bMrs)(?<!\bSt)[.!?]+(?=\s|$)|[。！？]+|$)", re.M)
_CLAUSE_START = re.compile(
    r"^|[,;，；]\s*|\s[-–—]\s|\s(?=(?:please|pls|(?:can|could) (?:you|u)|so forget)\b)|(?P<bare>\s(?=and\b))", re.I
)
_JOINT = re.compile(r"(?:[,;，；]|\s[-–—])\s*|\s(?=(?:and|then)\b)", re.I)


@dataclass(frozen=True)
class ForgetRequest:
    spans: tuple[Span, ...]  # the request's own words in the message
    scope: Scope
    topic: str = ""
    keep: str = ""  # what the user said should stay
    reason_only: bool = False  # "forget what it is for": the thing itself stays
    is_sure: bool = True  # "delete that" is one only if it finds a memory


def read_request(text: str, *, or_possible: bool = False) -> ForgetRequest | None:
    """The first one in the text. With `or_possible`, also one that is not `is_sure`."""
    if len(text) > _MAX_CHARACTERS:
        return None
    if not ("忘" in text or any(wording(verbs).search(text) for verbs in ("forget", "erase", "perhaps"))):
        return None
    unquoted = QUOTATION.sub(lambda match: "_" * len(match[0]), text)
    found = [match.span() for match in _SENTENCE.finditer(unquoted)]
    for place, (start, end) in enumerate(found):
        earlier = found[place - 1] if place else (start, start)
        for clause in _CLAUSE_START.finditer(unquoted[start:end]):
            at = start + clause.end()
            # "Remind me to relax and forget about work" goes on with the reminder.
            if clause["bare"] and not (wording("memory").search(text[at:end]) and _asks(text[start:at])):
                continue
            request = _clause_request(text, earlier, start, at, end)
            if request and (request.is_sure or or_possible):
                stressed = [span for span in found[place + 1 :] if _stresses(text[slice(*span)])]
                return replace(request, spans=tuple(joined([*request.spans, *stressed], text)))
    return None


def topic_of(text: str) -> str:
    """The text without the words of the asking."""
    return " ".join(wording("framing").sub(" ", text).split())


@cache
def wording(name: str) -> Cue:
    return compile_cue(lexicon("forgetting")["wording"][name])


def _clause_request(text: str, earlier: Span, start: int, at: int, end: int) -> ForgetRequest | None:
    """The request that opens at `at`, in the sentence from `start` to `end`. `earlier` is the sentence before."""
    whole, is_sure = _target(text[at:end], text[earlier[0] : at]), True
    joint = _next_request(text, at, end)
    end = joint.start() if joint else end
    target = _target(text[at:end], text[earlier[0] : at]) if joint else whole
    if target is None:
        target, is_sure = _possible_target(text[at:end]), False
    if target is None or wording("condition").match(without_fillers(text[start:at])):
        return None
    if joint and whole is not None and not wording("memory").search(target) and _changes_a_plan(target, joint):
        return None
    before = text[start:at] if len(words(without_fillers(text[start:at]))) > 1 else ""
    reading = _read(target, text[at:end], before or text[slice(*earlier)])
    if reading is None:
        return None
    scope, topic, keep, uses_lead_in = reading
    if uses_lead_in and not is_sure:
        return None  # "The meeting is off. Delete that."
    first = (start if before else earlier[0]) if uses_lead_in else (at if before else start)
    return ForgetRequest(((first, end),), scope, topic, keep, wording("asks_reason").match(target) is not None, is_sure)


def _next_request(text: str, start: int, end: int) -> re.Match[str] | None:
    """Where the sentence goes on to ask for something else."""
    for joint in _JOINT.finditer(text, start, end):
        rest = without_fillers(text[joint.end() : end])
        is_about_this = _stresses(rest) or wording("keeping").match(rest)
        if wording("next_request").match(rest) and _asks(rest) and not is_about_this:
            return joint
    return None


def _changes_a_plan(target: str, joint: re.Match[str]) -> bool:
    """ "Forget the taxi and book a train" does, and so does "forget my usual, get me a pizza"."""
    follows = joint.string[joint.end() :]
    is_added = has_cjk(follows) or without_fillers(follows) != follows
    return bool(wording("thing_at_hand").match(target) or wording("dismissal").search(follows) or not is_added)


def _asks(text: str) -> bool:
    return any(sentence.act in ("request", "question") for sentence in sentences(text)[:1])


def _possible_target(clause: str) -> str | None:
    body = _without_asking(clause)
    verb = wording("perhaps").match(body)
    return body[verb.end() :].strip() if verb else None


def _without_asking(clause: str) -> str:
    body = without_fillers(clause.lstrip("¿"))
    while not wording("forget").match(body) and (asking := wording("asking").match(body)):
        body = body[asking.end() :].lstrip(" ,")
    return body.rstrip(" .!?。！？")


def _target(clause: str, lead_in: str) -> str | None:
    """What a clause asks to have forgotten, or None when it does not ask."""
    body = _without_asking(clause)
    about_memory = bool(
        wording("memory").search(body) or (wording("it").search(body) and wording("told").search(lead_in))
    )
    if verb := wording("forget").match(body) or (about_memory and wording("erase").match(body)):
        # "Forgot my keys" and "don't remember where I parked" are about the user, unless they are asked of heed.
        about_user = wording("own_lapse").match(body)
        return None if about_user and body == without_fillers(clause).rstrip(" .!?") else body[verb.end() :].strip()
    if has_cjk(body) and not wording("own_lapse").search(clause):
        for verb in [*wording("verb_last").finditer(body), *(wording("erase").finditer(body) if about_memory else ())]:
            if re.match(r"[了吧掉]*(?:[，,]|$)", body[verb.end() :]):
                return body[: verb.start()]
    return None


def _read(target: str, clause: str, lead_in: str) -> tuple[Scope, str, str, bool] | None:
    """The scope, the topic, what to keep, and whether the words before the clause are part of the request."""
    if wording("dismissal").search(target) and not wording("memory").search(target):
        return None
    keep = ""
    if keeping := wording("keeping").search(target):
        target, keep = target[: keeping.start()], topic_of(wording("keeping").sub(" ", target[keeping.end() :]))
    if aside := wording("aside").search(target):
        target = target[: aside.start()]
    topic = topic_of(target)
    if wording("conversation").search(target):
        return "conversation", "", "", False
    if content_words(topic):
        return "topic", topic, keep, False
    is_pointing = wording("pointing").search(target) or wording("just_said").search(target)
    if wording("everything").search(target) and not is_pointing:
        return None if keep else ("everything", "", "", False)
    if not (is_pointing or wording("told").search(f"{lead_in} {target}") or wording("memory").search(clause)):
        return None  # "Forget it."
    if (regret := wording("regrets").search(lead_in)) and content_words(named := topic_of(lead_in[regret.end() :])):
        return "topic", named, keep, True
    if content_words(topic_of(lead_in)) and not _stresses(lead_in):
        return "topic", topic_of(lead_in), keep, True
    return "latest" if wording("just_said").search(target) else "previous", "", "", False


def _stresses(sentence: str) -> bool:
    return wording("stressing").search(sentence) is not None and len(content_words(sentence)) <= 8
