"""Measures a converted adapter on the held-out voices, run as heed runs it, and sets its thresholds."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from typing import get_args

from assistant.agent import call_lines
from assistant.agent.working import work_out_moment
from assistant.config.paths import Home
from assistant.config.settings import ModelSettings
from assistant.domain.language import language_of
from assistant.domain.text import fold, key_terms
from assistant.models.adapter import adapted_entry, cued, load_manifest, stands
from assistant.models.cues import Cue, Job
from assistant.models.local.model import LocalModel
from assistant.models.protocols import ChatModel, Completion
from assistant.reading.verify import lines_of
from assistant.rules.form import printed
from assistant.rules.language import FormError, parse
from training import export
from training.simulate import Example

# How often the chat model is taken to be right where the adapter is unsure, which is where the message is hard.
_BAR: dict[Job, float] = {"sort": 0.5, "read": 0.4, "act": 0.3, "form": 0.55}
_MOST_WRONG = 0.1  # of the answers that stand in another language
_THRESHOLDS = (0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95)
_FEWEST = 15  # answers that must stand before a share of them means anything
_ACTED_ON = {"statement": "keep", "rule": "pin", "request": "act", "forget": "forget"}  # the others lead to nothing
_QUOTED = re.compile(r'"[^"]*"(?:, )?')
_PROSE = ("title", "text", "location", "notes")
_TIMES = ("start", "end", "due", "until", "on")


@dataclass(frozen=True)
class Trial:
    example: Example
    cue: Cue
    wanted: str
    given: Completion

    @property
    def is_right(self) -> bool:
        return agrees(self.example, self.cue.job, self.wanted, self.given.text)

    def __str__(self) -> str:
        return f"{self.cue.text}WANTED {self.wanted}\nGIVEN ({self.given.certainty:.2f}) {self.given.text}\n"

    def stands(self, threshold: float) -> bool:
        return stands(self.given, self.cue, threshold)


def agrees(example: Example, job: Job, wanted: str, given: str) -> bool:
    """Whether heed would do the same. Titles and quotes may differ by a word or so, and remarks in kind and tags."""
    if job == "sort":
        return _ACTED_ON.get(wanted) == _ACTED_ON.get(given)
    if job == "form":  # a rule that names fewer things lets more through
        ours, theirs = list(_formed(wanted)), list(_formed(given))
        return len(ours) == len(theirs) and all(a == b and x <= y for (a, x), (b, y) in zip(ours, theirs, strict=True))
    parts = _read if job == "read" else partial(_called, example)
    ours, theirs = list(parts(wanted)), list(parts(given))
    pairs = zip(ours, theirs, strict=False)
    return len(ours) == len(theirs) and all(a == b and 2 * len(x & y) >= len(x | y) for (a, x), (b, y) in pairs)


def _read(answer: str) -> Iterator[tuple[object, frozenset[str]]]:
    """What must be equal, and words that must be alike."""
    for line in lines_of(answer):
        if line.key in ("wants", "answer", "lift", "relax"):
            yield (line.key, line.value), frozenset()
        else:
            key = "fact" if line.key in ("preference", "event") else line.key
            yield (key, line.fields.get("scope")), frozenset(key_terms(line.value))


def _formed(answer: str) -> Iterator[tuple[object, frozenset[str]]]:
    try:
        lines = printed(parse(answer))
    except FormError:
        lines = ""
    for line in lines.splitlines():
        yield _QUOTED.sub("", line).split(), frozenset(key_terms(" ".join(_QUOTED.findall(line))))


def _called(example: Example, answer: str) -> Iterator[tuple[object, frozenset[str]]]:
    now = example.world.now
    for line in filter(None, map(call_lines.parse, answer.splitlines())):
        for name, value in [("tool", line.tool), *sorted(line.args.items())]:
            if name in _PROSE:
                yield name, frozenset(key_terms(value))
            elif name in _TIMES and (moment := work_out_moment(value, now, now, example.starts)):
                yield (name, moment.value), frozenset()
            else:
                yield (name, fold(str(value))), frozenset()


def threshold_for(trials: Sequence[Trial]) -> float | None:
    """The one at which it gains most over handing everything to the chat model. None if it gains nothing."""

    def gain(threshold: float) -> float:
        standing = [trial for trial in trials if trial.stands(threshold)]
        return sum(trial.is_right - _BAR[trial.cue.job] for trial in standing) * (len(standing) >= _FEWEST)

    best = max(reversed(_THRESHOLDS), key=gain)
    return best if gain(best) > 0 else None


def _is_safe(standing: Sequence[Trial]) -> bool:
    return len(standing) >= _FEWEST and mean(not trial.is_right for trial in standing) <= _MOST_WRONG


def run(model: ChatModel, examples: Sequence[Example]) -> list[Trial]:
    return [
        Trial(example, cue, wanted, model.complete(cued(example.request(cue), cue)))
        for example in examples
        for cue, wanted in example.answers
    ]


def evaluate(folder: Path, examples: Sequence[Example], *, calibrate: bool) -> None:
    manifest = load_manifest(folder)
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        entry = adapted_entry(folder.absolute(), manifest)
        with closing(LocalModel(ModelSettings(), Home.at(Path(home)), lambda *progress: None, entry)) as model:
            model.start()
            trials = run(model, examples)
    english = [trial for trial in trials if language_of(trial.cue.message) == "en"]
    by_job = {job: [trial for trial in english if trial.cue.job == job] for job in get_args(Job)}
    for job, some in by_job.items():
        _report(job, some)
    thresholds = {job: threshold for job, some in by_job.items() if (threshold := threshold_for(some))}
    chinese = [trial for trial in trials if language_of(trial.cue.message) == "zh" and trial.cue.job != "sort"]
    _report("Chinese read and act", chinese)
    _compare_with_torch(folder, trials)
    wrong = (str(trial) for trial in trials if not trial.is_right)
    (folder / "wrong.txt").write_text("\n".join(wrong), encoding="utf-8")
    if calibrate:
        standing = [trial for trial in chinese if trial.stands(thresholds.get(trial.cue.job, 1))]
        found = {"thresholds": thresholds, "languages": ("en", "zh") if _is_safe(standing) else ("en",)}
        export.write_manifest(manifest.model_copy(update=found), folder)
        print("Written to the manifest:", found)


def _report(title: str, trials: Sequence[Trial]) -> None:
    if not trials:
        return
    seconds = median(trial.given.usage.seconds for trial in trials)
    print(f"{title}: {sum(trial.is_right for trial in trials)} of {len(trials)} right, median {seconds:.2f} s")
    for threshold in _THRESHOLDS:
        standing = [trial for trial in trials if trial.stands(threshold)]
        print(f"  from {threshold}: {len(standing)} stand, {sum(not trial.is_right for trial in standing)} wrong")


def _compare_with_torch(folder: Path, trials: Sequence[Trial]) -> None:
    path = folder / export.IN_TORCH
    in_torch = json.loads(path.read_bytes()) if path.exists() else {}
    shared = [trial for trial in trials if trial.cue.text in in_torch and trial.cue.job != "sort"]
    exact = [trial for trial in shared if trial.given.text == trial.wanted.removesuffix(call_lines.SAY)]
    if exact:
        gap = mean(abs(trial.given.certainty - in_torch[trial.cue.text][0]) for trial in exact)
        hits = sum(in_torch[trial.cue.text][1] for trial in shared)
        print(
            f"Of {len(shared)} answers, {hits} were exact in torch and {len(exact)} are "
            f"here, under the grammars. Their probabilities differ by {gap:.3f} on average."
        )
