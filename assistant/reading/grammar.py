"""Grammars under which a small model can quote only words that it was shown."""

import json
import re
from collections.abc import Sequence
from typing import get_args

from assistant.domain.memories import Facet, Kind
from assistant.domain.text import UNSPACED
from assistant.reading.reading import Context, Scope
from assistant.reading.sorting import Sorter

MOST_LINES = 5
_SIGNS = "$€£¥₹~"  # that open a sum or a path
_PIECE = re.compile(rf"(\s*)([^\W{UNSPACED}]+(?:['’][^\W{UNSPACED}]+)*|[^\s|])")


def reading_grammar(shown: str, context: Context, sorter: Sorter) -> str:
    forgetting = sorter.forgetting()
    wants = ["change"] if sorter.is_request() else ["change", "answer", *["nothing"] * (not sorter.is_question())]
    answers = ["yes", "no", "waive", "undo"] if context.awaits else ["undo", *["yes"] * bool(context.earlier)]
    numbers = [str(number) for number in range(1, len(context.rules) + 1)]
    edit = f' | ("lift" | "relax") ": " {one_of(numbers)} " | quote: " quote' if numbers else ""
    # Undoing and lifting a rule are easily sorted as forgetting, so either will do in its place.
    opening = f'"\\n" (answer | forget{edit})' if forgetting == "yes" else '("\\n" answer)?'
    return f"""root ::= "wants: " {one_of(wants)} {opening} lines
answer ::= "answer: " {one_of(answers)}
lines ::= "\\nfact: none" | ("\\n" line){{0,{MOST_LINES}}}
line ::= statement | "pasted: " quote{" | forget" * (forgetting != "no")}{edit}
forget ::= "forget: " quote (" | scope: " {one_of(get_args(Scope))})?
statement ::= {one_of(get_args(Kind))} ": " quote says? about? who? facet? time?
says ::= " | says: " words
about ::= " | about: " name
who ::= " | who: " name "=" name (", " name "=" name)?
facet ::= " | facet: " {one_of(get_args(Facet))}
time ::= " | " ("on" | "from" | "until") ": " run
words ::= word (" " word){{0,40}}
name ::= [^|\\n =,]+ (" " [^|\\n =,]+){{0,2}}
word ::= [^|\\n ]+
quote ::= run (" ... " run)?
{runs_of(shown, "run")}"""


def runs_of(text: str, name: str) -> str:
    """Rules by which `name` is any unbroken run of the text's words."""
    pieces = _PIECE.findall(text)
    rules = []
    for place, (_, piece) in enumerate(pieces):
        gap = '" " ' if place + 1 < len(pieces) and pieces[place + 1][0] else ""
        more = f" ({gap}{name}-{place + 1})?" if place + 1 < len(pieces) else ""
        rules.append(f"{name}-{place} ::= {literal(piece)}{more}")
    starts = [f"{name}-{place}" for place, (_, piece) in enumerate(pieces) if piece[0].isalnum() or piece in _SIGNS]
    return "\n".join([f"{name} ::= {' | '.join(starts) or literal('*')}", *rules])


def one_of(options: Sequence[str]) -> str:
    return f"({' | '.join(map(literal, options))})"


def literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
