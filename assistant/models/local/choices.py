"""Reads the probability of each choice from the model's next-token probabilities.

One token settles choices that begin differently. Those that begin alike are followed a token further, while it
matters.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence

from assistant.domain.calls import Json

# The likeliest tokens after the prompt and the given tokens, each with "id", "bytes" and "logprob".
NextTokens = Callable[[list[int]], list[Json]]

_WORTH_FOLLOWING = 0.05  # of the probability that the choices have together
_MOST_STEPS = 24


def weigh(choices: Sequence[str], next_tokens: NextTokens) -> dict[str, float]:
    """Probabilities that sum to 1, or nothing when no likely token begins any choice."""
    any_case = len({choice.strip().lower() for choice in choices}) == len(set(choices))

    def spelling(text: bytes) -> bytes:
        return text.lower() if any_case else text

    weights = dict.fromkeys(choices, 0.0)
    # Each branch: its share of the probability, the tokens written, and what is left to write of each choice.
    branches = [(1.0, list[int](), {choice: spelling(choice.strip().encode()) for choice in choices})]
    for step in range(_MOST_STEPS):
        if not branches:
            break
        branches.sort(key=lambda branch: branch[0])
        share, written, left = branches.pop()
        tokens = [(t["id"], spelling(bytes(t["bytes"])), math.exp(t["logprob"])) for t in next_tokens(written)]
        splits = _split(tokens, left, first=step == 0)
        if not splits and step == 0:
            return {}
        total = sum(mass for mass, _, _ in splits)
        for mass, token, rest in splits or [(0.0, None, left)]:
            part = share * mass / total if total else share
            if token is not None and len(rest) > 1 and part >= _WORTH_FOLLOWING:
                branches.append((part, [*written, token], rest))
            else:
                _spread(weights, part, rest)
    for share, _, left in branches:
        _spread(weights, share, left)
    return weights


def _split(
    tokens: list[tuple[int, bytes, float]], left: dict[str, bytes], first: bool
) -> list[tuple[float, int | None, dict[str, bytes]]]:
    """Each way of going on: its probability, its likeliest token, and the choices that it keeps open."""
    masses: dict[bytes, float] = defaultdict(float)
    likeliest: dict[bytes, int] = {}
    for token, text, probability in tokens:
        piece = text.removeprefix(b" ") if first else text
        if text and any(rest.startswith(piece) for rest in left.values()):
            masses[piece] += probability
            likeliest.setdefault(piece, token)
    splits: list[tuple[float, int | None, dict[str, bytes]]] = [
        (mass, likeliest[piece], {c: rest[len(piece) :] for c, rest in left.items() if rest.startswith(piece)})
        for piece, mass in masses.items()
    ]
    # A choice that is already whole ("no", beside "none") gets whatever does not continue another.
    whole: dict[str, bytes] = {choice: rest for choice, rest in left.items() if not rest}
    if whole:
        splits.append((max(0.0, 1 - sum(masses.values())), None, whole))
    return splits


def _spread(weights: dict[str, float], share: float, among: dict[str, bytes]) -> None:
    for choice in among:
        weights[choice] += share / len(among)
