"""The entries of assets/lexicons/lessons.toml."""

from functools import cache

from assistant.memory.cues import Cue, compile_cue, lexicon


@cache
def wording(name: str) -> Cue:
    return compile_cue(lexicon("lessons")[name])
