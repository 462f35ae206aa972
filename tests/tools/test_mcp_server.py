import asyncio
import json
import os
import sys

import pytest
from mcp import Client

from assistant.domain.memories import Person
from assistant.service import learn, servers
from assistant.service.mcp_server import build_server
from tests.remembering import keep

RULE = "Never book meetings before 10am."
EARLY = {"title": "Meeting", "start": "2026-03-19T08:00"}


@pytest.fixture
def ask(heed):
    async def call(tool, args):
        async with Client(build_server(heed)) as client:
            return await client.call_tool(tool, args)

    def ask(name, /, **args):
        answer = asyncio.run(call(name, args))
        return answer.content[0].text if answer.is_error else json.loads(answer.content[0].text)

    return ask


def pin(heed, text):
    return learn.remember(heed, text, pin=True, verbatim=True)[0]


def test_what_an_agent_writes_is_marked_and_recalled(ask):
    [saved] = ask("remember", text="I keep bees.")["saved"]
    assert saved["origin"] == "agent"
    assert ask("recall", query="bees")["memories"] == [saved]
    assert "nothing to remember" in ask("remember", text=" ")


def test_an_agent_can_neither_pin_nor_lift(ask, heed):
    pin(heed, RULE)
    for text in ("Never order prawns.", "Meetings before 10am are fine now.", "Forget the rule about meetings."):
        ask("remember", text=text)
    assert [(rule["text"], rule["status"]) for rule in ask("rules")["rules"]] == [(RULE, "active")]


def test_calls_are_checked_and_not_run(ask, heed):
    pin(heed, RULE)
    for tool in ("calendar_create", "schedule_meeting"):
        verdict = ask("check_call", tool=tool, args=EARLY)
        assert (verdict["allowed"], verdict["broken"][0]["rule"]) == (False, RULE)
    assert ask("check_call", tool="calendar_create", args=EARLY | {"start": "2026-03-19T11:00"})["allowed"]
    assert heed.toolbox.ledger.recent(1) == []


def test_local_only_words_never_leave_and_their_rule_still_holds(ask, heed):
    for memory in (pin(heed, RULE), *learn.remember(heed, "I keep bees.", verbatim=True)):
        heed.memories.set_local_only(memory.id, True)
    verdict = ask("check_call", tool="calendar_create", args=EARLY)
    assert not verdict["allowed"]
    assert "10" not in json.dumps(verdict)
    assert (ask("rules"), ask("recall", query="bees meetings")) == ({"rules": []}, {"memories": []})
    assert all(memory["origin"] == "agent" for memory in ask("remember", text="I keep bees.")["saved"])


def test_the_command_serves_over_stdio(heed, run):
    pin(heed, RULE)
    env = {name: os.environ[name] for name in ("HEED_HOME", "HEED_NOW", "TZ")}
    offered = servers.add(heed, "self", {"command": sys.executable, "args": ["-m", "assistant", "mcp"], "env": env})
    assert [row.spec.name for row in offered][:4] == ["remember", "recall", "rules", "check_call"]
    assert run("rules").result["rules"][0]["text"] == RULE


def test_the_profile_and_people_are_served_without_what_is_local_only(ask, heed):
    keep(heed, "I am a vet.", facet="work")
    keep(heed, "Ada sings.", people=(Person("Ada", "sister"),))
    for secret in (
        keep(heed, "I have gout.", facet="health"),
        keep(heed, "Ada Quill is in debt.", people=(Person("Ada Quill"),)),
        keep(heed, "Bo is my sponsor.", people=(Person("Bo", "sponsor"),)),
    ):
        heed.memories.set_local_only(secret.id, True)
    assert list(ask("profile")["sections"]) == ["Work", "Also"]
    assert ask("people")["people"] == [{"id": 1, "names": ["Ada"], "relation": "sister", "memories": 1}]
    assert [memory["text"] for memory in ask("person", who="my sister")["sections"]["Now"]] == ["Ada sings."]
    assert "Nobody is known" in ask("person", who="Bo")
