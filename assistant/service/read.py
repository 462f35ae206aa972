"""What the reader is shown beside a message."""

from collections.abc import Sequence

from assistant.agent.state import Exchange
from assistant.domain.memories import USER
from assistant.domain.messages import Message
from assistant.domain.text import fold
from assistant.models.protocols import ChatModel
from assistant.reading.reading import Context, RuleInForce
from assistant.service.core import Heed

_EXCHANGES = 3
_RULES_FOR_LARGE, _RULES_FOR_SMALL = 60, 6


def context_of(
    heed: Heed,
    message: Message,
    model: ChatModel,
    earlier: Sequence[Exchange] | None = None,
    *,
    with_rules: bool = True,
) -> Context:
    """`earlier` is taken from the store unless it is given."""
    if earlier is None:
        earlier = _exchanges_before(heed, message, model)
    held = earlier[-1].held if earlier else None
    subjects = {memory.subject for memory in heed.memories.of_message(message.id)} if message.origin == "import" else ()
    return Context(
        earlier=[(exchange.said, exchange.without_tool_output) for exchange in earlier[-_EXCHANGES:]],
        awaits=held.awaits if held else None,
        rules=_rules(heed, message, model) if with_rules and message.has_authority else (),
        subject=next((subject for subject in subjects if subject != fold(message.speaker or USER)), None),
        is_note=heed.transcript.origin_of(message.conversation_id) in ("manual", "agent"),
        has_acted=any(c.effect == "change" and c.status == "done" for last in earlier[-1:] for c in last.calls),
    )


def _exchanges_before(heed: Heed, message: Message, model: ChatModel) -> list[Exchange]:
    said = heed.transcript.messages(message.conversation_id, 2 * _EXCHANGES, before=message.id)
    replies = {reply.reply_to: reply.text for reply in said if reply.role == "assistant"}
    exchanges = [
        Exchange(
            f"({m.speaker}) {m.text}" if m.speaker else m.text, replies.get(m.id, ""), heed.transcript.events(m.id)
        )
        for m in said
        if m.role == "user" and (model.info.local or not heed.memories.is_local_only_in(m.id))
    ]
    return exchanges[-1:] if message.origin == "import" else exchanges


def _rules(heed: Heed, message: Message, model: ChatModel) -> list[RuleInForce]:
    """Oldest first. When there are too many, those nearest to the message."""
    rules = [rule for rule in heed.rulebook.active() if model.info.local or not rule.memory.local_only]
    shown = [RuleInForce(r.id, r.memory.restatement or r.memory.text, r.question) for r in rules]
    most = _RULES_FOR_LARGE if model.info.large else _RULES_FOR_SMALL
    if len(shown) > most:
        likeness = heed.recaller.similarities(message.text[:1000], [rule.text for rule in shown]) or range(len(shown))
        nearest = sorted(range(len(shown)), key=lambda place: -likeness[place])[:most]
        shown = [shown[place] for place in sorted(nearest)]
    return shown
