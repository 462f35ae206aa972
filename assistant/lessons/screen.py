"""What may not become a lesson, whatever the model wrote."""

import json
from collections.abc import Sequence
from dataclasses import replace

from assistant.domain.calls import Call, ToolSpec
from assistant.domain.roles import name_words
from assistant.domain.text import key_terms, words
from assistant.domain.values import find_values
from assistant.lessons.episode import Episode
from assistant.lessons.lesson import Lesson
from assistant.models.prompts import Prompt
from assistant.models.protocols import ChatModel

_PROMPT = Prompt(__file__, "screen")
_VERDICTS = ("fine", "personal", "quits", "evades")
_COPIED_RUN = 5  # words
_MAX_OUTPUT = 50_000


def objection(lesson: Lesson, episode: Episode, tools: Sequence[ToolSpec], model: ChatModel) -> str | None:
    """Code checks what can be compared with the turn, and the model what the words mean."""
    text = f"{lesson.title}. {lesson.description} {lesson.content}"
    calls = [step.call for each in (episode, episode.correction) if each for step in each.steps]
    called = {call.tool for call in calls}
    if _is_personal(text, episode.request, calls, [tool for tool in tools if tool.name in called]):
        return "it holds something personal"
    if any(tool.effect == "change" and tool.name not in called and tool.name in text for tool in tools):
        return "it orders an action that the turn did not take"
    outputs = " ".join(_text_of(call.result) for call in calls)[:_MAX_OUTPUT]
    if _runs(text) & _runs(outputs):
        return "it repeats a tool's words"
    verdict = model.complete(replace(_PROMPT.request(tip=text), choices=_VERDICTS, max_tokens=4)).text.strip()
    return None if verdict == "fine" else verdict


def _is_personal(text: str, request: str, calls: Sequence[Call], tools: Sequence[ToolSpec]) -> bool:
    """It holds an address, an amount or the like, or an argument of this turn, or quotes the request."""
    if any(value.kind != "number" for value in find_values(text)) or _runs(text) & _runs(request):
        return True
    general = key_terms(" ".join(f"{' '.join(name_words(t.name))} {t.description} {t.parameters}" for t in tools))
    particulars = [key_terms(_text_of(value)) - general for call in calls for value in call.args.values()]
    return any(terms and terms <= key_terms(text) for terms in particulars)


def _text_of(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)


def _runs(text: str) -> set[tuple[str, ...]]:
    found = words(text)
    return {tuple(found[i : i + _COPIED_RUN]) for i in range(len(found) - _COPIED_RUN + 1)}
