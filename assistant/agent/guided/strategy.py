"""The plan for a message on a small model: answer its questions, then make its calls in order."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from assistant.agent.bind import asking_for
from assistant.agent.guided.advice import recommend
from assistant.agent.guided.answer import acknowledge, answer, is_personal
from assistant.agent.guided.choose import Choice, choose
from assistant.agent.guided.clauses import Clause, clauses
from assistant.agent.guided.fill import fill
from assistant.agent.guided.followup import continued
from assistant.agent.guided.lookups import finder_for
from assistant.agent.guided.marking import with_a_plain_verb
from assistant.agent.guided.moments import wants_free_slot, with_each_month
from assistant.agent.guided.task import Task, UnknownError
from assistant.agent.guided.wording import says
from assistant.agent.offers import FREE_SLOTS, SLOT_TAKER
from assistant.agent.recall import read_first
from assistant.agent.state import TurnState
from assistant.agent.strategy import Ask, Move, Propose
from assistant.domain.calls import Call, ToolSpec
from assistant.domain.roles import name_words
from assistant.domain.text import shorten
from assistant.domain.trace import Chosen
from assistant.memory.speech import sentences

_MAX_REQUEST = 1500  # characters of a request that are read for arguments


def _verbs(turn: TurnState) -> set[str]:
    """Tools bring verbs of their own: "Courier this to Ana"."""
    tools = (tool for tool in turn.parts.toolbox.specs() if tool.outside and tool.effect == "change")
    return {word for tool in tools for word in name_words(tool.name)}


class Guided:
    def __init__(self, turn: TurnState) -> None:
        self._turn = turn
        self._moves = self._plan()
        self._tasks: list[Task] = []
        self._is_lookup = False

    def next_move(self) -> Move | None:
        return next(self._moves, None)

    def observe(self, call: Call) -> None:
        if call.effect == "read" and not self._is_lookup:
            self._turn.say(call.receipt)
        for remark in self._tasks[-1].remarks if self._tasks else ():
            self._turn.say(remark)

    def repair(self, call: Call, problem: str) -> bool:
        return False  # options that break a rule were removed before the call was proposed

    def _plan(self) -> Iterator[Move]:
        turn = self._turn
        remaining = [Clause(text, "request") for text in turn.held.remaining] if turn.held else []
        if turn.calls:  # the user released a held call
            yield from self._act(remaining, "")
        elif task := continued(turn):
            turn.emit(Chosen(task.tool.name, "goes on from the last turn"))
            yield self._filled(task, remaining, turn.held.waived if turn.held and turn.held.awaits == "value" else ())
            yield from self._act(remaining, "")
        elif recommend(turn):
            turn.emit(Chosen(None, "a choice among listed options"))
        else:
            told = [sentence.text for sentence in sentences(turn.text) if sentence.act == "statement"]
            asked = clauses(turn.text, _verbs(turn))
            yield from self._act(asked or [Clause(turn.text, "chatter")], " ".join(told)[:_MAX_REQUEST])

    def _act(self, asked: Sequence[Clause], context: str) -> Iterator[Move]:
        turn = self._turn
        steps: list[tuple[Clause, ToolSpec]] = []
        unanswered: list[Clause] = []
        for clause in asked:
            choice = Choice(None, "") if clause.act == "chatter" or is_personal(turn, clause) else choose(turn, clause)
            is_request = clause.act == "statement" and choice.tool is not None
            turn.emit(Chosen(choice.tool.name if choice.tool else None, choice.why, is_request))
            if choice.tool:
                steps.append((clause, self._acting_tool(clause, choice.tool)))
            elif clause.act == "request" and (choice.beyond_tools or says("commands", clause.text)):
                turn.say(turn.phrase("no_tool"))
            elif clause.act in ("request", "question") or not acknowledge(turn):
                unanswered.append(clause)
        if unanswered:
            answer(turn, unanswered, whole=len(unanswered) == len(asked))
        for position, (clause, tool) in enumerate(steps):
            remaining = [later for later, _ in steps[position + 1 :]]
            if tool.effect == "change":
                read_first(turn)
            around = context.replace(clause.text, "").strip() if clause.act == "statement" else context
            words = with_a_plain_verb(clause.text[:_MAX_REQUEST], tool)
            words, around = (with_each_month(text, clause.text) for text in (words, around))
            task = Task(turn, tool, words, around, previous=tuple(self._tasks))
            yield from self._looked_up(task, [clause, *remaining])
            move = self._filled(task, remaining)
            if not any(task.tool is other.tool and task.args == other.args for other in task.previous):
                yield move  # two clauses may speak of one call

    def _acting_tool(self, clause: Clause, tool: ToolSpec) -> ToolSpec:
        """For "find one and book it" the booking is what is wanted. It makes its own search."""
        books = says("finds_then_acts", clause.text) or says("books_a_slot", clause.text)
        if tool.name == FREE_SLOTS and books:
            return self._turn.parts.toolbox.spec(SLOT_TAKER) or tool
        wants_it_done = any(says(name, clause.text) for name in ("finds_then_acts", "commands", "gets_someone"))
        if tool.effect != "read" or not wants_it_done:
            return tool
        specs = self._turn.parts.toolbox.specs()
        return next((other for other in specs if finder_for(other, specs) == tool), tool)

    def _looked_up(self, task: Task, remaining: Sequence[Clause]) -> Iterator[Move]:
        """An id comes from a search, so the search is made first, and its arguments carry over."""
        specs = self._turn.parts.toolbox.specs()
        finder = self._turn.parts.toolbox.spec(FREE_SLOTS) if wants_free_slot(task) else finder_for(task.tool, specs)
        if finder is None or (any(call.tool == finder.name for call in self._turn.results) and not task.whens):
            return
        search = Task(self._turn, finder, task.clause, task.context, task.previous)
        self._turn.emit(Chosen(finder.name, f"{task.tool.name} needs a look-up first"))
        self._is_lookup = True
        yield self._filled(search, remaining)
        self._is_lookup = False
        for parameter in task.parameters:
            if parameter.name in search.args and finder.name != FREE_SLOTS:
                task.put(parameter, search.args[parameter.name], search.sources[parameter.name])

    def _filled(self, task: Task, remaining: Sequence[Clause], waived: Sequence[int] = ()) -> Move:
        self._tasks.append(task)
        unknown = None
        try:
            fill(task)
        except UnknownError as error:
            unknown = error
        later = tuple(clause.text for clause in remaining)
        request = shorten(task.text, 2 * _MAX_REQUEST)
        call = Propose(
            task.tool, task.args, request, task.sources, later, is_shown=not self._is_lookup, replaces=task.replaces
        )
        call = replace(call, waived=frozenset(waived))
        if unknown is None:
            return call
        return Ask(call, unknown.parameter.name, unknown.question or asking_for(self._turn, unknown.parameter))
