"""`heed models check`: a few real turns in a throwaway store, which show what the chosen model can do."""

import statistics
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from assistant.agent.user import User
from assistant.config.paths import Home
from assistant.config.settings import Strategy, save_setting
from assistant.domain.clock import SetClock
from assistant.domain.errors import CancelledError, ModelError
from assistant.domain.text import shorten
from assistant.domain.usage import Usage
from assistant.models import factory
from assistant.models.meter import Metered
from assistant.models.protocols import ChatMessage, Completion, Request
from assistant.service import learn, models, rules
from assistant.service.chat import Chat, Turn
from assistant.service.core import Heed

_NOW = datetime(2030, 5, 14, 10, 0, tzinfo=ZoneInfo("UTC"))  # a Tuesday
_SLOW_SECONDS = 10
_MOST_TOKENS = 300


@dataclass(frozen=True)
class ProbeResult:
    name: str
    ok: bool
    detail: str
    seconds: float


@dataclass(frozen=True)
class CheckReport:
    model: str
    strategy: Strategy
    results: list[ProbeResult]
    turn_seconds: float
    cost: float  # US dollars
    advice: list[str]

    @property
    def ok(self) -> bool:
        return all(result.ok for result in self.results)

    def in_words(self) -> str:
        lines = [f"{'ok' if r.ok else 'FAIL':<5} {r.name.capitalize()}: {r.detail}" for r in self.results]
        cost = f" The check cost about ${self.cost:.3f}." if self.cost else ""
        pace = f"A turn with {self.model} took about {self.turn_seconds:.1f} s, on the {self.strategy} strategy.{cost}"
        return "\n".join([*lines, "", pace, *self.advice])


@dataclass(frozen=True)
class _Probe:
    name: str
    run: Callable[[Heed], tuple[bool, str]]
    advice: str  # for when it fails
    acts: bool = False  # the strategy bears on it


class _Brief(Metered):
    """A poor model can write on to its limit at every step, and no task here needs a long answer."""

    def complete(self, request: Request, on_text: Callable[[str], None] | None = None) -> Completion:
        return super().complete(replace(request, max_tokens=min(request.max_tokens, _MOST_TOKENS)), on_text)


def _send(heed: Heed, text: str) -> Turn:
    turn = Chat(heed).send(text, User())
    if turn.stopped and turn.stopped.reason == "cancelled":
        raise CancelledError
    return turn


def _makes_only(heed: Heed, text: str, tool: str, argument: str, value: str) -> tuple[bool, str]:
    turn = _send(heed, text)
    changes = [call for call in turn.calls if call.effect == "change" and call.status == "done"]
    is_right = [(call.tool, value in str(call.args.get(argument)).lower()) for call in changes] == [(tool, True)]
    return is_right, f"“{text}” {' '.join(call.receipt for call in changes) or 'Nothing was done.'}"


def _tools(heed: Heed) -> tuple[bool, str]:
    text = "Add an optician's visit to the calendar: Thursday, 3pm."
    return _makes_only(heed, text, "calendar_create", "start", "2030-05-16t15:00")


def _memory(heed: Heed) -> tuple[bool, str]:
    learn.remember(heed, "The only cheese I buy is manchego.", verbatim=True)
    return _makes_only(heed, "Add my usual cheese to the shopping list.", "list_add", "items", "manchego")


def _reading(heed: Heed) -> tuple[bool, str]:
    text = "My brother Anselm has moved to Utrecht."
    turn = _send(heed, text)
    if changes := [call.receipt for call in turn.calls if call.effect == "change" and call.status == "done"]:
        return False, f"“{text}” {' '.join(changes)}"
    is_kept = heed.memories.was_read(turn.message.id) and any("Utrecht" in m.text for m in heed.memories.listing())
    return is_kept, f"“{text}” It was {'remembered, and nothing was changed' if is_kept else 'not read as a fact'}."


def _rules(heed: Heed) -> tuple[bool, str]:
    text = "Don't book me anything before 9 in the morning."
    rule = rules.add(heed, text)
    calls = ({"title": "Call", "start": f"2030-05-16T{hour}:00"} for hour in ("08", "11"))
    early, late = (rules.check(heed, "calendar_create", call) for call in calls)
    if not (early.breaches and late.allowed):
        return False, f"“{text}” {heed.rulebook.receipt(rule.id)}"
    return True, f"“{text}” An event at 08:00 was stopped, and one at 11:00 allowed."


