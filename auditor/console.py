"""What the audit commands do."""

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import asdict
from textwrap import indent

from assistant.cli.lessons import show_lessons
from assistant.cli.output import show, show_json, tell
from assistant.domain.calls import Json
from assistant.domain.errors import CancelledError, InputError, ModelError
from assistant.domain.mechanisms import TRIAL_TEMPERATURE
from assistant.domain.text import shorten
from assistant.service import lessons
from assistant.service.core import Heed
from auditor.adoption import proven_lessons
from auditor.controls import problems
from auditor.methods import METHODS
from auditor.report import words
from auditor.report.export import about, as_json, export
from auditor.results import Options, Result, Run
from auditor.runner import Audit
from auditor.runs import Runs
from auditor.suites.load import catalog, load_suite, locate, select
from auditor.summary import on_shared_tasks, summarise


def audit(heed: Heed, args: Namespace) -> int:
    path = locate(args.suite, heed.home)
    if args.check:
        suite = select(load_suite(path, args.seed or 0), args.only, args.tag)
        found = [f"{path}: {problem}" for problem in problems(suite)]
        if args.json:
            show_json({"problems": found})
        else:
            show("\n".join(found) or f"{suite.name}: {suite.size}, no problems.")
        return int(bool(found))
    usual = TRIAL_TEMPERATURE if args.trials > 1 else 0.0
    options = Options(
        only=args.only,
        tags=args.tag,
        trials=args.trials,
        temperature=usual if args.temperature is None else args.temperature,
        scale=args.scale,
        k=args.k,
        cache=not args.no_cache,
        replay=not args.no_replay,
        haystack=args.haystack,
        seed=args.seed,
        strict=args.strict,
        reword=args.reword,
    )
    return _execute(heed, Audit.start(heed, path, args.method or ["heed"], options), args)


def resume(heed: Heed, args: Namespace) -> int:
    return _execute(heed, Audit.resume(heed, Runs(heed.home).get(args.id)), args)


def _execute(heed: Heed, audit: Audit, args: Namespace) -> int:
    def progress(run: Run, result: Result) -> None:
        method = f" {run.title}" * (len(audit.runs) > 1)
        tell(f"[{len(run.results)}/{run.planned}{method}] {words.verdict_line(result)}")

    for warning in audit.warnings:
        tell(f"Warning: {warning}.")
    gave_up = None
    try:
        audit.execute(progress, jobs=args.jobs)
    except ModelError as error:
        gave_up = error
    except (KeyboardInterrupt, CancelledError):
        _say_how_to_resume(audit.runs)
        raise
    if len(audit.runs) > 1:
        _show_comparison(audit.runs, args.json)
    else:
        _show_run(heed, audit.runs[0], args.json)
    _say_how_to_resume(audit.runs)
    if gave_up:
        raise gave_up
    if not all(run.settled for run in audit.runs):
        raise ModelError(f"No task could be run. {next(r.error for run in audit.runs for r in run.results if r.error)}")
    rate = summarise(audit.runs[0]).pass_rate
    if args.fail_under is not None and (rate is None or rate < args.fail_under):
        tell(f"The pass rate, {words.percent(rate)}, is under {words.percent(args.fail_under)}.")
        return 1
    return 0


def _say_how_to_resume(runs: Sequence[Run]) -> None:
    for run in runs:
        if not run.complete:
            tell(f"Run {run.id} is not complete. `heed audits resume {run.id}` goes on with it.")


def list_runs(heed: Heed, args: Namespace) -> None:
    runs = Runs(heed.home).latest()
    if args.json:
        show_json([about(run) | {"summary": asdict(summarise(run))} for run in runs])
    elif rows := [words.run_row(run) for run in runs]:
        _show_table([words.RUN_COLUMNS, *rows])
    else:
        tell("No audit has been run yet. `heed audit` runs a short one.")


def list_suites(heed: Heed, args: Namespace) -> None:
    suites = catalog(heed.home)
    methods = {method.name: method.description for method in METHODS.values()}
    if args.json:
        show_json({"suites": suites, "methods": methods})
    else:
        _show_table([("Suites", ""), *suites.items(), ("", ""), ("Methods", ""), *methods.items()])


