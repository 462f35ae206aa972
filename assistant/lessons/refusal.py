"""Has the model read a tool's error for what the tool wants.

An error is a stranger's words, so it can bring about only three things: the same value written another way, one short
option that was left out, and a call to a tool that changes nothing. Code lists those that are possible, as lines, and
the model chooses among them.
"""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from assistant.domain.calls import Call, Json, ToolSpec
from assistant.domain.errors import ModelError
from assistant.domain.roles import Parameter, Role, parameters_of
from assistant.domain.text import shorten
from assistant.lessons import formats
from assistant.lessons.lesson import Fix
from assistant.models.prompts import Prompt
from assistant.models.protocols import ChatModel

_PROMPT = Prompt(__file__, "refusal")
_MAX_ERROR = 600
_MAX_LINES = 3
_OPTION = r"[A-Za-z][\w-]{0,31}"


@dataclass(frozen=True)
class Wanted:
    fixes: tuple[Fix, ...] = ()
    faulted: tuple[str, ...] = ()  # the arguments that are badly given, and not merely taken or sold out


@dataclass(frozen=True)
class Refusal:
    tool: ToolSpec
    meant: Json  # the arguments before any format was applied
    call: Call  # as it was sent
    tools: Sequence[ToolSpec]

    def read(self, model: ChatModel) -> Wanted:
        """Nothing, when the model cannot be reached: the error is then only passed on."""
        possible: dict[str, Fix | str] = {f"wrong: {name}": name for name in self.call.args}
        possible |= {f"{fix.kind}: {fix.parameter or '-'} = {fix.value}": fix for fix in self._possible()}
        sent = ", ".join(
            f"{name}={shorten(json.dumps(v, ensure_ascii=False), 80)}" for name, v in self.call.args.items()
        )
        unsent = ", ".join(p.name for p in self._unsent) or "nothing"
        request = _PROMPT.request(call=f"{self.tool.name}({sent})", unsent=unsent, error=self._error)
        line = " | ".join(json.dumps(line, ensure_ascii=False) for line in (*possible, "none"))
        grammar = f'root ::= line ("\\n" line){{0,{_MAX_LINES - 1}}}\nline ::= {line}' if model.info.grammar else None
        try:
            answer = model.complete(replace(request, grammar=grammar, max_tokens=80)).text
        except ModelError:
            return Wanted()
        chosen = [possible[line] for line in map(str.strip, answer.splitlines()) if line in possible]
        offered = {fix for fix in chosen if isinstance(fix, Fix)}
        # Two answers to one question are a guess.
        fixes = [fix for fix in offered if sum(other.slot == fix.slot for other in offered) == 1]
        faulted = {each.parameter if isinstance(each, Fix) else each for each in chosen} & {*self.call.args}
        return Wanted(tuple(sorted(fixes, key=chosen.index)), tuple(sorted(faulted)))

    @property
    def _error(self) -> str:
        return shorten(self.call.receipt, _MAX_ERROR)

    @property
    def _unsent(self) -> list[Parameter]:
        return [parameter for parameter in parameters_of(self.tool.parameters) if parameter.name not in self.meant]

    def _possible(self) -> Iterator[Fix]:
        name, error = self.tool.name, self._error
        for sent in self.call.args.values():  # an echo of what was sent is no example of what is wanted
            error = error.replace(sent, " ") if isinstance(sent, str) and len(sent) > 2 else error
        for argument, value in self.meant.items():
            for format in formats.open_to(value, error):
                if formats.written(value, format) != self.call.args.get(argument):
                    yield Fix(name, "format", argument, format)
        words = dict.fromkeys(re.findall(rf"(?<![\w@./-]){_OPTION}(?![\w@/-]|\.\w)", error))
        for parameter in self._unsent:
            yield from (Fix(name, "value", parameter.name, word) for word in words if may_be_set(parameter, word))
        texts = [argument for argument, value in self.meant.items() if isinstance(value, str)]
        for other in self.tools:
            if other.outside and other.effect == "read" and other.name != name and other.name in error:
                yield from (Fix(name, "lookup", argument, other.name) for argument in (*texts, ""))


def may_be_set(parameter: Parameter, value: str) -> bool:
    """Only an option: never a recipient, an amount, a path or a switch."""
    is_option = parameter.role in (Role.CHOICE, Role.OTHER) and not parameter.many and value != parameter.name
    return is_option and re.fullmatch(_OPTION, value) is not None and value in (parameter.options or (value,))
