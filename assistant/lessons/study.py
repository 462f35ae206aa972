"""From one past turn to what the bank should take from it: judge, then distil. Nothing is written here."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from assistant.domain.calls import ToolSpec
from assistant.domain.mechanisms import Mechanisms
from assistant.domain.text import shorten
from assistant.lessons import fixes
from assistant.lessons.bank import Bank
from assistant.lessons.distil import MAX_LESSONS, distil
from assistant.lessons.episode import Episode, in_brief
from assistant.lessons.judge import belief, has_no_verdict, succeeded
from assistant.lessons.lesson import Lesson
from assistant.lessons.screen import objection
from assistant.models.protocols import ChatModel


@dataclass(frozen=True)
class Findings:
    lessons: list[Lesson] = field(default_factory=list)
    helped: dict[int, bool] = field(default_factory=dict)  # by the id of each lesson that the turn used


def study(
    episode: Episode,
    bank: Bank,
    tools: Sequence[ToolSpec],
    mechanisms: Mechanisms,
    model: ChatModel | None,
    advises: bool,
) -> Findings:
    """With no model, only what code can read from the trace."""
    request = shorten(episode.request, 160)
    if mechanisms.keeps == "trajectories":
        return Findings([Lesson("A past turn", request, f"{request}\n{episode.account()}", "trajectory")])
    applied = bank.many(id for step in episode.steps for id in step.lesson_ids)
    helped = fixes.how_they_fared(episode, applied)
    lessons = [] if episode.disowned else fixes.taught_by(episode, tools, model)
    if mechanisms.keeps == "examples":
        example = f"“{request}” was done right by: {'; '.join(map(in_brief, episode.confirmed))}"
        return Findings(
            lessons + [Lesson("An example", request, example, "trajectory")] * bool(episode.confirmed), helped
        )
    # One call that ran at once shows no strategy, and a smooth turn that had advice shows no new one.
    is_new = len(episode.steps) > 1 and not episode.advice_ids
    is_instructive = is_new or episode.disowned or episode.stumbled or episode.rehearsed is not None
    if model and advises and not has_no_verdict(episode) and (is_instructive or episode.advice_ids):
        success = succeeded(episode, model)
        helped |= dict.fromkeys(episode.advice_ids, success)
        if is_instructive and (success or mechanisms.keeps != "successes"):
            written = _in_words(episode, success, mechanisms.contrast, model)
            lessons += [lesson for lesson in written if not objection(lesson, episode, tools, model)][:MAX_LESSONS]
    if mechanisms.keeps == "successes":
        lessons = [lesson for lesson in lessons if lesson.origin != "failure"]
    return Findings(lessons, helped)


def _in_words(episode: Episode, success: bool, contrast: bool, model: ChatModel) -> Iterator[Lesson]:
    request, rehearsed = episode.request, episode.rehearsed
    others = (
        dict.fromkeys(a for a in rehearsed.attempts if a != rehearsed.attempts[rehearsed.chosen]) if rehearsed else {}
    )
    account = "\n".join(
        [*(f"note to self: {note}" for note in (rehearsed.notes if rehearsed else ())), episode.account()]
    )
    if others and contrast:
        passed_over = "".join(f"Passed over:\n{other}\n" for other in others)
        outcome = "went well" if success else "went badly"
        yield from distil(request, f"{passed_over}Chosen, and it {outcome}:\n{account}", "contrast", model)
        return
    yield from distil(request, account, "success" if success else "failure", model)
    for other in others:
        yield from distil(request, other, "success" if belief(request, other, model) >= 0.5 else "failure", model)
