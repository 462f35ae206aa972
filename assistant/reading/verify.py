"""Turns the lines that the model wrote into a reading, and leaves out whatever the message does not bear out."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, time
from difflib import get_close_matches
from typing import Any, get_args

from assistant.domain.dates import find_period, find_whens
from assistant.domain.dates.vocabulary import MONTHS, WEEKDAYS
from assistant.domain.memories import USER, Facet, Kind, Person, Statement
from assistant.domain.messages import Message
from assistant.domain.text import Span, fold, shorten, unaccented
from assistant.domain.trace import Read
from assistant.reading.pasted import pasted_spans
from assistant.reading.quotes import Quotable, overlap
from assistant.reading.reading import Context, ForgetRequest, Reading, RuleEdit, Scope

_LINE = re.compile(r"^[ \t>*`-]*([A-Za-z]+)\**:\**[ \t]*(.*?)[ \t`\r]*$", re.MULTILINE)
_FIELD = re.compile(r"\s\|\s*(says|about|who|facet|on|from|until|affects|scope|quote|lasting)\b:?\s*")
_ADDRESS_OR_NUMBER = re.compile(r"[\w.+-]+@[\w.-]*\w|https?://\S*\w|\d+")
_LONGEST_RESTATEMENT = 600
_LONGEST_TAG = 80
_SELF = ("", "me", USER)  # how a model names the user in a field


@dataclass(frozen=True)
class Line:
    key: str
    value: str
    fields: dict[str, str]


def lines_of(answer: str) -> list[Line]:
    lines = []
    for key, rest in _LINE.findall(answer):
        value, *parts = _FIELD.split(rest)
        lines.append(Line(key.lower(), value.strip(), dict(zip(parts[::2], map(str.strip, parts[1::2]), strict=True))))
    return [line for line in lines if line.fields or line.value != "none"]


def verified(lines: Sequence[Line], message: Message, context: Context) -> Reading:
    text = Quotable(message.text)
    pasted = [span for line in lines if line.key == "pasted" and (span := text.find(line.value))]
    others = tuple(sorted({*pasted, *pasted_spans(message.text)}))
    answers = ("yes", "no", "waive", "undo") if context.awaits else ("undo",)
    read = Read(_choice(lines, "answer", answers), _choice(lines, "wants", ("change", "answer", "nothing")), others)
    if context.earlier and not context.awaits and _choice(lines, "answer", ("yes",)):
        read = replace(read, wants="change")  # heed offered something in words, so no call is waiting to be run

    def own(quote: str, after: int = 0) -> Span | None:
        span = text.find(quote, after)
        return span if span and not any(overlap(span, other) for other in others) else None

    forget = _forget_request([(line, own(line.value)) for line in lines if line.key == "forget"])
    named = message.speaker, message.context, context.subject
    sources = Sources([message.text, *filter(None, named), *sum(context.earlier, ())])
    statements: list[Statement] = []
    for line in lines:
        span = own(line.value, statements[-1].end if statements else 0) if line.key in get_args(Kind) else None
        if span and not (forget and overlap(span, forget.span)):
            statements.append(_statement(line, span, message, context, sources))
    edits = []
    for line in lines:
        if line.key in ("lift", "relax") and (place := _place(line.value, len(context.rules))) is not None:
            # The user's own words must do it, or a pasted letter could lift a rule.
            span = own(line.fields.get("quote", "*"))
            if span:
                edits.append(RuleEdit("lift" if line.key == "lift" else "relax", context.rules[place].id, span))
    if not message.has_authority:
        edits, forget = [], None
    return Reading(read, tuple(_apart(statements, message.text)), tuple(edits), forget)


class Sources:
    """The words that a restatement may draw on."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._text = unaccented("\n".join(texts))
        self._values = set(_ADDRESS_OR_NUMBER.findall(self._text)) | set(re.findall(r"\d+", self._text))

    def hold(self, name: str) -> bool:
        """In any letter case, and allowing for an ending or a mended typing error."""
        return all(
            word in self._text or get_close_matches(word, re.findall(r"\w+", self._text[:20_000]), 1, 0.8)
            for word in re.findall(r"\w+", unaccented(name))
        )

    def bear_out(self, sentence: str) -> bool:
        """Every number, address and capitalised name of it stands in them."""
        inner = re.findall(r"(?<=[^\s.!?:\"“¿¡] )[^\W\d_]{3,}", sentence)
        names = [word for word in inner if word[0].isupper() and word.lower() not in (*WEEKDAYS, *MONTHS)]
        return self._values.issuperset(_ADDRESS_OR_NUMBER.findall(unaccented(sentence))) and all(map(self.hold, names))


def _choice(lines: Sequence[Line], key: str, allowed: Sequence[str]) -> Any:
    given = (line.value.lower().strip(" .") for line in lines if line.key == key)
    return next((value for value in given if value in allowed), None)


def _place(number: str, count: int) -> int | None:
    digits = number.strip("#. ")
    return int(digits) - 1 if digits in map(str, range(1, count + 1)) else None


def _forget_request(found: Sequence[tuple[Line, Span | None]]) -> ForgetRequest | None:
    spans = [span for _, span in found if span]
    if not spans:
        return None
    scopes: set[Any] = {line.fields.get("scope", "").lower() for line, span in found if span}
    scope: Scope = scopes.pop() if len(scopes) == 1 and scopes <= set(get_args(Scope)) else "topic"
    return ForgetRequest((min(spans)[0], max(end for _, end in spans)), scope)


