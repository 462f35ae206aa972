"""The three short questions that a small model answers well: mark words, look a word up, pick an option."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace

from assistant.agent.guided.wording import is_negated
from assistant.agent.notes import quoted
from assistant.domain.memories import Memory
from assistant.domain.text import CJK, FUNCTION_WORDS, fold
from assistant.models.prompts import Prompt
from assistant.models.protocols import ChatModel, Request

_FORM, _LOOKUP, _PICK = (Prompt(__file__, name) for name in ("form", "lookup", "pick"))
_NOTHING, _UNKNOWN = "none", "unknown"
_TOKEN = re.compile(rf"[{CJK}]|&|[^\W{CJK}]+(?:['’.@/+:-][^\W{CJK}]+)*[#+]*")
_NEVER_FIRST = frozenset("and or but to for from at on in of with by please".split())
_MAY_BE_LAST = frozenset("me us him her them it up out off on in".split())


class Form:
    """Each answer is written after the last, so that the model reads only one new line for each field."""

    def __init__(self, model: ChatModel, request: str) -> None:
        self._model = model
        self._request = request
        self._lines = ""

    def mark(self, field: str, pieces: Sequence[str], *, required: bool) -> str | None:
        """The words that give a field's value. They lie within one of `pieces`."""
        request = replace(_FORM.request(request=self._request), prefill=f"{self._lines}{field}:")
        answer = _copy(self._model, request, pieces, lead=" ", required=required)
        self.write(field, answer or _NOTHING)
        return answer

    def write(self, field: str, value: str) -> None:
        self._lines += f"{field}: {value}\n"

    def look_up(self, question: str, memory: Memory, pieces: Sequence[str], *, required: bool = False) -> str | None:
        answer = _copy(self._model, _LOOKUP.request(notes=quoted(memory), question=question), pieces, required)
        return None if answer is None or is_negated(memory.text, memory.text.find(answer)) else answer

    def pick(self, field: str, options: Sequence[str], memories: Sequence[Memory]) -> tuple[str | None, float]:
        """An option and its probability."""
        choices = (*options, _UNKNOWN)
        notes = "Notes: " + " ".join(map(quoted, memories)) if memories else ""
        request = _PICK.request(notes=notes, request=self._request, question=f"{field} ({', '.join(choices)})?")
        completion = self._model.complete(replace(request, choices=choices, max_tokens=12))
        answer = completion.text.strip()
        return (answer if answer in options else None), completion.probabilities.get(answer, 1.0)


def _copy(model: ChatModel, request: Request, pieces: Sequence[str], required: bool, lead: str = "") -> str | None:
    grammar = _span_grammar(pieces, lead, required)
    if grammar is None:
        return None
    request = replace(request, grammar=grammar if model.info.grammar else None, max_tokens=32, stop=("\n",))
    answer = model.complete(request).text.strip()
    # Checked again, since not every model takes a grammar.
    return answer if answer and answer != _NOTHING and any(answer in piece for piece in pieces) else None


def _span_grammar(pieces: Sequence[str], lead: str, required: bool) -> str | None:
    """GBNF for any run of whole words within one piece that neither starts nor ends on a joining word."""
    rules, starts = [], []
    for p, piece in enumerate(pieces):
        tokens = list(_TOKEN.finditer(piece))
        can_go_on = False
        for t, token in reversed(list(enumerate(tokens))):
            word = fold(token[0])
            may_end = word != "&" and (word not in FUNCTION_WORDS or word in _MAY_BE_LAST or token[0].isupper())
            rest = ""
            if can_go_on:
                rest = f"({_literal(piece[token.end() : tokens[t + 1].start()])} w{p}-{t + 1})" + "?" * may_end
            if can_go_on := may_end or can_go_on:
                rules.append(f"w{p}-{t} ::= {_literal(token[0])} {rest}")
                starts += [f"w{p}-{t}"] if word not in _NEVER_FIRST and word != "&" else []
    if not starts:
        return None
    options = " | ".join(starts if required else [*starts, _literal(_NOTHING)])
    return "\n".join([f'root ::= {_literal(lead)} ({options}) "\\n"?', *rules])


def _literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
