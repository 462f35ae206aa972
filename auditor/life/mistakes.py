"""Finds the turns that the user undid or corrected."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta

from assistant.domain.errors import ModelError
from assistant.domain.messages import Message
from assistant.domain.trace import Held
from assistant.lessons.judge import is_corrected
from assistant.models.protocols import Progress
from assistant.service import lessons
from assistant.service.core import Heed
from auditor.sandbox import Lab
from auditor.watch import Control, Log

LATEST_TURNS = 40  # that the model looks through. Those that were undone need no model, and may be older
_MOST_UNDONE = 40
_PROMPTLY = timedelta(minutes=30)


@dataclass(frozen=True)
class Mistake:
    message: Message
    undone: bool
    correction: Message | None

    @property
    def sign(self) -> str:
        return "corrected" if self.correction else "undone" if self.undone else ""


def find_mistakes(heed: Heed, progress: Progress, control: Control | None = None) -> list[Mistake]:
    """Latest first. With the model down, only those that were undone."""
    query = """SELECT * FROM (SELECT id FROM messages WHERE role = 'user' AND origin = 'chat' ORDER BY id DESC LIMIT ?)
        UNION SELECT * FROM (SELECT message_id FROM actions WHERE state = 'undone' AND message_id IS NOT NULL
        ORDER BY id DESC LIMIT ?) ORDER BY 1 DESC"""
    messages = list(
        filter(None, (heed.transcript.get(id) for (id,) in heed.store.db.execute(query, (LATEST_TURNS, _MOST_UNDONE))))
    )
    lab, log, found = Lab.of(heed, control or Control()), Log(), []
    for done, message in enumerate(messages):
        progress("Reading your turns", done, len(messages))
        found.append(_looked_at(heed, message, lab, log))
    progress("Reading your turns", len(messages), len(messages))
    return [mistake for mistake in found if mistake.sign]


def look_at(heed: Heed, message: Message) -> Mistake:
    """For a turn that the user points to, which may have gone well."""
    return _looked_at(heed, message, Lab.of(heed, Control()), Log())


def _looked_at(heed: Heed, message: Message, lab: Lab, log: Log) -> Mistake:
    episode, following = lessons.episode_of(heed, message, None), heed.transcript.turn_after(message)
    model = lessons.reader_for(heed, message) if log.fault is None else None
    has_asked = any(isinstance(event, Held) for event in episode.events)  # then a "no" is only an answer
    if model and following and following.said_at - message.said_at <= _PROMPTLY and not has_asked:
        with suppress(ModelError):
            if is_corrected(episode, following.text, lab.watched(model, log, 1)):
                return Mistake(message, episode.undone, following)
    return Mistake(message, episode.undone, None)
