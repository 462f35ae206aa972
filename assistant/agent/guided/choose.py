"""Choose: the model says in a few words what is wanted, and embeddings match that to a tool, or to none."""

from dataclasses import dataclass, replace

from assistant.agent.guided.clauses import Clause
from assistant.agent.shortlist import descriptions
from assistant.agent.state import TurnState
from assistant.domain.calls import ToolSpec
from assistant.domain.roles import name_words
from assistant.domain.text import key_terms, shorten
from assistant.memory.cues import lexicon
from assistant.models.prompts import Prompt

_PROMPT = Prompt(__file__, "gist")
_GIST_WEIGHT = 0.6
_NAME_BONUS = 0.12
_LEAST_SCORE = 0.3


@dataclass(frozen=True)
class Choice:
    tool: ToolSpec | None
    gist: str
    beyond_tools: bool = False  # an action was asked for, but not one that any tool does


def choose(turn: TurnState, clause: Clause) -> Choice:
    text = shorten(clause.text, 240)
    request = replace(_PROMPT.request(request=text), max_tokens=8, stop=("\n", "."))
    gist = turn.parts.model.complete(request).text.strip().lower() or text

    def score(phrases: list[str]) -> float:
        likeness = turn.parts.likeness
        return _GIST_WEIGHT * likeness.best(gist, phrases) + (1 - _GIST_WEIGHT) * likeness.best(text, phrases)

    terms = key_terms(f"{text} {gist}")
    # A question changes nothing.
    tools = [tool for tool in turn.parts.toolbox.specs() if clause.act != "question" or tool.effect != "change"]
    scored = [(score(descriptions(tool)) + _NAME_BONUS * _share_named(tool, terms), tool) for tool in tools]
    best, tool = max(scored, key=lambda pair: pair[0], default=(0.0, None))
    others = lexicon("intents")
    talk, beyond = (score(others[kind].strip().splitlines()) for kind in ("talk", "beyond"))
    if best >= max(talk, beyond, _LEAST_SCORE):
        return Choice(tool, gist)
    return Choice(None, gist, beyond > talk)


def _share_named(tool: ToolSpec, terms: set[str]) -> float:
    name = key_terms(" ".join(name_words(tool.name)))
    return len(name & terms) / max(len(name), 1)
