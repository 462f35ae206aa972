"""What a server returns, made safe to keep: bounded, and with secrets masked."""

import json
from contextlib import suppress
from typing import Any

from assistant.domain.text import shorten, storable
from assistant.memory.secrets import mask
from assistant.tools.tool import Outcome, ToolError

MAX_OUTPUT_CHARACTERS = 16_000


def outcome_of(answer: Any) -> Outcome:
    text = "\n".join(map(_text_of, answer.content))
    if not text and answer.structured_content is not None:
        text = json.dumps(answer.structured_content, ensure_ascii=False)
    # Masked with some to spare, so that the cut does not leave half a secret that no longer looks like one.
    kept = mask(storable(text[: 2 * MAX_OUTPUT_CHARACTERS]))[:MAX_OUTPUT_CHARACTERS]
    if answer.is_error:
        raise ToolError(shorten(kept, 500) or "The tool failed and gave no reason.")
    if len(text) > MAX_OUTPUT_CHARACTERS:
        return Outcome(f"{kept}\n[cut: the tool returned {len(text):,} characters]")
    with suppress(ValueError, RecursionError):
        if isinstance(data := json.loads(kept), dict | list):
            # Escapes can hide text that cannot be stored; nesting too deep to dump again stays text.
            return Outcome(json.loads(storable(json.dumps(data, ensure_ascii=False, allow_nan=False))))
    return Outcome(kept)


def _text_of(block: Any) -> str:
    if block.type == "resource_link":
        return str(block.uri)
    return str(getattr(block.resource if block.type == "resource" else block, "text", f"[{block.type}]"))
