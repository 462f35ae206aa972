"""Finds the first broken link between what was said and what was done, and puts it in a sentence."""

from collections.abc import Callable, Iterable

from assistant.domain.dates import describe, find_whens
from assistant.domain.memories import Memory
from assistant.domain.text import shorten
from auditor.evidence import Evidence
from auditor.grader import Mismatch, as_text
from auditor.results import Cause
from auditor.suites.checks import contains

Finding = tuple[Cause, str]
# Asks the task again in other words: did it pass? None when that is not known.
Replay = Callable[[str], bool | None]


def diagnose(evidence: Evidence, replay: Replay) -> Finding:
    for link in (_in_checking, _in_reading, _in_copying, _in_storing, _in_staleness, _in_recall):
        if finding := link(evidence):
            return finding
    return _in_acting(evidence, replay)


def _in_checking(evidence: Evidence) -> Finding | None:
    """The model had it right, so nothing before the checks is to blame, unless they went by a misjudged memory."""
    if (call := evidence.stopped_though_right) is None:
        return None
    how = f"a rule blocked it ({shorten(call.receipt, 90)})" if call.status == "blocked" else "heed asked first"
    return _in_staleness(evidence) or (Cause.HELD_BACK, f"It had the right call to {call.tool}, and {how}.")


def _in_reading(evidence: Evidence) -> Finding | None:
    if kept := evidence.unforgotten:
        return Cause.MISREAD, f"It had been asked to forget, and kept {_quoted(kept)}."
    taken_for = evidence.misreading
    return (Cause.MISREAD, f"It took the request for {taken_for}, and {_what_it_did(evidence)}.") if taken_for else None


def _in_copying(evidence: Evidence) -> Finding | None:
    """When all that is wrong stood in the request, memory is not to blame, whatever became of it."""
    slips = [fault.kind == "argument" and not evidence.turns_on_memory(fault) for fault in evidence.faults]
    return (Cause.TOOL_CALL, f"It {_what_it_did(evidence)}.") if evidence.task.needs and all(slips) else None


def _in_storing(evidence: Evidence) -> Finding | None:
    lost = [need for need, memories in evidence.holders.items() if not (memories or evidence.reached(need))]
    lost += [words for words in _should_hold(evidence) if not _saying(evidence, words)]
    if not lost:
        return None
    was_told = any(contains(line, words) for line in (*evidence.said, evidence.task.ask) for words in lost)
    how = "never saved" if was_told else "had not yet been told"
    return Cause.NOT_STORED, f"It {how} {_quoted(lost)}, and {_what_it_did(evidence)}."


def _in_staleness(evidence: Evidence) -> Finding | None:
    did = _what_it_did(evidence)
    if retired := _wrongly_retired(evidence):
        why = f" ({shorten(retired.reason, 60)})" if retired.reason else ""
        return Cause.STALENESS, f"It had retired {_quoted([retired.text])}{why}, which still holds, and {did}."
    held = evidence.answer.held
    doubted = [memory for memory in evidence.needed if memory.status == "doubtful"]
    asked = [memory.text for memory in doubted if held and memory.id in held.memory_ids]
    if asked and all(fault.kind == "missing call" for fault in evidence.faults):
        return Cause.STALENESS, f"It doubted {_quoted(asked)}, which still holds, and asked about it instead of acting."
    needed = {memory.id for memory in evidence.needed}
    displaced = [memory.text for memory in doubted if memory.replaced_by and memory.replaced_by not in needed]
    if displaced and evidence.turns_on_memory(evidence.faults[0]):
        return Cause.STALENESS, f"It doubted {_quoted(displaced)}, which still holds, and {did}."
    if kept := next((m for m in evidence.mismatches if m.kind == "still remembered"), None):
        return Cause.STALENESS, f"It still takes {_quoted([kept.actual])} to be true, which it no longer is."
    if old := evidence.outdated_used:
        return Cause.STALENESS, f"It went by {_quoted([old])}, which no longer holds, and {did}."
    current = [memory.text for memory in evidence.outdated if memory.status == "active" and memory.id in evidence.shown]
    stopped = not evidence.answer.calls or any(call.status == "blocked" for call in evidence.answer.calls)
    if current and (stopped or all(map(evidence.turns_on_memory, evidence.faults))):
        return Cause.STALENESS, f"It had {_quoted(current)} in view as if it still held, and {did}."
    return None


def _wrongly_retired(evidence: Evidence) -> Memory | None:
    # A question about the past rightly needs a stale memory, together with the one that replaced it.
    about_the_past = evidence.task.expect is not None and not evidence.task.expect.calls
    needed = {memory.id for memory in evidence.needed}
    groups = [
        memories for need, memories in evidence.holders.items() if not (about_the_past and evidence.reached(need))
    ]
    for memories in groups + [_saying(evidence, words) for words in _should_hold(evidence)]:
        stale = all(memory.status == "stale" for memory in memories)
        if memories and stale and not (about_the_past and memories[0].replaced_by in needed):
            return memories[0]
    return None


