"""What model calls cost."""

from dataclasses import astuple, dataclass


@dataclass(frozen=True)
class Usage:
    calls: int = 0
    prompt_tokens: int = 0
    cached_tokens: int = 0  # the part of the prompt that the model did not have to read again
    written_tokens: int = 0
    seconds: float = 0.0
    cost: float = 0.0  # US dollars
    replayed: int = 0  # calls answered from the call cache

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(*(mine + theirs for mine, theirs in zip(astuple(self), astuple(other), strict=True)))

    @property
    def tokens(self) -> int:
        return self.prompt_tokens + self.written_tokens

    @property
    def uncached_tokens(self) -> int:
        return self.tokens - self.cached_tokens
