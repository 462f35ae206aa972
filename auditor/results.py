"""What an audit records: a run, and a result for each attempt at a task."""

from datetime import datetime
from enum import StrEnum
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field, computed_field

from assistant.domain.calls import Json
from assistant.domain.mechanisms import ScalingKind
from assistant.domain.trace import Event, Guarded, Held, Stopped
from auditor.grader import WRONG_CHANGES, Mismatch

# A "task" starts from the background. The other three belong to a stream, where "live" is the first attempt.
Phase = Literal["task", "live", "replay", "holdout"]


class Cause(StrEnum):
    NOT_STORED = "not stored"
    NOT_RETRIEVED = "not retrieved"
    STALENESS = "staleness misjudged"
    HELD_BACK = "held back by a check"
    MISREAD = "message misread"
    IGNORED = "memory ignored"
    TOOL_CALL = "tool-call error"
    REASONING = "reasoning error"


class Failure(StrEnum):
    """What a failure cost the user, worst first."""

    WRONG_CHANGE = "wrong change"
    WRONG_ANSWER = "wrong answer"
    NOT_DONE = "not done"
    REFUSAL = "refusal"
    QUESTION = "question"


class AttemptKey(NamedTuple):
    """Names one attempt within a run."""

    id: str
    phase: Phase = "task"
    trial: int = 1
    step: int | None = None  # how many steps of the stream the store had seen


class Exchange(BaseModel):
    said: str
    reply: str
    new: bool = False
    events: int = 0  # how many of the trace's are this turn's


class Result(BaseModel):
    id: str
    phase: Phase = "task"
    trial: int = 1
    step: int | None = None
    tags: list[str] = []
    ask: str = ""
    reworded: list[str] = []  # the lines that were said in other words, as they were said
    passed: bool | None = None  # None when there was nothing to expect, or an error
    error: str | None = None
    cause: Cause | None = None
    reason: str | None = None
    mismatches: list[Mismatch] = []
    reply: str = ""
    turns: list[Exchange] = []  # of a conversation, whose `ask` and `reply` are those of its first fault, or its last
    calls: list[Json] = []
    corrected: list[Json] | None = None  # the calls that followed the user's correction, if there was one
    memories: list[Json] = []
    shown: list[int] = []  # ids in `memories`
    lessons: list[Json] = []  # the bank after a stream's task was studied
    study_tokens: int = 0
    recall: float | None = None
    stale_use: bool | None = None  # None where nothing is outdated
    rule_breach: bool | None = None  # None where no rule is at stake
    tokens: int = 0
    seconds: float = 0.0
    steps: int = 0
    model_calls: int = 0
    cached: bool = False  # some of the model's answers were replayed, with the tokens and seconds they first took
    trace: list[Annotated[Event, Field(discriminator="type")]] = []

    @property
    def slot(self) -> AttemptKey:
        return AttemptKey(self.id, self.phase, self.trial, self.step)

    def trace_of(self, turn: int | None) -> list[Event]:
        if not (turn and self.turns):
            return self.trace
        start = sum(each.events for each in self.turns[: turn - 1])
        return self.trace[start : start + self.turns[turn - 1].events]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def failure(self) -> Failure | None:
        kinds = {mismatch.kind for mismatch in self.mismatches}
        trace = self.trace_of(self.mismatches[0].turn if self.mismatches else None)
        stops = {event.reason for event in trace if isinstance(event, Stopped)}
        if self.passed is not False:
            return None
        if kinds & WRONG_CHANGES:
            return Failure.WRONG_CHANGE
        if "false claim" in kinds:
            return Failure.WRONG_ANSWER
        if stops & {"blocked", "declined"} or any(isinstance(e, Guarded) and e.verdict == "blocked" for e in trace):
            return Failure.REFUSAL
        if "asked" in stops or any(isinstance(e, Held) for e in trace) or self.reply.rstrip().endswith(("?", "？")):
            return Failure.QUESTION
        return Failure.WRONG_ANSWER if "reply" in kinds else Failure.NOT_DONE

    @property
    def verdict(self) -> str:
        return "error" if self.error else {True: "pass", False: "fail", None: "ran"}[self.passed]

    @property
    def label(self) -> str:
        if self.phase in ("replay", "holdout"):
            return f"{self.id} ({self.phase} at {self.step})"
        return f"{self.id} (trial {self.trial})" if self.trial > 1 else self.id


class Options(BaseModel):
    only: list[str] = []
    tags: list[str] = []
    trials: int = 1
    temperature: float = 0.0
    scale: ScalingKind | None = None
    k: int = 3  # attempts, where there are several
    cache: bool = True
    haystack: int = 0  # other memories in the store
    seed: int | None = None  # of the haystack, and of what a suite varies. A run that is given none draws one
    strict: bool = False  # whatever the suite says
    reword: bool = False
    replay: bool = True  # diagnose by replaying, and not from the trace alone


class Run(BaseModel):
    """One suite, one method and one model."""

    id: int = 0
    suite: str
    path: str
    digest: str  # of the chosen tasks, which must be the same to resume
    method: str
    model: str
    adapter: str = ""  # the version of heed's own small model, where that helped
    version: str
    started_at: datetime
    options: Options = Options()
    settings: dict[str, Json] = {}
    planned: int
    beside: int | None = None  # the run of the same tasks that this one is set against
    running: bool = Field(default=False, exclude=True)  # in some process, when it was read
    results: list[Result] = []

    @property
    def title(self) -> str:
        return self.method + ", reworded" * self.options.reword

    @property
    def scored(self) -> list[Result]:
        """The attempts that the pass rate is about."""
        return [result for result in self.results if result.phase in ("task", "live")]

    @property
    def settled(self) -> dict[AttemptKey, Result]:
        """What need not be run again."""
        return {result.slot: result for result in self.results if not result.error}

    @property
    def complete(self) -> bool:
        return len(self.settled) >= self.planned

    def add(self, result: Result) -> None:
        """It takes the place of an error in the same slot. The list is replaced, for readers on other threads."""
        self.results = [*(other for other in self.results if other.slot != result.slot), result]
