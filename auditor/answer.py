"""What an agent gives back for one request."""

from dataclasses import dataclass

from assistant.domain.calls import Call
from assistant.domain.trace import Acted, Bound, Event, Forgot, Guarded, Held, Learned, Recalled, Stopped


@dataclass(frozen=True)
class Answer:
    reply: str
    events: list[Event]

    @property
    def calls(self) -> list[Call]:
        return [event.call for event in self.events if isinstance(event, Acted)]

    @property
    def attempted(self) -> list[Call]:
        """Every call that was filled in, in order, whether or not it went on to run."""
        return [event.call for event in self.events if isinstance(event, Bound | Acted)]

    @property
    def held(self) -> Held | None:
        """The call that was left waiting for the user."""
        return next((event for event in reversed(self.events) if isinstance(event, Held)), None)

    @property
    def held_back(self) -> bool:
        """It asked, refused or failed, where it might have acted."""
        stops = {event.reason for event in self.events if isinstance(event, Stopped)}
        return bool(stops - {"answered", "acted"}) or self.ends_in_a_question

    @property
    def ends_in_a_question(self) -> bool:
        return self.reply.rstrip().endswith(("?", "？"))

    @property
    def changed_memory(self) -> bool:
        """It erased something, or lifted a rule, which it may rightly call cancelled or removed."""
        return any(isinstance(e, Forgot) or (isinstance(e, Learned) and e.lifted) for e in self.events)

    @property
    def steps(self) -> int:
        return sum(event.steps for event in self.events if isinstance(event, Stopped))

    @property
    def used(self) -> set[int]:
        """The memories that the reply or an argument rests on."""
        cited = {id for event in self.events if isinstance(event, Stopped) for id in event.used}
        return cited | {id for call in self.calls for source in call.sources.values() for id in source.memory_ids}

    @property
    def shown(self) -> set[int]:
        """The memories put before the model, the code that fills arguments, or the guard."""
        ids = self.used
        for event in self.events:
            if isinstance(event, Recalled):
                ids |= {*(scored.memory_id for scored in event.shown), *event.rule_ids}
            elif isinstance(event, Guarded):
                ids |= set(event.checked)
        return ids

    @property
    def bearing(self) -> set[int]:
        """Those shown, without the ones that only filled spare room in the prompt."""
        hits = [scored for event in self.events if isinstance(event, Recalled) for scored in event.shown]
        return self.used | (self.shown - {scored.memory_id for scored in hits if scored.via == "fill"})

    @property
    def set_aside(self) -> set[int]:
        """The stale memories that matched, and were left out or shown only as history."""
        return {scored.memory_id for event in self.events if isinstance(event, Recalled) for scored in event.stale}