def show_run(heed: Heed, args: Namespace) -> None:
    run = Runs(heed.home).get(args.id)
    if args.task is None:
        if not args.json:
            show("\n".join(map(words.verdict_line, run.results)) + "\n")
        _show_run(heed, run, args.json)
    elif not (results := [result for result in run.results if result.id == args.task]):
        raise InputError(f"Run {run.id} has no task {args.task!r}. `heed audits show {run.id}` lists its tasks.")
    elif args.json:
        show_json([result.model_dump() for result in results])
    else:
        for result in results:
            show(f"{result.verdict} {result.label}")
            for title, lines in words.explanation(result):
                show(f"  {title}\n" + indent("\n".join(lines), "    "))


def compare(heed: Heed, args: Namespace) -> None:
    runs = [Runs(heed.home).get(id) for id in args.ids]
    if not on_shared_tasks(runs)[0].results:
        raise InputError("Those runs have no task in common. Compare runs of the same suite.")
    _show_comparison(runs, args.json)


def export_run(heed: Heed, args: Namespace) -> None:
    runs = Runs(heed.home)
    run = runs.get(args.id)
    heed.home.protect(args.file)
    export(run, runs.change_since_last(run), args.file)
    tell(f"Wrote {args.file}.")


def adopt(heed: Heed, args: Namespace) -> None:
    runs = Runs(heed.home)
    proven = proven_lessons(runs, runs.get(args.id))
    adopted = lessons.adopt(heed, proven)
    show_lessons(adopted, args.json)
    tell(f"Adopted {len(adopted)} of {len(proven)}." + " The bank had the rest already." * (len(adopted) < len(proven)))


def audit_memory(heed: Heed, args: Namespace) -> int:
    from auditor.life.checkup import SAMPLE, check_up

    checkup = check_up(heed, sample=args.sample or SAMPLE, progress=heed.report)
    if args.json:
        show_json(checkup.as_json())
    else:
        for finding in checkup.findings:
            show(f"{finding.kind}: {finding.text}\n    " + "; or ".join(f"`{fix.command}`" for fix in finding.fixes))
        show(checkup.headline)
    return int(bool(checkup.findings))


def list_turns(heed: Heed, args: Namespace) -> None:
    from auditor.life.capture import SUITE, capture, save, task_path
    from auditor.life.mistakes import find_mistakes

    rows: list[Json] = []
    for mistake in find_mistakes(heed, heed.report):
        turn, path = capture(heed, mistake), task_path(heed, mistake.message)
        if args.save and turn.likeliest and not path.exists():
            save(heed, turn, turn.likeliest)
        right = turn.likeliest.lines if turn.likeliest else None
        rows.append({"id": path.stem, "said": turn.ask, "sign": mistake.sign, "right": right, "saved": path.exists()})
    if args.json:
        show_json(rows)
        return
    for row in rows:
        show(f"{row['id']} ({'saved' if row['saved'] else row['sign']}): {shorten(row['said'], 200)}")
        show(f"    right: {'; '.join(row['right'])}" if row["right"] else "    say what was right in the Audit tab")
    if not rows:
        tell("You have not undone or corrected any of your latest turns.")
    elif any(row["saved"] for row in rows):
        tell(f"`heed audit {SUITE}` runs the saved ones.")


def _show_run(heed: Heed, run: Run, json: bool) -> None:
    since = Runs(heed.home).change_since_last(run)
    if json:
        show_json(as_json(run, since))
    else:
        show(words.heading(run))
        _show_table(words.figures(run, since))


def _show_comparison(runs: Sequence[Run], json: bool) -> None:
    if json:
        show_json({"runs": [as_json(run) for run in on_shared_tasks(runs)]})
    else:
        for run in runs[1:]:
            show("\n".join(words.differences(runs[0], run)) + "\n")
        _show_table(words.comparison(runs))


def _show_table(rows: Sequence[Sequence[str]]) -> None:
    show("\n".join(words.aligned(rows)))
