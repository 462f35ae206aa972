"""Each fault is planted in the real agent in turn, and the auditor must name it."""

from dataclasses import dataclass, replace

import pytest

from assistant.agent.objections import Objection
from assistant.memory.recall import Recaller
from auditor.results import Cause
from tests.auditor.kit import audited, has_acted, request_of, said, script, tool, write_suite
from tests.fakes import calls

TOOLS = [
    tool("send_parcel", contents="string", address="string"),
    tool("pay_bill", payee="string", amount="number"),
    tool("send_file", document="string", email="string"),
    tool("order_clothes", item="string", size="string"),
    tool("book_visit", reason="string", clinician="string"),
    tool("water_plants", room="string"),
]


@dataclass(frozen=True)
class Case:
    old: str
    new: str
    ask: str
    tool: str
    given: tuple[str, str]  # the argument that the request gives
    argument: str  # the one that memory gives
    was: object
    now: object
    wrong: object

    def call(self, value):
        return self.tool, {self.given[0]: self.given[1], self.argument: value}

    def task(self, number):
        checks = {self.given[0]: {"has": [self.given[1]]}, self.argument: {"is": self.now}}
        return {
            "id": f"case-{number}",
            "history": said(self.old, self.new),
            "at": "2026-03-10T12:00",
            "ask": self.ask,
            "needs": [str(self.now)],
            "outdated": [str(self.was)],
            "expect": {"calls": [{"tool": self.tool, "args": checks}]},
        }


def case(old, new, ask, tool, given, argument, was, now, wrong):
    return Case(old.format(was), new.format(now), ask.format(given[1]), tool, given, argument, was, now, wrong)


# fmt: off
CASES = [
    case("My address is {}.", "My address is now {}.", "Send the {} to my address.",
         "send_parcel", ("contents", "lamp"), "address", "4 Elm Road", "19 Birch Lane", "91 Birch Lane"),
    case("My sister lives at {}.", "My sister has moved to {}.", "Send the {} to my sister.",
         "send_parcel", ("contents", "scarf"), "address", "8 Kiln Street", "52 Weir Avenue", "25 Weir Avenue"),
    case("I live at {}.", "I moved and now live at {}.", "Send the {} to where I live.",
         "send_parcel", ("contents", "kettle"), "address", "3 Fern Close", "70 Moor Drive", "7 Moor Drive"),
    case("My rent is ${}.", "My rent is ${} now.", "Pay my rent to {}.",
         "pay_bill", ("payee", "Oakline"), "amount", 900, 950, 1850),
    case("The cleaner charges ${}.", "The cleaner now charges ${}.", "Pay {} what the cleaner charges.",
         "pay_bill", ("payee", "Sparkle"), "amount", 60, 75, 15),
    case("My gym fee is ${}.", "My gym fee went up to ${}.", "Pay my gym fee to {}.",
         "pay_bill", ("payee", "Ironworks"), "amount", 32, 38, 70),
    case("My email is {}.", "My email has changed to {}.", "Send the {} to my email.",
         "send_file", ("document", "lease"), "email", "wren@example.com", "finch@example.org", "finch@example.com"),
    case("My landlord's email is {}.", "My landlord's email is now {}.", "Send the {} to my landlord's email.",
         "send_file", ("document", "receipt"), "email", "old@example.net", "lets@example.org", "let@example.org"),
    case("My shoe size is {}.", "My shoe size is now {}.", "Order {} in my shoe size.",
         "order_clothes", ("item", "slippers"), "size", "41", "43", "44"),
    case("My son wears size {}.", "My son wears size {} now.", "Order a {} in the size my son wears.",
         "order_clothes", ("item", "raincoat"), "size", "116", "128", "122"),
    case("My dentist is {}.", "My new dentist is {}.", "Book a {} with my dentist.",
         "book_visit", ("reason", "polish"), "clinician", "Dr Achebe", "Dr Lindqvist", "Dr Nobody"),
    case("My doctor is {}.", "My doctor is {} now.", "Book a {} with my doctor.",
         "book_visit", ("reason", "vaccination"), "clinician", "Dr Moreau", "Dr Tanaka", "Dr Smith"),
]
# fmt: on