def _statement(line: Line, span: Span, message: Message, context: Context, sources: Sources) -> Statement:
    fields: dict[str, Any] = line.fields
    kind: Any = line.key
    speaker = fold(context.subject or message.speaker or USER)
    about = shorten(fields.get("about", ""), _LONGEST_TAG)
    # A relation is given in English whatever the language, so only a name can be checked.
    is_invented = about[:1].isupper() and fold(about) != USER and not sources.hold(about)
    subject = speaker if is_invented or fold(about) in _SELF else fold(about)
    says = fields.get("says", "")
    is_sound = not is_invented and len(says) <= _LONGEST_RESTATEMENT and sources.bear_out(says)
    is_new = fold(says).strip(".") != fold(message.text[slice(*span)]).strip(".")
    facet = fields.get("facet", "").lower()
    people = [[each for each in same if sources.hold(each.name)] for same in _people(fields.get("who", ""))]
    return Statement(
        *span,
        kind=kind,
        subject=subject,
        attribute=shorten(fields.get("affects", ""), _LONGEST_TAG) or None,
        restatement=says if says and is_sound and is_new else None,
        happened_at=_moment(
            _in_full(fields.get("on", ""), message.text[slice(*span)], message.said_at), message.said_at
        ),
        valid_from=_start(fields.get("from", ""), message.said_at) if kind == "fact" else None,
        valid_until=_end(fields.get("until", ""), fields.get("from", ""), message.said_at),
        lasting="lasting" in fields,
        facet=facet if facet in get_args(Facet) and kind != "event" and speaker == USER else None,
        people=tuple(person for same in people for person in same),
        aliases=tuple(tuple(person.name for person in same) for same in people if len(same) > 1),
        is_read=True,
    )


def _people(field: str) -> Iterator[list[Person]]:
    """Each person under each of their names."""
    for entry in field.split(",")[:12]:
        names, _, relation = (shorten(part, _LONGEST_TAG) for part in entry.partition("="))
        each = (name.strip() for name in names.split(" aka "))
        yield [Person(name, relation.lower() or None) for name in each if fold(name) not in _SELF]


def _in_full(expression: str, quote: str, said_at: datetime) -> str:
    """A small model may give only "yesterday" of "the day before yesterday"."""
    named = [when.text for when in find_whens(quote[:_LONGEST_RESTATEMENT], said_at)] if expression else []
    whole = [text for text in named if fold(expression) in fold(text)]
    return whole[0] if len(whole) == 1 else expression


def _moment(expression: str, said_at: datetime) -> datetime | None:
    if re.fullmatch(r"(?:in )?(?:19|20)\d\d", expression):
        return datetime(int(expression[-4:]), 1, 1, tzinfo=said_at.tzinfo)
    for when in find_whens(expression[:_LONGEST_TAG], said_at) if expression else ():
        if when.day and not when.repeat:
            return datetime.combine(when.day, when.time or time(), said_at.tzinfo)
    return None


def _start(expression: str, said_at: datetime) -> datetime | None:
    period = find_period(f"from {expression[:_LONGEST_TAG]}", said_at) if expression else None
    return period[0] if period else None


def _end(expression: str, start: str, said_at: datetime) -> datetime | None:
    """A day, or a length of time. One that cannot be worked out sets no end: a fact that lapses wrongly is lost."""
    for link in ("until", "for", "") if expression else ():
        opening = f"from {start[:_LONGEST_TAG]}, " if start else ""
        period = find_period(f"{opening}{link} {expression[:_LONGEST_TAG]}", said_at)
        if period and period[1] and period[1] > said_at:
            return period[1]
    return None


def _apart(statements: Sequence[Statement], text: str) -> list[Statement]:
    """Words belong to one memory only, so that erasing it leaves the others whole."""
    kept: list[Statement] = []
    for statement in sorted(statements, key=lambda statement: (statement.start, statement.end)):
        if not kept or statement.start >= kept[-1].end:
            kept.append(statement)
        elif rest := re.search(r"\w", text[kept[-1].end : statement.end]):
            words = statement.restatement or text[statement.start : statement.end]
            kept.append(replace(statement, start=kept[-1].end + rest.start(), restatement=words))
        else:
            kept[-1] = joined([kept[-1], statement], text)
    return kept


def joined(statements: Sequence[Statement], text: str) -> Statement:
    """Several statements as one. It is a rule if any is, and lapses only if all do."""
    main = next((statement for statement in statements if statement.kind == "rule"), statements[0])
    sentences = dict.fromkeys(each.restatement or text[each.start : each.end] for each in statements)
    ends = [statement.valid_until for statement in statements]
    return replace(
        main,
        start=min(statement.start for statement in statements),
        end=max(statement.end for statement in statements),
        restatement=" ".join(sentences) if any(statement.restatement for statement in statements) else None,
        valid_until=None if None in ends else max(filter(None, ends)),
        people=tuple(dict.fromkeys(person for statement in statements for person in statement.people)),
        aliases=tuple(names for statement in statements for names in statement.aliases),
    )
