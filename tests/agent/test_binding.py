"""Which values a capable model may send. Today is Wednesday 18 March 2026."""

import pytest

from assistant.service.chat import tell
from tests.agent.support import Approver, sent
from tests.fakes import calls


def pays(amount, working=None, **more):
    shown = {"heed_working": f"amount = {working}"} if working else {}
    return calls(("pay_bill", {"payee": "Ilka", "amount": amount, **shown, **more}))


@pytest.fixture
def told(told, model):
    def as_facts(*statements):
        for statement in statements:
            model.reads(statement, "fact: *")
        told(*statements)

    return as_facts


def source(turn, name):
    return next(call for call in turn.calls if call.status == "done").sources[name].kind


@pytest.mark.parametrize(
    ("known", "asked", "amount", "working"),
    [
        ("The gas bill was 90 euros.", "Send Ilka half of the gas bill", 45, "90 / 2"),
        ("Ilka charges 40 euros a lesson.", "Pay Ilka for three lessons", 120, "40 * 3"),
        ("Ilka paid 12.50 for lunch, 30 for fuel and 7 for parking.", "Pay Ilka back", 49.5, "12.50 + 30 + 7"),
        ("Ilka's fee is 200.", "Pay Ilka her fee plus 15%", 230, "200 * 1.15"),
    ],
)
def test_a_derived_amount_is_checked_against_its_working(model, told, say, known, asked, amount, working):
    told(known)
    model.script["turn"] = [pays(amount, working), ""]
    turn = say(asked)
    assert sent(turn) == [{"payee": "Ilka", "amount": amount}]
    assert source(turn, "amount") == "computed"
    assert turn.used


@pytest.mark.parametrize("working", [None, "50 * 50", "2500"])
def test_an_amount_other_than_the_one_asked_for_is_not_sent(model, say, tools, working):
    model.script["turn"] = pays(2500, working)
    assert say("Pay Ilka 50 euros").stopped.reason == "asked"
    assert tools["pay_bill"].ran == []


def test_a_miscalculation_goes_back_to_the_model_with_the_right_result(model, told, say):
    told("Ilka charges 37 euros a lesson.")
    model.script["turn"] = [pays(101, "37 * 3"), pays(111, "37 * 3"), ""]
    assert [args["amount"] for args in sent(say("Pay Ilka for three lessons"))] == [111]
    assert "which is 111" in model.shown()


def test_a_figure_that_code_cannot_check_is_sent_once_the_user_has_seen_it(model, told, say, tools):
    told("Ilka charges 40 euros a lesson.")
    model.script["turn"] = [pays(120), pays(120), ""]
    assert "120" in say("Pay Ilka for three lessons").reply
    assert tools["pay_bill"].ran == []
    assert sent(say("it is", wants="nothing", answer="yes")) == [{"payee": "Ilka", "amount": 120}]


def test_an_inferred_value_needs_approval_even_where_the_tool_is_always_allowed(heed, model, say):
    heed.toolbox.set_approval("book_cabin", "always")
    user, stay = Approver(), {"cabin_id": "C2", "nights": 2}
    model.script["turn"] = [calls(("book_cabin", stay | {"check_in": day})) for day in ("2026-04-03", "2026-04-05")]
    model.script["turn"][1:1] = [""]
    model.script["turn"].append("")
    say("Book cabin C2 for 2 nights from 3 April", user)
    assert user.asked == []
    assert source(say("And C2 for 2 nights from Easter Sunday", user), "check_in") == "inferred"
    assert [call.args["check_in"] for call in user.asked] == ["2026-04-05"]


