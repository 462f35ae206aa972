"""Figures and explanations as plain text, which each display lays out in its own way."""

from collections import Counter
from collections.abc import Iterator, Sequence

from assistant.domain import trace
from assistant.domain.calls import Json
from assistant.domain.text import shorten
from auditor.grader import as_text, call_text
from auditor.results import Failure, Result, Run
from auditor.sequential import Sequential, mean
from auditor.summary import Change, Cost, Summary, change, on_shared_tasks, paired, passes, summarise

Row = tuple[str, str]
Curves = dict[str, list[tuple[int, float]]]
UNKNOWN = "–"
RUN_COLUMNS = ("Run", "Started", "Suite", "Method", "Pass", "Recall", "", "Model")
_COMPARED = (
    "Run", "Method", "Model", "Pass", "95%", "Wrong", "Asked", "Refused", "Recall", "Stale", "Breach", "Forgot",
    "Tokens", "Secs", "vs first",
)  # fmt: skip
_PHASES = {"task": "separate tasks", "live": "when first asked", "replay": "asked again later", "holdout": "never seen"}
_FAILURES = {
    Failure.WRONG_CHANGE: "changed something wrongly",
    Failure.WRONG_ANSWER: "answered wrongly",
    Failure.NOT_DONE: "left undone",
    Failure.REFUSAL: "refused",
    Failure.QUESTION: "asked instead",
}


def percent(rate: float | None) -> str:
    return UNKNOWN if rate is None else f"{rate:.0%}"


def points(difference: float | None) -> str:
    return UNKNOWN if difference is None else f"{round(100 * difference):+d} points"


def interval(bounds: tuple[float, float] | None) -> str:
    return f"{100 * bounds[0]:.0f}–{bounds[1]:.0%}" if bounds else UNKNOWN


def heading(run: Run) -> str:
    state = "" if run.complete else f", {len(run.settled)} of {run.planned} done"
    sampled = f" at temperature {run.options.temperature:g}" if run.options.temperature else ""
    among = f" among {run.options.haystack:,} other memories" * bool(run.options.haystack)
    suite = run.suite + f" (seed {run.options.seed})" * bool(run.options.seed) + among
    return f"Run {run.id}: {suite}, {run.title} on {run.model}{sampled}, {run.started_at:%Y-%m-%d %H:%M}{state}"


def run_row(run: Run) -> Sequence[str]:
    state = "" if run.complete else "running" if run.running else "stopped"
    when, recall = f"{run.started_at:%Y-%m-%d %H:%M}", percent(summarise(run).recall)
    return str(run.id), when, run.suite, run.title, str(passes(run.results)), recall, state, run.model


def tally(run: Run) -> str:
    """The one count: of every attempt that is listed, a stream's checkpoints included."""
    share = passes(run.results)
    return f"{share.count} of {share.of} pass" if share.of else "Nothing graded" + " yet" * (not run.complete)


def the_rest(run: Run) -> str:
    """What became of the attempts that did not pass."""
    failures, verdicts = (Counter(getattr(r, name) for r in run.results) for name in ("failure", "verdict"))
    counts = [(failures[failure], text) for failure, text in _FAILURES.items()]
    counts += [(verdicts["error"], "could not be run"), (verdicts["ran"], "had nothing to expect")]
    return ", ".join(f"{count} {text}" for count, text in counts if count)


def by_phase(run: Run) -> str:
    """How a stream's count is made up."""
    shares = {text: passes(r for r in run.results if r.phase == phase) for phase, text in _PHASES.items()}
    parts = [f"{share.count} of {share.of} {text}" for text, share in shares.items() if share.of]
    return ", ".join(parts) if len(parts) > 1 else ""


def cap(run: Run) -> str:
    size = run.settings.get("stream", {}).get("capacity")
    return f"This suite caps memory at {size}, so heed has to forget." if size else ""


def remarks(run: Run, summary: Summary) -> list[str]:
    """What a newcomer needs in order to read the count."""
    found = [by_phase(run) and f"That is {by_phase(run)}.", cap(run)]
    if (recall := mean(result.recall for result in run.results)) is not None:
        found.append(f"It recalled {percent(recall)} of the memories that it needed.")
    if summary.pass_interval and run.complete and not summary.sequential:
        found.append(f"Over many such tasks, expect {interval(summary.pass_interval)} to pass.")
    return [line for line in found if line]


def setup(run: Run) -> list[Row]:
    return [
        ("Suite", run.path),
        ("Method", run.method),
        ("Model", run.model + (f", with heed's own small model ({run.adapter})" if run.adapter else "")),
        ("Version", run.version),
        ("Options", _pairs(run.options.model_dump())),
        *((f"{section.title()} settings", _pairs(values)) for section, values in run.settings.items()),
    ]


