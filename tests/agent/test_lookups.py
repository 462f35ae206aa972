import json
from dataclasses import replace
from datetime import timedelta

import pytest

from assistant.domain.memories import Person
from assistant.service.chat import Chat
from assistant.service.forget import erase, plan_memories
from assistant.service.imports.run import Options, import_file
from tests.agent.support import Approver
from tests.fakes import calls
from tests.remembering import files_with, keep


@pytest.fixture
def look_up(heed, model):
    """What a tool tells the model, which then repeats it."""

    def look_up(tool="memory_list", **args):
        model.script["turn"] = [calls((tool, args)), lambda request: request.messages[-1].text]
        return Chat(heed).send("Can you tell me?", Approver()).reply

    return look_up


def happened(heed, text, days_ago, **more):
    return keep(heed, text, kind="event", days_ago=days_ago, **more)


def test_code_counts_adds_up_and_gives_both_ends(heed, look_up):
    happened(heed, "Ran 5 km on the canal, coffee after was €3.10", 40)
    keep(heed, "my run on 2 January was 12.5 km", kind="event", happened_at=heed.clock.now().replace(month=1, day=2))
    wrong, right = happened(heed, "Went running, 80 km", 3), happened(heed, "That run was 8 km, and tea €2.20", 3)
    heed.memories.mark(wrong.id, "stale", "corrected", cause=right.id)
    other = happened(heed, "The tap was running all night", 1)
    told = look_up(words=["run"], without=[other.id])
    assert "Count: 3. First: Fri 2026-01-02. Last: Sun 2026-03-15." in told
    assert "Total: 25.5 km (12.5 + 5 + 8)" in told and "Total: 5.3 EUR" in told
    assert "80 km" in told.partition("Found")[0] and "tap" not in told


def test_a_topic_finds_other_wordings_and_the_users_own_events_are_counted_apart(heed, look_up):
    keep(heed, "I joined a rowing club, £200 a year")
    happened(heed, "Out on the river, boat hire £10", 9, attribute="rowing, exercise")
    happened(heed, "Went rowing, £15", 5), happened(heed, "Ola went rowing, £40", 2, subject="ola")
    every, _, own = look_up(words=["rowing"]).partition("own events")
    assert "Count: 4." in every and "Count: 2." in own and "Total: 25 GBP (10 + 15)" in own


@pytest.mark.parametrize(
    ("amounts", "totals"),
    [
        (["5 km", "3 kilometres", "6k run", "no idea how far"], ["14 km (5 + 3 + 6), from 3 of the 4"]),
        (["a 5k along the river", "10k yesterday"], ["15 k (5 + 10)"]),
        (["£1.5k", "2 grand", "£20"], ["1520 GBP (1500 + 20), from 2 of the 3"]),
        (["12 miles, came 4th", "1 mile, came 5th"], ["13 miles (12 + 1)"]),
        (["$5", "€7", "50%", "20%"], []),
    ],
)
def test_only_amounts_of_one_unit_are_added_up(heed, look_up, amounts, totals):
    for day, amount in enumerate(amounts):
        happened(heed, f"Outing: {amount}", 9 - day)
    assert look_up(words=["outing"]).split("\nTotal: ")[1:] == totals


@pytest.mark.parametrize(
    ("period", "found"),
    [
        ({"during": "10 March"}, ["Osric"]),
        ({"during": "the 13th"}, []),
        ({"during": "2026-03"}, ["Ragna", "Osric"]),
        ({"during": "2025"}, ["Imre"]),
        ({"during": "December to February"}, ["Imre"]),
        ({"after": "2026-03-03"}, ["Osric"]),
        ({"after": "2025", "before": "2026-03-10"}, ["Ragna"]),
    ],
)
def test_a_day_is_the_one_that_was_meant_when_it_was_said(heed, look_up, period, found):
    for name, days_ago in (("Imre", 90), ("Ragna", 15), ("Osric", 8)):
        happened(heed, f"Lunch with {name} today", days_ago)
    told = look_up(words="lunch", **period)
    assert [name for name in ("Imre", "Ragna", "Osric") if name in told] == found


def test_a_trip_that_is_over_counts_on_each_of_its_days(heed, look_up):
    happened(heed, "Off to Graz for a week", 20, valid_until=heed.clock.now() - timedelta(days=13))
    assert "Count: 1." in look_up(during="2 March")


def test_everything_about_someone_is_found_under_any_of_their_names(heed, look_up):
    keep(heed, "My friend Jo is a vet", people=(Person("Jo", "friend"),), is_read=True)
    keep(heed, "Her twins are six", subject="jo", is_read=True)
    keep(heed, "Jo from accounts is leaving", people=(Person("Jo", "colleague"),), is_read=True)
    told = look_up(about="my friend")
    assert "Her twins are six [about jo]" in told and "accounts" not in told
    assert "fits Jo (colleague); Jo (friend)" in look_up(about="Jo")


