"""What front ends do with rules. Each function is the user's own act: no model or tool can reach them."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from assistant.domain.calls import Json
from assistant.domain.dates import evaluate, find_period
from assistant.domain.errors import InputError
from assistant.domain.text import storable
from assistant.domain.trace import Guarded
from assistant.memory.secrets import mask
from assistant.rules.form import Rule
from assistant.rules.guard import Situation, Verdict
from assistant.rules.profiles import Profile
from assistant.rules.schemas import inferred_tool
from assistant.rules.writer import MAX_RULE_LENGTH
from assistant.service.core import Heed

_TURNS_SEARCHED = 500


@dataclass(frozen=True)
class Stop:
    """A time when a rule held something back."""

    at: datetime
    tool: str
    verdict: str
    reason: str


def listing(heed: Heed) -> list[Rule]:
    """Any that has no form yet is read first."""
    return [rule if rule.is_read else heed.rulebook.read(rule, heed.learning_model) for rule in heed.rulebook.active()]


def get(heed: Heed, id: int) -> Rule:
    if (rule := heed.rulebook.get(id)) is None:
        raise InputError(f"There is no rule {id}. `heed rules list` shows their numbers.")
    return rule


def add(heed: Heed, text: str) -> Rule:
    from assistant.service import learn

    [memory] = learn.remember(heed, _short(text), pin=True)
    return get(heed, memory.id)


def pin(heed: Heed, id: int) -> Rule:
    change = heed.rulebook.pin(heed.memories.get(id), heed.learning_model)
    return get(heed, change.repeats or id)


def correct(heed: Heed, id: int, wording: str) -> Rule:
    """Take the form from these lines, or from these plainer words. With none, read it from its own again."""
    return heed.rulebook.correct(get(heed, id).id, mask(_short(storable(wording))).strip() or None)


def limit(heed: Heed, id: int, until: str) -> Rule:
    """`until` is a day or a period, such as "30 June" or "for two weeks". With none, the rule stands for good."""
    return heed.rulebook.limit(get(heed, id).id, _last_day(until, heed.clock.now()) if until.strip() else None)


def lift(heed: Heed, id: int) -> None:
    heed.rulebook.lift(get(heed, id).id)


def restore(heed: Heed, id: int) -> Rule:
    heed.rulebook.reinstate(get(heed, id).id)
    return get(heed, id)


def review(heed: Heed, id: int, accept: bool) -> None:
    if id not in (rule.id for rule in heed.rulebook.proposals()):
        raise InputError(f"Rule {id} is not waiting for review. `heed rules review` shows those that are.")
    if accept:
        pin(heed, id)
    else:
        heed.rulebook.reject(id)


def stopped(heed: Heed, id: int, limit: int = 20) -> list[Stop]:
    """Latest first."""
    return [
        Stop(
            message.said_at, event.tool, event.verdict, dict(zip(event.broken, event.reasons, strict=False)).get(id, "")
        )
        for message in heed.transcript.turns_using(id, _TURNS_SEARCHED)
        for event in reversed(heed.transcript.events(message.id))
        if isinstance(event, Guarded) and id in event.broken
    ][:limit]


def check(heed: Heed, tool_name: str, args: Json) -> Verdict:
    """Nothing runs. For a tool that heed does not have, the schema is guessed from the arguments."""
    tool = heed.toolbox.spec(tool_name) or inferred_tool(tool_name, args)
    return heed.guard.check(tool, args, Situation(heed.clock.now()))


def describe_tool(heed: Heed, name: str, line: str | None = None) -> Profile:
    """What the guard takes a tool to do, read now if need be. `line` corrects that, and "" has it read again."""
    if (tool := heed.toolbox.spec(name)) is None:
        raise InputError(f"There is no tool called {name}. `heed tools` lists them.")
    if line is not None:
        heed.guard.profiles.correct(tool, storable(line))
    return heed.guard.profiles.of(tool, heed.learning_model)


def _short(text: str) -> str:
    if len(text) > MAX_RULE_LENGTH:
        raise InputError(f"A rule can have at most {MAX_RULE_LENGTH} characters. Split it into several.")
    return text


def _last_day(until: str, now: datetime) -> date:
    said = until.strip()
    when = evaluate(said, now)
    period = find_period(said, now) or find_period(f"for {said}", now)
    if when and when.day:
        day = when.last_day or when.day
    elif period and period[1]:
        day = (period[1] - timedelta(seconds=1)).date()
    else:
        raise InputError(f'I cannot read "{said}" as a day or a period. Try "30 June" or "for two weeks".')
    if day < now.date():
        raise InputError(f"{day} is in the past. To end the rule now, lift it.")
    return day
