"""A conversation: each message is recorded, answered by a turn of the agent, and queued to be learned."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

from assistant.agent.guided.strategy import Guided
from assistant.agent.native import Native
from assistant.agent.phrases import phrase
from assistant.agent.scaling import take_turn
from assistant.agent.state import Exchange, Parts, TurnState
from assistant.agent.steering import Steering
from assistant.agent.user import User
from assistant.domain.calls import Call
from assistant.domain.errors import CancelledError, InputError
from assistant.domain.language import language_of
from assistant.domain.mechanisms import Scaling
from assistant.domain.messages import Message
from assistant.domain.text import storable
from assistant.domain.trace import Acted, Event, Forgot, Learned, Stopped
from assistant.memory.recall import hurried
from assistant.memory.transcript import fit_to_keep
from assistant.models.meter import Metered
from assistant.service import forget, forget_in_chat, learn, lessons
from assistant.service.core import Heed
from assistant.service.inspector import profile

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

    def send(self, text: str, user: User, *, learn_now: bool = False) -> Turn:
        """One turn. The message is kept even when the model fails."""
        heed = self._heed
        text = storable(text).strip()
        if not text:
            raise InputError("The message is empty. Say something.")
        earlier = self._in_view()
        if self.incognito:
            unrecorded = Message(0, 0, "user", fit_to_keep(text), heed.clock.now())
            self._unwritten.append(self._answer(unrecorded, earlier, user))
            return self._unwritten[-1]
        message = self._record(text)
        if forgetting := self._forget(message, user):
            turn, rest = forgetting
            if rest:
                user.hear("\n\n")
                then = self.send(rest, user, learn_now=learn_now)
                return Turn(then.message, f"{turn.reply}\n\n{then.reply}", [*turn.events, *then.events])
        else:
            turn = self._answer(message, earlier, user)
            lessons.enqueue(heed, message, turn.events)
        if learn_now and turn.stopped and turn.stopped.reason != "cancelled":
            learned = learn.catch_up(heed).get(message.id)
            turn.events.extend([learned] if learned else [])
        return turn

    def tell(self, text: str) -> None:
        """Say something that needs no reply. It can pin and lift, and it forgets without asking."""
        while text:
            forgetting = self._forget(self._record(text), _Agreeable())
            text = forgetting[1] if forgetting else ""
        learn.catch_up(self._heed)

    def _record(self, text: str) -> Message:
        heed = self._heed
        with heed.store.write():
            conversation_id = self.conversation_id or heed.transcript.start_conversation()
            message = heed.transcript.add(conversation_id, "user", text, heed.clock.now())
            learn.enqueue(heed, message)
        self.conversation_id = conversation_id
        return message

    def _in_view(self) -> list[Exchange]:
        turns = self.history(_EXCHANGES_IN_VIEW)
        if turns and not self._heed.model.info.local:
            turns = [turn for turn in turns if not self._heed.memories.is_local_only_in(turn.message.id)]
        return [Exchange(turn.message.text, turn.reply, turn.events) for turn in turns]

    def _forget(self, message: Message, user: User) -> tuple[Turn, str] | None:
        """The turn of a message that asks to forget, and what else it says."""
        heed = self._heed
        if not forget_in_chat.may_ask(message):
            return None
        learned = learn.catch_up(heed).get(message.id, Learned())
        asked = forget_in_chat.plan_request(heed, message)
        if asked is None:
            return None
        plan = asked.agreed
        agreed = bool(plan.what) and user.confirm_forget(plan.what)
        forget.erase(heed, plan if agreed else asked.declined)
        outcome = "forgot" if agreed else "not_forgotten" if plan.what else "nothing_to_forget"
        reply = phrase(language_of(message.text), outcome)
        events: list[Event] = [Learned(saved=learned.saved)] if heed.memories.many(learned.saved) else []
        events += [Forgot(len(plan.memories) if agreed else 0), Stopped("acted" if agreed else "answered")]
        user.hear(reply)
        for event in events:
            heed.transcript.record(message.id, event)
            user.see(event)
        self._keep_reply(message, reply)
        return Turn(message, reply, events), asked.rest

    def _answer(self, message: Message, earlier: Sequence[Exchange], user: User) -> Turn:
        heed = self._heed
        steering = Steering(heed.model)
        model = Metered(steering, user.has_cancelled)
        learning_model = model if heed.learning_model is heed.model else heed.learning_model

        @cache
        def read_message() -> Learned:
            if self.incognito:
                return Learned()
            with hurried():
                learn.catch_up(heed, cancelled=user.has_cancelled, model=learning_model)
            if user.has_cancelled():
                raise CancelledError
            learned = Turn(message, "", heed.transcript.events(message.id)).learned or Learned()
            state.events.append(learned)
            user.see(learned)
            return learned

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
            read_message=read_message,
        )
        state = TurnState(parts, user, message.text, message.said_at, None if self.incognito else message.id, earlier)
        if not self.incognito and heed.jobs.pending(learn.JOB, learn.LIVE) > 1:
            read_message()  # the turn must see what was said just before it
        strategy, wanted = Native if model.info.tool_calls else Guided, heed.settings.lessons
        scaling = heed.mechanisms.scaling or (None if wanted.scale == "off" else Scaling(wanted.scale, wanted.k))
        try:
            take_turn(state, strategy, advised=lessons.takes_advice(heed), scaling=scaling, k=wanted.k)
        finally:
            if not self.incognito:
                self._keep_reply(message, state.reply)
                heed.memories.touch(list(state.used))
        return Turn(message, state.reply, state.events)

    def _keep_reply(self, message: Message, reply: str) -> None:
        heed = self._heed
        if reply and heed.transcript.get(message.id):
            heed.transcript.add(message.conversation_id, "assistant", reply, heed.clock.now(), reply_to=message.id)


def tell(heed: Heed, text: str) -> None:
    """`Chat.tell`, in a conversation of its own."""
    Chat(heed).tell(text)


class _Agreeable(User):
    def confirm_forget(self, what: Sequence[str]) -> bool:
        return True
