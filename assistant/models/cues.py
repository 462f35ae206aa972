"""Cues: what heed's own small model is shown. It was trained on them, so they hold no instructions or examples.

The message comes first, so that the jobs of one turn share its reading, in training and in use.
"""

from dataclasses import dataclass
from typing import Literal

from assistant.domain.text import printable, shorten

# Raise this with any change to a cue or to the form of its answer. An adapter for another number is not used.
FORMS = 1
LONGEST_MESSAGE = 280  # characters; nothing longer was taught
OPENING = "<|im_start|>"
EXCHANGE_WIDTH = 90

Job = Literal["sort", "read", "act", "form"]


@dataclass(frozen=True)
class Cue:
    job: Job
    message: str
    notes: tuple[str, ...] = ()
    declining: str = ""  # the answer that leaves it to the chat model
    is_optional: bool = False  # an empty answer means "nothing", and not "ask the chat model"

    @property
    def text(self) -> str:
        return "".join(f"{_one_line(line)}\n" for line in (self.message, *self.notes, self.job))


def exchange_notes(said: str, reply: str, awaits: str | None) -> tuple[str, str]:
    """The last exchange. A reply's question comes at its end."""
    shown = "(stopped by a rule)" if awaits == "waiver" else _one_line(reply)[-EXCHANGE_WIDTH:]
    return f"Earlier: {shorten(said, EXCHANGE_WIDTH)}", f"heed: {shown}"


def _one_line(text: str) -> str:
    return " ".join(printable(text).split())
