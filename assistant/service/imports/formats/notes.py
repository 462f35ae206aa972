"""Markdown or plain notes, such as MEMORY.md. Each list item, table row or paragraph is one record.

A date in a heading, in the front matter, in the file's name or at the start of an item dates what follows it. The
title, the headings above a record and the note's tags go with it as its context.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import PurePosixPath
from typing import Literal

from assistant.domain.errors import InputError
from assistant.domain.memories import Person
from assistant.domain.text import fold, shorten
from assistant.service.imports.formats.front_matter import FRONT_MATTER, WIKI_LINK, Front, front_of, unlinked
from assistant.service.imports.records import Context, Record, Records
from assistant.service.imports.sources import NOTE_SUFFIXES, InputFile

NAME = "notes"

_HEADING = re.compile(r"(#{1,6})\s+(.*)")
_ITEM = re.compile(r"(?:[-*+•]|\d{1,3}[.)])\s+(?:\[[ xX]\]\s+)?(.*)")
_RULE = re.compile(r"[-=*_|:\s]{3,}")
_ENDS_SENTENCE = re.compile(r"[.!?。！？][\"'”’)]?$")
_EMPHASIS = re.compile(r"\*\*(?=\S)([^*]+)\*\*")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DATE = re.compile(
    rf"""(?<!\d)(?:\d{{4}}[-/.年]\d{{1,2}}[-/.月]\d{{1,2}}日? | \d{{1,2}}[-/.]\d{{1,2}}[-/.]\d{{4}}
    | \d{{1,2}}(?:st|nd|rd|th)?[ ]{_MONTH},?[ ]\d{{4}} | {_MONTH}[ ]\d{{1,2}}(?:st|nd|rd|th)?,?[ ]\d{{4}})
    (?:[ T]\d{{1,2}}:\d\d(?::\d\d)?)?(?!\d)""",
    re.IGNORECASE | re.VERBOSE,
)
_AFTER_DATE = re.compile(r"[\])]\s*[:：–—-]?\s*|\s*[:：–—-]\s*|$")
_LONGEST_CONTEXT = 240
_WRAPPED_FROM = 60  # a shorter line was ended by its writer, and not by the margin


@dataclass
class _Block:
    kind: Literal["heading", "item", "paragraph"]
    line: int
    lines: list[str]
    level: int = 0


def fits(source: InputFile) -> bool:
    return source.suffix in (*NOTE_SUFFIXES, "")


def read(source: InputFile, context: Context) -> Records:
    fields, front = FRONT_MATTER.match(source.head), front_of(source)
    own = re.search(r"^(?:date|created):.*", fields[0], re.IGNORECASE | re.MULTILINE) if fields else None
    # By the level of the heading that gave the date; 0 is the whole file.
    dated = {0: _date_in(own[0] if own else PurePosixPath(source.name).stem, source.name, context)}
    now = context.times.now
    saved = datetime.fromtimestamp(min(source.modified or now.timestamp(), now.timestamp()), now.tzinfo)
    if front.person:
        context.people[fold(front.person.name)] = front.person
    for key, values in front.facts.items():
        field = Record(source.name, f"{key}: {', '.join(values)}", dated[0] or saved, at_is_guess=not dated[0])
        aliases = tuple(Person(alias[:80]) for alias in values) if front.person and values == front.aliases else ()
        yield replace(_placed(field, front, [], context), aliases=aliases)
    headings: dict[int, str] = {}
    for block in _blocks(source):
        where, text = f"{source.name}, line {block.line}", _EMPHASIS.sub(r"\1", " ".join(block.lines))
        if block.kind == "heading":
            dated = {level: at for level, at in dated.items() if level < block.level}
            dated[block.level] = _date_in(text, where, context)
            headings = {level: above for level, above in headings.items() if level < block.level} | {block.level: text}
            continue
        at, bare = None, text.lstrip("[(")
        if (date := _DATE.match(bare)) and (gap := _AFTER_DATE.match(bare, date.end())):
            at, text = context.times.read(date[0], where), bare[gap.end() :]
        if not text:
            dated[7] = at  # a date on a line of its own, as in a diary
            continue
        at = at or next(filter(None, reversed(dated.values())), None)
        yield _placed(Record(where, text, at or saved, at_is_guess=at is None), front, [*headings.values()], context)


def _placed(record: Record, front: Front, headings: list[str], context: Context) -> Record:
    """It is about the person whose link opens it, or whom the nearest heading names, or whose note it is in."""
    opening = WIKI_LINK.match(record.text)
    titles = [front.person.name if front.person else front.title, *map(unlinked, headings)]
    named = [*titles[1:], *([opening[1]] if opening else [])]
    about = next(filter(None, (context.people.get(fold(name)) for name in reversed(named))), front.person)
    linked = (context.people.get(fold(name.strip())) for name in WIKI_LINK.findall(record.text[:5000]))
    trail = " › ".join({fold(title): shorten(title, 80) for title in titles if title}.values())
    # A lone MEMORY.md may come again under another name, as Ada Voss.md does not.
    has_a_topic = front.person or " " in front.title.split("(")[0].strip() or not context.is_one_file
    return replace(
        record,
        scope="\n".join(dict.fromkeys(titles if has_a_topic else titles[1:])),
        context=shorten(" #".join([trail, *front.tags[:8]]), _LONGEST_CONTEXT),
        about=about,
        linked=tuple(dict.fromkeys(filter(None, linked))),
    )


def _date_in(text: str, where: str, context: Context) -> datetime | None:
    found = _DATE.search(text)
    try:
        return context.times.read(found[0], where) if found else None
    except InputError:
        return None  # a version number, say


def _blocks(source: InputFile) -> Iterator[_Block]:
    block: _Block | None = None
    for number, line in _prose(source):
        if block and block.kind == "paragraph" and len(block.lines) == 1 and re.fullmatch("={3,}|-{3,}", line.strip()):
            block.kind, block.level = "heading", 1 if "=" in line else 2
        started = _start(number, line.strip())
        if block and started and started.kind == "paragraph" and _goes_on(block, line):
            block.lines += started.lines
            continue
        if block:
            yield block
        block = started
    if block:
        yield block


def _start(number: int, line: str) -> _Block | None:
    if not line or _RULE.fullmatch(line):
        return None
    if heading := _HEADING.fullmatch(line):
        return _Block("heading", number, [heading[2]], len(heading[1]))
    if item := _ITEM.fullmatch(line):
        return _Block("item", number, [item[1]])
    if line.startswith("|"):
        return _Block("item", number, [": ".join(filter(None, map(str.strip, line.split("|"))))])
    return _Block("paragraph", number, [line])


def _goes_on(block: _Block, line: str) -> bool:
    """Whether a line continues the block, or is the next of a list that has no bullets."""
    if block.kind != "paragraph":
        return block.kind == "item" and line[0].isspace()
    last = block.lines[-1]
    return not _ENDS_SENTENCE.search(last) and len(last) >= _WRAPPED_FROM and not _DATE.match(line)


def _prose(source: InputFile) -> Iterator[tuple[int, str]]:
    """The lines without front matter, code, comments and a table's header."""
    closing, held = None, None
    for number, line in enumerate(source.lines(), 1):
        bare = line.strip()
        if closing:
            closing = None if closing in bare else closing
            continue
        if number == 1 and FRONT_MATTER.match(source.head):
            closing, line = "---", ""
        elif bare.startswith(("```", "~~~", "<!--")):
            end = "-->" if bare[0] == "<" else bare[:3]
            closing, line = None if end in bare[3:] else end, ""
        if held and not ("|" in bare and _RULE.fullmatch(bare)):
            yield held
        held = number, line
    if held:
        yield held
