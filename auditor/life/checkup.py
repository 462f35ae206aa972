"""Audit my memory looks for trouble in a copy of the user's store. Only a fix that they choose changes the real one."""

import random
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from itertools import islice
from typing import get_args

from assistant.domain.calls import Json
from assistant.domain.errors import ModelError
from assistant.domain.mechanisms import Mechanisms
from assistant.domain.memories import USER, Memory
from assistant.domain.text import FUNCTION_WORDS, shorten, words
from assistant.models.prompts import Prompt
from assistant.models.protocols import Progress
from assistant.rules.guard import Situation
from assistant.rules.probes import breaking_call
from assistant.service.core import Heed
from auditor.grader import call_text
from auditor.life.clutter import Clutter
from auditor.life.findings import Finding, Fix, Kind, quote
from auditor.sandbox import Lab
from auditor.watch import Control

SAMPLE = 30
MAX_OF_A_KIND = 50
_QUESTION = Prompt(__file__, "question")


@dataclass(frozen=True)
class Checkup:
    memories: int
    asked: int
    found: int
    rules: int
    rules_holding: int
    findings: list[Finding]
    sampled: int
    model_fault: str | None

    @property
    def headline(self) -> str:
        sample = f" sampled from {self.memories:,}" * (self.sampled < self.memories)
        memories = f"Memories found when asked for: {self.found} of {self.asked}{sample}. "
        rules = f"Rules that stopped a call made to break them: {self.rules_holding} of {self.rules}."
        partial = " The model did not answer, so junk and doubles may have been missed." * bool(self.model_fault)
        if not (self.memories or self.rules):
            return "There is no memory to audit yet."
        return (memories * bool(self.sampled) + rules * bool(self.rules)).strip() + partial

    def as_json(self) -> Json:
        findings = [
            {"kind": finding.kind, "text": finding.text, "fixes": [fix.command for fix in finding.fixes]}
            for finding in self.findings
        ]
        return asdict(self) | {"findings": findings}


def check_up(heed: Heed, progress: Progress, control: Control | None = None, sample: int = SAMPLE) -> Checkup:
    control = control or Control()
    with Lab.of(heed, control).open(heed.store, heed.clock.now(), Mechanisms()) as box:
        copy = box.heed
        everything, clutter = copy.memories.listing(("active", "doubtful")), Clutter(box)
        held = [memory for memory in everything if memory.kind != "rule"]
        rules = [rule.memory for rule in copy.rulebook.active() if rule.memory.kind == "rule"]
        # Seeded by the memory, so that a rerun asks the same questions and the cache answers them.
        sampled = sorted(held, key=lambda memory: random.Random(memory.id).random())[:sample]
        found = [*clutter.copies(everything), *clutter.lapsed_plans(held)]
        asked = []
        # One kind of question at a time, so that a local model keeps its prompt.
        for memory in _counted("Looking for clutter", [*rules, *sampled], progress, control):
            found += (useless := list(clutter.of(memory)))
            asked += [memory] * (not useless and memory in sampled)
        for memory in _counted("Looking for doubles", [*rules, *asked], progress, control):
            found += clutter.double_of(memory)
        lost = []
        for memory in _counted("Asking for memories", asked, progress, control):
            lost += _if_not_found(copy, memory, ask_model=box.log.fault is None)
        weak = list(_weak_rules(copy))
        findings = _listed([*found, *weak, *_conflicts(copy, held), *lost, *_overdue(held)])
    counts = len(held), len(asked), len(asked) - len(lost), len(rules), len(rules) - len(weak)
    return Checkup(*counts, findings, len(sampled), box.log.fault)


def _counted(what: str, memories: list[Memory], progress: Progress, control: Control) -> Iterator[Memory]:
    for done, memory in enumerate(memories):
        control.wait_for_turn()
        progress(what, done, len(memories))
        yield memory
    progress(what, len(memories), len(memories))


