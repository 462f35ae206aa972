"""Fills a store directly, so that a test of memory does not depend on how messages are read."""

from datetime import timedelta

from assistant.domain.memories import Statement


def say(heed, text, *, days_ago=0, conversation=None, **message):
    at = heed.clock.now() - timedelta(days=days_ago)
    return heed.transcript.add(conversation or heed.transcript.start_conversation(), "user", text, at, **message)


def keep(heed, text, *, days_ago=0, conversation=None, speaker=None, pinned=False, **reading):
    message = say(heed, text, days_ago=days_ago, conversation=conversation, speaker=speaker)
    return heed.memories.add(message, Statement(0, len(text), **reading), pinned=pinned)


def keep_parts(heed, *parts):
    """One message, with a memory for each part."""
    message = say(heed, " ".join(parts))
    starts = [sum(len(part) + 1 for part in parts[:place]) for place in range(len(parts))]
    return [heed.memories.add(message, Statement(at, at + len(part))) for at, part in zip(starts, parts, strict=True)]


def texts(found):
    return [getattr(item, "memory", item).text for item in found]


def files_with(heed, word):
    """The files under the home that hold a word, in any letter case."""
    needle = word.lower().encode()
    return [path.name for path in heed.home.root.rglob("*") if path.is_file() and needle in path.read_bytes().lower()]
