"""What a turn shows about its tools: which fixes it teaches, and how those that it used fared."""

from collections.abc import Iterator, Sequence

from assistant.domain.calls import Call, ToolSpec
from assistant.lessons import formats
from assistant.lessons.episode import Episode, Step
from assistant.lessons.lesson import Fix, Lesson
from assistant.lessons.lookups import id_of
from assistant.lessons.refusal import Refusal
from assistant.models.protocols import ChatModel


def taught_by(episode: Episode, tools: Sequence[ToolSpec], model: ChatModel | None) -> list[Lesson]:
    """From each refusal and the call that then worked.

    Where none worked only a stated format is kept: it is the one thing that is harmless to take on a tool's word.
    """
    outside = {tool.name: tool for tool in tools if tool.outside}
    lessons: dict[object, Lesson] = {}
    for position, step in enumerate(episode.steps):
        if step.call.status != "failed" or step.call.tool not in outside:
            continue
        refusal = Refusal(outside[step.call.tool], step.meant, step.call, tools)
        stated = refusal.read(model).fixes if model else ()
        if (worked := _next_success(episode.steps, position)) is None:
            lessons |= {fix.slot: Lesson.of(fix, "failure") for fix in stated if fix.kind == "format"}
        else:
            meanwhile = [each.call for each in episode.steps[position:worked] if each.call.status == "done"]
            reads = [call for call in meanwhile if call.effect == "read" and call.tool in outside]
            proved = _proved(refusal, stated, reads, episode.steps[worked])
            lessons |= {fix.slot: Lesson.of(fix, "success") for fix in proved}
    return list(lessons.values())


def _proved(refusal: Refusal, stated: Sequence[Fix], reads: Sequence[Call], worked: Step) -> Iterator[Fix]:
    tool, meant, sent = refusal.tool.name, refusal.meant, worked.call.args
    changed = [name for name in meant if name in sent and sent[name] != refusal.call.args.get(name)]
    for name in changed:
        named = [fix.value for fix in stated if fix.kind == "format" and fix.parameter == name]
        borne_out = [format for format in named if formats.written(meant[name], format) == sent[name]]
        if format := next(iter(borne_out), None) or formats.between(meant[name], sent[name]):
            yield Fix(tool, "format", name, format)
    for read in reads:
        parameter = next((name for name in changed if id_of(meant[name], read.result) == str(sent[name])), "")
        if parameter or any(fix.kind == "lookup" and fix.value == read.tool for fix in stated):
            yield Fix(tool, "lookup", parameter, read.tool)
    yield from (fix for fix in stated if fix.kind == "value" and sent.get(fix.parameter) == fix.value)


def how_they_fared(episode: Episode, lessons: Sequence[Lesson]) -> dict[int, bool]:
    """A fix helped if its call ran and stood. It harmed if the user took that back, or the call ran only without it."""
    fared = {}
    for lesson in lessons:
        position = max(i for i, step in enumerate(episode.steps) if lesson.id in step.lesson_ids)
        call = episode.steps[position].call
        is_its_own_tool = lesson.fix is not None and lesson.fix.tool == call.tool
        if call.status == "done":
            fared[lesson.id] = not episode.disowned
        elif call.status == "failed" and is_its_own_tool and _next_success(episode.steps, position) is not None:
            fared[lesson.id] = False
    return fared


def _next_success(steps: Sequence[Step], position: int) -> int | None:
    wanted = (steps[position].call.tool, "done")
    return next((i for i in range(position, len(steps)) if (steps[i].call.tool, steps[i].call.status) == wanted), None)
