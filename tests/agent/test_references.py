"""Binding refuses nothing right: each task's right calls, played through native tool calling, run unchanged."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
import yaml

from assistant.config.paths import Home, bundled
from assistant.domain.calls import ToolSpec
from assistant.domain.trace import Acted
from assistant.service.chat import Chat, tell
from assistant.service.core import Heed
from assistant.tools.tool import Outcome
from tests.agent.support import Approver
from tests.fakes import calls

SUITE = yaml.safe_load((bundled("tasks") / "everyday.yaml").read_text(encoding="utf-8"))


class Witness(Approver):
    def __init__(self):
        super().__init__()
        self.ran = []

    def see(self, event):
        if isinstance(event, Acted) and event.call.status == "done":
            self.ran.append(event.call)


class Simulated:
    def __init__(self, tool):
        effect = "read" if tool.get("read_only") else "change"
        self.spec = ToolSpec(tool["name"], tool["description"], tool["parameters"], effect, outside=True)
        self.result = tool["result"]

    def run(self, args):
        return Outcome(self.result)


@pytest.mark.parametrize(
    "task", [pytest.param(task, id=task["id"]) for task in SUITE["tasks"] if task["reference"].get("calls")]
)
def test_the_right_calls_run_unchanged(task, clock, model, real_embedder):
    def at(moment):
        return datetime.fromisoformat(str(moment)).replace(tzinfo=ZoneInfo(SUITE["timezone"]))

    wanted = [(call["tool"], call["args"]) for call in task["reference"]["calls"]]
    user = Witness()
    model.script["turn"] = lambda request: calls(wanted[len(user.ran)]) if wanted[len(user.ran) :] else ""
    tools = [Simulated(tool) for tool in SUITE["tools"]]
    with Heed(Home.locate(), clock, model=model, embedder=real_embedder, outside_tools=tools) as heed:
        for line in task["history"]:
            clock.moment = at(line["at"])
            model.reads(line["say"], "fact: *")
            tell(heed, line["say"])
        clock.moment = at(task["at"])
        model.reads(task["ask"], wants="change")
        chat = Chat(heed)
        turn = chat.send(task["ask"], user)
        if "cannot check the figure" in turn.reply:  # a reference does not show its working
            turn = chat.send("yes", user)
    assert [call.tool for call in user.ran] == [tool for tool, _ in wanted], turn.reply
    for call, (_, args) in zip(user.ran, wanted, strict=True):
        assert {name: value for name, value in call.args.items() if name != "end" or "end" in args} == args
