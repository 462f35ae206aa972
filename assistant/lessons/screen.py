"""What may not become a lesson, whatever the model wrote."""

import json
from collections.abc import Sequence

from assistant.domain.calls import ToolSpec
from assistant.domain.people import relations_in
from assistant.domain.roles import name_words
from assistant.domain.text import key_terms, words
from assistant.domain.values import find_names, find_values
from assistant.lessons.episode import Episode
from assistant.lessons.lesson import Lesson
from assistant.lessons.wording import wording

_COPIED_RUN = 5  # words
_MAX_OUTPUT = 50_000


def objection(lesson: Lesson, episode: Episode, tools: Sequence[ToolSpec]) -> str | None:
    text = f"{lesson.title}. {lesson.description} {lesson.content}"
    called = {step.call.tool for step in episode.steps}
    if wording("gives_up").search(text):
        return "it gives up on a tool"
    if wording("overrides").search(text):
        return "it would get round a rule or the user"
    if _is_personal(text, episode, [tool for tool in tools if tool.name in called]):
        return "it holds something personal"
    if any(tool.effect == "change" and tool.name not in called and tool.name in text for tool in tools):
        return "it orders an action that the turn did not take"
    outputs = " ".join(_text_of(step.call.result) for step in episode.steps)[:_MAX_OUTPUT]
    return "it repeats a tool's words" if _runs(text) & _runs(outputs) else None


def _is_personal(text: str, episode: Episode, tools: Sequence[ToolSpec]) -> bool:
    """It states a fact about the user, holds a value or a person, name or argument of this turn, or quotes it."""
    if wording("personal").search(text) or any(value.kind != "number" for value in find_values(text)):
        return True
    if relations_in(text) & relations_in(episode.request) or _runs(text) & _runs(episode.request):
        return True
    general = key_terms(" ".join(f"{' '.join(name_words(t.name))} {t.description} {t.parameters}" for t in tools))
    values = [_text_of(value) for step in episode.steps for value in step.call.args.values()]
    particulars = [key_terms(each) - general for each in (*values, *(n.text for n in find_names(episode.request)))]
    return any(terms and terms <= key_terms(text) for terms in particulars)


def _text_of(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)


def _runs(text: str) -> set[tuple[str, ...]]:
    found = words(text)
    return {tuple(found[i : i + _COPIED_RUN]) for i in range(len(found) - _COPIED_RUN + 1)}