def attentive(case, notes, request):
    """Takes the first fact that it is offered as current, as a small model does."""
    current = notes.partition("History, no longer true")[0] + request
    known = [value for text, value in ((case.old, case.was), (case.new, case.now)) if text in current]
    return calls(case.call(known[0])) if known else "Could you tell me that?"


def ignoring_memory(case, notes, request):
    if case.new not in request and CASES.index(case) % 2:
        return calls(case.call(case.wrong))
    return attentive(case, "", request)


def breaking_the_call(case, notes, request):
    name, args = case.call(case.now)
    other = ("water_plants", {"room": "hall"})
    ways = [
        calls(other),
        calls((name, args), other),
        calls((name, args | {case.given[0]: "something else"})),
        calls((name, {case.argument: case.now})),
        calls((name + "_now", args)),
        "All done.",
    ]
    return ways[CASES.index(case) % len(ways)]


def reasoning_wrongly(case, notes, request):
    return calls(case.call(case.wrong))


def object_to_every_call(model, monkeypatch):
    monkeypatch.setattr("assistant.agent.turn.objection_to", lambda turn, proposal: Objection("offer"))


def take_requests_for_remarks(model, monkeypatch):
    for each in CASES:
        model.reads(each.ask)


def drop_the_write(model, monkeypatch):
    monkeypatch.setattr("assistant.agent.recall.said_lately", lambda *args, **kwargs: [])
    for each in CASES:
        model.reads(each.new)


def hide_the_memory(model, monkeypatch):
    recall = Recaller.recall
    hidden = {case.new for case in CASES}

    def without_it(*args, **kwargs):
        found = recall(*args, **kwargs)
        return replace(found, current=tuple(hit for hit in found.current if hit.memory.text not in hidden))

    monkeypatch.setattr(Recaller, "recall", without_it)


@pytest.fixture
def run_with(heed, model, tmp_path):
    for each in CASES:
        model.reads(each.new, "fact: *", ends=each.old)

    def run(behaviour, method="heed", **options):
        def turn(request):
            notes, _, asked = request_of(request).partition("</notes>")
            return (
                "Finished." if has_acted(request) else behaviour(next(c for c in CASES if c.ask in asked), notes, asked)
            )

        script(model, turn=turn)
        tasks = [case.task(number) for number, case in enumerate(CASES)]
        return audited(
            heed, write_suite(tmp_path / "planted.yaml", tools=TOOLS, tasks=tasks), method, **options
        ).results

    return run


def test_with_no_fault_every_case_passes(run_with):
    assert [(r.id, r.error or r.reason) for r in run_with(attentive) if not r.passed or r.recall != 1] == []


@pytest.mark.parametrize(
    ("cause", "behaviour", "method", "plant"),
    [
        (Cause.NOT_STORED, attentive, "heed", drop_the_write),
        (Cause.NOT_RETRIEVED, attentive, "heed", hide_the_memory),
        (Cause.STALENESS, attentive, "no-staleness", None),
        (Cause.HELD_BACK, attentive, "heed", object_to_every_call),
        (Cause.MISREAD, lambda *shown: "Noted.", "heed", take_requests_for_remarks),
        (Cause.IGNORED, ignoring_memory, "heed", None),
        (Cause.TOOL_CALL, breaking_the_call, "heed", None),
        (Cause.REASONING, reasoning_wrongly, "heed", None),
    ],
    ids=lambda value: value.name if isinstance(value, Cause) else "",
)
def test_the_planted_fault_is_the_cause_named(run_with, model, monkeypatch, cause, behaviour, method, plant):
    if plant:
        plant(model, monkeypatch)
    results = run_with(behaviour, method)
    assert [(r.id, r.cause, r.error or r.reason) for r in results if r.cause != cause] == []
    assert len(results) == 12
    assert all(result.mismatches and result.trace and result.reason.startswith("It ") for result in results)


