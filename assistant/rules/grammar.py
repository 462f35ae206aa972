"""The form language as a GBNF grammar, narrowed to the values and the words that one rule holds.

Under it a small model picks a time, a date or a sum that code has read, and cannot write one of its own.
"""

import re
from collections.abc import Iterable

from assistant.domain.text import CJK
from assistant.reading.grammar import literal, one_of
from assistant.rules.form import NO_FORM
from assistant.rules.grounds import Grounds
from assistant.rules.kinds import OF_RULES
from assistant.rules.requirements.bounds import PER, numeral
from assistant.rules.requirements.slots import DAY_GROUPS, DAY_NAMES, DAYS, ORDINALS, PARTS_OF_DAY, clock
from assistant.rules.thesaurus import things

UNKNOWN = "unknown"
_WORD = re.compile(rf"[{CJK}\u3040-\u30ff]|[\w~/.*@#-][^\s\"\\,;!?()“”、，。{CJK}\u3040-\u30ff]*(?<![.:'’])")
_MOST_WORDS = 160
_DEAD_OF_NIGHT = range(60, 5 * 60)
_WITHIN_A_NAME = ("", " ", " & ", ". ")


def of_forms(grounds: Grounds) -> str:
    has_times = bool(grounds.clocks or grounds.whens)
    amounts = [f"{_either(sums)} per?"] if (sums := _sums(grounds)) else []
    if grounds.lengths:
        amounts.append(f"{_either(f'{numeral(length)} minutes' for length in sorted(grounds.lengths))} per?")
    if counts := sorted(map(numeral, grounds.counts)):
        amounts.append(f'{_either(counts)} " " ("money" | "times" | "nights" | "items" | text) per?')
    gaps = [f"at least {numeral(length)} minutes apart" for length in sorted({1, *grounds.lengths}) if length >= 1]
    requirements = [
        '"never" | "ask" | "judged"',
        '("never " | "only ") slots',
        '"arriving " ("never " | "only ") slots',
        '("without " | "suits " | "avoid " | "always ") texts | "mention " text',
        '("never with " | "never at ") texts',
        _either(gaps),
        *['("never during " | "only during ") text'] * (not has_times),
        *['"tip "? ("at most " | "at least ") amount | ("never over " | "never under ") amount'] * bool(amounts),
    ]
    rules = {
        "root": f'"{NO_FORM}" | line ("\\n" line)?',
        "line": '(kind ("," kind)? narrowing " " requirement | addressed | placed) " or ask"?',
        "addressed": 'sent narrowing (" never to " | " only to ") people | joined narrowing copy person',
        "placed": 'files (" never in " | " only in ") texts',
        "narrowing": '" for me"? (" about " texts)? (" for " texts)? (" except " texts)? condition?',
        "sent": _either(("contact", "emails", "messages", "calls", "payments", "spending", "deliveries", "anything")),
        "joined": _either(("contact", "emails", "messages", "events")),
        "copy": '" always with " | " always bcc "',
        "files": '"files" | "deletions" | "files,lookups"',
        "kind": _either(OF_RULES),
        "condition": '" if " slots' + ' | (" if over " | " if under ") amount' * bool(amounts),
        "requirement": " | ".join(requirements),
        "per": f'" per " {_either(PER)}',
        "person": _either(f'"{address}"' for address in grounds.addresses) if grounds.addresses else "text",
        "people": 'person (", " person)? (", " person)?',
        "texts": 'text (", " text)? (", " text)? (", " text)?',
    }
    if amounts:
        rules["amount"] = " | ".join(amounts)
    return _written(rules | _slots(grounds) | _spans(grounds.text))


def of_slots(grounds: Grounds) -> str:
    return _written({"root": f'"{UNKNOWN}" | slots'} | _slots(grounds))


def _sums(grounds: Grounds) -> list[str]:
    units = {"percent": "percent", "money": "money"}
    named = (value for value in grounds.amounts if value.kind in units)
    return [f"{numeral(v.number or 0)} {(v.kind == 'money' and v.unit) or units[v.kind]}" for v in named]


def _slots(grounds: Grounds) -> dict[str, str]:
    named = sorted({day for when in grounds.whens for day in when.weekdays})
    further = max(len(named) - 1, 1) if named else 5
    rules = {
        "slots": 'slot (" or " slot)? (" or " slot)?',
        "slot": 'days (" " hours)? | hours',
        "nth": _either(f"{word} " for word in ORDINALS),
        "days": f'"on " (nth? day ("," day){{0,{further}}} | {_either(DAY_GROUPS)})',
        "day": _either(name for day in named or range(7) for name in (DAYS[day], f"{DAY_NAMES[day].lower()}s")),
        "hours": _either(PARTS_OF_DAY),
    }
    if grounds.clocks:
        # Told "3 to 4", a small model writes 03:00. Where the words allow both, the afternoon is far likelier.
        likely = (at for at in grounds.clocks if at not in _DEAD_OF_NIGHT or at + 12 * 60 not in grounds.clocks)
        rules["clock"] = _either(map(clock, sorted(likely)))
        rules["hours"] += ' | ("before " | "after " | clock "-") clock'
    if grounds.dates:
        rules["date"] = _either(map(str, sorted(grounds.dates)))
        rules["days"] += ' | ("until " | "before " | "after " | "on ") date | "from " date " until " date'
    return rules


def _spans(text: str) -> dict[str, str]:
    """Any run of the user's words, or the lexicon's name for a thing that they name."""
    words = list(_WORD.finditer(text))[:_MOST_WORDS]
    rules = {}
    for index, word in enumerate(words):
        gap = text[word.end() : words[index + 1].start()] if index + 1 < len(words) else None
        onward = f" ({literal(gap) if gap else ''} w{index + 1})?" if gap in _WITHIN_A_NAME else ""
        spellings = [word[0], word[0].lower(), word[0].removesuffix("'s"), word[0].partition("-")[0] or word[0]]
        rules[f"w{index}"] = _either(spellings) + onward
    starts = [*rules, *(literal(concept) for _, concept in things().find(text))] or ['"it"']
    return {"text": f'"\\"" ({" | ".join(starts)}) "\\""'} | rules


def _either(texts: Iterable[str]) -> str:
    return one_of(list(dict.fromkeys(texts)))


def _written(rules: dict[str, str]) -> str:
    return "".join(f"{name} ::= {body}\n" for name, body in rules.items())
