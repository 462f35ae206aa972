"""Fills a clause's marks, and collects what they mean."""

import re
import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from training.times import SLOTS, clock, ordinal_day, weekday
from training.wordings import Clause

POOLS: dict[str, list[str]] = {
    name: listed.replace("\n", " ").strip().split(", ")
    for name, listed in tomllib.loads((Path(__file__).parent / "pools.toml").read_text(encoding="utf-8")).items()
}
_SLOT = re.compile(r"(\b(?:for|to|until|till|by) )?\{([^{}]+)\}")
_SPAN = re.compile(r"\[(?:([a-z]+):)?([^][=]*)(?:=([^][]+))?\]")
_MENTION = re.compile(r"<([^<>=]*)(?:=([^<>]+))?>")
_CLOCK = re.compile(r"[\d:]+[ap]m|\d\d:\d\d")
_STEP = re.compile(r"\d+ \w+ (?:later|earlier)")


@dataclass
class Filled:
    act: str
    text: str = ""
    earlier: tuple[str, str] | None = None
    spans: list[str] = field(default_factory=list)
    parts: dict[str, str] = field(default_factory=dict)  # from slots, named spans and `name: value` fields
    flags: list[str] = field(default_factory=list)  # the other fields
    mentions: list[str] = field(default_factory=list)  # the names of existing things
    said_time: str = ""

    @property
    def moment(self) -> str:
        start = " ".join(filter(None, map(self.parts.get, ("day", "clock"))))
        return ", ".join(filter(None, [start, self.parts.get("step")]))

    @property
    def title(self) -> str:
        return capitalised(" ".join(self.spans))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def fill(clause: Clause, rng: Random) -> Filled:
    filled = Filled(clause.act)

    def span(match: re.Match[str]) -> str:
        name, words, meant = match.groups()
        if name:
            filled.parts[name] = meant or words
        else:
            filled.spans.append(meant or words)
        return words

    def mention(match: re.Match[str]) -> str:
        filled.mentions.append(capitalised(match[2] or match[1]))
        return match[1]

    def slot(match: re.Match[str]) -> str:
        words = _slot(match[2], filled, rng)
        return match[1] + re.sub(r"^(?:on|at|@) ", "", words) if match[1] else words

    text = _SLOT.sub(slot, clause.text)
    *earlier, text = text.split(" >> ")
    said = [_MENTION.sub(mention, _SPAN.sub(span, part)).strip() for part in (*earlier, text)]
    filled.text, filled.earlier = said[-1], (said[0], said[1]) if earlier else None
    for each in clause.fields:
        name, colon, value = each.partition(": ")
        if colon:
            filled.parts[name] = value
        else:
            filled.flags.append(each)
    return filled


def _slot(slot: str, filled: Filled, rng: Random) -> str:
    if "=" in slot:
        words, _, meant = slot.partition("=")
        filled.parts["clock" if _CLOCK.fullmatch(meant) else "step" if _STEP.fullmatch(meant) else "day"] = meant
        filled.said_time = filled.said_time or words
        return words
    if slot in POOLS:
        return rng.choice(POOLS[slot])
    if slot == "items":
        *items, last = (f"[{item}]" for item in rng.sample(POOLS["item"], rng.choice([2, 2, 3, 3, 4])))
        return (
            rng.choices([", ", " "], [5, 1])[0].join(items) + rng.choices([" and ", ", ", " & "], [6, 3, 1])[0] + last
        )
    if slot == "wason":
        words, meaning = ordinal_day(rng)
        filled.parts["was"] = meaning["day"]
        return words
    if slot in ("was", "wasat"):
        words, meaning = weekday(rng) if slot == "was" else clock(rng)
        words, meaning = (
            ("tomorrow", {"day": "tomorrow"}) if slot == "was" and rng.random() < 0.25 else (words, meaning)
        )
        [filled.parts[slot]] = meaning.values()
        return words
    words, meaning = SLOTS[slot.removeprefix("~")](rng)
    if not slot.startswith("~"):
        filled.parts |= meaning
        filled.said_time = filled.said_time or re.sub(r"^(?:on|at|@) ", "", words)
    return words
