"""A conversation: each message is recorded, read and applied, and then answered by a turn of the agent."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from assistant.agent.constrained import Constrained
from assistant.agent.native import Native
from assistant.agent.next_step import picked
from assistant.agent.scaling import take_turn
from assistant.agent.state import Exchange, Parts, TurnState
from assistant.agent.steering import Steering
from assistant.agent.user import User
from assistant.domain.calls import Call
from assistant.domain.errors import CancelledError, InputError, ModelError
from assistant.domain.mechanisms import Scaling
from assistant.domain.messages import Message
from assistant.domain.text import storable
from assistant.domain.trace import Acted, Event, Learned, Read, Stopped
from assistant.memory.recall import hurried
from assistant.memory.transcript import fit_to_keep
from assistant.models.meter import Metered
from assistant.models.protocols import ChatModel
from assistant.reading.reader import read
from assistant.reading.reading import Reading
from assistant.service import forget, learn, lessons
from assistant.service.apply import merged
from assistant.service.core import Heed
from assistant.service.forget_in_chat import forget_in_turn, plan_request
from assistant.service.inspector import profile
from assistant.service.read import context_of
from assistant.store.jobs import Job

_EXCHANGES_IN_VIEW = 20


@dataclass(frozen=True)
class Turn:
    message: Message
    reply: str
    events: list[Event] = field(default_factory=list)

    @property
    def calls(self) -> list[Call]:
        return [event.call for event in self.events if isinstance(event, Acted)]

    @property
    def stopped(self) -> Stopped | None:
        return next((event for event in reversed(self.events) if isinstance(event, Stopped)), None)

    @property
    def learned(self) -> Learned | None:
        return next((event for event in reversed(self.events) if isinstance(event, Learned)), None)

    @property
    def used(self) -> tuple[int, ...]:
        return self.stopped.used if self.stopped else ()


class Chat:
    def __init__(self, heed: Heed, conversation_id: int | None = None, *, incognito: bool = False) -> None:
        self._heed = heed
        self.conversation_id = conversation_id
        self.incognito = incognito
        self._unwritten: list[Turn] = []

    def history(self, limit: int = 50) -> list[Turn]:
        """The last turns, oldest first."""
        transcript = self._heed.transcript
        messages = transcript.messages(self.conversation_id, 2 * limit) if self.conversation_id else []
        turns: list[Turn] = []
        for message in messages:
            if message.role == "user":
                turns.append(Turn(message, "", transcript.events(message.id)))
            elif turns:
                turns[-1] = Turn(turns[-1].message, message.text, turns[-1].events)
        return (turns + self._unwritten)[-limit:]

    def send(self, text: str, user: User) -> Turn:
        """Record, read, apply, and then the turn. The message is kept even when the model fails."""
        heed = self._heed
        text = storable(text).strip()
        if not text:
            raise InputError("The message is empty. Say something.")
        earlier = self._in_view()
        message, job = self._record(text)
        state = self._state(message, earlier, user)
        try:
            reading = self._read(state, message, job)
            if not self._settle(state, message, reading):
                self._take_turn(state)
            if job and reading.read.wants is None:  # the reply may have promised to forget, or to keep to a rule
                state.say(state.phrase("unread"))
        except CancelledError:
            state.emit(Stopped("cancelled", usage=state.parts.model.usage))
        finally:
            if not self.incognito:
                self._keep_reply(message, state.reply)
                heed.memories.touch(list(state.used))
        turn = Turn(replace(message, text=state.text), state.reply, state.events)
        if self.incognito:
            self._unwritten.append(turn)
        else:
            lessons.enqueue(heed, turn.message, turn.events)
        return turn

    def tell(self, text: str) -> None:
        """Say something that needs no reply. It can pin and lift, and it forgets without asking."""
        heed = self._heed
        message, job = self._record(text)
        if job is not None:
            reading, _ = learn.hear(heed, message, job, heed.learning_model)
            if reading.forget:
                forget.erase(heed, plan_request(heed, message, reading.forget, heed.learning_model))

    def _record(self, text: str) -> tuple[Message, Job | None]:
        """With the job of reading it, which outlives this process. Incognito has neither."""
        heed = self._heed
        if self.incognito:
            return Message(0, 0, "user", fit_to_keep(text), heed.clock.now()), None
        with heed.store.write():
            conversation_id = self.conversation_id or heed.transcript.start_conversation()
            message = heed.transcript.add(conversation_id, "user", text, heed.clock.now())
            job = heed.jobs.begin(learn.JOB, message.id, learn.LIVE)
        self.conversation_id = conversation_id
        return message, job

    def _in_view(self) -> list[Exchange]:
        turns = self.history(_EXCHANGES_IN_VIEW)
        if turns and not self._heed.model.info.local:
            turns = [turn for turn in turns if not self._heed.memories.is_local_only_in(turn.message.id)]
        return [Exchange(turn.message.text, turn.reply, turn.events) for turn in turns]

    def _reader(self, state: TurnState) -> ChatModel:
        """The turn's own meter where it can be, so that the turn's cost includes its reading."""
        heed = self._heed
        is_shared = heed.learning_model is heed.model
        return state.parts.model if is_shared else Metered(heed.learning_model, state.user.has_cancelled)

    def _read(self, state: TurnState, message: Message, job: Job | None) -> Reading:
        heed, model = self._heed, self._reader(state)
        reading = Reading()
        if picked(state.text, state.held) is not None:
            reading = Reading(Read("yes", "nothing"))
            if job is not None:
                learn.keep_nothing(heed, job, reading)
        elif job is None:
            with suppress(ModelError):
                reading = read(message, context_of(heed, message, model, state.earlier), model)
        else:
            with hurried():
                reading, state.learned = learn.hear(heed, message, job, model, state.earlier)
        state.reading = reading.read
        for event in (state.reading, state.learned):  # `hear` has recorded them
            state.events.append(event)
            state.user.see(event)
        return reading

    def _settle(self, state: TurnState, message: Message, reading: Reading) -> bool:
        """Forgetting, and undoing a change to memory. True when the message asks for nothing else."""
        if reading.forget and self.incognito:
            state.say(state.phrase("incognito"))
            has_acted = False
        elif reading.forget:
            has_acted = forget_in_turn(self._heed, state, message, reading.forget, self._reader(state))
        elif reading.read.answer == "undo" and self._undo_learning(state):
            state.reading, has_acted = replace(state.reading, answer=None), True
        else:
            return False
        if state.reading.wants != "nothing" or state.reading.answer:
            return False
        state.emit(Stopped("acted" if has_acted else "answered", usage=state.parts.model.usage))
        return True

    def _undo_learning(self, state: TurnState) -> bool:
        """When the last turn did something with a tool, that is what "undo" means, and the turn sees to it."""
        last = state.earlier[-1] if state.earlier else None
        if self.incognito or last is None or any(c.effect == "change" and c.status == "done" for c in last.calls):
            return False
        learned = merged([event for event in last.events if isinstance(event, Learned)])
        if not (self._heed.memories.many(learned.saved) or learned.lifted):
            return False
        learn.undo(self._heed, learned)
        state.say(state.phrase("unlearned"))
        return True

    def _state(self, message: Message, earlier: Sequence[Exchange], user: User) -> TurnState:
        heed = self._heed
        steering = Steering(heed.model)
        model = Metered(steering, user.has_cancelled)

        def record(event: Event) -> None:
            if not self.incognito:
                heed.transcript.record(message.id, event)

        parts = Parts(
            model=model,
            steering=steering,
            bank=heed.bank if lessons.is_on(heed) else None,
            memories=heed.memories,
            recaller=heed.recaller,
            likeness=heed.likeness,
            rulebook=heed.rulebook,
            guard=heed.guard,
            toolbox=heed.toolbox,
            mechanisms=heed.mechanisms,
            profile=profile(heed) if heed.mechanisms.recall else "",
            recall_tokens=heed.settings.memory.recall_tokens * (4 if model.info.large else 1),
            record=record,
        )
        return TurnState(parts, user, message.text, message.said_at, None if self.incognito else message.id, earlier)

    def _take_turn(self, state: TurnState) -> None:
        heed = self._heed
        strategy, wanted = Native if heed.model.info.tool_calls else Constrained, heed.settings.lessons
        scaling = heed.mechanisms.scaling or (None if wanted.scale == "off" else Scaling(wanted.scale, wanted.k))
        take_turn(state, strategy, advised=lessons.takes_advice(heed), scaling=scaling, k=wanted.k)

    def _keep_reply(self, message: Message, reply: str) -> None:
        heed = self._heed
        if reply and heed.transcript.get(message.id):
            heed.transcript.add(message.conversation_id, "assistant", reply, heed.clock.now(), reply_to=message.id)


def tell(heed: Heed, text: str) -> None:
    """`Chat.tell`, in a conversation of its own."""
    Chat(heed).tell(text)
