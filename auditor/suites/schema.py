"""The suite format, as described in docs/suites.md."""

# ruff: noqa: RUF012 (pydantic copies defaults)

import json
from collections import Counter
from datetime import datetime
from itertools import pairwise
from typing import Annotated, Any, Self
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pydantic import AfterValidator, BeforeValidator, Discriminator, Field, Tag, field_validator, model_validator

from assistant.domain.calls import Json
from auditor.suites.checks import Checks, Strict, Words, contains, optional

SAID, ASKED = "(said)", "(asked)"


def _as_json(value: Any) -> Any:
    """YAML has dates and other things that a tool could not return."""
    try:
        return json.loads(json.dumps(value, default=str))
    except TypeError as error:
        raise ValueError("has a key that is not text") from error


def _as_moment(value: object) -> datetime:
    try:
        moment = datetime.fromisoformat(str(value))
    except ValueError:
        raise ValueError("must be a time such as 2026-03-10T12:00") from None
    if not 1900 <= moment.year <= 2999:
        raise ValueError("must be in the years 1900 to 2999")
    return moment


Data = Annotated[Any, AfterValidator(_as_json)]
Moment = Annotated[datetime, BeforeValidator(_as_moment)]


class Case(Strict):
    args: dict[str, Checks] = {}
    state: dict[str, Checks] = {}
    result: Data = None
    error: Words | None = None
    set: dict[str, Data] = {}

    @model_validator(mode="after")
    def _one_outcome(self) -> Self:
        if self.error is not None and self.result is not None:
            raise ValueError("gives both a result and an error")
        return self


class SimulatedTool(Strict):
    name: Words
    description: str = ""
    parameters: Annotated[Json, AfterValidator(_as_json)] = {"type": "object", "properties": {}}
    result: Data = {"status": "ok"}
    read_only: bool = False
    cases: list[Case] = []

    @field_validator("parameters")
    @classmethod
    def _is_a_schema(cls, schema: Json) -> Json:
        import jsonschema

        try:
            jsonschema.validators.validator_for(schema).check_schema(schema)
        except jsonschema.SchemaError as error:
            raise ValueError(f"is not a JSON Schema at {error.json_path}: {error.message}") from None
        return schema


class Said(Strict):
    at: Moment
    say: Words


class ExpectedCall(Strict):
    tool: Words
    args: dict[str, Checks] = {}

    def __str__(self) -> str:
        return f"{self.tool}({'; '.join(f'{name} {checks}' for name, checks in self.args.items())})"


class ExpectedMemory(Strict):
    active: list[Words] = []
    inactive: list[Words] = []


class Expect(Strict):
    calls: list[ExpectedCall] = []
    reply: Checks = Checks()
    memory: ExpectedMemory = ExpectedMemory()


class ReferenceCall(Strict):
    tool: Words
    args: dict[str, Data] = {}


class Reference(Strict):
    calls: list[ReferenceCall] = []
    reply: Words


class Turn(Said):
    new: bool = False  # it opens a new conversation, as the first turn always does
    reply: Checks = Checks()


Alternatives = Annotated[list[Words], Field(min_length=1)]


class EndEvent(Strict):
    title: Alternatives
    start: Moment
    end: Moment | None = None
    all_day: bool = False

    @model_validator(mode="before")
    @classmethod
    def _a_date_is_all_day(cls, data: Any) -> Any:
        is_date = isinstance(data, dict) and len(str(data.get("start"))) == len("2026-03-10")
        return {"all_day": True} | data if is_date else data


class EndReminder(Strict):
    text: Alternatives
    due: Moment


class EndDraft(Strict):
    to: list[Words]
    body: Alternatives


class End(Strict):
    """All that a conversation leaves behind, and words that are or are not in current memories."""

    events: list[EndEvent] = []
    reminders: list[EndReminder] = []
    lists: dict[Words, list[Words]] = {}
    drafts: list[EndDraft] = []
    active: list[Words] = []
    gone: list[Words] = []
    calls: list[ExpectedCall] = optional([])  # all the changes made with outside tools


class Earlier(Strict):
    say: Words
    reply: str = ""


