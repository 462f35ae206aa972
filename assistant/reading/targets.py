"""Asks the model which of the things that heed holds a request to forget is about."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from assistant.domain.errors import ModelError
from assistant.domain.text import Span, shorten
from assistant.models.prompts import Prompt
from assistant.models.protocols import ChatModel
from assistant.reading.grammar import one_of, runs_of
from assistant.reading.quotes import WHOLE, Quotable

_JOINTS = " ,;，；、"
_TARGETS = Prompt(__file__, "targets")
_ERASE = re.compile(r"^\W*erase:\s*(\d{1,3})(?:\s*\|\s*only:\s*(.+))?", re.MULTILINE | re.IGNORECASE)
_WORDS = re.compile(r"^\W*word:\s*(.+)", re.MULTILINE | re.IGNORECASE)


@dataclass(frozen=True)
class Candidate:
    text: str
    restatement: str | None = None


@dataclass(frozen=True)
class Targets:
    parts: dict[int, list[Span]] = field(default_factory=dict)  # by place among the candidates; no span means all of it
    words: list[str] = field(default_factory=list)  # of the chosen texts: those that give them away wherever they stand


def choose_targets(request_text: str, candidates: Sequence[Candidate], model: ChatModel) -> Targets:
    width = 600 if model.info.large else 160
    lines = [
        f"{number}. {shorten(each.text, width)}" + (f" (meaning: {each.restatement})" if each.restatement else "")
        for number, each in enumerate(candidates, 1)
    ]
    request = _TARGETS.request(held="\n".join(lines), request=shorten(request_text, 2 * width))
    is_guided = model.info.grammar and not model.info.large
    grammar = _grammar([shorten(each.text, width) for each in candidates]) if is_guided else None
    answer = model.complete(replace(request, grammar=grammar, max_tokens=100 if is_guided else 1500)).text
    if not _ERASE.search(answer) and "none" not in answer.lower():
        raise ModelError(f"{model.info.name} could not say what to forget. Use `heed memory forget ID`.")
    parts: dict[int, list[Span]] = {}
    for number, quote in _ERASE.findall(answer):
        if 0 < int(number) <= len(candidates):
            text = Quotable(candidates[int(number) - 1].text)
            span = text.find(quote) if quote else None
            is_part = span is not None and span != text.find(WHOLE)
            parts.setdefault(int(number) - 1, []).extend([_with_its_joint(span, text.text)] if span and is_part else [])
    words = [word.strip() for word in _WORDS.findall(answer) if word.strip() != WHOLE]
    if not model.info.large:  # it may name what gives the thing away, and then cut out another part
        parts = {
            place: [] if _spares(candidates[place].text, spans, words) else spans for place, spans in parts.items()
        }
    texts = [(candidates[place].text, spans) for place, spans in parts.items()]
    going = [text[start:end] for text, spans in texts for start, end in spans or [(0, len(text))]]
    return Targets(parts, [word for word in words if any(word.casefold() in text.casefold() for text in going)])


def _spares(text: str, spans: Sequence[Span], words: Sequence[str]) -> bool:
    going = " ".join(text[start:end] for start, end in spans).casefold()
    held = [word.casefold() for word in words if word.casefold() in text.casefold()]
    return bool(held) and not any(word in going for word in held)


def _with_its_joint(span: Span, text: str) -> Span:
    """So that what is left has no stray comma, and keeps its full stop."""
    start, end = span
    if start == 0:
        return 0, len(text) - len(text[end:].lstrip(_JOINTS))
    return len(text[:start].rstrip(_JOINTS)), len(text[:end].rstrip(".!。")) if end == len(text) else end


def _grammar(texts: Sequence[str]) -> str:
    choices = [f'{one_of([str(number)])} (" | only: " t{number})?' for number in range(1, len(texts) + 1)]
    runs = [runs_of(text, f"t{number}") for number, text in enumerate(texts, 1)]
    return "\n".join(
        [
            f'root ::= "none" | erase ("\\n" erase){{0,{len(texts)}}} ("\\nword: " [^\\n]{{2,40}}){{0,3}}',
            f'erase ::= "erase: " ({" | ".join(choices)})',
            *runs,
        ]
    )
