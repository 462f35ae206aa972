"""Bind: every argument gets a source. A value with none, or with only a stale one, is not sent."""

from dataclasses import dataclass, field, replace

from assistant.agent.evidence import Evidence, UnsupportedError
from assistant.agent.notes import quoted
from assistant.agent.state import TurnState
from assistant.agent.strategy import Ask, Propose
from assistant.domain.calls import Call, Source
from assistant.domain.memories import Memory
from assistant.domain.roles import Parameter, Role, parameters_of
from assistant.domain.text import key_terms
from assistant.domain.trace import Bound
from assistant.domain.values import find_values
from assistant.tools.toolbox import schema_problem

_WHAT_TO_ASK_FOR = {
    Role.ADDRESS: "address",
    Role.EMAIL: "email address",
    Role.MOMENT: "day and time",
    Role.MONEY: "amount",
}


@dataclass(frozen=True)
class Binding:
    call: Call
    refused: dict[str, str] = field(default_factory=dict)
    doubtful: list[tuple[str, Memory]] = field(default_factory=list)  # the argument, and the memory that it rests on
    may_be_right: bool = False  # what was refused is a number that code cannot check

    @property
    def problem(self) -> str:
        listed = "; ".join(f"{name}: {why}" for name, why in self.refused.items())
        return f"{listed}. Use a value that the user gave, leave an optional one out, or ask them."

    def unadjusted(self, turn: TurnState) -> str | None:
        """For a small model, which copies a number or an address though a later statement has changed it."""
        name, memory = self.doubtful[0]
        value, later = self.call.args[name], turn.seen.get(memory.replaced_by or 0)
        if turn.parts.model.info.large or not later:
            return None
        if not (key_terms(memory.text) & key_terms(later.text)) - key_terms(str(value)):
            return None
        before = f"{name}: it was {value} before “{quoted(later)}”."
        if isinstance(value, int | float):
            return f"{before} If that changes it, write {value} + or - the change."
        newer = _addresses(later.text)
        return f"{before} If that changes it, write {newer[0]}." if len(newer) == 1 and _addresses(str(value)) else None

    def question(self, turn: TurnState, proposal: Propose) -> Ask:
        kept = {name: value for name, value in self.call.args.items() if name not in self.refused}
        name = next(iter(self.refused))
        parameter = next((p for p in parameters_of(proposal.tool.parameters) if p.name == name), None)
        question = asking_for(turn, parameter) if parameter else turn.phrase("failed", why=self.refused[name])
        return Ask(replace(proposal, args=kept), name, question)


def _addresses(text: str) -> list[str]:
    return [value.text for value in find_values(text) if value.kind == "address"]


def asking_for(turn: TurnState, parameter: Parameter) -> str:
    if parameter.options:
        return turn.phrase("which_one", options=", ".join(parameter.options))
    inner = [each.role for each in parameters_of(parameter.schema)]
    kind = _WHAT_TO_ASK_FOR.get(Role.ADDRESS if Role.ADDRESS in inner else parameter.role)
    label = "recipient" if parameter.label == "to" else parameter.label
    if kind and kind not in label:
        label = kind if parameter.role in (Role.MOMENT, Role.MONEY) else f"{label} {kind}".replace(" to ", "-to ")
    return turn.phrase("need_value", what=label)


def bind(turn: TurnState, proposal: Propose) -> Binding:
    tool = proposal.tool
    evidence = Evidence(turn, proposal.request)
    # A built-in look-up sends nothing anywhere, and the user has already seen a confirmed call.
    strict = turn.parts.mechanisms.binding and not proposal.confirmed and (tool.outside or tool.effect == "change")
    args, sources, refused = dict(proposal.args), {}, {}
    faults = set()
    for parameter in parameters_of(tool.parameters):
        name = parameter.name
        if name not in args:
            if parameter.required:
                refused[name] = "it is required"
                faults.add("missing")
            continue
        try:
            sources[name] = proposal.sources.get(name) or evidence.source_of(
                parameter, args[name], proposal.working.get(name)
            )
        except UnsupportedError as error:
            if strict:
                refused[name] = str(error)
                faults.add(error.fault)
            else:
                sources[name] = Source("inferred" if proposal.confirmed else "written")
    if not refused and (problem := schema_problem(tool, args)):
        refused["arguments"] = problem
    call = Call(tool.name, args, tool.effect, sources=sources)
    turn.emit(Bound(call, refused))
    doubts = _doubts(turn, call) if strict and tool.effect == "change" else []
    return Binding(call, refused, doubts, may_be_right=faults == {"unworked"})


def _doubts(turn: TurnState, call: Call) -> list[tuple[str, Memory]]:
    """Doubtful memories behind the call, except those whose newer statement the call has taken into account too.

    A number must have taken it into account itself: a name from the newer statement does not make the old sum right.
    A list may show it by an item from elsewhere in that message, since what was struck off leaves no trace.
    """
    memories = turn.parts.memories
    used = {memory_id for source in call.sources.values() for memory_id in source.memory_ids}

    def is_heeded(newer: int | None, value: object, source: Source) -> bool:
        if isinstance(value, list) and len(value) > 1:
            messages = {memory.message_id for memory in memories.many(source.memory_ids) if memory.status == "active"}
            if any(memory.message_id in messages for memory in memories.many([newer or 0])):
                return True
        return newer in (source.memory_ids if isinstance(value, int | float) else used)

    return [
        (name, memory)
        for name, source in call.sources.items()
        for memory in memories.many(source.memory_ids)
        if memory.status == "doubtful" and not is_heeded(memory.replaced_by, call.args[name], source)
    ]