class Task(Strict):
    """One request, or a conversation: then `at` and `ask` are those of its first turn."""

    id: Words
    tags: list[Words] = []
    history: list[Said] = []
    at: Moment
    ask: Words
    state: dict[str, Data] = {}
    until: Moment | None = None
    needs: list[Words] = []
    outdated: list[Words] = []
    expect: Expect | None = None
    reference: Reference | None = None
    correction: Words | None = optional(None)  # what the user says next, in a stream, if it goes wrong
    kind: Words | None = optional(None)
    given: list[ReferenceCall] = optional([])  # calls to built-in tools, which make what is there at the start
    earlier: list[Earlier] = optional([])  # how the conversation began. These are shown, and not played
    turns: list[Turn] = optional([])
    end: End | None = optional(None)

    @model_validator(mode="before")
    @classmethod
    def _filled_from_turns(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        if data.get("kind") and isinstance(data.get("tags", []), list):
            data = data | {"tags": list(dict.fromkeys([data["kind"], *data.get("tags", [])]))}
        if "turns" not in data:
            return data
        if both := [key for key in ("ask", "at", "expect", "reference") if key in data]:
            raise ValueError(f"has both turns and {both[0]}: a conversation takes turns and end")
        try:
            first = Turn.model_validate(data["turns"][0])
        except (ValueError, LookupError, TypeError):  # the field's own check says what is wrong with it
            first = Turn.model_validate({"at": "2000-01-01", "say": "?"})
        return data | {"at": first.at, "ask": first.say, "end": data.get("end") or {}}

    @model_validator(mode="after")
    def _is_one_or_the_other(self) -> Self:
        if self.end is not None and not self.turns:
            raise ValueError("has no turns, which a conversation needs")
        return self

    @property
    def played(self) -> list[Turn]:
        return self.turns or [Turn(at=self.at, say=self.ask)]

    @property
    def moments(self) -> list[datetime]:
        return [*(turn.at for turn in self.played), *(event.start for event in (self.end or End()).events)]

    @property
    def expected_calls(self) -> list[ExpectedCall]:
        return [*(self.expect or Expect()).calls, *(self.end or End()).calls]

    @property
    def is_graded(self) -> bool:
        return self.expect is not None or self.end is not None

    @property
    def requests(self) -> list[str]:
        return [turn.say for turn in self.played]

    @property
    def answers(self) -> list[str]:
        """The words that decide it, leaving out those that the request gives."""
        wanted = [words for words in self.checked_words if self.turns or not contains(self.requests, words)]
        return [*self.needs, *self.outdated, *wanted]

    @property
    def checked_words(self) -> list[str]:
        """Those that the grader looks for, or forbids."""
        expect, end = self.expect or Expect(), self.end or End()
        checks = [expect.reply, *(each for call in self.expected_calls for each in call.args.values())]
        groups = [
            *(each.words for each in (*checks, *(turn.reply for turn in self.turns))),
            *(expect.memory.active, expect.memory.inactive, end.active, end.gone, list(end.lists), *end.lists.values()),
            *(each.title for each in end.events),
            *(each.text for each in end.reminders),
            *(each.body for each in end.drafts),
        ]
        return [words for group in groups for words in group]


def _kind_of_step(step: object) -> str:
    return SAID if isinstance(step, Said) or (isinstance(step, dict) and "say" in step) else ASKED


Step = Annotated[Annotated[Said, Tag(SAID)] | Annotated[Task, Tag(ASKED)], Discriminator(_kind_of_step)]


class Stream(Strict):
    capacity: int | None = Field(None, ge=1)
    checkpoints: int = Field(3, ge=1)
    replay: int = Field(5, ge=0)
    steps: list[Step]
    holdout: list[Task] = []

    @property
    def asked(self) -> list[Task]:
        return [step for step in self.steps if isinstance(step, Task)]


class Suite(Strict):
    name: Words
    description: str = ""
    timezone: str = "UTC"
    local_only: bool = False
    state: dict[str, Data] = {}
    tools: list[SimulatedTool] = []
    background: list[Said] = []
    tasks: list[Task] = []
    stream: Stream | None = None
    strict: bool = optional(False)
    vary: dict[str, Data] | None = optional(None)  # given when it is a template, whose blanks are filled by now
    include: list[Words] = optional([])  # other suites, whose tools and tasks are among its own by now
    sample: Annotated[int, Field(ge=1)] | None = optional(None)

    @field_validator("timezone")
    @classmethod
    def _is_a_zone(cls, name: str) -> str:
        try:
            ZoneInfo(name)
        except (ZoneInfoNotFoundError, ValueError, OSError):
            raise ValueError("must be a time zone such as Europe/Lisbon") from None
        return name

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        for what, names in (("task", [t.id for t in self.every_task]), ("tool", [t.name for t in self.tools])):
            if repeated := [name for name, count in Counter(names).items() if count > 1]:
                raise ValueError(f"has more than one {what} called {repeated[0]!r}")
        for number, (before, after) in enumerate(pairwise(self.stream.steps if self.stream else ()), 1):
            if self.local(after.at) < self.local(before.at):
                raise ValueError(f"has stream.steps[{number}].at earlier than the step before it")
        for task in self.stream.asked if self.stream else ():
            if task.turns:
                raise ValueError(f"has the conversation {task.id!r} among its steps: put it under tasks")
            if task.history:
                raise ValueError(f"gives the asked step {task.id!r} a history: put those lines in the stream")
        return self

    @property
    def every_task(self) -> list[Task]:
        return [*self.tasks, *self.stream.asked, *self.stream.holdout] if self.stream else self.tasks

    @property
    def timeline(self) -> list[Said | Task]:
        """All that is said or asked, in no order."""
        steps = self.stream.steps if self.stream else []
        return [
            *self.background,
            *steps,
            *self.every_task,
            *(line for task in self.every_task for line in task.history),
        ]

    @property
    def varies(self) -> bool:
        return self.vary is not None or self.sample is not None

    @property
    def size(self) -> str:
        drawn = f"{self.sample} of " if self.sample and self.sample < len(self.tasks) else ""
        return f"{drawn}{len(self.every_task)} task{'s' * (len(self.every_task) != 1)}"

    def local(self, moment: datetime) -> datetime:
        zone = ZoneInfo(self.timezone)
        return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)

    def heard_by(self, task: Task, step: int | None = None) -> list[Said]:
        """Everything said before the task is first asked or, given a step of the stream, by then."""
        steps = self.stream.steps if self.stream and task not in self.tasks else []
        steps = steps[: steps.index(task) if step is None and task in steps else step]
        lines = [each if isinstance(each, Said) else Said(at=each.at, say=each.ask) for each in steps]
        return [*self.background, *lines, *task.history]