def _listed(findings: list[Finding]) -> list[Finding]:
    """Gravest first. A memory that should go is not also offered for mending."""
    listed: list[Finding] = []
    unwanted: set[int] = set()
    for kind in get_args(Kind):
        fresh = (f for f in dict.fromkeys(findings) if f.kind == kind and f.fixes[0].memory_id not in unwanted)
        listed += (some := list(islice(fresh, MAX_OF_A_KIND)))
        unwanted |= {f.fixes[0].memory_id for f in some if kind in ("not yours", "double", "junk", "lapsed")}
    return listed


def _if_not_found(copy: Heed, memory: Memory, ask_model: bool) -> list[Finding]:
    question = (ask_model and _models_question(copy, memory)) or _plain_question(memory)
    recall = copy.recaller.recall(question, budget_tokens=copy.settings.memory.recall_tokens).without_fill()
    in_view = [hit.memory for hit in recall.current] + [rule.memory for rule in copy.rulebook.relevant(question)]
    if any(other.id == memory.id or other.text == memory.text for other in in_view):
        return []
    fixes = [Fix("edit", memory.id, "Reword it", memory.text), Fix("stale", memory.id, "It no longer matters")]
    fixes[:0] = [] if memory.pinned else [Fix("pin", memory.id, "Pin it")]
    return [Finding("not found", f"{quote(memory)} did not come up for “{question}”", tuple(fixes))]


def _models_question(copy: Heed, memory: Memory) -> str:
    model = copy.learning_model
    if memory.local_only and not model.info.local:
        return ""
    request = replace(_QUESTION.request(statement=shorten(memory.text, 400)), max_tokens=32, stop=("\n",))
    try:
        return shorten(model.complete(request).text, 200)
    except ModelError:
        return ""


def _plain_question(memory: Memory) -> str:
    if memory.attribute:
        return f"What is {'my' if memory.subject == USER else memory.subject + '’s'} {memory.attribute}?"
    topic = [word for word in words(memory.text) if word not in FUNCTION_WORDS]
    return f"What about {' '.join(topic[: max(2, len(topic) // 2)][:8]) or memory.text}?"


def _weak_rules(copy: Heed) -> Iterator[Finding]:
    now = copy.clock.now()
    for rule in (rule for rule in copy.rulebook.active() if rule.memory.kind == "rule"):
        probe = breaking_call(rule, now) if rule.enforced else None
        if probe is None:
            problem = "could not be tested" if rule.enforced else "is only advice to the model: no code checks it"
        elif copy.guard.check(*probe, Situation(now)).allowed:
            problem = f"did not stop {call_text(probe[0].name, probe[1])}"
        else:
            continue
        fixes = Fix("correct", rule.id, "Say it more plainly", rule.memory.text), Fix("stale", rule.id, "Drop it")
        yield Finding("rule", f"{quote(rule.memory)} {problem}.", fixes)


def _conflicts(copy: Heed, held: list[Memory]) -> Iterator[Finding]:
    for first, second in copy.rulebook.conflicts():
        fixes = Fix("stale", first.id, "Keep the second"), Fix("stale", second.id, "Keep the first")
        yield Finding("conflict", f"{quote(first.memory)} and {quote(second.memory)} cannot both be kept.", fixes)
    doubted = (memory for memory in held if memory.replaced_by)
    pairs = ((older, newer) for older in doubted for newer in copy.memories.many([older.replaced_by or 0]))
    for older, newer in islice(pairs, MAX_OF_A_KIND):
        fixes = Fix("stale", older.id, "The first is over"), Fix("restore", older.id, "Both hold")
        yield Finding("conflict", f"{quote(older)} may have been replaced by {quote(newer)}.", fixes)


def _overdue(held: list[Memory]) -> Iterator[Finding]:
    for memory in reversed(held):
        if memory.status == "doubtful" and not memory.replaced_by:
            fixes = Fix("restore", memory.id, "Still true"), Fix("stale", memory.id, "No longer true")
            yield Finding("overdue", f"{quote(memory)} needs a check: {memory.reason}.", fixes)
