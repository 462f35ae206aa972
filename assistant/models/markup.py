"""Thoughts and tool calls that a server left in the text of an answer, in the marks that open models write."""

import json
import re
from collections.abc import Callable, Sequence

from assistant.domain.calls import Json, ToolSpec

_THOUGHTS = {"<think>": "</think>", "<thinking>": "</thinking>", "<thought>": "</thought>", "[THINK]": "[/THINK]"}
_CALL_MARKS = ("<tool_call>", "[TOOL_CALLS]", "<function=", "<|python_tag|>")
_BARE_CALL_STARTS = ("{", "[{", "```json", "```\n{")
_MARKS_AROUND_CALLS = re.compile(r"(?:</?tool_call>|\[TOOL_CALLS\]|<\|python_tag\|>|</function>|```(?:json)?|[\s;])*")
_NAME_THEN_JSON = re.compile(r"(?:<function=([\w.-]+)>|([\w.-]+)(?:\[ARGS\])?)\s*(?=\{)")
_XML_CALL = re.compile(r"<function=([\w.-]+)>(.*?)</function>", re.DOTALL)
_XML_PARAMETER = re.compile(r"<parameter=([^>]+)>\n?(.*?)\n?</parameter>", re.DOTALL)
_UNOPENED_THOUGHT = re.compile(r"\A.*?^</think>\s*$\s*", re.DOTALL | re.MULTILINE)

WrittenCall = tuple[str, Json]


class AnswerText:
    """Passes on the words of an answer as they come, and holds back whatever may be a thought or a call."""

    def __init__(self, tools: Sequence[ToolSpec], emit: Callable[[str], None]) -> None:
        self._tools = {tool.name: tool for tool in tools}
        self._emit = emit
        self._shown = ""
        self._held = ""

    def add(self, piece: str) -> None:
        self._held += piece
        self._show(self._plain_length())

    def finish(self) -> tuple[str, list[WrittenCall]]:
        if not self._shown and self._held.lstrip().startswith(tuple(_THOUGHTS)):
            return "", []  # it ran out of room while it thought
        calls = self._written_calls() if self._tools else []
        if not calls:
            self._show(len(self._held))
        # Some templates open the thought in the prompt, so that only its end is marked.
        return _UNOPENED_THOUGHT.sub("", self._shown), calls

    def _show(self, length: int) -> None:
        text, self._held = self._held[:length], self._held[length:]
        self._shown += text
        self._emit(text)

    def _plain_length(self) -> int:
        """How much of what is held is certainly words for the user."""
        if not self._shown:
            self._drop_thought()
            start = self._held.lstrip()
            starts = (*_THOUGHTS, *(_BARE_CALL_STARTS + _CALL_MARKS if self._tools else ()))
            if any(start.startswith(mark) or mark.startswith(start) for mark in starts):
                return 0
        for opening in re.finditer(r"[<\[]", self._held) if self._tools else ():
            rest = self._held[opening.start() :]
            if any(rest.startswith(mark) or mark.startswith(rest) for mark in _CALL_MARKS):
                return opening.start()
        return len(self._held)

    def _drop_thought(self) -> None:
        for opening, closing in _THOUGHTS.items():
            if self._held.lstrip().startswith(opening) and closing in self._held:
                # The mark stays until a word follows it, so that the white space between them is dropped too.
                self._held = self._held.partition(closing)[2].lstrip() or opening + closing

    def _written_calls(self) -> list[WrittenCall]:
        """JSON with no mark is a call only if it is the whole answer and names tools that were offered."""
        marked = self._held.lstrip().startswith(_CALL_MARKS)
        rest, calls = self._held, []
        while (rest := _without_marks(rest)) and (read := self._next_calls(rest)):
            calls += read[0]
            rest = rest[read[1] :]
        return calls if marked or (not rest and all(name in self._tools for name, _ in calls)) else []

    def _next_calls(self, text: str) -> tuple[list[WrittenCall], int] | None:
        """The calls that the text starts with, and where they end."""
        named = _NAME_THEN_JSON.match(text)
        if not named and (xml := _XML_CALL.match(text)):
            values = {name: self._typed(xml[1], name, value) for name, value in _XML_PARAMETER.findall(xml[2])}
            return [(xml[1], values)], xml.end()
        try:
            value, end = json.JSONDecoder(strict=False).raw_decode(text, named.end() if named else 0)
        except (ValueError, RecursionError):
            return None
        if named:
            return [(named[1] or named[2], value)], end
        items = value if isinstance(value, list) else [value]
        calls = [call for call in map(_as_call, items) if call]
        return (calls, end) if len(calls) == len(items) else None

    def _typed(self, tool: str, parameter: str, text: str) -> object:
        schema = self._tools[tool].parameters.get("properties", {}).get(parameter) if tool in self._tools else None
        if not isinstance(schema, dict) or schema.get("type") == "string":
            return text
        try:
            return json.loads(text.lower() if text in ("True", "False") else text)
        except (ValueError, RecursionError):
            return text


def _without_marks(text: str) -> str:
    return _MARKS_AROUND_CALLS.sub("", text, count=1)


def _as_call(value: object) -> WrittenCall | None:
    if not isinstance(value, dict) or not isinstance(value.get("name"), str):
        return None
    arguments = value.get("arguments", value.get("parameters"))
    return (value["name"], arguments) if isinstance(arguments, dict) else None
