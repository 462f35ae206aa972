"""Every tool behind one door: validation, the ledger, receipts, approvals and undo."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from datetime import datetime
from functools import partial

from assistant.config.paths import Home
from assistant.domain.calls import Call, ToolSpec
from assistant.domain.clock import Clock
from assistant.domain.errors import InputError
from assistant.domain.memories import Memory
from assistant.domain.text import shorten
from assistant.memory.memories import Memories
from assistant.store.database import Store
from assistant.tools.arguments import argument_in_words, in_words, schema_problem, tidied, tool_in_words
from assistant.tools.builtin import BUILTINS
from assistant.tools.builtin.define import Desk, Run
from assistant.tools.calendar.agenda import occurrences
from assistant.tools.calendar.series import Occurrence
from assistant.tools.dependants import Dependant, Row, dependants
from assistant.tools.journal import Journal
from assistant.tools.ledger import Action, Ledger
from assistant.tools.servers.pool import ServerPool, ServerTool
from assistant.tools.tool import Cancelled, NoAnswerError, NoChangeError, Outcome, Tool, ToolError, fingerprint
from assistant.tools.trust import Approval, TrustBook
from assistant.tools.world import Thing, in_view

__all__ = ["Toolbox", "open_toolbox", "schema_problem"]

_MAY_HAVE_HAPPENED = "It may have happened: check before you ask for it again."


class _RollBackError(Exception):
    pass


class Toolbox:
    def __init__(self, store: Store, clock: Clock, home: Home, outside: Sequence[Tool] | None) -> None:
        self.servers = ServerPool(store, clock, home, reserved=BUILTINS.keys())
        self.ledger = Ledger(store, clock)
        self._store = store
        self._clock = clock
        self._home = home
        self._given = outside
        self._trust = TrustBook(store)

    def close(self) -> None:
        self.servers.close()

    def specs(self) -> list[ToolSpec]:
        outside = {tool.spec.name: self._outside_spec(tool) for tool in self._outside()}
        return [tool.spec for tool in BUILTINS.values()] + [s for name, s in outside.items() if name not in BUILTINS]

    def spec(self, name: str) -> ToolSpec | None:
        if name in BUILTINS:
            return BUILTINS[name].spec
        tool = self._outside_tool(name)
        return self._outside_spec(tool) if tool else None

    def run(self, call: Call, *, message_id: int | None, cancelled: Cancelled = lambda: False) -> Call:
        """The call, done or failed. Checking rules and asking for approval come before this, and are the caller's."""
        spec = self.spec(call.tool)
        if spec is None:
            return _failed(call, f"There is no tool called {call.tool}.")
        call = replace(call, args=tidied(spec, call.args), effect=spec.effect)
        if problem := schema_problem(spec, call.args):
            return _failed(call, problem)
        if self.approval(call.tool) == "never":
            return replace(call, status="declined", receipt=f"You chose never to allow {call.tool}.")
        try:
            if spec.outside:
                return self._run_outside(call, message_id, cancelled)
            return self.perform(call, BUILTINS[call.tool].run, message_id)
        except ToolError as error:
            return _failed(call, error)

    def foresee(self, call: Call) -> Call:
        """What a built-in call would do, with nothing kept. Its result is the whole thing as the call leaves it."""
        tool = BUILTINS[call.tool]
        call = replace(call, args=tidied(tool.spec, call.args), effect=tool.spec.effect)
        if problem := schema_problem(tool.spec, call.args):
            return _failed(call, problem)
        desk = Desk(Journal(self._store.db, self._home.root, touches_files=False), self._clock.now(), self._home)
        try:
            with suppress(_RollBackError), self._store.write():
                call = _done(call, tool.run(desk, call.args))
                raise _RollBackError
        except ToolError as error:
            return _failed(call, error)
        return call

    def in_view(self, text: str, limit: int = 12) -> list[Thing]:
        """The events, reminders, lists and drafts that this text may be about."""
        return in_view(self._store.db, self._home, self._clock.now(), text, limit)

    def occurrences(self, start: datetime, end: datetime) -> list[Occurrence]:
        return occurrences(self._store.db, start, end)

    def resting_on(self, outdated: Sequence[Memory]) -> list[Dependant]:
        """The events, reminders and drafts that may be wrong, now that these memories no longer hold. Each once."""
        memories = Memories(self._store, self._clock)
        found: dict[Row, Dependant] = {}
        for old in outdated:
            new = next(iter(memories.many([old.replaced_by] if old.replaced_by else [])), None)
            found |= {each.row: each for each in dependants(self._store.db, self._home, self._clock.now(), old, new)}
        return list(found.values())

    def approval(self, name: str) -> Approval:
        if name in BUILTINS:
            return "always"
        tool = self._outside_tool(name)
        return self._trust.get(name, _definition(tool)).approval if tool else "ask"

    def set_approval(self, name: str, value: Approval) -> None:
        definition = _definition(self._require_outside(name))
        self._trust.set(name, definition, replace(self._trust.get(name, definition), approval=value))

    def set_read_only(self, name: str, value: bool) -> None:
        """The user's word that a tool changes nothing. A server's own word does not count."""
        definition = _definition(self._require_outside(name))
        self._trust.set(name, definition, replace(self._trust.get(name, definition), read_only=value))

    def last_undoable(self) -> int | None:
        action = self.ledger.last_undoable()
        return action.id if action else None

    def undo(self, action_id: int) -> str:
        """Takes a built-in change back and returns the receipt for that, or raises InputError."""
        try:
            with self._store.write() as db:
                action = self.ledger.get(action_id)
                if action is None or action.undo is None:
                    raise InputError(_why_no_undo(action_id, action))
                Journal(db, self._home.root).take_back(action.undo["steps"])
                self.ledger.close_undo(action_id, undone=True)
        except ToolError as error:
            if action_id != self.last_undoable():
                raise InputError(f"That cannot be undone: {error}. Undo the later changes first.") from error
            self.ledger.close_undo(action_id, undone=False)  # or it would stand in the way of earlier ones for ever
            raise InputError(f"That cannot be undone: {error}.") from error
        return "Undone: " + action.call.receipt.partition("\n")[0]

    def perform(self, call: Call, work: Run, message_id: int | None = None) -> Call:
        """Does work on heed's own data, in one transaction with its ledger row. Raises the work's ToolError."""
        journal = Journal(self._store.db, self._home.root)
        desk = Desk(journal, self._clock.now(), self._home)
        if call.effect == "read":
            return _done(call, work(desk, call.args))
        try:
            with self._store.write():
                if earlier := self.ledger.earlier(call, message_id):
                    return _repeated(call, earlier)
                action_id = self.ledger.start(call, message_id)
                done = _done(call, work(desk, call.args), action_id)
                self.ledger.finish(action_id, done, {"steps": journal.steps})
        except BaseException:
            journal.discard_files()
            raise
        return done

    def _run_outside(self, call: Call, message_id: int | None, cancelled: Cancelled) -> Call:
        tool = self._require_outside(call.tool)
        run = partial(tool.run, cancelled=cancelled) if isinstance(tool, ServerTool) else tool.run
        if call.effect != "change":
            return _done(call, run(call.args))
        with self._store.write():
            if earlier := self.ledger.earlier(call, message_id):
                return _repeated(call, earlier)
            action_id = self.ledger.start(
                call, message_id, f"{tool_in_words(call.tool)} got no answer. {_MAY_HAVE_HAPPENED}"
            )
        try:
            done = _done(call, run(call.args), action_id)
        except NoAnswerError as error:
            return _failed(call, f"{error} {_MAY_HAVE_HAPPENED}")
        except ToolError:
            self.ledger.drop(action_id)
            raise
        self.ledger.finish(action_id, done)
        return done

    def _outside(self) -> Sequence[Tool]:
        return self.servers.tools() if self._given is None else self._given

    def _outside_tool(self, name: str) -> Tool | None:
        return next((tool for tool in self._outside() if tool.spec.name == name), None)

    def _require_outside(self, name: str) -> Tool:
        if name in BUILTINS:
            raise InputError(f"{name} is built in: it needs no approval, and what it does can be undone.")
        if (tool := self._outside_tool(name)) is None:
            raise InputError(f"There is no tool called {name}. `heed tools` lists them.")
        return tool

    def _outside_spec(self, tool: Tool) -> ToolSpec:
        read_only = self._trust.get(tool.spec.name, _definition(tool)).read_only
        return replace(tool.spec, outside=True, effect="read" if read_only else tool.spec.effect)