def test_what_is_near_in_meaning_is_shown_apart_from_the_count(heed, look_up):
    keep(heed, "Ola is vegetarian"), keep(heed, "Per never eats meat"), keep(heed, "The gutter has rusted through")
    near, _, counted = look_up(words=["vegetarian"]).partition("Found")
    assert "Per" in near and "gutter" not in near and "Count: 1." in counted


def test_a_list_that_does_not_fit_says_so_and_its_figures_are_whole(heed, model, look_up):
    for day in range(150):
        happened(heed, f"Swam 20 lengths at the lido in lane {day} of the long pool", day)
    told = look_up(words=["swim"])
    assert "Count: 150." in told and "3000 length" in told and "of 150)" in told and "the list is a part" in told
    assert "lane 149 " in told and "lane 0 " in told


@pytest.mark.parametrize("tool", ["memory_list", "history_list"])
@pytest.mark.parametrize(
    "args",
    [{"words": ['"', "%", "AND", "\0"]}, {"words": {"a": 1}, "about": '") OR', "without": ["x", 10**30]}, {"after": 7}],
)
def test_odd_arguments_find_nothing_or_are_explained(heed, look_up, tool, args):
    keep(heed, "I keep bees")
    told = look_up(tool, **args)
    assert told and "bees" not in told


def test_past_talk_and_actions_are_told_with_what_still_waits(heed, model, clock, look_up):
    clock.moment -= timedelta(days=7)
    model.script["turn"] = [calls(("reminder_create", {"text": "Ring the solicitor", "due": "2026-03-20T09:00"})), ""]
    Chat(heed).send("Remind me to ring the solicitor on 20 March at 9", Approver())
    model.script["turn"] = "Try a stiff brush."
    Chat(heed).send("How do I clean suede?", Approver())
    clock.moment += timedelta(days=7)
    recap = look_up("history_list", during="last week")
    assert "clean suede? / heed: Try a stiff brush." in recap and "solicitor" in recap.partition("Done by heed")[2]
    assert "Ring the solicitor" in look_up("history_list", words=["solicitors"]).partition("not marked done")[2]
    assert look_up("history_list", during="yesterday").startswith("Nothing was said")


@pytest.mark.parametrize("asked", [[], [{"role": "user", "text": "Where can I stay?"}]])
def test_a_detail_is_found_deep_in_a_long_imported_reply(heed, look_up, tmp_path, asked):
    reply = "There is a lot to see. " * 300 + "The cheapest hostel is the Blue Heron. " + "Enjoy it. " * 300
    lines = [line | {"conversation": "trip"} for line in (*asked, {"role": "assistant", "text": reply})]
    (tmp_path / "chat.jsonl").write_text("\n".join(map(json.dumps, lines)))
    import_file(heed, tmp_path / "chat.jsonl", Options(verbatim=True))
    assert "cheapest hostel is the Blue Heron" in look_up("history_list", words=["hostels"])


def test_a_recap_goes_when_what_it_retold_is_forgotten(heed, look_up):
    secret = keep(heed, "I see a hypnotist", days_ago=1)
    for number in range(200):
        keep(heed, f"Can you tell me about drawer {number} of the tall cabinet", days_ago=30)
    assert "hypnotist" in look_up("history_list", during="yesterday")
    erase(heed, plan_memories(heed, [secret.id]))
    assert files_with(heed, "hypnotist") == []


@pytest.mark.parametrize("tool", ["memory_list", "history_list"])
def test_a_hosted_model_is_told_nothing_that_is_local_only(heed, model, look_up, tool):
    model.info = replace(model.info, local=False)
    heed.memories.set_local_only(keep(heed, "I see a hypnotist").id, True)
    keep(heed, "I see a chiropodist")
    assert "chiropodist" in look_up(tool, words=["see"]) and "hypnotist" not in model.shown()


def test_a_small_model_is_told_the_users_name_and_the_day_of_an_event(heed, model):
    model.info = replace(model.info, large=False, tool_calls=False, grammar=True)
    keep(heed, "hey im sol", facet="name"), happened(heed, "Lunch with Osric today", 8)
    model.script["act"] = ['memory_list(words=["lunch"], during="10 March")', "say: Osric."]
    Chat(heed).send("Who was at lunch?", Approver())
    assert "- Name: hey im sol" in model.shown() and "Osric today (on Tue 2026-03-10)" in model.shown()
    assert "- Tue 2026-03-10: Lunch with Osric today\nCount: 1." in model.shown()


def test_a_name_that_the_reading_overlooked_still_counts_for_its_person(heed, look_up):
    keep(heed, "my cousin Rose keeps goats", people=(Person("Rose", "cousin"),), is_read=True)
    keep(heed, "Rose's van broke down", is_read=True)
    keep(heed, "pruned the rose by the gate", is_read=True)
    keep(heed, "Rose Quill is my dentist", people=(Person("Rose Quill", "dentist"),), is_read=True)
    told = look_up(about="my cousin")
    assert "goats" in told and "van" in told and "gate" not in told and "dentist" not in told
