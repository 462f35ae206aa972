"""Choosing among options that the user or a tool offers. Those that break a rule are removed first."""

import re
from collections.abc import Sequence

from assistant.agent.check import verdict_on
from assistant.agent.guided.needs import Option, comparable_field, suited
from assistant.agent.guided.task import Task, UnknownError
from assistant.agent.guided.wording import ends_with, says
from assistant.agent.notes import quoted
from assistant.agent.offers import id_field, records_in
from assistant.domain.calls import Json, Source
from assistant.domain.roles import Parameter, name_words
from assistant.domain.text import key_terms
from assistant.domain.trace import Guarded
from assistant.memory.cues import compile_cue, lexicon

_NAME_FIELDS = ("name", "title", "label")
_LISTED = 5


def best_of(task: Task, parameter: Parameter, options: Sequence[Option], *, first_will_do: bool = False) -> Option:
    allowed = suited(task, parameter, _within_rules(task, _ordered(task, options) or options))
    if len(allowed) == 1 or first_will_do or _ordered(task, allowed):
        return allowed[0]
    listed = ", ".join(option.label for option in allowed[:_LISTED])
    raise UnknownError(parameter, task.turn.phrase("which_one", options=listed))


def _ordered(task: Task, options: Sequence[Option]) -> list[Option]:
    """Best first, when the request says what is best. Else empty."""
    for order in lexicon("requests")["orders"]:
        said = compile_cue(order["says"]).search(task.text)
        named = " ".join(task.text[said.end() :].split()[:1]) if said else ""  # "the biggest boot"
        if said and (field := _own_field(options, named) or comparable_field(options, order["fields"])):
            return sorted(options, key=lambda option: option.fields[field], reverse=order.get("highest", False))
    return []


def _own_field(options: Sequence[Option], word: str) -> str | None:
    field = comparable_field(options, word)
    return field if field and not isinstance(options[0].fields[field], str | bool) else None


def _within_rules(task: Task, options: Sequence[Option]) -> list[Option]:
    """When every option breaks a rule the first is kept, for the guard to stop with that rule quoted."""
    turn = task.turn
    if not turn.parts.mechanisms.guard:
        return list(options)
    clear: list[Option] = []
    unsure: list[Option] = []
    passed_over = {}
    for option in options:
        verdict = verdict_on(turn, task.tool, task.args | option.args, task.text)
        if not verdict.breaches:
            (unsure if verdict.questions else clear).append(option)
        elif not clear:
            passed_over[option.label] = verdict.breaches[0]
    if passed_over and (clear or unsure):
        rules = {finding.rule.memory.id: finding.rule.memory for finding in passed_over.values()}
        turn.use(rules)
        reasons = tuple(f"left out {label}: {finding.reason}" for label, finding in list(passed_over.items())[:_LISTED])
        turn.emit(Guarded(task.tool.name, "allowed", tuple(rules), (), reasons))
        left_out = ", ".join(list(passed_over)[:_LISTED])
        task.remarks.append(turn.phrase("left_out", options=left_out, rule="”, “".join(map(quoted, rules.values()))))
    return clear or unsure or [options[0]]


def fill_from_records(task: Task, parameter: Parameter) -> bool:
    """An id is chosen among the records that a look-up returned. False when no result offers one."""
    for call in reversed(task.turn.results):
        options = [
            Option(_label(record, key), {parameter.name: record[key]}, record)
            for record in records_in(call.result)
            if (key := id_field(parameter, record))
        ]
        if options:
            chosen = _named(task, options) or _timed(task, options) or best_of(task, parameter, options)
            task.put(parameter, chosen.args[parameter.name], Source("result"))
            task.chosen_labels += [value for value in chosen.fields.values() if isinstance(value, str)]
            return True
    return False


def _timed(task: Task, options: list[Option]) -> Option | None:
    """ "The 13:45" is the one option with that time."""
    times = [
        f"{when.time:%H:%M}"
        for when in task.whens
        if when.time and not ends_with("bound_word", task.text[: when.start])
    ]
    found = [option for option in options if any(at in str(value) for at in times for value in option.fields.values())]
    return found[0] if len(found) == 1 else None


def _label(record: Json, key: str) -> str:
    """Its name, or else its id with the first thing that is said of it."""
    named = (value for name, value in record.items() if name_words(name)[-1] in _NAME_FIELDS)
    told = next((value for name, value in record.items() if name != key and isinstance(value, str)), "")
    return str(next(named, f"{record[key]} {told}".strip()))


def _named(task: Task, options: list[Option]) -> Option | None:
    """The one option that the request calls by name or id."""
    asked = key_terms(task.text) - task.tool_terms
    labels = [key_terms(f"{option.label} {next(iter(option.args.values()))}") for option in options]
    given = {term for value in task.args.values() for term in key_terms(str(value))}
    own = [terms - given - set().union(*labels[:i], *labels[i + 1 :]) for i, terms in enumerate(labels)]
    named = [
        option for option, terms in zip(options, own, strict=True) if {t for t in terms & asked if not t.isdigit()}
    ]
    return named[0] if len(named) == 1 else None


def listed_options(task: Task, parameter: Parameter) -> list[Option]:
    """Things listed in the message with a price each: "they have tea at $2, cocoa $3 and juice for $4"."""
    prices = task.values("money")
    if not prices and says("superlative", task.clause):  # with no currency
        prices = [value for value in task.values("number") if value.start > len(task.clause) and not value.unit]
    options, start = [], 0
    for price in prices if len(prices) > 1 else ():
        words = re.split(r"[.:;,!?。：；，、]\s*(?=\D)", task.text[start : price.start])[-1]
        label = _LEAD_IN.sub("", _PRICE_TAG.sub("", words.rstrip())).strip()
        options += [Option(label, {parameter.name: label}, {"price": price.number})] if label else []
        start = price.end
    return options if len(options) > 1 else []


_LEAD_IN = re.compile(
    r"^.*\b(?:ha(?:ve|s)|lists?|offers?|sells?|stocks?|(?<=they )(?:do|make)"
    r"|are|is|there's|between|tienen|haben|gibt es)\b(?: got)?|^.*有"
    r"|^\W*(?:(?:and|or|y|o|und|oder)\b|和|或者?)?\s*(?:(?:an?|the)\b)?",
    re.I,
)
_PRICE_TAG = re.compile(r"(?:\b(?:at|for|is|costs?|a|por|für)|[(=–-])?\s*$", re.I)
