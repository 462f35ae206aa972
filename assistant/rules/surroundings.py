"""Places a call in the user's world: the thing that it changes, what was done before, and the calendar."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

from assistant.domain.calls import Call, Json
from assistant.domain.errors import StoreError
from assistant.rules.action import Action, Situation, Surroundings
from assistant.rules.extents import UnreadableTimeError, extents
from assistant.rules.profiles import Profiles
from assistant.rules.schemas import inferred_tool
from assistant.store.database import Store
from assistant.tools.calendar.agenda import occurrences
from assistant.tools.toolbox import Toolbox

_NAMING_A_THING = ("event", "reminder", "draft")
_DETAILS = ("title", "start", "end", "location", "attendees", "text", "due", "repeat", "to", "cc", "subject", "body")
_BOOKED_AHEAD = timedelta(days=366)


class Surveyor:
    def __init__(self, store: Store, toolbox: Toolbox, profiles: Profiles) -> None:
        self._store = store
        self._toolbox = toolbox
        self._profiles = profiles

    def placed(self, action: Action) -> Action:
        if not action.tool.outside and not action.partial and any(name in action.args for name in _NAMING_A_THING):
            action = self._whole(action)
        situation = action.situation
        around = Surroundings(
            partial(self._this_turn, situation), partial(self._done_since, situation), partial(self._booked, action)
        )
        return replace(action, around=around)

    def _whole(self, action: Action) -> Action:
        """A change to "#7" is judged on the event, reminder or draft as the call would leave it."""
        result: Json = {}
        with suppress(StoreError):
            result = self._toolbox.foresee(Call(action.tool.name, action.args)).result or {}
        if action.args.get("discard") or action.args.get("cancel"):
            action = replace(action, profile=replace(action.profile, kinds=frozenset({"deletions"})))
        details = {name: result[name] for name in _DETAILS if result.get(name)}
        if action.kinds & {"deletions", "other"}:
            titles = [event["title"] for event in result.get("cancelled", ())] or details.get("text")
            return replace(action, args=action.args | {"title": titles or result.get("discarded")})
        # A draft is one whole.
        moves = "moves" in action.kinds
        touched = None if "draft" in action.args else frozenset((*action.args, *("start", "end", "due") * moves))
        args = {name: value for name, value in action.args.items() if not details or name not in ("until", "minutes")}
        return replace(action, args=args | details, touched=touched)

    def _this_turn(self, situation: Situation) -> list[Action]:
        changes = (call for call in situation.earlier if call.status == "done" and call.effect == "change")
        return [self._past(call, situation, situation.now) for call in changes]

    def _done_since(self, situation: Situation, moment: datetime) -> list[Action]:
        """This turn's changes are among them, each once."""
        logged = [self._past(call, situation, at) for at, call in self._toolbox.ledger.done_since(moment)]
        seen = [(action.tool.name, action.args) for action in logged]
        return logged + [action for action in self._this_turn(situation) if (action.tool.name, action.args) not in seen]

    def _booked(self, action: Action, start: datetime, end: datetime) -> list[Action]:
        situation, zone = action.situation, action.situation.now.tzinfo
        events = occurrences(self._store.db, start.replace(tzinfo=zone), end.replace(tzinfo=zone))
        events = [event for event in events if event.busy]
        if "event" in action.args:  # it does not stand in its own way
            events = [event for event in events if event.title != action.args.get("title")]
        calls = (Call("calendar_create", {k: v for k, v in e.as_json().items() if v and k in _DETAILS}) for e in events)
        return [
            *(self._past(call, situation, situation.now) for call in calls),
            *self._elsewhere(situation, start, end),
        ]

    def _elsewhere(self, situation: Situation, start: datetime, end: datetime) -> Iterator[Action]:
        for past in self._done_since(situation, situation.now - _BOOKED_AHEAD):
            if past.tool.outside or past.tool.name == "reminder_create":
                with suppress(UnreadableTimeError):
                    if any(each.start < end and (each.end > start or each.start == start) for each in extents(past)):
                        yield past

    def _past(self, call: Call, situation: Situation, at: datetime) -> Action:
        tool = self._toolbox.spec(call.tool) or inferred_tool(call.tool, call.args)
        return Action(tool, call.args, replace(situation, now=at, request=""), self._profiles.known(tool))
