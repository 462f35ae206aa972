"""Builds a store of any size for the timing benchmarks.

The sentences come from templates. A few thousand are embedded by the real model; every memory is one of those with a
name added, and its vector is that sentence's with noise. So the store costs what a real one costs to search, and says
nothing about the quality of the results.
"""

import random
import zlib
from collections.abc import Sequence
from datetime import timedelta
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from assistant.config.environment import environment_clock
from assistant.config.paths import Home
from assistant.domain.memories import Kind, Statement
from assistant.memory.recall import Recaller
from assistant.models.protocols import Embedder
from assistant.service.core import Heed

SENTENCES = 3000
_NOISE = 0.02  # for each dimension: a cosine of about 0.93 to the real vector
_TURNS = 10
_STALE_ONE_IN = 20
_SOURCE = ", according to "

_SLOTS = {
    "person": "my sister, my dad, the landlord, my boss, our neighbour, my niece, the dentist, my cousin, the plumber, "
    "my wife, an old friend, the coach, my accountant, our son, the vet",
    "thing": "bicycle, passport, laptop, kettle, guitar, tent, camera, sofa, printer, ladder, watch, suitcase, boiler, "
    "umbrella, drill, piano, kayak, telescope, rucksack, sewing machine, car, spare key, winter coat, chess set",
    "place": "Porto, Leeds, Osaka, Lyon, Denver, Nairobi, Bergen, Lima, Perth, Ghent, Quebec, Turin, Hanoi, Cork, Graz",
    "food": "olives, ramen, walnuts, goat cheese, curry, oysters, rye bread, mango, tofu, black coffee, lamb, porridge",
    "activity": "swimming, pottery, choir, climbing, yoga, chess, rowing, Spanish, tennis, baking, running, gardening",
    "day": "Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday",
    "room": "attic, garage, hall cupboard, shed, basement, spare room, office, kitchen drawer",
}
_TEMPLATES: Sequence[tuple[Kind, str]] = (
    ("fact", "I keep the {thing} in the {room}"),
    ("fact", "{person} moved to {place} and took the {thing}"),
    ("fact", "{person} goes to {activity} every {day}"),
    ("fact", "The {thing} from {place} cost {number} euros"),
    ("preference", "{person} can't stand {food} but loves {activity}"),
    ("preference", "I like {food} after {activity}"),
    ("event", "Lent the {thing} to {person} in {place}"),
    ("event", "We had {food} in {place} with {person}"),
    ("event", "The {thing} broke during {activity}, and the repair was {number} euros"),
)
_QUESTIONS = (
    "Where do I keep the {thing}?",
    "Who did I lend the {thing} to?",
    "When does {person} go to {activity}?",
    "Order some {food} for {person}, to be delivered to their home",
    "How much did the {thing} from {place} cost?",
    "Put {activity} in my calendar for next {day} at 18:00",
)


def build(folder: Path, size: int) -> None:
    """A store that is there already is kept."""
    with Heed(Home.at(folder), environment_clock()) as heed:
        if not heed.memories.latest_id():
            fill(heed, size)


def fill(heed: Heed, size: int, seed: int = 0) -> None:
    """Add `size` memories, said over the last five years in conversations of ten. One in twenty is made stale."""
    chance = random.Random(seed)
    sentences = [(kind, _filled(text, chance)) for kind, text in chance.choices(_TEMPLATES, k=min(SENTENCES, size))]
    step = timedelta(days=5 * 365) / size
    with heed.store.write():
        for number in range(size):
            if number % _TURNS == 0:
                conversation = heed.transcript.start_conversation()
            kind, sentence = chance.choice(sentences)
            said_at = heed.clock.now() - (size - number) * step
            message = heed.transcript.add(conversation, "user", sentence + _SOURCE + _name(chance), said_at)
            memory = heed.memories.add(message, Statement(0, len(message.text), kind))
            if number % _STALE_ONE_IN == _STALE_ONE_IN - 1:
                heed.memories.mark(chance.randrange(1, memory.id), "stale", "replaced", cause=memory.id)
    Recaller(heed.memories, _Perturbing(heed.embedder, [text for _, text in sentences])).index_pending()


def questions(count: int, seed: int = 0) -> list[str]:
    """All different, so that no cache answers them."""
    chance = random.Random(seed)
    found: dict[str, None] = {}
    while len(found) < count:
        found[_filled(chance.choice(_QUESTIONS), chance)] = None
    return list(found)


def prose(characters: int, seed: int = 0) -> str:
    chance = random.Random(seed)
    sentences = (_filled(text, chance) for _, text in chance.choices(_TEMPLATES, k=characters // 20))
    return ". ".join(sentences)[:characters]


class _Perturbing:
    def __init__(self, real: Embedder, sentences: list[str]) -> None:
        self.name, self.dimensions = real.name, real.dimensions
        self._vectors = dict(zip(sentences, real.embed(sentences), strict=True))
        self._real = real

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        sentences = [text.split(_SOURCE)[0] for text in texts]
        rows = np.array([self._vectors[s] if s in self._vectors else self._real.embed([s])[0] for s in sentences])
        noise = np.random.default_rng(zlib.crc32(texts[0].encode())).normal(0, _NOISE, rows.shape)
        noisy: NDArray[np.float32] = (rows + noise).astype(np.float32)
        noisy /= np.linalg.norm(noisy, axis=1, keepdims=True)
        return noisy


def _filled(template: str, chance: random.Random) -> str:
    values = {slot: chance.choice(options.split(", ")) for slot, options in _SLOTS.items()}
    text = template.format(number=chance.randrange(5, 900), **values)
    return text[0].upper() + text[1:]


def _name(chance: random.Random) -> str:
    return "".join(chance.choice("bdfklmnprstv") + chance.choice("aeiou") for _ in range(3)).title()
