"""A turn with what experience adds: advice from lessons, and several attempts when it is worth trying harder.

An attempt is a rehearsal: it is heard by no one and stops before its first change. Only the chosen one is then played
for real, from the answers that the model gave it.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from assistant.agent.adapt import Adapting
from assistant.agent.state import Exchange, TurnState
from assistant.agent.strategy import Strategy
from assistant.agent.turn import run_turn
from assistant.agent.user import Approval, User
from assistant.domain.calls import Call
from assistant.domain.errors import CancelledError
from assistant.domain.mechanisms import Scaling
from assistant.domain.roles import Role, parameters_of
from assistant.domain.text import printable, shorten
from assistant.domain.trace import Event, Read, Recalled, Rehearsed, Stopped
from assistant.lessons.episode import Episode
from assistant.lessons.judge import belief, surely_failed
from assistant.models.prompts import Prompt

_RECHECK = Prompt(__file__, "recheck")
_TRY_HARDER = re.compile(r"^try harder(?:[:,.!]|$)|(?<=[.!?] )try harder[.!]?$", re.IGNORECASE)  # as /harder sends it
_FREE_TEXT = (Role.TITLE, Role.PROSE, Role.NOTE)
_RECENT_ACTIONS = 20

StrategyFor = Callable[[TurnState], Strategy]


def take_turn(turn: TurnState, strategy_for: StrategyFor, *, advised: bool, scaling: Scaling | None, k: int) -> None:
    """Where `scaling` is None, k attempts are made only if the message says to try harder."""
    request = _without_try_harder(turn.text)
    if request == "":
        earlier = [past for past in turn.earlier if _without_try_harder(_request_of(past)) != ""]
        if not earlier or _has_acted(turn, earlier[-1]):
            turn.say(turn.phrase("already_done" if earlier else "nothing_to_retry"))
            turn.emit(Stopped("answered"))
            return
        turn.earlier, request = earlier[:-1], _request_of(earlier[-1])
        turn.reading = next((event for event in earlier[-1].events if isinstance(event, Read)), turn.reading)
    if request:
        turn.text, scaling = request, scaling or Scaling("parallel", k)
    bank = turn.parts.bank
    find = bank and (bank.examples_for if turn.parts.mechanisms.keeps == "examples" else bank.advice_for)
    if find and advised and (lessons := find(turn.text)):
        turn.parts.steering.advice = [lesson.tip for lesson in lessons]
        turn.emit(Recalled("advice", lesson_ids=tuple(lesson.id for lesson in lessons)))
    # A yes or a no leaves nothing to attempt in another way, and only a change is worth a question.
    is_open = not turn.reading.answer and turn.reading.wants != "nothing"
    if scaling and is_open and (scaling.kind != "agreement" or turn.reading.wants == "change"):
        try:
            _Rehearsals(turn, strategy_for).choose(scaling)
        except BaseException as error:
            is_cancelled = isinstance(error, CancelledError)
            turn.emit(Stopped("cancelled" if is_cancelled else "error", usage=turn.parts.model.usage))
            if is_cancelled:
                return
            raise
    run_turn(turn, Adapting(turn, strategy_for(turn)))


def _has_acted(turn: TurnState, past: Exchange) -> bool:
    """Whether a change that it made still stands, or may have happened."""
    ledger = turn.parts.toolbox.ledger
    unanswered = {action.call.tool for action in ledger.recent(_RECENT_ACTIONS) if action.state == "started"}
    for call in past.calls:
        action = ledger.get(call.action_id) if call.action_id else None
        stands = call.status == "done" and not (action and action.state == "undone")
        if call.effect == "change" and (stands or call.tool in unanswered):
            return True
    return False


def _request_of(past: Exchange) -> str:
    return next((event.request for event in past.events if isinstance(event, Rehearsed)), past.said)


def _without_try_harder(text: str) -> str | None:
    """What is left of a message that opens or ends with "try harder". None when it does neither."""
    found = _TRY_HARDER.search(text)
    return (text[: found.start()] + text[found.end() :]).strip() if found else None


@dataclass(frozen=True)
class _Attempt:
    episode: Episode
    draw: int
    advice: list[str]

    @property
    def outcome(self) -> str:
        return self.episode.account(with_reply=True)


class _Rehearsals:
    def __init__(self, turn: TurnState, strategy_for: StrategyFor) -> None:
        self._turn = turn
        self._strategy_for = strategy_for
        self._steering = turn.parts.steering
        self._approvals: dict[str, Approval] = {}

    def choose(self, scaling: Scaling) -> None:
        """Leaves the turn set to play the chosen attempt."""
        turn, steering = self._turn, self._steering
        steering.answered = []
        attempts, notes = [self._attempt(0, steering.advice)], []
        # When a rule stops the request, another attempt could do better only by getting round it.
        if attempts[0].episode.stop == "blocked":
            chosen = attempts[0]
        elif scaling.kind == "agreement":
            attempts += [self._attempt(draw, steering.advice) for draw in range(1, scaling.k)]
            votes = Counter(map(self._change, attempts))
            chosen = max(attempts, key=lambda attempt: votes[self._change(attempt)])
            turn.is_unsure = len(votes) > 1
        elif scaling.kind == "parallel":
            attempts += [self._attempt(draw, steering.advice) for draw in range(1, scaling.k)]
            chosen = self._best(attempts)
        else:
            while len(attempts) < scaling.k and (note := self._recheck(attempts[-1])) and note not in notes:
                notes.append(note)
                attempts.append(self._attempt(0, [*attempts[0].advice, *notes]))
            chosen = next((each for each in reversed(attempts) if not surely_failed(each.episode)), attempts[0])
        accounts = tuple(attempt.episode.account() for attempt in attempts)
        turn.emit(Rehearsed(scaling.kind, turn.text, accounts, attempts.index(chosen), tuple(notes)))
        steering.draw, steering.advice = chosen.draw, chosen.advice
        turn.user = _AskedOnce(turn.user, self._approvals, heard=True)

    def _attempt(self, draw: int, advice: list[str]) -> _Attempt:
        turn = self._turn
        self._steering.draw, self._steering.advice = draw, advice
        parts, user = (
            replace(turn.parts, record=lambda event: None),
            _AskedOnce(turn.user, self._approvals, heard=False),
        )
        copy = TurnState(parts, user, turn.text, turn.now, turn.message_id, turn.earlier, is_rehearsal=True)
        copy.reading, copy.learned = turn.reading, turn.learned
        copy.events.extend(turn.events)
        run_turn(copy, Adapting(copy, self._strategy_for(copy)))
        episode = Episode(turn.text, copy.events, copy.reply)
        if episode.stop == "cancelled":
            raise CancelledError
        return _Attempt(episode, draw, advice)

    def _change(self, attempt: _Attempt) -> str:
        """The change that it would make, without the free text, which no two samples word alike."""
        for call in (step.call for step in attempt.episode.steps if step.call.status == "proposed"):
            tool = self._turn.parts.toolbox.spec(call.tool)
            free = {p.name for p in parameters_of(tool.parameters) if p.role in _FREE_TEXT} if tool else set()
            return f"{call.tool} {sorted((name, str(v)) for name, v in call.args.items() if name not in free)}".lower()
        return ""

    def _best(self, attempts: Sequence[_Attempt]) -> _Attempt:
        """By how many attempts agree with it, and how sure the model is of it. Among equals, the first."""
        sound = [attempt for attempt in attempts if not surely_failed(attempt.episode)] or attempts
        votes = Counter(attempt.outcome for attempt in sound)
        if len(votes) == 1:
            return sound[0]
        model, request = self._turn.parts.model, self._turn.text
        scores = {outcome: count / len(sound) + belief(request, outcome, model) for outcome, count in votes.items()}
        return max(sound, key=lambda attempt: scores[attempt.outcome])

    def _recheck(self, attempt: _Attempt) -> str | None:
        """A note on what to do differently, or None when the model finds nothing."""
        prompt = _RECHECK.request(request=shorten(self._turn.text, 400), account=attempt.outcome)
        answer = self._turn.parts.model.complete(replace(prompt, max_tokens=40, stop=("\n",))).text
        note = shorten(printable(answer), 200)
        return None if not note or note.lower().startswith("fine") else note


class _AskedOnce(User):
    """The user is asked about each look-up once, however many attempts make it."""

    def __init__(self, user: User, approvals: dict[str, Approval], heard: bool) -> None:
        self._user = user
        self._approvals = approvals
        self._audience = user if heard else User()

    def hear(self, text: str) -> None:
        self._audience.hear(text)

    def see(self, event: Event) -> None:
        self._audience.see(event)

    def approve(self, call: Call) -> Approval:
        key = repr((call.tool, call.args))
        if call.effect != "read" or key not in self._approvals:
            self._approvals[key] = self._user.approve(call)
        return self._approvals[key]

    def has_cancelled(self) -> bool:
        return self._user.has_cancelled()