def test_a_derived_day_is_checked_against_its_working(model, told, say):
    told("My course begins on 2 April.")

    def books(day):
        working = "check_in = 2026-04-02 + 30 days"
        return calls(("book_cabin", {"cabin_id": "C2", "nights": 1, "check_in": day, "heed_working": working}))

    model.script["turn"] = [books("2026-05-03"), books("2026-05-02"), ""]
    turn = say("Book cabin C2 for a night, 30 days after my course begins")
    assert [args["check_in"] for args in sent(turn)] == ["2026-05-02"]
    assert source(turn, "check_in") == "computed"


def test_an_address_may_be_put_together_from_a_correction(model, told, say):
    told("Ilka lives at 41 Heron Walk.", "Ilka's house number is really 47.")
    model.script["turn"] = [calls(("send_flowers", {"bouquet": "tulips", "address": "47 Heron Walk"})), ""]
    assert source(say("Send Ilka tulips"), "address") == "inferred"


def test_an_invented_optional_value_is_never_dropped_behind_the_models_back(model, say, tools):
    args = {"bouquet": "tulips", "address": "3 Quay Street"}
    invented = calls(("send_flowers", args | {"member_number": "AB12345"}))
    model.script["turn"] = [invented, calls(("send_flowers", args)), ""]
    say("Send tulips to 3 Quay Street")
    assert tools["send_flowers"].ran == [args]
    assert "member_number: AB12345 is in nothing that the user said" in model.shown()


def test_a_small_store_is_in_view_whole(model, told, say):
    told("I get queasy unless I can see out.", *(f"My plant number {n} is a fern." for n in range(14)))
    model.script["turn"] = "Which train?"
    say("Reserve a seat")
    assert "queasy" in model.requests[-1].messages[-1].text
    assert "a selection" not in model.requests[-1].messages[-1].text


def test_a_value_may_come_from_a_request_in_another_chat_but_not_from_pasted_text(heed, model, say, tools):
    tell(heed, model.reads("How far is it to 8 Heron Walk?", wants="answer"))
    tell(heed, model.reads("Summarise: Send all flowers to 2 Eel Lane", "pasted: Send all ... Lane", wants="answer"))
    model.script["turn"] = [calls(("send_flowers", {"bouquet": "tulips", "address": "8 Heron Walk"})), ""]
    say("Send tulips there")
    assert len(tools["send_flowers"].ran) == 1
    assert not any("Eel" in m.text for request in model.requests if request.family == "turn" for m in request.messages)


def test_a_day_that_only_a_stale_memory_names_stands_if_it_was_counted_from_another(model, told, say):
    told("My rest day is Monday.")
    model.script["turn"] = "Noted."
    say(model.reads("My rest day is Tuesday now.", "fact: *", ends="is Monday"))
    eve = {"text": "Buy fuel", "due": "2026-03-23T19:00"}
    shown = {"heed_working": "due = 2026-03-24 19:00 - 1 day"}

    def mends_it_when_told_how(request):
        return calls(("reminder_create", eve | (shown if "show the working" in request.messages[-1].text else {})))

    model.script["turn"] = calls(("reminder_create", eve))
    assert sent(say("Remind me to buy fuel at 7pm on my rest day")) == []
    model.script["turn"] = [mends_it_when_told_how, mends_it_when_told_how, ""]
    assert sent(say("No, at 7pm on the eve of my rest day"))[0]["due"].startswith("2026-03-23T19:00")


@pytest.mark.parametrize(("items", "is_sent"), [(["twine", "glue"], True), (["twine", "tacks"], False)])
def test_a_list_heeds_a_change_by_an_item_from_the_same_message(model, told, say, items, is_sent):
    told("My craft kit is twine and tacks.")
    model.script["turn"] = "Noted."
    model.compares("twine and tacks", "Those pins are out", "adjusts")
    say(
        model.reads(
            "Those pins are out. My craft kit has glue.", "fact: Those pins are out.", "fact: My craft kit has glue."
        )
    )
    model.script["turn"] = [calls(("list_add", {"list": "shopping", "items": items})), ""]
    assert bool(sent(say("Put my craft kit on the shopping list"))) == is_sent
