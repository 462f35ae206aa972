from dataclasses import replace
from datetime import timedelta

import pytest

from assistant.agent.user import User
from assistant.domain.errors import InputError
from assistant.rules.guard import Guard, Verdict
from assistant.service import forget, learn
from assistant.service.chat import Chat, tell
from auditor.capture import save_turn
from auditor.checkup import apply_fix, check_up
from auditor.suites.load import load_suite, locate
from tests.auditor.kit import FACTS, audited, request_of, script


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
    saved = save_turn(heed, Chat(heed).send("Where is the passport?", User()).message.id)
    model.info = replace(model.info, local=False)
    model.requests.clear()
    assert checked(heed).found == 2
    with pytest.raises(InputError, match="stay on this machine"):
        audited(heed, saved)
    assert ("pantry" in model.shown(), "bureau" in model.shown()) == (True, False)


def test_with_the_model_down_code_asks_the_questions(heed, model):
    for fact in FACTS[:3]:
        tell(heed, fact.statement)
    model.script, model.requests = {}, []
    assert (checked(heed).found, len(model.requests)) == (3, 1)


def test_a_saved_turn_runs_at_once_and_is_graded_when_its_expectation_is_uncommented(heed, clock):
    tell(heed, "I can't do yoga before breakfast.")
    clock.moment += timedelta(hours=1)
    turn = Chat(heed).send("Put yoga in my calendar on 20 March at 11:00.", User())
    tell(heed, "I gave up yoga.")
    path = save_turn(heed, turn.message.id)
    assert locate(path.stem, heed.home) == path
    assert [line.say for line in load_suite(path).tasks[0].history] == ["I can't do yoga before breakfast."]
    assert audited(heed, path).results[0].verdict == "ran"

    head, _, tail = path.read_text("utf-8").partition("    # needs")
    path.write_text(f"{head}    needs{tail.replace('    # ', '    ')}", encoding="utf-8")
    assert save_turn(heed, turn.message.id) == path
    assert audited(heed, path).results[0].verdict == "pass"


def test_forgetting_reaches_a_saved_turn(heed, model):
    script(model, turn="No idea.")
    [memory] = learn.remember(heed, "My sister's passport is in the bureau.")
    path = save_turn(heed, Chat(heed).send("Where is the passport?", User()).message.id)
    forget.erase(heed, forget.plan_memories(heed, [memory.id]))
    assert not path.exists()
