"""From audit to improvement: a run's lessons may join the user's own, once that run shows that they do no harm."""

from assistant.domain.errors import InputError
from assistant.lessons.lesson import Lesson
from auditor.report.words import percent, points
from auditor.results import Run
from auditor.runs import Runs
from auditor.sequential import of_results

BASELINE = "no-lessons"


def proven_lessons(runs: Runs, run: Run) -> list[Lesson]:
    """Those in use at the end of the run. Raises InputError unless it did as well as the stream without them."""
    last = max((result for result in run.results if result.phase == "live"), key=lambda r: r.step or 0, default=None)
    lessons = [Lesson.from_json(data) for data in last.lessons] if last else []
    lessons = [lesson for lesson in lessons if lesson.state == "on" and lesson.origin != "trajectory"]
    if not run.complete:
        raise InputError(f"Run {run.id} is not complete. `heed audits resume {run.id}` goes on with it.")
    if not lessons:
        raise InputError(f"Run {run.id} learned no lesson. They are learned on a stream, such as `experience`.")
    holdout, transfer = _figures(run)
    wanted = (BASELINE, run.digest, run.model, run.adapter, True)
    baseline = next((b for b in runs.latest() if (b.method, b.digest, b.model, b.adapter, b.complete) == wanted), None)
    if baseline is None:
        raise InputError(f"There is nothing to compare run {run.id} with. Run the same tasks with --method {BASELINE}.")
    without, _ = _figures(baseline)
    if holdout < without:
        raise InputError(f"Not adopted: hold-out is {percent(holdout)} with these lessons, {percent(without)} without.")
    if transfer < 0:
        raise InputError(f"Not adopted: backward transfer is {points(transfer)}, so earlier tasks got worse.")
    return lessons


def _figures(run: Run) -> tuple[float, float]:
    measures = of_results(run.results)
    if measures is None or measures.holdout is None or measures.backward_transfer is None:
        raise InputError(f"Run {run.id} cannot show that lessons do no harm. That takes hold-out tasks and replays.")
    return measures.holdout, measures.backward_transfer