def _pairs(values: Json) -> str:
    return ", ".join(f"{name} {as_text(value)}" for name, value in values.items() if value not in (None, []))


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(c.ljust(width) for c, width in zip(row, widths, strict=True) if width).rstrip() for row in rows]


def verdict_line(result: Result) -> str:
    why = result.error or (f"{result.cause}. {result.reason}" if result.cause else "")
    return f"{result.verdict:<5} {result.label}{' (cached)' * result.cached}" + (f": {why}" if why else "")


def figures(run: Run, since: Change | None = None) -> list[Row]:
    """Those that this run has."""
    s = summarise(run)
    rate = f"{percent(s.pass_rate)}, {s.passed}/{s.graded}{' when first asked' * bool(s.sequential)}"
    rows = {
        "In all": by_phase(run) and f"{tally(run)}: {by_phase(run)}",
        "Memory": cap(run),
        "Pass rate": s.graded and f"{rate} (95%: {interval(s.pass_interval)})",
        "Wrong changes": s.graded and f"{s.wrong_changes} of {s.graded} changed something wrongly",
        "Other failures": ", ".join(f"{how} {n}" for how, n in s.failures.items() if how != Failure.WRONG_CHANGE),
        "Recall": s.recall is not None and f"{percent(s.recall)} of the memories that it needed were in view",
        "Gap": s.gap is not None and f"{points(s.gap)}: recall less pass rate, or what it found and did not act on",
        "Stale use": s.stale_use.of and f"{s.stale_use} went by something that no longer held",
        "Rule breaches": s.rule_breaches.of and f"{s.rule_breaches} acted against a rule",
        "pass^k": len(s.pass_k) > 1 and ", ".join(f"k={k} {percent(rate)}" for k, rate in s.pass_k.items()),
        "By kind": ", ".join(f"{kind} {share}" for kind, share in s.kinds.items()),
        "Causes": ", ".join(f"{cause} {count}" for cause, count in s.causes.items()),
        "Errors": s.errors and f"{s.errors}, not counted as failures",
        "Not graded": not s.graded and not s.errors and f"{s.attempts} ran with nothing to expect",
        "Per task": s.per_task and _cost(s.per_task),
        "Per pass": s.per_pass and _cost(s.per_pass),
        "From the cache": s.cached and f"{s.cached}/{s.attempts}, wholly or in part",
    }
    found = [(label, text) for label, text in rows.items() if isinstance(text, str) and text]
    return found + (list(_of_stream(s.sequential)) if s.sequential else []) + (list(_of_change(since)) if since else [])


def _cost(cost: Cost) -> str:
    return f"{cost.tokens:,.0f} tokens, {cost.model_calls:.1f} calls, {cost.steps:.1f} steps, {cost.seconds:.1f} s"


def _of_stream(s: Sequential) -> Iterator[Row]:
    if s.online_utility is not None:
        moves = f"{percent(s.drop_from_peak)} below its best, {percent(s.recovery)} above its worst"
        yield "Online utility", f"{percent(s.online_utility)} passed as the stream went by ({moves})"
    if s.holdout is not None:
        slope = "" if s.holdout_slope is None else f" ({points(s.holdout_slope)} a checkpoint)"
        yield "Hold-out", f"{percent(s.holdout)} of the tasks that it never learns from{slope}"
    if s.replayed:
        yield "Backward transfer", f"{points(s.backward_transfer)} on earlier tasks when they are asked again"
        yield "Forgetting", f"{percent(s.forgetting)} of the {s.replayed} asked again had passed before, and now fail"


def _of_change(since: Change) -> Iterator[Row]:
    rates = f"{percent(since.pass_rate_before)} to {percent(since.pass_rate_after)}"
    yield f"Since run {since.since}", f"{rates} on the {since.shared} in both (p = {since.p_value:.2f})"
    for label, ids in (("Now passing", since.fixed), ("Now failing", since.broken)):
        if ids:
            yield label, ", ".join(ids)


def comparison(runs: Sequence[Run]) -> list[Sequence[str]]:
    """A heading and a row for each run, on the tasks that they share. Gains and losses are against the first."""
    shared = on_shared_tasks(runs)
    rows: list[Sequence[str]] = [_COMPARED]
    for run in shared:
        s, since = summarise(run), change(shared[0], run) if run is not shared[0] else None
        rows.append(
            (
                str(run.id),
                run.title,
                run.model,
                f"{s.passed}/{s.graded}",
                interval(s.pass_interval),
                str(s.wrong_changes),
                str(s.failures.get(Failure.QUESTION, 0)),
                str(s.failures.get(Failure.REFUSAL, 0)),
                percent(s.recall),
                str(s.stale_use),
                str(s.rule_breaches),
                percent(s.sequential.forgetting if s.sequential else None),
                f"{s.per_task.tokens:.0f}" if s.per_task else UNKNOWN,
                f"{s.per_task.seconds:.1f}" if s.per_task else UNKNOWN,
                f"+{len(since.fixed)} -{len(since.broken)} p={since.p_value:.2f}" if since else "",
            )
        )
    return rows