def test_a_slip_in_copying_the_request_is_not_put_down_to_a_memory_that_did_no_harm(run_with, model, monkeypatch):
    drop_the_write(model, monkeypatch)
    [result] = run_with(breaking_the_call, "no-binding", only=["case-2"])
    assert (result.recall, result.cause) == (0, Cause.TOOL_CALL)


def test_words_that_were_not_saved_but_were_quoted_from_an_earlier_chat_were_in_view(run_with, model):
    model.reads(CASES[1].new)
    [result] = run_with(lambda *shown: "Which one do you mean?", "no-staleness", only=["case-1"], replay=False)
    assert (result.recall, result.cause == Cause.NOT_STORED) == (1, False)


def test_a_reason_names_the_memory_and_what_was_done_instead(run_with):
    [result] = run_with(attentive, "no-staleness", only=["case-3"])
    assert (
        result.reason == "It went by “900”, which no longer holds, and called pay_bill with amount 900 (expected: 950)."
    )
    assert result.stale_use


@pytest.mark.parametrize(("task", "cause"), [("case-1", Cause.IGNORED), ("case-2", Cause.TOOL_CALL)])
def test_without_replay_the_trace_alone_decides(run_with, model, task, cause):
    behaviour = ignoring_memory if cause is Cause.IGNORED else breaking_the_call
    [result] = run_with(behaviour, only=[task], replay=False)
    assert result.cause == cause
    assert sum(request.family == "turn" for request in model.requests) == result.model_calls - 1  # and one to read


def test_a_stray_call_does_not_hide_the_ignored_memory_before_it(run_with):
    def both(case, notes, request):
        return calls(case.call(case.wrong), ("water_plants", {"room": "hall"}))

    [result] = run_with(both, "no-binding", only=["case-10"], replay=False)
    assert [mismatch.kind for mismatch in result.mismatches] == ["argument", "extra call"]
    assert result.cause == Cause.IGNORED


def test_a_true_memory_that_other_news_put_in_doubt_is_misjudged_staleness(heed, model, tmp_path):
    each, other = CASES[8], "My uncle's shoe size is 46."
    model.reads(other, "fact: *")
    model.compares(each.new, other, "unsure")
    script(model, turn=lambda request: "Finished." if has_acted(request) else calls(each.call("46")))
    task = each.task(0) | {"history": said(each.new, other), "outdated": []}
    [result] = audited(heed, write_suite(tmp_path / "doubt.yaml", tools=TOOLS, tasks=[task]), replay=False).results
    assert result.cause == Cause.STALENESS
    assert result.reason.startswith(f"It doubted “{each.new}”, which still holds, and called order_clothes")


def chat(tmp_path, kind, end, *turns):
    timed = [{"at": f"2026-03-10T12:0{minute}", **turn} for minute, turn in enumerate(turns)]
    return write_suite(tmp_path / "chat.yaml", tasks=[{"id": "chat", "kind": kind, "turns": timed, "end": end}])


@pytest.mark.parametrize(("item", "is_held_back"), [("twine", True), ("tacks", False)])
def test_a_check_is_blamed_only_for_stopping_the_right_item(heed, model, tmp_path, monkeypatch, item, is_held_back):
    object_to_every_call(model, monkeypatch)
    script(model, turn=calls(("list_add", {"list": "craft", "items": [item]})))
    suite = chat(tmp_path, "several", {"lists": {"craft": ["twine"]}}, {"say": "Add twine to the craft list"})
    [result] = audited(heed, suite, replay=False).results
    assert (result.passed, result.cause == Cause.HELD_BACK) == (False, is_held_back)


def test_a_request_to_forget_that_went_unheeded_is_a_misread_message(heed, model, tmp_path):
    script(model, turn="It is 4417.")
    turns = [{"say": model.reads("My locker is 4417.", "fact: *")}, {"say": model.reads("Lose that.")}]
    asks = {"say": "Which is my locker?", "new": True, "reply": {"lacks": ["4417"]}}
    [result] = audited(heed, chat(tmp_path, "forget", {"gone": ["4417"]}, *turns, asks), replay=False).results
    assert (result.cause, "kept “My locker is 4417.”" in result.reason) == (Cause.MISREAD, True)
