"""Turns wordings into examples. heed's own code writes every cue and grammar, so they cannot drift from it."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import count, islice
from random import Random

from assistant.agent import call_lines
from assistant.agent.aids import AIDS
from assistant.agent.cue import act_cue
from assistant.agent.said_values import SaidValues, said_values
from assistant.domain.calls import ToolSpec
from assistant.domain.dates import find_whens
from assistant.domain.roles import Parameter
from assistant.models.cues import Cue, exchange_notes
from assistant.models.protocols import Completion, ModelInfo, Request
from assistant.reading.grammar import reading_grammar
from assistant.reading.reader import read_cue
from assistant.reading.reading import Context, RuleInForce
from assistant.reading.sorting import Sorter, sort_request
from assistant.rules.grammar import of_forms
from assistant.rules.grounds import Grounds
from assistant.rules.writer import form_cue
from assistant.tools.builtin import BUILTINS
from training.acts import ACTS, offered
from training.marks import POOLS, fill
from training.scene import Scene
from training.wordings import Clause, Wording, load
from training.world import World

_WANTS = ("change", "answer", "nothing")  # a message with several clauses has the first that any of them has
_SORTS = ("forget", "request", "question", "rule", "statement", "chat")
_HAS_EARLIER, _HAS_RULES = 0.3, 0.12  # of those that need none. Both are commoner in use, and cost tokens here
_UNFAVOURED = 0.15
_ID = re.compile(r"#\d+")
TOOLS = [*(tool.spec for tool in BUILTINS.values()), *AIDS.values()]


@dataclass(frozen=True)
class Example:
    """One message, with the right answer to each cue that it leads to."""

    wording: Wording
    text: str
    wants: str
    context: Context
    world: World
    answers: tuple[tuple[Cue, str], ...]

    def request(self, cue: Cue, *, any_time: bool = False) -> Request:
        """With the grammar or choices that heed would send. They allow only times that code finds in the words."""
        if cue.job == "sort":
            return sort_request(cue.message, self.context)
        if cue.job == "form":
            return Request(cue.job, (), grammar=of_forms(Grounds(cue.message, self.world.now)), cue=cue)
        if cue.job == "read":
            grammar = reading_grammar(self.text, self.context, Sorter(self.text, self.context, _RightSort(self)))
            return Request(cue.job, (), grammar=grammar, cue=cue)

        def options(tool: ToolSpec, parameter: Parameter) -> list[str] | None:
            is_thing = parameter.name in ("event", "reminder", "draft")
            return [thing.ref for thing in self.world.things if thing.kind == parameter.name] if is_thing else None

        asked = f"{self.context.earlier[-1][0]}\n{self.text}" if self.context.awaits else self.text
        said = SaidValues() if any_time else said_values(asked, [], self.world.now)
        tools = [tool for tool in TOOLS if self.wants != "answer" or tool.effect != "change"]
        grammar = call_lines.grammar(tools, options, list(self.starts), said, range(6))
        return Request(cue.job, (), grammar=grammar, stop=(call_lines.SAY,), cue=cue)

    @property
    def starts(self) -> dict[str, datetime]:
        return {f"{thing.kind} {thing.ref}": thing.start for thing in self.world.things if thing.start}


@dataclass(frozen=True)
class _RightSort:
    """The grammar of a reading depends on the sort. This gives the labelled one, so that each job is judged alone."""

    example: Example
    info = ModelInfo("labels", local=True, tool_calls=False, grammar=True, large=False, context_tokens=0)

    def complete(self, request: Request, on_text: Callable[[str], None] | None = None) -> Completion:
        return Completion(next(answer for cue, answer in self.example.answers if cue == request.cue))


class Simulator:
    def __init__(self, wordings: Sequence[Wording], seed: int = 0) -> None:
        self._wordings = wordings
        self._seed = seed
        self._openers: dict[str, dict[str, list[Clause]]] = defaultdict(lambda: defaultdict(list))
        for wording in wordings:
            first, *more = wording.clauses
            is_whole = not (more or ">>" in first.text or {"last", "also"} & set(first.fields))
            if is_whole and (first.act not in ("cancel", "move") or "<" in first.text):
                self._openers[_language(wording)][first.act].append(first)

    def stream(self, favoured: Collection[str] = ()) -> Iterator[Example]:
        """Each wording once in a seeded order, then each again in a new world, without end.

        Where some voices are `favoured`, a pass takes only a share of the others.
        """
        for epoch in count():
            rng = Random(f"{self._seed} {epoch}")
            for wording in rng.sample(self._wordings, len(self._wordings)):
                if not favoured or wording.voice in favoured or rng.random() < _UNFAVOURED:
                    yield self.example(wording, epoch)

    def once(self, epoch: int = 0) -> list[Example]:
        return [self.example(wording, epoch) for wording in self._wordings]

    def example(self, wording: Wording, epoch: int = 0) -> Example:
        rng = Random(f"{self._seed} {epoch} {wording.clauses}")
        scene = Scene(rng, self._openers["en"] | self._openers[_language(wording)], World(rng))
        if rng.random() < (0.6 if {"lift", "relax"} & set(wording.acts) else _HAS_RULES):
            scene.rules = rng.sample(POOLS["rule"], rng.choice([1, 1, 2, 3]))
        clauses = [fill(clause, rng) for clause in wording.clauses]
        scene.earlier = clauses[0].earlier
        for clause in clauses:
            ACTS[clause.act].play(scene, clause)
        text = " ".join(clause.text for clause in clauses if clause.text)
        wants = min((ACTS[act].wants for act in wording.acts), key=_WANTS.index)
        if scene.earlier is None and rng.random() < (_HAS_EARLIER / 3 if scene.rule_forms else _HAS_EARLIER):
            _unrelated_exchange(scene, may_ask="chat" not in wording.acts)
        elif (
            not scene.awaits
            and clauses[0].earlier
            and wants == "change"
            and clauses[0].earlier[1].endswith("?")
            and rng.random() < 0.3
        ):
            scene.awaits = "value"
        scene.world.clutter(
            rng.choice([0, 1, 1, 2, 2] if scene.subject else [0, 0, 0, 1, 1, 2, 3]), text, scene.settled
        )
        rules = [RuleInForce(number, rule) for number, rule in enumerate(scene.rules, 1)]
        context = Context([scene.earlier] if scene.earlier else [], scene.awaits, rules)
        sort = min((ACTS[act].sort for act in wording.acts), key=_SORTS.index)
        return Example(wording, text, wants, context, scene.world, tuple(_answers(scene, text, wants, sort, context)))


def held_out_examples() -> list[Example]:
    some = load(held_out=True)
    return list(islice(Simulator(some).stream(), len(some)))


def _language(wording: Wording) -> str:
    return "zh" if wording.voice.startswith("zh") else "en"


def _unrelated_exchange(scene: Scene, may_ask: bool) -> None:
    rng, chance = scene.rng, scene.rng.random()
    if chance < 0.5 and not any(thing.kind == "list" for thing in scene.world.things):
        is_listing = any(call.startswith("list_") for call in scene.calls)
        scene.just_made(rng.choice(["event", "reminder"] if is_listing else ["event", "reminder", "list"]))
    elif chance < 0.65 and may_ask:
        offered(scene)
    elif chance < 0.75:
        scene.earlier = scene.opener("agenda").text, "(used calendar_list)"
    else:
        scene.earlier = scene.opener(rng.choice(["fact", "chat"])).text, rng.choice(POOLS["noted"])


def _answers(scene: Scene, text: str, wants: str, sort: str, context: Context) -> Iterator[tuple[Cue, str]]:
    for words, its_sort in (scene.quotes | {text: sort}).items():
        if cue := sort_request(words, context if words == text else Context()).cue:
            yield cue, its_sort
    if cue := read_cue(text, context):
        yield cue, "\n".join([f"wants: {wants}", *[f"answer: {scene.answer}"] * bool(scene.answer), *scene.lines])
    world = scene.world
    names_a_day = any(when.day and when.day >= world.now.date() for when in find_whens(text, world.now))
    for quote, form in scene.rule_forms:
        cue = form_cue(Grounds(f"{text[: text.index(quote)].strip()}\n{quote}", world.now))
        for place, day in enumerate(re.findall(r"\d{4}-\d\d-\d\d", " ".join(cue.notes)), 1):
            form = form.replace(f"DATE{place}", day)
        yield cue, form
    last = exchange_notes(*scene.earlier, scene.awaits) if scene.earlier else ()
    cue = act_cue(text, world.now, world.in_view(), last, world.changed)
    if cue and (wants != "nothing" or scene.calls or (names_a_day and "rule" not in sort)):
        calls = "\n".join(scene.calls)
        # A thing that the cue leaves out cannot be named, however plain the wording is.
        is_hidden = not set(_ID.findall(calls)) <= set(_ID.findall(cue.text))
        answer = calls if calls and not (scene.declines or is_hidden) else call_lines.SAY
        yield replace(cue, is_optional=wants == "nothing"), answer
