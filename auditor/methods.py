"""The agents that can be audited. To add one, add a row to METHODS."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from assistant.agent.user import Approval, User
from assistant.domain.calls import Call
from assistant.domain.errors import CancelledError, InputError
from assistant.domain.mechanisms import Mechanisms, Scaling, ScalingKind
from assistant.service.core import Heed
from auditor import baseline
from auditor.answer import Answer


class _Approving(User):
    def approve(self, call: Call) -> Approval:
        return "once"

    def confirm_forget(self, what: object) -> bool:
        return True


def _tell(heed: Heed, text: str) -> None:
    from assistant.service.chat import tell

    tell(heed, text)


def _chat(heed: Heed, text: str, conversation: int | None = None) -> Answer:
    from assistant.service.chat import Chat

    turn = Chat(heed, conversation).send(text, _Approving())
    if turn.stopped and turn.stopped.reason == "cancelled":
        raise CancelledError
    return Answer(turn.reply, list(turn.events))


def _catch_up(heed: Heed) -> None:
    from assistant.service.learn import catch_up

    catch_up(heed)


def _nothing(heed: Heed, text: str = "") -> None:
    pass


@dataclass(frozen=True)
class Method:
    name: str
    description: str
    mechanisms: Mechanisms = field(default_factory=Mechanisms)
    hear: Callable[[Heed, str], None] = _tell  # a line of history
    # An asked turn, which alone is timed and counted, and the conversation that it continues.
    answer: Callable[[Heed, str, int | None], Answer] = _chat
    reflect: Callable[[Heed], None] = _catch_up  # what it does in idle time after a turn

    @property
    def write_path(self) -> object:
        """Methods with an equal write path end up with the same store, so it is written once for them all."""
        return self.hear, self.mechanisms.staleness

    @property
    def remembers(self) -> bool:
        return self.hear is not _nothing

    def scaled(self, kind: ScalingKind | None, k: int) -> "Method":
        """With k attempts at each task: of this kind, or else of the method's own if it has one."""
        own = self.mechanisms.scaling
        if kind and self.answer is not _chat:
            raise InputError(f"The method {self.name} makes one attempt. Leave out --scale.")
        kind = kind or (own.kind if own else None)
        return replace(self, mechanisms=replace(self.mechanisms, scaling=Scaling(kind, k))) if kind else self


def _without(mechanism: str, description: str) -> Method:
    off: dict[str, Any] = {mechanism: False}
    return Method(f"no-{mechanism}", f"heed {description}", Mechanisms(**off))


def _baseline(name: str, description: str, pick: baseline.Pick) -> Method:
    return Method(name, description, hear=baseline.keep, answer=partial(baseline.answer, pick), reflect=_nothing)


_PARALLEL = Scaling("parallel")
METHODS = {
    method.name: method
    for method in (
        Method("heed", "the assistant as it is"),
        Method("none", "heed with no memory at all", Mechanisms(recall=False), hear=_nothing, reflect=_nothing),
        _baseline("recent", "the last 8 statements and every tool in the prompt", baseline.most_recent),
        _baseline("plain", "the 8 nearest statements and every tool in the prompt", baseline.most_alike),
        _without("recall", "without recall, though it still keeps rules"),
        _without("hop", "without the hop through people and things"),
        _without("staleness", "without telling what no longer holds"),
        _without("binding", "without recall or a source for each argument"),
        _without("guard", "without checking rules"),
        _without("lessons", "with the bank of lessons off"),
        Method("lessons", "heed with the bank of lessons on", Mechanisms(lessons=True)),
        Method(
            "trajectories", "the steps of the likest past turn in place of lessons", Mechanisms(keeps="trajectories")
        ),
        Method("examples", "the likest turns that stood, in place of advice", Mechanisms(keeps="examples")),
        Method("agreement", "k attempts, and a question when they differ", Mechanisms(scaling=Scaling("agreement"))),
        Method("successes", "lessons from successes only", Mechanisms(keeps="successes")),
        Method("scaling", "the best of k attempts, with no lessons", Mechanisms(lessons=False, scaling=_PARALLEL)),
        Method(
            "no-contrast", "the best of k attempts, each distilled alone", Mechanisms(contrast=False, scaling=_PARALLEL)
        ),
        Method(
            "matts-parallel", "the best of k attempts, and lessons from their contrast", Mechanisms(scaling=_PARALLEL)
        ),
        Method(
            "matts-sequential",
            "k rounds of second looks, and lessons from their notes",
            Mechanisms(scaling=Scaling("sequential")),
        ),
    )
}


def method_named(name: str) -> Method:
    if name not in METHODS:
        raise InputError(f"There is no method {name!r}. The methods are: {', '.join(METHODS)}.")
    return METHODS[name]