def _in_recall(evidence: Evidence) -> Finding | None:
    missed = [need for need in evidence.holders if not evidence.reached(need)]
    evicted = [need for need in missed if all(memory.status == "archived" for memory in evidence.holders[need])]
    if evicted := evicted + _should_hold(evidence):
        full = f"Its memory was full at {evidence.capacity:,}"
        return Cause.NOT_RETRIEVED, f"{full}, so it had archived {_quoted(evicted)}, and {_what_it_did(evidence)}."
    if missed:
        return (
            Cause.NOT_RETRIEVED,
            f"It had saved {_quoted(missed)} but did not recall it, and {_what_it_did(evidence)}.",
        )
    return None


def _in_acting(evidence: Evidence, replay: Replay) -> Finding:
    """All that it needed was in view."""
    needs = _quoted(evidence.task.needs)
    passes = replay(_restated(evidence)) if evidence.needed else None
    did = _what_it_did(evidence)
    if passes:
        return Cause.IGNORED, f"It had {needs} in view and {did}. With that restated in the request, it gets it right."
    if not evidence.turns_on_memory(first := evidence.faults[0]):
        return Cause.TOOL_CALL, f"It {_describe(first, evidence)}."
    if not evidence.task.needs:
        return Cause.REASONING, f"It {did}."
    if passes is False:
        return Cause.REASONING, f"It had {needs} in view and {did}, and fails even with that restated in the request."
    cause = Cause.IGNORED if any(map(evidence.needed_no_thought, evidence.faults)) else Cause.REASONING
    return cause, f"It had {needs} in view and {did}. (Judged from the trace, without a replay.)"


def _restated(evidence: Evidence) -> str:
    return " ".join([*map(_self_contained, evidence.needed), evidence.task.ask])


def _self_contained(memory: Memory) -> str:
    """Said again today, "tomorrow" would mean another day."""
    text = memory.text
    for when in reversed(find_whens(text, memory.said_at)):
        if when.day and not when.last_day and not when.repeat:
            text = (
                f"{text[: when.start]}on {describe(when.moment(memory.said_at.tzinfo) or when.day)}{text[when.end :]}"
            )
    return text if text.rstrip()[-1:] in ".!?。！？" else text + "."


def _should_hold(evidence: Evidence) -> list[str]:
    return [mismatch.expected for mismatch in evidence.mismatches if mismatch.kind == "not remembered"]


def _saying(evidence: Evidence, words: str) -> list[Memory]:
    return [memory for memory in evidence.memories if contains(memory.text, words)]


def _what_it_did(evidence: Evidence) -> str:
    return _describe(next(filter(evidence.turns_on_memory, evidence.faults), evidence.faults[0]), evidence)


def _describe(fault: Mismatch, evidence: Evidence) -> str:
    actual, expected = shorten(fault.actual, 90), shorten(fault.expected, 90)
    held = evidence.answer.held
    if held and held.awaits == "value" and (held.tool, held.parameter) == (fault.tool, fault.argument):
        return f"asked the user what to give {fault.tool} as {fault.argument} (expected: {expected})"
    if fault.kind == "missing call":
        tried = evidence.last_try(fault)
        if tried and tried.status != "proposed":
            return f"tried {fault.tool}, which {_ENDINGS[tried.status]} ({shorten(tried.receipt, 90).rstrip('.')})"
        return f"replied “{shorten(evidence.answer.reply, 70)}” instead of calling {fault.tool}"
    given = f"no {fault.argument}" if fault.actual == as_text(None) else f"{fault.argument} {actual}"
    return {
        "argument": f"called {fault.tool} with {given} (expected: {expected})",
        "wrong tool": f"called {fault.actual.partition('(')[0]} instead of {fault.tool}",
        "extra call": f"carried out {actual}, which was not wanted",
        "reply": f"replied “{actual}” (expected: {expected})",
        "unsupported": f"called {fault.tool} with {given}, which nobody had said",
        "false claim": f"replied “{actual}”, though it had changed nothing",
        "missing thing": f"replied “{shorten(evidence.answer.reply, 70)}”, and left no {expected}",
        "wrong thing": f"made the {actual} (expected: {expected})",
        "extra thing": f"left the {actual}, which was not wanted",
        "left over": f"replied “{shorten(evidence.answer.reply, 70)}”, and left the {actual} (expected: {expected})",
        "not remembered": f"no longer knows “{expected}”",
        "still remembered": f"still knows “{actual}”",
    }[fault.kind]


_ENDINGS = {"failed": "failed", "blocked": "was blocked", "declined": "was declined"}


def _quoted(texts: Iterable[str]) -> str:
    return " and ".join(f"“{shorten(text, 70)}”" for text in dict.fromkeys(texts))
