"""A second opinion on a small model's reading, from one token whose probability can be weighed.

Asked what to keep, a small model finds something in nearly every message. Asked what sort of thing some words are, it
is mostly right, and its probabilities show when it is unsure. docs/reading.md says how the thresholds were set.
"""

from dataclasses import replace
from typing import Literal, get_args

from assistant.domain.memories import Kind
from assistant.domain.text import shorten, words
from assistant.models.prompts import Prompt
from assistant.models.protocols import ChatModel
from assistant.reading.quotes import Quotable
from assistant.reading.reading import Context
from assistant.reading.verify import Line

_SORT = Prompt(__file__, "sort")
_SORTS = ("request", "question", "statement", "rule", "chat", "forget")
_MAY_FORGET, _MUST_FORGET = 0.3, 0.9
_KEEP, _KEEP_RULE = 0.6, 0.15  # a rule that is lost costs more than one that must be undone
_REQUEST, _ONLY_ASKS = 0.7, 0.95
_WIDTH = 400
_AFTER = "(heed has just done something) "


class Sorter:
    """For one message."""

    def __init__(self, text: str, context: Context, model: ChatModel) -> None:
        self._text = text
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
        return sorts.get("request", 0) >= _REQUEST and sorts.get("rule", 0) < _KEEP_RULE

    def confirms(self, line: Line) -> bool:
        """False when the line's words are something else once they are seen alone."""
        if line.key in get_args(Kind):
            return self._is_worth_keeping(line)
        if line.key in ("lift", "relax"):  # a request that breaks a rule does not change it
            sorts = self._sorted(line.fields.get("quote", self._text))
            return sorts.get("request", 0) + sorts.get("question", 0) < _ONLY_ASKS
        return line.key != "forget" or self.forgetting() != "no"

    def _is_worth_keeping(self, line: Line) -> bool:
        span = Quotable(self._text).find(line.value)
        if span is None or self._context.is_note:
            return span is not None
        quote = self._text[slice(*span)]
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
            follows = self._context.has_acted and key == tuple(words(self._text))
            request = replace(_SORT.request(message=_AFTER * follows + shorten(text, _WIDTH)), choices=_SORTS)
            completion = self._model.complete(request)
            self._known[key] = completion.probabilities or {completion.text: 1.0}
        return self._known[key]