@contextmanager
def open_toolbox(store: Store, clock: Clock, home: Home, outside: Sequence[Tool] | None) -> Iterator[Toolbox]:
    """With `outside` given, those tools stand in for the user's servers, and none of these is started."""
    with closing(Toolbox(store, clock, home, outside)) as toolbox:
        yield toolbox


def _definition(tool: Tool) -> str:
    # The server's entry is part of it, so that trust does not pass to another program with the same tool.
    provider = tool.server.fingerprint if isinstance(tool, ServerTool) else None
    return fingerprint(tool.spec.description, tool.spec.parameters, provider)


def _done(call: Call, outcome: Outcome, action_id: int | None = None) -> Call:
    return replace(
        call,
        args=call.args | (outcome.settled or {}),
        status="done",
        result=outcome.result,
        receipt=outcome.receipt or _plain_receipt(call, outcome),
        action_id=action_id,
    )


def _plain_receipt(call: Call, outcome: Outcome) -> str:
    asked = shorten(in_words({name: argument_in_words(value) for name, value in call.args.items()}), 400)
    answer = shorten(in_words(outcome.result), 200 if call.effect == "change" else 2000) if outcome.result else ""
    did = f"{'Done' if call.effect == 'change' else 'Looked up'}: {tool_in_words(call.tool).lower()}"
    return did + (f" ({asked})." if asked else ".") + (f" The answer was “{answer}”." if answer else "")


def _failed(call: Call, reason: str | ToolError) -> Call:
    unchanged = {"unchanged": True} if isinstance(reason, NoChangeError) else {}
    return replace(call, status="failed", result={"error": str(reason), **unchanged}, receipt=str(reason))


def _repeated(call: Call, earlier: Action) -> Call:
    if earlier.state == "done":
        return replace(earlier.call, sources=call.sources)
    return _failed(call, "That was done and then undone." if earlier.state == "undone" else earlier.call.receipt)


def _why_no_undo(action_id: int, action: Action | None) -> str:
    if action is None:
        return f"There is no action {action_id}. `heed actions` lists them."
    if action.state == "undone":
        return "That was already undone."
    return f"heed cannot undo {action.call.tool}: it acted outside heed, or what it made has changed since."
