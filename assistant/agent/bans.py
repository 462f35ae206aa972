"""Bans that code could not type. A capable model heeds one in its prompt. With a small one, the user is asked."""

from collections.abc import Iterator

from assistant.agent.notes import value_in_words
from assistant.agent.state import TurnState
from assistant.agent.strategy import Propose
from assistant.domain.memories import Memory
from assistant.domain.roles import Role, parameters_of
from assistant.domain.text import key_terms
from assistant.memory.cues import cue
from assistant.rules.guard import Finding
from assistant.rules.rulebook import Rule

_BEARS_ON = 0.55
_PER_SHARED_WORD = 0.12
_NAMING = (Role.VENDOR, Role.RECIPIENT, Role.CHOICE, Role.PLACE)


def unchecked_bans(turn: TurnState, proposal: Propose) -> Iterator[Finding]:
    rules = {rule.id: rule for rule in turn.parts.rulebook.active()}
    unpinned = [Rule(m) for m in turn.seen.values() if m.id not in rules and m.holds and m.speaker is None]
    for rule in [*rules.values(), *unpinned]:
        if rule.enforced or rule.id in proposal.waived or rule.memory.message_id == turn.message_id:
            continue
        if (rule.id in rules and _is_alike(turn, proposal, rule.memory)) or _names_it(proposal, rule.memory):
            yield Finding(rule, None, "I cannot check this rule, and it may apply")


def _is_alike(turn: TurnState, proposal: Propose, memory: Memory) -> bool:
    if not cue("forbids").search(memory.text):
        return False
    asked = key_terms(proposal.request) - key_terms(proposal.tool.description)
    likeness = turn.parts.likeness.best(memory.text, [proposal.request])
    return likeness + _PER_SHARED_WORD * min(len(asked & key_terms(memory.text)), 2) >= _BEARS_ON


def _names_it(proposal: Propose, memory: Memory) -> bool:
    """It firmly forbids something, and names a firm, a person or an option that the user has now asked for."""
    if not proposal.tool.outside or memory.origin not in ("chat", "manual"):
        return False
    if not cue("forbids_firmly").search(memory.text):
        return False
    named = [p.name for p in parameters_of(proposal.tool.parameters) if p.role in _NAMING and p.name in proposal.args]
    values = (key_terms(value_in_words(proposal.args[name])) for name in named)
    return any(terms and terms <= key_terms(memory.text) & key_terms(proposal.request) for terms in values)
