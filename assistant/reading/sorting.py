"""A second opinion on a small model's reading, from one token whose probability can be weighed.

Asked what to keep, a small model finds something in nearly every message. Asked what sort of thing some words are, it
is mostly right, and its probabilities show when it is unsure. docs/reading.md says how the thresholds were set.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, pairwise
from typing import Literal, get_args

from assistant.domain.memories import Kind
from assistant.domain.people import canonical_relation
from assistant.domain.text import Span, key_terms, sentence_spans, shorten, words
from assistant.domain.values import find_values
from assistant.models.cues import LONGEST_MESSAGE, Cue, exchange_notes
from assistant.models.prompts import Prompt
from assistant.models.protocols import ChatModel, Request
from assistant.reading.quotes import Quotable, overlap
from assistant.reading.reading import Context
from assistant.reading.verify import Line

_SORT = Prompt(__file__, "sort")
_SORTS = ("request", "question", "statement", "rule", "chat", "forget")
_MAY_FORGET, _MUST_FORGET = 0.3, 0.9
_KEEP, _KEEP_RULE = 0.6, 0.15  # a rule that is lost costs more than one that must be undone
_REQUEST, _ONLY_ASKS = 0.7, 0.95
_LIKELY_REQUEST, _FOLLOW_UP, _OVER_RULE = 0.55, 0.35, 3  # the last is how many times likelier than a rule
_SURE, _NO_RULE = 0.8, 0.01
_FEWEST_WORDS, _FEWEST_BESIDE_A_REQUEST, _MOST_PARTS = 3, 7, 4
_ACCOUNT_FOR_ALL = ("answer", "pasted", "forget", "lift", "relax")  # the rest of such a message is a remark on that
_WORTH_KEEPING, _MOST_CLAUSES = ("address", "email", "phone", "money"), 12
_CLAUSE_END = re.compile(r"[,;.!?]\s|[，；。！？]")
_WIDTH = 400
_AFTER = "(heed has just done something) "


def sort_request(text: str, context: Context) -> Request:
    shown = shorten(text, _WIDTH)
    cue = Cue("sort", shown, exchange_notes(*context.earlier[-1], context.awaits) if context.earlier else ())
    return replace(_SORT.request(message=_AFTER * context.has_acted + shown), choices=_SORTS, cue=cue)


class Sorter:
    """For one message."""

    def __init__(self, text: str, context: Context, model: ChatModel) -> None:
        self._text = text
        self._quotable = Quotable(text)
        self._context = context
        self._model = model
        self._known: dict[tuple[str, ...], dict[str, float]] = {}

    def forgetting(self) -> Literal["no", "maybe", "yes"]:
        """Whether the message asks to forget. Words that answer heed's question may only seem to."""
        chance = 0 if self._context.is_note else self._sorted(self._text).get("forget", 0)
        if chance >= _MUST_FORGET and not self._context.awaits:
            return "yes"
        return "maybe" if chance >= _MAY_FORGET else "no"

    def is_request(self) -> bool:
        """Told so, the model no longer takes a request for a rule."""
        sorts = {} if self._context.is_note else self._sorted(self._text)
        least = _FOLLOW_UP if self._context.has_acted else _LIKELY_REQUEST
        return sorts.get("request", 0) >= max(least, _OVER_RULE * sorts.get("rule", 0))

    def is_question(self) -> bool:
        return not self._context.is_note and self._sorted(self._text).get("question", 0) >= _REQUEST

    def may_change_a_rule(self) -> bool:
        terms = key_terms(self._text)
        is_near = any(terms & key_terms(rule.text) for rule in self._context.rules)
        return is_near and not self._context.is_note and self._sorted(self._text).get("rule", 0) >= _KEEP

    def checked(self, lines: Sequence[Line]) -> list[Line]:
        """The lines that it confirms, and a fact for each part of the message that tells something and is in none."""
        kept = [self._mended(line) if line.key in get_args(Kind) else line for line in lines if self._confirms(line)]
        if self._context.is_note or self._context.awaits or any(line.key in _ACCOUNT_FOR_ALL for line in kept):
            return kept
        quoted = self._spans(kept)
        kept = [self._whole(line, quoted) for line in kept] if self._model.info.adapter else kept
        taken = self._spans(kept)
        parts = islice(self._passed_over(taken), _MOST_PARTS)
        told = [part for part in parts if self._sorted(part).get("statement", 0) >= _SURE]
        taken += filter(None, map(self._quotable.find, told))
        kept += (Line("fact", part, {}) for part in (*told, *self._with_values(taken)))
        return self._with_the_rest(kept) if self._model.info.adapter else kept

    def _with_the_rest(self, lines: list[Line]) -> list[Line]:
        """Of a short message that only tells, no word is dropped: the adapter often keeps the lead-in, not the point.

        Each statement takes the words up to the next one, and the first also those before it.
        """
        told = [line for line in lines if line.key in get_args(Kind)]
        spans = {span: line for line in told if (span := self._quotable.find(line.value))}
        has_a_rule = any(line.key == "rule" for line in told)
        if has_a_rule or len(self._text) > LONGEST_MESSAGE or not 0 < len(spans) == len(told):
            return lines
        sorts, ordered = self._sorted(self._text), sorted(spans)
        least = _KEEP if any((line.key, line.value) == ("wants", "nothing") for line in lines) else _SURE
        if sorts.get("statement", 0) + sorts.get("chat", 0) < least or any(map(overlap, ordered, ordered[1:])):
            return lines
        edges = [0, *(start for start, _ in ordered[1:]), len(self._text)]
        whole = (self._text[start:end].strip(" ,;，；") for start, end in pairwise(edges))
        others = [line for line in lines if line not in told]
        return others + [replace(spans[span], value=said) for span, said in zip(ordered, whole, strict=True)]

    def _spans(self, lines: Sequence[Line]) -> list[Span]:
        return [span for line in lines if line.key in get_args(Kind) and (span := self._quotable.find(line.value))]

    def _whole(self, line: Line, spans: Sequence[Span]) -> Line:
        """The adapter often quotes only the start of what a sentence tells."""
        own = self._quotable.find(line.value) if line.key in get_args(Kind) and line.key != "rule" else None
        for start, end in sentence_spans(self._text) if own else ():
            is_alone = [span for span in spans if overlap(span, (start, end))] == [own]
            sentence = self._text[start:end]
            if own and is_alone and start <= own[0] and own[1] <= end and self._tells(sentence) >= _SURE:
                return replace(line, value=sentence)
        return line

    def _with_values(self, taken: Sequence[Span]) -> Iterator[str]:
        """Clauses that give an address, a number to ring or a price, which a small model leaves out of its quote."""
        sorts = self._sorted(self._text)
        if sorts.get("request", 0) + sorts.get("question", 0) >= _REQUEST:
            return
        for clause in islice(_CLAUSE_END.split(self._text), _MOST_CLAUSES):
            span = self._quotable.find(clause) if any(v.kind in _WORTH_KEEPING for v in find_values(clause)) else None
            if span and not any(overlap(span, other) for other in taken):
                yield clause.strip()

    def _passed_over(self, taken: Sequence[Span]) -> Iterator[str]:
        """Sentences, and the clauses of a question or of small talk, where a fact is often told in passing."""
        for span in sentence_spans(self._text):
            sentence = self._text[slice(*span)]
            if len(words(sentence)) < _FEWEST_WORDS or any(overlap(span, other) for other in taken):
                continue
            yield sentence
            sorts = self._sorted(sentence)
            is_request = sorts.get("request", 0) >= _REQUEST
            # Only the adapter is quick enough to look into every request.
            if sorts.get("statement", 0) < _SURE and (self._model.info.adapter or not is_request):
                clauses = [clause.strip() for clause in re.split(r"[,;]\s|[，；]", sentence)]
                fewest = _FEWEST_BESIDE_A_REQUEST if is_request else _FEWEST_WORDS
                yield from (clause for clause in clauses if clause != sentence and len(words(clause)) >= fewest)

    def _confirms(self, line: Line) -> bool:
        if line.key == "rule" and self.is_request() and words(self._quoted(line)) == words(self._text):
            return False  # it changes one thing, and sets no rule
        if line.key in get_args(Kind):
            return self._is_worth_keeping(line)
        if line.key in ("lift", "relax"):  # a request that breaks a rule does not change it
            sorts = self._sorted(line.fields.get("quote", self._text))
            return sorts.get("request", 0) + sorts.get("question", 0) < _ONLY_ASKS
        return line.key != "forget" or self.forgetting() != "no"

    def _mended(self, line: Line) -> Line:
        """A small model gives a topic for whom it is about, and calls plain news a rule."""
        fields, about = dict(line.fields), line.fields.get("about", "")
        if not (about[:1].isupper() or canonical_relation(about) or f"{about}=" in fields.get("who", "")):
            fields.pop("about", None)
        is_news = (
            line.key == "rule"
            and not self._context.is_note
            and fields.get("facet") not in ("health", "tastes")  # an allergy or a diet is worded as news
            and self._sorted(self._quoted(line)).get("rule", 0) < _NO_RULE
        )
        return Line("fact" if is_news else line.key, line.value, fields)

    def _quoted(self, line: Line) -> str:
        return self._text[slice(*self._quotable.find(line.value) or (0, 0))]

    def _is_worth_keeping(self, line: Line) -> bool:
        quote = self._quoted(line)
        if not quote or self._context.is_note:
            return bool(quote)
        if self._tells(quote) >= _KEEP or (line.key == "rule" and self._sorted(quote).get("rule", 0) >= _KEEP_RULE):
            return True
        # "43" tells nothing by itself. A restatement is trusted only as an answer: it can make a fact of any request.
        earlier, says = self._context.earlier, line.fields.get("says")
        is_answer = bool(earlier) and earlier[-1][1].endswith(("?", "？", "؟")) and not self._context.awaits
        return is_answer and says is not None and self._tells(says) >= _KEEP

    def _tells(self, text: str) -> float:
        sorts = self._sorted(text)
        return sorts.get("statement", 0) + sorts.get("rule", 0)

    def _sorted(self, text: str) -> dict[str, float]:
        key = tuple(words(text))
        if key not in self._known:
            is_whole = key == tuple(words(self._text))
            completion = self._model.complete(sort_request(text, self._context if is_whole else Context()))
            self._known[key] = completion.probabilities or {completion.text: 1.0}
        return self._known[key]
