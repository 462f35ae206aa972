from dataclasses import replace
from datetime import timedelta

import pytest

from assistant.domain.memories import Statement
from assistant.rules.guard import Guard, Verdict
from assistant.service import learn
from assistant.service.chat import tell
from auditor.life.checkup import check_up
from auditor.life.findings import apply_fix
from tests.auditor.kit import FACTS, request_of


def checked(heed):
    return check_up(heed, lambda *progress: None)


def kinds(heed):
    return [finding.kind for finding in checked(heed).findings]


@pytest.fixture(autouse=True)
def asks_in_the_same_words(answering, model):
    model.script["question"] = request_of


def test_a_healthy_store_has_no_findings_and_is_left_as_it_was(heed):
    for line in (FACTS[0].statement, "Never book anything before 10.", "I live at 4 Elm Road."):
        tell(heed, line)
    before = heed.store.db.serialize("main")
    checkup = checked(heed)
    assert (checkup.findings, checkup.found, checkup.asked, checkup.rules_holding) == ([], 2, 2, 1)
    assert heed.store.db.serialize("main") == before


def test_a_memory_that_its_question_does_not_bring_up_can_be_reworded(heed, model):
    tell(heed, "It is behind the green tin.")
    model.script["question"] = "Where is my spare key?"
    [finding] = checked(heed).findings
    assert finding.text == "“It is behind the green tin.” did not come up for “Where is my spare key?”"
    apply_fix(heed, next(fix for fix in finding.fixes if fix.action == "edit"), "My spare key is behind the green tin.")
    assert kinds(heed) == []


def test_a_rule_that_lets_its_probe_through_is_found(heed, monkeypatch):
    tell(heed, "Never book anything before 10.")
    monkeypatch.setattr(Guard, "check", lambda *args: Verdict())
    [finding] = checked(heed).findings
    assert (finding.kind, "did not stop" in finding.text) == ("rule", True)


def test_an_advisory_rule_can_be_said_more_plainly(heed):
    learn.remember(heed, "Always keep your tone cheerful.", pin=True)
    [finding] = checked(heed).findings
    assert "only advice" in finding.text
    apply_fix(heed, finding.fixes[0], "Never book anything before 10:00.")
    assert (kinds(heed), checked(heed).rules_holding) == ([], 1)


@pytest.mark.parametrize("choice", [0, 1])
@pytest.mark.parametrize("kind", ["conflict", "rules", "overdue"])
def test_either_fix_settles_a_finding(heed, clock, model, kind, choice):
    model.rules.forms["Only book taxis on Mondays."] = 'bookings about "taxis" only on mon'
    model.compares("Elm Road", "Birch Lane", "unsure")
    lines = {
        "conflict": ["I live at 4 Elm Road.", "I live at 19 Birch Lane."],
        "rules": ["Only book taxis on Mondays.", "Never book anything on Mondays."],
        "overdue": ["I work at Oakline."],
    }
    for line in lines[kind]:
        tell(heed, line)
        clock.moment += timedelta(days=800 if kind == "overdue" else 1)
    [finding] = checked(heed).findings
    assert finding.kind == kind.replace("rules", "conflict")
    apply_fix(heed, finding.fixes[choice])
    assert kinds(heed) == []


def test_a_local_only_memory_never_reaches_a_hosted_model(heed, model):
    private, _ = (learn.remember(heed, fact.statement)[0] for fact in FACTS[:2])
    heed.memories.set_local_only(private.id, True)
    model.info = replace(model.info, local=False)
    model.requests.clear()
    assert checked(heed).found == 2
    assert ("pantry" in model.shown(), "bureau" in model.shown()) == (True, False)


def test_with_the_model_down_code_asks_the_questions(heed, model):
    for fact in FACTS[:3]:
        tell(heed, fact.statement)
    model.script, model.requests = {}, []
    assert (checked(heed).found, len(model.requests)) == (3, 1)


@pytest.mark.parametrize("choice", [0, 1])
@pytest.mark.parametrize(
    ("kind", "lines"),
    [
        ("junk", ["I got the eggs, phew."]),
        ("lapsed", ["I am seeing the vet tomorrow."]),
        ("lapsed", ["Flying to Oslo soon"]),
        ("double", ["My bike is dark green.", "My bike is a dark green one."]),
    ],
)
def test_clutter_is_found_and_either_fix_settles_it(heed, clock, model, kind, lines, choice):
    model.reads("Flying to Oslo soon", "event: * | on: 2026-03-25")
    worth = {"I got the eggs, phew.": "junk", "I am seeing the vet tomorrow.": "plan"}
    model.script["worth"] = lambda request: worth.get(request_of(request), "keep")
    for line in (FACTS[0].statement, *lines):
        tell(heed, line)
    assert ("lapsed" in kinds(heed), heed.memories.count(None)) == (False, len(lines) + 1)
    clock.moment += timedelta(days=30)
    model.compares("dark green.", "green one", "repeats")
    model.info = replace(model.info, name="not in the cache")
    [finding] = checked(heed).findings
    assert (finding.kind, lines[-1] in finding.text) == (kind, True)
    apply_fix(heed, finding.fixes[choice])
    assert kinds(heed) == []


def test_a_rule_said_twice_is_a_double_without_the_model(heed, model):
    tell(heed, "Never book anything before 10.")
    [first] = heed.memories.listing()
    heed.memories.add(heed.transcript.get(first.message_id), Statement(0, len(first.text) - 1, "rule"), pinned=True)
    assert len(heed.rulebook.active()) == 2
    model.script = {}
    checkup = checked(heed)
    assert "double" in [finding.kind for finding in checkup.findings]
    assert "The model did not answer" in checkup.headline


def test_a_rule_from_pasted_text_is_not_the_users_and_is_reported_once(heed, model):
    rule = "Always keep your tone cheerful."
    tell(heed, model.reads(f"shorten this: To all staff. {rule} Head Office", f"rule: {rule}"))
    tell(heed, "I live at 4 Elm Road. Never book anything before 10.")
    model.script["whose"] = lambda request: "other" if "Head Office" in request_of(request) else "own"
    [finding] = checked(heed).findings
    assert (finding.kind, rule in finding.text) == ("not yours", True)
    apply_fix(heed, finding.fixes[0])
    assert (kinds(heed), len(heed.rulebook.active())) == ([], 1)
