"""Turns a message into the statements worth keeping, each a span that stands by itself. No model is needed."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime, time
from itertools import pairwise

from assistant.domain.dates import find_period
from assistant.domain.memories import USER, Kind, Statement
from assistant.domain.messages import Message
from assistant.domain.people import relations_in
from assistant.domain.text import fold, key_terms, words
from assistant.domain.values import find_names, find_values
from assistant.memory.claims import CONTACT, Claim, claim
from assistant.memory.cues import cue
from assistant.memory.forget_request import read_request
from assistant.memory.speech import MAX_SENTENCE, QUOTATION, Sentence, Span, is_read, sentences, without_fillers

IsStanding = Callable[[str], bool]

MAX_SPAN = 600  # characters; past this, even a sentence that leans starts a new statement

_AND_ALSO = re.compile(r"(?i)(?:[,;] (?:and |but )?| and | but )(?=(?:i|i['’]?m|my|we|our)\b)|[，；](?=我)")
_WHO = re.compile(r",? who(?:'s|\b)[^,.?!]+")
_BUT = re.compile(r"(?i)\bbut (?=(?:i|i['’]?m|my|we|our)\b)")
_INTRODUCTION = re.compile(r"(?i)\b(?:my|our) (?:[\w-]+ )?[\w-]+(?:['’]s [\w-]+)?(?:,| at| on| is| \(|:)? ?$")


@dataclass(frozen=True)
class _Piece:
    start: int
    end: int
    leans: bool  # on the piece before


def statements_in(message: Message, is_standing: IsStanding) -> list[Statement]:
    """`is_standing` says which sentences are rules, which are kept whatever they look like."""
    spans: list[Span] = []
    found = sentences(message.text)
    read = [sentence for sentence in found if is_read(message.text, (sentence.start, sentence.end))]
    for piece in _pieces(message, read, is_standing):
        if spans and piece.leans and piece.end - spans[-1][0] <= MAX_SPAN:
            spans[-1] = (spans[-1][0], piece.end)
        else:
            spans.append((piece.start, piece.end))
    parts = [part for span in spans for part in _independent_parts(message, span, is_standing)]
    if message.has_authority and read_request(
        message.text
    ):  # the words name what is to go, so only a new value is kept
        parts = [part for part in parts if _gives_new_value(claim(message.text[slice(*part)], message.said_at))]
    parts = [part for part in parts if _is_worth_keeping(message, part) or is_standing(message.text[slice(*part)])]
    described = [describe(message, part, is_standing) for part in parts]
    return sorted(described + _unread(message.text, found), key=lambda statement: statement.start)


def _unread(text: str, found: list[Sentence]) -> list[Statement]:
    """The middle of a long document is kept in passages, so that it can be found."""
    passages: list[Statement] = []
    for previous, sentence in pairwise(found):
        if sentence.act == "statement" and not is_read(text, (sentence.start, sentence.end)):
            joins = passages and passages[-1].end == previous.end and sentence.end - passages[-1].start <= MAX_SENTENCE
            passages.append(Statement(passages.pop().start if joins else sentence.start, sentence.end))
    return passages


def describe(message: Message, span: Span, is_standing: IsStanding) -> Statement:
    """Reads a span as one statement."""
    said = claim(message.text[slice(*span)], message.said_at)
    facet = next(iter(said.facets), None)
    is_rule = not said.is_quotation and is_standing(said.text)
    kind = "rule" if is_rule else _kind(said)
    valid_from, valid_until = _validity(said, kind)
    return Statement(
        *span,
        kind=kind,
        subject=said.person[0] if said.person else fold(message.speaker or USER),
        attribute=facet.attribute.name if facet else None,
        happened_at=_happened_at(said),
        valid_from=valid_from,
        valid_until=valid_until,
        lasting=bool(facet and facet.attribute.lasting),
    )


def _pieces(message: Message, found: list[Sentence], is_standing: IsStanding) -> Iterator[_Piece]:
    text = message.text
    kept: Sentence | None = None
    for previous, sentence in zip([None, *found], found, strict=False):
        follows_kept = previous is not None and previous is kept
        if previous and follows_kept and _continues(text, previous, sentence):
            yield _Piece(sentence.start, sentence.end, leans=True)
        elif sentence.act == "statement" or (sentence.act != "pasted" and is_standing(sentence.text)):
            if previous and not follows_kept and previous.act in ("request", "question") and _leans(sentence.text):
                if not _outlasts_the_request(sentence.text) and not is_standing(sentence.text):
                    continue
                if cue("anaphor").search(sentence.text):
                    yield _Piece(previous.start, sentence.end, leans=False)
                    kept = sentence
                    continue
            leans = bool(previous and follows_kept and _leans_on(message, previous, sentence))
            yield from _asserted(sentence, leans)
        else:
            yield from _introductions(sentence)
            continue
        kept = sentence


def _continues(text: str, previous: Sentence, sentence: Sentence) -> bool:
    """What looks like an order in the middle of a run-on sentence may be more of the story, so it is kept."""
    is_same_sentence = (
        not previous.text.endswith((".", "!", "?", "。", "！")) and "\n" not in text[previous.end : sentence.start]
    )
    is_addressed = cue("addressed").search(sentence.text) or cue("foreign_request").match(sentence.text)
    return is_same_sentence and sentence.act == "request" and not is_addressed


def _leans(sentence: str) -> bool:
    """A sentence leans on the one before unless it plainly starts afresh."""
    body = without_fillers(sentence)
    if cue("reason").match(body) or cue("correction").match(sentence):
        return True
    opening = body[: max(24, len(body) // 2)] if cue("disclosure").match(body) else body
    if cue("anaphor").search(opening) or cue("trailing_anaphor").search(body):
        return True
    return not (cue("opens_statement").match(body) or cue("new_topic").match(sentence))


def _leans_on(message: Message, previous: Sentence, sentence: Sentence) -> bool:
    if cue("anaphor").match(without_fillers(sentence.text)):
        return True
    before, after = (claim(part.text, message.said_at) for part in (previous, sentence))
    if any(facet.ended for facet in before.facets):
        return True
    if (
        before.facets
        and after.facets
        and not after.facets[0].implied
        and before.facets[0].attribute != after.facets[0].attribute
    ):
        return after.facets[0].attribute.part_of == before.facets[0].attribute.name
    if "\n" in message.text[previous.end : sentence.start] and ": " in sentence.text and ": " in previous.text:
        return False
    return _leans(sentence.text) or (before.has("change") and not before.values and not before.names)


def _outlasts_the_request(sentence: str) -> bool:
    """Whether a remark that follows a request tells more than the details of that request."""
    return bool(
        any(value.kind in CONTACT for value in find_values(sentence))
        or cue("disclosure").search(sentence)
        or cue("change").search(sentence)
        or cue("ours").search(sentence)
        or relations_in(sentence)
        or any(name.start == 0 for name in find_names(sentence))
    )


def _asserted(sentence: Sentence, leans: bool) -> Iterator[_Piece]:
    """The sentence without "remember that", and without any part that is only supposed."""
    text = sentence.text
    lead = cue("note_that").match(text)
    start = len(text) - len(text[lead.end() :].lstrip()) if lead and text[lead.end() :].strip(" .!") else 0
    supposed = cue("hypothetical").search(text)
    if not supposed:
        yield _Piece(
            sentence.start + start, sentence.end, leans and (not lead or bool(cue("anaphor").match(text, start)))
        )
        return
    before = re.sub(r"(?i)(?:[\s,;]|\b(?:so|and|but)\b)+$", "", text[: supposed.start()])
    if len(key_terms(before[start:])) >= 2 and not cue("musing").search(before):
        yield _Piece(sentence.start + start, sentence.start + len(before), leans)
    if fact := _BUT.search(text, supposed.end()):
        yield _Piece(sentence.start + fact.end(), sentence.end, leans=False)


def _introductions(sentence: Sentence) -> Iterator[_Piece]:
    """A person introduced inside a request or a question: "Send tulips to my aunt Vera at 4 Mill Lane"."""
    if sentence.act not in ("request", "question"):
        return
    text, start, end = sentence.text, None, 0
    values = [value for value in find_values(text) if value.kind in CONTACT]
    names = [name for name in find_names(text) if not any(v.start <= name.start < v.end for v in values)]
    for value in sorted(values + names, key=lambda value: value.start):
        lead = _INTRODUCTION.search(text[: value.start])
        if start is not None and value.kind != "name" and re.fullmatch(r",? ?(?:at|on|\()? ?", text[end : value.start]):
            end = value.end
        elif start is None and lead and _introduces(lead[0], value.kind):
            start, end = lead.start(), value.end
    if start is not None:
        end = more.end() if (more := _WHO.match(text, end)) else end
        yield _Piece(sentence.start + start, sentence.start + end, leans=False)


def _introduces(lead: str, kind: str) -> bool:
    last = [word for word in words(lead) if word not in ("at", "on", "is")][-1]
    if kind == "name":
        return bool(relations_in(last)) and not lead.rstrip().endswith((" at", " on"))
    return bool(relations_in(lead) or cue("own_detail").fullmatch(last))


def _independent_parts(message: Message, span: Span, is_standing: IsStanding) -> Iterator[Span]:
    """Clauses about different attributes part, so that one can go stale without the other."""
    start, end = span
    text = message.text
    if not is_standing(text[start:end]) and not QUOTATION.search(text, start, end):
        for joint in _AND_ALSO.finditer(text, start, end):
            left, right = (
                claim(part, message.said_at) for part in (text[start : joint.start()], text[joint.end() : end])
            )
            known = {facet.attribute.name for facet in left.facets}
            if known and right.facets and right.facets[0].attribute.name not in known and not _leans(right.text):
                yield start, joint.start()
                start = joint.end()
    yield start, end


def _is_worth_keeping(message: Message, span: Span) -> bool:
    said = claim(message.text[slice(*span)], message.said_at)
    if said.is_quotation:
        return bool(said.slots) or len(key_terms(QUOTATION.sub("", said.text))) > 8
    if any(slot.kind in CONTACT for slot in said.slots) or said.facets or said.has("taken_back"):
        return True
    if said.slots and (said.has("correction") or (said.has("henceforth") and said.topic)):
        return True
    if (
        cue("remark").match(without_fillers(said.text))
        and len(said.topic) <= 2
        and not (said.has("self") or said.names)
    ):
        return False
    # A bare value or a single word answers a question of the moment.
    is_sentence = said.has("self") or said.has("present_verb") or said.has("past_verb") or said.has("standing")
    return len(said.topic) + bool(said.slots) >= 2 or bool(is_sentence and (said.topic or said.has("self")))


def _gives_new_value(said: Claim) -> bool:
    return bool(said.facets) and said.has("change") and not read_request(said.text)


def _kind(said: Claim) -> Kind:
    if said.facets and not said.facets[0].bygone:
        return "fact"
    if any(when.day and not when.repeat for when in said.whens) and said.has("appointment"):
        return "event"
    if said.has("preference"):
        return "preference"
    is_over = said.has("past_verb") and not any(
        map(said.has, ("present_verb", "lasting_change", "relative", "henceforth"))
    )
    return "event" if is_over and not any(slot.kind in CONTACT for slot in said.slots) else "fact"


def _happened_at(said: Claim) -> datetime | None:
    today = said.said_at.date()
    dated = (when for when in said.whens if when.day and not when.repeat)
    when = next(
        (when for when in dated if not (when.day and when.last_day and when.day <= today <= when.last_day)), None
    )
    return datetime.combine(when.day, when.time or time(), said.said_at.tzinfo) if when and when.day else None


def _validity(said: Claim, kind: Kind) -> tuple[datetime | None, datetime | None]:
    start, end = find_period(said.text, said.said_at) or (None, None)
    if end and (end <= said.said_at or not _lapses(said, kind)):
        end = None
    # Only a new value waits for its day. A rule or an absence must hold now for the bookings that are made for then.
    waits = start and start > said.said_at and kind == "fact" and said.has("starts") and said.values
    return start if waits else None, end


def _lapses(said: Claim, kind: Kind) -> bool:
    """Whether a period limits the statement, or is only mentioned in it. A fact that lapses wrongly is lost."""
    if any(facet.attribute.lasting for facet in said.facets):
        return False
    if said.has("habit") and kind != "rule" and not said.has("for_a_time"):
        return False  # "I usually work Monday through Friday"
    if said.has("temporary") or (said.has("absence") and not said.has("for_good")):
        return True
    if kind == "rule":
        return any(when.last_day for when in said.whens)  # not "never book a hotel for 5 nights"
    lengths = [slot.start for slot in said.slots if slot.kind == "length"]
    if said.facets or said.has("change") or said.values.keys() & set(CONTACT):  # "we're moving next week" is for good
        return any(said.text[:start].endswith("for ") for start in lengths) or (
            said.has("just_then") and not said.facets
        )
    start, _ = said.clause_at(min([len(said.text), *lengths, *(when.start for when in said.whens)]))
    return said.has("away") and not any(slot.start < start for slot in said.slots)
