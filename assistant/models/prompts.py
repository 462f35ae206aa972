"""Prompts are text files in a `prompts` folder beside the step that uses them.

A line `### system`, `### user` or `### assistant` opens a message. `$name` is filled in when the prompt is used.
"""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from string import Template
from typing import Any

from assistant.models.protocols import ChatMessage, Request

_HEADING = re.compile(r"^### (system|user|assistant)\n", re.MULTILINE)


@dataclass(frozen=True)
class Prompt:
    beside: str  # the `__file__` of the step
    name: str

    @cached_property
    def _templates(self) -> list[tuple[Any, Template]]:
        parts = _HEADING.split((Path(self.beside).parent / "prompts" / f"{self.name}.txt").read_text(encoding="utf-8"))
        return [(role, Template(text.strip())) for role, text in zip(parts[1::2], parts[2::2], strict=True)]

    def request(self, **values: str) -> Request:
        """The filled prompt. Set the other fields with `dataclasses.replace`."""
        messages = tuple(ChatMessage(role, text.safe_substitute(values).strip()) for role, text in self._templates)
        varying = (i for i, (_, text) in enumerate(self._templates) if set(text.get_identifiers()) & set(values))
        return Request(self.name, messages, fixed=next(varying, len(messages)))
