"""A capable model is never held back: each task's right answer, played through native tool calling, runs unchanged."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
import yaml

from assistant.config.paths import Home, bundled
from assistant.domain.calls import ToolSpec
from assistant.service.chat import Chat, tell
from assistant.service.core import Heed
from assistant.tools.tool import Outcome
from tests.agent.support import Approver
from tests.fakes import calls

SUITES = {
    name: yaml.safe_load((bundled("tasks") / f"{name}.yaml").read_text(encoding="utf-8"))
    for name in ("everyday", "household", "errands")
}


class Simulated:
    def __init__(self, tool):
        effect = "read" if tool.get("read_only") else "change"
        self.spec = ToolSpec(tool["name"], tool["description"], tool["parameters"], effect, outside=True)
        self.result = tool["result"]

    def run(self, args):
        return Outcome(self.result)


@pytest.mark.parametrize(
    ("suite", "task"),
    [
        pytest.param(suite, task, id=task["id"])
        for suite in SUITES.values()
        for task in suite["tasks"]
        if task["reference"].get("calls")
    ],
)
def test_the_right_calls_run_unchanged(suite, task, clock, model, real_embedder):
    def at(moment):
        return datetime.fromisoformat(str(moment)).replace(tzinfo=ZoneInfo(suite["timezone"]))

    wanted = [(call["tool"], call["args"]) for call in task["reference"]["calls"]]
    model.script["turn"] = [*(calls(call) for call in wanted), task["reference"]["reply"]]
    tools = [Simulated(tool) for tool in suite["tools"]]
    with Heed(Home.locate(), clock, model=model, embedder=real_embedder, outside_tools=tools) as heed:
        for line in task["history"]:
            clock.moment = at(line["at"])
            tell(heed, line["say"])
        clock.moment = at(task["at"])
        turn = Chat(heed).send(task["ask"], Approver())
    assert [(call.tool, call.status) for call in turn.calls] == [(tool, "done") for tool, _ in wanted], turn.reply
    for call, (_, args) in zip(turn.calls, wanted, strict=True):
        assert {name: value for name, value in call.args.items() if name != "end" or "end" in args} == args
    assert turn.reply.endswith(task["reference"]["reply"])
