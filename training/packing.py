"""Lays several prompts out as one tree of tokens, in which a start that they share is computed once.

Each token has the position that it has in its own prompt, and sees only its ancestors. The result is therefore
exactly that of running the prompts apart.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from assistant.agent.call_lines import SAY
from assistant.models.cues import OPENING, Cue

Encode = Callable[[str], list[int]]
_END = "<|im_end|>"


@dataclass
class Pack:
    tokens: list[int] = field(default_factory=list)
    paths: list[list[int]] = field(default_factory=list)  # for each token, the places that it sees, with its own last
    # For each answer: the place at which each of its tokens is predicted, and that token.
    answers: list[list[tuple[int, int]]] = field(default_factory=list)


def pack(answers: Iterable[tuple[Cue, str]], encode: Encode) -> Pack:
    packed = Pack()
    places: dict[tuple[int, int], int] = {}
    for cue, answer in answers:
        # heed reads a choice from its first tokens, and stops at SAY, so neither needs an end.
        wanted = encode(answer if cue.job == "sort" or answer == SAY else answer + _END)
        path: list[int] = []
        for token in [*encode(OPENING + cue.text), *wanted[:-1]]:
            place = places.setdefault((path[-1] if path else -1, token), len(packed.tokens))
            path = [*path, place]
            if place == len(packed.tokens):
                packed.tokens.append(token)
                packed.paths.append(path)
        packed.answers.append(list(zip(path[-len(wanted) :], wanted, strict=True)))
    return packed
