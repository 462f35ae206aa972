"""Asks the model what new statements mean for the memories nearest to them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from string import ascii_uppercase
from typing import Literal

from assistant.domain.errors import ModelError
from assistant.domain.memories import Memory
from assistant.domain.text import shorten
from assistant.models.prompts import Prompt
from assistant.models.protocols import ChatModel

Verdict = Literal["holds", "repeats", "adjusts", "unsure", "ended", "returns"]

MOST_STATEMENTS = len(ascii_uppercase)
# A small model's probability that the earlier statement is over. docs/reading.md says how they were set.
SURE, SUSPECT, _SUSPECT_OF_ANOTHER = 0.995, 0.85, 0.95
_SAME = 0.8

_COMPARE, _COMPARE_SMALL = Prompt(__file__, "compare"), Prompt(__file__, "compare_small")
_ANSWER = re.compile(r"^\W*(\d{1,3})\W+(repeats|adjusts|unsure|ended|returns)\W+([A-Z])\b", re.MULTILINE)
_WIDTH = 400


@dataclass(frozen=True)
class Finding:
    held: Memory
    new: int  # a place among the new statements
    verdict: Verdict


def compare_all(new: Sequence[Memory], held: Sequence[Memory], model: ChatModel) -> list[Finding]:
    """One call to a large model. A memory that is not named holds."""
    request = _COMPARE.request(
        held="\n".join(f"{number}. {_described(memory)}" for number, memory in enumerate(held, 1)),
        new="\n".join(f"{letter}. {_described(memory)}" for letter, memory in zip(ascii_uppercase, new, strict=False)),
    )
    answer = model.complete(replace(request, max_tokens=600)).text
    found = [
        Finding(held[int(number) - 1], ascii_uppercase.index(letter), verdict)
        for number, verdict, letter in _ANSWER.findall(answer)
        if 0 < int(number) <= len(held) and letter in ascii_uppercase[: len(new)]
    ]
    if not found and not re.search(r"\b(?:none|holds)\b", answer, re.IGNORECASE):
        raise ModelError(f"{model.info.name} gave no usable comparison. Try again, or use a larger model.")
    return found


def weigh(earlier: Memory, later: Memory, model: ChatModel) -> dict[str, float]:
    """One token from a small model: how likely it finds "same", "yes" (still true) and "no"."""
    request = _COMPARE_SMALL.request(earlier=shorten(earlier.standalone, 240), later=shorten(later.standalone, 320))
    completion = model.complete(replace(request, family="compare", choices=("yes", "no", "same")))
    # With no probabilities there is no telling how sure it is, so it can only cast doubt.
    return completion.probabilities or {completion.text: SUSPECT}


def compare_pair(earlier: Memory, later: Memory, model: ChatModel) -> Verdict:
    weights = weigh(earlier, later, model)
    if weights.get("same", 0) >= _SAME:
        return "repeats"
    over = weights.get("no", 0)
    if over >= SURE and earlier.subject == later.subject:
        return "ended"
    return "unsure" if over >= (SUSPECT if earlier.subject == later.subject else _SUSPECT_OF_ANOTHER) else "holds"


def _described(memory: Memory) -> str:
    notes = [f"said {memory.said_at:%Y-%m-%d}", f"about {memory.subject}"]
    if at := memory.happened_at:  # a year by itself is stored as its first day
        notes.append(f"happens {at:%Y-%m-%d}".removesuffix("-01-01"))
    notes += [f"from {memory.valid_from:%Y-%m-%d}"] if memory.valid_from else []
    notes += [f"until {memory.valid_until:%Y-%m-%d}"] if memory.valid_until else []
    notes += ["replaced since"] if memory.status == "stale" else []
    meaning = f" = {shorten(memory.restatement, _WIDTH)}" if memory.restatement else ""
    return f"({', '.join(notes)}) “{shorten(memory.text, _WIDTH)}”{meaning}"
