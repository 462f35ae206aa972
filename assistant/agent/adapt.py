"""Gives an outside tool what it wants: as its error says in this turn, or as a lesson remembers from another.

Reading an error needs no lesson, so it happens with the bank off too. The bank only adds knowing beforehand.
"""

from dataclasses import replace

from assistant.agent.check import check
from assistant.agent.hold import release
from assistant.agent.state import TurnState
from assistant.agent.strategy import Propose, Strategy
from assistant.domain.calls import Call, Source
from assistant.domain.roles import parameters_of
from assistant.domain.trace import Recalled
from assistant.lessons import formats
from assistant.lessons.lesson import Fix
from assistant.lessons.lookups import id_of, lookup_arguments
from assistant.lessons.refusal import Refusal, Wanted, may_be_set


class Adapting:
    """Wraps a strategy, which never hears of the look-ups and retries made here."""

    def __init__(self, turn: TurnState, inner: Strategy) -> None:
        self._turn = turn
        self._inner = inner
        self._fixes: dict[str, dict[Fix, int | None]] = {}  # by tool; each with its lesson, if it is remembered
        self._wanted: Propose | None = None  # as the strategy proposed it
        self._is_waiting = False  # it is yet to be sent, or to be sent again
        self._is_lookup = False
        self._tried: set[Fix] = set()  # look-ups made and formats refused, for the call that is wanted

    def next_move(self) -> Propose | None:
        if not (self._wanted and self._is_waiting):
            move = self._inner.next_move()
            self._wanted = move if move and move.tool.outside else None
            self._tried = set()
            if self._wanted is None:
                return move
        lookup = self._lookup(self._wanted)
        self._is_waiting = self._is_lookup = lookup is not None
        return self._fitted(lookup or self._wanted)

    def observe(self, call: Call) -> None:
        if not self._is_lookup:
            self._inner.observe(call)

    def repair(self, call: Call, problem: str) -> bool:
        if self._is_lookup:
            return True  # the call that it was for may still work
        refusal = self._refusal(call)
        fixes, model = self._fixes.setdefault(call.tool, {}), self._turn.parts.model
        # A large model mends its own call. It does not know of the fixes, though, and one of them may be to blame.
        if refusal is None or (model.info.large and not fixes):
            return self._inner.repair(call, problem)
        wanted = refusal.read(model)
        to_blame = [fix for fix in fixes if fix.kind != "lookup" and fix.parameter in wanted.faulted]
        for fix in to_blame:
            del fixes[fix]
        self._tried.update(to_blame)
        remedies = self._remedies(refusal, wanted)
        fresh = {fix: id for fix, id in remedies.items() if fix not in fixes and fix not in self._tried}
        slots = {fix.slot for fix in fresh}
        self._fixes[call.tool] = {fix: id for fix, id in fixes.items() if fix.slot not in slots} | fresh
        self._is_waiting = bool(fresh or to_blame)
        return self._is_waiting or self._inner.repair(call, problem)

    def _refusal(self, call: Call) -> Refusal | None:
        """None unless an outside tool said no. A call that got no answer may have happened, and is never sent again."""
        turn = self._turn
        if call.status != "failed" or turn.parts.toolbox.ledger.earlier(call, turn.message_id):
            return None
        if self._wanted is None and turn.steps == 1 and isinstance(released := release(turn), Propose):
            self._wanted = released if released.tool.outside else None
        if self._wanted is None:
            return None
        return Refusal(self._wanted.tool, self._wanted.args, call, turn.parts.toolbox.specs())

    def _remedies(self, refusal: Refusal, wanted: Wanted) -> dict[Fix, int | None]:
        """What the error says. Failing that, a date's format from a like request, if a wrong guess would be refused."""
        bank = self._turn.parts.bank
        if wanted.fixes or not wanted.faulted or bank is None:
            return dict.fromkeys(wanted.fixes)
        for lesson in bank.formats_like(self._turn.text):
            mask = lesson.fix.value if lesson.fix else ""
            for name in wanted.faulted if formats.is_mask(mask) else ():
                value, borrowed = refusal.meant.get(name), Fix(refusal.tool.name, "format", name, mask)
                is_new = formats.written(value, mask) not in (None, refusal.call.args[name])
                if is_new and borrowed not in self._tried and not formats.could_be_misread(value, mask):
                    return {borrowed: lesson.id}
        return {}

    def _fixes_for(self, proposal: Propose) -> dict[Fix, int | None]:
        bank, name = self._turn.parts.bank, proposal.tool.name
        if name not in self._fixes:
            lessons = bank.fixes_for(name, proposal.request) if bank else []
            self._fixes[name] = {lesson.fix: lesson.id for lesson in lessons if lesson.fix}
        return self._fixes[name]

    def _result_of(self, fix: Fix) -> Call | None:
        return next((c for c in reversed(self._turn.calls) if (c.tool, c.status) == (fix.value, "done")), None)

    def _lookup(self, wanted: Propose) -> Propose | None:
        toolbox = self._turn.parts.toolbox
        for fix in self._fixes_for(wanted):
            tool = toolbox.spec(fix.value) if fix.kind == "lookup" and fix not in self._tried else None
            if tool is None or tool.effect != "read" or toolbox.approval(tool.name) == "never":
                continue
            args, made = lookup_arguments(fix, tool, wanted.args), self._result_of(fix)
            value = wanted.args.get(fix.parameter)
            # A strategy that has made the look-up itself has also put in the id.
            if args is not None and not (made and (not args or made.args == args or str(value) in str(made.result))):
                self._tried.add(fix)
                sources = {name: source for name, source in wanted.sources.items() if name in args}
                return Propose(tool, args, wanted.request, sources, (wanted.request, *wanted.remaining))
        return None

    def _fitted(self, proposal: Propose) -> Propose:
        applied = []
        for fix, lesson_id in self._fixes_for(proposal).items():
            if (fitted := self._with(fix, proposal)) is not None:
                proposal = fitted
                applied += [lesson_id] if lesson_id else []
        if applied:
            self._turn.emit(Recalled("fixes", lesson_ids=tuple(applied)))
        return proposal

    def _with(self, fix: Fix, proposal: Propose) -> Propose | None:
        """None where the fix has nothing to do."""
        name, value = fix.parameter, proposal.args.get(fix.parameter)
        parameter = next((p for p in parameters_of(proposal.tool.parameters) if p.name == name), None)
        if fix.kind == "format":
            changes = formats.written(value, fix.value) not in (None, value)
            return replace(proposal, formats=proposal.formats | {name: fix.value}) if changes else None
        if fix.kind == "value":
            fits = value is None and parameter is not None and may_be_set(parameter, fix.value)
            return _given(proposal, name, fix.value) if fits else None
        if (made := self._result_of(fix)) is None:
            return None
        if value is None:
            return proposal
        # A rule may speak of the name, which the guard would not see in the id.
        id = id_of(value, made.result)
        return _given(proposal, name, id) if id and check(self._turn, proposal).allowed else None


def _given(proposal: Propose, name: str, value: str) -> Propose:
    rests_on = proposal.sources[name].memory_ids if name in proposal.sources else ()
    sources = proposal.sources | {name: Source("result", rests_on)}
    return replace(proposal, args=proposal.args | {name: value}, sources=sources)
