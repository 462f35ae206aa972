"""Does heed pick the right tool, or rightly none, for requests that people wrote?

    uv run python -m benchmarks.tool_choice slurp.jsonl

The data is SLURP (Bastianelli et al., 2020), one {"sentence", "scenario", "action"} object a line. Each request is
put to a home that holds one event, one reminder and one list, since a tool for things that do not exist is not offered.
"""

import argparse
import json
import random
import sys
from pathlib import Path

from assistant.agent.user import User
from assistant.domain.calls import Call, Json
from assistant.domain.trace import Chosen, Event
from assistant.service.chat import Chat
from benchmarks.support import Bench

# SLURP files reminders under "calendar", so either kind of tool is right there.
RIGHT_TOOLS = {
    ("calendar", "set"): {"calendar_create", "reminder_create", "calendar_move"},
    ("calendar", "query"): {"calendar_list", "calendar_free", "reminder_list"},
    ("calendar", "remove"): {"calendar_cancel", "reminder_done"},
    ("lists", "createoradd"): {"list_add"},
    ("lists", "query"): {"list_show"},
    ("lists", "remove"): {"list_remove", "list_tick"},
    ("email", "sendemail"): {"email_draft"},
}
# An alarm may or may not be a reminder, and heed reads no mail, so these have no one right answer.
LEFT_OUT = {"alarm", "email"}
LOOK_UPS = {"calendar_list", "calendar_free", "reminder_list", "list_show"}
EXISTING: dict[str, Json] = {
    "calendar_create": {"title": "Meeting", "start": "2026-03-19T15:00"},
    "reminder_create": {"text": "Call back", "due": "2026-03-19T09:00"},
    "list_add": {"list": "shopping", "items": ["milk", "bread"]},
}


class _Impatient(User):
    """Stops a turn once its tool is chosen, unless it may be about to make a change that nobody asked for."""

    def __init__(self, asked_for_a_change: bool) -> None:
        self._asked_for_a_change = asked_for_a_change
        self._has_seen_enough = False

    def hear(self, text: str) -> None:
        self._has_seen_enough = True  # a reply has begun, so no tool was chosen or it has run

    def see(self, event: Event) -> None:
        if isinstance(event, Chosen):
            self._has_seen_enough = self._asked_for_a_change or event.tool is None

    def has_cancelled(self) -> bool:
        return self._has_seen_enough


def sample(path: Path, size: int, seed: int) -> list[tuple[str, set[str]]]:
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    labelled = [
        (row["sentence"], RIGHT_TOOLS.get((row["scenario"], row["action"]), set()), row["scenario"]) for row in rows
    ]
    random.Random(0).shuffle(labelled)
    with_tool = [(text, tools) for text, tools, _ in labelled if tools]
    without = [(text, tools) for text, tools, scenario in labelled if not tools and scenario not in LEFT_OUT]
    part = slice(seed * size // 2, (seed + 1) * size // 2)
    return with_tool[part] + without[part]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--size", type=int, default=200)
    parser.add_argument("--part", type=int, default=0, help="parts do not overlap: tune on one, report on another")
    args = parser.parse_args()
    cases = sample(args.data, args.size, args.part)
    right = unasked = asked_none = 0
    with Bench() as bench:
        for text, tools in cases:
            with bench.fresh() as heed:
                for tool, made in EXISTING.items():
                    heed.toolbox.run(Call(tool, made), message_id=None)
                turn = Chat(heed).send(text, _Impatient(bool(tools - LOOK_UPS)))
            chosen = next((event for event in turn.events if isinstance(event, Chosen)), Chosen(None))
            is_right = chosen.tool in tools if tools else chosen.tool is None
            right += is_right
            if tools <= LOOK_UPS:
                asked_none += 1
                unasked += any(call.effect == "change" and call.status == "done" for call in turn.calls)
            if not is_right:
                print(f"{text!r}: chose {chosen.tool}, wanted {sorted(tools)}", file=sys.stderr)
        print(f"{bench.model.info.name}: right tool or rightly none for {right} of {len(cases)}")
    print(f"a change was made for {unasked} of the {asked_none} requests that asked for none")


if __name__ == "__main__":
    main()
