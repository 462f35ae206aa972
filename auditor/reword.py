"""Has the model say a task in other words. A line is replaced only when the task's answer still follows from it."""

import re
from dataclasses import dataclass, replace

from assistant.domain.text import printable, words
from assistant.models.prompts import Prompt
from assistant.models.protocols import ChatModel
from auditor.suites.checks import contains, flatten
from auditor.suites.schema import Task

_REWORD, _SAME = Prompt(__file__, "reword"), Prompt(__file__, "same")
_TRIES = 2
_LONGEST = 600
_FIGURES = re.compile(r"[\w.+-]+@[\w.-]*\w|\d+")


def reworded(task: Task, model: ChatModel, seed: int) -> Task:
    writer = _Writer(model, seed, task.checked_words)
    history = [line.model_copy(update={"say": writer.other_words(line.say)}) for line in task.history]
    turns = [turn.model_copy(update={"say": writer.other_words(turn.say)}) for turn in task.turns]
    lines = [(old.say, new.say) for old, new in zip((*task.history, *task.turns), (*history, *turns), strict=True)]
    changed = {
        "history": history,
        "turns": turns,
        "ask": turns[0].say if turns else writer.other_words(task.ask),
        "needs": _surviving(task.needs, lines),
        "outdated": _surviving(task.outdated, lines),
    }
    return task.model_copy(update=changed)


@dataclass(frozen=True)
class _Writer:
    model: ChatModel
    seed: int
    checked: list[str]

    def other_words(self, line: str) -> str:
        for attempt in range(_TRIES if len(line) <= _LONGEST else 0):
            request = replace(_REWORD.request(message=line), temperature=0.8, seed=self.seed + attempt, stop=("\n",))
            completion = self.model.complete(replace(request, max_tokens=40 + len(line)))
            new = printable(completion.text).strip()
            if not completion.truncated and self._keeps_the_facts(line, new) and self._means_the_same(line, new):
                return new
        return line

    def _keeps_the_facts(self, old: str, new: str) -> bool:
        """The same numbers and addresses, and just those of the grader's words that stood there before."""
        same_figures = set(_FIGURES.findall(flatten(old))) == set(_FIGURES.findall(flatten(new)))
        same_answers = all(contains(old, each) == contains(new, each) for each in self.checked)
        return bool(new) and words(old) != words(new) and same_figures and same_answers

    def _means_the_same(self, old: str, new: str) -> bool:
        request = replace(_SAME.request(first=old, second=new), choices=("yes", "no"), max_tokens=4)
        return self.model.complete(request).text.strip() == "yes"


def _surviving(phrases: list[str], lines: list[tuple[str, str]]) -> list[str]:
    """A phrase that marks a memory gives way to the longest of its words that only its new line has."""
    found = []
    for phrase in phrases:
        new = next((new for old, new in lines if contains(old, phrase)), phrase)
        others = [line for _, line in lines if line != new]
        left = [word for word in words(phrase) if contains(new, word) and not contains(others, word)]
        found += [phrase] if contains(new, phrase) else sorted(left, key=len)[-1:]
    return found