def against(first: Run, second: Run) -> str:
    """How the second did on the first's tasks, in a sentence."""
    pairs = paired(first, second)
    before, after = (sum(bool(pair[side].passed) for pair in pairs) for side in (0, 1))
    if not pairs:
        return "No task has been reworded." if second.options.reword else "No task is graded in both runs."
    if second.options.reword and second.method == first.method and not first.options.reword:
        fall = points((after - before) / len(pairs))
        return f"In other words {after} of {len(pairs)} pass, against {before} as written: {fall}."
    return f"Of {len(pairs)}, {first.title} passes {before} and {second.title} {after}."


def differences(first: Run, second: Run) -> list[str]:
    """The tasks on which they differ, starting with those that the first failed."""
    lines = [against(first, second)]
    for one, other in (pair for pair in paired(first, second) if pair[0].passed != pair[1].passed):
        run, failed = (second, other) if one.passed else (first, one)
        lines.append(f"  only {run.title} fails {failed.label}: {failed.reason}")
    return lines


def explanation(result: Result) -> list[tuple[str, list[str]]]:
    """Titled lists of lines, without the empty ones."""
    shown = [memory for memory in result.memories if memory["id"] in result.shown]
    cost = f"{result.tokens:,} tokens, {result.seconds:.1f} s{', replayed from the cache' * result.cached}"
    sections = {
        "Error": [result.error] if result.error else [],
        f"Cause: {result.cause}": [result.reason] if result.reason else [],
        "Reworded": result.reworded,
        "Asked": [] if result.turns else [result.ask],
        "Conversation": [
            f"{n}{' (new chat)' * (turn.new and n > 1)} > {turn.said}\n  {turn.reply}"
            for n, turn in enumerate(result.turns, 1)
        ],
        "Expected against actual": [
            f"{m.label}\n  expected: {m.expected}\n  actual:   {m.actual}" for m in result.mismatches
        ],
        "Calls": [f"{call['status']}: {call_text(call['tool'], call['args'])}" for call in result.calls],
        "Reply": [result.reply] if result.reply and not result.turns else [],
        "Memories shown": [f"#{memory['id']} ({memory['status']}) {memory['text']}" for memory in shown],
        "Trace": [*map(_event, result.trace), cost] if result.trace else [],
    }
    return [(title, lines) for title, lines in sections.items() if lines]


def _event(event: trace.Event) -> str:
    match event:
        case trace.Read():
            return f"read as wanting: {event.wants or 'unknown'}" + (f", and as {event.answer}" if event.answer else "")
        case trace.Recalled():
            groups = {"": [s.memory_id for s in event.shown], "rules ": event.rule_ids}
            groups |= {"stale ": [s.memory_id for s in event.stale], "lessons ": event.lesson_ids}
            found = "; ".join(name + _ids(ids) for name, ids in groups.items() if ids)
            return f"recalled for {event.purpose}: {found or 'nothing'}"
        case trace.Chosen():
            return f"chose {event.tool or 'to answer'}" + (f" ({event.why})" if event.why else "")
        case trace.Bound():
            origin = {**event.call.sources, **{name: f"refused, {why}" for name, why in event.refused.items()}}
            listed = (f"{name}={shorten(as_text(event.call.args.get(name)), 60)} [{origin[name]}]" for name in origin)
            return f"bound {event.call.tool}: {', '.join(listed)}"
        case trace.Guarded():
            return f"guard {event.verdict} {event.tool} {_ids(event.checked)} {'; '.join(event.reasons)}".strip()
        case trace.Acted():
            return f"{event.call.tool} {event.call.status}: {shorten(event.call.receipt, 200)}"
        case trace.Held():
            return f"held {event.tool} for a {event.awaits}" + (f" of {event.parameter}" if event.parameter else "")
        case trace.Learned():
            return f"learned {_ids(event.saved + event.reinforced) or 'nothing'}"
        case trace.Stopped():
            return f"stopped: {event.reason}"
        case _:
            return str(event.type)


def _ids(ids: Sequence[int]) -> str:
    return " ".join(f"#{id}" for id in ids)


def curves(sequential: Sequential | None) -> Curves:
    """Rates against the step of a stream. There are none unless one of them moves."""
    if sequential is None:
        return {}
    found = {
        "passed so far": sequential.utility_curve,
        "never seen": [(p.step, p.holdout) for p in sequential.checkpoints if p.holdout is not None],
        "forgotten": [(p.step, p.forgetting) for p in sequential.checkpoints if p.forgetting is not None],
    }
    moves = any(len({rate for _, rate in line}) > 1 for line in found.values())
    return {name: line for name, line in found.items() if line and moves}
