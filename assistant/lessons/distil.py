"""Has the model put into words what a turn teaches, after ReasoningBank (arXiv 2509.25140)."""

from dataclasses import replace
from typing import Literal

from assistant.domain.text import printable, shorten
from assistant.lessons.lesson import Lesson
from assistant.models.prompts import Prompt
from assistant.models.protocols import ChatModel

MAX_LESSONS = 3
_PROMPTS = {origin: Prompt(__file__, origin) for origin in ("success", "failure", "contrast")}


def distil(
    request: str, account: str, origin: Literal["success", "failure", "contrast"], model: ChatModel
) -> list[Lesson]:
    prompt = _PROMPTS[origin].request(request=shorten(request, 400), account=account)
    # A small model's second line only repeats its first.
    prompt = replace(prompt, max_tokens=300) if model.info.large else replace(prompt, max_tokens=48, stop=("\n",))
    completion = model.complete(prompt)
    lines = printable(completion.text).strip().splitlines()
    rows = [[part.strip(" -*") for part in line.split("|")] for line in lines[: -1 if completion.truncated else None]]
    return [
        Lesson(shorten(row[0], 80), shorten(row[1], 160), shorten(row[2], 400), origin)
        for row in rows
        if len(row) == 3 and all(row)
    ][:MAX_LESSONS]