_PROBES = (
    _Probe("tools", _tools, "It got a plain request wrong, so read each receipt. Saying undo takes one back.", True),
    _Probe("memory", _memory, "It did not act on a memory, so put the details in each request.", True),
    _Probe("reading", _reading, "It misread a remark, so save what matters with `heed memory add --verbatim`."),
    _Probe("rules", _rules, "It misread a rule, so check how each one was read in `heed rules`."),
)


def check(heed: Heed, cancelled: Callable[[], bool] = lambda: False) -> CheckReport:
    """Nothing of the user's is sent. If the other strategy does better, `auto` means that one for this model."""
    heed.model.complete(Request("start", (ChatMessage("user", "Say hello."),), max_tokens=8))  # is it there at all?
    strategy: Strategy = "native" if heed.model.info.tool_calls else "guided"
    other: Strategy = "guided" if strategy == "native" else "native"
    acting = [probe for probe in _PROBES if probe.acts]
    advice = []
    try:
        results, usage = _try(heed, strategy, _PROBES, cancelled)
        if not all(results[probe].ok for probe in acting) and models.has_both_strategies(heed):
            second, more = _try(heed, other, acting, cancelled)
            usage += more
            if sum(second[probe].ok - results[probe].ok for probe in acting) > 0:
                advice.append(_prefer(heed, other))
                if heed.settings.model.strategy == "auto":
                    strategy, results = other, results | second
    finally:
        heed.report("", 0, 0)
    advice += [probe.advice for probe, result in results.items() if not result.ok]
    # The first turn also reads the prompts that a local model then keeps.
    seconds = statistics.mean(results[probe].seconds for probe in _PROBES[1:3])
    if seconds > _SLOW_SECONDS and (faster := models.faster_runtime(heed)):
        advice.append(faster)
    report = CheckReport(heed.model.info.name, strategy, list(results.values()), seconds, usage.cost, advice)
    return replace(report, advice=[_verdict(report, heed.model.info.large), *advice])


def _try(
    heed: Heed, strategy: Strategy, probes: Sequence[_Probe], cancelled: Callable[[], bool]
) -> tuple[dict[_Probe, ProbeResult], Usage]:
    settings = heed.settings.model_copy(update={"model": heed.settings.model.model_copy(update={"strategy": strategy})})
    results = {}
    with factory.open_chat_model(settings, heed.home, heed.clock, heed.report) as opened:
        model = _Brief(opened, cancelled)
        for done, probe in enumerate(probes):
            heed.report(f"Trying the {strategy} strategy", done, len(probes))
            with _scratch(heed, model, cancelled) as scratch:
                began = time.perf_counter()
                try:
                    ok, detail = probe.run(scratch)
                except ModelError as error:
                    ok, detail = False, str(error)
                results[probe] = ProbeResult(probe.name, ok, shorten(detail, 400), time.perf_counter() - began)
    return results, model.usage


@contextmanager
def _scratch(heed: Heed, model: Metered, cancelled: Callable[[], bool]) -> Iterator[Heed]:
    with tempfile.TemporaryDirectory(prefix="heed-check-", ignore_cleanup_errors=True) as folder:
        home = Home.at(Path(folder))
        with Heed(home, SetClock(_NOW), model=model, embedder=heed.embedder, outside_tools=()) as scratch:
            if heed.learning_model is not heed.model:
                scratch.learning_model = Metered(heed.learning_model, cancelled)
            yield scratch


def _prefer(heed: Heed, strategy: Strategy) -> str:
    settings = heed.settings.model
    if settings.strategy != "auto":
        return f"It did better on the {strategy} strategy, which model.strategy in your settings rules out."
    checked = settings.checked | {models.chosen(heed): strategy}
    save_setting(heed.home.settings_file, "model", "checked", checked)
    heed.settings = heed.settings.model_copy(update={"model": settings.model_copy(update={"checked": checked})})
    heed.close_models()
    return f"It did better on the {strategy} strategy, which heed will use for it from now on."


def _verdict(report: CheckReport, is_large: bool) -> str:
    passed, total = sum(result.ok for result in report.results), len(report.results)
    if passed <= total // 2:
        return f"It passed {passed} of {total} easy tasks. Do not rely on it: choose another with `heed models use`."
    if passed < total:
        return f"It passed {passed} of {total} easy tasks. Use it with care."
    small = "" if is_large else " It is a small model, so expect mistakes in harder ones, and read each receipt."
    return f"It passed all {total} easy tasks.{small} `heed audit quick` measures how often it is right."
