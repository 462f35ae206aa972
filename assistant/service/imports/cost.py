"""What it costs to have the model read many messages."""

from collections.abc import Iterable, Sequence

from assistant.domain.text import estimate_tokens
from assistant.reading.reader import BATCH_MESSAGES, prompt_tokens
from assistant.service import learn
from assistant.service.core import Heed

# On the high side: as if every message held something to keep, and met a full page of memories.
_COMPARING_TOKENS, _WRITTEN_TOKENS = 2000, 80
_MOST_READ_TOKENS = 4000  # of one message


def reading_cost(heed: Heed, texts: Iterable[str]) -> float | None:
    """US dollars, or None when the model's price is not known."""
    return cost_of_lengths(heed, [estimate_tokens(text) for text in texts])


def waiting_cost(heed: Heed) -> float | None:
    """Of reading all that is queued."""
    query = "SELECT text FROM jobs JOIN messages ON messages.id = message_id WHERE kind = ?"
    return reading_cost(heed, (text for (text,) in heed.store.db.execute(query, (learn.JOB,))))


def cost_of_lengths(heed: Heed, lengths: Sequence[int]) -> float | None:
    from assistant.service.models import estimate_cost

    if not lengths:
        return 0.0
    each = _COMPARING_TOKENS + prompt_tokens() // BATCH_MESSAGES
    # A message is read, shown again before the next one, and compared.
    read = sum(each + 3 * min(length, _MOST_READ_TOKENS) for length in lengths)
    return estimate_cost(heed, read, _WRITTEN_TOKENS * len(lengths))


def cost_notice(heed: Heed, usd: float | None) -> str | None:
    """None when it is free."""
    if usd == 0:
        return None
    price = "an unknown amount" if usd is None else f"up to about ${max(usd, 0.01):,.2f}"
    return f"{heed.settings.model.name} would read it, for {price}."
