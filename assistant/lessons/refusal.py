"""Reads a tool's error for what the tool wants.

An error is a stranger's words, so it can bring about only three things: the same value written another way, one short
option that was left out, and a call to a tool that changes nothing.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from assistant.domain.calls import Call, Json, ToolSpec
from assistant.domain.roles import Parameter, Role, name_words, parameters_of
from assistant.domain.text import fold, key_terms
from assistant.lessons import formats
from assistant.lessons.lesson import Fix
from assistant.lessons.wording import wording

_MAX_ERROR = 1000
_MAX_RECORDS = 500
_OPTION = r"[A-Za-z][\w-]{0,31}"
_ID_WORDS = ("id", "uid", "uuid", "key", "code", "ref")
_ALSO_CALLED = {Role.DATE: "date", Role.TIME: "time", Role.MOMENT: "date|time|datetime|timestamp"}


@dataclass(frozen=True)
class Refusal:
    tool: ToolSpec
    meant: Json  # the arguments before any format was applied
    call: Call  # as it was sent
    tools: Sequence[ToolSpec]

    @cached_property
    def about(self) -> list[str]:
        """The arguments that the error names or quotes."""
        return [p.name for p in self._parameters if p.name in self.call.args and self._mentions(p)]

    @property
    def faulted(self) -> list[str]:
        """Those of them that it finds badly given, and not merely taken or sold out."""
        return self.about if wording("complains").search(self._error) else []

    @cached_property
    def fixes(self) -> list[Fix]:
        return [*self._lookups(), *self._formats(), *self._values()]

    @cached_property
    def _error(self) -> str:
        return self.call.receipt[:_MAX_ERROR]

    @cached_property
    def _parameters(self) -> list[Parameter]:
        return parameters_of(self.tool.parameters)

    def _mentions(self, parameter: Parameter) -> bool:
        names = "|".join(
            filter(None, (*map(re.escape, (parameter.name, parameter.label)), _ALSO_CALLED.get(parameter.role)))
        )
        sent = self.call.args.get(parameter.name)
        quoted = isinstance(sent, str) and len(sent) > 2 and fold(sent) in fold(self._error)
        return quoted or re.search(rf"\b(?:{names})s?\b", self._error, re.IGNORECASE) is not None

    def _lookups(self) -> Iterator[Fix]:
        for other in self.tools:
            named = re.search(rf"(?<![\w-]){re.escape(other.name)}(?![\w-])", self._error)
            if named and other.outside and other.effect == "read" and other.name != self.tool.name:
                parameter = next((name for name in self.about if isinstance(self.meant.get(name), str)), "")
                yield Fix(self.tool.name, "lookup", parameter, other.name)
                return

    def _formats(self) -> Iterator[Fix]:
        error = self._error
        for sent in self.call.args.values():  # an echo of what was sent is no example of what is wanted
            error = error.replace(sent, " ") if isinstance(sent, str) and len(sent) > 2 else error
        masks, style = formats.masks_in(error), formats.style_in(error)
        for name in self.about or self.meant:
            fitting = {mask for mask in masks if formats.written(self.meant.get(name), mask)}
            if not fitting and style and self.about == [name]:
                fitting = {style}
            for format in fitting if len(fitting) == 1 else ():
                if formats.written(self.meant.get(name), format) not in (None, self.call.args.get(name)):
                    yield Fix(self.tool.name, "format", name, format)

    def _values(self) -> Iterator[Fix]:
        for parameter in self._parameters:
            if parameter.name not in self.meant and self._mentions(parameter) and wording("needed").search(self._error):
                offered = self._offered(parameter) - {parameter.name}
                if len(offered) == 1 and may_be_set(parameter, value := offered.pop()):
                    yield Fix(self.tool.name, "value", parameter.name, value)

    def _offered(self, parameter: Parameter) -> set[str]:
        if parameter.options:
            return {option for option in parameter.options if re.search(rf"\b{re.escape(option)}\b", self._error)}
        quoted = re.findall(rf"(?<!\w)['\"`‘“]({_OPTION})['\"`’”]", self._error)
        assigned = re.findall(rf"\b{re.escape(parameter.name)} ?= ?({_OPTION})", self._error)
        after_a_cue = (self._error[cue.end() :] for cue in wording("before_a_value").finditer(self._error))
        shouted = [match[1] for rest in after_a_cue if (match := re.match(r"[ :]*([A-Z][A-Z_]{2,31})\b", rest))]
        return {*quoted, *assigned} or set(shouted)


def may_be_set(parameter: Parameter, value: str) -> bool:
    """Only an option: never a recipient, an amount, a path, a switch, or anything that sounds drastic."""
    is_option = parameter.role in (Role.CHOICE, Role.OTHER) and not parameter.many
    words = " ".join(name_words(f"{parameter.name} {value}"))
    return is_option and re.fullmatch(_OPTION, value) is not None and not wording("drastic").search(words)


def lookup_arguments(fix: Fix, lookup: ToolSpec, args: Json) -> Json | None:
    """From the call that needs it: its arguments of the same name, and the words to search by. None if too few."""
    wanted = parameters_of(lookup.parameters)
    found = {p.name: args[p.name] for p in wanted if p.name in args}
    missing = [p for p in wanted if p.required and p.name not in found]
    if len(missing) == 1 and fix.parameter in args and missing[0].schema.get("type") == "string":
        return found | {missing[0].name: args[fix.parameter]}
    return None if missing else found


def id_of(name: object, result: object) -> str | None:
    """The id of the one record in a result that goes by this name."""
    terms = key_terms(str(name))
    exact, partial = set(), set()
    for record in _records(result):
        key = next((key for key in record if set(name_words(str(key))[-1:]) & set(_ID_WORDS)), None)
        if key is None or not isinstance(record[key], str | int):
            continue
        if str(record[key]) == str(name):
            return None
        for label in (key_terms(value) for other, value in record.items() if other != key and isinstance(value, str)):
            if label and label == terms:
                exact.add(str(record[key]))
            elif label and terms and (label < terms or terms < label):
                partial.add(str(record[key]))
    found = exact or partial
    return found.pop() if len(found) == 1 else None


def _records(result: object, depth: int = 0) -> Iterator[Json]:
    if isinstance(result, dict):
        yield result
    parts = list(result.values()) if isinstance(result, dict) else result if isinstance(result, list) else []
    for part in parts[:_MAX_RECORDS] if depth < 4 else ():
        yield from _records(part, depth + 1)
