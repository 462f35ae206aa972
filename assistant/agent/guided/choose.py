"""Choose: code weighs the signs for each tool. Only when they are unclear does the model say what is wanted."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from assistant.agent.guided.clauses import Clause, is_imperative
from assistant.agent.guided.signs import Reading, Signs, phrases_for, phrases_in_full
from assistant.agent.guided.wording import says, wording
from assistant.agent.likeness import Likeness
from assistant.agent.shortlist import descriptions, worth_weighing
from assistant.agent.state import TurnState
from assistant.domain.calls import ToolSpec
from assistant.domain.language import language_of
from assistant.domain.roles import Role, parameters_of
from assistant.domain.text import key_terms, shorten
from assistant.domain.values import find_values
from assistant.memory.cues import compile_cue, lexicon
from assistant.models.prompts import Prompt
from assistant.rules.thesaurus import things, topics

_PROMPT = Prompt(__file__, "gist")
RECALLED = 2  # the memories that count as a sign
_LIKELY = 0.7
_SURE = 0.8
_SURE_DESPITE_FORM = 0.9  # to act on words that were not phrased as a request


@dataclass(frozen=True)
class Choice:
    tool: ToolSpec | None
    why: str
    beyond_tools: bool = False  # an action was asked for, but not one that any tool does


@dataclass(frozen=True)
class Candidate:
    name: str
    tool: ToolSpec | None
    phrases: list[str]
    signs: Signs


def candidates(
    clause: Clause,
    tools: list[ToolSpec],
    likeness: Likeness,
    now: datetime,
    gist: str | None = None,
    recalled: Sequence[str] = (),
) -> list[Candidate]:
    reading = Reading(clause, tools, likeness, now, gist, recalled)
    no_tool = {name: lexicon("intents")[name].strip().splitlines() for name in ("talk", "beyond")}
    for phrases in (*no_tool.values(), *(phrases_in_full(tool) for tool in tools if not tool.outside)):
        likeness.expect(phrases)
    found = [Candidate(tool.name, tool, phrases_for(tool), reading.for_tool(tool)) for tool in tools]
    for name, phrases in no_tool.items():
        found.append(Candidate(name, None, phrases, reading.for_no_tool(name, phrases)))
    return found


def choose(turn: TurnState, clause: Clause) -> Choice:
    weights = lexicon("intents")["weights"]
    why = None if language_of(clause.text) == "en" else _gist(turn, clause)
    likeness = turn.parts.likeness
    tools = worth_weighing(turn)
    has_the_shape = is_imperative(clause.text) or not says("asserts", clause.text)
    if clause.act == "statement" and has_the_shape and _opens_with_a_tool(clause.text, tools):
        clause = replace(clause, act="request")
    recalled = [hit.memory.text for hit in turn.recall.current[:RECALLED]]
    found = candidates(clause, tools, likeness, turn.now, why, recalled)
    if (
        why in lexicon("requests")["gists"]
        or wording("tells_someone").match(clause.text)
        or (why and clause.act == "request" and _orders_something(clause.text) and any(tool.outside for tool in tools))
    ):
        found = [each for each in found if each.name != "talk"]  # a small model's gist of another language is unsure
    if says("opens_with_paying", clause.text) and any(map(_pays, found)):
        found = list(filter(_pays, found))
    scores = [sum(weights.get(sign, 0.0) * value for sign, value in each.signs.items()) for each in found]
    best, sureness = _best(found, scores)
    is_statement = clause.act == "statement"
    if why is None and (best.tool and sureness < _SURE_DESPITE_FORM if is_statement else sureness < _SURE):
        why = _gist(turn, clause)
        scores = [
            score + weights["gist"] * likeness.best(why, c.phrases) for c, score in zip(found, scores, strict=True)
        ]
        best, sureness = _best(found, scores)
    if is_statement and sureness < _LIKELY:
        return Choice(None, "a statement")
    if best.tool and not best.tool.outside and best.tool.effect == "change" and _is_for_something_else(clause.text):
        return Choice(None, "no tool does that", beyond_tools=True)
    if clause.act == "question" and best.tool and best.tool.effect == "change":
        return Choice(None, "a question changes nothing")
    return Choice(best.tool, why or "from the wording", best.name == "beyond" and best.tool is None)


def _opens_with_a_tool(text: str, tools: list[ToolSpec]) -> bool:
    """Tools bring verbs of their own: "Expense the taxi", "Courier this to Ana"."""
    verb = key_terms(text.split()[0])
    return any(verb & key_terms(" ".join(descriptions(tool)[:2])) for tool in tools if tool.effect == "change")


def _pays(candidate: Candidate) -> bool:
    """Whoever is paid, it is no booking of their services."""
    if candidate.tool is None:
        return False
    needs_a_sum = any(p.required and p.role is Role.MONEY for p in parameters_of(candidate.tool.parameters))
    return needs_a_sum or says("opens_with_paying", candidate.tool.description)


def _orders_something(text: str) -> bool:
    return says("foreign_order", text) or any(value.kind == "money" for value in find_values(text))


def _is_for_something_else(text: str) -> bool:
    """A calendar entry is no stand-in for a ticket, nor a list for a playlist."""
    return says("needs_another_tool", text) and not says("own_tool", text)


def _gist(turn: TurnState, clause: Clause) -> str:
    for gist, words in lexicon("requests")["gists"].items():
        if compile_cue(words).search(clause.text):
            return str(gist)
    request = replace(_PROMPT.request(request=shorten(clause.text, 240)), max_tokens=8, stop=("\n", "."))
    gist = turn.parts.model.complete(request).text.strip().lower() or "chat"
    if language_of(clause.text) == "en":
        return gist
    # The lexicon knows some words for certain, and the model's reading of another language is rough.
    known = sorted(topics().concepts(clause.text) & set(topics().members("goods")))
    known += sorted(things().concepts(clause.text))
    return f"order {' and '.join(known)}" if known and says("foreign_order", clause.text) else gist


def _best(found: list[Candidate], scores: list[float]) -> tuple[Candidate, float]:
    """The likeliest candidate, and the chance that it is right. The two ways of using no tool count as one."""
    odds = [math.exp(score - max(scores)) for score in scores]
    best = found[odds.index(1.0)]
    return best, sum(odd for each, odd in zip(found, odds, strict=True) if each.tool is best.tool) / sum(odds)
