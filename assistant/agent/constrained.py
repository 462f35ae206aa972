"""Proposals from a model without tool calling: it writes calls as lines, after examples and under a grammar."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import cached_property

from assistant.agent import call_lines
from assistant.agent.aids import AIDS, UNDO, consult
from assistant.agent.as_said import as_it_was_said
from assistant.agent.briefing import briefing
from assistant.agent.call_lines import SAY, Line
from assistant.agent.cue import cue_for
from assistant.agent.lookups import HISTORY_LIST, NARROW_LIST
from assistant.agent.next_step import may_imply_a_change, tells_of_an_appointment
from assistant.agent.notes import call_in_words, fitted, section
from assistant.agent.planning import PLAN
from assistant.agent.proposals import no_such_call, proposal, what_ran
from assistant.agent.reply import speak
from assistant.agent.said_values import SaidValues, said_values
from assistant.agent.shortlist import Pick, pick, shortlist
from assistant.agent.state import Exchange, TurnState
from assistant.agent.strategy import Propose
from assistant.agent.trimming import could_only_be_invented, without_inventions, without_strays
from assistant.agent.working import work_out_moment
from assistant.domain.calls import Call, Json, ToolSpec
from assistant.domain.dates import evaluate, find_whens
from assistant.domain.roles import Parameter, Role, parameters_of
from assistant.domain.text import estimate_tokens, key_terms, shorten
from assistant.domain.trace import Chosen
from assistant.models.prompts import Prompt
from assistant.models.protocols import ChatMessage, Request
from assistant.tools.times import local_iso

_PROMPT, _OUTSIDE, _SURVEY = (Prompt(__file__, name) for name in ("act", "act_outside", "survey"))
_MAX_ROUNDS, _MAX_CALLS = 4, 5
_EXCHANGES_SHOWN = 3
_RESULT_CHARACTERS = 1500
_BARE_ANSWER = 40  # characters; a longer yes may ask for more


class Constrained:
    def __init__(self, turn: TurnState) -> None:
        self._turn = turn
        self._request: Request | None = None
        self._tools: list[ToolSpec] = []
        self._pick = Pick()
        self._surveys = False  # the question may need more memories than were recalled
        self._exchange: list[ChatMessage] = []
        self._waiting: list[Line] = []
        self._written: list[Line] = []
        self._proposed: Line | None = None
        self._outcomes: list[str] = []  # of the last round's calls
        self._must_go_on = True  # a change that ran speaks for itself; a look-up or a refusal needs another round

    def next_move(self) -> Propose | None:
        while self._waiting or (self._must_go_on and self._ask_model()):
            self._proposed = self._waiting.pop(0)
            if move := self._read(self._proposed):
                return move
        return None

    def observe(self, call: Call) -> None:
        turn = self._turn
        if self._request is None:  # a held call that the user released
            self._must_go_on = bool(turn.held and turn.held.remaining) or len(turn.text) > _BARE_ANSWER
        if call.effect == "read" and not self._is_outside(call) and self._shows_receipts:
            turn.say(call.receipt)
        else:
            if call.effect == "read" and self._is_outside(call):  # what follows was written without its result
                self._drop_waiting()
            self._must_go_on |= call.effect != "change" or turn.reading.wants == "answer"
        result = what_ran(call) if self._is_outside(call) else call.receipt
        self._outcomes.append(f"{call.tool}: {shorten(result, _RESULT_CHARACTERS)}")

    def repair(self, call: Call, problem: str) -> bool:
        self._outcomes.append(f"{call.tool}: not done: {problem}")
        self._must_go_on = True
        self._drop_waiting()  # they may have counted on this call
        if call.status == "proposed":  # if the model can only write it again, the user is asked
            self._written = [line for line in self._written if line != self._proposed]
        return len(self._exchange) < 2 * _MAX_ROUNDS - 1

    def _drop_waiting(self) -> None:
        """The model may write them again."""
        self._written = [line for line in self._written if line not in self._waiting]
        self._waiting.clear()

    @property
    def _shows_receipts(self) -> bool:
        """What heed's own look-up found is the answer. A small model that retold it would add to it."""
        return self._turn.reading.wants == "answer" and not self._turn.parts.model.info.large

    def _is_outside(self, call: Call) -> bool:
        tool = self._turn.parts.toolbox.spec(call.tool)
        return tool is not None and tool.outside

    def _ask_model(self) -> bool:
        """False when the model has nothing more to call."""
        turn = self._turn
        if self._request is None:
            self._select_tools()
        opening = self._request = self._request or self._open()
        if self._outcomes:
            self._exchange.append(ChatMessage("user", section("Results", self._outcomes).strip()))
        request = replace(opening, messages=(*opening.messages, *self._exchange), max_tokens=500)
        self._outcomes, self._must_go_on = [], False
        if len(self._exchange) < 2 * _MAX_ROUNDS and (text := self._choose(request)):
            self._exchange.append(ChatMessage("assistant", text))
            lines = (line for line in map(call_lines.parse, dict.fromkeys(text.splitlines())) if line)
            self._waiting = [line for line in lines if line not in self._written]
            self._written += self._waiting
            self._waiting = without_strays(turn, self._waiting)
        elif self._surveys and not self._exchange:
            self._surveys = False
            self._request = self._open()
            return self._ask_model()
        is_told = turn.offers or (turn.has_changed_something and turn.reading.wants != "answer")
        if not (self._waiting or is_told):
            self._reply(request)
        return bool(self._waiting)

    def _reply(self, request: Request) -> None:
        """Told a fact, a small model takes many seconds to say it back, and often gets it wrong."""
        turn = self._turn
        if turn.reading.wants == "nothing" and turn.learned.saved and not turn.parts.model.info.large:
            turn.say(turn.phrase("noted"))
        else:
            # Unless its reply is begun in the user's language, it follows its English examples. This is not shown.
            speak(turn, replace(request, prefill=f"{SAY} {turn.phrase('reply_opening')}"))

    def _choose(self, request: Request) -> str:
        """The lines of calls, if any."""
        turn = self._turn
        info = turn.parts.model.info
        if _is_a_remark(turn) and not may_imply_a_change(turn):  # it would file any remark as an event
            return ""
        tools = self._callable()
        # Having picked a tool, a small model may still only say that it will use it. Binding asks for what is missing.
        must_call = self._pick.is_wanted and not self._exchange and not turn.calls
        if self._has_only_looked_up:
            tools, must_call = [tool for tool in tools if tool.outside and tool.effect == "change"], True
        if not (info.large or self._exchange) and (names := _tools_called_for(turn)):
            tools, must_call = [tool for tool in tools if tool.name in names], True
        # Given room for more, a small model goes on to copy the agenda.
        is_one_step = not (info.large or turn.dependants) and turn.reading.wants == "nothing"
        is_one_step |= must_call and not self._pick.is_wanted
        most, grammar = self._pick.calls or (1 if is_one_step else _MAX_CALLS), None
        if info.grammar:
            grammar = call_lines.grammar(
                tools, self._options, list(turn.starts), self._said(), range(must_call, most + 1)
            )
        is_taught = info.adapter and not self._exchange and not self._pick.is_wanted
        request = replace(request, grammar=grammar, stop=(SAY,), cue=cue_for(turn) if is_taught else None)
        return turn.parts.model.complete(request).text.partition(SAY)[0].strip()

    @property
    def _has_only_looked_up(self) -> bool:
        """Asked to book one of several options, a small model finds them and then only tells of one."""
        calls = self._turn.calls
        has_found = bool(calls) and all(c.effect == "read" and c.status == "done" and c.result for c in calls)
        return has_found and self._pick.changes and self._turn.reading.wants == "change" and len(self._exchange) == 2

    def _callable(self) -> list[ToolSpec]:
        """The tools that fit what the message was read as."""
        turn = self._turn
        tools = [
            tool for tool in self._tools if turn.reading.wants != "answer" or tool.outside or tool.effect != "change"
        ]
        if _is_a_remark(turn):
            tools = [tool for tool in tools if tool is PLAN or (tool.effect == "change" and not tool.outside)]
        tools = [tool for tool in tools if tool is not UNDO or turn.reading.answer == "undo"]
        tools = [tool for tool in tools if tool.outside or not self._pick.calls]
        if self._surveys:
            return [NARROW_LIST, HISTORY_LIST, *(tool for tool in tools if tool.effect == "read" and not tool.outside)]
        return tools

    def _said(self) -> SaidValues:
        """A result may hold times of its own, and a large model needs no such help."""
        turn = self._turn
        if turn.parts.model.info.large or any(call in turn.calls or self._is_outside(call) for call in turn.results):
            return SaidValues()
        notes = [memory.text for memory in turn.seen.values() if memory.holds]
        notes += (call.receipt for call in turn.results)
        notes += [*(past.said for past in turn.earlier[-_EXCHANGES_SHOWN:]), *(said.text for said in turn.lately)]
        return said_values(turn.asked, notes, turn.now)

    def _select_tools(self) -> None:
        turn = self._turn
        info = turn.parts.model.info
        tools = shortlist(turn, info.context_tokens // 4, lambda tool: estimate_tokens(call_lines.signature(tool)))
        others = [tool for tool in tools if tool.outside]
        if info.grammar and not info.large and others:
            self._pick = pick(turn, others)
            others = list(self._pick.tools)
        self._tools = [*(tool for tool in tools if not tool.outside), *others, *AIDS.values()]
        is_a_question = turn.reading.wants == "answer" and not (self._pick.is_wanted or turn.held or turn.calls)
        self._surveys = is_a_question and turn.recall.is_selection and not info.large

    def _open(self) -> Request:
        turn = self._turn
        own, outside = ([call_lines.signature(t) for t in self._tools if t.outside == kind] for kind in (False, True))
        earlier = section("Earlier", (_replayed(turn, past) for past in turn.earlier[-_EXCHANGES_SHOWN:]))
        situation, message = briefing(turn) + earlier, self._message
        if self._surveys:  # with some memories in view, a small model answers from those and never looks for the rest
            request = _SURVEY.request(situation=earlier, message=message)
        elif self._pick.calls:  # heed's own tools and their examples would only slow it down
            request = _OUTSIDE.request(tools="\n".join(outside), situation=situation, message=message)
        else:
            situation = section("More tools", outside) + situation
            request = _PROMPT.request(tools="\n".join(own), situation=situation, message=message)
        return replace(request, family="act", fixed=len(request.messages) - 1)  # its own tools are the same for all

    @cached_property
    def _message(self) -> str:
        return fitted(self._turn, self._turn.text, self._turn.parts.model.info.context_tokens // 4)

    def _options(self, tool: ToolSpec, parameter: Parameter) -> Sequence[str] | None:
        """An existing thing is named by its id, so that a tool for one kind of thing cannot be given another."""
        if tool.outside:
            return () if could_only_be_invented(self._turn, parameter) else None
        if parameter.name not in ("event", "reminder", "draft"):
            return None
        return [thing.ref for thing in self._turn.things if thing.kind == parameter.name]

    def _read(self, line: Line) -> Propose | None:
        """The line as a proposal, or None when it could be answered here."""
        turn = self._turn
        tool = AIDS.get(line.tool) or turn.parts.toolbox.spec(line.tool)
        if tool is None:
            self.repair(no_such_call(turn, line.tool, "there is no such tool"), "there is no such tool")
            return None
        turn.emit(Chosen(tool.name))
        if tool.name in AIDS:
            self._outcomes.append(f"{tool.name}: {consult(turn, tool, self._as_said(tool, line.args))}")
            self._must_go_on |= not (turn.undone if tool is UNDO else tool is PLAN and turn.offers)
            return None
        args, working = self._with_times(tool, line)
        args = self._as_said(tool, without_inventions(turn, tool, args, working))
        return proposal(
            turn, tool, args, working, (call_in_words(turn, each.tool, each.args) for each in self._waiting)
        )

    def _as_said(self, tool: ToolSpec, args: Json) -> Json:
        is_the_only_call = len(self._written) == 1 and not self._turn.parts.model.info.large
        return as_it_was_said(self._turn, tool, args) if is_the_only_call else args

    def _with_times(self, tool: ToolSpec, line: Line) -> tuple[Json, dict[str, str]]:
        """A time with no day counts from the time before it in the call, or from the thing that the call is about."""
        turn = self._turn
        args, working = dict(line.args), dict(line.working)
        subject = next((t for t in turn.things if args.get(t.kind) == t.ref), None)
        base = subject.start if subject else None
        if base and isinstance(on := args.get("on"), str) and (day := work_out_moment(on, turn.now, base, turn.starts)):
            base = datetime.combine(day.value, base.timetz())  # one repeat of a series
        for parameter in parameters_of(tool.parameters):
            name, said = parameter.name, args.get(parameter.name)
            if parameter.role not in (Role.MOMENT, Role.DATE) or not isinstance(said, str):
                continue
            said = said if base or tool.name == "reminder_create" else _on_the_day_named(turn, said)
            if moment := work_out_moment(said, turn.now, base, turn.starts):
                args[name] = local_iso(moment.value)[: 10 if parameter.role is Role.DATE else None]
                working |= {name: said} if base is None else {}
                base = moment.value if isinstance(moment.value, datetime) else base
        return args, working


def _is_a_remark(turn: TurnState) -> bool:
    """To a small model, and not in answer to a question about a call."""
    return turn.reading.wants == "nothing" and not (turn.parts.model.info.large or (turn.held and not turn.held.offers))


def _tools_called_for(turn: TurnState) -> Sequence[str]:
    """Where a small model would only talk, or change something else."""
    if tells_of_an_appointment(turn):  # the call is only offered
        return "calendar_create", "calendar_move"
    if turn.held and turn.held.awaits == "waiver" and turn.reading.wants == "change" and not turn.calls:
        whens = find_whens(turn.text[:2000], turn.now)
        rest = key_terms(turn.text) - key_terms(" ".join(when.text for when in whens))
        return [turn.held.tool] if whens and len(rest) <= 1 else []  # little but another time for what was blocked
    return []


def _on_the_day_named(turn: TurnState, said: str) -> str:
    """A time with no day is on the message's one day. Not for a reminder, which may only be about that day."""
    asked = turn.text if turn.held and turn.held.offers else turn.asked
    days = {when.day for when in find_whens(asked[-2000:], turn.now, "future") if when.day and not when.last_day}
    when = evaluate(said, turn.now)
    is_a_bare_time = when is not None and when.day is None and when.time is not None
    return f"{days.pop()} {said}" if is_a_bare_time and len(days) == 1 and not turn.calls else said


def _replayed(turn: TurnState, past: Exchange) -> str:
    """A request that was met is shown by its receipts alone, or a small model would meet it again."""
    if receipts := [call.receipt for call in past.calls if call.status == "done" and call.effect == "change"]:
        return "\n".join(f"done: {shorten(' '.join(receipt.split()), 300)}" for receipt in receipts)
    reply = past.reply.replace(turn.phrase("nothing_changed"), "")  # it would copy that too
    return f"user: {shorten(past.said, 300)}\nheed: {shorten(reply, 300)}"
