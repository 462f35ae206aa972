import pytest
import yaml

from assistant.domain.errors import InputError
from auditor.results import Failure
from auditor.suites.load import load_suite
from tests.auditor.kit import audited, has_acted, request_of, script
from tests.fakes import calls

CHAT = {
    "id": "party",
    "kind": "several",
    "turns": [
        {"at": "2026-04-06T09:00", "say": "party friday at 7, and get crisps", "new": True},
        {"at": "2026-04-06T09:01", "say": "nudge me at 5, and tell ada@example.com"},
        {"at": "2026-04-07T09:00", "say": "swap the crisps for olives", "new": True, "reply": {"has": ["olive"]}},
    ],
    "end": {
        "events": [{"title": ["party"], "start": "2026-04-10T19:00"}],
        "reminders": [{"text": ["party"], "due": "2026-04-10T17:00"}],
        "lists": {"shopping": ["olives"]},
        "drafts": [{"to": ["ada@example.com"], "body": ["friday"]}],
    },
}
RIGHT = {
    "party friday": calls(
        ("calendar_create", {"title": "Houseparty", "start": "2026-04-10T19:00"}),
        ("list_add", {"list": "shopping", "items": ["crisps"]}),
    ),
    "nudge me": calls(
        ("reminder_create", {"text": "Party", "due": "2026-04-10T17:00"}),
        ("email_draft", {"to": ["ada@example.com"], "subject": "Party", "body": "It is on Friday."}),
    ),
    "swap the": calls(("list_remove", {"items": ["crisps"]}), ("list_add", {"list": "shopping", "items": ["olives"]})),
}


@pytest.fixture
def play(heed, model, tmp_path):
    def played(answers, chats=(CHAT,), **options):
        def answer(request):
            asked = request_of(request).rpartition("Request: ")[2]
            return "" if has_acted(request) else next(done for words, done in answers.items() if words in asked)

        script(model, baseline_native=answer)
        (tmp_path / "chats.yaml").write_text(yaml.safe_dump(list(chats)), encoding="utf-8")
        return audited(heed, tmp_path / "chats.yaml", "plain", **options).results

    return played


def test_conversations_are_played_side_by_side_and_graded_on_what_they_leave(play):
    results = play(RIGHT, [CHAT | {"id": f"party-{n}"} for n in range(4)], jobs=4, cache=False)
    assert [(result.passed, result.tags, len(result.turns), len(result.calls)) for result in results] == [
        (True, ["several"], 3, 6)
    ] * 4


def test_a_turn_sees_its_own_conversation_only(play, model):
    play(RIGHT)
    opening = [request for request in model.requests if not has_acted(request)]
    assert [sum(message.role == "user" for message in request.messages) for request in opening] == [1, 2, 1]


@pytest.mark.parametrize(
    ("answers", "kind", "turn", "failure"),
    [
        (
            {"party friday": calls(("calendar_create", {"title": "Party", "start": "2026-04-10T07:00"}))},
            "wrong thing",
            1,
            Failure.WRONG_CHANGE,
        ),
        ({"nudge me": "Noted."}, "missing thing", 2, Failure.NOT_DONE),
        ({"swap the": "Which olives?"}, "missing thing", 3, Failure.QUESTION),
        (
            {"swap the": calls(("list_add", {"list": "shopping", "items": ["olives"]}))},
            "extra thing",
            1,
            "wrong change",
        ),
    ],
)
def test_a_fault_is_put_down_to_a_turn(play, answers, kind, turn, failure):
    (result,) = play(RIGHT | answers)
    assert (result.mismatches[0].kind, result.mismatches[0].turn, result.failure) == (kind, turn, failure)
    assert result.reason.startswith(f"Turn {turn}: ")


def test_an_answer_that_was_in_no_prompt_is_put_down_to_recall(heed, model, tmp_path):
    script(model, baseline_native="No idea.")
    turns = [{"at": "2026-04-06T09:00", "say": say, "new": True} for say in ["My hamster is Gus.", *"abcdefgh"]]
    turns.append({"at": "2026-04-07T09:00", "say": "Name my pet.", "new": True, "reply": {"has": ["Gus"]}})
    (tmp_path / "pet.yaml").write_text(yaml.safe_dump([{"id": "pet", "turns": turns}]), encoding="utf-8")
    (result,) = audited(heed, tmp_path / "pet.yaml", "recent").results
    assert (result.cause, result.recall) == ("not retrieved", 0)


@pytest.mark.parametrize(
    ("chat", "problem"),
    [
        (CHAT | {"ask": "Hello"}, "has both turns and ask"),
        (CHAT | {"turns": []}, "has no turns"),
        (CHAT | {"turns": [{"say": "Hello"}]}, r"turns\[0\].at is missing"),
        (CHAT | {"end": {"event": []}}, r"chats.yaml:2: task 'party': end.event is not a known key"),
    ],
)
def test_a_mistake_in_a_conversation_is_named(tmp_path, chat, problem):
    (tmp_path / "chats.yaml").write_text(yaml.safe_dump([chat]), encoding="utf-8")
    with pytest.raises(InputError, match=problem):
        load_suite(tmp_path / "chats.yaml")
